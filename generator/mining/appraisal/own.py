"""A publisher's own reasons. Each is a direction among the encoder's states, which some word must take."""

from collections.abc import Sequence

import numpy as np

from generator.mining.encoder import layout
from generator.mining.encoder.decode import sigmoid
from generator.mining.encoder.reader import EncodedWindow
from generator.reasons import OwnReason
from generator.vocabulary import POLARITIES, Polarity

_SIDE_WEIGHT = 2


def own_chances(own: Sequence[OwnReason], windows: Sequence[EncodedWindow]) -> tuple[np.ndarray, np.ndarray]:
    """As the appraiser gives them: a row a sentence, and a row a slot. Both have a column a reason."""
    weights = np.array([each.weights for each in own], "f4").T
    biases = np.array([each.bias for each in own])
    logits, attention = [], []
    for encoded in windows:
        for _, slots in encoded.window.sentences():
            attention.append(along := encoded.states[slots].astype("f4") @ weights)
            sides = [side_penalty(encoded, slots, each.reason.side) for each in own]
            logits.append(along.max(0) + sides + biases)
    return sigmoid(np.array(logits)), np.concatenate(attention)


def side_penalty(encoded: EncodedWindow, slots: range, side: Polarity) -> float:
    """Near zero if the sentence surely judges something on this side, and far below if it does not."""
    evidence = encoded.scores[slots[-1], layout.EVIDENCE].reshape(-1, len(POLARITIES))
    return -_SIDE_WEIGHT * float(np.logaddexp(0, -float(evidence[:, POLARITIES.index(side)].max())))
