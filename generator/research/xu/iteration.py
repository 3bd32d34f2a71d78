"""A second pass, after Xu, Wong & Xia (2008): weigh each candidate again in the light of its review.

Two linear models take turns until nothing changes. One tells whether a sentence is about this film, the
other whether a candidate is right, and each reads the other's last answers for the sentences around.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from generator.mining.calibration import Clues, candidates, logit, own_clues, predict, with_probabilities
from generator.mining.encoder.decode import DecodedSentence
from generator.mining.encoder.reader import encode_review
from generator.mining.extract import opinion_extract, subjectivity
from generator.mining.miner import Miner
from generator.mining.verdict.blend import blended_verdict
from generator.mining.verdict.ngram_score import ngram_score
from generator.records import Film, Pair, Span
from generator.vocabulary import POLARITIES

INGREDIENTS = ("extract", "verdict", "neighbours", "relevance")
"""A clue's name starts with its ingredient, unless it is the encoder's own."""

_ROUNDS = 8
_SETTLED = 1e-3
_SIGNS = np.array([polarity.sign for polarity in POLARITIES], float)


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
    sentences: Sequence[DecodedSentence]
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


def first_pass(miner: Miner, film: Film, text: str, sentences: Sequence[Span]) -> FirstPass:
    encoded = encode_review(miner.encoder_folder, film, text, sentences)
    return FirstPass(
        spans=tuple(sentences),
        sentences=encoded.sentences,
        subjectivity=subjectivity([text[start:end] for start, end in sentences]),
        extract=opinion_extract(text, sentences),
        verdict=blended_verdict(ngram_score(film, text), encoded),
    )


def settle(model: ContextModel, first: FirstPass) -> Settled:
    found = candidates(first.sentences)
    places, kinds = np.array(found, int).reshape(-1, 2).T
    polarities = kinds % len(POLARITIES)
    evidence = np.array([first.sentences[place].evidence[kind] for place, kind in found], float)
    relevance = 1 - np.array([sentence.other for sentence in first.sentences], float)
    fixed = {
        **own_clues(first.sentences, found),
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
        new_relevance = predict(model.relevance, relevance_clues)
        evidence_clues = {
            **fixed,
            "neighbours.near": _SIGNS[polarities] * _around(leaning, 1)[places],
            "neighbours.far": _SIGNS[polarities] * _around(leaning, 2)[places],
            "neighbours.opinionated": (_around(opinions.max(1), 1) + _around(opinions.max(1), 2))[places],
            "relevance": 1 - new_relevance[places],
        }
        new_evidence = predict(model.evidence, evidence_clues)
        change = np.abs(np.concatenate([new_evidence - evidence, new_relevance - relevance])).max(initial=0)
        evidence, relevance = new_evidence, new_relevance
        if change < _SETTLED:
            break
    return Settled(found, evidence, relevance, evidence_clues, relevance_clues)


def judge(model: ContextModel, first: FirstPass) -> list[Pair]:
    """Every pair, calibrated, with those below the threshold set aside as "unsure"."""
    settled = settle(model, first)
    chances = dict(zip(settled.candidates, settled.evidence.tolist(), strict=True))
    return with_probabilities(first.sentences, chances, model.threshold)


def _around(values: np.ndarray, distance: int) -> np.ndarray:
    """For each sentence, the sum of the values that far before and after it."""
    padded = np.concatenate([np.zeros(distance), values, np.zeros(distance)])
    return padded[: -2 * distance] + padded[2 * distance :]
