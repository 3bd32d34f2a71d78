"""Words that name a person by their job: "the director", "the composer"."""

import re
from collections.abc import Sequence

from generator.records import Pair
from generator.text.words import fits_pronoun
from generator.vocabulary import FeatureClass, SetAside

PRONOUN = re.compile(r"he|she|him|her|his|himself|herself", re.I)
_JOBS = {
    # The last choice is no feature at all: "Tautly made."
    FeatureClass.DIRECTION: re.compile(
        rf"(?:writer\W)?(?:direct(?:or|ion|ing|ed|s)?|film\W?maker)|directorial \w+|{PRONOUN.pattern}|", re.I
    ),
    FeatureClass.WRITERS: re.compile(r"(?:screen|script)? ?writer", re.I),
    FeatureClass.PRODUCERS: re.compile(r"producer", re.I),
    FeatureClass.MUSICIANS: re.compile(r"composer", re.I),
}
_ANOTHER = re.compile(
    r"\b(?:art|casting|music|musical|assistant|unit|action|other|another|better|any) $", re.I
)


def names_a_job(feature_class: FeatureClass, words: str) -> bool:
    return feature_class in _JOBS and bool(_JOBS[feature_class].fullmatch(words))


def holder_of_job(pair: Pair, sentence: str, holders: Sequence[str]) -> str | None:
    """Whom a pair means by naming a job, when the film has one holder of it."""
    start, end = pair.feature or (0, 0)
    words = sentence[start:end]
    if (
        len(holders) != 1
        or pair.set_aside == SetAside.OTHER_WORK
        or not names_a_job(pair.feature_class, words)
    ):
        return None
    if _ANOTHER.search(sentence, 0, start) or (
        PRONOUN.fullmatch(words) and not fits_pronoun(holders[0], words)
    ):
        return None
    return holders[0]
