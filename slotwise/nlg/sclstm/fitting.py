"""Trains the SC-LSTM on pairs of a meaning and a sentence, and exports it."""

import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import onnx
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from slotwise.neural.export import export
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import Progress
from slotwise.neural.weights import exported_weights
from slotwise.nlg.sclstm.checking import faults_of, joints_of
from slotwise.nlg.sclstm.decoding import END, LONGEST, UNKNOWN, WIDTH, Decoder
from slotwise.nlg.sclstm.meaning import (
    TRAITS,
    Form,
    Hole,
    Meaning,
    Sentence,
    hole_number,
    traits_of,
)
from slotwise.nlg.sclstm.network import GeneratorNetwork

BATCH = 32
RATE = 5e-3
LEFT_UNSAID = 0.3  # the weight of what the reading gate has not used up by the end
_NO_TARGET = -100

Pair = tuple[Meaning, Sentence]


class _Batches:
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
    epochs: int,
    path: Path,
    progress: Progress,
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
        padding = (real[:, 1:] - 1).repeat_interleave(len(Form), dim=1) * 1e4
        bars = torch.nn.functional.pad(padding, (len(words), 0)).unsqueeze(1)
        scores = network.scores(torch.stack(states, dim=1), parts) + bars
        wording = cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="sum")
        return (wording + LEFT_UNSAID * torch.stack(remains, dim=1)[targets == END].sum()) / BATCH

    fit({network: RATE}, _Batches(pairs, words), loss, epochs, progress, "Training the generator")
    _export(network, words, pairs, Decoder(start).joints if start else frozenset(), path)


def _export(
    network: GeneratorNetwork,
    words: list[str],
    pairs: Sequence[Pair],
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
    faults = {fault for meaning, sentence in pairs for fault in faults_of(sentence, meaning)}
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
