"""Trains the neural tracker on logged dialogs.

The tracker reads its own earlier belief, so it learns in rounds: some dialogs are replayed with
the tracker as it stands, and it is then taught what it should have believed at each turn so far.
Each round has dialogs of its own, as on those that it has learned the tracker errs too seldom.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch

from slotwise.dialog.bus import Bus
from slotwise.dialog.logged import Goals, LoggedDialog
from slotwise.dialog.replaying import replay_dialog
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog, Stage
from slotwise.dst.fitting import Example, Label, example_of, export_tracker, fit_tracker
from slotwise.dst.network import TrackerNetwork
from slotwise.dst.neural import NeuralTracker
from slotwise.neural.progress import Progress
from slotwise.neural.shipped import TRACKER
from slotwise.neural.weights import exported_weights
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.stage import UnderstandingStage
from slotwise.training.examples import ExampleGenerator
from slotwise.training.rehearsal import rehearse
from slotwise.training.watcher import Watcher

RATES = (3e-3, 2e-3, 1e-3)  # one for each round
ROUND_TURNS = 15_000  # at most
TURNS_SEEN = 24_000  # in a round, within the least and the most epochs
EPOCHS = (1, 6)
REHEARSED = 700  # turns in a round
WORDLESS = 0.15  # of those, the share that is also learned from its acts alone


def train_tracker(
    schema: Schema,
    catalog: Catalog,
    stages: Mapping[str, Stage],
    dialogs: Sequence[LoggedDialog],
    folder: Path,
    progress: Progress,
    *,
    pretrained: bool,
) -> None:
    """Write a tracker to `folder`, to run among `stages`."""
    torch.manual_seed(0)
    network, dealt = TrackerNetwork(), random.Random(0).sample(dialogs, len(dialogs))
    if pretrained:
        network.load_state_dict(exported_weights(TRACKER))

    def lessons(number: int) -> Iterator[Example]:
        own = Lessons(schema, catalog, stages, folder, seed=number)
        yield from own.from_logs(dealt[number :: len(RATES)], progress)
        yield from own.from_rehearsal(REHEARSED, progress)

    fit_in_rounds(network, lessons, folder, progress)


def fit_in_rounds(
    network: TrackerNetwork,
    lessons: Callable[[int], Iterable[Example]],
    folder: Path,
    progress: Progress,
) -> None:
    """`lessons` gives each round's turns, and finds the tracker in `folder` as it then stands."""
    export_tracker(network, folder)
    examples: list[Example] = []
    for number, rate in enumerate(RATES):
        examples += lessons(number)
        if not examples:  # no logs and no words: untrained, it follows the focus tracker
            return
        epochs = round(np.clip(TURNS_SEEN / len(examples), *EPOCHS))
        fit_tracker(network, examples, epochs, rate, progress)
        export_tracker(network, folder)


class Lessons:
    """One bot's labelled turns, as the tracker in `folder` meets them."""

    def __init__(
        self, schema: Schema, catalog: Catalog, stages: Mapping[str, Stage], folder: Path, seed: int
    ) -> None:
        self._schema, self._catalog, self._rng = schema, catalog, random.Random(seed)
        tracker = NeuralTracker(schema, catalog, folder)
        self._featurize, self._watcher = tracker.featurize, Watcher(tracker)
        self._bus = Bus({**stages, "dst": self._watcher})
        self._reads_words = isinstance(nlu := stages["nlu"], UnderstandingStage) and nlu.joint

    def from_logs(self, dialogs: Sequence[LoggedDialog], progress: Progress) -> Iterator[Example]:
        labels = (
            label
            for dialog in dialogs
            for label, _ in zip(
                _labels(dialog), replay_dialog(self._bus, self._schema, dialog), strict=True
            )
        )
        count = min(sum(len(dialog.turns) for dialog in dialogs), ROUND_TURNS)
        for label in progress(islice(labels, count), "Replaying dialogs", count):
            if self._watcher.features:
                yield example_of(self._watcher.features, label)

    def from_rehearsal(self, count: int, progress: Progress) -> Iterator[Example]:
        """Generated messages are well understood, so there the focus tracker is right."""
        if not count or not self._reads_words:
            return
        lexicon = Lexicon(self._schema.tasks.values(), self._catalog)
        generator = ExampleGenerator(self._schema, lexicon, None, self._rng.getrandbits(31))
        watcher = self._watcher
        steps = rehearse(self._bus, self._schema, generator.generate(2 * count), self._rng)
        for _ in progress(islice(steps, count), "Rehearsing", count):
            if watcher.features:
                event, state = watcher.seen
                label = Label({}, state.requested, follows_focus=True)
                yield example_of(watcher.features, label)
                acts_alone = replace(event, guesses=()), replace(state, message=None)
                if self._rng.random() < WORDLESS and (bare := self._featurize(*acts_alone)):
                    yield example_of(bare, label)


def _labels(dialog: LoggedDialog) -> Iterator[Label]:
    earlier: Goals = {}
    for turn in dialog.turns:
        yield Label(turn.state, turn.requested, earlier)
        earlier = earlier if turn.state is None else turn.state
