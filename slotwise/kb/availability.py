"""Which rows a form's `capacity` leaves free, and what is nearest to one that it does not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import chain

from slotwise.dialog.belief import Belief
from slotwise.dialog.capacity import DAYS_AROUND, Ledger, Use, Vacancy, room_for, use_of
from slotwise.dialog.constraints import Constraint, OneOf, Range, exactly
from slotwise.dialog.forms import filled
from slotwise.dialog.rows import Lookup, Row
from slotwise.dialog.schema import Form, Schema, Slot
from slotwise.dialog.state import State, TaskState
from slotwise.errors import CallError
from slotwise.kb.ranking import SearchableRows, Unreachable
from slotwise.values import SlotType, Value

ALTERNATIVES = 3
TIME_STEP = 30  # minutes between the times that are tried
MOST_IN_A_DAY = 10_000  # rows that have started today


def limiting_form(schema: Schema, search: str, state: State) -> Form | None:
    """Of the forms that use up this search's rows, the one opened last, or else the first."""
    forms = (schema.forms.get(name) for name in (*reversed(state.stack), *schema.forms))
    return next((form for form in forms if form and form.limited_search == search), None)


class Availability:
    """For one form, as it is filled so far. `rows` are those of the search that it uses up."""

    def __init__(
        self,
        schema: Schema,
        form: Form,
        rows: SearchableRows | None,
        ledger: Ledger | None,
        state: State,
    ) -> None:
        assert form.capacity
        self._form, self._capacity, self._slot = form, form.capacity, form.limited_slot or ""
        self._search = schema.searches.get(form.limited_search or "")
        self._rows, self._ledger, self._state = rows, ledger, state
        self._task = state.task(form.name)
        values = {n: cell for n, cell in filled(form, state).items() if form.slots[n].holds(cell)}
        self._wanted = use_of(self._capacity, values, self._task.keys)
        self._lacking = {*self._capacity.per, *self._capacity.during} - values.keys()

    @cached_property
    def free(self) -> SearchableRows:
        """The rows that have room for it, as far as can be told yet."""
        limit, amount = self._capacity.limit, self._wanted.amount
        enough = {limit: Range(min=amount)} if isinstance(limit, str) else {}
        uses = self._uses_by_row
        others = tuple(name for name in self._capacity.per if name != self._slot)
        of_one_row = replace(self._capacity, per=others)
        full = {
            key
            for key, most in self._limits(list(uses)).items()
            if room_for(of_one_row, most, self._wanted, uses[key]) < amount
        }
        if (booking := self._task.booking) and self._capacity.slots == (self._slot,):
            full.add(booking.keys.get(self._slot, ""))  # it would be no change
        return self._unstarted.narrowed(enough, full)

    def vacancies(self, lookups: Mapping[str, Lookup]) -> dict[str, Vacancy]:
        """For the row that the form holds, and for each that it may take in this turn."""
        if not self._search:
            return {"": self._vacancy(None, {})}
        lookup, question = lookups[self._search.name], self._state.question
        if self._form.slots[self._slot].many:
            return self._stock(lookup)
        proposed = question.rows if question and question.task == self._form.name else ()
        rows = [*lookup.held.values(), *lookup.chosen[:1], *proposed, lookup.offer]
        by_key = {row.key: row for row in rows if row}
        limits = self._limits(list(by_key))
        return {key: self._vacancy(by_key[key], {key: limit}) for key, limit in limits.items()}

    def _stock(self, lookup: Lookup) -> dict[str, Vacancy]:
        """Of a basket's lines, and of every variant that the message may put into it."""
        meant = (row for things in lookup.edited for t in things for row in t.variants or (t,))
        limits = self._limits([row.key for row in (*lookup.held.values(), *meant)])
        rooms = {key: self._room(self._with_row(key), limit) for key, limit in limits.items()}
        return {key: Vacancy(room, room >= 1, {key: limits[key]}) for key, room in rooms.items()}

    def _vacancy(self, row: Row | None, limits: Mapping[str, float]) -> Vacancy:
        wanted = self._with_row(row.key) if row else self._wanted
        most = limits[row.key] if row else float(self._capacity.limit)
        if row and not self._unstarted.keyed([row.key]):
            most = 0
        if (room := self._room(wanted, most)) >= wanted.amount:
            return Vacancy(room, True, limits)
        others = tuple(
            (name, value)
            for name in (*self._capacity.per, *self._capacity.during[:1])
            if name in wanted.values
            for value in _nearest_values(self._form.slots[name], wanted.values[name])
            if self._room(replace(wanted, values={**wanted.values, name: value}), most)
            >= wanted.amount
        )
        return Vacancy(room, False, limits, self._nearest_rows(row) if row else (), others)

    @cached_property
    def _uses(self) -> Sequence[Use]:
        if not self._ledger or self._lacking - {self._slot}:
            return ()
        booking = self._task.booking
        try:
            any_row = replace(self._wanted, keys={})
            return self._ledger.uses(self._form, any_row, booking.reference if booking else None)
        except CallError as error:
            raise Unreachable(f"cannot read {self._form.save_to}: {error.reason}") from None

    @cached_property
    def _uses_by_row(self) -> Mapping[str, list[Use]]:
        """A booking that has no key counts against every row with its label.

        So does one whose key was its label, once the table has gained ids.
        """
        by_key, by_label = defaultdict(list), defaultdict(list)
        labels = {
            key
            for e in self._uses
            if (key := e.keys.get(self._slot)) and key == e.values.get(self._slot)
        }
        outdated = labels - self._rows.keyed(labels).keys() if self._rows and labels else set()
        for use in self._uses:
            if self._slot in use.keys and use.keys[self._slot] not in outdated:
                by_key[use.keys[self._slot]].append(use)
            elif self._slot in use.values:
                by_label[str(use.values[self._slot])].append(use)
        if by_label and self._rows and self._search:
            label, named = self._search.label.name, OneOf(tuple(by_label))
            for row in self._rows.nearest(TaskState(), self._rows.count({label: named}), named):
                by_key[row.key] += [
                    replace(use, keys={**use.keys, self._slot: row.key})
                    for use in by_label[str(row.cells[label])]
                ]
        return dict(by_key)

    @cached_property
    def _unstarted(self) -> SearchableRows:
        assert self._rows
        if not self._capacity.starts:
            return self._rows
        (day, *times), now = self._capacity.starts, self._state.clock
        today = now.date().isoformat()
        begun: list[Row] = []
        for name in times:
            earlier: dict[str, Constraint] = {day: exactly(today), name: Range(max=f"{now:%H:%M}")}
            rows = self._rows.narrowed(earlier)
            begun = rows.matches(TaskState(), MOST_IN_A_DAY)
            begun += chain(*rows.variants([row.key for row in begun]).values())
        return self._rows.narrowed({day: Range(min=today)}, {row.key for row in begun})

    def _with_row(self, key: str) -> Use:
        return replace(self._wanted, keys={**self._wanted.keys, self._slot: key})

    def _room(self, wanted: Use, limit: float) -> float:
        key = wanted.keys.get(self._slot)
        uses = self._uses if key is None else self._uses_by_row.get(key, ())
        return room_for(self._capacity, limit, wanted, uses)

    def _limits(self, keys: Sequence[str]) -> dict[str, float]:
        """A row whose limit is not known has no room."""
        assert self._rows
        if not isinstance(limit := self._capacity.limit, str):
            return dict.fromkeys(keys, limit)
        cells = self._rows.cells(limit, keys).items()
        return {key: cell if isinstance(cell, int | float) else 0 for key, cell in cells}

    def _nearest_rows(self, row: Row) -> tuple[Row, ...]:
        """The free rows that are most like it: of those that meet the user's wishes, if any do."""
        assert self._search
        wishes = self._state.task(self._search.name).constraints
        rows = self.free.narrowed(wishes) if self.free.count(wishes) else self.free
        cells = {name: row.cells.get(name) for name in self._search.slots}
        like = {n: Belief.certain(exactly(cell)) for n, cell in cells.items() if cell is not None}
        return tuple(rows.nearest(TaskState(like), ALTERNATIVES))


def _nearest_values(slot: Slot, value: object) -> Iterator[Value]:
    """What else the slot could hold, the nearest first."""
    if slot.values:
        yield from slot.values
    elif slot.type is SlotType.DATE:
        for day in _around(date.fromisoformat(str(value)).toordinal(), 1, DAYS_AROUND):
            if 1 <= day <= date.max.toordinal():
                yield date.fromordinal(day).isoformat()
    elif slot.type is SlotType.TIME:
        hours, minutes = map(int, str(value).split(":")[:2])
        times = _around(60 * hours + minutes, TIME_STEP, 24 * 60)
        yield from (f"{each // 60:02}:{each % 60:02}" for each in times if 0 <= each < 24 * 60)


def _around(middle: int, step: int, farthest: int) -> Iterator[int]:
    return (middle + sign * gap for gap in range(step, farthest + 1, step) for sign in (1, -1))
