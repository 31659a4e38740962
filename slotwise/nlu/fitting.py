"""Trains the joint BiLSTM on labelled messages, calibrates it and exports it."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from slotwise.language.tokens import tokenize
from slotwise.neural.encoder import load_encoder
from slotwise.neural.export import export
from slotwise.neural.loop import Batch, fit
from slotwise.neural.pretrained import TunableEncoder, copy_encoder, fetch_encoder
from slotwise.neural.progress import Progress
from slotwise.neural.runtime import Floats
from slotwise.nlu.batches import BATCH, Batches, encode
from slotwise.nlu.features import Clue, Featurizer
from slotwise.nlu.labels import Labels, Reading
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.model import INPUTS, NETWORK_FILE, OUTPUTS, save_extras
from slotwise.nlu.network import JointNetwork, Scores
from slotwise.nlu.presets import Recipe
from slotwise.nlu.prototypes import fit_prototypes
from slotwise.nlu.scope import learn_scope

# Training shows about this many messages, within the least and the most epochs.
MESSAGES_SEEN = 110_000
EPOCHS = (5, 14)
TUNING_EPOCHS = (4, 6)
LEARNING_RATE = 4e-3
TUNING_RATE = 0.04  # divided by the encoder's width: a wider one takes smaller steps
HELD_OUT = 0.08
WORD_DROPOUT = 0.06
VALUE_DROPOUT = 0.1
MANY_EXAMPLES = 200  # an intent; about there, the BiLSTM becomes as good a judge as the sentence


class _Served(torch.nn.Module):
    """The network as it is exported: with one calibrated score for each intent."""

    def __init__(self, network: JointNetwork, share: float, temperature: float) -> None:
        super().__init__()
        self.network, self.share, self.temperature = network, share, temperature

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        scores: Scores = self.network(*inputs)
        intent = self.share * scores.by_words + (1 - self.share) * scores.by_sentence
        return *scores[:3], intent / self.temperature, scores.stance, scores.domain


def fit_understanding(
    readings: Sequence[Reading],
    labels: Labels,
    lexicon: Lexicon,
    recipe: Recipe,
    common_words: Sequence[str],
    folder: Path,
    progress: Progress,
    messages_seen: int = MESSAGES_SEEN,
) -> torch.nn.Module:
    """Write a model to `folder`, and return the torch module that it was exported from."""
    torch.manual_seed(0)
    name = recipe.encoder_for(len(readings))
    if name != "none":
        copy_encoder(fetch_encoder(name, progress), folder)
    fitting = _Fitting(readings, labels, lexicon, common_words, folder, progress)
    epochs = messages_seen / len(readings)
    if recipe.fine_tunes:
        fitting.fine_tune(name, round(np.clip(epochs / 2, *TUNING_EPOCHS)))
    else:
        fitting.train(round(np.clip(epochs, *EPOCHS)))
    served = fitting.calibrate()
    fitting.export(served)
    return served


class _Fitting:
    def __init__(
        self,
        readings: Sequence[Reading],
        labels: Labels,
        lexicon: Lexicon,
        common_words: Sequence[str],
        folder: Path,
        progress: Progress,
    ) -> None:
        self._readings, self._labels, self._lexicon = readings, labels, lexicon
        self._common_words, self._folder, self._progress = common_words, folder, progress
        self._rng = random.Random(0)
        order = self._rng.sample(range(len(readings)), len(readings))
        cut = int(HELD_OUT * len(order))
        self._held, self._learned = order[:cut], order[cut:]
        self._tuned_on: set[str] = set()
        self._encode()
        self._network = JointNetwork(
            self._examples[0]["words"].shape[1],
            self._embed(labels.descriptions),
            self._intents,
            self._embed(labels.domains.values()),
        )

    def train(self, epochs: int) -> None:
        self._fit({self._network: LEARNING_RATE}, self._learned, epochs, "Training")

    def fine_tune(self, name: str, epochs: int) -> None:
        tuned = TunableEncoder(name)
        self._fit_prototypes(self._learned)
        rates = {self._network: LEARNING_RATE / 2, tuned: TUNING_RATE / tuned.width}
        self._fit(rates, self._learned, epochs, "Fine-tuning", tuned)
        tuned.save(self._folder)
        self._tuned_on = {self._readings[index].text for index in self._learned}
        self._encode()  # from here on, the network sees what it will be served

    def calibrate(self) -> _Served:
        """The held-out messages first say how sure the model may be, and are then learned too."""
        self._fit_prototypes(self._learned)
        share = _share_of_words(self._labels)
        temperature = _temperature(_Served(self._network, share, 1.0), self._batches(self._held))
        everything = self._learned + self._held
        self._fit_prototypes(everything)
        # A frozen encoder's messages are known already: a few keep the new ones company.
        mixed = everything if self._tuned_on else everything[-4 * len(self._held) :]
        self._fit({self._network: LEARNING_RATE / 8}, mixed, 1, "Finishing")
        return _Served(self._network, share, temperature)

    def export(self, served: _Served) -> None:
        sample = max(self._examples, key=lambda each: len(each["label"]))
        inputs = {name: torch.from_numpy(sample[name][None]) for name in INPUTS}
        varying = {name: [1] for name in ("words", "grams", "shapes", "clues")}
        export(served, inputs, OUTPUTS, varying, self._folder / NETWORK_FILE)
        pairs = zip(self._readings, self._examples, strict=True)
        known = {reading.text: example["sentence"] for reading, example in pairs}
        scope = learn_scope(
            self._labels,
            lambda text: known[text] if text in known else self._sentence(text),
            self._tuned_on,
        )
        save_extras(self._folder, self._labels, self._common_words, scope)

    def _encode(self) -> None:
        self._encoder = load_encoder(self._folder)
        featurize = Featurizer(self._labels, self._lexicon, self._encoder, self._common_words)
        self._examples = encode(self._readings, featurize, self._labels, self._progress)
        self._intents = self._embed(each.description for each in self._labels.intents.values())

    def _fit(
        self,
        rates: Mapping[torch.nn.Module, float],
        chosen: Sequence[int],
        epochs: int,
        title: str,
        tuned: TunableEncoder | None = None,
    ) -> None:
        fit(
            rates, self._batches(chosen), _loss(self._network, tuned), epochs, self._progress, title
        )

    def _fit_prototypes(self, chosen: Sequence[int]) -> None:
        self._network.prototypes = fit_prototypes(
            self._intents, [self._examples[i] for i in chosen]
        )

    def _batches(self, chosen: Sequence[int]) -> Batches:
        return Batches([self._examples[index] for index in chosen], self._rng)

    def _sentence(self, text: str) -> Floats:
        return self._encoder.encode([token.text for token in tokenize(text)]).sentence

    def _embed(self, texts: Iterable[str]) -> Tensor:
        return torch.from_numpy(np.stack([self._sentence(text) for text in texts]))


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


def _share_of_words(labels: Labels) -> float:
    """The BiLSTM's part in an intent's score, from a quarter with few examples to three."""
    counts = [len(intent.examples) for intent in labels.intents.values() if intent.examples]
    usual = sum(counts) / len(counts) if counts else MANY_EXAMPLES
    return 0.25 + 0.5 * usual / (usual + MANY_EXAMPLES)


@torch.no_grad()
def _temperature(served: _Served, held_out: Batches) -> float:
    """The divisor that makes unseen messages likeliest, drawn towards 1 where they are few."""
    candidates = torch.logspace(-0.5, 0.5, 41)
    costs = 4 * candidates.log() ** 2
    for batch in held_out:
        scores = served(*(batch[name] for name in INPUTS))[OUTPUTS.index("intent")]
        costs += torch.stack([_total(scores / each, batch["intent"]) for each in candidates])
    return float(candidates[costs.argmin()])
