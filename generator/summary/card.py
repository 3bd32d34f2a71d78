"""The little that the site-wide pages need of a film, so that an unchanged one need not be read again."""

from typing import Any, NamedTuple, Self

from generator.summary.movie import MovieSummary
from generator.summary.overview import stand_out
from generator.summary.tally import Tally
from generator.summary.topics import Topic
from generator.vocabulary import FeatureClass, Polarity


class QuoteCard(NamedTuple):
    """A quote from the movie page."""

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


class MovieCard(NamedTuple):
    """A film in the index, the rankings and its people's pages."""

    slug: str
    title: str
    year: int | None
    poster: str
    """The poster's file name on the site, if there is one."""
    rating: float | None
    verdicts: Tally
    praised: str
    """The label of the class that is most surely praised, if any is."""
    faulted: str
    topics: tuple[TopicCard, ...]

    def to_json(self) -> dict[str, Any]:
        """Plain values for `json.dumps`."""
        topics = [[list(each) if isinstance(each, tuple) else each for each in row] for row in self.topics]
        return self._asdict() | {"verdicts": list(self.verdicts), "topics": topics}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """The reverse of `to_json`. Damaged data raises KeyError, TypeError or ValueError."""
        topics = tuple(
            TopicCard._make([*names, Tally(*sentences), Tally(*votes), quote and QuoteCard(*quote)])
            for *names, sentences, votes, quote in data["topics"]
        )
        return cls(**data)._replace(verdicts=Tally(*data["verdicts"]), topics=topics)


def make_card(summary: MovieSummary) -> MovieCard:
    """Keep a summary's counts and drop its sentences."""
    praised, faulted = (
        stand_out(summary.classes, side, summary.verdicts) for side in (Polarity.PRO, Polarity.CON)
    )
    return MovieCard(
        slug=summary.slug,
        title=summary.title,
        year=summary.year,
        poster=summary.poster_name,
        rating=summary.rating,
        verdicts=summary.verdicts,
        praised=praised[0].label if praised else "",
        faulted=faulted[0].label if faulted else "",
        topics=tuple(map(_topic_card, summary.classes + summary.people + summary.also_mentioned)),
    )


def _topic_card(topic: Topic) -> TopicCard:
    quote = None
    if topic.person_slug and topic.quotes:
        first = topic.quotes[0]
        quote = QuoteCard(first.sentence.review, first.sentence.index, first.polarity, first.sentence.text)
    return TopicCard._make([*(getattr(topic, name) for name in TopicCard._fields[:-1]), quote])
