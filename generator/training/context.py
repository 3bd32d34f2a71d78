"""Fit the second pass on labelled reviews that the encoder has not learned from."""

import json
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import KFold, cross_val_predict

from generator.errors import InputError
from generator.labels import Labelled, resplit
from generator.mining.context import CONTEXT_FILE, INGREDIENTS, Clues, ContextModel, FirstPass, settle
from generator.mining.encoder.layout import KINDS
from generator.mining.miner import Miner
from generator.mining.trained import first_pass

_FITTINGS = 3  # each sees the neighbours as the one before leaves them
_FOLDS = 5
_LEAST_GAIN = 0.005
"""An ingredient stays if it lowers the cross-validated loss by this share."""
_RECALL_WEIGHT = 0.9
"""The β of the F score that the threshold maximises: wrong evidence costs a reader more than missed."""


@dataclass(frozen=True, slots=True)
class Example:
    review: Labelled
    """In the sentences that mining finds."""
    first: FirstPass


def read_examples(miner: Miner, reviews: Sequence[Labelled]) -> list[Example]:
    resplits = [review for review in map(resplit, reviews) if review.sentences]
    return [Example(r, first_pass(miner, r.film, r.text, r.sentences)) for r in resplits]


def train_context(reviews: Sequence[Labelled], folder: Path) -> list[str]:
    """Write the second pass beside an encoder, and return the ingredients that earned their place."""
    examples = read_examples(Miner(model=folder), reviews)
    ingredients = helpful_ingredients(examples)
    model = fit_context(examples, ingredients)
    (folder / CONTEXT_FILE).write_text(json.dumps(asdict(model), indent=2) + "\n", "utf-8", newline="\n")
    return ingredients


def helpful_ingredients(examples: Sequence[Example]) -> list[str]:
    """Drop the least useful ingredient for as long as it adds too little."""
    clues, right = _tables(examples, fit_context(examples, INGREDIENTS))[0]

    def loss(ingredients: Collection[str]) -> float:
        rows = np.column_stack(list(_using(clues, ingredients).values()))
        guesses = cross_val_predict(_regression(), rows, right, cv=KFold(_FOLDS), method="predict_proba")
        return float(log_loss(right, guesses))

    kept = list(INGREDIENTS)
    while kept:
        without, weakest = min((loss(set(kept) - {each}), each) for each in kept)
        if without > loss(kept) * (1 + _LEAST_GAIN):
            break
        kept.remove(weakest)
    return kept


def fit_context(examples: Sequence[Example], ingredients: Collection[str]) -> ContextModel:
    model = ContextModel({"encoder": 1.0}, {"encoder": 1.0}, 0.5)
    for _ in range(_FITTINGS):
        (clues, right), (about, relevant) = _tables(examples, model)
        if min(right.sum(), (~right).sum()) < 2 * _FOLDS:
            raise InputError("too few labels to choose a threshold on. Give about 200 reviews to tune on.")
        relevance = model.relevance if relevant.all() else fit_weights(_using(about, ingredients), relevant)
        model = ContextModel(fit_weights(_using(clues, ingredients), right), relevance, 0.5)
    return replace(model, threshold=_best_threshold(examples, model))


def fit_weights(clues: Clues, right: np.ndarray) -> dict[str, float]:
    """A logistic regression's weight for each clue."""
    weights = _regression().fit(np.column_stack(list(clues.values())), right).coef_[0]
    return {name: round(weight, 3) for name, weight in zip(clues, weights.tolist(), strict=True)}


def _regression() -> LogisticRegression:
    return LogisticRegression(fit_intercept=False, max_iter=1000)


def _using(clues: Clues, ingredients: Collection[str]) -> Clues:
    unused = set(INGREDIENTS) - set(ingredients)
    return {name: values for name, values in clues.items() if name.partition(".")[0] not in unused}


def _evidence(review: Labelled) -> set[tuple[int, int]]:
    return {(p.sentence, KINDS.index((p.feature_class, p.polarity))) for p in review.pairs if not p.set_aside}


def _tables(examples: Sequence[Example], model: ContextModel) -> list[tuple[Clues, np.ndarray]]:
    """The clues and right answers of every candidate, and then of every sentence's relevance."""
    settled = [settle(model, example.first) for example in examples]
    right, relevant = [], []
    for example, each in zip(examples, settled, strict=True):
        evidence = _evidence(example.review)
        right += [candidate in evidence for candidate in each.candidates]
        other = {pair.sentence for pair in example.review.pairs if pair.set_aside == "other"}
        relevant += [index not in other for index in range(len(each.relevance))]
    return [
        ({name: np.concatenate([part[name] for part in parts]) for name in parts[0]}, np.array(answers, bool))
        for parts, answers in (
            ([each.evidence_clues for each in settled], right),
            ([each.relevance_clues for each in settled], relevant),
        )
    ]


def _best_threshold(examples: Sequence[Example], model: ContextModel) -> float:
    """Calibrated probabilities stand in for the labels of what is found, which smooths the choice."""
    likeliest = -np.sort(-np.concatenate([settle(model, example.first).evidence for example in examples]))
    labelled = sum(len(_evidence(example.review)) for example in examples)
    scores = likeliest.cumsum() / (_RECALL_WEIGHT**2 * labelled + np.arange(1, len(likeliest) + 1))
    return round(float(likeliest[scores.argmax()]), 2)
