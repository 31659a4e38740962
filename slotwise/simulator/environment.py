"""The environment in which a policy is trained and evaluated: a bot's stages and a user."""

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
from slotwise.policy.learned_strategy import PolicyInput, policy_input_of
from slotwise.policy.stage import DialogPolicy
from slotwise.policy.strategy import Chooser, Situation
from slotwise.simulator.agenda_user import AgendaUser
from slotwise.simulator.channel import CLOCK, Channel
from slotwise.simulator.dialog import (
    Episode,
    Reward,
    SimulatedDialog,
    SimulatedUser,
    SimulationSettings,
    UserInput,
)
from slotwise.simulator.error_model import ErrorModel
from slotwise.simulator.goal_progress import SystemTurn
from slotwise.simulator.goals import GoalSampler, GoalSource
from slotwise.simulator.seq2seq_user import Seq2SeqUser
from slotwise.tables.table import Table


class RunningDialog(Protocol):
    """One dialog. Until `message` is None, send it to the bot and pass the reply to `hear`."""

    @property
    def message(self) -> UserInput | None: ...

    @property
    def rewards(self) -> Sequence[float]: ...

    @property
    def stake(self) -> float:
        """The size of a reward that matters, by which a learner scales them all."""
        ...

    def hear(self, reply: SystemTurn) -> None: ...


class Environment(Protocol):
    schema: Schema
    tables: Mapping[str, Table]
    stages: Mapping[str, Stage]  # all but the policy
    places: int  # how many rows of a ranking count

    def begin(
        self, seed: int, choose: Chooser, **stages: Stage
    ) -> tuple[RunningDialog, Callable[[UserInput], SystemTurn]]:
        """`stages` take the places of its own."""
        ...

    def view(self, situation: Situation) -> PolicyInput: ...


def user_of(network: Path | None) -> Callable[[Random], SimulatedUser]:
    """The seq2seq user with these weights, or with none the agenda user."""
    return partial(Seq2SeqUser, session=open_session(network)) if network else AgendaUser


class SimulatedEnvironment:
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
        goals: GoalSource | None = None,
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
        error_model = None if reading else ErrorModel(schema, kb)
        settings = SimulationSettings(schema, tables, goals, user_of(user), error_model, 0, reward)
        self._settings = [replace(settings, error_rate=rate) for rate in error_rates]

    def begin(self, seed: int, choose: Chooser, **stages: Stage) -> tuple[SimulatedDialog, Channel]:
        bus = Bus({**self.stages, **stages, "policy": DialogPolicy(self.schema, choose)})
        dialog = SimulatedDialog(self._settings[seed % len(self._settings)], seed)
        return dialog, Channel(self.schema, bus, worded="nlg" in bus.stages)

    def view(self, situation: Situation) -> PolicyInput:
        return policy_input_of(situation)

    def play(self, seed: int, choose: Chooser) -> Episode:
        dialog, channel = self.begin(seed, choose)
        return dialog.run(channel)
