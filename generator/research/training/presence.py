"""Texts as sparse rows of which n-grams they hold, and the classifiers that are fitted on such rows."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from generator.errors import InputError
from generator.mining.ngrams import Keys, look_up

Labels = NDArray[np.bool_]
Weights = NDArray[np.float64]


def vocabulary_of(texts: Sequence[Keys], fewest_texts: int = 1) -> Keys:
    keys, counts = np.unique(np.concatenate([_distinct(text) for text in texts]), return_counts=True)
    return keys[counts >= fewest_texts]


def require_enough(labels: Labels, vocabulary: Keys) -> None:
    if labels.all() or not labels.any() or not len(vocabulary):
        raise InputError("too little to learn from. Give more texts, with some of each label.")


def presence(texts: Sequence[Keys], vocabulary: Keys) -> csr_matrix:
    """A row for each text, with a 1 for each key of the vocabulary that it holds."""
    found = (look_up(vocabulary, _distinct(text)) for text in texts)
    columns = [places[known].astype(np.int32) for places, known in found]
    starts = np.cumsum([0, *map(len, columns)])
    ones = np.ones(starts[-1], dtype=np.float32)
    return csr_matrix((ones, np.concatenate(columns), starts), shape=(len(texts), len(vocabulary)))


def class_counts(rows: csr_matrix, labels: Labels) -> Weights:
    """In how many texts each key is: one row for the true label, and one for the false."""
    return (rows.T @ np.stack([labels, ~labels], axis=1).astype(np.float32)).T.astype(np.float64)


def naive_bayes(counts: Weights) -> Weights:
    """Each key's log-odds, with add-one smoothing. A key that neither class has seen says nothing."""
    seen = counts.any(axis=0)
    shares = (counts + 1) / (counts.sum(axis=1, keepdims=True) + seen.sum())
    return np.where(seen, np.log(shares[0] / shares[1]), 0.0)


def by_naive_bayes(rows: csr_matrix, labels: Labels, test: csr_matrix) -> Labels:
    return test @ naive_bayes(class_counts(rows, labels)) > 0


def by_svm(rows: csr_matrix, labels: Labels, test: csr_matrix) -> Labels:
    svm = LinearSVC(dual=True, tol=0.01, random_state=0)
    return svm.fit(normalize(rows), labels).predict(normalize(test))


CLASSIFIERS = {"Naive Bayes": by_naive_bayes, "SVM": by_svm}
"""Each goes from training rows and their labels to the labels of test rows."""


def _distinct(keys: Keys) -> Keys:
    # Several times as quick as np.unique on arrays this short.
    ordered = np.sort(keys)
    return ordered[np.concatenate([[True], ordered[1:] != ordered[:-1]])[: len(ordered)]]
