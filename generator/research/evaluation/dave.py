"""Reproduce Dave, Lawrence and Pennock (2003), from a training half of rated reviews to a test half."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_matrix, hstack

from generator.mining.ngrams import Keys, look_up, ngram_keys, word_keys, words_of
from generator.mining.verdict.ngram_score import ngram_score, substituted
from generator.records import Film
from generator.research.training.datasets import RatedReview
from generator.research.training.presence import (
    CLASSIFIERS,
    Labels,
    Weights,
    class_counts,
    presence,
    require_enough,
    vocabulary_of,
)

FEWEST_REVIEWS = 3
LONGEST_SUBSTRING = 6


def feature_scores(counts: Weights) -> Weights:
    """(p(f|C) − p(f|C′)) / (p(f|C) + p(f|C′)), where p is a feature's share of its class's counts."""
    liked, disliked = counts / counts.sum(axis=1, keepdims=True).clip(min=1)
    return (liked - disliked) / (liked + disliked)


def by_scores(rows: csr_matrix, labels: Labels, test: csr_matrix) -> Labels:
    return test @ feature_scores(class_counts(rows, labels)) > 0


def accuracies(
    train: Sequence[RatedReview], test: Sequence[RatedReview], substitute: bool
) -> Iterator[tuple[str, dict[str, float]]]:
    """For each kind of feature, the accuracy of the paper's sum of scores and of the classifiers."""
    liked, truth = (np.array([review.liked for review in half]) for half in (train, test))
    words = [
        word_keys(substituted(review.title, review.text) if substitute else words_of(review.text))
        for review in (*train, *test)
    ]
    require_enough(liked, vocabulary_of(words[: len(train)], FEWEST_REVIEWS))
    for name, rows in _features(words, liked):
        seen, unseen = rows[: len(train)], rows[len(train) :]
        methods = {"sum of scores": by_scores, **CLASSIFIERS}
        yield (
            name,
            {key: (classify(seen, liked, unseen) == truth).mean() for key, classify in methods.items()},
        )


def shipped_accuracy(test: Sequence[RatedReview]) -> float:
    right = sum((ngram_score(Film(review.title), review.text) > 0) == review.liked for review in test)
    return right / len(test)


def _features(words: Sequence[Keys], liked: Labels) -> Iterator[tuple[str, csr_matrix]]:
    """Rows for all reviews. Only the first ones, which `liked` labels, decide what is a feature."""
    vocabularies, rows = [], []
    for length in range(1, LONGEST_SUBSTRING + 1):
        texts = [ngram_keys(text, length) for text in words]
        vocabularies.append(vocabulary_of(texts[: len(liked)], FEWEST_REVIEWS))
        if not len(vocabularies[-1]):
            break
        rows.append(presence(texts, vocabularies[-1]))
    yield from zip(("unigrams", "bigrams", "trigrams"), rows, strict=False)
    yield "1- to 3-grams", hstack(rows[:3], format="csr")
    yield "substrings", _substrings(words[: len(liked)], liked, vocabularies, rows)


def _substrings(
    words: Sequence[Keys], liked: Labels, vocabularies: Sequence[Keys], rows: Sequence[csr_matrix]
) -> csr_matrix:
    """Every word, and each longer run that takes a side more clearly than it does without its last word."""
    clarity = [np.abs(feature_scores(class_counts(each[: len(liked)], liked))) for each in rows]
    kept = [rows[0]]
    for shorter in range(1, len(rows)):
        runs = np.concatenate([ngram_keys(text, shorter + 1) for text in words])
        prefixes = np.concatenate([ngram_keys(text, shorter)[:-1] for text in words])
        keys, first_use = np.unique(runs, return_index=True)
        prefix_keys = prefixes[first_use[look_up(keys, vocabularies[shorter])[0]]]
        prefix_clarity = clarity[shorter - 1][look_up(vocabularies[shorter - 1], prefix_keys)[0]]
        kept.append(rows[shorter][:, np.flatnonzero(clarity[shorter] > prefix_clarity)])
    return hstack(kept, format="csr")
