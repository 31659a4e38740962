"""How much of a form's capacity is used. A search and the saving transaction both go by this."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import Protocol

from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Capacity, Form
from slotwise.values import Cell, Value

DAYS_AROUND = 7  # within which another day is looked for


@dataclass(frozen=True, slots=True)
class Use:
    """What a booking takes, or several that are alike."""

    values: Mapping[str, Cell]
    keys: Mapping[str, str]  # of its rows; a booking that was saved with none goes by their labels
    amount: float = 1


@dataclass(frozen=True, slots=True)
class Vacancy:
    """What is left for an open form's values, and the nearest alternatives if it is too little."""

    room: float
    is_enough: bool
    limits: Mapping[str, float]  # by the key of the row that sets each
    rows: tuple[Row, ...] = ()
    values: tuple[tuple[str, Value], ...] = ()  # each with its slot, the nearest first


class Ledger(Protocol):
    def uses(self, form: Form, near: Use, apart_from: str | None) -> Sequence[Use]:
        """The standing bookings, but for one reference. Those far from `near` may be left out."""
        ...


def use_of(
    capacity: Capacity, values: Mapping[str, Cell], keys: Mapping[str, str], count: int = 1
) -> Use:
    amount = values.get(capacity.takes) if capacity.takes else 1
    return Use(values, keys, count * amount if isinstance(amount, int | float) else count)


def nights_of(capacity: Capacity, use: Use) -> range:
    """As ordinals. The day of leaving is free for the next guest; with no end, it is one night."""
    first, end = (use.values.get(name) for name in capacity.during)
    if not isinstance(first, str):
        return range(0)
    start = date.fromisoformat(first).toordinal()
    if isinstance(end, str):
        return range(start, max(date.fromisoformat(end).toordinal(), start + 1))
    return range(start, start + (max(int(end), 1) if isinstance(end, int | float) else 1))


def room_for(capacity: Capacity, limit: float, wanted: Use, uses: Iterable[Use]) -> float:
    """What is left on the fullest of the nights that are wanted."""
    for name in capacity.per:
        uses = [use for use in uses if _have_in_common(name, use, wanted)]
    used = _most_at_once(capacity, wanted, uses) if capacity.during else sum(e.amount for e in uses)
    return max(round(limit - used, 9), 0)


def _most_at_once(capacity: Capacity, wanted: Use, uses: Iterable[Use]) -> float:
    nights, changes = nights_of(capacity, wanted), []
    for use in uses:
        own = nights_of(capacity, use)
        if max(own.start, nights.start) < min(own.stop, nights.stop):
            changes += [(own.start, use.amount), (own.stop, -use.amount)]
    return max(accumulate(change for _, change in sorted(changes)), default=0)


def _have_in_common(slot: str, one: Use, other: Use) -> bool:
    if slot in one.keys and slot in other.keys:
        return one.keys[slot] == other.keys[slot]
    return one.values.get(slot) == other.values.get(slot)
