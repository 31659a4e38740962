"""Trains the joint BiLSTM on labelled messages, calibrates it and exports it."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from slotwise.language.packs import BASE
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import load_encoder
from slotwise.neural.export import Weights
from slotwise.neural.loop import fit, one_thread
from slotwise.neural.pretrained import TunableEncoder, copy_encoder, fetch_encoder
from slotwise.neural.progress import ProgressBar
from slotwise.nlu.features import MessageFeaturizer, SlotSimilarity
from slotwise.nlu.labels import LabelledMessage, Labels
from slotwise.nlu.model import INPUTS, OUTPUTS, save_extras
from slotwise.nlu.presets import Recipe
from slotwise.nlu.scope import learn_scope
from slotwise.training.nlu.batches import Arrays, Batches, described, encode, sentence_of
from slotwise.training.nlu.network import (
    SHARPNESS,
    CalibratedNetwork,
    JointNetwork,
    joint_loss,
    total,
)

# Training shows about this many messages, within the least and the most epochs.
MESSAGES_SEEN = 110_000
EPOCHS = (4, 14)
TUNING_EPOCHS = (4, 6)
LEARNING_RATE = 4e-3
ADAPTING_RATE = 1.5e-3  # faster, and it forgets how people really talk
TUNING_RATE = 0.04  # divided by the encoder's width: a wider one takes smaller steps
HELD_OUT = 0.08
MANY_EXAMPLES = 200  # an intent; about there, the BiLSTM becomes as good a judge as the sentence

DESCRIPTION_WEIGHT = 3  # in messages
STIFFNESS = 0.6
STEPS = 40


def fit_understanding(
    readings: Sequence[LabelledMessage],
    labels: Labels,
    lexicon: Lexicon,
    recipe: Recipe,
    common_words: Sequence[str],
    folder: Path,
    progress: ProgressBar,
    messages_seen: int = MESSAGES_SEEN,
    *,
    crf: bool = False,
    start: Weights | None = None,
) -> torch.nn.Module:
    """Write a model to `folder`, and return the torch module that it was exported from.

    With `crf` it finds spans better, but a span's score is no longer a probability.
    """
    torch.manual_seed(0)
    name = recipe.encoder_for(len(readings))
    if name != "none":
        copy_encoder(fetch_encoder(name, progress), folder)
    fitting = _Fitting(readings, labels, lexicon, common_words, folder, progress, crf, start)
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
        readings: Sequence[LabelledMessage],
        labels: Labels,
        lexicon: Lexicon,
        common_words: Sequence[str],
        folder: Path,
        progress: ProgressBar,
        crf: bool,
        start: Weights | None,
    ) -> None:
        self._readings, self._labels, self._lexicon = readings, labels, lexicon
        self._common_words, self._folder, self._progress = common_words, folder, progress
        self._crf, self._as_typed = crf, lexicon.language.code != BASE
        self._rng = random.Random(0)
        order = self._rng.sample(range(len(readings)), len(readings))
        cut = int(HELD_OUT * len(order))
        self._held, self._learned = order[:cut], order[cut:]
        self._tuned_on: set[str] = set()
        # How far to trust a likeness of meaning is learned across many schemas, not from one.
        self._has_similarity = bool(start)
        self._encode()
        self._network = JointNetwork(self._examples[0]["words"].shape[1], *self._described)
        self._rate = ADAPTING_RATE if start else LEARNING_RATE
        if start:
            self._network.start_from(start)

    def train(self, epochs: int) -> None:
        self._fit({self._network: self._rate}, self._learned, epochs, "Training")

    def fine_tune(self, name: str, epochs: int) -> None:
        tuned = TunableEncoder(name)
        self._fit_prototypes(self._learned)
        rates = {self._network: LEARNING_RATE / 2, tuned: TUNING_RATE / tuned.width}
        self._fit(rates, self._learned, epochs, "Fine-tuning", tuned)
        tuned.save(self._folder)
        self._tuned_on = {self._readings[index].text for index in self._learned}
        self._encode()  # from here on, the network sees what it will be served

    def calibrate(self) -> CalibratedNetwork:
        """The held-out messages first say how sure the model may be, and are then learned too."""
        self._fit_prototypes(self._learned)
        share = _share_of_words(self._labels)
        temperature = _temperature(
            CalibratedNetwork(self._network, share, 1.0), self._batches(self._held)
        )
        everything = self._learned + self._held
        self._fit_prototypes(everything)
        # A frozen encoder's messages are known already: a few keep the new ones company.
        mixed = everything if self._tuned_on else everything[-4 * len(self._held) :]
        self._fit({self._network: self._rate / 8}, mixed, 1, "Finishing")
        return CalibratedNetwork(self._network, share, temperature)

    def export(self, served: CalibratedNetwork) -> None:
        served.export(max(self._examples, key=lambda each: len(each["label"])), self._folder)
        pairs = zip(self._readings, self._examples, strict=True)
        known = {reading.text: example["sentence"] for reading, example in pairs}
        scope = learn_scope(
            self._labels,
            lambda text: known[text] if text in known else sentence_of(text, self._encoder),
            self._tuned_on,
        )
        save_extras(
            self._folder,
            self._labels,
            self._common_words,
            scope,
            self._similarity,
            as_typed=self._as_typed,
        )

    def _encode(self) -> None:
        self._encoder = load_encoder(self._folder)
        similarity = None if self._has_similarity else SlotSimilarity.none()
        featurize = MessageFeaturizer(
            self._labels,
            self._lexicon,
            self._encoder,
            self._common_words,
            similarity,
            as_typed=self._as_typed,
        )
        self._examples = encode(self._readings, featurize, self._labels, self._progress)
        self._similarity = featurize.similarity
        self._described = described(self._labels, self._encoder)

    def _fit(
        self,
        rates: Mapping[torch.nn.Module, float],
        chosen: Sequence[int],
        epochs: int,
        title: str,
        tuned: TunableEncoder | None = None,
    ) -> None:
        loss = joint_loss(self._network, tuned, self._crf)
        fit(rates, self._batches(chosen), loss, epochs, self._progress, title)

    def _fit_prototypes(self, chosen: Sequence[int]) -> None:
        self._network.prototypes = fit_prototypes(
            self._described.intents, [self._examples[i] for i in chosen]
        )

    def _batches(self, chosen: Sequence[int]) -> Batches:
        return Batches([self._examples[index] for index in chosen], self._rng)


def _share_of_words(labels: Labels) -> float:
    """The BiLSTM's part in an intent's score, from a quarter with few examples to three."""
    counts = [len(intent.examples) for intent in labels.intents.values() if intent.examples]
    usual = sum(counts) / len(counts) if counts else MANY_EXAMPLES
    return 0.25 + 0.5 * usual / (usual + MANY_EXAMPLES)


@torch.no_grad()
def _temperature(served: CalibratedNetwork, held_out: Batches) -> float:
    """The divisor that makes unseen messages likeliest, drawn towards 1 where they are few."""
    candidates = torch.logspace(-0.5, 0.5, 41)
    costs = 4 * candidates.log() ** 2
    for batch in held_out:
        scores = served(*(batch[name] for name in INPUTS))[OUTPUTS.index("intent")]
        costs += torch.stack([total(scores / each, batch["intent"]) for each in candidates])
    return float(candidates[costs.argmin()])


def fit_prototypes(descriptions: Tensor, examples: Sequence[Arrays]) -> Tensor:
    """Each vector starts at the middle of its messages and its description, and is held near it."""
    sentences = torch.from_numpy(np.stack([each["sentence"] for each in examples]))
    intents = torch.from_numpy(np.stack([each["intent"] for each in examples]))
    centres = normalize((DESCRIPTION_WEIGHT * descriptions).index_add(0, intents, sentences))
    sentences = torch.cat([sentences, descriptions])
    intents = torch.cat([intents, torch.arange(len(descriptions))])

    shift = torch.zeros_like(centres, requires_grad=True)
    solver = torch.optim.LBFGS(
        [shift], max_iter=STEPS, history_size=10, line_search_fn="strong_wolfe"
    )

    def cost() -> Tensor:
        solver.zero_grad()
        scores = SHARPNESS * sentences @ (centres + shift).T
        total = cross_entropy(scores, intents, reduction="sum") + STIFFNESS * shift.square().sum()
        torch.autograd.backward(total)
        return total.detach()

    with one_thread():
        solver.step(cost)  # type: ignore[no-untyped-call]
    return centres + shift.detach()
