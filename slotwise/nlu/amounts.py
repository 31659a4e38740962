"""What a phrase's number, date or time means to one slot, and what an operator makes of it."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any

from slotwise.dialog.constraints import Constraint, Either, NoneOf, OneOf, Range, union
from slotwise.dialog.schema import Schema, Slot
from slotwise.language.dates import Frame, Period, is_day_first, shift
from slotwise.language.grammar import PHRASE_KINDS, PhraseKind
from slotwise.language.numbers import Alternatives, Amount, Between, Change
from slotwise.language.times import Clock, Daypart
from slotwise.language.tokens import words_in
from slotwise.language.units import Units
from slotwise.nlu.labels import Operator
from slotwise.values import NUMERIC, SlotType, Value

Stretch = tuple[Any, Any]  # the first and last value that a text covers: "1998" is a year

NEARLY = 0.15  # "around 40" is 34 to 46
NEARLY_MINUTES = 30
NEARLY_DAYS = 3


@dataclass(frozen=True)
class SlotReader:
    slot: Slot
    schema: Schema
    now: datetime
    bounds: tuple[Any, Any] = (None, None)  # of the column or the form: they settle "at 7"
    held: Constraint | None = None  # what a change counts from
    day: date | None = None  # the day that a time is on, if it is not today

    @property
    def frame(self) -> Frame:
        today, high = self.now.date(), self.bounds[1]
        frame = Frame(today, day_first=is_day_first(self.schema.locale))
        if self.slot.type is not SlotType.DATE:
            return frame
        future = high is None or (high != "today" and high > today.isoformat())
        held = self.held_value
        return replace(frame, future=future, held=date.fromisoformat(held) if held else None)

    @property
    def held_value(self) -> Any:
        match self.held:
            case OneOf(values=(value,)) if self.slot.holds(value):
                return value
        return None

    def read(self, text: str) -> Value | None:
        """The value of a text that is one phrase. Of a period, it is the first."""
        said = self.schema.language.grammar.read(text, PHRASE_KINDS[self.slot.type], self.frame)
        stretch = None if isinstance(said, Between | Alternatives) else self.stretch(said)
        return stretch[0] if stretch else None

    def constraint(self, said: Any, operator: Operator) -> Constraint | None:
        if isinstance(said, Change):
            return self._changed(said.by)
        if not (stretch := self.stretch(said)):
            return None
        if isinstance(said, Between) and operator is not Operator.NOT:
            return Range(min=stretch[0], max=stretch[1])
        if isinstance(said, Alternatives):
            ends = [self.constraint(each, Operator.IS) for each in (said.first, said.last)]
            either = union(each for each in ends if isinstance(each, OneOf | Range))
            if operator in (Operator.IS, Operator.OR):
                return either
            if operator is Operator.NOT and isinstance(either, OneOf):
                return NoneOf(either.values)
        return bound(operator, stretch, self.slot)

    def stretch(self, said: Any) -> Stretch | None:
        match said:
            case Between() | Alternatives():
                first, last = self.stretch(said.first), self.stretch(said.last)
                if not (first and last) or (isinstance(said, Between) and first[0] > last[1]):
                    return None
                return min(first[0], last[0]), max(first[1], last[1])
            case Period() if self.slot.type in NUMERIC:  # a column of years, and "the 90s"
                is_years = (said.last - said.first).days >= 364
                return (said.first.year, said.last.year) if is_years else None
            case Period():
                return said.first.isoformat(), said.last.isoformat()
            case Daypart():
                return said.first, said.last
            case Clock():
                return (f"{self.instant(said):%H:%M}",) * 2
            case Amount() if (value := self.in_own_unit(said)) is not None:
                return value, value
        return None

    def instant(self, clock: Clock) -> datetime:
        """The likeliest reading that the slot allows and, on a known day, is still to come."""
        low, high = self.bounds[0] or "", self.bounds[1] or "99"
        return max(
            clock.instants(self.day or self.now.date(), self.now),
            key=lambda each: (low <= f"{each:%H:%M}" <= high, not self.day or each >= self.now),
        )

    def in_own_unit(self, amount: Amount) -> int | float | None:
        """None if the amount is of something that the slot does not measure."""
        value, unit, own = float(amount.exact), amount.unit or "", self.unit or ""
        is_large = (self.bounds[1] or 0) >= 1_000_000 or self._units.is_currency(own)
        if unit == "m" and is_large and self._units.dimension(own) != "length":
            return _tidy(value * 1_000_000)
        if not unit and amount.scale == 1000 and own.lower() in ("km", "kg") and value < 1e5:
            return _tidy(value / 1000)  # "a 10k walk"
        if self._units.dimension(unit) and self._units.dimension(own):
            converted = self._units.convert(value, unit, own)
            return None if converted is None else _tidy(converted)
        if amount.of_people and self._units.dimension(own):
            return None
        return None if self._units.dimension(unit) and self._is_a_count(unit) else _tidy(value)

    def counts(self, said: object) -> bool:
        """Whether it is an amount of nothing in particular, or of what this slot counts."""
        if not isinstance(said, Amount):
            return False
        if said.of_people:
            return self._counts_people()
        if self._units.dimension(said.unit):
            return self.unit is not None and self.in_own_unit(said) is not None
        words, names = self.schema.language.words, " ".join([self.slot.about, *self.slot.also])
        return said.unit is None or words.stem(said.unit) in words.stems(names)

    @property
    def unit(self) -> str | None:
        """Its own, or the stretch of time that it is named for: "nights" counts days."""
        singular = self.schema.language.nouns.singular
        plurals = (word for word in words_in(self.slot.about) if singular(word) != word)
        units = (each.unit for word in plurals if (each := self._counted(word)))
        return self.slot.unit or next(
            (u for u in units if self._units.dimension(u) == "time"), None
        )

    @property
    def counts_days(self) -> bool:
        return self._units.canonical(self.unit) == "day"

    @property
    def _units(self) -> Units:
        return self.schema.language.units

    def _counts_people(self) -> bool:
        concept = self.schema.language.concepts.of(self.slot)
        amounts = map(self._counted, [*words_in(self.slot.about), *concept.names[:1]])
        return not self.slot.unit and any(each and each.of_people for each in amounts)

    def _counted(self, noun: str) -> Amount | None:
        amount = self.schema.language.grammar.read(f"2 {noun}", PhraseKind.AMOUNT)
        return amount if isinstance(amount, Amount) else None

    def _is_a_count(self, unit: str) -> bool:
        """Whether a slot with no unit counts things, and so cannot use an amount in this one."""
        slot, language = self.slot, self.schema.language
        if measures := language.concepts.of(slot).measures:
            return measures != self._units.dimension(unit)
        is_plural = language.nouns.singular(slot.about) != slot.about
        is_of_things = is_plural and slot.type is SlotType.INTEGER and not slot.unit
        return self._counts_people() or (is_of_things and not self._units.is_currency(unit))

    def _changed(self, by: Amount) -> Constraint | None:
        if isinstance(self.held, Range):
            bounds = {name: self._moved(each, by) for name, each in self.held.as_json().items()}
            return None if None in bounds.values() else Range(**bounds)
        moved = None if self.held_value is None else self._moved(self.held_value, by)
        return None if moved is None else OneOf((moved,))

    def _moved(self, value: Any, by: Amount) -> Any:
        try:
            if self.slot.type is SlotType.DATE:
                day = date.fromisoformat(value)
                return shift(self._units, Period(day, day), by).first.isoformat()
            if self.slot.type is SlotType.TIME:
                then = datetime.combine(self.now.date(), time.fromisoformat(value))
                moved = then + timedelta(minutes=self._units.convert(by.value, by.unit, "min") or 0)
                return f"{moved:%H:%M}" if moved.date() == then.date() else None
        except (ValueError, OverflowError):
            return None
        step = self.in_own_unit(by)
        return None if step is None else _tidy(value + step)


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
