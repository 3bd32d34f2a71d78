"""Write a graph as the int8 file that mining runs."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path

import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor


def save_quantised(graph: onnx.ModelProto, prefixes: Sequence[str], path: Path) -> None:
    """Only the weights whose names start with one of `prefixes` are rounded."""
    # The exporter notes the source file of every node, and where it lay on this machine.
    body = graph.graph
    for item in (body, *body.node, *body.input, *body.output, *body.initializer):
        del item.metadata_props[:]
        item.ClearField("doc_string")
    del graph.metadata_props[:], body.value_info[:]
    chosen = [node.name for node in body.node if any(each.startswith(tuple(prefixes)) for each in node.input)]
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        onnx.save(graph, unquantised := Path(scratch, path.name))
        logging.getLogger().setLevel(logging.ERROR)
        quantize_dynamic(
            unquantised,
            path,
            op_types_to_quantize=["MatMul", "Gather"],
            nodes_to_quantize=[*chosen, *(f"{name}_MatMul" for name in chosen)],  # what a Gemm becomes
            per_channel=True,
            reduce_range=True,  # seven bits: with eight, processors without VNNI overflow
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


def name_weights(graph: onnx.ModelProto, weights: dict[str, Tensor]) -> None:
    """The exporter transposes matrices and loses their names. Give them back, with ".T"."""
    named = {each.numpy().T.tobytes(): f"{name}.T" for name, each in weights.items() if each.ndim == 2}
    renamed = {}
    for stored in graph.graph.initializer:
        if name := named.get(stored.raw_data):
            renamed[stored.name], stored.name = name, name
    for node in graph.graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
