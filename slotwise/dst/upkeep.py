"""Lets a conversation outlive the version of the bot that it began with."""

from collections.abc import Iterator

from slotwise.dialog.acts import BotAct, User, UserAct
from slotwise.dialog.constraints import Constraint, Either, Range, values_in
from slotwise.dialog.events import CallFinished, Event, Outdated, ReminderFired, UserSaid
from slotwise.dialog.schema import Form, Schema, Task
from slotwise.dialog.state import State, TaskState


class Upkeep:
    """As a turn begins or resumes, drops what the state holds and the schema no longer has."""

    subscribes = (UserSaid, ReminderFired, CallFinished)
    publishes = (Outdated,)

    def __init__(self, schema: Schema) -> None:
        self._tasks = schema.tasks

    def handle(self, event: Event, state: State) -> Iterator[Outdated]:
        versions = (state.progress, *state.undo)
        names = {name for each in versions for name in (*each.stack, *each.tasks)}
        gone = tuple(sorted(names - self._tasks.keys()))
        slots = {
            name: lost
            for each in reversed(versions)
            for name, held in each.tasks.items()
            if name in self._tasks and (lost := _lost_slots(self._tasks[name], held))
        }
        if gone or slots or not self._can_ask_again(state):
            yield Outdated(gone, slots)

    def _can_ask_again(self, state: State) -> bool:
        options = [option for act in state.decided for option in act.options]
        return all(self._exists(act) for act in (state.question, *options, *state.withheld) if act)

    def _exists(self, act: BotAct | UserAct) -> bool:
        task = self._tasks.get(act.task or "")
        if isinstance(act, BotAct) and act.manner == "told":  # a validator may ask for any slot
            return task is not None
        if task is None:
            return act.task is None
        if act.type is User.INFORM and act.slot and act.constraint:
            return _fits(task, act.slot, act.constraint)
        return act.slot in (None, *(task.slots if isinstance(act, BotAct) else task.columns))


def _lost_slots(task: Task, held: TaskState) -> tuple[str, ...]:
    lost = [
        name
        for name, belief in held.beliefs.items()
        if not all(_fits(task, name, constraint) for constraint, _ in belief.weights)
    ]
    if held.sort and held.sort.slot not in task.columns:
        lost.append(held.sort.slot)
    return tuple(lost)


def _fits(task: Task, name: str, constraint: Constraint) -> bool:
    if name not in task.slots:
        return False
    if isinstance(task, Form) and not isinstance(constraint, Range | Either):
        return True  # a form refuses a value of the wrong type, and says why
    return all(map(task.slots[name].holds, values_in(constraint)))
