"""Train the appraiser, and choose how its reasons are read."""

import json
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from generator.mining.appraisal import layout
from generator.mining.appraisal.appraise import READING_FILE, ReasonReading, run_appraiser
from generator.mining.encoder.decode import sigmoid
from generator.mining.miner import TRAINED
from generator.mining.sessions import open_session
from generator.reasons import shipped_reasons
from generator.research.training.appraiser.examples import Example, read_examples
from generator.research.training.appraiser.export import export_appraiser
from generator.research.training.appraiser.network import Member
from generator.research.training.calibration import refuse_too_few
from generator.research.training.loop import Report, Schedule, fit, on_device
from generator.research.training.regression import fit_weights

_SLOTS_A_BATCH = 2000
_SENTENCES_A_BATCH = 60
_OTHERS_WEIGHT = 2
"""Of the columns for spoilers and quotes, which the many reasons would drown."""
_DECAY = 0.05
_CANDIDATE_LOGIT = -2.0
_PRECISION = 0.79
"""That of the counted reasons on the tuning set."""

Batch = list[tuple[int, Example]]
"""Each example with the number of its file."""


def train_appraiser(
    labels: Sequence[Path], tune: Path, members: int, out: Path, schedule: Schedule, report: Report
) -> None:
    """The first file of labels sets the standard: how often each label is given, and how strictly."""
    (scratch := out / TRAINED).mkdir(parents=True, exist_ok=True)
    examples: Batch = []
    for source, path in enumerate(labels):
        report(f"the encoder reads {path}")
        examples += [(source, example) for example in read_examples(path, scratch)]
    tuning = read_examples(tune, scratch)
    trained = []
    for seed in range(schedule.seed, schedule.seed + members):
        torch.manual_seed(seed)
        trained.append(member := Member(tuning[0].passage.features.shape[1], tuning[0].targets.shape[1]))
        if not (finished := scratch / f"member-{seed}.pt").exists():
            fit_member(member, examples, replace(schedule, seed=seed), scratch / "checkpoint.pt", report)
            torch.save(member.cpu().state_dict(), finished)
        member.load_state_dict(torch.load(finished))
    export_appraiser(trained, out)
    reading = json.dumps(asdict(fit_reading(out, tuning)), indent=2)
    (out / READING_FILE).write_text(reading + "\n", "utf-8", newline="\n")


def fit_member(member: Member, examples: Batch, schedule: Schedule, checkpoint: Path, report: Report) -> None:
    # Files differ in how they were sampled and labelled. A bias for each takes that up, and is thrown away.
    biases = nn.Embedding(
        1 + max(source for source, _ in examples), member.logits.out_features, padding_idx=0
    )
    nn.init.zeros_(biases.weight)

    def loss_of(batch: Batch) -> Tensor:
        tensors, sizes = _joined(batch)
        logits, _ = member(
            tensors["features"].float(), tensors["words"], tensors["membership"].float(), sizes
        )
        logits, targets = logits + biases(tensors["sources"]), tensors["targets"].float()
        errors = binary_cross_entropy_with_logits(logits, targets, reduction="none").sum(0)
        return (
            errors[: layout.TELLS].sum() + _OTHERS_WEIGHT * errors[layout.TELLS :].sum()
        ) / _SENTENCES_A_BATCH

    chance, rounds = random.Random(schedule.seed), math.ceil(schedule.epochs)
    batches = [batch for _ in range(rounds) for batch in _batches(chance.sample(examples, len(examples)))]
    once = replace(schedule, epochs=schedule.epochs / rounds, head_rate=2 * schedule.rate, decay=_DECAY)
    fit(nn.ModuleList([member, biases]), member.words, batches, loss_of, once, checkpoint, report)
    checkpoint.unlink(missing_ok=True)


def fit_reading(folder: Path, tuning: Sequence[Example]) -> ReasonReading:
    """Calibrate the exported model. Its probabilities stand in for labels, which smooths the threshold."""
    session = open_session(folder)
    logits = np.concatenate([run_appraiser(session, each.passage)[0][:, : layout.TELLS] for each in tuning])
    likely = logits > _CANDIDATE_LOGIT
    refuse_too_few(right := np.concatenate([each.targets[:, : layout.TELLS] for each in tuning])[likely])
    weights = fit_weights({"scale": logits[likely], "shift": np.ones(len(right))}, right)
    chances = -np.sort(-sigmoid(weights["scale"] * logits[likely] + weights["shift"]))
    precise = chances.cumsum() / np.arange(1, len(chances) + 1) >= _PRECISION
    threshold = round(float(chances[precise].min(initial=chances[0])), 2)
    return ReasonReading(list(shipped_reasons()), weights["scale"], weights["shift"], threshold)


def _batches(examples: Batch) -> Iterator[Batch]:
    start = slots = 0
    for end, (_, example) in enumerate(examples, 1):
        slots += len(example.passage.words)
        if slots >= _SLOTS_A_BATCH or end == len(examples):
            yield examples[start:end]
            start, slots = end, 0


def _joined(batch: Batch) -> tuple[dict[str, Tensor], list[int]]:
    """The passages end to end, so that nothing is padded, and how many sentences each has."""
    sources, examples = zip(*batch, strict=True)
    sizes = [len(each.targets) for each in examples]
    starts = np.cumsum([0, *sizes])
    sentences = np.concatenate(
        [each.passage.sentences + at for each, at in zip(examples, starts, strict=False)]
    )
    arrays = {
        "features": np.concatenate([each.passage.features for each in examples]),
        "words": np.concatenate([each.passage.words for each in examples]),
        "membership": layout.membership(sentences),
        "targets": np.concatenate([each.targets for each in examples]),
        "sources": np.repeat(sources, sizes),
    }
    return on_device(arrays), sizes
