"""Trains the neural tracker on logged dialogs.

The tracker reads its own earlier belief, so it learns in rounds: some dialogs are replayed with
the tracker as it stands, and it is then taught what it should have believed at each turn so far.
Each round has dialogs of its own, as on those that it has learned the tracker errs too seldom.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

import numpy as np
import torch

from slotwise.dialog.bus import Bus, Step
from slotwise.dialog.events import Event, Understood, UserSaid, hypotheses_of
from slotwise.dialog.logged import Goals, LoggedDialog, replay_dialog
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog, Stage
from slotwise.dialog.state import State
from slotwise.dst.features import TurnFeatures
from slotwise.dst.neural import NeuralTracker, is_settled
from slotwise.kb.stage import run_with_queries
from slotwise.lexicon.index import Lexicon
from slotwise.neural.export import exported_weights
from slotwise.neural.progress import ProgressBar
from slotwise.neural.runtime import TRACKER
from slotwise.nlu.context import context_of
from slotwise.nlu.labels import LabelledMessage
from slotwise.nlu.stage import UnderstandingStage
from slotwise.training.data.examples import ExampleGenerator
from slotwise.training.dst.fitting import (
    Example,
    GoalLabel,
    example_of,
    export_tracker,
    fit_tracker,
)
from slotwise.training.dst.network import TrackerNetwork

RATES = (3e-3, 2e-3, 1e-3)  # one for each round
ROUND_TURNS = 15_000  # at most
TURNS_SEEN = 24_000  # in a round, within the least and the most epochs
EPOCHS = (1, 6)
GENERATED_TURNS = 700  # turns in a round
WORDLESS = 0.15  # of those, the share that is also learned from its acts alone

TURNS = (2, 7)
ANSWERING = 0.6  # how often a question gets an answer, and not another remark
SPOKEN = 0.2  # the share of messages that come as a recogniser's guesses

_CLOCK = datetime(2030, 1, 1, 12, tzinfo=UTC)


def train_tracker(
    schema: Schema,
    catalog: Catalog,
    stages: Mapping[str, Stage],
    dialogs: Sequence[LoggedDialog],
    folder: Path,
    progress: ProgressBar,
    *,
    pretrained: bool,
) -> None:
    """Write a tracker to `folder`, to run among `stages`."""
    torch.manual_seed(0)
    network, dealt = TrackerNetwork(), random.Random(0).sample(dialogs, len(dialogs))
    if pretrained:
        network.load_state_dict(exported_weights(TRACKER))

    def turns_of(number: int) -> Iterator[Example]:
        own = TurnCollector(schema, catalog, stages, folder, seed=number)
        yield from own.from_logs(dealt[number :: len(RATES)], progress)
        yield from own.from_generated(GENERATED_TURNS, progress)

    fit_in_rounds(network, turns_of, folder, progress)


def fit_in_rounds(
    network: TrackerNetwork,
    turns_of: Callable[[int], Iterable[Example]],
    folder: Path,
    progress: ProgressBar,
) -> None:
    """`turns_of` gives each round's turns, and finds the tracker in `folder` as it then stands."""
    export_tracker(network, folder)
    examples: list[Example] = []
    for number, rate in enumerate(RATES):
        examples += turns_of(number)
        if not examples:  # no logs and no words: untrained, it follows the focus tracker
            return
        epochs = round(np.clip(TURNS_SEEN / len(examples), *EPOCHS))
        fit_tracker(network, examples, epochs, rate, progress)
        export_tracker(network, folder)


