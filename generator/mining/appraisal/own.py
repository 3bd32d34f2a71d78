"""A publisher's own reasons: each is a linear model of the encoder's states."""

from collections.abc import Sequence

import numpy as np

from generator.mining.appraisal.layout import Passage
from generator.reasons import OwnReason


def own_chances(own: Sequence[OwnReason], passage: Passage) -> tuple[np.ndarray, np.ndarray]:
    raise NotImplementedError
