"""Run the encoder over a review."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import onnxruntime

from generator.errors import InputError
from generator.mining.encoder import layout
from generator.mining.encoder.decode import DecodedSentence, decode
from generator.mining.encoder.windows import Vocabulary, cut_windows
from generator.records import Film, Span

WEIGHTS = "model.onnx"


@dataclass(frozen=True, slots=True)
class Encoded:
    sentences: tuple[DecodedSentence, ...]
    liked: tuple[float, ...]
    """For each window, the log-odds that the reviewer liked the film."""


def encode_review(folder: Path, film: Film, text: str, sentences: Sequence[Span]) -> Encoded:
    vocabulary, session = _load(folder)
    decoded, liked = [], []
    # One window a call: int8 scales by the whole input, so batch-mates would change the answer.
    for window in cut_windows(film, text, sentences):
        inputs = {name: array[None] for name, array in vocabulary.inputs(window).items()}
        scores, pointers = session.run(None, inputs)
        decoded += decode(window, scores[0], pointers[0])
        liked.append(float(scores[0, 0, layout.LIKED]))
    return Encoded(tuple(decoded), tuple(liked))


@cache
def _load(folder: Path) -> tuple[Vocabulary, onnxruntime.InferenceSession]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    try:
        # That fused operator takes twice as long as the two that it replaces.
        session = onnxruntime.InferenceSession(
            folder / WEIGHTS, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )
        return Vocabulary(folder), session
    except Exception as error:  # neither library has a class of errors of its own
        raise InputError(f"holds no model that `sitegen train encoder` wrote ({error}).", folder) from error
