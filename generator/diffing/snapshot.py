"""What one film's pages showed, read back from its data file."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.publishing.datafile import parse_data_file
from generator.summary.tally import Tally, tally, votes


class ShownSentence(NamedTuple):
    """A counted sentence."""

    review: str
    start: int
    """Its offset, which outlasts a change in how the sentences before it are split."""
    text: str
    """Empty if the site withholds it."""
    judged: tuple[tuple[str, str], ...]
    """The key of each topic that lists it, with the polarity."""


@dataclass(frozen=True, slots=True)
class ShownReview:
    text_hash: str
    mined: object
    """Only ever compared, to tell whether the miner's answer changed."""
    left_out: str = ""
    verdict: str = ""
    details: str = ""
    corrected: frozenset[int] = frozenset()
    """The offsets of the sentences that a correction ruled on."""
    sentences: tuple[ShownSentence, ...] = ()


@dataclass(frozen=True, slots=True)
class ShownTopic:
    """A class, a person in one job, or an attribute, which comes without counts."""

    label: str
    verdict: str = ""
    sentences: Tally = Tally()  # noqa: RUF009
    votes: Tally = Tally()  # noqa: RUF009
    quotes: tuple[ShownSentence, ...] = ()


@dataclass(frozen=True, slots=True)
class Snapshot:
    """`miner`, `credits`, `details` and `corrections` are hashes; the last is empty if there are none."""

    slug: str
    title: str
    miner: str
    credits: str
    details: str
    corrections: str
    excerpts: int | None
    verdict: str
    votes: Tally
    reviews: Mapping[str, ShownReview]
    topics: Mapping[str, ShownTopic]


def read_snapshot(slug: str, raw: bytes) -> Snapshot | None:
    """None if the file is damaged, or in another format."""
    try:
        return _snapshot(slug, data) if (data := parse_data_file(raw)) else None
    except (AttributeError, LookupError, TypeError, ValueError):
        return None


def _snapshot(slug: str, data: dict[str, Any]) -> Snapshot:
    shown = data["shown"]
    reviews: dict[str, ShownReview] = {}
    sentences: dict[tuple[str, int], ShownSentence] = {}
    polarities: dict[str, dict[str, list[str]]] = {
        topic["key"]: defaultdict(list) for topic in shown["topics"]
    }
    for entry in data["reviews"]:
        review = reviews[entry["id"]] = _review(entry)
        for (index, *_), sentence in zip(entry["shown"].get("evidence", ()), review.sentences, strict=True):
            sentences[sentence.review, index] = sentence
            for key, polarity in sentence.judged:
                polarities[key][sentence.review].append(polarity)
    topics = {
        topic["key"]: ShownTopic(
            label=topic["label"],
            verdict=topic["verdict"],
            sentences=tally(each for review in polarities[topic["key"]].values() for each in review),
            votes=votes(polarities[topic["key"]].values()),
            quotes=tuple(sentences[review, index] for review, index in topic["quotes"]),
        )
        for topic in shown["topics"]
    }
    return Snapshot(
        slug=slug,
        title=f"{data['title']} ({data['year']})" if data["year"] else data["title"],
        miner=data["miner"],
        credits=data["film"],
        details=shown["details"],
        corrections=shown["corrections"],
        excerpts=shown["excerpts"],
        verdict=shown["verdict"],
        votes=tally(review.verdict for review in reviews.values()),
        reviews=reviews,
        topics=topics,
    )


def _review(entry: dict[str, Any]) -> ShownReview:
    shown, mined = entry["shown"], entry["mined"]
    if "left_out" in shown:
        return ShownReview(entry["text_hash"], mined, shown["left_out"])
    spans = mined["sentences"]
    return ShownReview(
        entry["text_hash"],
        mined,
        verdict=shown["verdict"],
        details=shown["details"],
        corrected=frozenset(spans[index][0] for index in shown["corrected"]),
        sentences=tuple(
            ShownSentence(entry["id"], spans[index][0], text, tuple(map(tuple, judged)))
            for index, text, judged in shown["evidence"]
        ),
    )
