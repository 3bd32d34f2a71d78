"""A review's verdict: the n-gram score, the encoder's view of each window and the pairs, weighed together."""

import json
from functools import cache

import numpy as np

from generator.mining.encoder.decode import sigmoid
from generator.mining.encoder.layout import KINDS
from generator.mining.encoder.reader import Encoded
from generator.shipped import MODELS
from generator.vocabulary import FeatureClass

BLEND_FILE = "blend.json"
_SIGNS = np.array([polarity.sign for _, polarity in KINDS])
_OVERALL = np.array([feature_class == FeatureClass.OVERALL for feature_class, _ in KINDS])


def verdict_clues(ngram_score: float, encoded: Encoded) -> dict[str, float]:
    """Each is positive for a film that was liked, and grows slowly with the review's length."""
    leaning = np.sum([sentence.evidence for sentence in encoded.sentences], axis=0) * _SIGNS
    return {
        "ngrams": ngram_score,
        "windows": float(np.sum(encoded.liked) / np.sqrt(len(encoded.liked))),
        "last window": encoded.liked[-1],
        "pairs": float(np.arcsinh(leaning.sum())),
        "overall pairs": float(np.arcsinh(leaning[_OVERALL].sum())),
    }


def blended_verdict(ngram_score: float, encoded: Encoded) -> float:
    """The probability that the reviewer liked the film."""
    clues = verdict_clues(ngram_score, encoded)
    return float(sigmoid(np.sum([weight * clues[name] for name, weight in _weights().items()])))


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads((MODELS / "verdict" / BLEND_FILE).read_bytes())
    return weights
