"""Reviews as padded batches of windows, with their labels as targets."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

from generator.mining.encoder import layout
from generator.mining.encoder.windows import Vocabulary, Window, cut_windows
from generator.records import Pair, Span, overlap
from generator.research.labels import Labelled, resplit
from generator.vocabulary import PEOPLE_CLASSES, POLARITIES

Arrays = dict[str, np.ndarray]

_WINDOW_SLOTS = (130, 200, 200, 260)  # drawn for each review, so that no cut is learned by heart
_REVIEWS_A_JOB = 3000


@dataclass(frozen=True, slots=True)
class Batch:
    inputs: tuple[Arrays, ...]
    """The same windows, for each model that reads them."""
    targets: Arrays


def make_batches(
    reviews: Sequence[Labelled], models: Sequence[Path], slots: int, seed: int, labelled: bool
) -> list[Batch]:
    """Batches of about `slots` slots. Without labels, the only target is whether the film was liked."""
    shuffled = random.Random(seed).sample(list(reviews), len(reviews))
    jobs = [shuffled[start : start + _REVIEWS_A_JOB] for start in range(0, len(shuffled), _REVIEWS_A_JOB)]
    done = Parallel(n_jobs=-1 if len(jobs) > 1 else 1)(
        delayed(_batches)(job, tuple(models), slots, seed, labelled) for job in jobs
    )
    return [batch for batches in done for batch in batches]


def excerpts(reviews: Sequence[Labelled], seed: int) -> Iterator[Labelled]:
    """A few sentences of each review as a review of their own, since most corpora lack short ones."""
    chance = random.Random(seed)
    for review in reviews:
        if sentences := resplit(review).sentences:
            size = chance.choice((1, 1, 2, 3))
            first = chance.choice((0, max(0, len(sentences) - size), chance.randrange(len(sentences))))
            chosen = sentences[first : first + size]
            yield replace(review, text=review.text[chosen[0][0] : chosen[-1][1]], pairs=())


_vocabulary = cache(Vocabulary)


def _batches(
    reviews: list[Labelled], models: tuple[Path, ...], slots: int, seed: int, labelled: bool
) -> list[Batch]:
    chance = random.Random(seed)
    windows = [
        (window, review)
        for review in map(resplit, reviews)
        for window in cut_windows(review.film, review.text, review.sentences, chance.choice(_WINDOW_SLOTS))
    ]
    windows.sort(key=lambda item: -len(item[0].words))
    batches, start = [], 0
    while start < len(windows):
        group = windows[start : start + max(1, slots // max(len(windows[start][0].words), 32))]
        inputs = tuple(padded_inputs(model, [window for window, _ in group]) for model in models)
        targets = [_targets(*item) if labelled else {} for item in group]
        liked = np.array([_liked(review.rating) for _, review in group], np.float32)
        batches.append(Batch(inputs, {**_pad(targets), "liked": liked}))
        start += len(group)
    return batches


def padded_inputs(model: Path, windows: Sequence[Window]) -> Arrays:
    return _pad([_inputs(model, window) for window in windows])


def _inputs(model: Path, window: Window) -> Arrays:
    inputs = _vocabulary(model).inputs(window)
    return {**inputs, "visible": np.ones(len(inputs["pieces"]), bool)}


def _liked(rating: float | None) -> float:
    """0 up to four out of ten, 1 from seven on, and -1 for unknown."""
    return -1.0 if rating is None else min(1.0, max(0.0, (rating - 4) / 3))


def _targets(window: Window, review: Labelled) -> Arrays:
    """`scores` as in the layout; and for each pair its anchor, and each pointer's slot and weight."""
    scores = np.zeros((len(window.words), layout.COLUMNS), np.float16)
    slots_of = dict(window.sentences())
    pairs = [pair for pair in review.pairs if pair.sentence in slots_of]
    anchors = np.zeros(max(len(pairs), 1), np.int64)
    pointed = np.zeros((len(anchors), layout.POINTERS, 1), np.int16)
    weights = np.zeros(pointed.shape, np.float16)
    for row, pair in enumerate(pairs):
        anchors[row], pointers = _mark_pair(scores, window, slots_of[pair.sentence], pair)
        for pointer, slot in pointers.items():
            pointed[row, pointer], weights[row, pointer] = slot, 1
    return {"scores": scores, "anchors": anchors, "pointed": pointed, "weights": weights}


def _mark_pair(scores: np.ndarray, window: Window, slots: range, pair: Pair) -> tuple[int, dict[int, int]]:
    """Write a pair into `scores`; return its anchor and where its pointers point."""
    origin, close = window.spans[slots.start][0], slots[-1]
    feature, opinion, holder = (
        _covered(window, span and (origin + span[0], origin + span[1]))
        for span in (pair.feature, pair.opinion, pair.holder)
    )
    kind, polarity = layout.KINDS.index((pair.feature_class, pair.polarity)), POLARITIES.index(pair.polarity)
    anchor = feature[-1] if feature else close
    scores[anchor, layout.ANCHOR.start + kind] = 1
    if pair.set_aside:
        reason = layout.ASIDES.index(pair.set_aside)
        scores[close, layout.SENTENCE_ASIDE.start + reason] = 1
        scores[anchor, layout.ANCHOR_ASIDE.start + polarity * len(layout.ASIDES) + reason] = 1
    else:
        scores[close, layout.EVIDENCE.start + kind] = 1
    scores[opinion, layout.IN_OPINION.start + polarity] = 1
    scores[feature, layout.IN_FEATURE] = 1
    scores[holder, layout.IN_HOLDER] = 1
    pointers = {}
    if opinion:
        pointers = {layout.OPINION_FIRST + polarity: opinion[0], layout.OPINION_LAST + polarity: opinion[-1]}
    if feature:
        pointers[layout.FEATURE_FIRST] = feature[0]
    if pair.feature_class in PEOPLE_CLASSES:
        pointers[layout.WHO] = max(_covered(window, pair.mention), default=0)
    return anchor, pointers


def _covered(window: Window, span: Span | None) -> list[int]:
    """The slots of the words that a span of the review touches."""
    return [slot for slot, word in enumerate(window.spans) if overlap(word, span)]


def _pad(rows: list[Arrays]) -> Arrays:
    """Padded with zeros, to lengths that a GPU likes."""
    padded = {}
    for name, first in rows[0].items():
        length = -(-max(len(row[name]) for row in rows) // 8) * 8
        padded[name] = np.zeros((len(rows), length, *first.shape[1:]), first.dtype)
        for index, row in enumerate(rows):
            padded[name][index, : len(row[name])] = row[name]
    return padded
