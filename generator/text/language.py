"""Tell reviews in English from the rest."""

import re

from generator.text.words import fold, ordinary_words, word_list

_LETTERS = re.compile(r"[^\W\d_]+")
# The commonest words of the languages that turn up in exports, less those that are also English.
_FOREIGN = word_list("foreign.txt")
_COMMONEST = word_list("commonest.txt")


def is_english(text: str) -> bool:
    """In doubt, yes: a short review may be nothing but names, slang or a score."""
    words = _LETTERS.findall(text[:4000])
    latin = [word.lower() for word in words if fold(word).isascii()]
    if sum(map(len, latin)) * 2 < sum(map(len, words)):
        return False
    english = sum(word in _COMMONEST for word in latin)
    foreign = sum(word in _FOREIGN for word in latin)
    # Names are capitalised, so only words in lower case count as unknown.
    plain = [word for word in words if word.islower() and len(word) > 2]
    unknown = sum(word not in ordinary_words() for word in plain)
    if foreign > english:
        return foreign < 3 and unknown * 2 < max(len(plain), 1)
    return english > 0 or len(plain) < 3 or unknown * 4 < len(plain) * 3
