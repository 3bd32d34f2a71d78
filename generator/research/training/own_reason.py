"""Learn a publisher's own reason from a few dozen example sentences, and tell how well it works.

The direction is Fisher's: from the mean of the site's own words to that of the examples' words, discounted
where words vary much anyway. It needs no counter-examples, which nobody has.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import softmax

from generator.errors import InputError
from generator.mining.appraisal.appraise import APPRAISER, load_appraiser
from generator.mining.appraisal.own import side_penalty
from generator.mining.calibration import logit
from generator.mining.encoder.reader import encode_review
from generator.mining.miner import SHIPPED_ENCODER, encoder_digest
from generator.reasons import OwnReason, Reason
from generator.records import Film, Span
from generator.research.labels import Labelled
from generator.text.cleaning import clean_line
from generator.text.language import is_english
from generator.text.sentences import split_sentences

_FEWEST_EXAMPLES = 20
_FEWEST_SENTENCES, _MOST_SENTENCES = 200, 4000
_SHRINKAGE = 0.3
_ROUNDS = 4
_SHOWN = 15


@dataclass(frozen=True, slots=True)
class Trial:
    own: OwnReason
    examples: int
    missed: tuple[str, ...]
    """The examples that it does not find when it has learned from the others alone."""
    read: int
    """How many of the site's sentences it was tried on."""
    found: int
    shown: tuple[str, ...]
    """Some of those found, drawn by chance."""


@dataclass(frozen=True, slots=True)
class _Read:
    """A sentence as the encoder sees it."""

    film: Film
    text: str
    states: np.ndarray
    penalty: float

    def score(self, weights: np.ndarray) -> float:
        return float((self.states @ weights).max()) + self.penalty


def try_reason(
    reason: Reason, lines: Sequence[str], source: Path, corpus: Sequence[Labelled], recall: float
) -> Trial:
    """`recall` is the share of the examples that it should find."""
    texts = list(dict.fromkeys(filter(None, map(clean_line, lines))))
    if len(texts) < _FEWEST_EXAMPLES:
        raise InputError(
            f"holds {len(texts)} sentences. Give {_FEWEST_EXAMPLES} or more, one a line.", source
        )
    background = _background(reason, corpus)
    chance = random.Random(0)
    examples = [_among(reason, text, chance.choice(background)) for text in texts]

    words = np.concatenate([each.states for each in background])
    centre = words.mean(0)
    directions = _directions([each.states - centre for each in examples], np.cov(words.T, dtype="f4"))
    scores = [each.score(own) - centre @ own for each, own in zip(examples, directions, strict=False)]
    least, weights = float(np.quantile(scores, 1 - recall)), directions[-1].round(4)

    counts_from = float(logit(np.array(load_appraiser(APPRAISER)[1].threshold)))
    bias = round(counts_from - least - float(centre @ weights), 4)
    taken = [each.text for each in background if each.score(weights) + bias >= counts_from]
    unseen = [text for text in dict.fromkeys(taken) if text not in texts]
    return Trial(
        own=OwnReason(reason, encoder_digest(), bias, tuple(round(each, 4) for each in weights.tolist())),
        examples=len(examples),
        missed=tuple(text for text, score in zip(texts, scores, strict=True) if score < least),
        read=len(background),
        found=len(taken),
        shown=tuple(chance.sample(unseen, min(_SHOWN, len(unseen)))),
    )


def _directions(examples: Sequence[np.ndarray], covariance: np.ndarray) -> np.ndarray:
    """A row for each example that is learned from the others alone, and a last one from all.

    Only a word or two of an example give the reason. Each round weighs its words by the last one's direction.
    """
    inverse = np.linalg.inv(covariance + _SHRINKAGE * np.diag(covariance.diagonal()))
    directions = np.zeros((len(examples) + 1, len(covariance)))
    for _ in range(_ROUNDS):
        means = np.array(
            [softmax(words @ own) @ words for words, own in zip(examples, directions, strict=False)]
        )
        directions = np.vstack([means.sum(0) - means, means.sum(0)]) @ inverse
        directions /= np.sqrt((directions @ covariance * directions).sum(1, keepdims=True))
    return directions


def _background(reason: Reason, corpus: Sequence[Labelled]) -> list[_Read]:
    sentences: list[_Read] = []
    for review in random.Random(0).sample(list(corpus), len(corpus)):
        if len(sentences) < _MOST_SENTENCES and is_english(review.text):
            sentences += _read(reason, review.film, review.text, split_sentences(review.text))
    if len(sentences) < _FEWEST_SENTENCES:
        problem = f"a reason is learned against {_FEWEST_SENTENCES} of your reviews' sentences or more"
        raise InputError(f"{problem}, and there are {len(sentences)}. Import more reviews first.")
    return sentences


def _among(reason: Reason, example: str, beside: _Read) -> _Read:
    """Between a real review's sentences, or standing alone would be what the examples have in common."""
    start = len(beside.text) + 1
    own = [(start + first, start + last) for first, last in split_sentences(example)]
    after = own[-1][1] + 1
    sentences = [(0, start - 1), *own, (after, after + len(beside.text))]
    parts = list(_read(reason, beside.film, f"{beside.text} {example} {beside.text}", sentences))[1:-1]
    states = np.concatenate([each.states for each in parts])
    return _Read(beside.film, example, states, max(each.penalty for each in parts))


def _read(reason: Reason, film: Film, text: str, sentences: Sequence[Span]) -> Iterator[_Read]:
    for encoded in encode_review(SHIPPED_ENCODER, film, text, sentences).windows:
        for index, slots in encoded.window.sentences():
            penalty = side_penalty(encoded, slots, reason.side)
            yield _Read(film, text[slice(*sentences[index])], encoded.states[slots].astype("f4"), penalty)
