"""Prune the encoder, then train it and the appraiser as one: pairs as before, and the rest from labels."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from generator.mining.appraisal import layout as appraiser
from generator.mining.encoder import layout
from generator.mining.encoder.windows import Window, cut_windows
from generator.research.training.appraiser.examples import Example, targets_of, usable_reviews
from generator.research.training.appraiser.network import Member
from generator.research.training.appraiser.objective import Joined, LabelLoss, Sourced
from generator.research.training.encoder.batches import padded_inputs
from generator.research.training.encoder.network import Network
from generator.research.training.encoder.objective import hide_marks, output_loss, teach
from generator.research.training.encoder.pruning import prune
from generator.research.training.encoder.slimming import without_pruned
from generator.research.training.encoder.stages import CHECKPOINT, prepare
from generator.research.training.loop import DEVICE, Report, Schedule, Tensors, filled, fit, on_device

_SLOTS_A_BATCH = 1200
_BATCHES_TO_PRUNE_BY = 50
_PAIRS_WEIGHT = 2
_BIAS_PACE = 5  # they start from nothing, among weights that are nearly right


class _Review(NamedTuple):
    windows: Sequence[Window]
    sourced: Sourced
    """Its only features are the flags."""


def train_together(
    base: Path,
    members: Sequence[Member],
    labels: Sequence[Path],
    share: float,
    out: Path,
    schedule: Schedule,
    report: Report,
) -> None:
    """Write `base` less `share` of its running time to `out`. The members are changed in place."""
    prepare(base, out, schedule)
    batches = list(_batches(labels, schedule.seed))
    network, heads = Network.load(base).to(DEVICE).eval(), nn.ModuleList(members).to(DEVICE).eval()
    teacher = without_pruned(network).requires_grad_(False)
    sample = random.Random(schedule.seed).choices(batches, k=_BATCHES_TO_PRUNE_BY)
    prune(network, share, (_probe(network, members, base, batch) for batch in sample))
    student = without_pruned(network).requires_grad_()
    student.without_dropout()
    label_loss = LabelLoss(len(labels), members[0].logits.out_features, _BIAS_PACE)
    for words in (student.body.get_input_embeddings(), *(member.words for member in members)):
        words.requires_grad_(False)  # one pass is too little for a word's own vector

    def loss_of(batch: Sequence[_Review]) -> Tensor:
        inputs = _inputs(base, batch)
        targets = teach([teacher], [inputs])
        scores, pointers, states = student(**inputs, anchors=targets["anchors"])
        joined = _joined(batch, inputs, scores, states)
        labelled = torch.stack([label_loss(member, joined) for member in members]).mean()
        return labelled + _PAIRS_WEIGHT * output_loss(scores, pointers, inputs["closes"], targets)

    heads.append(label_loss)
    fit(nn.ModuleList([student, heads]), heads, batches, loss_of, schedule, out / CHECKPOINT, report)
    network.load_pruned(student.state_dict())
    network.save(out)
    heads.cpu()
    (out / CHECKPOINT).unlink(missing_ok=True)


def _batches(labels: Sequence[Path], seed: int) -> Iterator[Sequence[_Review]]:
    """Reviews whose windows are about as long go together, so that little is padded."""
    reviews = []
    for source, path in enumerate(labels):
        for review in usable_reviews(path):
            windows = cut_windows(review.film, review.text, review.sentences)[: appraiser.WINDOWS_A_PASSAGE]
            passage = appraiser.plain_passage(windows)
            targets = np.array([*map(targets_of, review.labels[: passage.sentences[-1] + 1])])
            reviews.append(_Review(windows, (source, Example(passage, targets))))
    random.Random(seed).shuffle(reviews)
    reviews.sort(key=lambda review: max(len(window.words) for window in review.windows))
    return filled(reviews, lambda review: sum(len(each.words) for each in review.windows), _SLOTS_A_BATCH)


def _inputs(base: Path, batch: Sequence[_Review]) -> Tensors:
    inputs = on_device(padded_inputs(base, [window for review in batch for window in review.windows]))
    return {**inputs, "marks": hide_marks(inputs["marks"])}


def _joined(batch: Sequence[_Review], inputs: Tensors, scores: Tensor, states: Tensor) -> Joined:
    joined, real = Joined([review.sourced for review in batch]), inputs["closes"] > 0
    # The scores are to say what they said before, not what suits the appraiser.
    parts = states[real], appraiser.as_features(scores[real].detach()), joined.tensors["features"]
    joined.tensors["features"] = torch.cat(parts, 1)
    return joined


def _probe(network: Network, members: Sequence[Member], base: Path, batch: Sequence[_Review]) -> Tensor:
    """The answers, each weighed by noise as large as the doubt about it. That stands in for labels."""
    inputs = _inputs(base, batch)
    closes = inputs["closes"]
    scores, _, states = network(**inputs, anchors=closes[:, :1])
    worth = torch.zeros_like(scores)
    worth[closes > 0, layout.ANCHOR] = 0.7
    worth[closes > 0, layout.IN_OPINION.start : layout.LIKED] = 0.4
    worth[closes == torch.arange(closes.shape[1], device=DEVICE), layout.SENTENCE] = 1
    worth[:, 0] = 0
    worth[:, 0, layout.LIKED] = 1
    joined = _joined(batch, inputs, scores, states)
    logits = torch.stack([joined.logits(member) for member in members]).mean(0)
    return (_noisy(scores) * worth).sum() + _noisy(logits).sum()


def _noisy(logits: Tensor) -> Tensor:
    chances = logits.detach().sigmoid()
    return logits * (chances * (1 - chances)).sqrt() * torch.randn_like(logits).sign()
