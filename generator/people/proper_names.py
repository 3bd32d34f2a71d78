"""Recognise a person's name without credits, from capitals and from words that are not ordinary ones."""

import re

from generator.people.known_names import is_first_name
from generator.people.name_forms import HONORIFICS, PARTICLES
from generator.records import Span
from generator.text.words import fold, is_ordinary, word_list

_CAPITALISED = r"[A-ZÀ-ÖØ-ÞĀ-Ž](?:\.(?= ?[A-Z])|(?:['’][A-Z])?[^\W\d_]+(?:-[^\W\d_]+)?)"
_PARTICLE = "|".join(sorted(PARTICLES))
_RUN = re.compile(rf"(?<![\w'’-]){_CAPITALISED}(?:(?:(?<=\.)| )(?:(?:{_PARTICLE}) )?{_CAPITALISED}){{0,5}}")
_RUN_WORD = re.compile(r"[^\s.]+\.?")
_MOST_WORDS = 4
_NOT_NAMES = HONORIFICS | word_list("not-names.txt")

BEFORE_A_CHARACTER = re.compile(
    r"\b(?:(?<!such )(?<!well )as|plays|playing|portrays|voices|(?:role|character|portrayal) of) "
    r"(?:[A-Z]\w+\.? |the |young |['\"])?$"
)

AFTER_A_CHARACTER = re.compile(r",? \(?(?:is |was )?(?:played|portrayed|voiced) by\b| \([A-Z]\w+ [A-Z]\w+\)")


def find_names(text: str, start: int, end: int) -> list[Span]:
    """What looks like names in a stretch of text: "Guillermo del Toro", "J. K. Simmons", "Hanks"."""
    names = (_trimmed(text, run) for run in _RUN.finditer(text, start, end))
    return [name for name in names if name]


def _trimmed(text: str, run: re.Match[str]) -> Span | None:
    """A run of capitalised words, less those that lead up to the name: "Then Director Ang Lee"."""
    words = list(_RUN_WORD.finditer(text, *run.span()))
    starts_sentence = not re.search(r"[\w,] \(?$", text[max(0, run.start() - 3) : run.start()])
    while words and fold(words[-1][0]) in _NOT_NAMES - HONORIFICS:
        words.pop()
    while words:
        first = fold(words[0][0])
        initial = words[0][0].endswith(".")
        given = len(words) > 1 and (initial or is_first_name(first) or first in PARTICLES)
        telling = not starts_sentence and len(words) == 1 and not words[0][0].isupper()
        if first not in _NOT_NAMES and (given or not _is_plain(words[0][0]) or telling):
            return (words[0].start(), words[-1].end()) if len(words) <= _MOST_WORDS else None
        words, starts_sentence = words[1:], first not in HONORIFICS
    return None


def _is_plain(word: str) -> bool:
    return all(is_ordinary(part) or fold(part) in _NOT_NAMES for part in word.split("-"))
