"""Words and n-grams as 32-bit keys, and linear models over them that are plain arrays."""

import math
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint32]

_WORD = re.compile(r"\w+(?:'\w+)?|[^\w\s]")
_MIXER = np.uint32(0x9E3779B1)


def words_of(text: str) -> list[str]:
    """Words and marks as they are written; "don't" is one word."""
    return _WORD.findall(text.replace("’", "'"))


def word_keys(words: Iterable[str]) -> Keys:
    """A key for each word, whatever its case, and the same in every process."""
    return np.array([zlib.crc32(word.lower().encode(errors="replace")) for word in words], np.uint32)


def ngram_keys(words: Keys, length: int) -> Keys:
    """A key for each run of `length` words, in order."""
    keys = words
    for shift in range(1, length):
        keys = keys[:-1] * _MIXER + words[shift:]
    return keys


def look_up(vocabulary: Keys, keys: Keys) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Where the keys stand in a sorted vocabulary, and which of them are really there."""
    places = np.searchsorted(vocabulary, keys).clip(max=len(vocabulary) - 1)
    return places, vocabulary[places] == keys


def probability(log_odds: float) -> float:
    return 0.5 + math.tanh(log_odds / 2) / 2


@dataclass(frozen=True, slots=True)
class LinearModel:
    """Log-odds from which n-grams are present."""

    vocabulary: Keys
    weights: NDArray[np.float16]
    """Half-precision numbers add up without rounding in double precision, so every CPU gets one score."""
    bias: float

    def score(self, keys: Keys) -> float:
        places, known = look_up(self.vocabulary, np.unique(keys))
        return self.bias + float(self.weights[places[known]].sum(dtype=np.float64))

    @classmethod
    def read(cls, path: Path) -> "LinearModel":
        with np.load(path) as arrays:
            return cls(arrays["vocabulary"], arrays["weights"], float(arrays["bias"]))

    def write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(path, vocabulary=self.vocabulary, weights=self.weights, bias=self.bias)
