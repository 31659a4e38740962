"""Trains the joint BiLSTM on many schemas at once.

No label has a residual here, so all that the network learns of a slot comes through its
description and its clues, and carries over to a schema that it has not seen.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import Encoder
from slotwise.neural.export import Weights
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import ProgressBar, silent
from slotwise.nlu.features import MessageFeaturizer
from slotwise.nlu.labels import Context, LabelledMessage, Labels
from slotwise.nlu.model import save_extras
from slotwise.nlu.scope import learn_scope
from slotwise.training.nlu.batches import Arrays, Batches, described, encode, sentence_of
from slotwise.training.nlu.network import CalibratedNetwork, JointNetwork, joint_loss

LEARNING_RATE = 3e-3
LABELS_STEP = 12  # labels are padded to a multiple, so that schemas can share a batch


@dataclass(frozen=True)
class SchemaDataset:
    """The labelled messages of one schema."""

    labels: Labels
    lexicon: Lexicon
    common_words: Sequence[str]
    readings: Sequence[LabelledMessage]


def pretrain_understanding(
    datasets: Iterable[SchemaDataset], encoder: Encoder, epochs: int, progress: ProgressBar
) -> Weights:
    torch.manual_seed(0)
    examples: list[Arrays] = []
    descriptions = []
    for number, dataset in enumerate(datasets):
        featurize = MessageFeaturizer(
            dataset.labels, dataset.lexicon, encoder, dataset.common_words
        )
        for example in encode(dataset.readings, featurize, dataset.labels, silent):
            spare = -example["clues"].shape[1] % LABELS_STEP
            clues = np.pad(example["clues"], ((0, 0), (0, spare), (0, 0)))
            examples.append(example | {"clues": clues, "dataset": np.array(number)})
        descriptions.append(described(dataset.labels, encoder))
    slots, intents, domains = (
        pad_sequence(list(each), True) for each in zip(*descriptions, strict=True)
    )
    slots = torch.nn.functional.pad(slots, (0, 0, 0, LABELS_STEP))

    network = JointNetwork(examples[0]["words"].shape[1], slots[0], intents[0], domains[0])
    network.prototypes.zero_()
    for vectors in (network.labels, network.intents, network.domains):
        vectors.residual = torch.nn.Parameter(torch.zeros(1), requires_grad=False)
    own_loss = joint_loss(network)

    def loss(batch: Batch) -> Tensor:
        dataset, device = batch["dataset"].cpu(), batch["dataset"].device
        network.labels.descriptions = slots[dataset, : batch["clues"].shape[2]].to(device)
        network.intents.descriptions = intents[dataset].to(device)
        network.domains.descriptions = domains[dataset].to(device)
        return own_loss(batch)

    batches = Batches(examples, random.Random(0))
    fit({network: LEARNING_RATE}, batches, loss, epochs, progress, "Pretraining")
    return {name: each for name, each in network.named_parameters() if each.requires_grad}


def export_unadapted(
    weights: Weights, labels: Labels, lexicon: Lexicon, encoder: Encoder, folder: Path
) -> None:
    """A model for a schema, from its descriptions alone."""
    featurize = MessageFeaturizer(labels, lexicon, encoder, ())
    sample = featurize("a few words", Context()).inputs
    network = JointNetwork(sample["words"].shape[1], *described(labels, encoder))
    network.start_from(weights)
    CalibratedNetwork(network, 1.0, 1.0).export(sample, folder)
    scope = learn_scope(labels, lambda text: sentence_of(text, encoder), ())
    save_extras(folder, labels, (), scope, featurize.similarity)
