"""What the appraiser's inputs and outputs mean. Training and mining both read it from here."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from generator.mining.encoder import layout as encoder
from generator.mining.encoder.reader import EncodedWindow
from generator.text.words import is_ordinary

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
_WINDOWS_A_PASSAGE = 10


class Passage(NamedTuple):
    """A review, or a part of a very long one. Each array has a row for every word and sentence's end."""

    features: np.ndarray
    """The encoder's states, then its scores, then a few flags."""
    words: np.ndarray
    """The keys of the word, and of it with the one before."""
    sentences: np.ndarray
    """The sentence's index in the passage."""


def passages(windows: Sequence[EncodedWindow]) -> Iterator[tuple[Sequence[EncodedWindow], Passage]]:
    for start in range(0, len(windows), _WINDOWS_A_PASSAGE):
        part = windows[start : start + _WINDOWS_A_PASSAGE]
        words = (word.strip().lower() for each in part for word in each.window.words[1:])
        hashes = np.array([zlib.crc32(word.encode()) for word in words], np.int64)
        keys = np.stack([hashes, hashes * 31 + np.roll(hashes, 1) * 1_000_003 + 7], 1) % WORD_KEYS
        lengths = np.concatenate([np.diff((0, *each.window.closes)) for each in part])
        features = np.concatenate([_features(each)[1:] for each in part])
        yield part, Passage(features, keys, np.arange(len(lengths)).repeat(lengths))


def membership(sentences: np.ndarray) -> np.ndarray:
    """Sentences × slots: whether the slot lies in the sentence."""
    return np.arange(sentences[-1] + 1)[:, None] == sentences


def _features(encoded: EncodedWindow) -> np.ndarray:
    scores = encoded.scores[:, : encoder.LIKED].astype("f4").clip(-_SURE_LOGIT, _SURE_LOGIT)
    marks = (np.array(encoded.window.marks)[:, None] >> _MARKS) & 1
    words = map(str.strip, encoded.window.words)
    unknown = [[word.isalpha() and word.islower() and not is_ordinary(word)] for word in words]
    parts = encoded.states, (scores + _SURE_LOGIT) / 4, marks, unknown
    return np.concatenate(parts, 1, dtype="f2", casting="unsafe")
