"""The reasons for which a film is liked or disliked, as `reasons.tsv` lists them."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.vocabulary import FeatureClass, Polarity

REASONS_FILE = Path(__file__).with_suffix(".tsv")


@dataclass(frozen=True, slots=True)
class Reason:
    id: str
    side: Polarity
    feature_class: FeatureClass
    label: str
    """What readers see: "Too long"."""
    meaning: str
    """What labellers were told."""


@cache
def shipped_reasons() -> Mapping[str, Reason]:
    """By id."""
    with REASONS_FILE.open(encoding="utf-8", newline="") as lines:
        return {
            row["id"]: Reason(
                row["id"], Polarity(row["side"]), FeatureClass(row["class"]), row["label"], row["meaning"]
            )
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        }
