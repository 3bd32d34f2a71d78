"""Tell processors apart by how they round: the same model gives slightly other figures on another."""

import numpy as np

from generator.hashing import digest
from generator.mining.encoder.layout import MARKS
from generator.mining.miner import SHIPPED_ENCODER
from generator.mining.sessions import open_session


def arithmetic():
    """A digest of the encoder's output for inputs that none of the miner's code has touched."""
    session, outputs = open_session(SHIPPED_ENCODER), []
    for length in (9, 64, 150, 230):
        places = np.arange(length)[None]
        marks = np.zeros((1, length, len(MARKS)), np.uint8)
        inputs = {"pieces": 2000 + 37 * places, "marks": marks, "slots": places, "closes": places}
        outputs += [output.tobytes() for output in session.run(None, inputs)]
    return digest(*outputs)
