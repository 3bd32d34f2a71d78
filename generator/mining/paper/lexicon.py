"""What the method has learned, and the readable files that hold it."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from generator.shipped import MODELS
from generator.vocabulary import FeatureClass, Polarity


@dataclass(frozen=True, slots=True)
class OpinionWord:
    polarity: Polarity
    source: str = "seed"
    """How it came on the list: "seed", "wordnet" or "domain"."""
    only_class: FeatureClass | None = None
    """The class that it judges even when no feature is named: "must see" is about the film."""


@dataclass(frozen=True, slots=True)
class Lexicon:
    """Keywords are lower-case words parted by spaces. Paths are counted by the labels that they fit."""

    features: Mapping[str, FeatureClass]
    opinions: Mapping[str, OpinionWord]
    templates: Mapping[str, int] = field(default_factory=dict)
    negations: Mapping[str, int] = field(default_factory=dict)


@cache
def read_lexicon(folder: Path = MODELS / "paper") -> Lexicon:
    return Lexicon(
        {keyword: FeatureClass(feature_class) for feature_class, keyword in _read(folder / "features.tsv")},
        {keyword: _opinion(*rest) for keyword, *rest in _read(folder / "opinions.tsv")},
        {path: int(count) for count, path in _read(folder / "templates.tsv")},
        {path: int(count) for count, path in _read(folder / "negations.tsv")},
    )


def _opinion(polarity: str, source: str, only_class: str = "") -> OpinionWord:
    return OpinionWord(Polarity(polarity), source, FeatureClass(only_class) if only_class else None)


def write_lexicon(lexicon: Lexicon, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    features = sorted((feature_class, keyword) for keyword, feature_class in lexicon.features.items())
    _write(folder / "features.tsv", ("class", "keyword"), features)
    opinions = sorted(
        (key, word.polarity, word.source, word.only_class or "") for key, word in lexicon.opinions.items()
    )
    _write(folder / "opinions.tsv", ("keyword", "polarity", "source", "only class"), opinions)
    for name, counts in (("templates", lexicon.templates), ("negations", lexicon.negations)):
        paths = sorted(counts, key=lambda path: (-counts[path], path))
        _write(folder / f"{name}.tsv", ("labels", "path"), ((counts[path], path) for path in paths))


def _read(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.reader(lines, delimiter="\t"))[1:]


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as lines:
        csv.writer(lines, delimiter="\t", lineterminator="\n").writerows([header, *rows])
