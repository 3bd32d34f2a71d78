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

from generator.errors import InputError
from generator.mining.appraisal import layout
from generator.mining.appraisal.appraise import READING_FILE, ReasonReading, run_appraiser
from generator.mining.encoder.decode import sigmoid
from generator.mining.miner import SHIPPED_ENCODER, TRAINED
from generator.mining.sessions import open_session
from generator.reasons import shipped_reasons
from generator.research.training.appraiser.examples import Example, read_examples
from generator.research.training.appraiser.export import export_appraiser
from generator.research.training.appraiser.network import Member
from generator.research.training.appraiser.objective import Joined, LabelLoss, Sourced
from generator.research.training.calibration import refuse_too_few
from generator.research.training.loop import Report, Schedule, filled, fit
from generator.research.training.regression import fit_weights

_SLOTS_A_BATCH = 2000
_DECAY = 0.05
_CANDIDATE_LOGIT = -2.0
_PRECISION = 0.795
"""That of the counted reasons on the tuning set."""

Batch = Sequence[Sourced]


def train_appraiser(
    labels: Sequence[Path], tune: Path, members: int, out: Path, schedule: Schedule, report: Report
) -> None:
    """The first file of labels sets the standard: how often each label is given, and how strictly."""
    (scratch := out / TRAINED).mkdir(parents=True, exist_ok=True)
    examples: list[Sourced] = []
    for source, path in enumerate(labels):
        report(f"the encoder reads {path}")
        examples += [(source, example) for example in read_examples(path, scratch, SHIPPED_ENCODER)]
    tuning = read_examples(tune, scratch, SHIPPED_ENCODER)
    trained = []
    for seed in range(schedule.seed, schedule.seed + members):
        torch.manual_seed(seed)
        trained.append(member := Member(tuning[0].passage.features.shape[1], tuning[0].targets.shape[1]))
        if not (finished := scratch / f"member-{seed}.pt").exists():
            fit_member(member, examples, replace(schedule, seed=seed), scratch / "checkpoint.pt", report)
            torch.save(member.cpu().state_dict(), finished)
        member.load_state_dict(torch.load(finished))
    finish_appraiser(trained, tuning, out)


def trained_members(folder: Path) -> list[Member]:
    """The networks that `train_appraiser` left in its folder."""
    members = []
    for path in sorted((folder / TRAINED).glob("member-*.pt")):
        weights = torch.load(path)
        members.append(Member(weights["features.weight"].shape[1], len(weights["logits.bias"])))
        members[-1].load_state_dict(weights)
    if not members:
        raise InputError("holds no networks. Name the folder that `sitegen train reasons` wrote.", folder)
    return members


def keep_members(members: Sequence[Member], folder: Path) -> None:
    (folder / TRAINED).mkdir(parents=True, exist_ok=True)
    for number, member in enumerate(members):
        torch.save(member.state_dict(), folder / TRAINED / f"member-{number}.pt")


def finish_appraiser(members: Sequence[Member], tuning: Sequence[Example], out: Path) -> None:
    export_appraiser(members, out)
    reading = json.dumps(asdict(fit_reading(out, tuning)), indent=2)
    (out / READING_FILE).write_text(reading + "\n", "utf-8", newline="\n")


def fit_member(member: Member, examples: Batch, schedule: Schedule, checkpoint: Path, report: Report) -> None:
    loss = LabelLoss(1 + max(source for source, _ in examples), member.logits.out_features)

    def loss_of(batch: Batch) -> Tensor:
        return loss(member, Joined(batch))

    chance, rounds = random.Random(schedule.seed), math.ceil(schedule.epochs)
    batches = [batch for _ in range(rounds) for batch in _batches(chance.sample(examples, len(examples)))]
    once = replace(schedule, epochs=schedule.epochs / rounds, head_rate=2 * schedule.rate, decay=_DECAY)
    fit(nn.ModuleList([member, loss]), member.words, batches, loss_of, once, checkpoint, report)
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
    return filled(examples, lambda each: len(each[1].passage.words), _SLOTS_A_BATCH)
