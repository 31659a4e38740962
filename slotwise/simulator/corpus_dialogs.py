"""Dialogs of real users, for a simulated one to learn from or be scored on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import Constraint, DontCare, parse_constraint
from slotwise.dialog.logged import Goals, LoggedDialog, LoggedTurn, prompted, stated_acts
from slotwise.dialog.reply import acts_json
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.simulator.goal_progress import GoalProgress, SystemTurn
from slotwise.simulator.goals import Goal

Exchange = tuple[SystemTurn, tuple[UserAct, ...]]  # what the system said, and then the user


@dataclass(frozen=True)
class CorpusDialog:
    """With no `goal`, the goal is read in hindsight: each slot is wanted as it is next told."""

    task: str
    slots: Sequence[str]
    answers: Sequence[str]
    is_form: bool
    exchanges: Sequence[Exchange]
    goal: Goal | None = None

    def replay(self) -> Iterator[tuple[GoalProgress, tuple[UserAct, ...]]]:
        """The progress as it stood before each of the user's turns, and that turn's acts."""
        said = [act for _, acts in self.exchanges for act in acts]
        requests = dict.fromkeys(a.slot for a in said if a.type is User.REQUEST and a.slot)
        goal = self.goal or Goal(self.task, _constraints(said[::-1]), tuple(requests))
        progress = GoalProgress(goal, self.slots, self.answers, is_form=self.is_form)
        for prompt, acts in self.exchanges:
            if not self.goal:
                progress.constraints |= _constraints(acts)
                progress.constraints = {
                    s: w for s, w in progress.constraints.items() if w != DontCare()
                }
            progress.hear(prompt)
            yield progress, acts
            progress.say(acts)


def _constraints(acts: Sequence[UserAct]) -> dict[str, Constraint]:
    """The last for each slot."""
    told = {a.slot: a.constraint for a in acts if a.type is User.INFORM and a.slot and a.constraint}
    return dict(sorted(told.items()))  # in no order that gives the next turn away


def corpus_dialogs_of(schema: Schema, dialog: LoggedDialog) -> Iterator[CorpusDialog]:
    """One for each run of turns that are about the same task."""
    for name, run in groupby(_exchanges(schema, dialog), key=lambda pair: pair[0]):
        if name:
            task = schema.tasks[name]
            answers = [column for column in task.columns if column not in task.slots]
            exchanges = [exchange for _, exchange in run]
            yield CorpusDialog(name, list(task.slots), answers, name in schema.forms, exchanges)


def _exchanges(schema: Schema, dialog: LoggedDialog) -> Iterator[tuple[str | None, Exchange]]:
    task, goals = None, Goals()
    for turn in dialog.turns:
        state = prompted(schema, State(), turn)
        acts = stated_acts(schema, state, turn) or tuple(_inferred(schema, turn, goals, task))
        rows = [row.cells for act in state.decided for row in act.rows]
        task = next((act.task for act in acts if act.task), task)
        yield task, (SystemTurn(acts_json(state.decided), rows[0] if rows else None, goals), acts)
        goals = goals if turn.state is None else turn.state


def _inferred(
    schema: Schema, turn: LoggedTurn, before: Mapping[str, Mapping[str, object]], task: str | None
) -> Iterator[UserAct]:
    """Where a log has states and no acts."""
    for name, goal in (turn.state or {}).items():
        for slot, written in goal.items():
            if written != before.get(name, {}).get(slot):
                yield UserAct(User.INFORM, name, slot, parse_constraint(written))
    for slot in turn.requested or ():
        owners = [name for name, each in schema.tasks.items() if slot in each.columns]
        yield UserAct(User.REQUEST, task if task in owners else owners[0], slot)
