"""What the appraiser's inputs and outputs mean. Training and mining both read it from here."""

import zlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np

from generator.mining.encoder import layout as encoder
from generator.mining.encoder.reader import EncodedWindow
from generator.mining.encoder.windows import Window
from generator.text.words import is_ordinary

if TYPE_CHECKING:
    import torch

# Columns of `logits`, which has a row a sentence. The reasons come first, and these are the last four.
TELLS, SPOILS, FIT, GREAT = range(-4, 0)
"""The sentence tells some of the later plot; gives a secret away; is fit to quote; is a great quote.

Mining reads TELLS and not SPOILS: it has more labels, and finds the secrets better too.
"""

WORD_KEYS = 1 << 16
_MARKS = [encoder.MARKS.index(mark) for mark in ("title", "capital", "shouted", "line")]
FLAGS = len(_MARKS) + 1
"""The last of the features. One tells a word in lower case that is no known word."""
_SURE_LOGIT = 8
WINDOWS_A_PASSAGE = 10

Array = TypeVar("Array", np.ndarray, "torch.Tensor")


class Passage(NamedTuple):
    """A review, or a part of a very long one. Each array has a row for every word and sentence's end."""

    features: np.ndarray
    """The encoder's states, then its scores, then a few flags."""
    words: np.ndarray
    """The keys of the word, and of it with the one before."""
    sentences: np.ndarray
    """The sentence's index in the passage."""


def passages(windows: Sequence[EncodedWindow]) -> Iterator[tuple[Sequence[EncodedWindow], Passage]]:
    for start in range(0, len(windows), WINDOWS_A_PASSAGE):
        part = windows[start : start + WINDOWS_A_PASSAGE]
        plain = plain_passage([each.window for each in part])
        states = np.concatenate([each.states[1:] for each in part])
        scores = np.concatenate([each.scores[1:] for each in part])
        features = np.concatenate([states, as_features(scores.astype("f4")), plain.features], 1, dtype="f2")
        yield part, plain._replace(features=features)


def plain_passage(windows: Sequence[Window]) -> Passage:
    """What needs no encoder, so its only features are the flags."""
    words = [word.strip() for window in windows for word in window.words[1:]]
    hashes = np.array([zlib.crc32(word.lower().encode()) for word in words], np.int64)
    keys = np.stack([hashes, hashes * 31 + np.roll(hashes, 1) * 1_000_003 + 7], 1) % WORD_KEYS
    marks = (np.concatenate([window.marks[1:] for window in windows])[:, None] >> _MARKS) & 1
    unknown = [word.isalpha() and word.islower() and not is_ordinary(word) for word in words]
    lengths = np.concatenate([np.diff((0, *window.closes)) for window in windows])
    flags = np.column_stack([marks, unknown]).astype("f4")
    return Passage(flags, keys, np.arange(len(lengths)).repeat(lengths))


def as_features(scores: Array) -> Array:
    """The encoder's scores, in about the range of its states."""
    return (scores[:, : encoder.LIKED].clip(-_SURE_LOGIT, _SURE_LOGIT) + _SURE_LOGIT) / 4


def membership(sentences: np.ndarray) -> np.ndarray:
    """Sentences × slots: whether the slot lies in the sentence."""
    return np.arange(sentences[-1] + 1)[:, None] == sentences
