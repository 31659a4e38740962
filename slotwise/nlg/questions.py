"""The bot's questions about a slot, and its help with answering them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.schema import Schema, Search, Slot, Task
from slotwise.language.nouns import capitalised
from slotwise.nlg.phrases import Line, Phraser, line
from slotwise.values import ENUMERATED, NUMERIC, PERSONAL, TODAY, SlotType


def slot_lines(
    phraser: Phraser, schema: Schema, task: Task, slot: Slot, act: BotAct
) -> Iterator[Line | Message]:
    texts = [phraser.value(slot, value) for value in act.values]
    payloads = (json.dumps({slot.name: value}, ensure_ascii=False) for value in act.values)
    buttons = tuple(map(Button, texts, (f"/{task.name}{each}" for each in payloads)))
    if slot.type is SlotType.BOOLEAN:
        buttons = phraser.yes_no
    samples = phraser.quoted(texts or _samples(phraser, slot))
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
        case Say.CHECK if act.manner == "known" and isinstance(act.constraint, OneOf):
            known = {"slot": phraser.name(slot), "value": act.constraint.values[0]}
            yield Line("check_known", known, phraser.yes_no)
        case Say.CHECK if act.constraint:
            yield replace(
                line("check", wish=phraser.alone(phraser.wish(slot, act.constraint))),
                buttons=phraser.yes_no,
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
        is_offered = isinstance(task, Search) or _is_choice(phraser, slot)
        variant = None if is_offered else "hint_choices"
        yield Line("hint_all", {"values": phraser.all_of(texts)}, variant=variant)
    elif texts:
        yield line("hint_some", values=phraser.any_of(texts[:3]))
    if slot.optional:
        yield line("ask_optional")


def _question(phraser: Phraser, schema: Schema, task: Task, slot: Slot) -> Line | Message:
    heading, concept, searching = (
        phraser.heading(slot),
        phraser.concept(slot),
        isinstance(task, Search),
    )
    if slot.source:
        return line("ask_row", noun=phraser.noun(schema.searches[slot.source].noun))
    # A question that asks for a bound makes sense only in a search.
    fits = phraser.is_plainly_named(slot) and (searching or not concept.bare)
    # Only beside a "to" is a "from" where the user sets out, and not where a thing was made.
    has_partner = not concept.before or any(phraser.concept(e).later for e in task.slots.values())
    if concept.ask and fits and has_partner:
        return Message(concept.ask)
    if phraser.is_count(slot):
        return line("ask_count", things=phraser.things(slot, many=True))
    values = {
        "slot": phraser.name(slot),
        "label": heading.text,
        "a_type": phraser.language.phrases.types.get(slot.type),
    }
    if slot.type is SlotType.BOOLEAN:
        values |= {"wish": phraser.feature(slot, "true"), "question": _yes_or_no(phraser, slot)}
    variant = _variant_in_search(phraser, slot) if searching else _variant_in_form(phraser, slot)
    return Line(_reply_asking(slot, searching), values, variant=variant)


def _yes_or_no(phraser: Phraser, slot: Slot) -> str:
    """Its name does not say whether the user is asked to have a garden, or to want one."""
    text = phraser.heading(slot).text
    is_question = text.endswith("?") and len(text.split()) > 2
    text = phraser.label(slot)
    return capitalised(text if is_question else phraser.piece("yes_or_no", slot=text))


def _reply_asking(slot: Slot, searching: bool) -> str:
    if slot.type is SlotType.BOOLEAN:
        return "ask_feature" if searching else "ask_yes_no"
    if slot.type in (*ENUMERATED, SlotType.DATE):
        return "ask"
    if slot.type is SlotType.TIME or (searching and slot.type in NUMERIC):
        return "ask_amount"
    return "ask_own" if slot.type in PERSONAL else "ask_detail"


def _variant_in_search(phraser: Phraser, slot: Slot) -> str | None:
    if phraser.is_noun(slot):
        return None
    return "ask_feature_plainly" if slot.type is SlotType.BOOLEAN else "ask_preference"


def _variant_in_form(phraser: Phraser, slot: Slot) -> str | None:
    """A form's slot may be a fact, such as a date of birth, which nobody "would like"."""
    name = phraser.heading(slot).noun
    if slot.type is SlotType.BOOLEAN or (name and _is_choice(phraser, slot)):
        return None
    if name and slot.type in ENUMERATED:
        return "ask_to_record"
    is_vague = slot.type in NUMERIC and not phraser.is_noun(slot)
    if not name or is_vague or phraser.language.nouns.is_plural(name):
        return "ask_typed" if slot.type in phraser.language.phrases.types else "ask_plainly"
    if phraser.concept(slot).is_personal and phraser.is_plainly_named(slot):
        return None if slot.type in PERSONAL else "ask_own_fact"
    return "ask_fact" if slot.type in (*PERSONAL, SlotType.DATE, SlotType.TIME) else None


def _is_choice(phraser: Phraser, slot: Slot) -> bool:
    if slot.type in ENUMERATED:
        return slot.is_familiar
    kind = phraser.language.headings.known.kinds.get(slot.type)
    is_bare = kind is not None and phraser.heading(slot).text.lower() in kind.bare
    return is_bare or (slot.type is SlotType.DATE and slot.min == TODAY)


def _samples(phraser: Phraser, slot: Slot) -> Sequence[str]:
    """Answers that the slot would take, and that would make sense for it."""
    samples = phraser.language.phrases.samples
    is_personal = phraser.concept(slot).is_personal
    bounds = [each for each in (slot.min, slot.max) if each not in (None, TODAY)]
    if slot.type is SlotType.TIME and bounds[1:] and str(slot.min) > str(slot.max):
        return ()  # it is too late for today
    if bounds and (slot.type is SlotType.TIME or not is_personal):
        return [phraser.value(slot, bounds[0])]
    if slot.type is SlotType.DATE and not _is_choice(phraser, slot):
        return samples["birth_date" if is_personal else "any_date"]
    if slot.type in NUMERIC and not phraser.is_count(slot):
        return ()  # no number is typical of an age, a weight and a budget alike
    return samples.get(slot.type, ())
