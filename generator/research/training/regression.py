"""Weigh a few named clues against each other."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from generator.mining.calibration import Clues


def fit_weights(clues: Clues, right: np.ndarray) -> dict[str, float]:
    """A logistic regression's weight for each clue."""
    regression = LogisticRegression(fit_intercept=False, max_iter=1000)
    weights = regression.fit(np.column_stack(list(clues.values())), right).coef_[0]
    return {name: round(weight, 3) for name, weight in zip(clues, weights.tolist(), strict=True)}
