"""A bot's own stages and a simulated user: where a policy is trained and examined."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from slotwise.dialog.bus import Bus
from slotwise.dialog.references import References
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Stage
from slotwise.dst.agenda import Agenda
from slotwise.dst.focus import FocusTracker
from slotwise.kb.lookup import SoftKnowledgeBase
from slotwise.kb.table import Table
from slotwise.neural.runtime import open_session
from slotwise.policy.choices import Chooser, Situation
from slotwise.policy.features import View, view_of
from slotwise.policy.stage import DialogPolicy
from slotwise.simulator.agenda import AgendaUser
from slotwise.simulator.dialog import Dialog, Episode, Reward, Setting, SimulatedUser
from slotwise.simulator.goals import GoalDrawer, Goals
from slotwise.simulator.line import CLOCK, Line
from slotwise.simulator.noise import Recogniser
from slotwise.simulator.seq2seq import Seq2SeqUser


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
        goals = goals or GoalDrawer(schema, tables, CLOCK.date(), forms=False)
        recogniser = None if reading else Recogniser(schema, kb)
        setting = Setting(schema, tables, goals, user_of(user), recogniser, 0, reward)
        self._settings = [replace(setting, error_rate=rate) for rate in error_rates]

    def begin(self, seed: int, choose: Chooser, **stages: Stage) -> tuple[Dialog, Line]:
        bus = Bus({**self.stages, **stages, "policy": DialogPolicy(self.schema, choose)})
        dialog = Dialog(self._settings[seed % len(self._settings)], seed)
        return dialog, Line(self.schema, bus, worded="nlg" in bus.stages)

    def view(self, situation: Situation) -> View:
        return view_of(situation)

    def play(self, seed: int, choose: Chooser) -> Episode:
        dialog, line = self.begin(seed, choose)
        return dialog.run(line)
