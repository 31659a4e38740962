"""The SC-LSTM, its training on pairs of a meaning and a sentence, and its export."""

import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import onnx
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from slotwise.language import Language
from slotwise.neural.export import export, exported_weights
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import ProgressBar
from slotwise.nlg.sclstm.generator import END, LONGEST, UNKNOWN, WIDTH, Decoder
from slotwise.nlg.sclstm.meaning import (
    BUCKETS,
    TRAITS,
    Hole,
    HoleForm,
    Meaning,
    Sentence,
    faults_of,
    hole_number,
    joints_of,
    traits_of,
)

WORD_WIDTH = 96

BATCH = 32
RATE = 5e-3
LEFT_UNSAID = 0.3  # the weight of what the reading gate has not used up by the end
_NO_TARGET = -100

Pair = tuple[Meaning, Sentence]


class Parts(NamedTuple):
    vectors: Tensor  # (batch, 1 + parts, width): the act's is first
    keys: Tensor  # what the reading gate compares with
    holes: Tensor  # (batch, parts * forms, width)


class GeneratorNetwork(nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        self.words = nn.Embedding(words, WORD_WIDTH)
        self.traits = nn.Embedding(BUCKETS, WORD_WIDTH, padding_idx=0)
        for embedding in (self.words, self.traits):
            embedding.weight.data *= 0.15
        self.key = nn.Linear(WORD_WIDTH, WORD_WIDTH)
        self.hole = nn.Linear(WORD_WIDTH, len(HoleForm) * WORD_WIDTH)
        self.reading = nn.Linear(WORD_WIDTH + WIDTH, WORD_WIDTH)
        self.gates = nn.Linear(2 * WORD_WIDTH + WIDTH, 4 * WIDTH)
        self.conditioning = nn.Linear(WORD_WIDTH, WIDTH, bias=False)
        self.output = nn.Linear(WIDTH, WORD_WIDTH)
        self.bias = nn.Parameter(torch.zeros(words))
        self.dropout = nn.Dropout(0.3)

    def parts(self, traits: Tensor) -> Parts:
        vectors = torch.tanh(self.traits(traits).sum(dim=2))
        holes = self.hole(vectors).reshape(traits.shape[0], -1, WORD_WIDTH)[:, len(HoleForm) :]
        return Parts(vectors, self.key(vectors), holes)

    def embed(self, tokens: Tensor, parts: Parts) -> tuple[Tensor, Tensor]:
        """The vectors of (batch, steps) tokens, and which parts each leaves unsaid."""
        size = self.words.num_embeddings
        holes = (
            tokens.unsqueeze(2) == size + torch.arange(parts.holes.shape[1]).to(tokens)
        ).float()
        words = self.words(tokens.clamp(max=size - 1)) * (tokens < size).unsqueeze(2)
        first = size + len(HoleForm) * (torch.arange(parts.vectors.shape[1]).to(tokens) - 1)
        form = tokens.unsqueeze(2) - first
        is_said = (form >= 0) & (form < HoleForm.NAME.value) & (first >= size)
        return self.dropout(words + holes @ parts.holes), 1 - is_said.float()

    def step(
        self, word: Tensor, memory: Tensor, unsaid: Tensor, parts: Parts
    ) -> tuple[Tensor, Tensor]:
        hidden, cell = memory[:, :WIDTH], memory[:, WIDTH:]
        query = self.reading(torch.cat([word, hidden], dim=1)).unsqueeze(2)
        unsaid = unsaid * torch.sigmoid((parts.keys @ query).flatten(1) + 4)  # the reading gate
        act = (unsaid.unsqueeze(1) @ parts.vectors).flatten(1)
        gates = self.gates(torch.cat([word, act, hidden], dim=1))
        keep, admit, show = torch.sigmoid(gates[:, WIDTH:]).chunk(3, dim=1)
        cell = (
            keep * cell + admit * torch.tanh(gates[:, :WIDTH]) + torch.tanh(self.conditioning(act))
        )
        return torch.cat([show * torch.tanh(cell), cell], dim=1), unsaid

    def scores(self, hidden: Tensor, parts: Parts) -> Tensor:
        """Of each word and each hole, for (batch, steps) states."""
        query = self.output(self.dropout(hidden))
        words = query @ self.words.weight.T + self.bias
        return torch.cat([words, query @ parts.holes.transpose(1, 2)], dim=2)

    def forward(
        self, traits: Tensor, token: Tensor, memory: Tensor, unsaid: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """One step, for each line of a beam over one act."""
        parts = self.parts(traits)
        word, left = self.embed(token.unsqueeze(0), parts)
        memory, unsaid = self.step(word[0], memory, unsaid * left[0], parts)
        logs = self.scores(memory[None, :, :WIDTH], parts)[0].log_softmax(dim=1)
        return logs, memory, unsaid


class _SentenceBatches:
    def __init__(self, pairs: Sequence[Pair], words: Sequence[str]) -> None:
        index, self._rng = {word: number for number, word in enumerate(words)}, random.Random(0)

        def number(token: str | Hole) -> int:
            return (
                index.get(token, UNKNOWN)
                if isinstance(token, str)
                else hole_number(token, len(words))
            )

        self._examples = [
            (
                torch.from_numpy(traits_of(meaning)),
                torch.tensor([*map(number, sentence[:LONGEST]), END]),
            )
            for meaning, sentence in pairs
        ]

    def __len__(self) -> int:
        return -(-len(self._examples) // BATCH)

    def __iter__(self) -> Iterator[Batch]:
        ordered = sorted(self._examples, key=lambda each: len(each[1]) + 4 * self._rng.random())
        for start in self._rng.sample(range(0, len(ordered), BATCH), len(self)):
            traits, targets = zip(*ordered[start : start + BATCH], strict=True)
            yield {
                "traits": pad_sequence(list(traits), True),
                "targets": pad_sequence(list(targets), True, _NO_TARGET),
            }


def fit_generator(
    pairs: Sequence[Pair],
    language: Language,
    epochs: int,
    path: Path,
    progress: ProgressBar,
    *,
    start: Path | None = None,
    rarest: int = 1,
) -> None:
    """A word that comes fewer than `rarest` times is never said."""
    torch.manual_seed(0)
    counts = Counter(token for _, sentence in pairs for token in sentence if isinstance(token, str))
    earlier = Decoder(start).words if start else ["</s>", "<unk>"]
    words = list(dict.fromkeys([*earlier, *(w for w, n in counts.most_common() if n >= rarest)]))
    network = GeneratorNetwork(len(words))
    own = network.state_dict()
    for name, weights in exported_weights(start).items() if start else ():
        own[name][: len(weights)] = weights

    def loss(batch: Batch) -> Tensor:
        parts, targets = network.parts(batch["traits"]), batch["targets"]
        given = torch.nn.functional.pad(targets[:, :-1].clamp(min=END), (1, 0), value=END)
        vectors, left = network.embed(given, parts)
        real = unsaid = (batch["traits"][..., 0] > 0).float()
        memory, states, remains = vectors.new_zeros(len(given), 2 * WIDTH), [], []
        for word, kept in zip(vectors.unbind(1), left.unbind(1), strict=True):
            memory, unsaid = network.step(word, memory, unsaid * kept, parts)
            states.append(memory[:, :WIDTH])
            remains.append(unsaid[:, 1:].sum(dim=1))
        padding = (real[:, 1:] - 1).repeat_interleave(len(HoleForm), dim=1) * 1e4
        bars = torch.nn.functional.pad(padding, (len(words), 0)).unsqueeze(1)
        scores = network.scores(torch.stack(states, dim=1), parts) + bars
        wording = cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="sum")
        return (wording + LEFT_UNSAID * torch.stack(remains, dim=1)[targets == END].sum()) / BATCH

    fit(
        {network: RATE},
        _SentenceBatches(pairs, words),
        loss,
        epochs,
        progress,
        "Training the generator",
    )
    _export(network, words, pairs, language, Decoder(start).joints if start else frozenset(), path)


def _export(
    network: GeneratorNetwork,
    words: list[str],
    pairs: Sequence[Pair],
    language: Language,
    joints: frozenset[str],
    path: Path,
) -> None:
    sample = {
        "traits": torch.ones(1, 3, TRAITS).long(),
        "token": torch.ones(2).long(),
        "memory": torch.ones(2, 2 * WIDTH),
        "unsaid": torch.ones(2, 3),
    }
    varying = {"traits": [1], "token": [0], "memory": [0], "unsaid": [0, 1]}
    export(network, sample, ["logs", "next_memory", "still_unsaid"], varying, path, keep_names=True)
    faults = {
        fault
        for meaning, sentence in pairs
        for fault in faults_of(sentence, meaning, language.wordings)
    }
    known = {
        "words": words,
        "joints": sorted(
            joints.union(*(joints_of(sentence, meaning) for meaning, sentence in pairs))
        ),
        "acts": sorted({meaning.act for meaning, _ in pairs}),
        "self_evident": sorted(
            f.removeprefix("name of ") for f in faults if f.startswith("name of ")
        ),
    }
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"known": json.dumps(known)})
    onnx.save(model, path)
