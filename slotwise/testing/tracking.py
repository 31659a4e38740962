"""Tracks logged dialogs with a bot, and scores it against their labels."""

from dataclasses import dataclass

from slotwise.dialog.logged import LoggedDialog, comparable, replay_dialog
from slotwise.dialog.reply import goals_of
from slotwise.runtime.bot import Bot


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
