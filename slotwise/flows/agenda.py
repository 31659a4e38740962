"""Keeps the slots and the open form, from messages and from what actions return."""

from collections.abc import Iterator

from slotwise.dialog import events
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.fold import fold
from slotwise.dialog.schema import Schema
from slotwise.dialog.script import SESSION_START
from slotwise.dialog.state import State
from slotwise.flows.filling import opens_session, said_values


class FlowAgenda:
    subscribes = (events.Understood, events.ReminderFired, events.CallFinished)
    publishes = (events.SlotsSet, events.Understood, events.Restarted)

    def __init__(self, schema: Schema) -> None:
        assert schema.script
        self._schema, self._script, slots = schema, schema.script, schema.script.slots
        self._initial = {n: slot.initial for n, slot in slots.items() if slot.initial is not None}

    def handle(self, event: events.Event, state: State) -> Iterator[events.Event]:
        if isinstance(event, events.ReminderFired):
            reminder = event.reminder
            entities = (
                UserAct(User.ENTITY, slot=name, constraint=OneOf((value,)))
                for name, value in reminder.values.items()
                if isinstance(value, str | int | float)
            )
            yield events.Understood((UserAct(User.INTENT, name=reminder.starts), *entities), True)
            return
        if isinstance(event, events.CallFinished):
            emptied = dict.fromkeys(state.progress.slots) | self._initial
            values = {**(emptied if event.reset_slots else {}), **event.slots}
        else:
            if opens_session(self._script, state):
                keeps = (
                    self._script.carry_over and state.acts(User.RESTART)[0].name == SESSION_START
                )
                yield (restart := events.Restarted(keep_slots=keeps))
                state = fold(state, restart)
            unset = {} if state.trail else self._initial.keys() - state.progress.slots.keys()
            values = {n: self._initial[n] for n in sorted(unset)} | said_values(self._schema, state)
        if values:
            yield events.SlotsSet(None, values)
