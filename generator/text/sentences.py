"""Split cleaned text into sentences and words, as offsets."""

import re
from collections.abc import Iterator
from itertools import pairwise

import sentencex

from generator.records import Span
from generator.text.words import word_list

WORD = re.compile(r"(?<=\w)['’][^\W\d]{1,2}\b|\w{1,40}|\.{2,}|\S")
MOST_WORDS = 110
"""A longer sentence is cut in pieces, which a model can read and a page can quote."""

_LINE = re.compile(r"[^\n]+")
_ABBREVIATIONS = sorted(word_list("abbreviations.txt"))
_FULL_STOP = r"(?<=[^\W\d]{2}\.)" + "".join(rf"(?<!\b(?i:{word})\.)" for word in _ABBREVIATIONS)
_OPENER = r"(?:The|This|That|There|It|I|He|She|They|We|But|And|Also|However|If|My|Overall)\b[ ,'’]"
# What sentencex misses.
_MISSED_END = re.compile(
    rf"""
      {_FULL_STOP} \ (?=[a-z])  # a start in lower case
    | (?:{_FULL_STOP} | (?<=[a-z][!?])) (?=[A-Z][a-z] | [AI]\b[ '’])  # glued: "forget.The"
    | (?:{_FULL_STOP} | (?<=[a-z]\ \.)) (?=(?:the|this|it|i|there|what|but|and|he|she|they)\b[ '’])
    | (?:{_FULL_STOP} | (?<=\d\d\.) | (?<=[a-z]{{2}}\.[)"”])) \ (?={_OPENER})  # after an unclosed quote
    """,
    re.VERBOSE,
)
_PAUSES = (
    re.compile(r"[.!?;…]+"),
    re.compile(r"but|however|although|though|because|anyway|yet", re.I),
    re.compile(r"[,:)–—]"),
    re.compile(r"and|so|then|when|while", re.I),
)


def split_sentences(text: str) -> tuple[Span, ...]:
    """Every sentence of the text, in order. Only white space lies between them."""
    return tuple(
        piece
        for line in _LINE.finditer(text)
        for start, end in pairwise(line.start() + cut for cut in _cuts(line[0]))
        for piece in _pieces(text, start, end)
    )


def split_words(text: str, sentence: Span) -> list[Span]:
    """The words and punctuation marks of a sentence; "'s" and "'t" are words of their own."""
    return [word.span() for word in WORD.finditer(text, *sentence)]


def _cuts(line: str) -> list[int]:
    cuts = {0, len(line), *(end.end() for end in _MISSED_END.finditer(line))}
    cursor = 0
    for sentence in sentencex.segment("en", line):
        if (start := line.find(sentence.strip(), cursor)) >= 0:
            cuts.add(start)
            cursor = start + len(sentence.strip())
    return sorted(cuts)


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    words = split_words(text, (start, end))
    first = 0
    while len(words) - first > MOST_WORDS:
        cut = first + _best_pause([text[a:b] for a, b in words[first : first + MOST_WORDS]])
        yield words[first][0], words[cut - 1][1]
        first = cut
    if words:
        yield words[first][0], words[-1][1]


def _best_pause(words: list[str]) -> int:
    """Where to cut a run-on: at its last strong pause, after a mark or before a conjunction."""
    for pause in _PAUSES:
        for index in range(len(words) - 12, 15, -1):
            if pause.fullmatch(words[index]):
                return index if words[index].isalpha() else index + 1
    return len(words) - 30
