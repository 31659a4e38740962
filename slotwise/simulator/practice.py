"""A bot's own stages and a simulated user: where a policy is trained and examined."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Protocol

from slotwise.dialog.bus import Bus
from slotwise.dialog.references import References
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Stage
from slotwise.dst.agenda import Agenda
from slotwise.dst.focus import FocusTracker
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.neural.runtime import open_session
from slotwise.policy.choices import Chooser, Situation
from slotwise.policy.learned import View, view_of
from slotwise.policy.stage import DialogPolicy
from slotwise.simulator.agenda_user import AgendaUser
from slotwise.simulator.channel import CLOCK, Channel
from slotwise.simulator.dialog import (
    Dialog,
    Episode,
    Message,
    Reward,
    SimulatedUser,
    SimulationSettings,
)
from slotwise.simulator.goal_progress import BotMove
from slotwise.simulator.goals import Goals, GoalSampler
from slotwise.simulator.noise import Recogniser
from slotwise.simulator.seq2seq_user import Seq2SeqUser
from slotwise.tables.table import Table


class DialogInPlay(Protocol):
    """One dialog. Until `message` is None, send it to the bot and pass the reply to `hear`."""

    @property
    def message(self) -> Message | None: ...

    @property
    def rewards(self) -> Sequence[float]: ...

    @property
    def stake(self) -> float:
        """The size of a reward that matters, by which a learner scales them all."""
        ...

    def hear(self, reply: BotMove) -> None: ...


class DialogSource(Protocol):
    schema: Schema
    tables: Mapping[str, Table]
    stages: Mapping[str, Stage]  # all but the policy
    places: int  # how many rows of a ranking count

    def begin(
        self, seed: int, choose: Chooser, **stages: Stage
    ) -> tuple[DialogInPlay, Callable[[Message], BotMove]]:
        """`stages` take the places of its own."""
        ...

    def view(self, situation: Situation) -> View: ...


def user_of(network: Path | None) -> Callable[[Random], SimulatedUser]:
    """The seq2seq user with these weights, or with none the agenda user."""
    return partial(Seq2SeqUser, session=open_session(network)) if network else AgendaUser


class Practice:
    """Each seed takes one of `error_rates`. Unless `goals` are given, they are searches alone.

    With `reading`, a bot's nlu, dst and nlg stages, the user types.
    """

    places = 1

    def __init__(
        self,
        schema: Schema,
        tables: Mapping[str, Table],
        user: Path | None,
        error_rates: Sequence[float],
        reward: Reward,
        goals: Goals | None = None,
        reading: Mapping[str, Stage] | None = None,
    ) -> None:
        self.schema, self.tables, kb = schema, tables, SoftKnowledgeBase(schema, tables)
        self.stages: Mapping[str, Stage] = {
            "references": References(schema, kb),
            "agenda": Agenda(schema),
            **(reading or {"dst": FocusTracker(schema, kb)}),
            "kb": kb,
        }
        goals = goals or GoalSampler(schema, tables, CLOCK.date(), forms=False)
        recogniser = None if reading else Recogniser(schema, kb)
        setting = SimulationSettings(schema, tables, goals, user_of(user), recogniser, 0, reward)
        self._settings = [replace(setting, error_rate=rate) for rate in error_rates]

    def begin(self, seed: int, choose: Chooser, **stages: Stage) -> tuple[Dialog, Channel]:
        bus = Bus({**self.stages, **stages, "policy": DialogPolicy(self.schema, choose)})
        dialog = Dialog(self._settings[seed % len(self._settings)], seed)
        return dialog, Channel(self.schema, bus, worded="nlg" in bus.stages)

    def view(self, situation: Situation) -> View:
        return view_of(situation)

    def play(self, seed: int, choose: Chooser) -> Episode:
        dialog, line = self.begin(seed, choose)
        return dialog.run(line)
