"""The template generator."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.answers import as_it_stands
from slotwise.dialog.events import BotSaid, Decided
from slotwise.dialog.forms import filled
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.schema import Flow, Form, Schema, Search
from slotwise.dialog.state import State
from slotwise.nlg.baskets import OF_A_BASKET, BasketLines
from slotwise.nlg.bookings import booking_lines, is_of_booking
from slotwise.nlg.forms import form_lines, refusal_line
from slotwise.nlg.general import general_lines
from slotwise.nlg.next_steps import NextSteps
from slotwise.nlg.phrases import Line, Phraser, line
from slotwise.nlg.questions import reason_line, slot_lines
from slotwise.nlg.quotes import quote_line
from slotwise.nlg.reasoning import REASONING, ReasoningLines
from slotwise.nlg.searches import SearchLines


class TemplateGenerator:
    """Words each act with the builder's response of the same name, or else the built-in one."""

    subscribes = (Decided,)
    publishes = (BotSaid,)

    def __init__(self, schema: Schema) -> None:
        self._schema, self._phraser = schema, Phraser(schema.language)
        self._replies, self._variants = schema.language.replies, schema.language.reply_variants

    def handle(self, event: Decided, state: State) -> Iterator[BotSaid]:
        if state.said and any(act.type is Say.REPEAT for act in event.acts):
            yield state.said
            return
        messages, fallbacks, built_in = [], 0, set[Button]()
        acts = _answers_first(event.acts)
        for previous, act in zip((None, *acts), acts, strict=False):
            for each in self._lines(act, previous, state):
                if isinstance(each, Line) or act.type is Say.ASK:
                    built_in.update(each.buttons)
                if isinstance(each, Line) and each.name not in self._schema.responses:
                    text, has_failed = self.reword(each, state)
                    template = self._variants.get(each.variant or "", self._replies[each.name])
                    each = Message(text or self._phraser.fill(template, each.values), each.buttons)
                    fallbacks += has_failed
                messages.append(self._render(each, state))
        buttons = tuple(dict.fromkeys(button for each in messages for button in each.buttons))
        has_links = any(each.extras.get("buttons") for each in messages)
        if built_in.issuperset(buttons) and not has_links:  # or the builder has chosen the steps
            buttons = NextSteps(self._phraser, self._schema, state).after(buttons)
        shown = (replace(each, response=None, arguments={}) for each in messages)
        is_written = any(act.type is Say.MESSAGE for act in event.acts)
        yield BotSaid(
            text=_joined([each.text for each in messages if each.text]),
            buttons=buttons,
            images=tuple(each.image for each in messages if each.image),
            custom=tuple(part for each in messages for part in (each.custom, each.extras) if part),
            messages=tuple(each for each in shown if each != Message()) if is_written else (),
            fallbacks=fallbacks,
        )

    def reword(self, line: Line, state: State) -> tuple[str | None, bool]:
        """Other words for a built-in line, and whether an attempt to find some failed."""
        return None, False

    def _lines(
        self, act: BotAct, previous: BotAct | None, state: State
    ) -> Iterator[Line | Message]:
        task = self._schema.tasks.get(act.task or "")
        slot = task.columns.get(act.slot or "") if task else None
        if task and slot and act.type is Say.EXAMPLES:
            slot = as_it_stands(task, slot, state)
        match act.type:
            case Say.MESSAGE if act.message:
                yield act.message
            case Say.GREET if self._schema.greeting and state.decided == (act,):
                yield Message(self._schema.greeting)
            case Say.ASK if act.manner == "told":  # a response or an action has asked
                pass
            case _ if (
                isinstance(task, Form) and (task.manage or task.manages) and is_of_booking(act)
            ):
                yield from booking_lines(self._phraser, self._schema, task, act)
            case _ if isinstance(task, Search) and act.type in OF_A_BASKET:
                yield from BasketLines(self._phraser, self._schema.baskets[task.name], task).lines(
                    act
                )
            case Say.FULL if isinstance(task, Search):
                yield line("full", values=self._search_lines(task, state).name_of(act.rows[0]))
            case Say.QUOTE | Say.UNKNOWN:
                yield quote_line(act, slot, previous)
            case Say.FAQ if act.name:
                yield self._schema.faq[act.name].answer
            case Say.ASK if isinstance(task, Search) and slot and act.rows:  # of a basket's line
                yield line("for_line", row=act.rows[0].cells[task.label.name])
                yield from slot_lines(self._phraser, self._schema, task, slot, act)
            case Say.ASK | Say.CHECK | Say.EXAMPLES | Say.CHOICES if task and slot:
                yield from slot_lines(self._phraser, self._schema, task, slot, act)
            case Say.OPTIONS if isinstance(task, Form) and slot:
                yield from slot_lines(self._phraser, self._schema, task, slot, act)
            case Say.PROPOSE if slot and slot.source:
                source = self._search_lines(self._schema.searches[slot.source], state)
                named = Line("propose", {"row": source.name_of(act.rows[0])}, self._phraser.yes_no)
                is_just_told = previous and previous.rows == act.rows
                yield replace(named, variant="propose_told") if is_just_told else named
            case Say.REFUSE if isinstance(task, Search) and slot:
                yield refusal_line(self._phraser, slot, act)
            case Say.WHY if task:
                yield reason_line(self._phraser, task, slot)
            case Say.CANCELLED if isinstance(task, Flow):
                yield line("cancelled_flow")
            case Say.CANCELLED if not isinstance(task, Form):
                yield line("cancelled_search" if task else "nothing_to_cancel")
            case _ if isinstance(task, Form):
                yield from form_lines(self._phraser, self._schema, task, act, previous)
            case _ if isinstance(task, Search) and act.type in REASONING:
                rows = self._search_lines(task, state)
                yield from ReasoningLines(self._phraser, task, state, rows).lines(act)
            case _ if isinstance(task, Search):
                yield from self._search_lines(task, state).lines(act, previous)
            case _:
                yield from general_lines(self._phraser, self._schema, act, state)

    def _search_lines(self, search: Search, state: State) -> SearchLines:
        return SearchLines(self._phraser, search, state.task(search.name), self._schema.responses)

    def _render(self, source: Line | Message, state: State) -> Message:
        if isinstance(source, Line):
            source = Message(buttons=source.buttons, response=source.name, arguments=source.values)
        if not source.response:
            return source
        known = self._slot_values(state)
        variant = self._variant(source.response, known, state)
        values = {name: text for name, (_, text) in known.items()} | {**source.arguments}
        fill = partial(self._phraser.fill, values=values)
        buttons = [Button(*_filled([b.title, b.payload, b.extras], fill)) for b in variant.buttons]
        return replace(
            source,
            text=source.text or fill(variant.text),
            buttons=(*buttons, *source.buttons),
            image=source.image or (variant.image and fill(variant.image)),
            custom=source.custom or _filled(variant.custom, fill),
            extras={**_filled(variant.extras, fill), **source.extras},
        )

    def _variant(self, name: str, known: Mapping[str, tuple[Any, str]], state: State) -> Message:
        """A wording whose conditions hold, if possible one that has conditions. Never silence."""
        fitting = [
            variant
            for variant in self._schema.responses.get(name, ())
            if all(
                _same(known.get(slot, (None,))[0], value) for slot, value in variant.when.items()
            )
        ]
        if not fitting:
            return Message(self._replies.get(name, self._replies["no_response"]))
        rng = random.Random(f"{state.message.seed if state.message else 0} {state.turn} {name}")
        return rng.choice([variant for variant in fitting if variant.when] or fitting).message

    def _slot_values(self, state: State) -> dict[str, tuple[Any, str]]:
        """Each slot that a response may mention or depend on: its value, and that in words."""
        known = {name: (value, str(value)) for name, value in state.progress.slots.items()}
        own = self._schema.described.tasks
        sent = [(each.call.task, each.call.values) for each in state.calls if each.call.task in own]
        for name, cells in [*((name, self._cells(name, state)) for name in state.stack), *sent]:
            slots = task.columns if (task := own.get(name or "")) else {}
            known |= {
                slot: (cell, self._phraser.value(slots[slot], cell, weekday=True))
                for slot, cell in cells.items()
                if slot in slots
            }
        return known

    def _cells(self, name: str, state: State) -> Mapping[str, Any]:
        if form := self._schema.forms.get(name):
            return {} if form.is_scripted else filled(form, state)
        wishes = {slot: wish.as_json() for slot, wish in state.task(name).constraints.items()}
        return {slot: wish for slot, wish in wishes.items() if not isinstance(wish, dict)}


