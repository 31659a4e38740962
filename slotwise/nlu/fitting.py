"""Trains the joint BiLSTM on labelled messages, calibrates it and exports it."""

import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from slotwise.language.tokens import tokenize
from slotwise.neural.encoder import Encoder, load_encoder
from slotwise.neural.export import export
from slotwise.neural.loop import Batch, fit
from slotwise.neural.pretrained import TunableEncoder, copy_encoder, fetch_encoder
from slotwise.neural.progress import Progress
from slotwise.neural.runtime import Floats
from slotwise.nlu.batches import BATCH, Arrays, Batches, encode
from slotwise.nlu.features import Clue, Featurizer
from slotwise.nlu.labels import Labels, Reading
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.model import INPUTS, NETWORK_FILE, OUTPUTS, save_extras
from slotwise.nlu.network import JointNetwork, Scores
from slotwise.nlu.presets import Recipe
from slotwise.nlu.prototypes import fit_prototypes
from slotwise.nlu.scope import learn_scope

MESSAGES_SEEN = 55_000  # sets the number of epochs, within the bounds below
EPOCHS = (5, 14)
TUNING_EPOCHS = (4, 6)
LEARNING_RATE = 4e-3
TUNING_RATE = 0.04  # divided by the encoder's width: a wider one takes smaller steps
HELD_OUT = 0.08
WORD_DROPOUT = 0.06
VALUE_DROPOUT = 0.1
WORDS_SHARE = 0.3  # of the intent's score; the sentence's vector gives the rest


class _Served(torch.nn.Module):
    """The network as it is exported: with one calibrated score for each intent."""

    def __init__(self, network: JointNetwork, temperature: float) -> None:
        super().__init__()
        self.network, self.temperature = network, temperature

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        scores: Scores = self.network(*inputs)
        intent = WORDS_SHARE * scores.by_words + (1 - WORDS_SHARE) * scores.by_sentence
        return *scores[:3], intent / self.temperature, scores.stance, scores.domain


def fit_understanding(
    readings: Sequence[Reading],
    labels: Labels,
    lexicon: Lexicon,
    recipe: Recipe,
    common_words: Sequence[str],
    folder: Path,
    progress: Progress,
) -> torch.nn.Module:
    """Write a model to `folder`, and return the torch module that it was exported from."""
    torch.manual_seed(0)
    rng = random.Random(0)
    name = recipe.encoder_for(len(readings))
    if name != "none":
        copy_encoder(fetch_encoder(name, progress), folder)

    def encoded() -> tuple[Encoder, list[Arrays]]:
        encoder = load_encoder(folder)
        return encoder, encode(
            readings, Featurizer(labels, lexicon, encoder, common_words), labels, progress
        )

    def fit_sentences(chosen: Sequence[int]) -> None:
        described = _embed(encoder, [intent.description for intent in labels.intents.values()])
        network.prototypes = fit_prototypes(described, [examples[index] for index in chosen])

    encoder, examples = encoded()
    network = JointNetwork(
        examples[0]["words"].shape[1],
        _embed(encoder, labels.descriptions),
        _embed(encoder, [intent.description for intent in labels.intents.values()]),
        _embed(encoder, labels.domains.values()),
    )
    order, cut = rng.sample(range(len(examples)), len(examples)), int(HELD_OUT * len(examples))
    held, learned = order[:cut], order[cut:]
    training = Batches([examples[index] for index in learned], rng)
    least, most = TUNING_EPOCHS if recipe.fine_tunes else EPOCHS
    epochs = min(max(round(MESSAGES_SEEN / len(examples)), least), most)
    if recipe.fine_tunes:
        fit_sentences(learned)
        tuned = TunableEncoder(name)
        rates = {network: LEARNING_RATE / 2, tuned: TUNING_RATE / tuned.width}
        fit(rates, training, _loss(network, tuned), epochs, progress, "Fine-tuning")
        tuned.save(folder)
        encoder, examples = encoded()
    else:
        fit({network: LEARNING_RATE}, training, _loss(network), epochs, progress, "Training")

    # The held-out messages first say how sure the model may be, and are then learned too.
    fit_sentences(learned)
    temperature = _temperature(network, Batches([examples[index] for index in held], rng))
    fit_sentences(order)
    fit(
        {network: LEARNING_RATE / 8},
        Batches(examples, rng),
        _loss(network),
        1,
        progress,
        "Finishing",
    )

    served, sample = (
        _Served(network, temperature),
        max(examples, key=lambda each: len(each["label"])),
    )
    inputs = {name: torch.from_numpy(sample[name][None]) for name in INPUTS}
    export(served, inputs, OUTPUTS, ["words", "grams", "shapes", "clues"], folder / NETWORK_FILE)
    vectors = {
        each.text: example["sentence"] for each, example in zip(readings, examples, strict=True)
    }

    def vector(text: str) -> Floats:
        return vectors[text] if text in vectors else _sentence(encoder, text)

    save_extras(folder, labels, common_words, learn_scope(labels, vector))
    return served


def _sentence(encoder: Encoder, text: str) -> Floats:
    return encoder.encode([token.text for token in tokenize(text)]).sentence


def _embed(encoder: Encoder, texts: Iterable[str]) -> Tensor:
    return torch.from_numpy(np.stack([_sentence(encoder, text) for text in texts]))


def _loss(network: JointNetwork, tuned: TunableEncoder | None = None) -> Callable[[Batch], Tensor]:
    def loss(batch: Batch) -> Tensor:
        words, sentence, clues = batch["words"], batch["sentence"], batch["clues"]
        if tuned:
            words, sentence = tuned(batch["pieces"], batch["owners"], words.shape[1])
        words = words * (torch.rand_like(words[..., :1]) > WORD_DROPOUT)
        # Hiding the matches now and then teaches it to find values that the table lacks.
        clues[torch.rand_like(words[:, 0, 0]) < VALUE_DROPOUT, :, :, : Clue.NAME] = 0
        scores: Scores = network(
            words, sentence, batch["earlier"], batch["grams"], batch["shapes"], clues
        )
        inside = (batch["label"] > 0).float()
        terms = (
            _total(scores.labels.flatten(0, 1), batch["label"].flatten()),
            _total(scores.operators.flatten(0, 1), batch["operator"].flatten()),
            binary_cross_entropy_with_logits(
                scores.begins, batch["begins"], inside, reduction="sum"
            ),
            _total(scores.by_words, batch["intent"], smoothing=0.05),
            _total(scores.by_sentence, batch["intent"]),
            _total(scores.stance, batch["stance"]),
            _total(scores.domain, batch["domain"]) / 2,
        )
        return torch.stack(terms).sum() / BATCH

    return loss


def _total(scores: Tensor, targets: Tensor, smoothing: float = 0.0) -> Tensor:
    return cross_entropy(scores, targets, reduction="sum", label_smoothing=smoothing)


@torch.no_grad()
def _temperature(network: JointNetwork, held_out: Batches) -> float:
    """The divisor that makes unseen messages likeliest, drawn towards 1 where they are few."""
    candidates = torch.logspace(-0.5, 0.5, 41)
    costs = 4 * candidates.log() ** 2
    served = _Served(network, 1.0)
    for batch in held_out:
        scores = served(*(batch[name] for name in INPUTS))[OUTPUTS.index("intent")]
        costs += torch.stack([_total(scores / each, batch["intent"]) for each in candidates])
    return float(candidates[costs.argmin()])
