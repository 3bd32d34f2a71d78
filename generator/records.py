"""The frozen records that pass from content through mining to summaries."""

import datetime
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from generator.rulings import Correction
from generator.vocabulary import FeatureClass, Polarity, Role, SetAside

Span = tuple[int, int]
"""Character offsets, the end excluded."""
OWN_TEXT_FOLLOWS = "\0"
"""No cleaned text holds this character."""


def overlap(one: Span | None, other: Span | None) -> int:
    """How many characters two spans share."""
    return max(0, min(one[1], other[1]) - max(one[0], other[0])) if one and other else 0


@dataclass(frozen=True, slots=True)
class Person:
    """One credit. Someone with two jobs has two."""

    name: str
    role: Role
    character: str = ""
    aliases: tuple[str, ...] = ()
    wikidata: str = ""
    """Their id there, which keeps namesakes apart. Mining does not read it."""


@dataclass(frozen=True, slots=True)
class Film:
    """All that mining may know of a film."""

    title: str
    people: tuple[Person, ...] = ()


@dataclass(frozen=True, slots=True)
class Review:
    """A review whose `text` and `headline` are already cleaned. One that only rates the film has no text."""

    id: str
    text: str
    headline: str = ""
    rating: float | None = None
    date: datetime.date | None = None
    url: str = ""
    source: str = ""
    author: str = ""
    spoiler: bool = False
    helpful: int | None = None
    critic: bool = False
    liked: bool | None = None
    """The reviewer's own yes or no, such as Fresh or Rotten. It outranks the rating."""
    watched: datetime.date | None = None
    tags: tuple[str, ...] = ()
    marked_spoilers: tuple[Span, ...] = ()
    """What the reviewer marked as a spoiler, in `full_text`."""
    quotations: tuple[Span, ...] = ()
    """Other people's words, in `full_text`. They are shown as quotations, and never counted."""

    @property
    def full_text(self) -> str:
        """What the offsets of sentences count in."""
        return f"{self.headline}\n\n{self.text}" if self.headline else self.text

    @property
    def own_text(self) -> str:
        """`full_text` without its quotations."""
        edges = [0, *chain(*self.quotations), len(self.full_text)]
        parts = (
            self.full_text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)
        )
        return "\n\n".join(filter(None, parts))

    @property
    def mined_text(self) -> str:
        """All that mining is given of a review, and what its result is stored under."""
        return f"{self.full_text}{OWN_TEXT_FOLLOWS}{self.own_text}" if self.quotations else self.full_text


@dataclass(frozen=True, slots=True)
class Movie:
    """A folder of `content/movies`, with its reviews in order of id."""

    slug: str
    film: Film
    reviews: tuple[Review, ...]
    year: int | None = None
    imdb_id: str = ""
    introduction: str = ""
    corrections: tuple[Correction, ...] = ()
    poster: Path | None = None
    wikidata: str = ""
    on_wikidata: bool = True
    """False if movie.md says `wikidata: none`."""


@dataclass(frozen=True, slots=True)
class Pair:
    """One judgement. `sentence` is an index, and `feature`, `opinion` and `holder` count from its start."""

    sentence: int
    feature_class: FeatureClass
    polarity: Polarity
    feature: Span | None
    opinion: Span
    probability: float = 1.0
    person: str | None = None
    """A name from the credits; after summarising, also a name found in the reviews."""
    mention: Span | None = None
    """Where the review's full text names the person meant, when the credits lack them."""
    set_aside: SetAside | None = None
    holder: Span | None = None


NO_FOCUS = -1
"""The `focus` of a reason that a correction added."""


@dataclass(frozen=True, slots=True)
class GivenReason:
    """A sentence says why the film was liked or disliked."""

    sentence: int
    reason: str
    """The id of a `Reason`."""
    probability: float = 1.0
    focus: int = 0
    """Where the word that says it most starts, from the start of the sentence."""
    set_aside: SetAside | None = None
    people: tuple[str, ...] = ()
    """Whose acting is meant. Counting sets it, once people are named."""


@dataclass(frozen=True, slots=True)
class Mined:
    """All that is mined from one review. It depends on the review's full text and its `Film` alone."""

    sentences: tuple[Span, ...] = ()
    pairs: tuple[Pair, ...] = ()
    """In reading order."""
    extract: tuple[int, ...] = ()
    """The sentences that give opinions, as against those that retell the plot."""
    verdict: float = 0.5
    """The probability, from the text alone, that the reviewer liked the film."""
    english: bool = True
    reasons: tuple[GivenReason, ...] = ()
    """In reading order."""
    spoiling: tuple[float, ...] = ()
    """For each sentence, the probability that it tells of the plot after its set-up."""
    quotability: tuple[float, ...] = ()
    """For each sentence, how well it would do as a quote: from 0, unfit to print, to 1, surely great."""


def side_of(verdict: float) -> Polarity:
    """The side that a `Mined.verdict` takes."""
    return Polarity.PRO if verdict >= 0.5 else Polarity.CON
