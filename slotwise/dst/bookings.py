"""What a call's outcome means for the user's bookings, and for the form that is about one."""

from collections.abc import Iterator
from dataclasses import replace

from slotwise.dialog import events
from slotwise.dialog.bookings import REFERENCE, booking_of, standing
from slotwise.dialog.rows import Booking, Row
from slotwise.dialog.schema import Errand, Form, Schema
from slotwise.dialog.state import State


def follow_call(
    schema: Schema, result: events.CallFinished, state: State
) -> Iterator[events.Event]:
    call = result.call
    if not (form := schema.forms.get(call.task or "")):
        return
    if result.bookings:
        yield events.BookingsKnown(result.bookings[::-1])
    if call.purpose == "look_up" and result.outcome == "ok":
        yield from _follow_look_up(schema, form, result, state)
    elif call.purpose == "submit" and result.outcome == "ok":
        reference = call.booking.reference if call.booking else result.reference
        if form.manages and call.booking:
            yield events.BookingsKnown((replace(call.booking, is_cancelled=True),))
        elif form.manage and reference:
            yield events.BookingsKnown((booking_of(call, reference, state),))
    elif result.bookings:  # it was changed or cancelled elsewhere, while it was open here
        yield events.TaskClosed(form.name)


def _follow_look_up(
    schema: Schema, form: Form, result: events.CallFinished, state: State
) -> Iterator[events.Event]:
    managed, found = schema.forms[form.manages or ""], standing(result)
    can_be_proved = len(form.slots) > 1
    if not (result.bookings or result.is_refused) and can_be_proved:
        yield events.BookingOpened(form.name, None)
        if result.call.values.keys() == form.slots.keys():
            yield events.SlotsSet(form.name, dict.fromkeys(form.slots))
    elif form.errand is Errand.SEE or not found:
        yield events.TaskClosed(form.name)
    elif len(found) > 1:
        yield events.BookingOpened(form.name, None)
    elif form.errand is Errand.CANCEL:
        named = {REFERENCE: found[0].reference}
        yield events.SlotsSet(form.name, named)
        yield events.Validated(form.name, named, complete=True)
        yield events.BookingOpened(form.name, found[0])
    else:
        yield events.TaskClosed(form.name)
        yield from _reopen(schema, managed, found[0], state)
        others = tuple(name for name in state.stack if name != form.name)
        yield events.AgendaChanged(schema.leading(others, managed.name))


def _reopen(schema: Schema, form: Form, booking: Booking, state: State) -> Iterator[events.Event]:
    """The form as it was saved, but for the new values that the user has already given."""
    given = state.task(form.name).constraints
    kept = {n: cell for n, cell in booking.values.items() if n in form.slots and n not in given}
    if form.basket:  # what the user has gathered meanwhile is not lost, and is read back too
        kept.pop(form.basket.name, None)
        lines = (*booking.lines, *state.task(form.name).basket.lines)
        yield events.BasketChanged(form.name, events.Basket(lines))
    rows = {
        name: Row(booking.keys.get(name, ""), {schema.searches[source].label.name: label})
        for name, label in kept.items()
        if (source := form.slots[name].source)
    }
    waived = (n for n, slot in form.slots.items() if slot.optional and n not in {*kept, *given})
    yield events.SlotsSet(form.name, kept, rows, is_assumed=True, waived=tuple(waived))
    yield events.BookingOpened(form.name, booking)
