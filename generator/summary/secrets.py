"""How likely each sentence is to spoil, given its neighbours and what the film's other reviews give away.

The model reads one review and knows no plots. But if other reviews mention "the costumes" only where they
tell the twist, a sentence about the costumes is suspect too.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from generator.summary.counting import CountedReview

# Weights on log odds. docs/site.md says where they come from.
_OWN, _NEIGHBOUR, _WORD_WEIGHT, _INTERCEPT = 0.87, 0.19, 0.3, -0.72
_USUAL_CHANCE, _USUAL_SENTENCES = 0.01, 3
"""A word starts as if it had been met in so many ordinary sentences, so that one use says little."""
_LEAST_CHANCE = 0.0001
_STEM = re.compile(r"([^\W\d]{3,5})\w*")


def spoiling_chances(reviews: Sequence[CountedReview]) -> list[list[float]]:
    """For each review, a probability for each sentence."""
    return [[_combine(*signs) for signs in review] for review in spoiling_signs(reviews)]


def spoiling_signs(reviews: Sequence[CountedReview]) -> list[list[tuple[float, float, float]]]:
    """The log odds of each sentence, of its likelier neighbour, and of its most telling word."""
    read = [
        [
            (chance, set(_STEM.findall(each.sentence(n).lower())))
            for n, chance in enumerate(each.mined.spoiling)
        ]
        for each in reviews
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
                (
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


def _combine(own: float, neighbour: float, word: float) -> float:
    return 1 / (1 + math.exp(-(_OWN * own + _NEIGHBOUR * neighbour + _WORD_WEIGHT * word + _INTERCEPT)))
