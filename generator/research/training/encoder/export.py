"""Between torch and the int8 ONNX file that mining runs."""

import logging
import shutil
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from transformers import AutoConfig, AutoModel

from generator.mining.encoder import layout
from generator.mining.sessions import WEIGHTS
from generator.research.training.encoder.network import Network
from generator.research.training.encoder.slimming import slim
from generator.research.training.onnx_files import name_weights, save_quantised

_SIDE_FILES = ("config.json", "tokenizer.json")


def export(trained: Path, out: Path) -> None:
    """Write the model of a training stage as mining needs it."""
    network = Network.load(trained).eval()
    network.body.set_attn_implementation("eager")  # the default one exports with costly checks for NaN
    slim(network)
    graph = _trace(network)
    name_weights(graph, network.state_dict())
    # The scores are what the thresholds rest on, so their head stays in float32.
    rounded = "body.encoder.", "body.embeddings.word", "heads.queries.", "heads.keys."
    save_quantised(graph, rounded, out / WEIGHTS)
    _copy_side_files(trained, out)


def restore(exported: Path, out: Path) -> None:
    """The reverse, less the rounding, so that training can go on from a model that was shipped."""
    network = Network(AutoModel.from_config(AutoConfig.from_pretrained(exported), add_pooling_layer=False))
    stored = {w.name: numpy_helper.to_array(w) for w in onnx.load(exported / WEIGHTS).graph.initializer}

    def weights(name: str) -> np.ndarray:
        if name in stored:
            return stored[name]
        if f"{name}_quantized" in stored:
            steps = stored[f"{name}_quantized"].astype(np.float32) - stored[f"{name}_zero_point"]
            return steps * stored[f"{name}_scale"]
        return weights(f"{name}.T").T if not name.endswith(".T") else stored[name]

    network.load_pruned({name: torch.tensor(weights(name)) for name in network.state_dict()})
    network.save(out)
    _copy_side_files(exported, out)


def _trace(network: Network) -> onnx.ModelProto:
    example = {
        "pieces": torch.arange(12)[None],
        "marks": torch.zeros(1, 12, len(layout.MARKS), dtype=torch.uint8),
        "slots": torch.arange(10)[None],
        "closes": torch.full((1, 10), 9),
    }
    lengths = {"pieces": "piece", "marks": "piece", "slots": "slot", "closes": "slot"}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # it warns that torchvision is missing
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network,
            kwargs=example,
            dynamic_shapes={name: {1: length} for name, length in lengths.items()},
            output_names=["scores", "pointers", "states"],
            opset_version=20,
            verbose=False,
        )
    assert program is not None
    return program.model_proto


def _copy_side_files(source: Path, out: Path) -> None:
    for name in _SIDE_FILES:
        shutil.copyfile(source / name, out / name)
