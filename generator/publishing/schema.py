"""The shape of a film's data.json. The build writes it, and both the build and `sitegen diff` read it.

A new field needs a default, so that earlier sites stay readable. Keys at their default are not written.
"""

from enum import StrEnum
from typing import Generic, Literal, TypeVar

from msgspec import Struct, field

from generator.records import Span
from generator.vocabulary import FeatureClass, Polarity, SetAside

Place = tuple[str, int]
"""A review's id, and the index of one of its sentences."""
Entry = TypeVar("Entry")


class LeftOut(StrEnum):
    HIDDEN = "hidden"
    DUPLICATE = "duplicate"
    NOT_ENGLISH = "not English"


class _Part(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class StoredPair(_Part, frozen=True, kw_only=True):
    """`records.Pair`."""

    sentence: int
    feature_class: FeatureClass = field(name="class")
    polarity: Polarity
    feature: Span | None = None
    opinion: Span
    probability: float
    person: str | None = None
    mention: Span | None = None
    set_aside: SetAside | None = None
    holder: Span | None = None


class StoredReason(_Part, frozen=True, array_like=True, omit_defaults=False):
    """`records.GivenReason`, as it is before counting."""

    sentence: int
    reason: str
    probability: float
    focus: int
    set_aside: SetAside | None = None


class StoredMined(_Part, frozen=True):
    """`records.Mined`."""

    english: bool
    verdict: float
    sentences: tuple[Span, ...]
    extract: tuple[int, ...]
    pairs: tuple[StoredPair, ...]
    reasons: tuple[StoredReason, ...] = ()
    spoiling: tuple[float, ...] = ()
    quotability: tuple[float, ...] = ()


class Result(_Part, frozen=True):
    """What the cache needs of a review's entry, and all of a line of the journal."""

    text_hash: str
    key: str
    mined: StoredMined


class ShownSentence(_Part, frozen=True, array_like=True, omit_defaults=False):
    """A sentence that counts."""

    index: int
    text: str
    """Empty if the site withholds it."""
    topics: tuple[tuple[str, Polarity], ...]
    """The key of each class and person that lists it, with the polarity."""
    reasons: tuple[str, ...] = ()


class ShownReview(_Part, frozen=True):
    """A review after corrections."""

    left_out: LeftOut | None = None
    """Why its text is not counted. Its rating may be."""
    verdict: Polarity | None = None
    details: str = ""
    """A hash of its rating, date and the like."""
    corrected: tuple[int, ...] = ()
    evidence: tuple[ShownSentence, ...] = ()


class ReviewEntry(_Part, frozen=True):
    id: str
    text_hash: str
    key: str
    mined: StoredMined
    shown: ShownReview


class ShownTopic(_Part, frozen=True):
    """A class, a person in one job, or an attribute."""

    key: str
    label: str
    verdict: str
    quotes: tuple[Place, ...]


class ShownReason(_Part, frozen=True):
    id: str
    label: str
    side: Polarity
    featured: bool = False
    """Whether the film's page shows it outside a fold."""
    quotes: tuple[Place, ...] = ()


class ShownFilm(_Part, frozen=True):
    """Counts are left out: they follow from the evidence, and would change many lines with every review."""

    verdict: str
    excerpts: int | None
    details: str
    """A hash of its year, IMDb id and introduction."""
    corrections: str
    """A hash; empty if there are none."""
    topics: tuple[ShownTopic, ...]
    settings: str = ""
    """A hash of the other settings that shape what is shown; empty if all are at their defaults."""
    summary: str = ""
    reasons: tuple[ShownReason, ...] = ()


class DataFile(_Part, Generic[Entry], frozen=True):
    """`Entry` is `ReviewEntry`, or `msgspec.Raw` for a reader that takes each review by itself."""

    generator: Literal["sitegen"]
    format: Literal[1]
    movie: str
    title: str
    year: int | None
    miner: str
    """A hash of the method and its models."""
    film: str
    """A hash of the title and credits."""
    shown: ShownFilm
    reviews: tuple[Entry, ...]
