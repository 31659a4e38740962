"""The channel between a simulated user and a bot: the simulator's driver of the turn."""

from datetime import UTC, datetime

from slotwise.dialog.bookings import look_up_in_memory
from slotwise.dialog.bus import Bus
from slotwise.dialog.events import CallFinished, CallRequested, Decided, Event, Understood, UserSaid
from slotwise.dialog.reply import reply_of
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.kb.stage import run_with_queries
from slotwise.simulator.dialog import UserInput
from slotwise.simulator.goal_progress import SystemTurn

CLOCK = datetime(2030, 1, 1, 12, tzinfo=UTC)


class Channel:
    """One conversation with a bus. No action runs: every call is taken to have succeeded.

    Unless it is `worded`, a turn ends at its decision. A turn that raises changes nothing.
    """

    def __init__(self, schema: Schema, bus: Bus, *, worded: bool) -> None:
        self._schema, self._bus, self._until = schema, bus, None if worded else Decided
        self._state = State(clock=CLOCK)

    def __call__(self, message: UserInput) -> SystemTurn:
        event: Event = (
            UserSaid(message, CLOCK)
            if isinstance(message, str)
            else Understood(message, stated=True)
        )
        state = run_with_queries(self._bus, self._state, event, self._until).state
        while call := state.pending:
            state = run_with_queries(
                self._bus, state, self._outcome(call, state), self._until
            ).state
        self._state, reply = state, reply_of(self._schema, state)
        return SystemTurn(reply.acts, reply.offer, reply.state, reply.text)

    def _outcome(self, call: CallRequested, state: State) -> CallFinished:
        form = self._schema.forms.get(call.task or "")
        if form and form.manages and call.purpose == "look_up":
            return look_up_in_memory(self._schema.forms[form.manages], call, state)
        is_booking = form and form.manage and call.purpose == "submit" and not call.booking
        return CallFinished(call, "ok", reference=f"SIM-{state.turn}" if is_booking else None)
