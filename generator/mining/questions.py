"""Keep sincere questions out of the counts."""

import re
from dataclasses import replace

from generator.records import Pair
from generator.vocabulary import SetAside

# Not "isn't it…?", which is nearly always rhetorical.
_YES_OR_NO = re.compile(r"\W*(?:is|are|was|were|do|does|did|has|have|should|will|would) .*\?", re.I)
_SURE_IT_IS_RHETORICAL = 0.97  # the encoder is nearly as sure of "Was the story boring?"


def unless_asked(pair: Pair, sentence: str) -> Pair:
    """The pair, set aside if it lies in a yes-or-no question that may be meant as one."""
    doubtful = not pair.set_aside and pair.probability < _SURE_IT_IS_RHETORICAL
    return replace(pair, set_aside=SetAside.QUESTION) if doubtful and _YES_OR_NO.fullmatch(sentence) else pair
