"""Fit the weights that join the signs of a spoiler (`summary/secrets.py`)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from generator.errors import InputError
from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.publishing.datafile import rounded
from generator.records import Review, overlap
from generator.research.labels import Labelled, read_labels
from generator.research.training.regression import fit_weights
from generator.summary.counting import CountedReview
from generator.summary.secrets import Signs, spoiling_signs, told_in

_HARMLESS, _SECRET = 0, 2


def fit_spoiler_weights(labels: Sequence[Path], word_share: float | None) -> dict[str, float]:
    """The reviews should be whole. `word_share` ties the weight of `word` to that of `own`."""
    films = defaultdict(list)
    for path in labels:
        for review in read_labels(path):
            films[review.slug].append(review)
    examples = [example for reviews in films.values() for example in _examples(reviews)]
    spoils = [spoils for _, spoils in examples]
    if all(spoils) or not any(spoils):
        raise InputError(
            'the labels need sentences with "spoiler": 2, and harmless ones. See docs/training.md.'
        )
    clues = dict(zip(Signs._fields, np.array([signs for signs, _ in examples]).T, strict=True))
    if word_share is not None:
        clues["own"] = clues["own"] + word_share * clues.pop("word")
    weights = fit_weights(clues, np.array(spoils))
    if word_share is not None:
        weights["word"] = round(word_share * weights["own"], 3)
    return {name: weights[name] for name in Signs._fields}


def _examples(reviews: Sequence[Labelled]) -> Iterator[tuple[Signs, bool]]:
    """Of one film. A sentence that has no label, or tells a lesser event, only informs the others."""
    counted = [
        CountedReview(Review(r.id, r.text), rounded(mine_review(Miner(), r.film, r.text))) for r in reviews
    ]
    for review, read, signs in zip(reviews, counted, spoiling_signs(told_in(counted)), strict=True):
        labelled = list(zip(review.sentences, review.labels, strict=False))
        for sentence, own in zip(read.mined.sentences, signs, strict=True):
            worst = max((label.spoiler for span, label in labelled if overlap(span, sentence)), default=None)
            if worst in (_HARMLESS, _SECRET):
                yield own, worst == _SECRET
