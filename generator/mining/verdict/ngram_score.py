"""Whether a reviewer liked the film, from n-grams scored on ratings (Dave, Lawrence and Pennock 2003)."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from generator.mining.ngrams import Keys, LinearModel, ngram_keys, word_keys, words_of
from generator.records import Film
from generator.shipped import MODELS
from generator.text.words import is_ordinary

WEIGHTS_FILE = "ngrams.npz"
LONGEST_NGRAM = 3


def ngram_score(film: Film, text: str) -> float:
    """The log-odds that the reviewer liked the film, were liking and disliking equally common."""
    return _model(MODELS / "verdict").score(review_keys(film.title, text))


def review_keys(title: str, text: str) -> Keys:
    """All that the model reads of a review."""
    words = word_keys(substituted(title, text))
    return np.concatenate([ngram_keys(words, length) for length in range(1, LONGEST_NGRAM + 1)])


def substituted(title: str, text: str) -> Iterator[str]:
    """The words, with one token for the title, a name or a number: "Bad Santa" says nothing of quality.

    Numbers up to ten stay, being mostly scores.
    """
    if any(map(str.isupper, title)):
        text = re.sub(rf"(?<!\w)(?:{re.escape(title)}|{re.escape(title.upper())})(?!\w)", "_title", text)
    previous = ""
    for word in words_of(text):
        if word[0].isupper() and word[1:2].islower() and not is_ordinary(word.partition("'")[0]):
            word = "_name"
        elif word.isdecimal() and len(word) > 1 and word != "10":
            word = "_number"
        if not previous == word == "_name":
            yield word
        previous = word


@cache
def _model(folder: Path) -> LinearModel:
    return LinearModel.read(folder / WEIGHTS_FILE)
