"""Run the appraiser over an encoded review."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

from generator.mining.appraisal import layout
from generator.mining.appraisal.own import own_chances
from generator.mining.encoder.decode import sigmoid
from generator.mining.encoder.reader import EncodedWindow
from generator.mining.sessions import open_session
from generator.reasons import OwnReason
from generator.records import GivenReason
from generator.shipped import MODELS
from generator.vocabulary import SetAside

APPRAISER = MODELS / "reasons"
READING_FILE = "reading.json"

_CANDIDATE = 0.25
"""A reason that is less likely is not even worth explaining."""
_CAUTION = 2
"""An unfit quote does a page more harm than a great one does it good."""
_DECIMALS = 2


@dataclass(frozen=True, slots=True)
class ReasonReading:
    """How to read the reasons' logits."""

    reasons: Sequence[str]
    """The id of each column."""
    scale: float
    shift: float
    threshold: float
    """The probability from which a reason is counted."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    """As in `Mined`."""

    reasons: tuple[GivenReason, ...]
    spoiling: tuple[float, ...]
    quotability: tuple[float, ...]


def appraise(windows: Sequence[EncodedWindow], own: Sequence[OwnReason] = ()) -> Appraisal:
    session, reading = load_appraiser(APPRAISER)
    names = [*reading.reasons, *(each.reason.id for each in own)]
    reasons: list[GivenReason] = []
    spoiling: list[float] = []
    quotability: list[float] = []
    for part, passage in layout.passages(windows):
        logits, attention = run_appraiser(session, passage)
        chances = sigmoid(reading.scale * logits[:, : layout.TELLS] + reading.shift)
        attention = attention[:, : layout.TELLS]
        if own:
            chances, attention = map(
                np.hstack, zip((chances, attention), own_chances(own, part), strict=True)
            )
        reasons += _reasons(part, names, chances, attention, reading.threshold)
        spoiling += sigmoid(logits[:, layout.TELLS]).tolist()
        fit, great = sigmoid(logits[:, [layout.FIT, layout.GREAT]]).T
        quotability += (fit**_CAUTION * (fit + great) / 2).tolist()
    return Appraisal(tuple(reasons), tuple(spoiling), tuple(quotability))


def run_appraiser(session: onnxruntime.InferenceSession, passage: layout.Passage) -> list[np.ndarray]:
    """The logits of each sentence, and how much each slot bears on each of them."""
    inputs = {
        "features": passage.features,
        "words": passage.words,
        "membership": layout.membership(passage.sentences).astype("f4"),
    }
    return list(session.run(None, inputs))


@cache
def load_appraiser(folder: Path) -> tuple[onnxruntime.InferenceSession, ReasonReading]:
    return open_session(folder), ReasonReading(**json.loads((folder / READING_FILE).read_bytes()))


def _reasons(
    part: Sequence[EncodedWindow],
    names: Sequence[str],
    chances: np.ndarray,
    attention: np.ndarray,
    least: float,
) -> Iterator[GivenReason]:
    sentences = [
        (index, each.window.spans[slots.start : slots.stop])
        for each in part
        for index, slots in each.window.sentences()
    ]
    starts = np.cumsum([0, *(len(spans) for _, spans in sentences)])
    for place, column in np.argwhere(chances >= _CANDIDATE).tolist():
        index, spans = sentences[place]
        word = attention[starts[place] : starts[place + 1] - 1, column].argmax()
        chance = round(float(chances[place, column]), _DECIMALS)
        unsure = SetAside.UNSURE if chance < least else None
        yield GivenReason(index, names[column], chance, spans[word][0] - spans[0][0], unsure)
