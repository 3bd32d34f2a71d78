"""What is known of single words: how to compare them, and which are ordinary words and not names."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

MODELS = Path(__file__).parent.parent / "models"
ORDINARY_WORDS = MODELS / "words" / "ordinary.txt"
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "ı": "i", "ð": "d"})


@lru_cache(maxsize=1 << 16)
def fold(text: str) -> str:
    """Letters and digits alone, without case or accents: "Penélope O'Toole" is "penelopeotoole"."""
    decomposed = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS))
    return "".join(filter(str.isalnum, decomposed))


@cache
def ordinary_words() -> frozenset[str]:
    """Words that reviewers often write in lower case, so that they need not be names: "hunt", "will"."""
    return frozenset(ORDINARY_WORDS.read_text(encoding="utf-8").split())


def is_ordinary(word: str) -> bool:
    return fold(word) in ordinary_words()
