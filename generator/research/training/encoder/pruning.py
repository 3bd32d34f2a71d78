"""Remove the attention heads and feed-forward units that the encoder's answers depend on least.

Each ends in a projection. Removing some of a projection's inputs, and refitting the rest by least squares,
leaves an error whose cost follows from two covariances: of those inputs, and of the gradient at the output.
What is removed is set to zero, and `export` leaves it out.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from generator.research.training.encoder.network import Network

_UNITS_A_STEP = 64
_HEAD_TIME = 1.6
"""A head takes as long as this many steps of feed-forward units."""
_DAMPING = 1e-3


@dataclass(eq=False)
class _Projection:
    output: nn.Linear
    inputs: Sequence[nn.Linear]
    """Those whose rows feed the projection's columns."""
    head_width: int = 0
    """Zero for a feed-forward layer."""

    def __post_init__(self) -> None:
        self.seen = torch.zeros(self.output.in_features + 1, self.output.in_features + 1).double()
        self.gradients = torch.zeros(self.output.out_features, self.output.out_features).double()

    @property
    def step_time(self) -> float:
        return _HEAD_TIME if self.head_width else 1.0

    @property
    def time(self) -> float:
        return self.step_time * int(self.output.weight.any(0).sum()) / (self.head_width or _UNITS_A_STEP)


@dataclass(frozen=True)
class _Step:
    projection: _Projection
    cost: float
    """For the time that it saves. It never falls from one step of a projection to the next."""
    alive: Tensor
    weights: Tensor
    """Refitted, with the bias as the last column."""


def prune(network: Network, share: float, probes: Iterator[Tensor]) -> None:
    """Remove `share` of the layers' running time. Each probe runs the network, and weighs its answers."""
    projections = list(_projections(network.requires_grad_(False)))
    _observe(projections, probes)
    network.cpu()
    to_save = share * sum(projection.time for projection in projections)
    for step in sorted((s for each in projections for s in _steps(each)), key=lambda step: step.cost):
        if to_save <= 0:
            break
        to_save -= step.projection.step_time
        step.projection.output.weight.copy_(step.weights[:, :-1] * step.alive)
        step.projection.output.bias.copy_(step.weights[:, -1])
        for linear in step.projection.inputs:
            linear.weight[~step.alive] = linear.bias[~step.alive] = 0


def _projections(network: Network) -> Iterator[_Projection]:
    for layer in network.layers:
        own = layer.attention.self
        yield _Projection(
            layer.attention.output.dense, (own.query, own.key, own.value), own.attention_head_size
        )
        yield _Projection(layer.output.dense, (layer.intermediate.dense,))


def _observe(projections: list[_Projection], probes: Iterator[Tensor]) -> None:
    """Sum both covariances."""
    passed: list[tuple[Tensor, Tensor]] = []

    def keep(_: nn.Module, given: tuple[Tensor], output: Tensor) -> None:
        passed.append((given[0], output.requires_grad_()))

    with ExitStack() as hooks:
        for projection in projections:
            hooks.enter_context(projection.output.register_forward_hook(keep))
        for probe in probes:
            gradients = torch.autograd.grad(probe, [y for _, y in passed])
            for projection, (x, _), gradient in zip(projections, passed, gradients, strict=True):
                with_bias = nn.functional.pad(x.detach().flatten(0, 1), (0, 1), value=1.0)
                projection.seen += (with_bias.T @ with_bias).cpu()
                projection.gradients += (gradient.flatten(0, 1).T @ gradient.flatten(0, 1)).cpu()
            passed.clear()


def _steps(projection: _Projection) -> Iterator[_Step]:
    """Remove the cheapest head or units, again and again, until one step's worth is left."""
    seen, gradients, width = projection.seen, projection.gradients, projection.head_width
    weights = torch.cat([projection.output.weight, projection.output.bias[:, None]], 1).double()
    inverse = torch.linalg.inv(seen + _DAMPING * seen.diag().mean() * torch.eye(len(seen)))
    alive, cost = projection.output.weight.any(0), 0.0

    def cost_of(block: Tensor) -> float:
        error = weights[:, block].T @ gradients @ weights[:, block]
        return float((error * torch.linalg.inv(inverse[block][:, block])).sum())

    while alive.sum() > (width or _UNITS_A_STEP):
        left = alive.nonzero()[:, 0]
        if width:
            block = min(left.split(width), key=cost_of)
        else:
            alone = ((gradients @ weights) * weights).sum(0) / inverse.diag()
            block = left[alone[left].argsort()[:_UNITS_A_STEP]]
        cost = max(cost, cost_of(block) / projection.step_time)
        refit = torch.linalg.solve(inverse[block][:, block], inverse[block])
        weights, inverse = weights - weights[:, block] @ refit, inverse - inverse[:, block] @ refit
        alive = alive.index_fill(0, block, False)
        yield _Step(projection, cost, alive, weights.float())
