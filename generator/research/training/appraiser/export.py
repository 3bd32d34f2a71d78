"""Write the appraiser as the int8 ONNX file that mining runs."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch

from generator.mining.sessions import WEIGHTS
from generator.research.training.appraiser.network import Appraiser, Member
from generator.research.training.onnx_files import name_weights, save_quantised

_ROUNDED = ("features", "words", "mix", "gist", "attention", "sentence")


def export_appraiser(members: Sequence[Member], out: Path) -> None:
    network = Appraiser(members)
    example = (
        torch.zeros(4, members[0].features.in_features).half(),
        torch.zeros(4, 2).long(),
        torch.eye(2).repeat(1, 2),
    )
    axes = {"features": {0: "slot"}, "words": {0: "slot"}, "membership": {0: "sentence", 1: "slot"}}
    with warnings.catch_warnings(action="ignore"), io.BytesIO() as file:
        # The newer exporter unrolls a GRU for the example's length.
        torch.onnx.export(
            network.eval(),
            example,
            file,  # type: ignore[arg-type]
            input_names=list(axes),
            output_names=["logits", "attention"],
            dynamic_axes=axes | {"logits": {0: "sentence"}, "attention": {0: "slot"}},
            opset_version=20,
            dynamo=False,
        )
        graph = onnx.load_from_string(file.getvalue())
    name_weights(graph, network.state_dict())
    largest = [f"members.{n}.{name}." for n in range(len(members)) for name in _ROUNDED]
    save_quantised(graph, largest, out / WEIGHTS)
