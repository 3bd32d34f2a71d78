"""The second pass, after Xu, Wong & Xia (2008): weigh each candidate again in the light of its review.

Two linear models take turns until nothing changes. One tells whether a sentence is about this film, the
other whether a candidate is right, and each reads the other's last answers for the sentences around.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from generator.errors import InputError
from generator.mining.encoder.decode import SentenceReading, sigmoid
from generator.mining.encoder.layout import KINDS
from generator.records import CLASSES, POLARITIES, SIGN_OF_POLARITY, Pair, Span

CONTEXT_FILE = "context.json"
INGREDIENTS = ("extract", "verdict", "neighbours", "relevance")
"""A clue's name starts with its ingredient, unless it is the encoder's own."""

_ROUNDS = 8
_SETTLED = 1e-3
_SIGNS = np.array([SIGN_OF_POLARITY[polarity] for polarity in POLARITIES], float)

Clues = dict[str, np.ndarray]


@dataclass(frozen=True, slots=True)
class ContextModel:
    """A weight for each clue that is used, and the probability from which a pair is counted."""

    evidence: Mapping[str, float]
    relevance: Mapping[str, float]
    threshold: float


@dataclass(frozen=True, slots=True)
class FirstPass:
    """What is known of a review before its sentences are weighed against each other."""

    spans: tuple[Span, ...]
    sentences: Sequence[SentenceReading]
    subjectivity: Sequence[float]
    extract: Sequence[int]
    verdict: float


@dataclass(frozen=True, slots=True)
class Settled:
    candidates: list[tuple[int, int]]
    """A sentence's index and a kind's."""
    evidence: np.ndarray
    """For each candidate, the probability that it is right."""
    relevance: np.ndarray
    """For each sentence, the probability that it judges no other work."""
    evidence_clues: Clues
    relevance_clues: Clues


@cache
def load_context(folder: Path) -> ContextModel:
    try:
        return ContextModel(**json.loads((folder / CONTEXT_FILE).read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            f"cannot be read ({error}). Train the model again.", folder / CONTEXT_FILE
        ) from error


def settle(model: ContextModel, first: FirstPass) -> Settled:
    candidates = sorted({_candidate(p) for s in first.sentences for p in s.pairs if not p.set_aside})
    places, kinds = np.array(candidates, int).reshape(-1, 2).T
    classes, polarities = np.divmod(kinds, len(POLARITIES))
    evidence = np.array([first.sentences[place].evidence[kind] for place, kind in candidates], float)
    relevance = 1 - np.array([sentence.other for sentence in first.sentences], float)
    fixed = {
        "bias": np.ones(len(candidates)),
        "encoder": logit(evidence),
        "encoder.con": polarities == POLARITIES.index("CON"),
        "encoder.neutral": polarities == POLARITIES.index("NEU"),
        "encoder.overall": classes == CLASSES.index("OA"),
        "extract.subjectivity": np.array(first.subjectivity)[places],
        "extract.kept": np.isin(places, first.extract),
        "verdict": _SIGNS[polarities] * (2 * first.verdict - 1),
    }
    about = {"bias": np.ones(len(relevance)), "encoder": logit(relevance)}
    for _ in range(_ROUNDS):
        opinions = np.zeros((len(relevance), len(POLARITIES)))
        np.maximum.at(opinions, (places, polarities), evidence)
        leaning = opinions @ _SIGNS
        relevance_clues = {
            **about,
            "opinion": opinions.max(1),
            "neighbours.near": _around(1 - relevance, 1),
            "neighbours.far": _around(1 - relevance, 2),
        }
        new_relevance = _predict(model.relevance, relevance_clues)
        evidence_clues = {
            **fixed,
            "neighbours.near": _SIGNS[polarities] * _around(leaning, 1)[places],
            "neighbours.far": _SIGNS[polarities] * _around(leaning, 2)[places],
            "neighbours.opinionated": (_around(opinions.max(1), 1) + _around(opinions.max(1), 2))[places],
            "relevance": 1 - new_relevance[places],
        }
        new_evidence = _predict(model.evidence, evidence_clues)
        change = np.abs(np.concatenate([new_evidence - evidence, new_relevance - relevance])).max(initial=0)
        evidence, relevance = new_evidence, new_relevance
        if change < _SETTLED:
            break
    return Settled(candidates, evidence, relevance, evidence_clues, relevance_clues)


def judge(model: ContextModel, first: FirstPass) -> list[Pair]:
    """Every pair, calibrated, with those below the threshold set aside as "unsure"."""
    settled = settle(model, first)
    weighed = dict(zip(settled.candidates, settled.evidence.tolist(), strict=True))
    pairs = []
    for pair in (pair for sentence in first.sentences for pair in sentence.pairs):
        if pair.set_aside:
            pairs.append(pair)
            continue
        place, kind = candidate = _candidate(pair)
        # A further pair of a kind is less sure than the first, by the share that the encoder gave it.
        probability = weighed[candidate] * pair.probability / float(first.sentences[place].evidence[kind])
        unsure = weighed[candidate] < model.threshold
        pairs.append(replace(pair, probability=probability, set_aside="unsure" if unsure else None))
    return pairs


def logit(probabilities: np.ndarray) -> np.ndarray:
    clipped = np.clip(probabilities, 1e-4, 1 - 1e-4)
    return np.log(clipped / (1 - clipped))


def _candidate(pair: Pair) -> tuple[int, int]:
    return pair.sentence, KINDS.index((pair.feature_class, pair.polarity))


def _predict(weights: Mapping[str, float], clues: Clues) -> np.ndarray:
    return sigmoid(np.sum([weight * clues[name] for name, weight in weights.items()], axis=0))


def _around(values: np.ndarray, distance: int) -> np.ndarray:
    """For each sentence, the sum of the values that far before and after it."""
    padded = np.concatenate([np.zeros(distance), values, np.zeros(distance)])
    return padded[: -2 * distance] + padded[2 * distance :]
