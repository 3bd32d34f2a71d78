"""Learn the subjectivity detector, and how strongly neighbouring sentences attract each other."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import product
from pathlib import Path

import numpy as np

from generator.mining.extract import (
    ASSOCIATION_FILE,
    DECAYS,
    WEIGHTS_FILE,
    Association,
    bonds,
    minimum_cut,
    subjectivity_by,
)
from generator.mining.ngrams import LinearModel, word_keys, words_of
from generator.research.labels import Labelled
from generator.research.training.presence import (
    class_counts,
    naive_bayes,
    presence,
    require_enough,
    vocabulary_of,
)

REACHES = (1, 2, 3)
STRENGTHS = (0.1, 0.2, 0.3, 0.5, 0.7, 1.0)
ACROSS_PARAGRAPHS = (0.0, 0.25, 0.5, 0.75)
SURELY_SUBJECTIVE = 0.9
LOST_OPINION_COST = 2
"""Folding an opinion away is this much worse than showing a sentence that has none."""
_FIRST_PERSON = re.compile(r"\b(?:I|i|me|my)\b")

Example = tuple[str, bool]
"""A sentence, and whether it is subjective."""


def learn_detector(examples: Sequence[Example]) -> LinearModel:
    """Naive Bayes on the presence of words, with both kinds of sentence equally likely."""
    texts = [word_keys(words_of(sentence)) for sentence, _ in examples]
    subjective = np.array([label for _, label in examples])
    vocabulary = vocabulary_of(texts)
    require_enough(subjective, vocabulary)
    weights = naive_bayes(class_counts(presence(texts, vocabulary), subjective))
    return LinearModel(vocabulary, weights.astype(np.float16), 0.0)


def adapt_detector(examples: Sequence[Example], reviews: Sequence[Labelled]) -> LinearModel:
    """Teach the detector viewers' own words, as it has only seen critics' blurbs and plot summaries.

    A sentence with a pair is subjective. One without is taken for plot, unless the reviewer speaks of
    themselves in it or the first detector is sure of the opposite.
    """
    first = learn_detector(examples)
    sentences = [example for review in reviews for example in _sentences(review)]
    chances = subjectivity_by(first, [sentence for sentence, _ in sentences])
    clear = (
        (sentence, has_pair)
        for (sentence, has_pair), chance in zip(sentences, chances, strict=True)
        if has_pair or (chance < SURELY_SUBJECTIVE and not _FIRST_PERSON.search(sentence))
    )
    return learn_detector([*examples, *clear])


def associations(across_paragraphs: Sequence[float] = (1.0,)) -> list[Association]:
    """The settings to choose from. At a reach of 1 every decay is the same."""
    return [
        Association(reach, strength, decay, across)
        for reach, strength, across in product(REACHES, STRENGTHS, across_paragraphs)
        for decay in (DECAYS if reach > 1 else ["1"])
    ]


def choose_association(detector: LinearModel, reviews: Sequence[Labelled]) -> Association:
    """The setting whose extracts best keep the sentences that have pairs, and drop the others."""
    sentences = [example for review in reviews for example in _sentences(review)]
    chances = subjectivity_by(detector, [sentence for sentence, _ in sentences])
    has_pair = np.array([label for _, label in sentences])

    def cost(association: Association) -> int:
        gaps = [
            gap for r in reviews if r.sentences for gap in (0.0, *bonds(r.text, r.sentences, association))
        ]
        kept = minimum_cut(chances, gaps[1:], association)
        return LOST_OPINION_COST * (has_pair & ~kept).sum() + (kept & ~has_pair).sum()

    return min(associations(ACROSS_PARAGRAPHS), key=cost)


def write_extractor(detector: LinearModel, association: Association, folder: Path) -> None:
    detector.write(folder / WEIGHTS_FILE)
    settings = json.dumps(asdict(association), indent=2) + "\n"
    (folder / ASSOCIATION_FILE).write_text(settings, encoding="utf-8", newline="\n")


def _sentences(review: Labelled) -> Iterator[Example]:
    judging = {pair.sentence for pair in review.pairs}
    return ((review.text[start:end], index in judging) for index, (start, end) in enumerate(review.sentences))
