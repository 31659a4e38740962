"""Reads what a bot file writes as a slot's value."""

import re
from collections.abc import Iterable
from dataclasses import replace

from slotwise.dialog.schema import Slot
from slotwise.errors import SlotwiseError, suggest
from slotwise.language import Language
from slotwise.tables.cells import parse_boolean
from slotwise.tables.dates import is_ambiguous_date, parse_date, parse_time
from slotwise.tables.quantities import parse_quantity
from slotwise.values import NUMERIC, SlotType, Value

_EXPECTED = {
    SlotType.BOOLEAN: "true or false",
    SlotType.INTEGER: "a whole number",
    SlotType.NUMBER: "a number",
    SlotType.DATE: "a date such as 2030-04-25",
    SlotType.TIME: "a time such as 19:30",
}


def type_named(name: str) -> SlotType:
    return SlotType.BOOLEAN if name == "yes/no" else SlotType(name)


def typed(written: Value, kind: SlotType, language: Language) -> Value:
    text = str(written).lower() if isinstance(written, bool) else str(written)
    value: Value | None = text
    if kind is SlotType.BOOLEAN:
        value = parse_boolean(text, language.tables.cells)
    elif kind in NUMERIC:
        value = _number(text, language, whole=kind is SlotType.INTEGER)
    elif kind is SlotType.DATE:
        value = _date(text, language)
    elif kind is SlotType.TIME:
        value = parse_time(text, language)
    if value is None:
        raise SlotwiseError(f"'{text}' should be {_EXPECTED[kind]}")
    return value


def _date(text: str, language: Language) -> str | None:
    if is_ambiguous_date(text):
        return None
    return parse_date(text, "dmy", language) or parse_date(text, "mdy", language)


def _number(text: str, language: Language, *, whole: bool) -> int | float | None:
    quantity = parse_quantity(text, language)
    if quantity is None or quantity.unit or (number := quantity.value(".")) is None:
        return None
    if number == int(number):
        return int(number)
    return None if whole else number


def spelled_as(value: Value, known: Iterable[Value]) -> Value | None:
    """The known value that this one is, whatever its letter case."""
    return next((each for each in known if str(each).casefold() == str(value).casefold()), None)


def value_for(slot: Slot, written: Value, language: Language) -> Value:
    """A value of the slot's type, and one of its `values` if it has any."""
    value = typed(written, slot.type, language)
    if not slot.values:
        return value
    if (known := spelled_as(value, slot.values)) is None:
        advice = suggest(str(value), map(str, slot.values))
        raise SlotwiseError(f"'{slot.name}' has no value '{value}'; {advice}")
    return known


def check_pattern(pattern: str | None) -> None:
    try:
        re.compile(pattern or "")
    except (re.error, OverflowError, RecursionError) as error:
        raise SlotwiseError(f"is not a regular expression: {error}") from None


def with_concept(slot: Slot, language: Language) -> Slot:
    """A slot with what the language knows of it, so that trackers and policies read no words."""
    concept = language.concepts.of(slot)
    return replace(slot, family=concept.family, is_familiar=bool(concept))
