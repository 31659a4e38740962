"""What the bot says of a booking that is looked up, changed or cancelled."""

import json
from collections.abc import Iterator, Mapping

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.bookings import REFERENCE
from slotwise.dialog.messages import Button
from slotwise.dialog.rows import Booking
from slotwise.dialog.schema import Errand, Form, Schema
from slotwise.nlg.forms import named_value, summary_of
from slotwise.nlg.phrases import Line, Phraser
from slotwise.values import Cell

_OF_BOOKINGS = (Say.BOOKING, Say.CAN_AMEND, Say.NO_BOOKING, Say.NOT_PROVED, Say.TOO_MANY_TRIES)


def is_of_booking(act: BotAct) -> bool:
    is_choice = act.type is Say.ASK and act.manner == "named"
    return act.type in _OF_BOOKINGS or is_choice or bool(act.booking and act.type is not Say.STANDS)


def booking_lines(phraser: Phraser, schema: Schema, own: Form, act: BotAct) -> Iterator[Line]:
    form, booking = schema.forms[own.manages or own.name], act.booking
    assert form.manage
    noun = phraser.noun(form.manage.noun, otherwise=phraser.piece("booking"))
    values: dict[str, str] = {"noun": noun, "a_noun": phraser.with_article(noun)}
    if booking:
        values |= {
            "reference": booking.reference,
            "values": _summary(phraser, form, booking.values),
        }
    errand = Errand.CANCEL if own.manages else Errand.CHANGE
    match act.type:
        case Say.BOOKING if act.manner == "overtaken":
            yield Line("booking_overtaken", values)
        case Say.BOOKING:
            yield Line(
                "booking_cancelled" if booking and booking.is_cancelled else "booking", values
            )
        case Say.NO_BOOKING | Say.NOT_PROVED | Say.TOO_MANY_TRIES:
            yield Line(act.type, values)
        case Say.CAN_AMEND:
            yield Line("can_amend", values, tuple(errand_buttons(phraser, schema, form, booking)))
        case Say.ASK:
            buttons = (Button(str(each), _payload(own, str(each))) for each in act.values)
            yield Line("which_row", values, tuple(buttons))
        case Say.CONFIRM | Say.DONE if booking:
            if errand is Errand.CHANGE:
                values |= _changes(phraser, form, booking.values, act.filled)
            answers = phraser.yes_no if act.type is Say.CONFIRM else ()
            yield Line(f"{act.type}_{errand}", values, answers)
        case Say.WHAT_TO_CHANGE:
            yield Line("what_to_amend", values)
        case Say.CANCELLED:
            yield Line("booking_kept", values)
        case _:
            task = phraser.piece(f"{errand}_yours", noun=noun)
            yield Line(act.type, {"task": task}, phraser.yes_no if act.type is Say.RESUME else ())


def _summary(phraser: Phraser, form: Form, values: Mapping[str, Cell]) -> str:
    return summary_of(phraser, form, {n: cell for n, cell in values.items() if n in form.slots})


def _changes(
    phraser: Phraser, form: Form, old: Mapping[str, Cell], new: Mapping[str, Cell]
) -> dict[str, str]:
    """If only a row has changed, and for one of the same name, all the values are given."""
    changed = [name for name in form.slots if old.get(name) != new.get(name)] or list(new)

    def told(values: Mapping[str, Cell]) -> str:
        lacked = [phraser.name(form.slots[name]) for name in changed if name not in values]
        held = [named_value(phraser, form.slots[n], values[n]) for n in changed if n in values]
        return ", ".join([*held, *(phraser.piece("lacked", text=each) for each in lacked)])

    return {"old": told(old), "new": told(new), "values": _summary(phraser, form, new)}


def errand_buttons(
    phraser: Phraser, schema: Schema, form: Form, booking: Booking | None
) -> Iterator[Button]:
    for errand in (Errand.CHANGE, Errand.CANCEL):
        if own := schema.errand_form(form.name, errand):
            payload = _payload(own, booking.reference) if booking else f"/{own.name}"
            yield Button(phraser.piece(f"{errand}_button"), payload)


def _payload(form: Form, reference: str) -> str:
    return f"/{form.name}{json.dumps({REFERENCE: reference}, ensure_ascii=False)}"
