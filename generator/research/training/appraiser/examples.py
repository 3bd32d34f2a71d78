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
from generator.mining.miner import SHIPPED_ENCODER, encoder_digest
from generator.reasons import shipped_reasons
from generator.research.labels import SentenceLabel, read_labels
from generator.text.sentences import MOST_WORDS, split_words


@dataclass(frozen=True, slots=True)
class Example:
    passage: layout.Passage
    targets: np.ndarray
    """Sentences × columns."""


def read_examples(labels: Path, folder: Path) -> list[Example]:
    stem = _stored_as(labels, folder)
    if not stem.with_suffix(".npz").exists():
        _encode(labels, stem)
    with np.load(stem.with_suffix(".npz")) as stored:
        words, sentences, targets, sizes = (stored[key] for key in ("words", "sentences", "targets", "sizes"))
    features = np.memmap(stem.with_suffix(".features"), "f2", "r").reshape(len(words), -1)
    slots = [slice(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
    rows = pairwise(accumulate((sentences[own][-1] + 1 for own in slots), initial=0))
    return [
        Example(layout.Passage(features[own], words[own], sentences[own]), targets[slice(*ends)])
        for own, ends in zip(slots, rows, strict=True)
    ]


def _stored_as(labels: Path, folder: Path) -> Path:
    return folder / digest(digest_file(labels), encoder_digest(), *shipped_reasons())


def _encode(labels: Path, stem: Path) -> None:
    words, sentences = [], []
    targets: list[Sequence[bool]] = []
    with stem.with_suffix(".features").open("wb") as features:
        for review in read_labels(labels):
            lengths = (len(split_words(review.text, sentence)) for sentence in review.sentences)
            if not review.labels or not all(0 < length <= 2 * MOST_WORDS for length in lengths):
                continue
            targets += map(_targets, review.labels)
            encoded = encode_review(SHIPPED_ENCODER, review.film, review.text, review.sentences)
            for _, passage in layout.passages(encoded.windows):
                features.write(passage.features.tobytes())
                words.append(passage.words)
                sentences.append(passage.sentences)
    if not words:
        raise InputError('holds no sentences with "labels". See docs/training.md.', labels)
    np.savez(
        stem.with_suffix(".npz"),
        words=np.concatenate(words),
        sentences=np.concatenate(sentences),
        targets=np.array(targets),
        sizes=np.array([len(each) for each in words]),
    )


def _targets(label: SentenceLabel) -> Sequence[bool]:
    given = [reason in label.reasons for reason in shipped_reasons()]
    return [*given, label.spoiler >= 1, label.spoiler == 2, label.quote >= 1, label.quote == 2]