class TurnCollector:
    """One bot's labelled turns, as the tracker in `folder` meets them."""

    def __init__(
        self, schema: Schema, catalog: Catalog, stages: Mapping[str, Stage], folder: Path, seed: int
    ) -> None:
        self._schema, self._catalog, self._rng = schema, catalog, random.Random(seed)
        tracker = NeuralTracker(schema, catalog, folder)
        self._featurize, self._recorder = tracker.featurize, RecordingTracker(tracker)
        self._bus = Bus({**stages, "dst": self._recorder})
        self._reads_words = isinstance(nlu := stages["nlu"], UnderstandingStage) and nlu.joint

    def from_logs(
        self, dialogs: Sequence[LoggedDialog], progress: ProgressBar
    ) -> Iterator[Example]:
        labels = (
            label
            for dialog in dialogs
            for label, _ in zip(
                _labels(dialog), replay_dialog(self._bus, self._schema, dialog), strict=True
            )
        )
        count = min(sum(len(dialog.turns) for dialog in dialogs), ROUND_TURNS)
        for label in progress(islice(labels, count), "Replaying dialogs", count):
            if self._recorder.features:
                yield example_of(self._recorder.features, label)

    def from_generated(self, count: int, progress: ProgressBar) -> Iterator[Example]:
        """Generated messages are well understood, so there the focus tracker is right."""
        if not count or not self._reads_words:
            return
        schema = self._schema.described
        lexicon = Lexicon(schema, self._catalog)
        generator = ExampleGenerator(schema, lexicon, None, self._rng.getrandbits(31))
        recorder = self._recorder
        steps = generated_dialogs(self._bus, schema, generator.generate(2 * count), self._rng)
        for _ in progress(islice(steps, count), "Rehearsing", count):
            if recorder.features:
                event, state = recorder.seen
                label = GoalLabel({}, state.requested, follows_focus=True)
                yield example_of(recorder.features, label)
                acts_alone = replace(event, guesses=()), replace(state, message=None)
                if self._rng.random() < WORDLESS and (bare := self._featurize(*acts_alone)):
                    yield example_of(bare, label)


def _labels(dialog: LoggedDialog) -> Iterator[GoalLabel]:
    earlier: Goals = {}
    for turn in dialog.turns:
        yield GoalLabel(turn.state, turn.requested, earlier)
        earlier = earlier if turn.state is None else turn.state


class RecordingTracker:
    subscribes, publishes = NeuralTracker.subscribes, NeuralTracker.publishes

    def __init__(self, tracker: NeuralTracker) -> None:
        self._tracker = tracker
        self.features: TurnFeatures | None = None  # of the latest turn, if the network weighed it

    @classmethod
    def of(cls, tracker: Stage, folder: Path) -> "RecordingTracker":
        """Of a tracker like this one, with the weights that `folder` now has."""
        assert isinstance(tracker, NeuralTracker)
        return cls(tracker.reloaded(folder))

    def handle(self, event: Understood, state: State) -> Iterator[Event]:
        self.seen = event, state
        self.features = None if is_settled(event, state) else self._tracker.featurize(event, state)
        if self.features:
            return self._tracker.weigh(self.features, state)
        return self._tracker.handle(event, state)


def generated_dialogs(
    bus: Bus, schema: Schema, readings: Iterable[LabelledMessage], rng: random.Random
) -> Iterator[Step]:
    """Conversations without end. No action runs: a call ends its conversation."""
    by_question: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for reading in readings:
        by_question[reading.context.asked].append(reading.text)
    while True:
        state = State()
        for _ in range(rng.randint(*TURNS)):
            answers = by_question.get(context_of(schema, state).asked)
            texts = answers if answers and rng.random() < ANSWERING else by_question[()]
            step = run_with_queries(bus, state, _said(texts, rng))
            yield step
            if (state := step.state).pending:
                break


def _said(texts: Sequence[str], rng: random.Random) -> UserSaid:
    if rng.random() > SPOKEN:
        return UserSaid(rng.choice(texts), _CLOCK, seed=rng.getrandbits(31))
    rivals = rng.choices(texts, k=2)
    guesses = hypotheses_of([(rng.choice(rivals), rng.random()) for _ in range(rng.randint(1, 4))])
    return UserSaid(guesses[0].text, _CLOCK, guesses, seed=rng.getrandbits(31))
