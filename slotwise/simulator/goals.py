"""What a simulated user comes for, drawn from a bot's tables and tasks."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from typing import Any

from rstr.xeger import Xeger

from slotwise.dialog.constraints import Constraint, NoneOf, OneOf, Range, exactly
from slotwise.dialog.schema import Errand, Form, Schema, Search, Slot
from slotwise.errors import SlotwiseError
from slotwise.language import Rules
from slotwise.simulator.evaluator import Constraints, rows_meeting
from slotwise.tables.table import Table
from slotwise.values import NUMERIC, ORDERED, SlotType, Value, items_of

MOST_CONSTRAINTS = 3
MOST_REQUESTS = 2
UNMEETABLE = 0.15  # the share of searches that begin with a constraint that no row meets
CHANGING = (0.01, 0.3)  # the chance of second thoughts is drawn from this range
BOOKING = 0.5
AMENDING, CANCELLING = 0.35, 0.25  # of bookings that can be managed
FEW_AMOUNTS = 8  # of so few, people ask for one and not for a bound
TRIES = 20

Change = tuple[str, Constraint]


@dataclass(frozen=True)
class Goal:
    task: str
    constraints: Constraints
    requests: tuple[str, ...] = ()
    fallback: Change | None = None  # what will do, on hearing that nothing matches
    change: Change | None = None  # second thoughts, at the first row that suits
    errand: str | None = None  # the form to start, if it is to change or cancel the last booking

    def as_json(self) -> dict[str, Any]:
        changes = {"fallback": self.fallback, "change": self.change}
        return {
            "task": self.task,
            **({"errand": self.errand} if self.errand else {}),
            "wishes": {slot: constraint.as_json() for slot, constraint in self.constraints.items()},
            **({"requests": list(self.requests)} if self.requests else {}),
            **{name: {each[0]: each[1].as_json()} for name, each in changes.items() if each},
        }


UserGoals = tuple[Goal, ...]  # all that one user has come for, in order
GoalSource = Callable[[Random], UserGoals]


class GoalSampler:
    def __init__(
        self, schema: Schema, tables: Mapping[str, Table], today: date, *, forms: bool = True
    ) -> None:
        tables = {name: _on_offer(schema, table, today) for name, table in tables.items()}
        self._schema, self._tables, self._today = schema, tables, today
        self._searches = [each for each in schema.searches.values() if len(tables[each.table])]
        findable = {each.name for each in self._searches}
        own = (form for form in schema.forms.values() if forms and not form.manages)
        self._forms = [form for form in own if findable >= {*form.sources}]
        if not (self._searches or self._forms):
            raise SlotwiseError("there is nothing to simulate: a user needs a search or a form")

    def __call__(self, rng: Random) -> UserGoals:
        if not self._forms or (self._searches and rng.random() > BOOKING):
            return (self._search(rng.choice(self._searches), rng),)
        form = rng.choice(self._forms)
        searches = (self._schema.searches[name] for name in dict.fromkeys(form.sources))
        goals = (*(self._search(each, rng) for each in searches), self._booking(form, rng))
        return (*goals, *self._second_thoughts(form, goals[-1], rng)) if form.manage else goals

    def _second_thoughts(self, form: Form, booked: Goal, rng: Random) -> Iterator[Goal]:
        """Perhaps one other value or row for the booking, and perhaps then no booking at all."""
        change, cancel = (
            self._schema.errand_form(form.name, e) for e in (Errand.CHANGE, Errand.CANCEL)
        )
        assert change and cancel
        others = dict(self._booking(form, rng).constraints.items() - booked.constraints.items())
        for name, slot in form.slots.items():
            if (search := self._schema.searches.get(slot.source or "")) and not slot.many:
                labels = self._tables[search.table].columns[search.label.name].values
                others[name] = exactly(str(rng.choice(labels)))
        deciding = {name for slot in form.slots.values() for name in slot.when}
        names = sorted(n for n in others if n not in deciding and not form.slots[n].when)
        if names and rng.random() < AMENDING:
            name = rng.choice(names)
            yield Goal(form.name, {**booked.constraints, name: others[name]}, errand=change.name)
        if rng.random() < CANCELLING:
            yield Goal(cancel.name, {}, errand=cancel.name)

    def _search(self, search: Search, rng: Random) -> Goal:
        table = self._tables[search.table]
        row = table.cells(rng.randrange(len(table)), search.slots)
        known = [name for name in search.slots if items_of(row[name])]
        constraints = {
            name: _constraint(search.slots[name], table, rng.choice(items_of(row[name])), rng)
            for name in rng.sample(known, min(len(known), rng.randint(1, MOST_CONSTRAINTS)))
        }
        requests = draw_requests(search, constraints, rng)
        change = draw_change(search, table, constraints, rng)
        if rng.random() < UNMEETABLE and (
            vain := _other(search, table, constraints, rng, met=False)
        ):
            fallback = vain[0], constraints[vain[0]]
            return Goal(search.name, constraints | dict([vain]), requests, fallback, change)
        return Goal(search.name, constraints, requests, change=change)

    def _booking(self, form: Form, rng: Random) -> Goal:
        """A slot that has a default keeps it, and one that takes a row gets it from its search."""
        values: dict[str, Any] = {name: slot.default for name, slot in form.slots.items()}
        for name, slot in form.slots.items():
            is_waived = slot.optional and rng.random() < 0.5
            if not (slot.source or slot.default is not None or is_waived):
                values[name] = _value(slot, self._today, rng, self._schema.language.speech)
        if form.capacity and (takes := form.capacity.takes):  # a user who is turned away is lost
            values[takes] = form.slots[takes].min or 1
        constraints = {
            name: exactly(values[name])
            for name, slot in form.slots.items()
            if values[name] != slot.default
            and all({*items_of(values[other])} & {*held} for other, held in slot.when.items())
        }
        return Goal(form.name, constraints)


def _on_offer(schema: Schema, table: Table, today: date) -> Table:
    """Without the rows that a capacity rules out before anything is booked."""
    free: dict[str, Constraint] = {}
    for form in schema.forms.values():
        search, capacity = schema.searches.get(form.limited_search or ""), form.capacity
        if search and capacity and search.table == table.name:
            free |= {day: Range(above=today.isoformat()) for day in capacity.starts[:1]}
            free |= {capacity.limit: Range(min=1)} if isinstance(capacity.limit, str) else {}
    return table.part(rows_meeting(table, free)) if free else table


def draw_requests(search: Search, constraints: Constraints, rng: Random) -> tuple[str, ...]:
    others = [name for name in (*search.slots, *search.answers) if name not in constraints]
    return tuple(rng.sample(others, min(len(others), rng.randint(0, MOST_REQUESTS))))


def draw_change(
    search: Search, table: Table, constraints: Constraints, rng: Random
) -> Change | None:
    is_fickle = rng.random() < rng.uniform(*CHANGING)
    return _other(search, table, constraints, rng, met=True) if is_fickle else None


def _other(
    search: Search, table: Table, constraints: Constraints, rng: Random, met: bool
) -> Change | None:
    """Another constraint for one of the slots, with which some row meets them all, or none does."""
    for _ in range(TRIES if constraints else 0):
        name = rng.choice(list(constraints))
        value = rng.choice(items_of(rng.choice(table.columns[name].values)))
        constraint = _constraint(search.slots[name], table, value, rng)
        # Falling back from "the centre" to "not the west" would be heard as no change.
        is_new = constraint != constraints[name] and (
            met or not isinstance(constraints[name], NoneOf)
        )
        if is_new and bool(len(rows_meeting(table, {**constraints, name: constraint}))) == met:
            return name, constraint
    return None


def _constraint(slot: Slot, table: Table, value: Value, rng: Random) -> Constraint:
    """One that a cell with this value meets."""
    values = table.columns[slot.name].values
    if slot.is_capacity:
        return Range(min=value)
    if slot.type in ORDERED and len(values) > FEW_AMOUNTS:
        return rng.choice([Range(max=value), Range(min=value)])
    if slot.type is SlotType.CATEGORY and len(values) > 2:
        other, roll = items_of(rng.choice(values))[0], rng.random()
        if other != value and roll < 0.12:
            return NoneOf((other,)) if roll < 0.06 else OneOf((value, other))
    return OneOf((value,))


def _value(slot: Slot, today: date, rng: Random, speech: Rules) -> Value:
    if slot.values or slot.lookup:
        return rng.choice([*slot.values] or slot.lookup)
    if slot.pattern:
        return Xeger(rng).xeger(slot.pattern)
    if slot.type is SlotType.BOOLEAN:
        return rng.random() < 0.5
    if slot.type in NUMERIC:
        low = float(min(1, float(slot.max or 1)) if slot.min is None else slot.min)
        high = float(low + 8 if slot.max is None else slot.max)
        return round(rng.uniform(low, high)) if high - low >= 1 and low == int(low) else low
    if slot.type is SlotType.DATE:
        return rng.choice(_days(slot, today))
    if slot.type is SlotType.TIME:
        times = (f"{hour:02}:{minute}" for hour in range(24) for minute in ("00", "30"))
        first, last = str(slot.min or "08:00"), str(slot.max or "21:00")
        return rng.choice([each for each in times if first <= each <= last] or [slot.min or last])
    return rng.choice(speech.get(f"sample_{slot.type}", speech["sample_text"]))


def _days(slot: Slot, today: date) -> list[str]:
    """Three weeks within its bounds: from its first day on, or else back from its last."""
    first, last = (today.isoformat() if each == "today" else each for each in (slot.min, slot.max))
    start = date.fromisoformat(str(first or last or today))
    step = timedelta(-1 if last and not first else 1)
    days = ((start + count * step).isoformat() for count in range(21))
    return [day for day in days if not last or day <= str(last)]
