"""Read the public data sets of Pang & Lee and of Maas et al., kept as JSON Lines."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.research.rows import read_rows
from generator.text.cleaning import clean_text

_MANUAL = "docs/papers.md"


@dataclass(frozen=True, slots=True)
class RatedReview:
    id: str
    imdb_id: str
    title: str
    """Empty where it is not known."""
    text: str
    """Cleaned."""
    liked: bool


@dataclass(frozen=True, slots=True)
class PolarReview:
    sentences: tuple[str, ...]
    liked: bool
    fold: int


def read_aclimdb(folder: Path, half: str) -> list[RatedReview]:
    """The half "train" or "test", from a folder that also holds titles.jsonl."""
    titles = dict(
        read_rows(folder / "titles.jsonl", lambda row: (row["imdb_id"], str(row["title"])), "title", _MANUAL)
    )

    def review(row: dict[str, Any]) -> RatedReview:
        film = row["imdb_id"]
        return RatedReview(row["id"], film, titles.get(film, ""), clean_text(row["text"]), row["rating"] > 5)

    return read_rows(folder / f"{half}.jsonl", review, "rated review", _MANUAL)


def read_polarity(path: Path) -> list[PolarReview]:
    def review(row: dict[str, Any]) -> PolarReview:
        return PolarReview(
            tuple(row["sentences"]), _is_first(row["label"], "positive", "negative"), int(row["fold"])
        )

    return read_rows(path, review, "labelled review", _MANUAL)


def read_subjectivity(path: Path) -> list[tuple[str, bool]]:
    """Sentences, and whether each is subjective."""

    def sentence(row: dict[str, Any]) -> tuple[str, bool]:
        return str(row["text"]), _is_first(row["label"], "subjective", "objective")

    return read_rows(path, sentence, "labelled sentence", _MANUAL)


def _is_first(label: str, first: str, second: str) -> bool:
    if label not in (first, second):
        raise ValueError(f"the label {label!r} is neither {first!r} nor {second!r}")
    return label == first
