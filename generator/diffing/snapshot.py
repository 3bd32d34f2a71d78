"""What one film's pages showed, read back from its data file and counted again."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from generator.publishing.datafile import read_data_file
from generator.publishing.schema import DataFile, LeftOut, Place, ReviewEntry, StoredMined
from generator.summary.tally import Tally, tally, votes
from generator.summary.topics import NAMES
from generator.vocabulary import Polarity

_CLASS_KEYS = frozenset(names.key for names in NAMES.values())
_REASON = "reasons/"
"""Starts a reason's key, and no other topic's."""


class Kind(Enum):
    FILM = auto()
    CLASS = auto()
    PERSON = auto()
    ATTRIBUTE = auto()
    REASON = auto()


class SentenceState(NamedTuple):
    """A counted sentence."""

    review: str
    start: int
    """Its offset, which outlasts a change in how the sentences before it are split."""
    text: str
    """Empty if the site withholds it."""
    judged: tuple[tuple[str, Polarity], ...]
    """The key of each topic that lists it, with the polarity."""


@dataclass(frozen=True, slots=True)
class ReviewState:
    text_hash: str
    mined: StoredMined
    left_out: LeftOut | None
    verdict: Polarity | None
    details: str
    corrected: frozenset[int]
    """The offsets of the sentences that a correction ruled on."""
    sentences: tuple[SentenceState, ...]


@dataclass(frozen=True, slots=True)
class TopicState:
    """A class, a person in one job, a reason, or an attribute, which comes without counts."""

    label: str
    verdict: str = ""
    sentences: Tally = Tally()  # noqa: RUF009
    votes: Tally = Tally()  # noqa: RUF009
    quotes: tuple[SentenceState, ...] = ()
    featured: bool = False
    """Whether it is a reason that the film's page shows outside a fold."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    """`miner`, `credits`, `details` and `corrections` are hashes; the last is empty if there are none."""

    slug: str
    title: str
    miner: str
    credits: str
    details: str
    corrections: str
    settings: tuple[int | None, str]
    verdict: str
    summary: str
    votes: Tally
    reviews: Mapping[str, ReviewState]
    topics: Mapping[str, TopicState]


def kind_of(key: str) -> Kind:
    """The film's own verdict is the topic without a key."""
    first, _, rest = key.partition("-")
    if first in _CLASS_KEYS:
        return Kind.PERSON if rest else Kind.CLASS
    return Kind.REASON if key.startswith(_REASON) else Kind.ATTRIBUTE if key else Kind.FILM


def read_snapshot(slug: str, raw: bytes) -> Snapshot | None:
    """None if the file is damaged, or in another format."""
    try:
        return _snapshot(slug, data) if (data := read_data_file(raw)) else None
    except LookupError:  # After a merge, its parts may refer to what is no longer there.
        return None


def _snapshot(slug: str, data: DataFile[ReviewEntry]) -> Snapshot:
    sides = {reason.id: reason.side for reason in data.shown.reasons}
    reviews = {entry.id: _review(entry, sides) for entry in data.reviews}
    return Snapshot(
        slug=slug,
        title=f"{data.title} ({data.year})" if data.year else data.title,
        miner=data.miner,
        credits=data.film,
        details=data.shown.details,
        corrections=data.shown.corrections,
        settings=(data.shown.excerpts, data.shown.settings),
        verdict=data.shown.verdict,
        summary=data.shown.summary,
        votes=tally(review.verdict for review in reviews.values() if review.verdict),
        reviews=reviews,
        topics=_topics(data, reviews),
    )


def _review(entry: ReviewEntry, sides: Mapping[str, Polarity]) -> ReviewState:
    shown, spans = entry.shown, entry.mined.sentences
    sentences = tuple(
        SentenceState(
            entry.id,
            spans[each.index][0],
            each.text,
            each.topics + tuple((_REASON + reason, sides[reason]) for reason in each.reasons),
        )
        for each in shown.evidence
    )
    corrected = frozenset(spans[index][0] for index in shown.corrected)
    return ReviewState(
        entry.text_hash, entry.mined, shown.left_out, shown.verdict, shown.details, corrected, sentences
    )


def _topics(data: DataFile[ReviewEntry], reviews: Mapping[str, ReviewState]) -> dict[str, TopicState]:
    listed = [(each.key, each.label, each.verdict, each.quotes, False) for each in data.shown.topics]
    listed += [(_REASON + each.id, each.label, "", each.quotes, each.featured) for each in data.shown.reasons]
    sentences: dict[Place, SentenceState] = {}
    polarities: dict[str, dict[str, list[Polarity]]] = {key: defaultdict(list) for key, *_ in listed}
    for entry in data.reviews:
        for stored, sentence in zip(entry.shown.evidence, reviews[entry.id].sentences, strict=False):
            sentences[entry.id, stored.index] = sentence
            for key, polarity in sentence.judged:
                polarities[key][entry.id].append(polarity)
    return {
        key: TopicState(
            label=label,
            verdict=verdict,
            sentences=tally(each for review in polarities[key].values() for each in review),
            votes=votes(polarities[key].values()),
            quotes=tuple(sentences[place] for place in quotes),
            featured=featured,
        )
        for key, label, verdict, quotes, featured in listed
    }
