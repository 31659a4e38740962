"""One phrase may fill several slots: a day and a time, or the two ends of a stay."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import MAXYEAR, MINYEAR, date, datetime, time, timedelta
from typing import Any

from slotwise.dialog.forms import day_of
from slotwise.dialog.schema import NUMERIC, Form, Slot, SlotType, Task
from slotwise.language.dates import Period
from slotwise.language.numbers import Between, number
from slotwise.language.times import DAWN, DAY, HOUR, Clock, Daypart, Moment
from slotwise.language.units import canonical_unit
from slotwise.nlu.amounts import SlotReader, unit_of

Shares = Iterator[tuple[Slot, Any]]


@dataclass(frozen=True)
class Spreader:
    task: Task
    reader: Callable[[Slot], SlotReader]
    marked: Sequence[Slot]  # those that the tagger found in the phrase, in order

    def shares(self, said: Any, slot: Slot) -> Shares:
        """Each slot's part of what was said to one of them."""
        for each, part in self._day_and_time(said, slot):
            if isinstance(part, Between):
                yield from self._ends(part, each)
            # To a form, "tomorrow evening" gives the day, and the time is still to be asked.
            elif each is slot or not (isinstance(part, Daypart) and isinstance(self.task, Form)):
                yield each, part

    def _day_and_time(self, said: Any, slot: Slot) -> Shares:
        """They are judged together, since a zone or the night can move the date."""
        if not isinstance(said, Moment | Clock):
            yield slot, said
            return
        times = (each for each in self.task.slots.values() if day_of(self.task, each) is slot)
        time_slot = slot if slot.type is SlotType.TIME else next(times, None)
        day_slot = day_of(self.task, slot) if slot is time_slot else slot
        day, hour = (said.day, said.time) if isinstance(said, Moment) else (None, said)
        if time_slot and isinstance(hour, Clock):
            reader = self.reader(time_slot)
            held = self.reader(day_slot).frame.held if day_slot and not day else None
            base = day.first if isinstance(day, Period) and day.first == day.last else held
            if base and MINYEAR < base.year < MAXYEAR:
                base = _as_the_user_thinks(held, reader, hour) if held else base
                instant = replace(reader, day=base).instant(hour)
                hour = Clock((instant.hour * HOUR + instant.minute,))
                day = None if instant.date() == held else Period(instant.date(), instant.date())
        yield from ((s, part) for s, part in ((day_slot, day), (time_slot, hour)) if s and part)

    def _ends(self, said: Between, slot: Slot) -> Shares:
        is_form, reader = isinstance(self.task, Form), self.reader(slot)
        slots = list(self.task.slots.values())
        nights = [s for s in slots if s.type in NUMERIC and _counts_days(s)]
        if len(pair := self._pair(slot)) == 2:
            yield from zip(pair, (said.first, said.last), strict=True)
        elif is_form and len(nights) == 1 and isinstance(said.first, Period):
            yield slot, said.first
            if said.first.first == said.first.last:
                yield nights[0], number((said.last.last - said.first.first).days)
        elif is_form and reader.stretch(said.first) == (reader.held_value,) * 2:
            yield slot, said.last  # "from 4 to 6" is a correction
        else:
            yield slot, said

    def _pair(self, slot: Slot) -> Sequence[Slot]:
        """The slots for a range's ends: in a form, an arrival and the departure after it."""
        if slot.type in NUMERIC or not isinstance(self.task, Form):
            return list({s.name: s for s in self.marked if s.type is slot.type}.values())
        alike = [
            each
            for each in self.task.slots.values()
            if each.type is slot.type and (each.max == "today") == (slot.max == "today")
        ]
        first = min(alike.index(slot), max(len(alike) - 2, 0))
        return alike[first : first + 2]


def _counts_days(slot: Slot) -> bool:
    return canonical_unit(unit_of(slot) or "") == "day"


def _as_the_user_thinks(held: date, reader: SlotReader, clock: Clock) -> date:
    """The held day before a zone or the night moved it, so that a correction moves it only once."""
    is_late = clock.readings[0] >= DAY
    if not reader.held_value or not (clock.zone or is_late):
        return held
    hours, minutes = map(int, reader.held_value.split(":")[:2])
    then = datetime.combine(held, time(), reader.now.tzinfo)
    then += timedelta(hours=hours, minutes=minutes - DAWN * is_late)
    return then.astimezone(clock.zone or reader.now.tzinfo).date()
