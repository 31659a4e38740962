"""Builds a form from its part of the bot file, and checks that its slots can be filled."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from slotwise.config.botfile import FormSection, FormSlotSection
from slotwise.config.literals import check_pattern, type_named, typed, value_for, with_concept
from slotwise.config.texts import examples_of, lookup_of
from slotwise.config.yaml_file import KeyPath, YamlFile
from slotwise.dialog.constraints import Range
from slotwise.dialog.schema import Form, Slot
from slotwise.errors import SlotwiseError, require, suggest
from slotwise.language import Language
from slotwise.tables.headers import spelled_out
from slotwise.tables.table import Column
from slotwise.values import ORDERED, PERSONAL, SHAPED, TODAY, Cell, SlotType, Value


def build_form(
    name: str,
    section: FormSection,
    searches: Collection[str],
    document: YamlFile,
    language: Language,
) -> Form:
    at = ("tasks", name)
    if section.action and section.save_to:
        raise document.error((*at, "save_to"), "cannot go with `action:`; keep one of the two")
    slots = {
        slot: _slot(slot, entry, searches, document, (*at, "slots", slot), language)
        for slot, entry in section.slots.items()
    }
    for slot, entry in section.slots.items():
        with document.blaming((*at, "slots", slot, "when")):
            slots[slot] = replace(slots[slot], when=_conditions(entry, slots, language))
            _check_reachable(slot, slots)
    for slot, entry in section.slots.items():
        with document.blaming((*at, "slots", slot, "remember")):
            slots[slot] = replace(slots[slot], detail=_detail(slots[slot], entry.remember, slots))
    return Form(
        name=name,
        about=section.about or language.tables.words_of(name),
        slots=slots,
        confirm=section.confirm,
        action=section.action,
        save_to=section.save_to,
        validate=section.validation,
        examples=examples_of(document, (*at, "examples"), section.examples, slots),
    )


def _slot(
    name: str,
    entry: FormSlotSection,
    searches: Collection[str],
    document: YamlFile,
    at: KeyPath,
    language: Language,
) -> Slot:
    with document.blaming(at):
        kind = _type_of(entry)
    if entry.source is not None and entry.source not in searches:
        advice = suggest(entry.source, searches)
        raise document.error((*at, "from"), f"there is no search '{entry.source}'; {advice}")
    with document.blaming((*at, "pattern")):
        check_pattern(entry.pattern)
    with document.blaming((*at, "values")):
        values = {
            typed(value, kind, language): tuple(words) for value, words in entry.values.items()
        }
    with document.blaming((*at, "min")):
        low = _bound(entry.min, kind, language)
    with document.blaming((*at, "max")):
        high = _bound(entry.max, kind, language)
    slot = Slot(
        name=name,
        type=kind,
        about=entry.about or language.tables.words_of(name),
        also=tuple(entry.also),
        unit=entry.unit,
        values=values,
        lookup=lookup_of(document, at, entry.lookup, kind),
        order=language.words.order_of(values) if kind is SlotType.CATEGORY else (),
        ask=entry.ask,
        ask_with=entry.ask_with,
        why=entry.why,
        min=low,
        max=high,
        pattern=entry.pattern,
        source=entry.source,
        optional=entry.optional,
        spelled_out=None
        if entry.about
        else spelled_out(Column.of(name, kind, values, entry.unit), (), language),
        many=entry.many,
        price=entry.price,
    )
    if _fixed_range(slot).is_empty:
        raise document.error((*at, "max"), f"is below `min: {low}`; swap them")
    with document.blaming((*at, "default")):
        return with_concept(
            replace(slot, default=_default(slot, entry.default, language)), language
        )


def _detail(slot: Slot, remember: bool | None, slots: Mapping[str, Slot]) -> str | None:
    """A form's only email is the user's. A name may be anyone's, so it goes by its slot."""
    if remember and slot.source:
        raise SlotwiseError("cannot go with `from:`, since a row is chosen each time; remove it")
    is_only = sum(other.type is slot.type for other in slots.values()) == 1
    is_own = slot.type in PERSONAL and (is_only or slot.name == slot.type)
    if not (is_own if remember is None else remember):
        return None
    return slot.type.value if is_own and slot.type is not SlotType.NAME else slot.name


def _type_of(entry: FormSlotSection) -> SlotType:
    if entry.source is not None:
        if entry.type or entry.values or entry.pattern or entry.default:
            raise SlotwiseError(
                "takes a row `from:` a search; remove its `type`, `values`, `pattern` or `default`"
            )
        return SlotType.ROW
    if entry.type is None and not (entry.values or entry.lookup or entry.pattern):
        raise SlotwiseError(
            f"needs a `type:` (integer, number, date, time, boolean, {', '.join(SHAPED)}, name or "
            "text), or `values:`, `pattern:` or `from:`"
        )
    kind = type_named(entry.type or ("category" if entry.values or entry.lookup else "pattern"))
    if kind is SlotType.CATEGORY and not (entry.values or entry.lookup):
        raise SlotwiseError("is a category; list its `values:`, or use `type: text`")
    if kind is SlotType.PATTERN and not entry.pattern:
        raise SlotwiseError("needs a `pattern:`, such as '[A-Z]{2}[0-9]{4}'")
    return kind


def _bound(written: Value | None, kind: SlotType, language: Language) -> Value | None:
    if written is None:
        return None
    if kind not in ORDERED:
        raise SlotwiseError(f"bounds a number, date or time, but this is a {kind}; remove it")
    return TODAY if kind is SlotType.DATE and written == TODAY else typed(written, kind, language)


def _fixed_range(slot: Slot) -> Range:
    """The bounds that do not move with the clock."""
    low, high = (None if bound == TODAY else bound for bound in (slot.min, slot.max))
    return Range(min=low, max=high)


def _default(slot: Slot, written: list[Any], language: Language) -> Cell:
    values = [value_for(slot, value, language) for value in written]
    if slot.type is SlotType.LIST:
        return tuple(map(str, values)) or None
    if len(values) > 1:
        raise SlotwiseError("should be one value; only a slot of `type: list` takes several")
    for value in values:
        if not _fixed_range(slot).admits(value):
            raise SlotwiseError(f"{value} is outside the slot's `min` and `max`; change one")
        if slot.pattern and not re.fullmatch(slot.pattern, str(value)):
            raise SlotwiseError(f"'{value}' does not match the slot's `pattern`; change one")
    return values[0] if values else None


def _conditions(
    entry: FormSlotSection, slots: Mapping[str, Slot], language: Language
) -> dict[str, tuple[Value, ...]]:
    conditions = {}
    for other, wanted in entry.when.items():
        require(other, slots, "this task has no slot")
        if not wanted:
            raise SlotwiseError(f"give the value that '{other}' must have")
        conditions[other] = tuple(value_for(slots[other], value, language) for value in wanted)
    return conditions


def _check_reachable(name: str, slots: Mapping[str, Slot]) -> None:
    awaited = set(slots[name].when)
    while more := {other for slot in awaited for other in slots[slot].when} - awaited:
        awaited |= more
    if name in awaited:
        raise SlotwiseError("waits on itself, so it would never be asked; remove a `when:`")
