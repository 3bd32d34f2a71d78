"""The loop that every stage of training shares, with its checkpoint."""

import random
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

Tensors = dict[str, Tensor]
Report = Callable[[str], None]
Item = TypeVar("Item")

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_CHECKPOINT_SECONDS = 300
_WARM_UP = 0.06


@dataclass(frozen=True, slots=True)
class Schedule:
    epochs: float
    rate: float
    """The body's peak learning rate."""
    seed: int
    head_rate: float = 1e-3
    decay: float = 0.01


def on_device(arrays: Mapping[str, np.ndarray]) -> Tensors:
    return {name: torch.as_tensor(array, device=DEVICE) for name, array in arrays.items()}


def filled(items: Sequence[Item], size_of: Callable[[Item], int], least: int) -> Iterator[Sequence[Item]]:
    """The items in order, as batches that end once their sizes add up to `least`."""
    start = size = 0
    for end, item in enumerate(items, 1):
        size += size_of(item)
        if size >= least or end == len(items):
            yield items[start:end]
            start, size = end, 0


def half_precision() -> torch.autocast:
    """bfloat16 where the processor has it; emulated, it is slower than float32."""
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for every shape of batch
    native = (
        torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    )
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=native)


def fit(
    model: nn.Module,
    heads: nn.Module,
    batches: Sequence[Item],
    loss_of: Callable[[Item], Tensor],
    schedule: Schedule,
    checkpoint: Path,
    report: Report,
) -> None:
    """Train `model`, of which `heads` is the new part, going on from `checkpoint` if there is one."""
    model.to(DEVICE).train()
    new = list(heads.parameters())
    old = [parameter for parameter in model.parameters() if not any(parameter is own for own in new)]
    peaks = (schedule.rate, schedule.head_rate)
    optimiser = torch.optim.AdamW(
        [{"params": old}, {"params": new}],
        betas=(0.9, 0.98),
        eps=1e-6,
        weight_decay=schedule.decay,
        fused=True,
    )
    chance = random.Random(schedule.seed)
    steps = max(1, round(schedule.epochs * len(batches)))
    order: list[int] = []
    while len(order) < steps:
        order += chance.sample(range(len(batches)), len(batches))

    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=DEVICE)
        model.load_state_dict(state["model"])
        optimiser.load_state_dict(state["optimiser"])
        done = state["done"]
        report(f"going on from step {done} of {steps}")
    saved, losses = time.monotonic(), []
    for step in range(done, steps):
        torch.manual_seed(schedule.seed * steps + step)  # a resumed run drops out the same units
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min((step + 1) / (_WARM_UP * steps + 1), (steps - step) / steps)
        with half_precision():
            loss = loss_of(batches[order[step]])
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.detach())
        if time.monotonic() - saved > _CHECKPOINT_SECONDS:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict(), "done": step + 1}
            torch.save(state, partial := checkpoint.with_suffix(".partial"))
            partial.replace(checkpoint)
            saved = time.monotonic()
        if (step + 1) % max(1, steps // 20) == 0:
            report(f"step {step + 1} of {steps}, loss {torch.stack(losses).mean():.4f}")
            losses.clear()
    model.eval()
