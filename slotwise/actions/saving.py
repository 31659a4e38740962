"""Carries out a form's `save_to`: adds its row to a SQL table, or finds, changes or cancels one."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sql

from slotwise.actions.database import SavingDatabase
from slotwise.actions.form_table import FormTable
from slotwise.actions.outbox import Outbox
from slotwise.actions.saved_table import Saved
from slotwise.actions.tries import admit
from slotwise.dialog.bookings import REFERENCE, booking_of, is_proved, own_references
from slotwise.dialog.capacity import Use, room_for, use_of
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.dialog.privacy import signed_in
from slotwise.dialog.rows import Booking
from slotwise.dialog.schema import Form
from slotwise.dialog.state import State
from slotwise.errors import CallError
from slotwise.tables.sql_types import Term

_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # no 0, O, 1, I or L to mistake for each other


class Saver:
    """Each change is one transaction: its checks, its row and its message to the business."""

    def __init__(self, database: SavingDatabase, outbox: Outbox | None = None) -> None:
        self.database, self.outbox = database, outbox

    def uses(self, form: Form, near: Use, apart_from: str | None) -> Sequence[Use]:
        if not self.database.exists:
            return ()
        with self.database.reading() as connection:
            return FormTable(connection, form).uses(near, apart_from)

    def look_up(self, form: Form, call: CallRequested, state: State) -> CallFinished:
        """Of the user's own bookings, all or the one that is named; or else one that is proved."""
        reference, prove = call.values.get(REFERENCE), form.manage.prove if form.manage else ()
        with self.database.reading() as connection:
            table = FormTable(connection, form)
            is_named = table.own("reference") == reference if reference else sql.true()
            is_own: Term = table.own("reference").in_(own_references(form, state))
            if user := signed_in(state):
                is_own |= table.is_booked_by(user)
            found = table.bookings(is_named & is_own)
        if found or not prove or call.values.keys() != {REFERENCE, *prove}:
            return CallFinished(call, "ok", bookings=tuple(found))
        with self.database.writing() as connection:
            named = FormTable(connection, form).bookings(is_named)
            found = [each for each in named if is_proved(form, each, call.values)]
            if not admit(
                connection, str(form.save_to), call.values, is_right=bool(found), now=state.clock
            ):
                return CallFinished(call, "ok", is_refused=True)
        return CallFinished(call, "ok", bookings=tuple(found))

    def count_try(self, scope: str, call: CallRequested, state: State) -> CallFinished:
        """Of a proof for a private search, whose lookup has already found whether it is right."""
        with self.database.writing() as connection:
            may = admit(connection, scope, call.values, is_right=call.is_right, now=state.clock)
        return CallFinished(call, "ok", is_refused=not may)

    def submit(
        self, form: Form, call: CallRequested, state: State, conversation_id: str
    ) -> CallFinished:
        """Returns once it is committed."""
        with self.database.writing() as connection:
            table = FormTable(connection, form)
            table.upgrade()  # all tables first, since MariaDB commits as it makes one
            if self.outbox:
                self.outbox.create(connection)
            if call.booking:
                finished = self._amend(connection, table, form, call, state)
            else:
                finished = self._add(connection, table, form, call, state, conversation_id)
        if self.outbox:
            self.outbox.wake()
        return finished

    def _add(
        self,
        connection: sql.Connection,
        table: FormTable,
        form: Form,
        call: CallRequested,
        state: State,
        conversation_id: str,
    ) -> CallFinished:
        own: dict[str, Saved] = {"created_at": state.clock}
        if call.attempt:  # a second try, after an unknown outcome, finds the row of the first
            request = hashlib.sha256(f"{conversation_id} {call.attempt}".encode()).hexdigest()[:32]
            is_standing = table.own("cancelled_at").is_(None)
            for earlier in table.bookings(is_standing & (table.own("request_id") == request)):
                return CallFinished(call, "ok", reference=earlier.reference)
            own["request_id"] = request
        if form.manage and signed_in(state):
            own["booked_by"] = signed_in(state)
        booking = booking_of(call, _new_reference(), state)
        if not _has_room(table, form, booking, call):
            return CallFinished(call, "failed", "there was no room left")
        table.add(booking, **own)
        if self.outbox:
            self.outbox.put(connection, "saved", booking, state)
        return CallFinished(call, "ok", reference=booking.reference)

    def _amend(
        self,
        connection: sql.Connection,
        table: FormTable,
        form: Form,
        call: CallRequested,
        state: State,
    ) -> CallFinished:
        """A change, or for the form that cancels, a cancellation. To repeat either does nothing."""
        assert call.booking
        found = table.bookings(table.own("reference") == call.booking.reference)
        if not found:
            raise CallError("failed", "its row has been deleted from the table")
        old = found[0]
        if call.task != form.name:
            kind, new = "cancelled", replace(old, is_cancelled=True)
        else:
            kind, new = "changed", booking_of(call, old.reference, state)
            if old.is_cancelled:
                return CallFinished(call, "failed", "it had been cancelled", bookings=(old,))
            if _content(old) not in (_content(call.booking), _content(new)):
                return CallFinished(call, "failed", "it had been changed", bookings=(old,))
            if not _has_room(table, form, new, call):
                return CallFinished(call, "failed", "there was no room left")
        if _content(new) != _content(old):
            table.cancel(new, state.clock) if new.is_cancelled else table.change(new)
            if self.outbox:
                self.outbox.put(connection, kind, new, state, old)
        return CallFinished(call, "ok", reference=new.reference)


def _content(booking: Booking) -> tuple[object, ...]:
    """All that the table keeps of it."""
    lines = [(line.row.key, line.quantity, line.unit_price) for line in booking.lines]
    return booking.values, booking.keys, booking.is_cancelled, lines


def _has_room(table: FormTable, form: Form, booking: Booking, call: CallRequested) -> bool:
    if not (capacity := form.capacity):
        return True
    slot, whole = form.limited_slot or "", use_of(capacity, booking.values, booking.keys)
    uses = table.uses(whole, booking.reference)

    def fits(wanted: Use) -> bool:
        limit = capacity.limit
        most = call.limits.get(wanted.keys.get(slot, ""), 0) if isinstance(limit, str) else limit
        return 0 <= wanted.amount <= room_for(capacity, most, wanted, uses)

    lines = [Use({}, {slot: line.row.key}, line.quantity) for line in booking.lines]
    return all(map(fits, lines if form.basket else [whole]))


def _new_reference() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(2))
