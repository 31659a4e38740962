"""A form's `save_to` table: which columns it has, and how its rows read as bookings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from functools import cached_property
from typing import Any

import sqlalchemy as sql
from pydantic import Json, TypeAdapter, ValidationError

from slotwise.actions.functions import to_stored
from slotwise.actions.order_lines import LinesTable
from slotwise.actions.saved_table import MONEY, Saved, SavedTable, Types
from slotwise.dialog.capacity import DAYS_AROUND, Use, nights_of, use_of
from slotwise.dialog.rows import Booking, total_of
from slotwise.dialog.schema import Form, Slot
from slotwise.errors import CallError
from slotwise.tables.sql_types import Condition, Term, untyped
from slotwise.values import Cell, SlotType

MOST_BOOKINGS = 10  # that one look-up gives

COLUMN_TYPES: Types = {
    SlotType.BOOLEAN: sql.Boolean(),
    SlotType.INTEGER: sql.BigInteger(),
    SlotType.NUMBER: sql.Double(),
    SlotType.DATE: sql.Date(),
    SlotType.TIME: sql.Time(),
    SlotType.LIST: sql.JSON(),
}
_READERS: Mapping[str, TypeAdapter[Any]] = {
    SlotType.BOOLEAN: TypeAdapter(bool),
    SlotType.INTEGER: TypeAdapter(int),
    SlotType.NUMBER: TypeAdapter(float),
    SlotType.DATE: TypeAdapter(date),
    SlotType.TIME: TypeAdapter(time),
    SlotType.LIST: TypeAdapter(tuple[str, ...] | Json[tuple[str, ...]]),
}


class FormTable:
    """Reading needs no upgrade, so a table that an earlier release made is read as it is."""

    def __init__(self, connection: sql.Connection, form: Form) -> None:
        assert form.save_to
        self._form, self._table = form, SavedTable(connection, form.save_to)
        self._lines = LinesTable(self._table) if form.basket else None

    def upgrade(self) -> None:
        form, moment = self._form, sql.DateTime(timezone=True)
        own: Types = {f"{name}_key": sql.Text() for name in self._row_slots}
        own["created_at"] = moment
        if form.capacity or form.manage:
            own |= {"cancelled_at": moment, "request_id": sql.String(32)}
        if form.manage:
            own["booked_by"] = sql.Text()
        if self._lines:
            own["total"] = MONEY
            self._lines.upgrade()
        wanted: Types = {
            self._name("reference"): sql.String(16),
            **{name: COLUMN_TYPES.get(slot.type, sql.Text()) for name, slot in form.slots.items()},
            **{self._name(name): kind for name, kind in own.items()},
        }
        self._table.upgrade(wanted, self._name("reference"))

    def own(self, name: str) -> Term:
        """One of the bot's own columns, such as `reference`."""
        return self._table[self._name(name)]

    def is_booked_by(self, user: str) -> Condition:
        return self._table.text(self._name("booked_by")) == user

    def add(self, booking: Booking, **own: Saved) -> None:
        """What is empty is left out, so that a column keeps its default."""
        cells = self._cells(booking, own | {"reference": booking.reference})
        self._table.insert({name: cell for name, cell in cells.items() if cell is not None})
        if self._lines:
            self._lines.write(booking.reference, booking.lines)

    def change(self, booking: Booking) -> None:
        self._table.update(self.own("reference") == booking.reference, self._cells(booking, {}))
        if self._lines:
            self._lines.write(booking.reference, booking.lines)

    def cancel(self, booking: Booking, moment: datetime) -> None:
        changes = {self._name("cancelled_at"): moment}
        self._table.update(self.own("reference") == booking.reference, changes)

    def bookings(self, where: Term) -> list[Booking]:
        """The latest that stand, and then the latest that were cancelled."""
        is_cancelled = sql.case((self.own("cancelled_at").is_(None), 0), else_=1).label(None)
        query = sql.select(self.own("reference"), is_cancelled, *self._terms(self._form.slots))
        query = query.where(where, self.own("reference").is_not(None)).limit(MOST_BOOKINGS)
        query = query.order_by(is_cancelled, self.own("created_at").label(None).desc())
        found = [
            Booking(self._form.name, reference, *self._read(self._form.slots, cells), bool(ended))
            for reference, ended, *cells in self._table.fetch(query)
        ]
        lines = self._lines.read([each.reference for each in found]) if self._lines else {}
        return [replace(each, lines=tuple(lines.get(each.reference, ()))) for each in found]

    def uses(self, near: Use, apart_from: str | None) -> list[Use]:
        capacity = self._form.capacity
        assert capacity
        if self._lines:
            return self._uses_of_lines(self._lines, apart_from)
        terms = self._terms(capacity.slots)
        query = sql.select(sql.func.count(), *terms).where(*self._bearing_on(near))
        if apart_from:
            query = query.where(self.own("reference").is_distinct_from(apart_from))
        grouped = query.group_by(*(term for term in terms if not isinstance(term, sql.Null)))
        slots = capacity.slots
        return [
            use_of(capacity, *self._read(slots, cells), count)
            for count, *cells in self._table.fetch(grouped)
            if count
        ]

    def _uses_of_lines(self, lines: LinesTable, apart_from: str | None) -> list[Use]:
        reference, slot = self.own("reference"), self._form.limited_slot or ""
        is_standing = self.own("cancelled_at").is_(None) & reference.is_distinct_from(apart_from)
        orders = sql.select(reference).select_from(self._table.table)
        sold = lines.sold(orders.where(is_standing))
        return [Use({}, {slot: key}, count) for key, count in sold.items()]

    def _bearing_on(self, near: Use) -> Iterator[Term]:
        """The standing rows, less those of other rows and far days, which are most of them."""
        capacity, table = self._form.capacity, self._table
        assert capacity
        yield self.own("cancelled_at").is_(None)
        for name in capacity.per:
            day = near.values.get(name)
            if name in near.keys:
                key = self._key(name)
                yield sql.or_(key.is_(None), key == near.keys[name])
            elif self._form.slots[name].type is SlotType.DATE and isinstance(day, str):
                ordinal = date.fromisoformat(day).toordinal()
                yield table[name].between(_day(ordinal - DAYS_AROUND), _day(ordinal + DAYS_AROUND))
        if capacity.during and (nights := nights_of(capacity, near)):
            (first, end), earliest = capacity.during, nights.start - DAYS_AROUND
            if self._form.slots[end].type is SlotType.DATE:
                yield sql.func.coalesce(table[end], table[first]) >= _day(earliest)
            else:
                longest = table.fetch(sql.select(sql.func.max(sql.cast(table[end], sql.Integer))))
                yield table[first] >= _day(earliest - int(longest[0][0] or 0 if longest else 0))

    @cached_property
    def _row_slots(self) -> list[str]:
        return [name for name, slot in self._form.slots.items() if slot.source and not slot.many]

    def _name(self, own: str) -> str:
        return f"slotwise_{own}" if own.lower() in map(str.lower, self._form.slots) else own

    def _cells(self, booking: Booking, own: Mapping[str, Saved]) -> dict[str, Saved]:
        own = {**own, **{f"{name}_key": booking.keys.get(name) for name in self._row_slots}}
        if self._lines:
            own = {**own, "total": total_of(booking.lines)}
        values: dict[str, Saved] = {name: booking.values.get(name) for name in self._form.slots}
        return values | {self._name(name): cell for name, cell in own.items()}

    def _terms(self, slots: Sequence[str] | Mapping[str, Slot]) -> list[Term]:
        table, types = self._table, {name: self._form.slots[name].type for name in slots}
        values = (table[n] if kind in _READERS else table.text(n) for n, kind in types.items())
        return [*values, *map(self._key, self._row_slots)]

    def _key(self, slot: str) -> Term:
        return self._table.text(self._name(f"{slot}_key"))

    def _read(
        self, slots: Sequence[str] | Mapping[str, Slot], cells: Sequence[Any]
    ) -> tuple[dict[str, Cell], dict[str, str]]:
        """The values and the keys in what `_terms` selects."""
        values = zip(slots, cells, strict=False)
        keys = zip(self._row_slots, cells[len(slots) :], strict=True)
        return (
            {n: _value(self._form.slots[n], cell) for n, cell in values if cell not in (None, "")},
            {name: str(key) for name, key in keys if key is not None},
        )


def _day(ordinal: int) -> Term:
    return untyped(date.fromordinal(min(max(ordinal, 1), date.max.toordinal())).isoformat())


def _value(slot: Slot, stored: Any) -> Cell:
    if slot.type not in _READERS:
        return str(stored)
    try:
        read = _READERS[slot.type].validate_python(stored)
    except ValidationError:
        reason = f"a saved row's '{slot.name}' is no {slot.type}; correct it in the table"
        raise CallError("failed", reason, repr(stored)) from None
    cell: Cell = read if isinstance(read, tuple) else to_stored(read)
    return cell
