"""Mend slips in the words that carry a judgement. Unmended, the encoder takes "horible" for praise."""

import re
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from generator.mining.paper.lexicon import read_lexicon
from generator.text.words import is_ordinary, ordinary_words

_SHORTEST = 6
_SHORTEST_CAPITALISED = 7  # a shorter one is too likely a name
_SHORTEST_WITH_TWO_SLIPS = 11
_DRAWN_OUT = re.compile(r"(.)\1\1+")


@lru_cache(maxsize=1 << 16)
def respelt(word: str) -> str:
    """The keyword that an unknown word is a slip for, or else the word."""
    shortest = _SHORTEST if word.islower() else _SHORTEST_CAPITALISED
    if len(word) < shortest or not word.isalpha() or is_ordinary(word):
        return word
    typed = _DRAWN_OUT.sub(r"\1\1", word.lower())
    slips = 2 if len(typed) >= _SHORTEST_WITH_TWO_SLIPS and word.islower() else 1
    nearest = process.extractOne(typed, _keywords(typed[0]), scorer=OSA.distance, score_cutoff=slips)
    return nearest[0] if nearest else word


@cache
def _keywords(initial: str) -> list[str]:
    """The most frequent opinions first, so that they win a tie."""
    lexicon = read_lexicon()
    opinions = sorted(lexicon.opinions, key=lambda word: lexicon.opinions[word].source != "seed")
    return [
        word for word in (*opinions, *lexicon.features) if word[0] == initial and word in ordinary_words()
    ]
