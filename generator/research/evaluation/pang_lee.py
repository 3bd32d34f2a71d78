"""Reproduce Pang and Lee (2004) on their two data sets, in ten folds."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.model_selection import StratifiedKFold

from generator.errors import InputError
from generator.mining.extract import Association, minimum_cut, subjectivity_by
from generator.mining.ngrams import word_keys, words_of
from generator.research.training.datasets import PolarReview
from generator.research.training.extract import Example, associations, learn_detector
from generator.research.training.presence import (
    CLASSIFIERS,
    Labels,
    class_counts,
    naive_bayes,
    presence,
    vocabulary_of,
)

FOLDS = 10


def subjectivity_accuracy(examples: Sequence[Example]) -> dict[str, float]:
    """Each classifier's accuracy at telling critics' blurbs from plot summaries."""
    labels = np.array([label for _, label in examples])
    if min(labels.sum(), (~labels).sum()) < FOLDS:
        raise InputError(f"ten folds need at least {FOLDS} subjective and {FOLDS} objective sentences.")
    rows = _word_rows([sentence for sentence, _ in examples])
    splits = list(StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(rows, labels))
    return {
        name: sum((classify(rows[a], labels[a], rows[b]) == labels[b]).sum() for a, b in splits) / len(labels)
        for name, classify in CLASSIFIERS.items()
    }


class PolarityTrial:
    """Polarity from whole reviews and from their extracts. Every sentence is vectorised once."""

    def __init__(self, reviews: Sequence[PolarReview], examples: Sequence[Example]) -> None:
        sentences = [sentence for review in reviews for sentence in review.sentences]
        self._review_of = np.repeat(range(len(reviews)), [len(review.sentences) for review in reviews])
        self._rows = _word_rows(sentences)
        self._lengths = np.array([len(sentence.split()) for sentence in sentences])
        self._chances = subjectivity_by(learn_detector(examples), sentences)
        self._liked = np.array([review.liked for review in reviews])
        folds = np.array([review.fold for review in reviews])
        self._folds = [folds == fold for fold in np.unique(folds)]
        if len(self._folds) < 3 or any(len(set(self._liked[fold])) < 2 for fold in self._folds):
            raise InputError("the reviews must come in three folds or more, each with both labels.")

    def results(self) -> dict[str, dict[str, float]]:
        """For each kind of text, the classifiers' accuracy and the share of the words that it keeps."""
        subjective = np.array(self._chances) >= 0.5
        folds = len(self._folds)
        return {
            "whole reviews": self._accuracy([np.ones_like(subjective)] * folds),
            "extracts, no cut": self._accuracy([subjective] * folds),
            "extracts, minimum cut": self._accuracy(self._best_cuts()),
            "objective sentences": self._accuracy([~subjective] * folds),
        }

    def _accuracy(self, kept_by_fold: Sequence[Labels]) -> dict[str, float]:
        right = dict.fromkeys(CLASSIFIERS, 0)
        for test, kept in zip(self._folds, kept_by_fold, strict=True):
            rows = self._extracts(kept)
            for name, classify in CLASSIFIERS.items():
                right[name] += (
                    classify(rows[~test], self._liked[~test], rows[test]) == self._liked[test]
                ).sum()
        words = np.mean([self._lengths[kept].sum() for kept in kept_by_fold]) / self._lengths.sum()
        return {name: count / len(self._liked) for name, count in right.items()} | {"words kept": words}

    def _best_cuts(self) -> list[Labels]:
        """For each fold, the cut whose T, c and f do best in a cross-validation of the other folds."""
        cuts = [self._cut(association) for association in associations()]
        right = np.array([self._right_without_each_fold(self._extracts(kept)) for kept in cuts])
        return [cuts[best] for best in right.argmax(axis=0)]

    def _right_without_each_fold(self, rows: csr_matrix) -> NDArray[np.int64]:
        """Naive Bayes learns by counting, so leaving out folds is a subtraction."""
        parts = [(rows[fold], self._liked[fold]) for fold in self._folds]
        counts = [class_counts(*part) for part in parts]
        total = np.sum(counts, axis=0)
        right = np.zeros(len(parts), dtype=np.int64)
        for test, trial in permutations(range(len(parts)), 2):
            weights = naive_bayes(total - counts[test] - counts[trial])
            right[test] += ((parts[trial][0] @ weights > 0) == parts[trial][1]).sum()
        return right

    def _cut(self, association: Association) -> Labels:
        same_review = self._review_of[:-1] == self._review_of[1:]
        return minimum_cut(self._chances, same_review.astype(float).tolist(), association)

    def _extracts(self, kept: Labels) -> csr_matrix:
        """A row for each review, with the words of its kept sentences."""
        places = self._review_of[kept], np.flatnonzero(kept)
        belongs = csr_matrix((np.ones(kept.sum()), places), shape=(len(self._liked), len(kept)))
        return (belongs @ self._rows).sign()


def _word_rows(sentences: Sequence[str]) -> csr_matrix:
    texts = [word_keys(words_of(sentence)) for sentence in sentences]
    return presence(texts, vocabulary_of(texts))
