"""What the network learns from: the loss, and a teacher's outputs as targets of the same shape as labels."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from generator.mining.encoder import layout
from generator.research.training.encoder.network import Network
from generator.research.training.loop import Tensors
from generator.vocabulary import ELEMENT_CLASSES, POLARITIES

_TAG_WEIGHT = 0.2
_POINTER_WEIGHT = 0.4
_WITHOUT_CREDITS = 0.25  # most exports come without them
_WITHOUT_CAPITALS = 0.05
_SLOTS_AN_ANCHOR = 6
_SLOTS_A_POINTER = 6


def pair_loss(network: Network, inputs: Tensors, targets: Tensors) -> Tensor:
    marks = hide_marks(inputs["marks"])
    scores, pointers, _ = network(**{**inputs, "marks": marks}, anchors=targets["anchors"])
    return output_loss(scores, pointers, inputs["closes"], targets)


def output_loss(scores: Tensor, pointers: Tensor, closes: Tensor, targets: Tensors) -> Tensor:
    wanted = targets["scores"].float()
    errors = binary_cross_entropy_with_logits(scores, wanted, reduction="none")
    real = closes > 0
    closing = real & (closes == torch.arange(closes.shape[1], device=closes.device))
    anchored = _anchored(wanted).sum(2).clamp(max=1).repeat_interleave(len(layout.ASIDES), 2)
    by_slot = (
        errors[..., layout.SENTENCE].sum(2) * closing
        + errors[..., layout.ANCHOR].sum(2) * real
        + (errors[..., layout.ANCHOR_ASIDE] * anchored).sum(2)
        + errors[..., layout.IN_OPINION.start : layout.LIKED].sum(2) * real * _TAG_WEIGHT
    )
    chosen = _log_pointers(pointers, closes, targets["anchors"]).gather(3, targets["pointed"].long())
    pointing = -(chosen * targets["weights"]).sum() * _POINTER_WEIGHT
    total = by_slot.sum() + pointing + liked_loss(scores[:, 0, layout.LIKED], targets["liked"])
    return total * 20 / closes.numel()  # about the loss of one sentence


def liked_loss(logits: Tensor, liked: Tensor) -> Tensor:
    """Summed over the windows whose review has a rating."""
    return binary_cross_entropy_with_logits(
        logits.float(), liked.clamp(min=0), (liked >= 0).float(), reduction="sum"
    )


@torch.no_grad()
def teach(teachers: Sequence[Network], inputs: Sequence[Tensors]) -> Tensors:
    """The teachers' mean probabilities, with pointers from the likeliest anchors only."""
    outputs = [teacher(**own)[:2] for teacher, own in zip(teachers, inputs, strict=True)]
    closes = inputs[0]["closes"]
    scores = torch.stack([logits.sigmoid() for logits, _ in outputs]).mean(0)
    anchored = _anchored(scores) * (closes > 0)[..., None, None]  # batch × slots × classes × polarities
    anchors = anchored.sum((2, 3)).topk(closes.shape[1] // _SLOTS_AN_ANCHOR + 1).indices
    rows = torch.arange(len(anchors), device=anchors.device)[:, None]
    pointers = torch.stack([_log_pointers(p[rows, anchors], closes, anchors).exp() for _, p in outputs]).mean(
        0
    )

    anchored = anchored[rows, anchors]
    opinion = anchored.sum(2)
    feature = anchored.sum((2, 3)) * (closes[rows, anchors] != anchors)
    who = anchored[:, :, len(ELEMENT_CLASSES) :].sum((2, 3))
    weights = torch.cat([opinion, opinion, feature[..., None], who[..., None]], 2).clamp(max=1)
    likeliest = pointers.topk(_SLOTS_A_POINTER)
    return {
        "scores": scores.half(),
        "anchors": anchors,
        "pointed": likeliest.indices.short(),
        "weights": (likeliest.values * weights[..., None]).half(),
        "liked": scores[:, 0, layout.LIKED].clone(),
    }


def _anchored(scores: Tensor) -> Tensor:
    return scores[..., layout.ANCHOR].unflatten(2, (-1, len(POLARITIES)))


def _log_pointers(pointers: Tensor, closes: Tensor, anchors: Tensor) -> Tensor:
    """Opinions and features lie in the anchor's sentence; a name may be anywhere in the window."""
    same_sentence = closes[:, None, :] == closes.gather(1, anchors)[..., None]
    in_window = (closes > 0) | (torch.arange(closes.shape[1], device=closes.device) == 0)
    allowed = torch.stack([same_sentence] * layout.WHO + [in_window[:, None].expand_as(same_sentence)], 2)
    return pointers.masked_fill(~allowed, -1e4).log_softmax(3)


def hide_marks(marks: Tensor) -> Tensor:
    kept = torch.ones(len(marks), 1, marks.shape[2], device=marks.device)
    for columns, share in ((layout.CREDIT_MARKS, _WITHOUT_CREDITS), (layout.CASE_MARKS, _WITHOUT_CAPITALS)):
        shown = torch.rand(len(marks), 1, device=marks.device) >= share
        for column in columns:
            kept[..., column] = shown
    marks = marks * kept
    # "doubtful" alone would give away where a hidden name stood.
    doubtful = layout.MARKS.index("doubtful")
    marks[..., doubtful] *= marks[..., :doubtful].amax(2)
    return marks
