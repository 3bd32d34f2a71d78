"""Teach a pruned encoder's later layers to answer as they did before."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple, TypeVar

import torch
from torch import Tensor, nn

from generator.research.training.encoder.batches import Batch
from generator.research.training.encoder.network import Network, take
from generator.research.training.encoder.objective import output_loss, teach
from generator.research.training.encoder.slimming import drop_pruned
from generator.research.training.loop import Report, Schedule, Tensors, fit, on_device

Item = TypeVar("Item")


class Lesson(NamedTuple):
    states: Tensor
    """What the layers that stay whole hand on."""
    inputs: Tensors
    targets: Tensors


def lesson_from(teacher: Network, whole_layers: int, batch: Batch) -> Lesson:
    states: list[Tensor] = []
    inputs = on_device(batch.inputs[0])
    with teacher.layers[whole_layers].register_forward_pre_hook(lambda _, given: states.append(given[0])):
        targets = teach([teacher], [inputs])
    return Lesson(states[0], inputs, targets)


def heal(
    network: Network,
    whole_layers: int,
    batches: Sequence[Item],
    lesson: Callable[[Item], Lesson],
    schedule: Schedule,
    checkpoint: Path,
    report: Report,
) -> None:
    """The first `whole_layers` stay as they are, so the appraiser's states do too."""
    student = deepcopy(network).requires_grad_()
    drop_pruned(student)
    student.without_dropout()
    later = nn.ModuleList(student.layers[whole_layers:])

    def loss_of(batch: Item) -> Tensor:
        states, inputs, targets = lesson(batch)
        hidden = torch.where(inputs["visible"], 0.0, -1e4)[:, None, None, :]
        for layer in later:
            states = layer(states, hidden)
        scores, pointers = student.heads(take(states, inputs["slots"]), inputs["closes"], targets["anchors"])
        return output_loss(scores, pointers, inputs["closes"], targets)

    fit(nn.ModuleList([later, student.heads]), student.heads, batches, loss_of, schedule, checkpoint, report)
    checkpoint.unlink(missing_ok=True)
    network.load_pruned(student.state_dict())
