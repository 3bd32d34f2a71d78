"""Between torch and the int8 ONNX file that mining runs."""

import logging
import shutil
import tempfile
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoConfig, AutoModel

from generator.mining.encoder import layout
from generator.mining.encoder.reader import WEIGHTS
from generator.research.training.encoder.network import Network

_SIDE_FILES = ("config.json", "tokenizer.json")


def export(trained: Path, out: Path) -> None:
    """Write the model of a training stage as mining needs it."""
    network = Network.load(trained).eval()
    network.body.set_attn_implementation("eager")  # the default one exports with costly checks for NaN
    graph = _trace(network)
    _name_weights(graph, network)
    # The heads are small, and their logits are what the thresholds rest on, so they stay in float32.
    quantised = [
        node.name
        for node in graph.graph.node
        if any(name.startswith(("body.encoder.", "body.embeddings.word")) for name in node.input)
    ]
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        onnx.save(graph, unquantised := Path(scratch, WEIGHTS))
        logging.getLogger().setLevel(logging.ERROR)
        # Seven bits: with eight, processors without VNNI overflow.
        quantize_dynamic(
            unquantised,
            out / WEIGHTS,
            op_types_to_quantize=["MatMul", "Gather"],
            nodes_to_quantize=quantised,
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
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

    network.load_state_dict({name: torch.tensor(weights(name)) for name in network.state_dict()})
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
            output_names=["scores", "pointers"],
            opset_version=20,
            verbose=False,
        )
    assert program is not None
    graph: onnx.ModelProto = program.model_proto
    # The exporter notes the source file of every node, and where it lay on this machine.
    body = graph.graph
    for item in (body, *body.node, *body.input, *body.output, *body.initializer):
        del item.metadata_props[:]
    del graph.metadata_props[:], body.value_info[:]
    return graph


def _name_weights(graph: onnx.ModelProto, network: Network) -> None:
    """The exporter transposes matrices and loses their names. Give them back, with ".T"."""
    named = {
        weights.numpy().T.tobytes(): f"{name}.T"
        for name, weights in network.state_dict().items()
        if weights.ndim == 2
    }
    renamed = {}
    for stored in graph.graph.initializer:
        if name := named.get(stored.raw_data):
            renamed[stored.name], stored.name = name, name
    for node in graph.graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]


def _copy_side_files(source: Path, out: Path) -> None:
    for name in _SIDE_FILES:
        shutil.copyfile(source / name, out / name)
