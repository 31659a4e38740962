"""The bot's questions about a slot, and its help with answering them."""

import json
from collections.abc import Iterator
from dataclasses import replace

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.schema import Schema, Search, Slot, Task
from slotwise.nlg.phrases import Line, Phraser, line
from slotwise.values import ENUMERATED, NUMERIC, SlotType

_PERSONAL = (SlotType.EMAIL, SlotType.PHONE, SlotType.NAME)


def slot_lines(
    phraser: Phraser, schema: Schema, task: Task, slot: Slot, act: BotAct
) -> Iterator[Line | Message]:
    texts = [phraser.value(slot, value) for value in act.values]
    payloads = (json.dumps({slot.name: value}, ensure_ascii=False) for value in act.values)
    buttons = tuple(map(Button, texts, (f"/{task.name}{each}" for each in payloads)))
    if slot.type is SlotType.BOOLEAN:
        buttons = phraser.yes_no
    samples = phraser.quoted(texts or phraser.language.phrases.samples.get(slot.type, ()))
    match act.type:
        case Say.ASK if act.manner == "either":
            yield Line("which_intent", {"values": phraser.any_of(texts)}, buttons)
        case Say.ASK if act.manner == "free":
            yield Line(
                "ask_free", {"slot": phraser.name(slot), "values": phraser.any_of(texts)}, buttons
            )
        case Say.ASK:
            yield from _ask(phraser, schema, task, slot, texts, act.count or 0)
            yield Message(buttons=buttons)
        case Say.CHECK if act.constraint:
            yield replace(
                line("check", wish=phraser.wish(slot, act.constraint)), buttons=phraser.yes_no
            )
        case Say.OPTIONS:
            yield line("options", slot=phraser.name(slot), values=phraser.all_of(texts))
        case Say.EXAMPLES if samples:
            yield line("examples", values=samples)
        case Say.CHOICES if texts:
            yield Line("choices", {"values": phraser.any_of(texts)}, buttons)
        case Say.CHOICES | Say.EXAMPLES:
            yield line("choices_none", slot=phraser.name(slot))


def reason_line(phraser: Phraser, task: Task, slot: Slot | None) -> Line | Message:
    """The answer to "why do you need that?"."""
    if slot and slot.why:
        return Message(slot.why)
    reply = "why" if slot else "why_confirm"
    name = phraser.name(slot) if slot else ""
    return line("why_search" if isinstance(task, Search) else reply, slot=name, task=task.about)


def _ask(
    phraser: Phraser, schema: Schema, task: Task, slot: Slot, texts: list[str], count: int
) -> Iterator[Line | Message]:
    if slot.ask:
        yield Message(slot.ask)
        return
    if f"ask_{slot.name}" in schema.responses:
        yield Message(response=f"ask_{slot.name}")
        return
    yield _question(phraser, schema, task, slot)
    if texts and count == len(texts):
        yield line("hint_all", values=phraser.all_of(texts))
    elif texts:
        yield line("hint_some", values=phraser.any_of(texts[:3]))
    if slot.optional:
        yield line("ask_optional")


def _question(phraser: Phraser, schema: Schema, task: Task, slot: Slot) -> Line | Message:
    name, concept, searching = phraser.name(slot), phraser.concept(slot), isinstance(task, Search)
    if slot.source:
        return line("ask_row", noun=schema.searches[slot.source].noun)
    if slot.type is SlotType.BOOLEAN and searching:
        return line("ask_feature", wish=phraser.feature(slot, "true"))
    if slot.type is SlotType.BOOLEAN:
        return line("ask_yes_no", question=phraser.feature(slot, "ask"))
    # A question that asks for a bound makes sense only in a search.
    if concept.ask and phraser.is_plainly_named(slot) and (searching or not concept.bare):
        return Message(concept.ask)
    if phraser.is_count(slot):
        return line("ask_count", things=slot.about)
    if slot.type in (*ENUMERATED, SlotType.DATE):
        return line("ask", slot=name)
    if slot.type is SlotType.TIME or (searching and slot.type in NUMERIC):
        return line("ask_amount", slot=name)
    return line("ask_own" if slot.type in _PERSONAL else "ask_detail", slot=name)
