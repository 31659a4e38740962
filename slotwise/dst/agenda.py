"""Which tasks are open, and what the conversation's own slots hold.

It runs before the tracker, so that a tracker need only weigh slots.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from slotwise.dialog import events
from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.flow_matching import mapped_values
from slotwise.dialog.flows import SESSION_START, Do, Mark
from slotwise.dialog.fold import fold
from slotwise.dialog.row_references import RELATIVE
from slotwise.dialog.rows import Sort
from slotwise.dialog.schema import Errand, Flow, Form, Schema, Task
from slotwise.dialog.state import State
from slotwise.dst.bookings import follow_call
from slotwise.values import ORDERED, Value

# These move the conversation to their task. A mere question is answered in passing.
_LEADING = (
    User.START,
    User.INFORM,
    User.SAME,
    User.LOWEST,
    User.HIGHEST,
    User.TOP,
    User.WISH,
    *RELATIVE,
)


class Agenda:
    subscribes = (
        *(events.Understood, events.BeliefUpdated),
        *(events.ReminderFired, events.CallFinished),
    )
    publishes = (
        *(events.AgendaChanged, events.TaskClosed, events.Restarted, events.Undone, events.Marked),
        *(events.Sorted, events.SlotsSet, events.Understood, events.CarriedOut),
        *(events.BookingsKnown, events.BookingOpened, events.Validated, events.BasketChanged),
        events.Wished,
    )

    def __init__(self, schema: Schema) -> None:
        self._schema, slots = schema, schema.script.slots
        self._initial = {n: slot.initial for n, slot in slots.items() if slot.initial is not None}

    def handle(self, event: events.Event, state: State) -> Iterator[events.Event]:
        if isinstance(event, events.ReminderFired):
            yield from self._remind(event.reminder, state)
        elif isinstance(event, events.CallFinished):
            yield from self._follow_action(event, state)
            yield from follow_call(self._schema, event, state)
        elif isinstance(event, events.Understood):
            yield from self._follow_user(state)
        elif isinstance(event, events.BeliefUpdated) and event.heard is not None:
            yield from self._follow_tracker(state)

    def _follow_tracker(self, state: State) -> Iterator[events.Event]:
        """It may have found a wish for a task that the message did not seem to touch."""
        if (stack := self._opened(state.stack, state.acts(*User))) != state.stack:
            yield events.AgendaChanged(stack)

    def _follow_user(self, state: State) -> Iterator[events.Event]:
        if state.acts(User.UNDO):
            if state.undo:
                yield events.Undone()
            return
        for ending in self._endings(state):
            yield ending
            state = fold(state, ending)
        initial = {n: v for n, v in self._initial.items() if n not in state.progress.slots}
        if values := ({} if state.trail else initial) | mapped_values(self._schema, state):
            yield events.SlotsSet(None, values)
        stack = state.stack
        if resumed := self._resumed(state):
            stack = self._schema.leading(stack, resumed)
        acts, question = state.acts(*User), state.question
        if question and question.type is Say.CHECK and state.acts(User.AFFIRM, User.DENY):
            acts.append(UserAct(User.INFORM, question.task))  # too doubtful to open it at the time
        if (stack := self._opened(stack, acts)) != state.stack:
            yield events.AgendaChanged(stack)
        for name in self._schema.searches:
            if wishes := state.acts(User.WISH, task=name):
                yield events.Wished(name, ", ".join(act.name for act in wishes if act.name) or None)
        for act in state.acts(User.LOWEST, User.HIGHEST):
            search = self._schema.searches.get(act.task or "")
            slot = search.columns.get(act.slot or "") if search else None
            if search and slot and (slot.order or slot.type in ORDERED):
                yield events.Sorted(search.name, Sort(slot.name, act.type is User.HIGHEST))

    def _endings(self, state: State) -> Iterator[events.Event]:
        for act in state.acts(User.RESTART)[:1]:
            is_new_session = act.name == SESSION_START
            yield events.Restarted(keep_slots=is_new_session and self._schema.script.carry_over)
            return
        yield from self._superseded(state)
        # Only a plain no declines: "no, make it five" returns to the task, "no, cheaper" stays.
        plain_no = state.acts(User.DENY) and not any(act.task for act in state.heard)
        offered = _offered_again(state)
        if not (state.active and (state.acts(User.CANCEL) or (offered and plain_no))):
            return
        yield events.TaskClosed(name := offered or state.active)
        if name not in self._schema.described.tasks:
            yield events.SlotsSet(None, dict.fromkeys(self._schema.tasks[name].slots))
            yield events.Marked(Mark(Do.STOP, "", state.turn, flow=""))

    def _superseded(self, state: State) -> Iterator[events.TaskClosed]:
        """One errand at a time; and a change needs its form, which holds one booking at a time."""
        forms = self._schema.forms
        for new in (forms.get(act.task or "") for act in state.acts(User.START)):
            for old in (forms[name] for name in state.stack if name in forms):
                if not (new and new.manages) or old is new:
                    continue
                is_in_the_way = new.errand is Errand.CHANGE or state.task(old.name).booking
                if old.manages or (old.name == new.manages and is_in_the_way):
                    yield events.TaskClosed(old.name)

    def _opened(self, stack: tuple[str, ...], acts: Sequence[UserAct]) -> tuple[str, ...]:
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
        if act.task in self._schema.forms:
            return self._schema.leading(stack, act.task) if act.type in _LEADING else stack
        active = self._schema.tasks[stack[-1]] if stack else None
        is_source = isinstance(active, Form) and act.task in active.sources
        is_aside = act.type not in _LEADING and isinstance(active, Form | Flow)
        return _moved(stack, [act.task, stack[-1]] if is_source or is_aside else [act.task])

    def _remind(self, reminder: events.Reminder, state: State) -> Iterator[events.Event]:
        if reminder.starts in self._schema.script.intents:
            entities = (
                UserAct(User.ENTITY, slot=name, constraint=OneOf((value,)))
                for name, value in reminder.values.items()
                if isinstance(value, Value)
            )
            yield events.Understood((UserAct(User.INTENT, name=reminder.starts), *entities), True)
            return
        starts = reminder.starts if reminder.starts in self._schema.described.tasks else None
        yield from self._set_slots(reminder.values, [starts] if starts else state.stack)
        act = UserAct(User.START, starts) if starts else UserAct(User.FAQ, name=reminder.starts)
        yield events.Understood((act,))

    def _follow_action(self, result: events.CallFinished, state: State) -> Iterator[events.Event]:
        call, stack = result.call, state.stack
        done = call.task if call.purpose == "submit" and result.outcome == "ok" else None
        if call.task and call.purpose == "submit" and result.outcome != "failed":
            rows = state.task(call.task).rows
            reference = call.booking.reference if call.booking else result.reference
            yield events.CarriedOut(
                call.task, call.values, rows, reference, bool(done), call.attempt
            )
        own = self._schema.described.tasks  # the flows open and stop their own forms
        if call.task and (done or (result.stop_form and call.task in own)):
            yield events.TaskClosed(call.task, carried_out=done is not None)
            stack = tuple(name for name in stack if name != call.task)
        if result.restart or result.reset_slots:
            yield events.Restarted(keep_trail=True)
            yield from self._set_slots(self._initial, ())
            stack = () if result.restart else stack
        if result.start and result.start in own:
            stack = self._schema.leading(stack, result.start)
        yield events.AgendaChanged(stack)
        # A validator speaks of its own form, and a form that is done has no slots left to set.
        owners = [name for name in stack if name != done]
        owners.sort(key=lambda name: name == call.task)
        yield from self._set_slots(result.slots, owners, call.task)

    def _set_slots(
        self, values: Mapping[str, Any], stack: Sequence[str], caller: str | None = None
    ) -> Iterator[events.SlotsSet]:
        """Each value goes to the latest open task with that slot, or else to the conversation.

        One of the conversation's declared slots goes to a task only from that task's own action.
        """
        tasks, declared = self._schema.described.tasks, self._schema.script.slots
        shared = {}
        for name, value in values.items():
            owners = [
                task.name
                for task in (tasks[each] for each in reversed(stack) if each in tasks)
                if name in task.slots and _fits(task, name, value)
                if name not in declared or task.name == caller
            ]
            if owners:
                yield events.SlotsSet(owners[0], {name: value})
            else:
                shared[name] = value
        if shared:
            yield events.SlotsSet(None, shared)


def _fits(task: Task, name: str, value: Any) -> bool:
    """A search compares its values with cells, so it takes only those of its column's type."""
    items = value if isinstance(value, list) and value else [value]
    if value is None or isinstance(task, Form):
        return value is None or all(isinstance(item, bool | int | float | str) for item in items)
    return all(task.slots[name].holds(item) for item in items)


def _offered_again(state: State) -> str | None:
    question = state.question
    return question.task if question and question.type is Say.RESUME else None


def _moved(stack: tuple[str, ...], names: Sequence[str]) -> tuple[str, ...]:
    return (*(name for name in stack if name not in names), *dict.fromkeys(names))
