"""Reads the text of a span as a number, a date or a time, and applies its operator."""

from datetime import date
from typing import Any

from slotwise.dialog.constraints import Constraint, Either, NoneOf, OneOf, Range, Value
from slotwise.dialog.schema import NUMERIC, Slot, SlotType
from slotwise.language.dates import parse_period
from slotwise.language.numbers import Quantity, parse_quantity
from slotwise.language.times import parse_daypart, parse_time
from slotwise.language.units import convert, dimension, is_currency
from slotwise.nlu.labels import Operator

Stretch = tuple[Value, Value]  # the first and last value that a text covers: "1998" is a year

NEARLY = 0.15  # "around 40" is 34 to 46
NEARLY_MINUTES = 30
NEARLY_DAYS = 3


def read_stretch(text: str, slot: Slot, bounds: tuple[Any, Any], today: date) -> Stretch | None:
    """`bounds` are those of the column or the form. They settle "at 7", and "in June"."""
    low, high = bounds
    if slot.type in NUMERIC:
        return _read_number(text, slot, high, today)
    if slot.type is SlotType.DATE:
        future = high is None or (high != "today" and high > today.isoformat())
        period = parse_period(text, today, future=future)
        return (period.first.isoformat(), period.last.isoformat()) if period else None
    readings = parse_time(text)
    fitting = [each for each in readings if (low or "") <= each <= (high or "99")] or readings
    return (fitting[0], fitting[0]) if fitting else parse_daypart(text)


def _read_number(text: str, slot: Slot, highest: Any, today: date) -> Stretch | None:
    quantity = parse_quantity(text)
    if quantity is None or (not slot.unit and text.endswith("s")):
        period = parse_period(text, today, future=False)  # a column of years, and "the 90s"
        if period and (period.last - period.first).days >= 364:
            return period.first.year, period.last.year
    if quantity is None:
        return None
    in_millions = (highest or 0) >= 1_000_000 or is_currency(slot.unit or "")
    if quantity.unit == "m" and in_millions and dimension(slot.unit or "") != "length":
        quantity = Quantity(quantity.value * 1_000_000, None)
    if text.lower().endswith("k") and (slot.unit or "").lower() in ("km", "kg"):
        quantity = Quantity(quantity.value / 1000, None)  # "a 10k walk"
    value: float | None = quantity.value
    if quantity.unit and slot.unit and dimension(quantity.unit) and dimension(slot.unit):
        value = convert(quantity.value, quantity.unit, slot.unit)
    return None if value is None else (_tidy(value), _tidy(value))


def bound(operator: Operator, stretch: Stretch, slot: Slot) -> Constraint | None:
    first, last = stretch
    match operator:
        case Operator.BELOW:
            return Range(below=first)
        case Operator.AT_MOST:
            return Range(max=last)
        case Operator.ABOVE:
            return Range(above=last)
        case Operator.AT_LEAST:
            return Range(min=first)
        case Operator.NOT:
            outside = Either((Range(below=first), Range(above=last)))
            return NoneOf((first,)) if first == last else outside
        case Operator.AROUND if first == last:
            return Range(min=_nudged(first, slot, -1), max=_nudged(first, slot, 1))
    return OneOf((first,)) if first == last else Range(min=first, max=last)


def _nudged(value: Any, slot: Slot, direction: int) -> Value:
    if slot.type is SlotType.DATE:
        day = date.fromisoformat(value).toordinal() + direction * NEARLY_DAYS
        return date.fromordinal(min(max(day, 1), date.max.toordinal())).isoformat()
    if slot.type is SlotType.TIME:
        hours, minutes = map(int, value.split(":"))
        moved = min(max(60 * hours + minutes + direction * NEARLY_MINUTES, 0), 24 * 60 - 1)
        return f"{moved // 60:02}:{moved % 60:02}"
    is_year = not slot.unit and isinstance(value, int) and 1500 < value < 2200
    return _tidy(value + direction * (2 if is_year else NEARLY * abs(value)))


def _tidy(number: float) -> int | float:
    number = round(number, 6)
    return int(number) if number == int(number) else number
