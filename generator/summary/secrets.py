"""How likely each sentence is to spoil, given its neighbours and what the film's other reviews give away.

The model reads one review and knows no plots. But if other reviews mention "the costumes" only where they
tell the twist, a sentence about the costumes is suspect too.
"""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from generator.records import Span
from generator.summary.counting import CountedReview

WEIGHTS_FILE = Path(__file__).with_name("spoiler_weights.json")
"""`sitegen train spoilers` writes it. It is not among the models, since it changes nothing that is mined."""
_USUAL_CHANCE, _USUAL_SENTENCES = 0.01, 3
"""A word starts as if it had been met in so many ordinary sentences, so that one use says little."""
_LEAST_CHANCE = 0.0001
_STEM = re.compile(r"([^\W\d]{3,5})\w*")


class Signs(NamedTuple):
    """The log odds of a sentence, of its likelier neighbour, and of its most telling word."""

    own: float
    neighbour: float
    word: float
    constant: float = 1.0


class Told(NamedTuple):
    """As much of a review as its signs rest on. No correction changes it."""

    text: str
    sentences: tuple[Span, ...]
    chances: tuple[float, ...]


def told_in(reviews: Iterable[CountedReview]) -> tuple[Told, ...]:
    return tuple(Told(each.review.full_text, each.mined.sentences, each.mined.spoiling) for each in reviews)


@lru_cache(maxsize=1)
def spoiling_chances(reviews: tuple[Told, ...]) -> Sequence[Sequence[float]]:
    """For each review, a probability for each sentence."""
    return [[_combine(signs) for signs in review] for review in spoiling_signs(reviews)]


def spoiling_signs(reviews: Sequence[Told]) -> list[list[Signs]]:
    read = [
        [
            (chance, set(_STEM.findall(text[start:end].lower())))
            for (start, end), chance in zip(sentences, chances, strict=False)
        ]
        for text, sentences, chances in reviews
    ]
    sums, uses = _by_word(sentence for review in read for sentence in review)
    signs = []
    for review in read:
        own_sums, own_uses = _by_word(review)
        elsewhere = {
            word: (sums[word] - own_sums[word] + _USUAL_CHANCE * _USUAL_SENTENCES)
            / (uses[word] - own_uses[word] + _USUAL_SENTENCES)
            for word in own_uses
        }
        chances = [0.0, *(chance for chance, _ in review), 0.0]
        signs.append(
            [
                Signs(
                    _log_odds(chance),
                    _log_odds(max(chances[place], chances[place + 2])),
                    _log_odds(max(map(elsewhere.__getitem__, words), default=_USUAL_CHANCE)),
                )
                for place, (chance, words) in enumerate(review)
            ]
        )
    return signs


def _by_word(sentences: Iterable[tuple[float, set[str]]]) -> tuple[dict[str, float], Counter[str]]:
    sums: dict[str, float] = defaultdict(float)
    uses: Counter[str] = Counter()
    for chance, words in sentences:
        uses.update(words)
        for word in words:
            sums[word] += chance
    return sums, uses


def _log_odds(chance: float) -> float:
    return math.log((chance + _LEAST_CHANCE) / (1 - chance + _LEAST_CHANCE))


def _combine(signs: Signs) -> float:
    return 1 / (1 + math.exp(-sum(sign * weight for sign, weight in zip(signs, _weights(), strict=True))))


@cache
def _weights() -> Signs:
    return Signs(**json.loads(WEIGHTS_FILE.read_bytes()))
