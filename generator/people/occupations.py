"""Words that name a person by their job: "the director", "the composer"."""

import re

from generator.records import Pair
from generator.vocabulary import FeatureClass, SetAside

_JOBS = {
    # The last choice is no feature at all: "Tautly made."
    FeatureClass.DIRECTION: re.compile(
        r"(?:writer\W)?(?:direct(?:or|ion|ing|ed|s)?|film\W?maker)|directorial \w+|s?he|him|her|his|", re.I
    ),
    FeatureClass.WRITERS: re.compile(r"(?:screen|script)? ?writer", re.I),
    FeatureClass.PRODUCERS: re.compile(r"producer", re.I),
    FeatureClass.MUSICIANS: re.compile(r"composer", re.I),
}
_ANOTHER = re.compile(
    r"\b(?:art|casting|music|musical|assistant|unit|action|other|another|better|any) $", re.I
)


def names_a_job(pair: Pair, sentence: str) -> bool:
    """Whether a pair's feature stands for whoever did its class's job in this film."""
    start, end = pair.feature or (0, 0)
    job = _JOBS.get(pair.feature_class)
    of_another = pair.set_aside == SetAside.OTHER_WORK or _ANOTHER.search(sentence, 0, start)
    return bool(job and job.fullmatch(sentence[start:end]) and not of_another)
