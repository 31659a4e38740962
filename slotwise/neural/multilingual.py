"""The multilingual encoder. It is downloaded and stays frozen, under the shipped layers."""

import shutil
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from slotwise.files import cached_folder
from slotwise.neural.encoder import LOWER_LAYERS, SENTENCE_LAYERS, TOKENIZER_FILE
from slotwise.neural.export import export, quantize
from slotwise.neural.hub import hub_name
from slotwise.neural.pretrained import TunableEncoder
from slotwise.neural.progress import ProgressBar
from slotwise.neural.runtime import MULTILINGUAL_ENCODER, MULTILINGUAL_PARSER

LOWER = 8  # of its twelve layers
_RECIPE = 1  # part of the cache's key: raise it when the conversion changes


class Layers(nn.ModuleList):
    def forward(self, states: Tensor) -> Tensor:
        for layer in self:
            states = layer(states)
        return states


class _Lower(nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.embeddings, self.layers = model.embeddings, Layers(model.encoder.layer[:LOWER])

    def forward(self, pieces: Tensor) -> Any:
        return self.layers(self.embeddings(pieces, torch.zeros_like(pieces)))


def fetch_multilingual(source: str, progress: ProgressBar) -> Path:
    """The folder that holds it, converted."""

    def fill(folder: Path) -> None:
        for name in progress([source], "Getting the multilingual encoder", 1):
            encoder = TunableEncoder(name)
            encoder.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
            pieces = {"pieces": torch.ones(2, 5, dtype=torch.long)}
            export(
                _Lower(encoder.model), pieces, ["early"], {"pieces": (0, 1)}, folder / LOWER_LAYERS
            )
            quantize(folder / LOWER_LAYERS)
            save_upper(encoder.model, LOWER, folder / SENTENCE_LAYERS)

    return cached_folder("encoders/", f"{_RECIPE} {MULTILINGUAL_ENCODER} in two", fill)


def save_upper(model: Any, lower: int, path: Path) -> None:
    """In int8, the layers above so many."""
    early = {"early": torch.ones(2, 5, model.config.hidden_size)}
    export(Layers(model.encoder.layer[lower:]), early, ["last"], {"early": (0, 1)}, path)
    quantize(path)


def copy_multilingual_parser(folder: Path, encoder: str | None, progress: ProgressBar) -> None:
    """Give a model its own copy, so that it runs where there is no cache.

    Nothing is downloaded if the bot's `encoder` is a folder that holds this one.
    """
    is_at_hand = encoder and hub_name(encoder) == MULTILINGUAL_ENCODER
    source = encoder if encoder and is_at_hand else MULTILINGUAL_ENCODER
    for part in (fetch_multilingual(source, progress), MULTILINGUAL_PARSER):
        shutil.copytree(part, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
