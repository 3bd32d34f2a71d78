"""The second pass, with weights written out here."""

import numpy as np

from generator.mining.encoder.decode import DecodedSentence
from generator.mining.encoder.layout import KINDS
from generator.records import Pair
from generator.research.xu.iteration import ContextModel, FirstPass, judge


def first_pass(*guesses, verdict=0.5):
    """A sentence for each (polarity, probability, probability that it is about another work)."""
    sentences = []
    for index, (polarity, probability, other) in enumerate(guesses):
        evidence = np.zeros(len(KINDS))
        evidence[KINDS.index(("ST", polarity))] = probability
        pair = Pair(index, "ST", polarity, None, (0, 1), probability)
        sentences.append(DecodedSentence(evidence, other, (pair,)))
    return FirstPass((), sentences, [0.5] * len(guesses), (), verdict)


def counted(first, evidence=(), relevance=()):
    model = ContextModel({"encoder": 1.0, **dict(evidence)}, {"encoder": 1.0, **dict(relevance)}, 0.6)
    return [not pair.set_aside for pair in judge(model, first)]


def test_the_verdict_tips_a_doubtful_sentence():
    assert counted(first_pass(("PRO", 0.5, 0), ("CON", 0.65, 0), verdict=0.99), {"verdict": 1}) == [
        True,
        False,
    ]


def test_support_spreads_from_neighbour_to_neighbour():
    first = first_pass(("CON", 0.99, 0), ("CON", 0.25, 0), ("CON", 0.25, 0))
    assert counted(first) == [True, False, False]
    # The last sentence has only a doubtful neighbour, so it needs a later round.
    assert counted(first, {"neighbours.near": 2}) == [True, True, True]


def test_talk_of_another_work_spreads_and_lowers_the_opinion():
    first = first_pass(("PRO", 0.7, 0.95), ("PRO", 0.7, 0.1), ("PRO", 0.7, 0.95))
    assert counted(first, {"relevance": -2}) == [False, True, False]
    assert counted(first, {"relevance": -2}, {"neighbours.near": -2}) == [False, False, False]
