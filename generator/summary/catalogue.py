"""All the films of a site: their order, whether they are one writer's, and which earn a reason."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from generator.content.settings import Settings
from generator.reasons import Reason
from generator.summary.card import MovieCard, ReasonCard
from generator.summary.tally import Tally, lower_bound
from generator.text.words import fold
from generator.vocabulary import FeatureClass, Polarity

MAIN_CLASSES = (
    *(FeatureClass.STORY, FeatureClass.CHARACTERS, FeatureClass.VISUALS, FeatureClass.MUSIC),
    *(FeatureClass.EFFECTS, FeatureClass.ACTING, FeatureClass.DIRECTION),
)
_DIARY_SHARE = 0.8
_LEAST_DIARY_FILMS = 5
_LEANINGS = {"loved": Polarity.PRO, "liked": Polarity.PRO, "disliked": Polarity.CON, "panned": Polarity.CON}


@dataclass(frozen=True, slots=True)
class Catalogue:
    films: tuple[MovieCard, ...]
    """In order of title."""
    diary: bool
    """The site is one writer's, so a single review is all that there is to know of a film."""

    @property
    def least_reviews(self) -> int:
        """How many reviews of a film must give a reason before it is shown."""
        return 1 if self.diary else 2

    def earns(self, reason: ReasonCard) -> bool:
        return reason.common and reason.reviews >= self.least_reviews

    def leaning(self, votes: Tally) -> Polarity:
        """Whether these votes are enough to call something praised, or faulted."""
        return votes.vote if self.diary else _LEANINGS.get(votes.verdict, Polarity.NEU)


class Earner(NamedTuple):
    film: MovieCard
    given: ReasonCard


class ReasonRanking(NamedTuple):
    """The films of which reviews give one reason."""

    reason: Reason
    earners: tuple[Earner, ...]
    """The surest first."""
    others: tuple[Earner, ...]
    """Those of which several reviews say it, but too few to earn it. The most reviews first."""


def make_catalogue(cards: Sequence[MovieCard], settings: Settings) -> Catalogue:
    diary = _seems_a_diary(cards) if settings.diary is None else settings.diary
    return Catalogue(tuple(sorted(cards, key=_title_order)), diary)


def reason_rankings(catalogue: Catalogue, settings: Settings) -> list[ReasonRanking]:
    """One for each reason that any review gives, in the order of the list of reasons."""
    given: dict[str, list[Earner]] = defaultdict(list)
    for film in catalogue.films:
        for each in film.reasons:
            given[each.id].append(Earner(film, each))

    rankings = []
    for key, reason in settings.reasons.items():
        earners = [each for each in given[key] if catalogue.earns(each.given)]
        earners.sort(key=partial(_place, reason.side))
        others = [each for each in given[key] if each.given.reviews > 1 and not catalogue.earns(each.given)]
        others.sort(key=lambda each: -each.given.reviews)
        if given[key]:
            rankings.append(ReasonRanking(reason, tuple(earners), tuple(others)))
    return rankings


def _place(side: Polarity, earner: Earner) -> tuple[float, bool, float]:
    """Among equals, praise goes first to the best rated and blame to the worst."""
    film, given = earner
    return -lower_bound(given.reviews, film.written), film.rating is None, -side.sign * (film.rating or 0)


def _seems_a_diary(cards: Sequence[MovieCard]) -> bool:
    """A few films that guests or a crowd have reviewed do not make it less of one."""
    reviewed = [card for card in cards if card.verdicts.total or card.entries]
    writers = Counter(writer for card in cards for writer in card.writers)
    signed = sum(bool(card.writers) for card in cards)
    return (
        len(reviewed) >= _LEAST_DIARY_FILMS
        and sum(card.personal for card in reviewed) >= _DIARY_SHARE * len(reviewed)
        and max(writers.values(), default=0) >= _DIARY_SHARE * signed
    )


def _title_order(card: MovieCard) -> tuple[str, int, str]:
    article, _, rest = card.title.partition(" ")
    title = rest if rest and article.lower() in ("the", "a", "an") else card.title
    return fold(title), card.year or 0, card.slug
