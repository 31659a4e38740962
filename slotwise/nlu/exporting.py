"""Writes the joint BiLSTM as it is served."""

from pathlib import Path

import torch
from torch import Tensor

from slotwise.neural.export import export
from slotwise.nlu.batches import Arrays
from slotwise.nlu.model import INPUTS, NETWORK_FILE, OUTPUTS
from slotwise.nlu.network import JointNetwork, Scores


class Served(torch.nn.Module):
    """The network as it is exported: with one calibrated score for each intent."""

    def __init__(self, network: JointNetwork, share: float, temperature: float) -> None:
        super().__init__()
        self.network, self.share, self.temperature = network, share, temperature

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        scores: Scores = self.network(*inputs)
        intent = self.share * scores.by_words + (1 - self.share) * scores.by_sentence
        return *scores[:3], intent / self.temperature, scores.stance, scores.domain

    def export(self, sample: Arrays, folder: Path) -> None:
        inputs = {name: torch.from_numpy(sample[name][None]) for name in INPUTS}
        varying = {name: [1] for name in ("words", "grams", "shapes", "clues")}
        export(self, inputs, OUTPUTS, varying, folder / NETWORK_FILE)
