import shutil

import pytest
import torch
from transformers import BertConfig, BertModel

from generator.mining.miner import SHIPPED_ENCODER


@pytest.fixture
def base(request, tmp_path):
    """A tiny model that knows nothing. Its parameter is the number of layers."""
    torch.manual_seed(0)
    layers = getattr(request, "param", 1)
    config = BertConfig(hidden_size=32, num_hidden_layers=layers, num_attention_heads=2, intermediate_size=32)
    BertModel(config).save_pretrained(folder := tmp_path / "base")
    shutil.copy(SHIPPED_ENCODER / "tokenizer.json", folder)
    return folder
