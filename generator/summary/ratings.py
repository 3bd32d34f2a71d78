"""A review's verdict, and ratings that their own text contradicts."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from generator.records import Mined, Review, side_of
from generator.summary.counting import Counted
from generator.vocabulary import Polarity

_PLAIN = 0.8
"""A text is plainly for a film from this probability up, and plainly against it from 1 less this down."""
_FLAT = 0.98
_WARM_RATING, _COLD_RATING = 8, 3
_FEWEST_DISAGREEING = 5
_HONEST_DISAGREEMENT = 0.08
"""Sarcasm and misreadings keep real ratings and texts apart in less than this share of reviews."""


@dataclass(frozen=True, slots=True)
class ReviewVerdict:
    polarity: Polarity
    predicted: bool
    """Read from the text, as the review has no rating."""


class Contradiction(NamedTuple):
    review: str
    rating: float
    verdict: float
    """The probability, from the text, that the reviewer liked the film."""


@dataclass(frozen=True, slots=True)
class Contradictions:
    """The flat contradictions, and counts over the reviews whose rating and text both take a side."""

    reviews: tuple[Contradiction, ...] = ()
    compared: int = 0
    disagreeing: int = 0
    rated_pro: int = 0
    read_pro: int = 0

    @property
    def out_of_step(self) -> bool:
        """Whether the ratings seem to belong to other texts, as when a scraper's columns slip.

        The measure is what shuffled ratings would give: for a film that nearly all love, even they
        mostly agree.
        """
        if self.disagreeing < max(_FEWEST_DISAGREEING, _HONEST_DISAGREEMENT * self.compared):
            return False
        if_shuffled = self.rated_pro + self.read_pro - 2 * self.rated_pro * self.read_pro / self.compared
        return self.disagreeing > 0.6 * if_shuffled

    @classmethod
    def total(cls, films: Iterable["Contradictions"]) -> "Contradictions":
        """Several films as one, for exports with too few reviews of each to tell."""
        listed = list(films)
        return cls(
            tuple(review for film in listed for review in film.reviews),
            sum(film.compared for film in listed),
            sum(film.disagreeing for film in listed),
            sum(film.rated_pro for film in listed),
            sum(film.read_pro for film in listed),
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Contradictions":
        return replace(cls(**data), reviews=tuple(Contradiction(*review) for review in data["reviews"]))


def rating_polarity(rating: float) -> Polarity:
    """5 and 6 out of 10 are middling."""
    return Polarity.PRO if rating > 6 else Polarity.CON if rating < 5 else Polarity.NEU


def stars(rating: float) -> str:
    """A rating out of 10 as up to five stars, to the nearest half: "★★★½"."""
    whole, half = divmod(int(rating + 0.5), 2)
    return "★" * whole + "½" * half or "☆"


def review_verdict(review: Review, mined: Mined) -> ReviewVerdict:
    """The reviewer's own yes or no, else their rating, and else what the text says."""
    if review.liked is not None:
        return ReviewVerdict(Polarity.PRO if review.liked else Polarity.CON, predicted=False)
    if review.rating is not None:
        return ReviewVerdict(rating_polarity(review.rating), predicted=False)
    return ReviewVerdict(side_of(mined.verdict), predicted=True)


def find_contradictions(counted: Counted) -> Contradictions:
    sided = [
        Contradiction(each.review.id, rating, verdict)
        for each in counted.reviews
        if (rating := each.review.rating) is not None
        and rating_polarity(rating) != Polarity.NEU
        and max(verdict := each.mined.verdict, 1 - verdict) >= _PLAIN
    ]
    sides = [
        (rating_polarity(each.rating) == Polarity.PRO, side_of(each.verdict) == Polarity.PRO)
        for each in sided
    ]
    return Contradictions(
        reviews=tuple(filter(_is_flat, sided)),
        compared=len(sides),
        disagreeing=sum(rated != read for rated, read in sides),
        rated_pro=sum(rated for rated, _ in sides),
        read_pro=sum(read for _, read in sides),
    )


def _is_flat(review: Contradiction) -> bool:
    if review.verdict >= _FLAT:
        return review.rating <= _COLD_RATING
    return review.verdict <= 1 - _FLAT and review.rating >= _WARM_RATING
