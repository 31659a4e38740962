"""What a screen can show of a reply besides its text: rows, a picker, and a booking's card."""

from collections.abc import Mapping
from dataclasses import replace

from slotwise.dialog.acts import Say
from slotwise.dialog.answers import as_it_stands, bounds_of
from slotwise.dialog.rows import total_of
from slotwise.dialog.schema import Form, Schema, Slot
from slotwise.dialog.state import State
from slotwise.language.nouns import capitalised
from slotwise.nlg.cards import Json, heading_of, rows_display
from slotwise.nlg.next_steps import is_to_come
from slotwise.nlg.phrases import Phraser
from slotwise.runtime.bot import Bot
from slotwise.server.calendar_file import calendar_file
from slotwise.values import Cell, SlotType

_OF_A_BOOKING = (Say.DONE, Say.BOOKING, Say.RECEIPT)


def display_of(bot: Bot, state: State) -> Json:
    schema = bot.schema_for(state)
    phraser = Phraser(schema.language)
    parts = {"picker": _picker(schema, state), "booking": _booking(bot, phraser, state)}
    shown = {name: part for name, part in parts.items() if part}
    return rows_display(phraser, schema, state) | shown


def _picker(schema: Schema, state: State) -> Json | None:
    question = state.question
    if not (question and question.type is Say.ASK):
        return None
    task = schema.described.tasks.get(question.task or "")
    slot = task.slots.get(question.slot or "") if task else None
    if not (task and slot and slot.type in (SlotType.DATE, SlotType.TIME)):
        return None
    low, high = bounds_of(as_it_stands(task, slot, state), state.clock)
    return {"type": slot.type, "task": task.name, "slot": slot.name, "min": low, "max": high}


def _booking(bot: Bot, phraser: Phraser, state: State) -> Json | None:
    """The last that the reply tells of, even if an action has told of it in its own words."""
    told = [act.booking.reference if act.booking else act.name for act in state.decided
            if act.type in _OF_A_BOOKING]  # fmt: skip
    if any(each.carried_out for each in state.closed) and state.done:
        told.append(state.done[-1].reference)
    if not (reference := next(filter(None, reversed(told)), None)):
        return None
    booking = next((each for each in state.bookings if each.reference == reference), None)
    done = next((each for each in reversed(state.done) if each.reference == reference), None)
    known = booking or done
    if not (known and (form := bot.schema_for(state).forms.get(known.task))):
        return None
    facts = [(slot, known.values[n]) for n, slot in form.slots.items() if n in known.values]
    details = [
        {"heading": heading_of(phraser, slot), "text": phraser.value(slot, cell, weekday=True)}
        for slot, cell in facts
    ]
    if booking and booking.lines and (total := total_of(booking.lines)) is not None:
        details += _total(bot.schema, phraser, form, float(total))
    is_cancelled = bool(booking and booking.is_cancelled)
    card: Json = {"reference": reference, "details": details, "cancelled": is_cancelled}
    if not is_cancelled:
        rows = done.rows if done and done.values == known.values else {}
        facts = [each for each in facts if is_to_come(phraser, each[0])]
        named = [str(known.values[n]) for n, slot in form.slots.items()
                 if slot.source and n in known.values]  # fmt: skip
        during = form.capacity.during if form.capacity else ()
        lines = [phraser.entry(each["heading"], each["text"]) for each in details]
        card["calendar"] = calendar_file(
            bot,
            facts + _of_rows(bot.schema, form, {name: row.cells for name, row in rows.items()}),
            known.values.get(during[1]) if during[1:] else None,
            state.clock,
            uid=f"{reference}@{form.name}.slotwise",
            title=": ".join([bot.schema.name, *named[:1]]),
            description="\n".join(
                [*lines, phraser.entry(capitalised(phraser.piece("reference")), reference)]
            ),
        )
    return card


def _total(schema: Schema, phraser: Phraser, form: Form, total: float) -> list[Json]:
    search = schema.searches.get(form.basket.source or "") if form.basket else None
    price = search.columns.get(form.basket.price or "") if search and form.basket else None
    text = phraser.value(replace(price, per=None), total) if price else None
    return [{"heading": phraser.piece("total_heading"), "text": text}] if text else []


def _of_rows(
    schema: Schema, form: Form, rows: Mapping[str, Mapping[str, Cell]]
) -> list[tuple[Slot, Cell]]:
    """The booked rows' cells, with those that say when a row starts first."""
    starts = form.capacity.starts if form.capacity else ()
    facts = [
        (column, rows[name][column.name])
        for name, slot in form.slots.items()
        if slot.source and name in rows
        for column in schema.searches[slot.source].columns.values()
        if column.name in rows[name]
    ]
    return sorted(facts, key=lambda fact: fact[0].name not in starts)
