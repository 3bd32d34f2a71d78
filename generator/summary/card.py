"""The little that the site-wide pages need of a film, so that an unchanged one need not be read again."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

from generator.reasons import shipped_reasons
from generator.records import Person
from generator.summary.movie import MovieSummary
from generator.summary.overview import stand_out
from generator.summary.reason_topics import ReasonTopic
from generator.summary.reason_wording import wording_of
from generator.summary.review_page import ReviewPage
from generator.summary.tally import Tally, lower_bound
from generator.summary.topics import NAMES, Topic
from generator.text.slugs import slugify
from generator.vocabulary import CLASS_OF_ROLE, FeatureClass, Polarity

EARNING_SHARE = 0.1
"""It takes this share of a film's reviews to earn it a reason."""
TOLERATED_SHARE = 0.05
"""Under this share a film is free of a reason. To earn one it must surely be above, as 2 of 20 is not."""
_MOST_VIEWINGS = 10
"""A film with more reviews is no part of a diary, unless its own reviews say so."""


class QuoteCard(NamedTuple):
    """A sentence that spoils nothing, and that the site may show."""

    review: str
    sentence: int
    polarity: Polarity
    text: str


class TopicCard(NamedTuple):
    """The counts of a class or of a person in one job."""

    key: str
    label: str
    feature_class: FeatureClass
    person: str
    character: str
    person_slug: str
    sentences: Tally
    votes: Tally
    quote: QuoteCard | None


class ReasonCard(NamedTuple):
    id: str
    reviews: int
    common: bool
    """A fair share of the reviews give it, and if it is praise, no more of them say the opposite."""
    quote: QuoteCard | None


class CastCard(NamedTuple):
    """Someone who is credited or judged, in all their jobs on one film."""

    slug: str
    name: str
    wikidata: str
    aliases: Sequence[str]
    jobs: Sequence[str]
    """As credited."""
    character: str
    votes: Tally
    """Each review votes once."""


class Entry(NamedTuple):
    """A review as a line of a diary."""

    review: str
    day: datetime.date | None
    rating: float | None
    verdict: str
    predicted: bool
    tags: Sequence[str]
    teaser: str
    has_text: bool


class MovieCard(NamedTuple):
    """A film in the index, the rankings, the diary and the pages of its people and reasons."""

    slug: str
    title: str
    year: int | None
    poster: str
    """The poster's file name on the site, if there is one."""
    summary: str
    rating: float | None
    rated: int
    """How many ratings `rating` is the mean of."""
    verdicts: Tally
    predicted: int
    camps: tuple[Tally, ...]
    """The critics' and the viewers' verdicts, if there are enough of both."""
    praised: str
    """The label of the class that is most surely praised, if any is."""
    faulted: str
    topics: tuple[TopicCard, ...]
    written: int
    """The reviews that were read for reasons."""
    reasons: tuple[ReasonCard, ...]
    leading: Sequence[str]
    """The ids of the first reasons that the summary names."""
    cast: tuple[CastCard, ...]
    personal: bool
    """Its reviews may well be one writer's."""
    writers: Sequence[str]
    """Digests of their names, which are never published. A critic without one goes by their source."""
    entries: tuple[Entry, ...]
    """The newest first. A much-reviewed film keeps only those with tags."""

    @property
    def last_seen(self) -> int:
        """The number of the latest entry's day, to sort by."""
        return max((entry.day.toordinal() for entry in self.entries if entry.day), default=0)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """The reverse of `to_json`. Damaged data raises KeyError, TypeError or ValueError."""
        return cls(**data)._replace(
            verdicts=Tally(*data["verdicts"]),
            camps=tuple(Tally(*camp) for camp in data["camps"]),
            topics=tuple(
                TopicCard._make([*names, Tally(*sentences), Tally(*votes), quote and QuoteCard(*quote)])
                for *names, sentences, votes, quote in data["topics"]
            ),
            reasons=tuple(
                ReasonCard._make([*counts, quote and QuoteCard(*quote)]) for *counts, quote in data["reasons"]
            ),
            cast=tuple(CastCard._make([*names, Tally(*votes)]) for *names, votes in data["cast"]),
            entries=tuple(
                Entry(review, day and datetime.date.fromisoformat(day), *rest)
                for review, day, *rest in data["entries"]
            ),
        )

    def to_json(self) -> dict[str, Any]:
        """Plain values for `json.dumps`."""
        return {name: _plain(value) for name, value in self._asdict().items()}


