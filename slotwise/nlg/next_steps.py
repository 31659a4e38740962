"""Buttons for what the user is likely to do next, so that a bot can be used with no typing."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Any

from slotwise.dialog.acts import BotAct, Say, User
from slotwise.dialog.answers import as_it_stands, near_moments
from slotwise.dialog.constraints import DontCare
from slotwise.dialog.forms import day_of, filled
from slotwise.dialog.messages import Button
from slotwise.dialog.row_references import MOST_COMPARED
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Errand, Form, Schema, Search, Slot
from slotwise.dialog.state import State
from slotwise.language.nouns import capitalised
from slotwise.nlg.bookings import errand_buttons
from slotwise.nlg.phrases import Phraser
from slotwise.nlg.searches import SearchLines
from slotwise.values import TODAY, SlotType

MOST_STARTERS = 6
MOST_VALUES = 12
SMALL_NUMBERS = 6

LISTS = (Say.LIST, Say.NEAR_MISS, Say.COMPARE)

_ENDINGS = (Say.BYE, Say.HAND_OFF)
_ASIDES = (Say.FAQ, Say.UNKNOWN, Say.NOT_UNDERSTOOD)
_EXHAUSTED = (Say.NO_MATCH, Say.NO_MORE, Say.NO_VARIANT)


def payload(name: str, fields: dict[str, Any] | None = None) -> str:
    return f"/{name}{json.dumps(fields, ensure_ascii=False) if fields else ''}"


def pick_payload(schema: Schema, state: State, search: Search, row: Row) -> str | None:
    """By its place in the list, since several rows may have one name."""
    listed = state.task(search.name).listed
    if state.topic(schema) is not search or row.key not in listed:
        return None
    return payload(User.CHOOSE, {"position": listed.index(row.key) + 1})


class NextSteps:
    """Of the reply that `state` has just decided on."""

    def __init__(self, phraser: Phraser, schema: Schema, state: State) -> None:
        self._phraser, self._schema, self._state = phraser, schema, state
        self._acts = state.decided

    def after(self, own: tuple[Button, ...]) -> tuple[Button, ...]:
        """`own` are the answers that the reply's sentences name. They stay first."""
        buttons = {button.payload: button for button in own}
        for button in self._steps(has_answers=bool(own)):
            buttons.setdefault(button.payload, button)
        return tuple(buttons.values())

    def _steps(self, *, has_answers: bool) -> Iterator[Button]:
        question, state = self._state.question, self._state
        is_flows_turn = state.marks or state.active in self._schema.flows
        if is_flows_turn or any(act.type in _ENDINGS for act in self._acts):
            return
        if question and question.type is not Say.ANYTHING_ELSE:
            yield from self._answers(question, has_answers)
        elif not has_answers:
            yield from [*self._browsing()] or [*self._errands(), *self._starters()]

    def _button(self, name: str, sends: str, **values: Any) -> Button:
        return Button(capitalised(self._phraser.piece(f"{name}_button", **values)), sends)

    def _starters(self) -> Iterator[Button]:
        schema, buttons = self._schema, []
        if schema.starters is not None:
            yield from schema.starters
            return
        for name, task in schema.described.tasks.items():
            if not isinstance(task, Form) or task.errand in (None, Errand.SEE):
                buttons.append(Button(capitalised(task.about), payload(name)))
        for name, faq in schema.faq.items():
            if faq.examples:
                buttons.append(Button(capitalised(faq.examples[0].text), payload(name)))
        yield from buttons[:MOST_STARTERS]

    def _errands(self) -> Iterator[Button]:
        told = {act.name for act in self._acts if act.type in (Say.DONE, Say.BOOKING)}
        booking = next((e for e in reversed(self._state.bookings) if e.reference in told), None)
        if booking and not booking.is_cancelled and (form := self._schema.forms.get(booking.task)):
            yield from errand_buttons(self._phraser, self._schema, form, booking)

    def _answers(self, question: BotAct, has_answers: bool) -> Iterator[Button]:
        task = self._schema.described.tasks.get(question.task or "")
        slot = task.slots.get(question.slot or "") if task else None
        if question.type is Say.WHICH_ROW:
            yield from [*self._listed()] or [self._button("list", payload(User.LIST))]
        elif question.type is Say.CHECK_OUT and isinstance(task, Form):
            yield self._button("keep_looking", payload(User.DENY))
            if any(act.type is Say.BASKET for act in self._acts):
                yield from self._removals(task)
        elif question.type is Say.WHAT_TO_CHANGE and isinstance(task, Form):
            yield from self._changes(task)
        elif question.type is not Say.ASK or not slot or question.manner == "either":
            return
        elif isinstance(task, Search):
            yield from self._indifference(task, slot)
        elif isinstance(task, Form):
            if slot.source:
                yield from [*self._browsing()] or [self._button("list", payload(User.LIST))]
            elif not has_answers:
                yield from self._values(task, slot)
            if slot.optional:
                yield self._button("skip", payload(task.name, {slot.name: DontCare().as_json()}))

    def _indifference(self, search: Search, slot: Slot) -> Iterator[Button]:
        """Not where the answer settles what is bought, or proves who the user is."""
        basket = self._schema.baskets.get(search.name)
        is_for_line = basket and self._state.task(basket.name).basket.question
        if not (is_for_line or search.privacy):
            yield self._button("any", payload(search.name, {slot.name: DontCare().as_json()}))
            yield self._button("list", payload(User.LIST))

    def _values(self, form: Form, slot: Slot) -> Iterator[Button]:
        phraser, clock = self._phraser, self._state.clock
        slot = as_it_stands(form, slot, self._state)
        titles: dict[Any, str] = {}
        if slot.type is SlotType.INTEGER:
            titles = {each: phraser.value(slot, each) for each in self._small_numbers(slot)}
        elif slot.type is SlotType.TIME:
            titles = {each: each for each in near_moments(slot, clock, MOST_VALUES)}
            if not titles and (day := day_of(form, form.slots[slot.name])):
                yield self._change(form, day)
        elif slot.type is SlotType.DATE and is_to_come(phraser, slot):
            titles = {each: self._day(each) for each in near_moments(slot, clock, MOST_VALUES)}
        for value, title in titles.items():
            yield Button(title, payload(form.name, {slot.name: value}))

    def _small_numbers(self, slot: Slot) -> range:
        """None for an age or a budget, of which no few values are likely."""
        low = 1 if slot.min is None else -int(-float(slot.min) // 1)
        every = range(low, low + MOST_VALUES + 1 if slot.max is None else int(slot.max) + 1)
        if not every[MOST_VALUES:]:
            return every
        return every[: SMALL_NUMBERS if self._phraser.is_count(slot) else 0]

    def _day(self, written: str) -> str:
        day, dates = date.fromisoformat(written), self._phraser.language.dates
        ahead = (day - self._state.clock.date()).days
        if ahead < 2:
            return self._phraser.piece(("today_button", "tomorrow_button")[ahead])
        return self._phraser.piece("day_button", **dates.parts(day))

    def _changes(self, form: Form) -> Iterator[Button]:
        for slot in (form.slots[name] for name in filled(form, self._state)):
            if slot.many:
                yield from [*self._removals(form)] or [self._button("basket", payload(User.BASKET))]
            else:
                yield self._change(form, slot)
        is_booked = self._state.task(form.name).booking
        yield self._button("keep" if is_booked else "drop", payload(User.CANCEL))

    def _change(self, form: Form, slot: Slot) -> Button:
        sends = payload(User.FORGET, {"task": form.name, "slot": slot.name})
        return self._button("change_slot", sends, slot=self._phraser.label(slot))

    def _removals(self, form: Form) -> Iterator[Button]:
        """Of the basket's lines that have been listed."""
        listed = self._state.task(form.basket.source or "").listed if form.basket else ()
        for line in self._state.task(form.name).basket.lines[:MOST_VALUES]:
            if line.row.key in listed:
                sends = payload(User.REMOVE, {"row": listed.index(line.row.key) + 1})
                yield self._button("remove", sends, row=line.name)

    def _browsing(self) -> Iterator[Button]:
        """What to do with the rows of the search that the reply speaks of."""
        search = self._state.topic(self._schema)
        acts = [act for act in self._acts if search and act.task == search.name]
        if not (search and (acts or self._interrupts_offer(search))):
            return
        task, count = self._state.task(search.name), self._state.counts.get(search.name, 0)
        is_exhausted = any(act.type in _EXHAUSTED for act in acts)
        if listed := [*self._listed()]:
            yield from listed
            if 1 < len(listed) <= MOST_COMPARED and all(a.type is not Say.COMPARE for a in acts):
                yield self._button("compare", payload(User.COMPARE))
            if count > len(task.shown) and not is_exhausted:
                yield self._button("more", payload(User.ALTERNATIVES))
        else:
            if task.offer:
                yield from self._uses(search, acts)
            if task.offer and count > len(task.shown) and not is_exhausted:
                yield self._button("another", payload(User.ALTERNATIVES))
            if count > 1:
                yield self._button("list", payload(User.LIST))
        if (is_exhausted or count <= len(task.shown)) and not search.privacy:
            for name, wish in task.constraints.items():
                if wish != DontCare():
                    heading = self._phraser.heading(search.slots[name]).text
                    sends = payload(search.name, {name: DontCare().as_json()})
                    yield self._button("loosen", sends, slot=heading)

    def _interrupts_offer(self, search: Search) -> bool:
        """A row stays on offer after it is booked, but by then the starters are of more use."""
        state, offer = self._state, self._state.task(search.name).offer
        booked = (row.key for done in state.done for row in done.rows.values())
        is_ordered = state.done and search.name in self._schema.baskets
        if state.active != search.name or not offer or offer.key in booked or is_ordered:
            return False
        return any(act.type in _ASIDES for act in self._acts)

    def _uses(self, search: Search, acts: list[BotAct]) -> Iterator[Button]:
        """Of the row under discussion."""
        if any(act.type is Say.FULL for act in acts):
            return
        for form in self._schema.described.forms.values():
            if form.basket and form.basket.source == search.name:
                yield self._button("add", payload(User.ADD))
            elif search.name in form.sources and not form.manages:
                yield Button(capitalised(form.about), payload(form.name))
        if any(act.type is Say.OFFER for act in acts):
            yield self._button("describe", payload(User.DESCRIBE))

    def _listed(self) -> Iterator[Button]:
        for act in (act for act in self._acts if act.type in LISTS):
            if search := self._schema.searches.get(act.task or ""):
                lines = SearchLines(self._phraser, search, self._state.task(search.name), ())
                for row in act.rows:
                    if sends := pick_payload(self._schema, self._state, search, row):
                        yield Button(lines.name_of(row), sends)


def is_to_come(phraser: Phraser, slot: Slot) -> bool:
    """Whether a date is one to plan for, unlike a date of birth."""
    return slot.max != TODAY and (slot.min == TODAY or not phraser.concept(slot).is_personal)
