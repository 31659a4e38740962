"""Scores a bot's intents, spans and tracked states against labels, out of 100."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from slotwise.dialog.logged import LoggedDialog, comparable, replay_dialog
from slotwise.dialog.reply import goals_of
from slotwise.dialog.schema import Annotation
from slotwise.runtime.bot import Bot

BINS = 10


def share(outcomes: Iterable[bool]) -> float:
    return round(100 * float(np.mean(list(outcomes))), 2)


def span_f1(
    pairs: Iterable[tuple[Iterable[Annotation], Iterable[Annotation]]], slot: str | None = None
) -> float:
    """Over each message's true and found spans. A span counts if its slot and both ends agree."""
    agreed = total = 0
    for pair in pairs:
        true, found = ({span for span in spans if slot in (None, span.slot)} for spans in pair)
        agreed += len(true & found)
        total += len(true) + len(found)
    return round(200 * agreed / total, 2) if total else 100.0


def calibration_error(confidences: Sequence[float], right: Sequence[bool]) -> float:
    """The mean gap between confidence and accuracy, over ten bins of equal width."""
    bins = np.minimum((np.array(confidences) * BINS).astype(int), BINS - 1)
    gaps = np.bincount(bins, np.array(confidences) - np.array(right))
    return round(100 * float(np.abs(gaps).sum()) / len(right), 2)


def track(bot: Bot, dialog: LoggedDialog) -> LoggedDialog:
    """The dialog with the bot's own `state` and `requested` on every turn."""
    turns, steps = [], replay_dialog(bot.bus, bot.schema, dialog.in_zone(bot.local_time))
    for turn, step in zip(dialog.turns, steps, strict=True):
        found = {"state": goals_of(bot.schema, step.state), "requested": step.state.requested}
        turns.append(turn.model_copy(update=found))
    return dialog.model_copy(update={"turns": turns})


@dataclass
class Accuracy:
    """Tallies the turns whose whole state, and whose requests, are as labelled."""

    states: int = 0
    right_states: int = 0
    requests: int = 0
    right_requests: int = 0

    def add(self, labelled: LoggedDialog, tracked: LoggedDialog) -> None:
        for gold, found in zip(labelled.turns, tracked.turns, strict=True):
            if gold.state is not None:
                self.states += 1
                self.right_states += comparable(gold.state) == comparable(found.state)
            if gold.requested is not None:
                self.requests += 1
                self.right_requests += set(gold.requested) == set(found.requested or ())

    def metrics(self) -> dict[str, float]:
        tallies = {
            "joint_goal": (self.right_states, self.states),
            "requested": (self.right_requests, self.requests),
        }
        return {name: round(100 * right / of, 2) for name, (right, of) in tallies.items() if of}
