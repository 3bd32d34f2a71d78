"""A review's opinions without its retelling of the plot, by a minimum cut (Pang and Lee 2004)."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from generator.mining.ngrams import LinearModel, probability, word_keys, words_of
from generator.records import Span
from generator.shipped import MODELS

WEIGHTS_FILE, ASSOCIATION_FILE = "subjectivity.npz", "association.json"
DECAYS: dict[str, Callable[[int], float]] = {
    "1": lambda distance: 1.0,
    "e^(1-d)": lambda distance: math.exp(1 - distance),
    "1/d^2": lambda distance: 1 / distance**2,
}
_CAPACITY = 1000
"""Flows are whole numbers, so probabilities count in thousandths."""


@dataclass(frozen=True, slots=True)
class Association:
    """Sentences at a distance d of up to `reach` (T) attract each other by `strength` (c) times f(d)."""

    reach: int
    strength: float
    decay: str
    """Which of `DECAYS` is f."""
    across_paragraphs: float = 1.0
    """The part of the attraction that is left after a paragraph break."""


def subjectivity(sentences: Sequence[str]) -> list[float]:
    """For each sentence alone, the probability that it gives an opinion and does not tell the plot."""
    return subjectivity_by(_shipped()[0], sentences)


def subjectivity_by(model: LinearModel, sentences: Sequence[str]) -> list[float]:
    return [probability(model.score(word_keys(words_of(each)))) for each in sentences]


def opinion_extract(text: str, spans: Sequence[Span]) -> tuple[int, ...]:
    """The indexes of the sentences to keep."""
    probabilities = subjectivity([text[start:end] for start, end in spans])
    association = _shipped()[1]
    kept = minimum_cut(probabilities, bonds(text, spans, association), association)
    return tuple(np.flatnonzero(kept).tolist())


def bonds(text: str, spans: Sequence[Span], association: Association) -> list[float]:
    """For each gap between sentences, how much of the attraction crosses it."""
    return [association.across_paragraphs if "\n" in text[a:b] else 1.0 for (_, a), (b, _) in pairwise(spans)]


def minimum_cut(
    probabilities: Sequence[float], gaps: Sequence[float], association: Association
) -> NDArray[np.bool_]:
    """Which sentences are subjective, in the cheapest division of them all.

    Dropping a sentence costs its probability, keeping it costs the rest, and parting two costs their
    attraction. `gaps` are as `bonds` gives them; a gap of 0 lets one call cut many reviews.
    """
    chances = np.asarray(probabilities)
    alone = chances >= 0.5
    if alone.all() or not alone.any():
        return alone
    from scipy.sparse import csgraph, csr_array

    count = len(chances)
    nodes, source, sink = np.arange(count), count, count + 1
    edges = [(np.full(count, source), nodes, chances), (nodes, np.full(count, sink), 1 - chances)]
    crossing = np.ones(count)
    for distance in range(1, min(association.reach + 1, count)):
        crossing = np.minimum(crossing[:-1], np.asarray(gaps)[distance - 1 :])
        pull = association.strength * DECAYS[association.decay](distance) * crossing
        edges += [(nodes[:-distance], nodes[distance:], pull), (nodes[distance:], nodes[:-distance], pull)]
    tails, heads, weights = map(np.concatenate, zip(*edges, strict=True))
    capacities = np.rint(weights * _CAPACITY).astype(np.int32)
    graph = csr_array((capacities, (tails.astype(np.int32), heads.astype(np.int32))), shape=(count + 2,) * 2)
    unfilled = (graph - csgraph.maximum_flow(graph, source, sink).flow) > 0
    # Dropped are those from which more could flow to the sink, so that a tie keeps a sentence.
    kept = np.ones(count + 2, dtype=bool)
    kept[csgraph.breadth_first_order(unfilled.T, sink, return_predecessors=False)] = False
    return kept[:count]


@cache
def _shipped() -> tuple[LinearModel, Association]:
    folder = MODELS / "extract"
    association = json.loads((folder / ASSOCIATION_FILE).read_text(encoding="utf-8"))
    return LinearModel.read(folder / WEIGHTS_FILE), Association(**association)
