"""The appraiser as a torch module."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, gelu

from generator.mining.appraisal.layout import FLAGS, TELLS, WORD_KEYS

_WIDTH = 384
_WORD_WIDTH = 48
_HEADS = 8
_MEMORY = 64
_DROPOUT = 0.15
_WORD_DROPOUT = 0.3
_MOST_ATTENTION = 30.0  # as a logit, so that its exponential stays finite


class Appraiser(nn.Module):
    """The mean of several members, whose errors differ."""

    def __init__(self, members: Sequence["Member"]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, features: Tensor, words: Tensor, membership: Tensor) -> tuple[Tensor, Tensor]:
        exact = features.float()
        logits, attention = zip(*(member(exact, words, membership) for member in self.members), strict=True)
        return torch.stack(logits).mean(0), torch.stack(attention).mean(0)


class Member(nn.Module):
    """Each column attends to its own words of a sentence, and a GRU adds what the other sentences say."""

    def __init__(self, features: int, columns: int) -> None:
        super().__init__()
        self.features = nn.Linear(features, _WIDTH)
        self.words = nn.Embedding(WORD_KEYS, _WORD_WIDTH)
        self.widen_words = nn.Linear(_WORD_WIDTH, _WIDTH, bias=False)
        self.first_norm, self.second_norm = nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)
        self.first_attention, self.second_attention = nn.Linear(_WIDTH, _HEADS), nn.Linear(_WIDTH, _HEADS)
        self.mix, self.gist = nn.Linear(_WIDTH, _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.attention, self.values = nn.Linear(_WIDTH, columns), nn.Linear(_WIDTH, columns)
        self.sentence = nn.Linear(2 * _WIDTH + 2 + 2 * FLAGS, _WIDTH)
        self.review = nn.GRU(_WIDTH, _MEMORY, bidirectional=True)
        self.logits = nn.Linear(_WIDTH + 2 * _MEMORY, columns)
        with torch.no_grad():  # start from how rare each label is
            self.words.weight.zero_()
            self.logits.bias[:TELLS], self.logits.bias[TELLS:] = -5.0, -2.0

    def forward(
        self, features: Tensor, words: Tensor, membership: Tensor, passages: list[int] | None = None
    ) -> tuple[Tensor, Tensor]:
        """`membership` is sentences × slots. In training, `passages` holds how many sentences each has."""

        def thinned(slots: Tensor) -> Tensor:  # one mask a sentence: one a slot costs as much as the products
            kept = (
                dropout(slots.new_ones(len(membership), slots.shape[1]), _DROPOUT) if self.training else None
            )
            return slots if kept is None else slots * kept[membership.argmax(0)]

        def pooled(attention: Tensor, values: Tensor) -> Tensor:  # slots × heads, slots × heads × width
            weights = attention.clamp(-_MOST_ATTENTION, _MOST_ATTENTION).exp()
            sums = (membership @ (weights[..., None] * values).flatten(1)).reshape(-1, *values.shape[1:])
            return (sums / (membership @ weights)[..., None]).flatten(1)

        known = (
            self.words(words)
            * dropout(torch.ones_like(words).float(), _WORD_DROPOUT, self.training)[..., None]
        )
        slots = self.first_norm(gelu(self.features(thinned(features)) + self.widen_words(known.sum(1))))
        gist = pooled(self.first_attention(slots), slots.reshape(-1, _HEADS, _WIDTH // _HEADS))
        slots = thinned(
            self.second_norm(slots + gelu(self.mix(slots) + self.gist(gist)[membership.argmax(0)]))
        )
        attention = self.attention(slots)
        second = pooled(self.second_attention(slots), slots.reshape(-1, _HEADS, _WIDTH // _HEADS))

        lengths = membership.sum(1, keepdim=True)
        flagged = membership @ features[:, -FLAGS:]
        counts = [lengths.log() - 3, lengths / 20 - 1, flagged.log1p(), 4 * flagged / lengths]
        sentences = torch.cat([gist, second, *counts], 1)
        sentences = dropout(
            gelu(self.sentence(dropout(sentences, _DROPOUT, self.training))), _DROPOUT, self.training
        )
        in_review = torch.cat([sentences, self._context(sentences, passages)], 1)
        return self.logits(in_review) + pooled(attention, self.values(slots)[..., None]), attention

    def _context(self, sentences: Tensor, passages: list[int] | None) -> Tensor:
        if passages is None:
            return self.review(sentences[:, None])[0][:, 0]
        order = nn.utils.rnn.pack_sequence(torch.arange(len(sentences)).split(passages), enforce_sorted=False)
        return self.review(order._replace(data=sentences[order.data]))[0].data[order.data.argsort()]
