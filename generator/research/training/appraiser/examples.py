"""Labelled reviews as the appraiser's inputs. They are encoded once, and kept on disk: 3.3 kB a word."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from generator.errors import InputError
from generator.hashing import digest, digest_file
from generator.mining.appraisal import layout
from generator.mining.encoder.reader import encode_review
from generator.mining.sessions import WEIGHTS
from generator.reasons import shipped_reasons
from generator.research.labels import Labelled, SentenceLabel, read_labels
from generator.text.sentences import MOST_WORDS, split_words


@dataclass(frozen=True, slots=True)
class Example:
    passage: layout.Passage
    targets: np.ndarray
    """Sentences × columns."""


def read_examples(labels: Path, folder: Path, encoder: Path) -> list[Example]:
    stem = folder / digest(digest_file(labels), digest_file(encoder / WEIGHTS), *shipped_reasons())
    if not stem.with_suffix(".npz").exists():
        _encode(labels, stem, encoder)
    with np.load(stem.with_suffix(".npz")) as stored:
        words, sentences, targets, sizes = (stored[key] for key in ("words", "sentences", "targets", "sizes"))
    features = np.memmap(stem.with_suffix(".features"), "f2", "r").reshape(len(words), -1)
    slots = [slice(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
    rows = pairwise(accumulate((sentences[own][-1] + 1 for own in slots), initial=0))
    return [
        Example(layout.Passage(features[own], words[own], sentences[own]), targets[slice(*ends)])
        for own, ends in zip(slots, rows, strict=True)
    ]


def usable_reviews(labels: Path) -> list[Labelled]:
    """Those with labels for their sentences, and no sentence that the encoder cannot read."""
    usable = [
        review
        for review in read_labels(labels)
        if review.labels
        and all(0 < len(split_words(review.text, each)) <= 2 * MOST_WORDS for each in review.sentences)
    ]
    if not usable:
        raise InputError('holds no sentences with "labels". See docs/training.md.', labels)
    return usable


def _encode(labels: Path, stem: Path, encoder: Path) -> None:
    words, sentences = [], []
    targets: list[Sequence[bool]] = []
    with stem.with_suffix(".features").open("wb") as features:
        for review in usable_reviews(labels):
            targets += map(targets_of, review.labels)
            encoded = encode_review(encoder, review.film, review.text, review.sentences)
            for _, passage in layout.passages(encoded.windows):
                features.write(passage.features.tobytes())
                words.append(passage.words)
                sentences.append(passage.sentences)
    np.savez(
        stem.with_suffix(".npz"),
        words=np.concatenate(words),
        sentences=np.concatenate(sentences),
        targets=np.array(targets),
        sizes=np.array([len(each) for each in words]),
    )


def targets_of(label: SentenceLabel) -> Sequence[bool]:
    given = [reason in label.reasons for reason in shipped_reasons()]
    return [*given, label.spoiler >= 1, label.spoiler == 2, label.quote >= 1, label.quote == 2]
