"""Teach a pruned encoder's last layers to answer as a whole one does. The appraiser reads none of them."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from generator.errors import InputError
from generator.mining.encoder.layout import STATE_LAYERS
from generator.research.labels import Labelled
from generator.research.training.encoder.batches import Batch, make_batches
from generator.research.training.encoder.network import Network
from generator.research.training.encoder.objective import hide_marks, output_loss, teach
from generator.research.training.encoder.slimming import without_pruned
from generator.research.training.encoder.stages import CHECKPOINT, prepare
from generator.research.training.loop import DEVICE, Report, Schedule, fit, on_device

_SLOTS_A_BATCH = 1500


def heal(
    base: Path, whole: Path, corpus: Sequence[Labelled], out: Path, schedule: Schedule, report: Report
) -> None:
    prepare(base, out, schedule)
    network, teacher = Network.load(base), Network.load(whole).to(DEVICE).eval()
    student = without_pruned(network).requires_grad_(False)
    student.without_dropout()
    if not (last := student.layers[max(STATE_LAYERS) :]):
        raise InputError("has no layers after those that the appraiser reads, so nothing can heal.", base)
    nn.ModuleList([*last, student.heads]).requires_grad_()
    student.heads.marks.requires_grad_(False)

    def loss_of(batch: Batch) -> Tensor:
        own, its = map(on_device, batch.inputs)
        with torch.random.fork_rng():  # so that both lack the same marks
            its["marks"] = hide_marks(its["marks"])
        own["marks"] = hide_marks(own["marks"])
        targets = teach([teacher], [its])
        scores, pointers, _ = student(**own, anchors=targets["anchors"])
        return output_loss(scores, pointers, own["closes"], targets)

    batches = make_batches(corpus, [base, whole], _SLOTS_A_BATCH, schedule.seed, labelled=False)
    fit(student, student.heads, batches, loss_of, schedule, out / CHECKPOINT, report)
    network.load_pruned(student.state_dict())
    network.save(out)
    (out / CHECKPOINT).unlink(missing_ok=True)