def _answers_first(acts: Sequence[BotAct]) -> list[BotAct]:
    """An offer that was made to answer a question is told after the answer."""
    told = list(acts)
    for at in range(len(told) - 1):
        offer, answer = told[at : at + 2]
        is_for_answer = (offer.type, answer.type) == (Say.OFFER, Say.ANSWER)
        if is_for_answer and offer.rows == answer.rows and not offer.manner:
            told[at : at + 2] = answer, offer
    return told


def _filled(content: Any, fill: Callable[[str], str]) -> Any:
    """JSON, with the placeholders in each of its texts filled."""
    if isinstance(content, Mapping):
        return {key: _filled(each, fill) for key, each in content.items()}
    if isinstance(content, list):
        return [_filled(each, fill) for each in content]
    return fill(content) if isinstance(content, str) else content


def _same(held: Any, wanted: Any) -> bool:
    """An action may set a yes/no slot to the string "true"; 0 and false still differ."""
    if isinstance(wanted, bool) or isinstance(held, bool):
        return str(held).lower() == str(wanted).lower()
    return bool(held == wanted)


def _joined(texts: Sequence[str]) -> str:
    """Sentences run on, but a list keeps its own lines."""
    ended = (text + ("\n" if "\n" in text else " ") for text in texts[:-1])
    return "".join([*ended, *texts[-1:]])
