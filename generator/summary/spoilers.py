"""Decide which sentences give the plot away: by the model, by the reviewer's word, and by corrections."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from generator.records import Review, Span, overlap
from generator.summary.counting import CountedReview

FOLDED = 0.0065
"""From this probability up. A needless fold costs the reader a tap, and a spoiler costs them the film."""
_NEVER_FIRST = 0.002
_FOLDED_IN_A_DIARY = 0.5
"""Of the model's own score: a diary is there to be read whole."""
_WARNED_SENTENCES = 5
"""Those right after a warning. Further on, warned sentences spoil no more often than the model says."""

_WARNING = re.compile(
    r"spo+ilers?\b|stop reading|read no (?:further|more)"
    r"|(?:do not|don.?t) (?:read|continue) (?:on|this|any|further|if)",
    re.I,
)
_NEGATED = re.compile(
    r"(?:\b(?:no|non|not|never|without|zero|any|free of|avoid|avoiding|wont|dont)|n['’]t)"
    r"(?:[ -]\w+){0,4}[ -]$",
    re.I,
)
_DISCLAIMED = re.compile(r"[ -](?:free|less)\b", re.I)


class Spoilers(NamedTuple):
    """Indexes of a review's sentences."""

    folded: frozenset[int]
    doubtful: frozenset[int]
    """Those and more, which are never shown first."""


def find_spoilers(counted: CountedReview, chances: Sequence[float], diary: bool) -> Spoilers:
    """`chances` holds each sentence's probability of spoiling, or nothing for a review that was not read."""
    review, sentences = counted.review, counted.mined.sentences
    likely = {index for index, each in enumerate(chances) if each >= FOLDED}
    plain = {index for index, each in enumerate(counted.mined.spoiling) if each >= _FOLDED_IN_A_DIARY}
    folded = (
        _declared(review, sentences) | _warned_of(review.full_text, sentences) | (plain if diary else likely)
    )
    doubtful = folded | {index for index, each in enumerate(chances) if each >= _NEVER_FIRST}
    marked = {index for index, spoils in counted.spoiler_rulings if spoils}
    cleared = {index for index, spoils in counted.spoiler_rulings if not spoils}
    return Spoilers(frozenset(folded - cleared | marked), frozenset(doubtful - cleared | marked))


def _declared(review: Review, sentences: Sequence[Span]) -> set[int]:
    return {
        index
        for index, span in enumerate(sentences)
        if review.spoiler or any(overlap(span, mark) for mark in review.marked_spoilers)
    }


def _warned_of(text: str, sentences: Sequence[Span]) -> set[int]:
    """Each of the reviewer's warnings, with what follows it. "No spoilers" is none."""
    warned: set[int] = set()
    for warning in _WARNING.finditer(text):
        before = text[max(0, warning.start() - 50) : warning.start()]
        if not _NEGATED.search(before) and not _DISCLAIMED.match(text, warning.end()):
            first = bisect_right([start for start, _ in sentences], warning.start()) - 1
            warned.update(range(len(sentences))[first : first + 1 + _WARNED_SENTENCES])
    return warned
