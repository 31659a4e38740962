"""Trains the seq2seq user on what real users said, and exports it."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, one_hot

from slotwise.dialog.acts import User
from slotwise.neural.export import export
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import Progress
from slotwise.neural.runtime import Floats
from slotwise.neural.weights import exported_weights
from slotwise.simulator.features import (
    MOST_ACTS,
    OF_SLOT,
    OF_TURN,
    columns_of,
    features_of,
    token_of,
    tokens_of,
)
from slotwise.simulator.network import UserNetwork
from slotwise.simulator.precedents import Precedent
from slotwise.simulator.seq2seq import BARRED, WIDTH

BATCH = 32
MOST_TURNS = 30
REFINING_EPOCHS = 6
REFINING_RATE = 2e-3
_NO_TARGET = -100


@dataclass(frozen=True)
class _Lesson:
    slots: Floats
    turns: Floats
    targets: Sequence[Sequence[int]]


def _lesson(precedent: Precedent) -> _Lesson:
    steps = [
        (*features_of(pursuit), tokens_of(acts, columns_of(pursuit)))
        for pursuit, acts in precedent.replay()
    ]
    slots, turns, targets = zip(*steps[:MOST_TURNS], strict=True)
    return _Lesson(np.array(slots), np.array(turns), targets)


class _Batches:
    def __init__(self, lessons: Iterable[_Lesson]) -> None:
        ordered, self._rng = sorted(lessons, key=lambda each: each.slots.shape), random.Random(0)
        self._batches = [_padded(ordered[at : at + BATCH]) for at in range(0, len(ordered), BATCH)]

    def __len__(self) -> int:
        return len(self._batches)

    def __iter__(self) -> Iterator[Batch]:
        return iter(self._rng.sample(self._batches, len(self._batches)))


def _padded(hand: Sequence[_Lesson]) -> Batch:
    turns, columns, _ = np.max([each.slots.shape for each in hand], axis=0)
    slots = np.zeros((len(hand), turns, columns, OF_SLOT), np.float32)
    context = np.zeros((len(hand), turns, OF_TURN), np.float32)
    targets = np.full((len(hand), turns, MOST_ACTS), _NO_TARGET)
    bars = np.zeros((len(hand), token_of(User.INFORM, columns)), np.float32)
    for row, each in enumerate(hand):
        length, width, _ = each.slots.shape
        slots[row, :length, :width], context[row, :length] = each.slots, each.turns
        bars[row, token_of(User.INFORM, width) :] = BARRED
        for turn, tokens in enumerate(each.targets):
            targets[row, turn, : len(tokens)] = tokens
    arrays = {"slots": slots, "turns": context, "targets": targets, "bars": bars}
    return {name: torch.tensor(array) for name, array in arrays.items()}


def fit_user(
    network: UserNetwork,
    precedents: Iterable[Precedent],
    epochs: int,
    rate: float,
    progress: Progress,
) -> None:
    def loss(batch: Batch) -> Tensor:
        slots = batch["slots"]
        memory, encoded = slots.new_zeros(len(slots), slots.shape[2] + 1, WIDTH), []
        for turn in range(slots.shape[1]):
            tokens, memory = network.encode(slots[:, turn], batch["turns"][:, turn], memory)
            encoded.append((tokens, memory[:, 0], batch["bars"]))
        tokens, state, bars = (torch.stack(e, 1).flatten(0, 1) for e in zip(*encoded, strict=True))
        total = slots.new_zeros(())
        for target in batch["targets"].flatten(0, 1).T:
            total += cross_entropy(network.scores(tokens, state) + bars, target, reduction="sum")
            chosen = one_hot(target.clamp(min=0), bars.shape[1]).float()
            state, bars = network.advance(tokens, state, chosen), bars + BARRED * chosen
        return total / len(state)

    batches = _Batches(map(_lesson, precedents))
    fit({network: rate}, batches, loss, epochs, progress, "Training the user")


def refine(start: Path, precedents: Iterable[Precedent], path: Path, progress: Progress) -> None:
    network = UserNetwork()
    network.load_state_dict(exported_weights(start))
    fit_user(network, precedents, REFINING_EPOCHS, REFINING_RATE, progress)
    export_user(network, path)


def export_user(network: UserNetwork, path: Path) -> None:
    sample = {
        "slots": torch.ones(1, 3, OF_SLOT),
        "turn": torch.ones(1, OF_TURN),
        "memory": torch.ones(1, 4, WIDTH),
        "noise": torch.ones(1, MOST_ACTS, token_of(User.INFORM, 3)),
    }
    varying = {"slots": [1], "memory": [1], "noise": [2]}
    export(network, sample, ["tokens", "next_memory"], varying, path, keep_names=True)
