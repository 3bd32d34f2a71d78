"""Learn the n-gram scores behind a review's verdict from reviewers' own ratings.

A logistic regression on n-grams weighted by their Naive Bayes log-odds (Wang and Manning 2012) is some
three points more accurate than adding up Dave et al.'s scores, and as cheap to apply.
"""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from generator.mining.ngrams import Keys, LinearModel
from generator.mining.verdict.ngram_score import review_keys
from generator.research.training.datasets import RatedReview
from generator.research.training.presence import (
    Labels,
    class_counts,
    naive_bayes,
    presence,
    require_enough,
    vocabulary_of,
)

FEWEST_REVIEWS = 3
MOST_NGRAMS = 100_000
"""Four times as many are no more accurate."""
LOOSENESS = 0.1
"""scikit-learn's C."""


def learn_verdict(reviews: Sequence[RatedReview]) -> LinearModel:
    return _fit(*_examples(reviews))


def out_of_fold_scores(reviews: Sequence[RatedReview], folds: int = 5) -> list[float]:
    """Each review's `ngram_score` by a model that saw no review of its film, to fit what builds on it."""
    texts, liked = _examples(reviews)
    scores = np.zeros(len(texts))
    for seen, unseen in GroupKFold(folds).split(texts, groups=[review.imdb_id for review in reviews]):
        model = _fit([texts[index] for index in seen], liked[seen])
        scores[unseen] = [model.score(texts[index]) for index in unseen]
    return scores.tolist()


def _examples(reviews: Sequence[RatedReview]) -> tuple[list[Keys], Labels]:
    texts = [review_keys(review.title, review.text) for review in reviews]
    return texts, np.array([review.liked for review in reviews])


def _fit(texts: Sequence[Keys], liked: Labels) -> LinearModel:
    vocabulary = vocabulary_of(texts, FEWEST_REVIEWS)
    require_enough(liked, vocabulary)
    rows = presence(texts, vocabulary)
    counts = class_counts(rows, liked)
    odds = naive_bayes(counts)
    telling = np.abs(odds) * np.sqrt(counts.sum(axis=0))
    kept = np.sort(np.argsort(-telling, kind="stable")[:MOST_NGRAMS])
    # With no intercept, a review with nothing known in it leans neither way.
    regression = LogisticRegression(
        C=LOOSENESS, solver="liblinear", dual=True, fit_intercept=False, tol=0.01, random_state=0
    ).fit(rows[:, kept].multiply(odds[kept]).tocsr(), liked)
    return LinearModel(vocabulary[kept], (regression.coef_[0] * odds[kept]).astype(np.float16), 0.0)
