"""Run the encoder over a review."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

from generator.errors import InputError
from generator.mining.encoder import layout
from generator.mining.encoder.decode import DecodedSentence, decode
from generator.mining.encoder.windows import Vocabulary, Window, cut_windows
from generator.mining.sessions import open_session
from generator.records import Film, Span


@dataclass(frozen=True, slots=True)
class EncodedWindow:
    """The arrays have a row a slot. They are kept in half precision, for a review may be very long."""

    window: Window
    scores: np.ndarray
    states: np.ndarray
    """Empty from a model that gives none."""


@dataclass(frozen=True, slots=True)
class Encoded:
    sentences: tuple[DecodedSentence, ...]
    liked: tuple[float, ...]
    """For each window, the log-odds that the reviewer liked the film."""
    windows: tuple[EncodedWindow, ...]


def encode_review(folder: Path, film: Film, text: str, sentences: Sequence[Span]) -> Encoded:
    vocabulary, session = _load(folder)
    decoded, liked, windows = [], [], []
    # One window a call: int8 scales by the whole input, so batch-mates would change the answer.
    for window in cut_windows(film, text, sentences):
        inputs = {name: array[None] for name, array in vocabulary.inputs(window).items()}
        scores, pointers, *states = (output[0] for output in session.run(None, inputs))
        decoded += decode(window, scores, pointers)
        liked.append(float(scores[0, layout.LIKED]))
        kept = states[0] if states else np.empty(0)
        windows.append(EncodedWindow(window, scores.astype("f2"), kept.astype("f2", copy=False)))
    return Encoded(tuple(decoded), tuple(liked), tuple(windows))


@cache
def _load(folder: Path) -> tuple[Vocabulary, onnxruntime.InferenceSession]:
    try:
        return Vocabulary(folder), open_session(folder)
    except Exception as error:  # neither library has a class of errors of its own
        raise InputError(f"holds no model that `sitegen train encoder` wrote ({error}).", folder) from error
