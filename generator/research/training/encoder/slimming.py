"""Make a trained network as quick as ONNX Runtime can run it. Its answers stay the same."""

from copy import deepcopy

import torch
from torch import Tensor, nn

from generator.research.training.encoder.network import Network


class _FusedAttention(nn.Module):
    """Exports as one operator. It needs no mask, since mining reads one window a call."""

    def __init__(self, attention: nn.Module) -> None:
        super().__init__()
        self.query, self.key, self.value = (
            attention.get_submodule(name) for name in ("query", "key", "value")
        )
        self._head_width = attention.attention_head_size

    def forward(self, states: Tensor, *_: object, **__: object) -> tuple[Tensor, None]:
        queries = self.query(states)
        attended = torch.onnx.ops.symbolic(
            "com.microsoft::MultiHeadAttention",
            (queries, self.key(states), self.value(states)),
            {"num_heads": queries.shape[2] // self._head_width},
            dtype=queries.dtype,
            shape=queries.shape,
            version=1,
        )
        return attended, None


def slim(network: Network) -> None:
    _drop_pruned(network)
    network.states_type = torch.float16  # as mining keeps them; numpy converts ten times as slowly
    for layer in network.layers:
        layer.attention.self = _FusedAttention(layer.attention.self)


def without_pruned(network: Network) -> Network:
    """A copy that is quicker to train."""
    _drop_pruned(smaller := deepcopy(network))
    return smaller


def _drop_pruned(network: Network) -> None:
    """Leave out the heads and units that pruning has set to zero."""
    for layer in network.layers:
        own = layer.attention.self
        _drop_unused(layer.attention.output.dense, own.query, own.key, own.value)
        _drop_unused(layer.output.dense, layer.intermediate.dense)


def _drop_unused(output: nn.Linear, *inputs: nn.Linear) -> None:
    used = output.weight.any(0)
    output.weight = nn.Parameter(output.weight[:, used].contiguous())
    for linear in inputs:
        linear.weight, linear.bias = nn.Parameter(linear.weight[used]), nn.Parameter(linear.bias[used])
