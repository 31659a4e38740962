"""Which tasks are open. It runs before the tracker, so that a tracker need only weigh slots."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from slotwise.dialog import events
from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.fold import fold
from slotwise.dialog.rows import Sort
from slotwise.dialog.schema import ORDERED, Form, Schema, Task
from slotwise.dialog.state import State

# These move the conversation to their task. A mere question is answered in passing.
_LEADING = (User.START, User.INFORM, User.SAME, User.LOWEST, User.HIGHEST)


class Agenda:
    subscribes = (events.Understood, events.ReminderFired, events.CallFinished)
    publishes = (
        *(events.AgendaChanged, events.TaskClosed, events.Restarted, events.Undone),
        *(events.Sorted, events.SlotsSet, events.Understood, events.CarriedOut),
    )

    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def handle(self, event: events.Event, state: State) -> Iterator[events.Event]:
        if isinstance(event, events.ReminderFired):
            yield from self._remind(event.reminder, state)
        elif isinstance(event, events.CallFinished):
            yield from self._follow_action(event, state)
        else:
            yield from self._follow_user(state)

    def _follow_user(self, state: State) -> Iterator[events.Event]:
        if state.acts(User.UNDO):
            if state.undo:
                yield events.Undone()
            return
        if ending := _ending(state):
            yield ending
            state = fold(state, ending)
        stack = state.stack
        if resumed := self._resumed(state):
            stack = self._lead(stack, resumed)
        acts, question = state.acts(*User), state.question
        if question and question.type is Say.CHECK and state.acts(User.AFFIRM, User.DENY):
            acts.append(UserAct(User.INFORM, question.task))  # too doubtful to open it at the time
        if (stack := self.opened(stack, acts)) != state.stack:
            yield events.AgendaChanged(stack)
        for act in state.acts(User.LOWEST, User.HIGHEST):
            search = self._schema.searches.get(act.task or "")
            slot = search.columns.get(act.slot or "") if search else None
            if search and slot and (slot.order or slot.type in ORDERED):
                yield events.Sorted(search.name, Sort(slot.name, act.type is User.HIGHEST))

    def opened(self, stack: tuple[str, ...], acts: Sequence[UserAct]) -> tuple[str, ...]:
        # Forms come last, so that "book a table at a thai place" leaves the form on top.
        for act in sorted(acts, key=lambda act: act.task in self._schema.forms):
            stack = self._mention(stack, act)
        return stack

    def _resumed(self, state: State) -> str | None:
        forms = [name for name in state.stack if name in self._schema.forms]
        accepted = _offered_again(state) in forms and state.acts(User.AFFIRM)
        return forms[-1] if forms and (accepted or state.acts(User.RESUME)) else None

    def _mention(self, stack: tuple[str, ...], act: UserAct) -> tuple[str, ...]:
        if not act.task:
            return stack
        form = self._schema.forms.get(stack[-1]) if stack else None
        if act.task in self._schema.forms:
            return self._lead(stack, act.task) if act.type in _LEADING else stack
        if form and (act.task in form.sources or act.type not in _LEADING):
            return _moved(stack, [act.task, form.name])
        return _moved(stack, [act.task])

    def _lead(self, stack: tuple[str, ...], name: str) -> tuple[str, ...]:
        """Make a task the active one, with the searches that it draws on open beneath it."""
        task = self._schema.tasks[name]
        sources = task.sources if isinstance(task, Form) else []
        return _moved(stack, [*(source for source in sources if source not in stack), name])

    def _remind(self, reminder: events.Reminder, state: State) -> Iterator[events.Event]:
        starts = reminder.starts if reminder.starts in self._schema.tasks else None
        yield from self._set_slots(reminder.values, [starts] if starts else state.stack)
        act = UserAct(User.START, starts) if starts else UserAct(User.FAQ, name=reminder.starts)
        yield events.Understood((act,))

    def _follow_action(self, result: events.CallFinished, state: State) -> Iterator[events.Event]:
        call, stack = result.call, state.stack
        done = call.task if call.purpose == "submit" and result.outcome == "ok" else None
        if call.task and call.purpose == "submit" and result.outcome != "failed":
            rows = state.task(call.task).rows
            yield events.CarriedOut(call.task, call.values, rows, result.reference, bool(done))
        if call.task and (done or result.stop_form):
            yield events.TaskClosed(call.task, carried_out=done is not None)
            stack = tuple(name for name in stack if name != call.task)
        if result.restart or result.reset_slots:
            yield events.Restarted()
            stack = () if result.restart else stack
        if result.start and result.start in self._schema.tasks:
            stack = self._lead(stack, result.start)
        yield events.AgendaChanged(stack)
        # A validator speaks of its own form, and a form that is done has no slots left to set.
        owners = [name for name in stack if name != done]
        owners.sort(key=lambda name: name == call.task)
        yield from self._set_slots(result.slots, owners)

    def _set_slots(
        self, values: Mapping[str, Any], stack: Sequence[str]
    ) -> Iterator[events.SlotsSet]:
        """Each value goes to the latest open task with that slot, or else to the conversation."""
        for name, value in values.items():
            owners = [
                task.name
                for task in (self._schema.tasks[each] for each in reversed(stack))
                if name in task.slots and _fits(task, name, value)
            ]
            yield events.SlotsSet(owners[0] if owners else None, {name: value})


def _fits(task: Task, name: str, value: Any) -> bool:
    """A search compares its values with cells, so it takes only those of its column's type."""
    items = value if isinstance(value, list) and value else [value]
    if value is None or isinstance(task, Form):
        return value is None or all(isinstance(item, bool | int | float | str) for item in items)
    return all(task.slots[name].holds(item) for item in items)


def _ending(state: State) -> events.Restarted | events.TaskClosed | None:
    if state.acts(User.RESTART):
        return events.Restarted()
    # Only a plain no declines: "no, make it five" goes back to the task, and "no, cheaper" stays.
    plain_no = state.acts(User.DENY) and not any(act.task for act in state.heard)
    offered = _offered_again(state)
    if state.active and (state.acts(User.CANCEL) or (offered and plain_no)):
        return events.TaskClosed(offered or state.active)
    return None


def _offered_again(state: State) -> str | None:
    question = state.question
    return question.task if question and question.type is Say.RESUME else None


def _moved(stack: tuple[str, ...], names: Sequence[str]) -> tuple[str, ...]:
    return (*(name for name in stack if name not in names), *dict.fromkeys(names))
