"""The seq2seq user's network (El Asri et al., 2016), and its training on real dialogs."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, one_hot

from slotwise.dialog.acts import User
from slotwise.neural.export import export, exported_weights
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import ProgressBar
from slotwise.neural.runtime import Floats
from slotwise.simulator.corpus_dialogs import CorpusDialog
from slotwise.simulator.seq2seq_user import (
    BARE,
    BARRED,
    MOST_ACTS,
    OF_SLOT,
    OF_TURN,
    ON_A_SLOT,
    WIDTH,
    columns_of,
    features_of,
    token_of,
    tokens_of,
)

BATCH = 32
MOST_TURNS = 30
REFINING_EPOCHS = 6
REFINING_RATE = 2e-3
_NO_TARGET = -100


class UserNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.slot_input = nn.Linear(OF_SLOT + OF_TURN, WIDTH)
        self.slot_encoder = nn.GRUCell(WIDTH, WIDTH)
        self.dialog_encoder = nn.GRUCell(WIDTH + OF_TURN, WIDTH)
        self.bare = nn.Parameter(0.1 * torch.randn(1 + len(BARE), WIDTH))
        self.on_a_slot = nn.Linear(2 * WIDTH, len(ON_A_SLOT) * WIDTH)
        self.decoder = nn.Linear(2 * WIDTH, WIDTH)
        self.query = nn.Linear(WIDTH, WIDTH)

    def encode(self, slots: Tensor, turn: Tensor, memory: Tensor) -> tuple[Tensor, Tensor]:
        """One more turn. Returns each token's vector, and the memory: the dialog's row first."""
        context = turn.unsqueeze(1).expand(-1, slots.shape[1], -1)
        given = torch.relu(self.slot_input(torch.cat([slots, context], dim=2)))
        states = self.slot_encoder(given.flatten(0, 1), memory[:, 1:].flatten(0, 1)).view_as(given)
        # A slot that is in no one's mind, like one that pads a batch, says nothing of the dialog.
        pooled = (states * slots[..., 1:].amax(dim=2, keepdim=True)).sum(dim=1)
        dialog = self.dialog_encoder(torch.cat([pooled, turn], dim=1), memory[:, 0])
        pointing = self.on_a_slot(torch.cat([states, given], dim=2)).view(slots.shape[0], -1, WIDTH)
        tokens = torch.cat([self.bare.expand(slots.shape[0], -1, -1), pointing], dim=1)
        return tokens, torch.cat([dialog.unsqueeze(1), states], dim=1)

    def scores(self, tokens: Tensor, state: Tensor) -> Tensor:
        return torch.matmul(tokens, self.query(state).unsqueeze(2)).flatten(1)

    def advance(self, tokens: Tensor, state: Tensor, chosen: Tensor) -> Tensor:
        """`chosen` is one-hot."""
        said = (chosen.unsqueeze(1) @ tokens).flatten(1)
        return state + torch.tanh(self.decoder(torch.cat([state, said], dim=1)))

    def forward(
        self, slots: Tensor, turn: Tensor, memory: Tensor, noise: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The tokens of one turn, none of them twice, and the new memory."""
        tokens, memory = self.encode(slots, turn, memory)
        state, used, choices = memory[:, 0], torch.zeros_like(noise[:, 0]), []
        places = torch.arange(noise.shape[2])
        for step in range(MOST_ACTS):
            scores = self.scores(tokens, state) + noise[:, step] + BARRED * used
            choices.append(scores.argmax(dim=1, keepdim=True))
            chosen = (places == choices[-1]).float()
            state, used = self.advance(tokens, state, chosen), used + chosen
        return torch.cat(choices, dim=1), memory


@dataclass(frozen=True)
class _Lesson:
    slots: Floats
    turns: Floats
    targets: Sequence[Sequence[int]]


def _lesson(corpus_dialog: CorpusDialog) -> _Lesson:
    steps = [
        (*features_of(progress), tokens_of(acts, columns_of(progress)))
        for progress, acts in corpus_dialog.replay()
    ]
    slots, turns, targets = zip(*steps[:MOST_TURNS], strict=True)
    return _Lesson(np.array(slots), np.array(turns), targets)


class _UserBatches:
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
    corpus_dialogs: Iterable[CorpusDialog],
    epochs: int,
    rate: float,
    progress: ProgressBar,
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

    batches = _UserBatches(map(_lesson, corpus_dialogs))
    fit({network: rate}, batches, loss, epochs, progress, "Training the user")


def refine(
    start: Path, corpus_dialogs: Iterable[CorpusDialog], path: Path, progress: ProgressBar
) -> None:
    network = UserNetwork()
    network.load_state_dict(exported_weights(start))
    fit_user(network, corpus_dialogs, REFINING_EPOCHS, REFINING_RATE, progress)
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
