"""Turn the encoder's scores into true probabilities, and set aside the pairs that are too unsure."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from generator.errors import InputError
from generator.mining.encoder.decode import DecodedSentence, sigmoid
from generator.mining.encoder.layout import KINDS
from generator.mining.miner import SHIPPED_ENCODER
from generator.records import Pair
from generator.vocabulary import FeatureClass, Polarity, SetAside

CALIBRATION_FILE = "context.json"

Candidate = tuple[int, int]
"""A sentence's index and a kind's."""
Clues = dict[str, np.ndarray]


@dataclass(frozen=True, slots=True)
class Calibration:
    evidence: Mapping[str, float]
    """A weight for each of `own_clues`."""
    threshold: float
    """The probability from which a pair is counted."""


@cache
def load_calibration(folder: Path) -> Calibration:
    try:
        stored = json.loads((folder / CALIBRATION_FILE).read_bytes())
        calibration = Calibration(dict(stored["evidence"]), float(stored["threshold"]))
    except (OSError, ValueError, TypeError, KeyError) as error:
        problem = f"cannot be read ({error}). Train the model again."
        raise InputError(problem, folder / CALIBRATION_FILE) from error
    # Weights that were fitted beside Xu et al.'s clues mean nothing without them.
    fits = calibration.evidence.keys() <= own_clues((), ()).keys()
    return calibration if fits else load_calibration(SHIPPED_ENCODER)


def calibrated(calibration: Calibration, sentences: Sequence[DecodedSentence]) -> list[Pair]:
    found = candidates(sentences)
    chances = predict(calibration.evidence, own_clues(sentences, found))
    return with_probabilities(
        sentences, dict(zip(found, chances.tolist(), strict=True)), calibration.threshold
    )


def candidates(sentences: Sequence[DecodedSentence]) -> list[Candidate]:
    return sorted({candidate_of(pair) for each in sentences for pair in each.pairs if not pair.set_aside})


def candidate_of(pair: Pair) -> Candidate:
    return pair.sentence, KINDS.index((pair.feature_class, pair.polarity))


def own_clues(sentences: Sequence[DecodedSentence], found: Sequence[Candidate]) -> Clues:
    kinds = [KINDS[kind] for _, kind in found]
    return {
        "bias": np.ones(len(found)),
        "encoder": logit(np.array([sentences[place].evidence[kind] for place, kind in found], float)),
        "encoder.con": np.array([polarity is Polarity.CON for _, polarity in kinds]),
        "encoder.neutral": np.array([polarity is Polarity.NEU for _, polarity in kinds]),
        "encoder.overall": np.array([feature_class is FeatureClass.OVERALL for feature_class, _ in kinds]),
    }


def with_probabilities(
    sentences: Sequence[DecodedSentence], chances: Mapping[Candidate, float], threshold: float
) -> list[Pair]:
    """Every pair, with those below the threshold set aside."""

    def weighed(pair: Pair) -> Pair:
        place, kind = candidate = candidate_of(pair)
        # A further pair of a kind is less sure than the first, by the share that the encoder gave it.
        probability = chances[candidate] * pair.probability / float(sentences[place].evidence[kind])
        unsure = chances[candidate] < threshold
        return replace(pair, probability=probability, set_aside=SetAside.UNSURE if unsure else None)

    return [pair if pair.set_aside else weighed(pair) for each in sentences for pair in each.pairs]


def predict(weights: Mapping[str, float], clues: Clues) -> np.ndarray:
    return sigmoid(np.sum([weight * clues[name] for name, weight in weights.items()], axis=0))


def logit(probabilities: np.ndarray) -> np.ndarray:
    clipped = np.clip(probabilities, 1e-4, 1 - 1e-4)
    return np.log(clipped / (1 - clipped))
