"""Labelled messages as tensors."""

import os
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from slotwise.language.tokens import tokenize
from slotwise.neural.encoder import Encoder
from slotwise.neural.loop import Batch
from slotwise.neural.progress import ProgressBar
from slotwise.neural.runtime import Floats
from slotwise.nlu.features import MessageFeatures, MessageFeaturizer
from slotwise.nlu.labels import STANCES, LabelledMessage, Labels, Operator
from slotwise.values import ORDERED

BATCH = 40
IGNORED = -100
CHUNK = 500  # messages that one thread encodes together

Arrays = dict[str, NDArray[Any]]


class DescriptionVectors(NamedTuple):
    """The embeddings of a model's descriptions."""

    slots: torch.Tensor
    intents: torch.Tensor
    domains: torch.Tensor


def described(labels: Labels, encoder: Encoder) -> DescriptionVectors:
    def embedded(texts: Iterable[str]) -> torch.Tensor:
        return torch.from_numpy(np.stack([sentence_of(text, encoder) for text in texts]))

    intents = (each.description for each in labels.intents.values())
    return DescriptionVectors(
        *map(embedded, (labels.descriptions, intents, labels.domains.values()))
    )


def sentence_of(text: str, encoder: Encoder) -> Floats:
    return encoder.encode([token.text for token in tokenize(text)]).sentence


def encode(
    readings: Sequence[LabelledMessage],
    featurize: MessageFeaturizer,
    labels: Labels,
    progress: ProgressBar,
) -> list[Arrays]:
    def arrays(chunk: Sequence[LabelledMessage]) -> list[Arrays]:
        features = featurize.many((reading.text, reading.context) for reading in chunk)
        return [_arrays(*pair, labels) for pair in zip(chunk, features, strict=True)]

    chunks = (readings[start : start + CHUNK] for start in range(0, len(readings), CHUNK))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        encoded = chain.from_iterable(pool.map(arrays, chunks))
        try:
            return list(progress(encoded, "Encoding", len(readings)))
        finally:
            pool.shutdown(cancel_futures=True)  # so that Ctrl-C need not wait for the rest


def _arrays(reading: LabelledMessage, features: MessageFeatures, labels: Labels) -> Arrays:
    label = np.zeros(len(features.tokens), np.int64)
    operator, begins = np.full_like(label, IGNORED), np.zeros(len(label), np.float32)
    for span in reading.spans:
        inside = [
            i for i, token in enumerate(features.tokens) if span.start <= token.start < span.end
        ]
        label[inside] = labels.index[span.label] + 1
        if not (reading.is_inferred and span.label.endswith(ORDERED)):
            operator[inside] = list(Operator).index(span.operator)
        begins[inside[:1]] = 1
    return {
        **features.inputs,
        "pieces": features.encoding.pieces,
        "owners": features.encoding.owners,
        "label": label,
        "operator": operator,
        "begins": begins,
        "intent": np.array(
            list(labels.intents).index(reading.intent) if reading.intent else IGNORED
        ),
        "stance": np.array(IGNORED if reading.is_inferred else STANCES.index(reading.stance)),
        "domain": np.array(
            list(labels.domains).index(reading.domain) if reading.domain else IGNORED
        ),
    }


class Batches:
    """Messages of equal length go together, so that the BiLSTM needs no padding and no mask."""

    def __init__(self, examples: Sequence[Arrays], rng: random.Random) -> None:
        self._rng = rng
        self._groups: dict[tuple[int, ...], list[Arrays]] = defaultdict(list)
        for example in examples:
            self._groups[example["clues"].shape].append(example)

    def __len__(self) -> int:
        return sum(-(-len(group) // BATCH) for group in self._groups.values())

    def __iter__(self) -> Iterator[Batch]:
        """One epoch, dealt afresh."""
        dealt = []
        for group in self._groups.values():
            self._rng.shuffle(group)
            parts = -(-len(group) // BATCH)
            dealt += [group[start::parts] for start in range(parts)]
        self._rng.shuffle(dealt)
        return ({name: _stack([each[name] for each in part]) for name in part[0]} for part in dealt)


def _stack(arrays: Sequence[NDArray[Any]]) -> torch.Tensor:
    if len({array.shape for array in arrays}) == 1:
        return torch.from_numpy(np.stack(arrays))
    # The encoder's pieces vary in number even where the words do not.
    tensors = [torch.from_numpy(array) for array in arrays]
    return torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=-1)
