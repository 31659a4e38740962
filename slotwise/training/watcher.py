"""The neural tracker as a stage that shows what it was given."""

from collections.abc import Iterator
from pathlib import Path

from slotwise.dialog.events import Event, Understood
from slotwise.dialog.stages import Stage
from slotwise.dialog.state import State
from slotwise.dst.features import Features
from slotwise.dst.neural import NeuralTracker, is_settled


class Watcher:
    subscribes, publishes = NeuralTracker.subscribes, NeuralTracker.publishes

    def __init__(self, tracker: NeuralTracker) -> None:
        self._tracker = tracker
        self.features: Features | None = None  # of the latest turn, if the network weighed it

    @classmethod
    def of(cls, tracker: Stage, folder: Path) -> "Watcher":
        """Of a tracker like this one, with the weights that `folder` now has."""
        assert isinstance(tracker, NeuralTracker)
        return cls(tracker.reloaded(folder))

    def handle(self, event: Understood, state: State) -> Iterator[Event]:
        self.seen = event, state
        self.features = None if is_settled(event, state) else self._tracker.featurize(event, state)
        if self.features:
            return self._tracker.weigh(self.features, state)
        return self._tracker.handle(event, state)
