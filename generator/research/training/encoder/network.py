"""The encoder as a torch module: a pretrained body, marks added to its input, and two heads."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedModel

from generator.mining.encoder import layout

_HEADS = "heads.safetensors"
_POINTER_WIDTH = 48
_REACH = 24  # pointers learn a bias for each distance up to this many slots
_KEY_OF_POINTER = (0, 0, 0, 1, 1, 1, 2, 3)  # the polarities share their keys


class Heads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.marks = nn.Linear(len(layout.MARKS), width, bias=False)
        self.hidden = nn.Linear(width, 512)
        self.scores = nn.Linear(512, layout.COLUMNS)
        self.queries = nn.Linear(512, layout.POINTERS * _POINTER_WIDTH)
        self.keys = nn.Linear(512, len(set(_KEY_OF_POINTER)) * _POINTER_WIDTH)
        self.distance = nn.Parameter(torch.zeros(2 * _REACH + 1, layout.POINTERS))
        nn.init.zeros_(self.marks.weight)
        with torch.no_grad():  # start from how rare pairs are, and how near their words
            self.scores.bias[: layout.ANCHOR.stop] = -6.0
            self.scores.bias[layout.ANCHOR.stop : layout.LIKED] = -2.5
            self.distance[:, : layout.WHO] = -torch.arange(-_REACH, _REACH + 1).abs().log1p()[:, None]

    def forward(self, states: Tensor, closes: Tensor, anchors: Tensor) -> tuple[Tensor, Tensor]:
        hidden = nn.functional.gelu(self.hidden(states))  # batch × slots × 512
        scores = self.scores(hidden).float()
        # A sentence's score is the highest of any of its slots.
        by_slot = scores[..., layout.SENTENCE]
        by_sentence = by_slot.scatter_reduce(1, closes[..., None].expand_as(by_slot), by_slot, "amax")
        scores = torch.cat([by_sentence, scores[..., layout.SENTENCE.stop :]], 2)

        queries = self.queries(take(hidden, anchors)).unflatten(2, (-1, _POINTER_WIDTH))
        keys = self.keys(hidden).unflatten(2, (-1, _POINTER_WIDTH))[:, :, _KEY_OF_POINTER]
        pointers = (queries.permute(0, 2, 1, 3) @ keys.permute(0, 2, 3, 1)).float() / _POINTER_WIDTH**0.5
        distances = torch.arange(closes.shape[1], device=closes.device) - anchors[..., None]
        bias = nn.functional.embedding(distances.clamp(-_REACH, _REACH) + _REACH, self.distance)
        return scores, pointers.permute(0, 2, 1, 3) + bias.transpose(
            2, 3
        )  # batch × anchors × pointers × slots


class Network(nn.Module):
    def __init__(self, body: PreTrainedModel) -> None:
        super().__init__()
        self.body = body
        self.heads = Heads(body.config.hidden_size)
        self.states_type = torch.float32

    def forward(
        self,
        pieces: Tensor,
        marks: Tensor,
        slots: Tensor,
        closes: Tensor,
        anchors: Tensor | None = None,
        visible: Tensor | None = None,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Scores for every slot, pointers from `anchors` or else from every slot, and the slots' states."""
        embedded = self.body.get_input_embeddings()(pieces) + self.heads.marks(marks.float())
        mask = None if visible is None else visible[:, None, None, :]
        layers = self.body(
            inputs_embeds=embedded, attention_mask=mask, output_hidden_states=True
        ).hidden_states
        if anchors is None:
            anchors = torch.arange(slots.shape[1], device=slots.device)[None].expand_as(slots)
        scores, pointers = self.heads(take(layers[-1], slots), closes, anchors)
        wanted = [layers[min(depth, len(layers) - 1)] for depth in layout.STATE_LAYERS]
        return scores, pointers, take(torch.cat(wanted, 2), slots).to(self.states_type)

    @property
    def layers(self) -> list[Any]:
        return list(self.body.get_submodule("encoder.layer").children())

    @classmethod
    def load(cls, folder: Path) -> "Network":
        """From a folder that `save` wrote, or from a base model's, with new heads."""
        network = cls(AutoModel.from_pretrained(folder, add_pooling_layer=False, dtype=torch.float32))
        if (folder / _HEADS).exists():
            network.heads.load_state_dict(load_file(folder / _HEADS))
        return network

    def load_pruned(self, weights: Mapping[str, Tensor]) -> None:
        """Weights that lack their pruned heads and units. Those become zero, and training leaves them so."""
        for name, whole in self.state_dict().items():
            whole.zero_()[tuple(map(slice, weights[name].shape))] = weights[name]

    def without_dropout(self) -> None:
        """With soft targets there is nothing to overfit, and a small model needs all its units."""
        for module in self.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0

    def save(self, folder: Path) -> None:
        self.body.save_pretrained(folder)
        save_file(self.heads.state_dict(), folder / _HEADS)


def take(states: Tensor, places: Tensor) -> Tensor:
    return states[torch.arange(places.shape[0], device=places.device)[:, None], places]
