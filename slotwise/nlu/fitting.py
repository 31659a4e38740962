"""Trains the joint BiLSTM on labelled messages, and exports it."""

import json
import os
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from slotwise.language.tokens import tokenize
from slotwise.neural.encoder import Encoder
from slotwise.neural.export import export
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import Progress
from slotwise.nlu.features import Clue, Featurizer
from slotwise.nlu.joint import NETWORK_FILE, WORDS_FILE
from slotwise.nlu.labels import STANCES, Labels, Operator, Reading
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.network import OUTPUTS, JointNetwork

EPOCHS = 6
BATCH = 48
LEARNING_RATE = 4e-3
WORD_DROPOUT = 0.06
VALUE_DROPOUT = 0.1

INPUTS = ("words", "sentence", "grams", "shapes", "clues")
_IGNORED = -100

Arrays = dict[str, NDArray[Any]]


def fit_understanding(
    readings: Sequence[Reading],
    labels: Labels,
    lexicon: Lexicon,
    encoder: Encoder,
    common_words: Sequence[str],
    folder: Path,
    progress: Progress,
    seed: int = 0,
) -> JointNetwork:
    torch.manual_seed(seed)
    rng = random.Random(seed)
    featurize = Featurizer(labels, lexicon, encoder, common_words)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        encoded = pool.map(lambda reading: _arrays(reading, featurize, labels), readings)
        batches = list(_batches(list(progress(encoded, "Encoding", len(readings))), rng))

    def embed(*texts: str) -> torch.Tensor:
        vectors = [
            encoder.encode([token.text for token in tokenize(text)]).sentence for text in texts
        ]
        return normalize(torch.from_numpy(np.mean(vectors, axis=0)), dim=0)

    network = JointNetwork(
        batches[0]["words"].shape[2],
        torch.stack([embed(text) for text in labels.descriptions]),
        torch.stack([embed(*texts) for texts in labels.intents.values()]),
    )
    fit(
        network,
        batches,
        lambda batch: _loss(network, batch),
        epochs=EPOCHS,
        learning_rate=LEARNING_RATE,
        rng=rng,
        progress=progress,
    )
    sample = max(batches, key=lambda batch: batch["words"].shape[1])
    inputs = {name: sample[name][:1] for name in INPUTS}
    export(network, inputs, OUTPUTS, ["words", "grams", "shapes", "clues"], folder / NETWORK_FILE)
    (folder / WORDS_FILE).write_text(json.dumps(list(common_words)), encoding="utf-8")
    return network


def _arrays(reading: Reading, featurize: Featurizer, labels: Labels) -> Arrays:
    features = featurize(reading.text, reading.context)
    label = np.zeros(len(features.tokens), np.int64)
    operator, begins = np.full_like(label, _IGNORED), np.zeros(len(label), np.float32)
    for span in reading.spans:
        inside = [
            i for i, token in enumerate(features.tokens) if span.start <= token.start < span.end
        ]
        label[inside] = labels.index[span.label] + 1
        operator[inside] = list(Operator).index(span.operator)
        begins[inside[:1]] = 1
    return {
        **features.inputs,
        "label": label,
        "operator": operator,
        "begins": begins,
        "intent": np.array(list(labels.intents).index(reading.intent)),
        "stance": np.array(STANCES.index(reading.stance)),
    }


def _batches(examples: list[Arrays], rng: random.Random) -> Iterator[Batch]:
    """Messages of equal length go together, so that nothing needs padding or a mask."""
    by_length: dict[int, list[Arrays]] = defaultdict(list)
    rng.shuffle(examples)
    while examples:
        example = examples.pop()
        by_length[len(example["label"])].append(example)
    for group in by_length.values():
        parts = -(-len(group) // BATCH)
        for members in (group[start::parts] for start in range(parts)):
            yield {
                name: torch.from_numpy(np.stack([each[name] for each in members]))
                for name in group[0]
            }
        group.clear()


def _loss(network: JointNetwork, batch: Batch) -> torch.Tensor:
    words, clues = batch["words"], batch["clues"].clone()
    size, device = len(words), words.device
    words = words * (torch.rand(*words.shape[:2], 1, device=device) > WORD_DROPOUT)
    # Hiding the matches now and then teaches it to find values that the table lacks.
    hidden = torch.rand(size, device=device) < VALUE_DROPOUT
    clues[hidden, :, :, : Clue.NAME] = 0
    label, operator, begins, intent, stance = network(
        words, batch["sentence"], batch["grams"], batch["shapes"], clues
    )
    inside = (batch["label"] > 0).float()
    losses = (
        cross_entropy(label.flatten(0, 1), batch["label"].flatten(), reduction="sum"),
        cross_entropy(operator.flatten(0, 1), batch["operator"].flatten(), reduction="sum"),
        binary_cross_entropy_with_logits(
            begins.squeeze(2), batch["begins"], inside, reduction="sum"
        ),
        cross_entropy(intent, batch["intent"], reduction="sum", label_smoothing=0.02),
        cross_entropy(stance, batch["stance"], reduction="sum"),
    )
    return torch.stack(losses).sum() / BATCH
