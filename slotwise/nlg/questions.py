"""The bot's questions about a slot, and its help with answering them."""

import json
from collections.abc import Iterator
from dataclasses import replace

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.schema import Schema, Search, Slot, Task
from slotwise.language.vocabulary import concept_of, spoken_name
from slotwise.nlg.phrases import feature_text, is_count, is_plainly_named, value_text, wish_text
from slotwise.nlg.sentences import Line, line, listing, word
from slotwise.values import ENUMERATED, NUMERIC, SlotType

YES_NO = (Button(word("yes").capitalize(), "/affirm"), Button(word("no").capitalize(), "/deny"))

_PERSONAL = (SlotType.EMAIL, SlotType.PHONE, SlotType.NAME)


def slot_lines(schema: Schema, task: Task, slot: Slot, act: BotAct) -> Iterator[Line | Message]:
    texts = [value_text(slot, value) for value in act.values]
    payloads = (json.dumps({slot.name: value}, ensure_ascii=False) for value in act.values)
    buttons = tuple(map(Button, texts, (f"/{task.name}{each}" for each in payloads)))
    if slot.type is SlotType.BOOLEAN:
        buttons = YES_NO
    samples = listing((f"“{each}”" for each in texts or word("samples").get(slot.type, ())), "or")
    match act.type:
        case Say.ASK if act.manner == "either":
            yield Line("which_intent", {"values": listing(texts, "or")}, buttons)
        case Say.ASK:
            yield from _ask(schema, task, slot, texts, act.count or 0)
            yield Message(buttons=buttons)
        case Say.CHECK if act.constraint:
            yield replace(line("check", wish=wish_text(slot, act.constraint)), buttons=YES_NO)
        case Say.OPTIONS:
            yield line("options", slot=spoken_name(slot), values=listing(texts))
        case Say.EXAMPLES if samples:
            yield line("examples", values=samples)
        case Say.CHOICES if texts:
            yield Line("choices", {"values": listing(texts, "or")}, buttons)
        case Say.CHOICES | Say.EXAMPLES:
            yield line("choices_none", slot=spoken_name(slot))


def reason_line(task: Task, slot: Slot | None) -> Line | Message:
    """The answer to "why do you need that?"."""
    if slot and slot.why:
        return Message(slot.why)
    reply = "why" if slot else "why_confirm"
    name = spoken_name(slot) if slot else ""
    return line("why_search" if isinstance(task, Search) else reply, slot=name, task=task.about)


def _ask(
    schema: Schema, task: Task, slot: Slot, texts: list[str], count: int
) -> Iterator[Line | Message]:
    if slot.ask:
        yield Message(slot.ask)
        return
    if f"ask_{slot.name}" in schema.responses:
        yield Message(response=f"ask_{slot.name}")
        return
    yield _question(schema, task, slot)
    if texts and count == len(texts):
        yield line("hint_all", values=listing(texts))
    elif texts:
        yield line("hint_some", values=listing(texts[:3], "or"))
    if slot.optional:
        yield line("ask_optional")


def _question(schema: Schema, task: Task, slot: Slot) -> Line | Message:
    name, concept, searching = spoken_name(slot), concept_of(slot), isinstance(task, Search)
    if slot.source:
        return line("ask_row", noun=schema.searches[slot.source].noun)
    if slot.type is SlotType.BOOLEAN and searching:
        return line("ask_feature", wish=feature_text(slot, "true"))
    if slot.type is SlotType.BOOLEAN:
        return line("ask_yes_no", question=feature_text(slot, "ask"))
    # A question that asks for a bound makes sense only in a search.
    if "ask" in concept and is_plainly_named(slot) and (searching or "bare" not in concept):
        return Message(concept["ask"])
    if is_count(slot):
        return line("ask_count", things=slot.about)
    if slot.type in (*ENUMERATED, SlotType.DATE):
        return line("ask", slot=name)
    if slot.type is SlotType.TIME or (searching and slot.type in NUMERIC):
        return line("ask_amount", slot=name)
    return line("ask_own" if slot.type in _PERSONAL else "ask_detail", slot=name)
