"""The reasons for which a film is liked or disliked: those of `reasons.tsv`, and a publisher's own."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from generator.errors import InputError
from generator.vocabulary import FeatureClass, Polarity

REASONS_FILE = Path(__file__).with_suffix(".tsv")
OWN_REASONS_FOLDER = "reasons"
"""In the content folder."""


@dataclass(frozen=True, slots=True)
class Reason:
    id: str
    side: Polarity
    feature_class: FeatureClass
    label: str
    """What readers see: "Too long"."""
    meaning: str = ""
    """What labellers were told."""
    base_rate: float = 0.02
    """The share of reviews at large that give it. The default is that of a usual reason."""

    def is_contradicted(self, judged: Sequence[tuple[FeatureClass, Polarity]]) -> bool:
        """Whether a sentence takes only the other side: on this class, or failing that on anything."""
        sided = [each for each in judged if each[1] != Polarity.NEU]
        sides = [side for judged_class, side in sided if judged_class == self.feature_class]
        return bool(sided) and self.side not in (sides or [side for _, side in sided])


@dataclass(frozen=True, slots=True)
class OwnReason:
    """The file that `sitegen train reason` writes."""

    reason: Reason
    encoder: str
    """The digest of the encoder whose states the weights read."""
    bias: float
    weights: tuple[float, ...]


@cache
def shipped_reasons() -> Mapping[str, Reason]:
    """By id."""
    with REASONS_FILE.open(encoding="utf-8", newline="") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        reasons = [
            msgspec.convert(row | {"feature_class": row["class"]}, Reason, strict=False) for row in rows
        ]
    return {reason.id: reason for reason in reasons}


def own_reasons(content: Path) -> tuple[OwnReason, ...]:
    """In order of id."""
    return tuple(map(_own_reason, sorted((content / OWN_REASONS_FOLDER).glob("[!.]*.json"))))


def _own_reason(path: Path) -> OwnReason:
    remedy = "Remove it, or run `sitegen train reason` again."
    try:
        own = msgspec.json.decode(path.read_bytes(), type=OwnReason)
    except msgspec.DecodeError as error:
        raise InputError(f"is not a trained reason ({error}). {remedy}", path) from None
    if own.reason.id != path.stem or own.reason.id in shipped_reasons():
        raise InputError(f"holds a reason of another name, or one that sitegen has already. {remedy}", path)
    return own
