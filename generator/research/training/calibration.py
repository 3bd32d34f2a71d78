"""Fit an encoder's calibration on labelled reviews that it has not learned from."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from generator.errors import InputError
from generator.mining.calibration import (
    CALIBRATION_FILE,
    Calibration,
    Candidate,
    candidate_of,
    candidates,
    own_clues,
    predict,
)
from generator.mining.encoder.reader import encode_review
from generator.research.labels import Labelled, resplit
from generator.research.training.regression import fit_weights

_FEWEST_EXAMPLES = 10
_RECALL_WEIGHT = 0.9
"""The β of the F score that the threshold maximises: wrong evidence costs a reader more than missed."""


def train_calibration(labels: Sequence[Labelled], folder: Path) -> Calibration:
    """Write it beside the encoder in `folder`."""
    reviews = [resplit(review) for review in labels]
    parts, answers = [], []
    for review in reviews:
        sentences = encode_review(folder, review.film, review.text, review.sentences).sentences
        found, wanted = candidates(sentences), labelled_candidates(review)
        parts.append(own_clues(sentences, found))
        answers += [candidate in wanted for candidate in found]
    refuse_too_few(right := np.array(answers, bool))
    clues = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    weights = fit_weights(clues, right)
    calibration = Calibration(weights, best_threshold(predict(weights, clues), reviews))
    text = json.dumps(asdict(calibration), indent=2) + "\n"
    (folder / CALIBRATION_FILE).write_text(text, "utf-8", newline="\n")
    return calibration


def labelled_candidates(review: Labelled) -> set[Candidate]:
    return {candidate_of(pair) for pair in review.pairs if not pair.set_aside}


def refuse_too_few(right: np.ndarray) -> None:
    if min(right.sum(), (~right).sum()) < _FEWEST_EXAMPLES:
        raise InputError("too few labels to choose a threshold on. Give about 200 reviews to tune on.")


def best_threshold(chances: np.ndarray, reviews: Sequence[Labelled]) -> float:
    """Calibrated probabilities stand in for the labels of what is found, which smooths the choice."""
    likeliest = -np.sort(-chances)
    labelled = sum(len(labelled_candidates(review)) for review in reviews)
    scores = likeliest.cumsum() / (_RECALL_WEIGHT**2 * labelled + np.arange(1, len(likeliest) + 1))
    return round(float(likeliest[scores.argmax()]), 2)
