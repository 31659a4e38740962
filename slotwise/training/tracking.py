"""Trains the neural tracker on logged dialogs.

The tracker reads its own earlier belief, so it learns in rounds: the dialogs are replayed with the
tracker as it stands, and it is then taught what it should have believed at each turn.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import torch

from slotwise.dialog.bus import Bus
from slotwise.dialog.events import Event, Understood, UserSaid
from slotwise.dialog.fold import replay
from slotwise.dialog.logged import Goals, LoggedDialog
from slotwise.dialog.replaying import replay_dialog
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog, Stage
from slotwise.dialog.state import State
from slotwise.dst.features import Featurizer
from slotwise.dst.fitting import Example, Label, example_of, export_tracker, fit_tracker
from slotwise.dst.focus import FocusTracker
from slotwise.dst.network import TrackerNetwork
from slotwise.dst.neural import NeuralTracker, is_settled
from slotwise.neural.progress import Progress
from slotwise.nlu.joint import JointUnderstanding
from slotwise.nlu.lexicon import Lexicon
from slotwise.training.examples import ExampleGenerator
from slotwise.training.rehearsal import rehearse

RATES = (3e-3, 2e-3, 1e-3)  # one for each round
ROUND_TURNS = 18_000  # of longer logs, each round takes the next part
TURNS_SEEN = 36_000  # in a round, within the least and the most epochs
EPOCHS = (2, 3)
REHEARSED = 700  # turns in a round
WORDLESS = 0.15  # of those, the share that is also learned from its acts alone


def train_tracker(
    schema: Schema,
    catalog: Catalog,
    stages: Mapping[str, Stage],
    dialogs: Sequence[LoggedDialog],
    folder: Path,
    progress: Progress,
) -> torch.nn.Module:
    """Write a tracker to `folder`, to run among `stages`. Returns what it was exported from."""
    torch.manual_seed(0)
    network, own = TrackerNetwork(), Lessons(schema, catalog, stages, dialogs)

    def lessons(_: int) -> Iterator[Example]:
        yield from own.from_logs(folder, progress)
        yield from own.from_rehearsal(folder, REHEARSED, progress)

    fit_in_rounds(network, lessons, RATES, folder, progress)
    return network


def fit_in_rounds(
    network: TrackerNetwork,
    lessons: Callable[[int], Iterable[Example]],
    rates: Sequence[float],
    folder: Path,
    progress: Progress,
) -> None:
    """`lessons` gives each round's turns, and finds the tracker in `folder` as it then stands."""
    export_tracker(network, folder)
    for number, rate in enumerate(rates):
        examples = list(lessons(number))
        epochs = round(np.clip(TURNS_SEEN / max(len(examples), 1), *EPOCHS))
        fit_tracker(network, examples, epochs, rate, progress)
        export_tracker(network, folder)


class Lessons:
    """One bot's labelled turns, as the tracker in a given folder meets them."""

    def __init__(
        self,
        schema: Schema,
        catalog: Catalog,
        stages: Mapping[str, Stage],
        dialogs: Sequence[LoggedDialog],
        seed: int = 0,
    ) -> None:
        self._schema, self._catalog, self._stages = schema, catalog, stages
        self._rng = random.Random(seed)
        self._dialogs = cycle(self._rng.sample(dialogs, len(dialogs)))
        self._turns = sum(len(dialog.turns) for dialog in dialogs)
        self._featurize = Featurizer(schema, catalog)
        self._understanding = _Remembering(stages["nlu"])

    def from_logs(self, folder: Path, progress: Progress) -> Iterator[Example]:
        watcher = self._watcher(folder)
        bus = Bus({**self._stages, "nlu": self._understanding, "dst": watcher})
        labels = (
            label
            for dialog in self._dialogs
            for label, _ in zip(
                _labels(dialog), replay_dialog(bus, self._schema, dialog), strict=True
            )
        )
        count = min(self._turns, ROUND_TURNS)
        for label in progress(islice(labels, count), "Replaying dialogs", count):
            if watcher.features:
                yield example_of(watcher.features, label)

    def from_rehearsal(self, folder: Path, count: int, progress: Progress) -> Iterator[Example]:
        """Generated messages are well understood, so there the focus tracker is right."""
        if not count or not isinstance(self._stages["nlu"], JointUnderstanding):
            return
        lexicon = Lexicon(self._schema.tasks.values(), self._catalog)
        generator = ExampleGenerator(self._schema, lexicon, None, self._rng.getrandbits(31))
        watcher, focus = self._watcher(folder), FocusTracker(self._schema, self._catalog)
        bus = Bus({**self._stages, "dst": watcher})
        steps = rehearse(bus, self._schema, generator.generate(2 * count), self._rng)
        for _ in progress(islice(steps, count), "Rehearsing", count):
            if watcher.features:
                event, state = watcher.seen
                label = Label.of(replay(focus.handle(event, state), state))
                yield example_of(watcher.features, label)
                acts_alone = replace(event, guesses=()), replace(state, message=None)
                if self._rng.random() < WORDLESS and (bare := self._featurize(*acts_alone)):
                    yield example_of(bare, label)

    def _watcher(self, folder: Path) -> "_Watcher":
        return _Watcher(NeuralTracker(self._schema, self._catalog, folder), self._featurize)


def _labels(dialog: LoggedDialog) -> Iterator[Label]:
    earlier: Goals = {}
    for turn in dialog.turns:
        yield Label(turn.state, turn.requested, earlier)
        earlier = earlier if turn.state is None else turn.state


class _Watcher:
    """The tracker, and what it was given at the latest turn."""

    subscribes, publishes = NeuralTracker.subscribes, NeuralTracker.publishes

    def __init__(self, tracker: NeuralTracker, featurize: Featurizer) -> None:
        self._tracker, self._featurize = tracker, featurize

    def handle(self, event: Understood, state: State) -> Iterator[Event]:
        self.seen = event, state
        self.features = None if is_settled(event, state) else self._featurize(event, state)
        if self.features:
            return self._tracker.weigh(self.features, state)
        return self._tracker.handle(event, state)


class _Remembering:
    """Understands each logged message once, however many rounds replay it."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self.subscribes, self.publishes = stage, stage.subscribes, stage.publishes
        self._results: dict[object, list[Event]] = {}

    def handle(self, event: Event, state: State) -> list[Event]:
        if not isinstance(event, UserSaid):
            return list(self._stage.handle(event, state))
        key = (event.text, event.hypotheses, state.earlier, state.stack, repr(state.question))
        if key not in self._results:
            self._results[key] = list(self._stage.handle(event, state))
        return self._results[key]
