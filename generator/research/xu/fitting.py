"""Fit the second pass on labelled reviews that the encoder has not learned from."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from generator.mining.calibration import Clues
from generator.mining.miner import Miner
from generator.research.labels import Labelled, resplit
from generator.research.training.calibration import best_threshold, labelled_candidates, refuse_too_few
from generator.research.training.regression import fit_weights
from generator.research.xu.iteration import INGREDIENTS, ContextModel, FirstPass, first_pass, settle
from generator.vocabulary import SetAside

_FITTINGS = 3  # each sees the neighbours as the one before leaves them


@dataclass(frozen=True, slots=True)
class Example:
    review: Labelled
    """In the sentences that mining finds."""
    first: FirstPass


def read_examples(miner: Miner, reviews: Sequence[Labelled]) -> list[Example]:
    resplits = [review for review in map(resplit, reviews) if review.sentences]
    return [Example(r, first_pass(miner, r.film, r.text, r.sentences)) for r in resplits]


def fit_context(examples: Sequence[Example], ingredients: Collection[str]) -> ContextModel:
    model = ContextModel({"encoder": 1.0}, {"encoder": 1.0}, 0.5)
    for _ in range(_FITTINGS):
        (clues, right), (about, relevant) = _tables(examples, model)
        refuse_too_few(right)
        relevance = model.relevance if relevant.all() else fit_weights(_using(about, ingredients), relevant)
        model = ContextModel(fit_weights(_using(clues, ingredients), right), relevance, 0.5)
    chances = np.concatenate([settle(model, example.first).evidence for example in examples])
    return replace(model, threshold=best_threshold(chances, [example.review for example in examples]))


def _using(clues: Clues, ingredients: Collection[str]) -> Clues:
    unused = set(INGREDIENTS) - set(ingredients)
    return {name: values for name, values in clues.items() if name.partition(".")[0] not in unused}


def _tables(examples: Sequence[Example], model: ContextModel) -> list[tuple[Clues, np.ndarray]]:
    """The clues and right answers of every candidate, and then of every sentence's relevance."""
    settled = [settle(model, example.first) for example in examples]
    right, relevant = [], []
    for example, each in zip(examples, settled, strict=True):
        evidence = labelled_candidates(example.review)
        right += [candidate in evidence for candidate in each.candidates]
        other = {pair.sentence for pair in example.review.pairs if pair.set_aside == SetAside.OTHER_WORK}
        relevant += [index not in other for index in range(len(each.relevance))]
    return [
        ({name: np.concatenate([part[name] for part in parts]) for name in parts[0]}, np.array(answers, bool))
        for parts, answers in (
            ([each.evidence_clues for each in settled], right),
            ([each.relevance_clues for each in settled], relevant),
        )
    ]
