"""The clues to whether a sentence judges a candidate, and the probability that learned weights give them."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache

from generator.people.candidates import Candidate, Lead
from generator.people.review_names import ReviewNames
from generator.records import Pair
from generator.shipped import MODELS
from generator.vocabulary import ELEMENT_CLASSES, FeatureClass, SetAside

WEIGHTS_FILE = "weights.json"
SURE_ENOUGH = 0.7
"""The probability from which someone is named. The model's card tells how it was chosen."""

Clues = dict[str, float]


def clues_to(
    candidate: Candidate, pair: Pair, names: ReviewNames, review: Mapping[Pair, Sequence[Candidate]]
) -> Clues:
    """`review` has every pair of the review, with its candidates."""
    beside = [other for other in review if other.sentence == pair.sentence and other != pair]
    alike = [p for p in beside if (p.feature_class, p.polarity) == (pair.feature_class, pair.polarity)]
    theirs = [
        other
        for other, candidates in review.items()
        if other.set_aside in (None, SetAside.UNSURE) and other != pair
        if any(each.someone == candidate.someone for each in candidates)
    ]
    votes = [p.polarity.sign * pair.polarity.sign * p.probability for p in theirs if p not in beside]
    other_jobs = [p for p in theirs if p in beside and p.polarity == pair.polarity and p not in alike]
    is_of_work = any(p.feature_class in ELEMENT_CLASSES and p.opinion == pair.opinion for p in beside)
    return {
        # Of a list of names the encoder is surest of one, though the opinion is on them all.
        **plain_clues(max(p.probability for p in (pair, *alike)), *candidate.leads),
        "rivals": len(review[pair]) > 1,
        "no feature": not pair.feature,
        "by character": bool(candidate.name and candidate.name.players and not candidate.name.people),
        "by work": is_of_work,
        "by story": is_of_work and pair.feature_class == FeatureClass.WRITERS,
        "in another job too": max((p.probability for p in other_jobs), default=0),
        "so judged elsewhere": sum(votes) / (len(votes) + 1),
        "beside another film": any(p.set_aside == SetAside.OTHER_WORK for p in beside),
        "question": "?" in names.sentence_of(pair),
    }


def plain_clues(probability: float, *leads: Lead) -> Clues:
    """The clues that need no context: how sure the encoder is of the pair, and what leads to the person."""
    clipped = min(max(probability, 0.01), 0.99)
    return {"bias": 1, "encoder": math.log(clipped / (1 - clipped)), **{lead: lead in leads for lead in Lead}}


def chance(clues: Clues) -> float:
    return 1 / (1 + math.exp(-sum(_weights()[name] * value for name, value in clues.items())))


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads((MODELS / "people" / WEIGHTS_FILE).read_bytes()))