def make_card(summary: MovieSummary) -> MovieCard:
    """Keep a summary's counts and drop its sentences."""
    praised, faulted = (
        stand_out(summary.classes, side, summary.verdicts) for side in (Polarity.PRO, Polarity.CON)
    )
    reviews = len(summary.entries)
    few = summary.diary or reviews <= _MOST_VIEWINGS
    return MovieCard(
        slug=summary.slug,
        title=summary.title,
        year=summary.year,
        poster=summary.poster_name,
        summary=summary.description,
        rating=summary.rating,
        rated=sum(reading.review.rating is not None for reading in summary.readings),
        verdicts=summary.verdicts,
        predicted=summary.predicted,
        camps=(summary.critics, summary.viewers) if summary.two_scores else (),
        praised=praised[0].label if praised else "",
        faulted=faulted[0].label if faulted else "",
        topics=tuple(map(_topic_card, summary.classes + summary.people + summary.also_mentioned)),
        written=summary.written,
        reasons=tuple(_reason_cards(summary)),
        leading=_leading(summary.leading),
        cast=tuple(_cast(summary)),
        personal=summary.diary or reviews == 1 or (few and len(summary.writers) == 1),
        writers=sorted(summary.writers or _outlets(summary)) if few else [],
        entries=tuple(_entry(reading) for reading in summary.entries if few or reading.review.tags),
    )


def _outlets(summary: MovieSummary) -> set[str]:
    return {each.review.source for each in summary.readings if each.review.critic and each.review.source}


def _leading(named: Sequence[ReasonTopic]) -> list[str]:
    """Two of the side that the summary starts with, and one of the other."""
    first = list(dict.fromkeys(reason.id for reason in named if reason.side == named[0].side))
    return first[:2] + [reason.id for reason in named if reason.id not in first][:1]


def _quote_card(topic: Topic | ReasonTopic) -> QuoteCard | None:
    """The film page's own quote, or else the best sentence that is fit to be one."""
    fit = (entry for entry in topic.evidence if entry.sentence.grade)
    best = topic.quotes[0] if topic.quotes else max(fit, key=lambda entry: entry.sentence.grade, default=None)
    if best is None:
        return None
    return QuoteCard(best.sentence.review, best.sentence.index, best.polarity, best.sentence.text)


def _topic_card(topic: Topic) -> TopicCard:
    quote = _quote_card(topic) if topic.person_slug else None
    return TopicCard._make([*(getattr(topic, name) for name in TopicCard._fields[:-1]), quote])


def _reason_cards(summary: MovieSummary) -> Iterator[ReasonCard]:
    reviews = {topic.id: topic.reviews for topic in summary.reasons}
    for topic in summary.reasons:
        opposed = reviews.get(wording_of(shipped_reasons().get(topic.id, topic.reason)).opposite, 0)
        common = (
            topic.reviews / summary.written >= EARNING_SHARE
            and lower_bound(topic.reviews, summary.written) >= TOLERATED_SHARE
            and topic.reviews >= opposed
        )
        yield ReasonCard(topic.id, topic.reviews, common, _quote_card(topic) if common else None)


def _cast(summary: MovieSummary) -> Iterator[CastCard]:
    credits: dict[str, list[Person]] = defaultdict(list)
    for credit in summary.credits:
        credits[slugify(credit.name)].append(credit)
    judged = {member.slug: member for member in summary.cast if member.slug}
    for slug in sorted({*credits, *judged}):
        own, member = credits[slug], judged.get(slug)
        yield CastCard(
            slug=slug,
            name=member.name if member else own[0].name,
            wikidata=next((credit.wikidata for credit in own if credit.wikidata), ""),
            aliases=sorted({alias for credit in own for alias in credit.aliases}),
            jobs=sorted({NAMES[CLASS_OF_ROLE[credit.role]].job for credit in own}),
            character=next((credit.character for credit in own if credit.character), ""),
            votes=member.votes if member else Tally(),
        )


def _entry(reading: ReviewPage) -> Entry:
    review = reading.review
    return Entry(
        review=review.id,
        day=reading.day,
        rating=review.rating,
        verdict=reading.verdict,
        predicted=reading.predicted,
        tags=list(review.tags),
        teaser=reading.teaser,
        has_text=reading.has_text,
    )


def _plain(value: object) -> object:
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    return value.isoformat() if isinstance(value, datetime.date) else value
