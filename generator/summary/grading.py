"""How good a quote a sentence is. The model judges; this rounds its score, and keeps slurs out."""

import re
from functools import cache
from pathlib import Path

from generator.records import Film
from generator.text.words import fold

STEPS = 10
"""Few, so that a new sentence displaces a quote only by being plainly better."""
PINNED = 100
"""The grade of a sentence that a correction puts before all others."""

_MOST_WORDS = 38
"""More would fill half a phone's screen."""
_USUAL_WORDS, _FULL_WORDS = 18, 24
_LENGTH = 1.3
"""The model overrates short sentences, which are often fit and seldom great, so length scales its odds."""
_WORDS_FILE = Path(__file__).with_name("offensive.txt")
_WORD = re.compile(r"[^\W\d_]+")
_STARRED = re.compile(r"[^\W\d][*@#$%]{2,}|[^\W\d]\*[^\W\d]")


def grade(text: str, quotability: float) -> int:
    words = len(text.split())
    if not 0 < words <= _MOST_WORDS:
        return 0
    raised = quotability * (min(words, _FULL_WORDS) / _USUAL_WORDS) ** _LENGTH
    return min(int(STEPS * raised / (raised + 1 - quotability)), STEPS - 1)


def name_words(film: Film) -> frozenset[str]:
    """The words of the title and the credits."""
    names = [film.title, *(f"{each.name} {each.character}" for each in film.people)]
    return frozenset(map(fold, _WORD.findall(" ".join(names))))


def is_offensive(text: str, names: frozenset[str] = frozenset()) -> bool:
    """Whether it holds a slur or an obscenity. With a capital, a word that may be a name is taken for one."""
    listed, surnames = _offensive_words()
    for word in _WORD.findall(text):
        folded = fold(word)
        if listed.fullmatch(folded) and not (word.istitle() and (folded in surnames or folded in names)):
            return True
    return bool(_STARRED.search(text))


@cache
def _offensive_words() -> tuple[re.Pattern[str], frozenset[str]]:
    lines = _WORDS_FILE.read_text(encoding="utf-8").splitlines()
    words = [word for line in lines if not line.startswith("#") for word in line.split()]
    pattern = "|".join(word.lower().replace("*", ".*") for word in words)
    return re.compile(pattern), frozenset(word.lower() for word in words if word.istitle())
