"""The stages of training. Each reads a model's folder and writes another, and resumes if stopped."""

import math
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModelForMaskedLM, AutoTokenizer

from generator.research.labels import Labelled
from generator.research.training.encoder.batches import excerpts, make_batches
from generator.research.training.encoder.network import Network
from generator.research.training.encoder.objective import liked_loss, pair_loss, teach
from generator.research.training.loop import (
    DEVICE,
    Report,
    Schedule,
    Tensors,
    fit,
    half_precision,
    on_device,
)

CHECKPOINT = "checkpoint.pt"
_LABELLED_SLOTS = 3000
_UNLABELLED_SLOTS = 24_000 if DEVICE.type == "cuda" else 4000
_MASKED_SHARE = 0.16
_MOST_CUTS = 3


def adapt(base: Path, corpus: Sequence[Labelled], out: Path, schedule: Schedule, report: Report) -> None:
    """Get a base model used to reviews: it fills in masked words, and tells whether the film was liked."""
    prepare(base, out, schedule)
    masked_model = AutoModelForMaskedLM.from_pretrained(base, dtype=torch.float32)
    body, words = masked_model.children()
    rating = nn.Linear(body.config.hidden_size, 1)
    mask_piece = AutoTokenizer.from_pretrained(base).mask_token_id
    batches = make_batches(corpus, [base], _UNLABELLED_SLOTS, schedule.seed, labelled=False)

    def loss_of(index: int) -> Tensor:
        inputs, targets = on_device(batches[index].inputs[0]), on_device(batches[index].targets)
        pieces, visible = inputs["pieces"], inputs["visible"]
        masked = visible & (torch.rand(pieces.shape, device=DEVICE) < _MASKED_SHARE)
        states = body(pieces.masked_fill(masked, mask_piece), visible).last_hidden_state
        mean = (states * visible[..., None]).sum(1) / visible.sum(1, keepdim=True)
        filling = nn.functional.cross_entropy(words(states[masked]), pieces[masked])
        return filling + liked_loss(rating(mean)[:, 0], targets["liked"]) / len(pieces)

    model = nn.ModuleList([masked_model, rating])
    fit(model, rating, range(len(batches)), loss_of, schedule, out / CHECKPOINT, report)
    body.save_pretrained(out)
    (out / CHECKPOINT).unlink(missing_ok=True)


def fine_tune(base: Path, labels: Sequence[Labelled], out: Path, schedule: Schedule, report: Report) -> None:
    """Learn pairs from labels."""
    prepare(base, out, schedule)
    cuts = min(math.ceil(schedule.epochs), _MOST_CUTS)  # other windows for each epoch
    batches = make_batches([*labels] * cuts, [base], _LABELLED_SLOTS, schedule.seed, labelled=True)
    examples = [(on_device(batch.inputs[0]), on_device(batch.targets)) for batch in batches]
    _learn(Network.load(base), examples, out, replace(schedule, epochs=schedule.epochs / cuts), report)


def distil(
    base: Path,
    teachers: Sequence[Path],
    corpus: Sequence[Labelled],
    out: Path,
    schedule: Schedule,
    report: Report,
) -> None:
    """Learn to answer as the mean of larger models does, on reviews that need no labels."""
    prepare(base, out, schedule)
    reviews = [*corpus, *excerpts(corpus, schedule.seed)]
    # Teachers that share their word pieces share their inputs.
    pieces = [(teacher / "tokenizer.json").read_bytes() for teacher in teachers]
    readers = [teachers[pieces.index(own)] for own in pieces]
    models = list(dict.fromkeys([base, *readers]))
    batches = make_batches(reviews, models, _UNLABELLED_SLOTS, schedule.seed, labelled=False)
    report(f"the teachers read {len(batches)} batches")
    networks = [Network.load(teacher).to(DEVICE).eval() for teacher in teachers]
    examples = []
    with half_precision():  # around the loop, so that the weights are cast once
        for batch in batches:
            inputs = dict(zip(models, map(on_device, batch.inputs), strict=True))
            examples.append((inputs[base], teach(networks, [inputs[reader] for reader in readers])))
    student = Network.load(base)
    student.without_dropout()
    _learn(student, examples, out, schedule, report)


def prepare(base: Path, out: Path, schedule: Schedule) -> None:
    torch.manual_seed(schedule.seed)
    out.mkdir(parents=True, exist_ok=True)
    for path in base.glob("tokenizer*.json"):
        shutil.copyfile(path, out / path.name)


def _learn(
    network: Network, examples: list[tuple[Tensors, Tensors]], out: Path, schedule: Schedule, report: Report
) -> None:
    if DEVICE.type == "cpu":
        network.body.set_attn_implementation("eager")  # a quarter quicker there
    fit(
        network,
        network.heads,
        examples,
        lambda e: pair_loss(network, *e),
        schedule,
        out / CHECKPOINT,
        report,
    )
    network.save(out)
    (out / CHECKPOINT).unlink(missing_ok=True)
