"""What the appraiser learns from: passages joined into a batch, and the loss."""

from collections.abc import Sequence

import numpy as np
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from generator.mining.appraisal import layout
from generator.research.training.appraiser.examples import Example
from generator.research.training.appraiser.network import Member
from generator.research.training.loop import on_device

_SENTENCES_A_BATCH = 60
_OTHERS_WEIGHT = 2
"""Of the columns for spoilers and quotes, which the many reasons would drown."""

Sourced = tuple[int, Example]
"""An example with the number of its file."""


class Joined:
    """Passages end to end, so that nothing is padded."""

    def __init__(self, batch: Sequence[Sourced]) -> None:
        sources, examples = zip(*batch, strict=True)
        self._sizes = [len(each.targets) for each in examples]
        starts = np.cumsum([0, *self._sizes])
        sentences = [each.passage.sentences + at for each, at in zip(examples, starts, strict=False)]
        self.tensors = on_device(
            {
                "features": np.concatenate([each.passage.features for each in examples]),
                "words": np.concatenate([each.passage.words for each in examples]),
                "membership": layout.membership(np.concatenate(sentences)).astype("f4"),
                "targets": np.concatenate([each.targets for each in examples], dtype="f4"),
                "sources": np.repeat(sources, self._sizes),
            }
        )

    def logits(self, member: Member) -> Tensor:
        features, words, membership = (self.tensors[name] for name in ("features", "words", "membership"))
        return member(features.float(), words, membership, self._sizes)[0]


class LabelLoss(nn.Module):
    """Files differ in how they were sampled and labelled. A bias for each takes that up."""

    def __init__(self, files: int, columns: int, pace: float = 1) -> None:
        """The biases learn `pace` times as fast as their rate says."""
        super().__init__()
        self.biases, self._pace = nn.Embedding(files, columns, padding_idx=0), pace
        nn.init.zeros_(self.biases.weight)

    def forward(self, member: Member, batch: Joined) -> Tensor:
        logits = batch.logits(member) + self._pace * self.biases(batch.tensors["sources"])
        errors = binary_cross_entropy_with_logits(logits, batch.tensors["targets"], reduction="none").sum(0)
        weighted = errors[: layout.TELLS].sum() + _OTHERS_WEIGHT * errors[layout.TELLS :].sum()
        return weighted / _SENTENCES_A_BATCH
