"""What is known of single words: how to compare them, and which are ordinary words and not names."""

import unicodedata
from functools import cache, lru_cache

from generator.shipped import MODELS

ORDINARY_FILE = "ordinary.txt"
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "ı": "i", "ð": "d"})


@lru_cache(maxsize=1 << 16)
def fold(text: str) -> str:
    """Letters and digits alone, without case or accents: "Penélope O'Toole" is "penelopeotoole"."""
    decomposed = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS))
    return "".join(filter(str.isalnum, decomposed))


def ordinary_words() -> frozenset[str]:
    """Words that reviewers often write in lower case, so that they need not be names: "hunt", "will"."""
    return word_list(ORDINARY_FILE)


def is_ordinary(word: str) -> bool:
    return fold(word) in ordinary_words()


@cache
def word_list(file: str) -> frozenset[str]:
    """One of the lists in models/words, which the miner's fingerprint covers."""
    return frozenset((MODELS / "words" / file).read_text(encoding="utf-8").split())
