"""Joins the tagger's spans to the grammar's phrases.

A span says which slot and operator. The value is that of the longest phrase around it, read whole.
What cannot be read is still informed, so that the policy can say so: to a form as the words
themselves, which it refuses, and to a search as an act with those words as its `name`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import MAXYEAR, MINYEAR, date, datetime, time, timedelta
from functools import partial
from operator import is_
from typing import Any, NamedTuple

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import Constraint, OneOf
from slotwise.dialog.forms import day_of
from slotwise.dialog.schema import Form, Schema, Slot, Task
from slotwise.dialog.state import State
from slotwise.language.dates import Period
from slotwise.language.grammar import PHRASE_KINDS, Phrase, PhraseKind, Phrases
from slotwise.language.numbers import Alternatives, Amount, Between, Change, number
from slotwise.language.times import DAWN, DAY, HOUR, Clock, Daypart, Moment
from slotwise.language.tokens import words_in
from slotwise.lexicon.index import Entry, label_of
from slotwise.nlu.amounts import SlotReader
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import Operator, Span
from slotwise.values import ENUMERATED, NUMERIC, SlotType

BARE = 3  # words beside its value that an answer may have, and still be bare

_EXACT = (Operator.IS, Operator.OR, Operator.AROUND, Operator.FITS)
_OUTSIDE = [Operator.BELOW, Operator.ABOVE]  # how the ends of "not between 1 and 2" are tagged

Place = tuple[int, int]  # in code points

Shares = Iterator[tuple[Slot, Any]]


class Mention(NamedTuple):
    """A span that gives a number, a date or a time to a slot."""

    span: Span
    task: Task
    slot: Slot

    @classmethod
    def of(cls, phrase: Phrase, task: Task, slot: Slot) -> "Mention":
        return cls(Span(label_of(slot), Operator.IS, phrase.start, phrase.end), task, slot)

    @property
    def place(self) -> Place:
        return self.span.start, self.span.end


class ValueReader:
    """One message, in the state that it was said in. `asked` is the slot that was asked for."""

    def __init__(
        self, text: str, features: MatchedMessage, state: State, schema: Schema, asked: Slot | None
    ) -> None:
        self._text, self._features, self._asked = text, features, asked
        self._state, self._schema, self._language = state, schema, schema.language

    def informs(self, mentions: Sequence[Mention]) -> list[UserAct]:
        """One for each slot and phrase, with those that a phrase implies of other slots."""
        own: dict[object, UserAct] = {}
        implied: list[UserAct] = []
        for mention in sorted(mentions, key=lambda each: each.span.operator is Operator.IS):
            for act in self._acts(mention, mentions):
                if act.slot == mention.slot.name:
                    own.setdefault((act.task, act.slot, act.span), act)
                else:
                    implied.append(act)
        given = {(act.task, act.slot) for act in own.values()}
        acts = [*own.values(), *(act for act in implied if (act.task, act.slot) not in given)]
        return sorted(dict.fromkeys(acts), key=lambda act: act.span or (0, 0))

    def answer(self, task: Task, slot: Slot) -> Phrase | None:
        """The phrase that is all the message says, if it could be for this slot."""
        parse = self._parse(task, slot)
        phrase = next(iter(parse.around(0, len(self._text), *_kinds(slot))), None)
        return phrase if phrase and not parse.outside(phrase) else None

    def is_plain(self, phrase: Phrase, task: Task, slot: Slot) -> bool:
        """Whether an answer is so plainly the slot's that the tagger's view does not matter."""
        words = [token for token in self._features.tokens if token.is_word]
        words = [word for word in words if word.text not in self._language.grammar.courtesies]
        is_all = all(phrase.overlaps(word.start, word.end) for word in words)
        is_vague = not phrase.is_sure and self._language.grammar.function_words >= {
            w.text for w in words
        }
        said = phrase.value.by if isinstance(phrase.value, Change) else phrase.value
        said = said.last if isinstance(said, Between | Alternatives) else said
        fits = self._reader(task, slot).counts(said) if slot.type in NUMERIC else said is not None
        is_anothers = any(phrase.overlaps(*each) for each in self._named_others(task, slot))
        return is_all and fits and not is_vague and not is_anothers

    def untagged(self, task: Task, spans: Sequence[Span]) -> Iterator[Mention]:
        """Phrases that say which slot they are for: "one more person", "Thursday afternoon"."""
        if not (slots := [slot for slot in task.slots.values() if slot.type in PHRASE_KINDS]):
            return
        parse, is_form = self._parse(task, slots[0]), isinstance(task, Form)
        for phrase in parse.phrases:
            fitting = [slot for slot in slots if PHRASE_KINDS[slot.type] in _parts(phrase)]
            if is_form and isinstance(phrase.value, Change):
                if slot := self._changed_slot(phrase.value.by, task, fitting):
                    yield Mention.of(phrase, task, slot)
            elif fitting and not is_form and phrase.kind is PhraseKind.MOMENT:
                is_marked = any(phrase.overlaps(span.start, span.end) for span in spans)
                if is_marked or not parse.outside(phrase):
                    yield Mention.of(phrase, task, fitting[0])

    def _changed_slot(self, by: Amount, form: Task, slots: Sequence[Slot]) -> Slot | None:
        """The one slot that a change can be to. While rows are offered, "two more" means rows."""
        held = self._state.task(form.name).constraints
        of_rows = any(act.rows and act.type is not Say.TAKE for act in self._state.decided)
        fitting = [
            slot
            for slot in slots
            if slot.type not in NUMERIC or self._reader(form, slot).counts(by)
            if slot.max != "today" and (by.unit or (slot.name in held and not of_rows))
        ]
        fitting = [slot for slot in fitting if slot.name in held] or fitting
        return fitting[0] if len(fitting) == 1 else None

    def _acts(self, mention: Mention, mentions: Sequence[Mention]) -> Iterator[UserAct]:
        _, task, slot = mention
        parse, place = self._parse(task, slot), mention.place
        phrase = next(self._phrases(mention, mentions), None)
        whole = next(iter(parse.touching(*place)), None)
        kinds = _parts(whole) if whole and not phrase and isinstance(task, Form) else ()
        if whole and kinds and PHRASE_KINDS[slot.type] not in kinds:
            # It is part of another slot's value, as the 7 of "7pm" is no number of people.
            homes = [each for each in task.slots.values() if self._is_home(whole, task, each)]
            if any(each.slot in homes and whole.overlaps(*each.place) for each in mentions):
                return
            if 0 < len(homes) <= len(kinds):
                yield from self._read(whole, Mention.of(whole, task, homes[0]), mentions)
                return
        if phrase and parse.covers(phrase, *place):
            yield from self._read(phrase, mention, mentions)
            return
        if around := phrase or whole:
            place = min(place[0], around.start), max(place[1], around.end)
        yield self._inform(task, slot, None, place)

    def _is_home(self, phrase: Phrase, task: Task, slot: Slot) -> bool:
        """Whether a phrase is by its own words for this slot, as "two weeks" is for nights."""
        if PHRASE_KINDS.get(slot.type) not in _parts(phrase):
            return False
        has_unit = isinstance(phrase.value, Amount) and bool(phrase.value.unit)
        is_counted = has_unit and self._reader(task, slot).counts(phrase.value)
        return slot.type not in NUMERIC or is_counted

    def _phrases(self, mention: Mention, mentions: Sequence[Mention]) -> Iterator[Phrase]:
        """Those that the span could be part of, longest first."""
        span, task, slot = mention
        parse = self._parse(task, slot)
        rivals = [each.place for each in mentions if each.slot.name != slot.name]
        rivals += self._named_others(task, slot)
        rivals = [(start, end) for start, end in rivals if end <= span.start or span.end <= start]
        for phrase in parse.around(*mention.place, *_kinds(slot)):
            can_be_shared = phrase.is_sure and phrase.kind is not PhraseKind.AMOUNT
            is_free = can_be_shared or not any(phrase.overlaps(*each) for each in rivals)
            if is_free and self._suits(phrase, parse, task, slot):
                yield phrase

    def _suits(self, phrase: Phrase, parse: Phrases, task: Task, slot: Slot) -> bool:
        if phrase.kind is PhraseKind.AMOUNT:  # but a column of days can use the 3 of "in 3 days"
            moments = (
                p for p in parse.touching(phrase.start, phrase.end) if p.kind is not phrase.kind
            )
            return not (isinstance(task, Form) and any(map(phrase.cuts, moments)))
        if slot.type in NUMERIC:  # a date is a number only if it is whole years
            return (
                not (reader := self._reader(task, slot)).unit
                and reader.stretch(phrase.value) is not None
            )
        # In "a table for 2 tonight", only a time's span can make a time of the 2.
        return (
            phrase.is_sure or phrase.kind is PHRASE_KINDS[slot.type] or slot.type is SlotType.TIME
        )

    def _read(
        self, phrase: Phrase, mention: Mention, mentions: Sequence[Mention]
    ) -> Iterator[UserAct]:
        span, task, slot = mention
        place, said = (phrase.start, phrase.end), phrase.value
        parts = (said.day, said.time) if isinstance(said, Moment) else (said,)
        inside = [each for each in mentions if phrase.overlaps(*each.place)]
        operator, marked = span.operator, [each.slot for each in inside]
        if any(isinstance(each, Between) for each in parts):
            ends = [each.span.operator for each in inside if each.slot is slot]
            before = self._text[: phrase.start].lower().split()[-1:]
            is_negated = not self._language.words.negators.isdisjoint(before)
            if is_negated or (len(ends) == 2 and any(map(is_, ends, _OUTSIDE))):
                operator = Operator.NOT
            elif isinstance(task, Form) and operator is not Operator.NOT:
                operator = Operator.IS  # its "from" and "to" are no bounds on the slots of its ends
        for each, part in PhraseSplitter(task, partial(self._reader, task), marked).shares(
            said, slot
        ):
            if each is slot or operator in _EXACT:
                own = self._operator(operator, mention, part, place) if each is slot else None
                wish = self._reader(task, each).constraint(part, own or Operator.IS)
                yield self._inform(task, each, wish, place)
        if isinstance(said, Moment):
            yield from self._named_days(phrase, task)

    def _operator(self, tagged: Operator, mention: Mention, said: Any, place: Place) -> Operator:
        if isinstance(mention.task, Form):
            return Operator.IS if tagged in (Operator.AROUND, Operator.FITS) else tagged
        if tagged is Operator.FITS:
            return Operator.AT_LEAST
        is_bare = len(self._features.tokens) <= len(words_in(self._text[slice(*place)])) + BARE
        is_answer = tagged is Operator.IS and is_bare and mention.slot is self._asked
        if is_answer and isinstance(said, Amount | Clock):
            return Operator(self._language.concepts.of(mention.slot).bare or tagged)
        return tagged

    def _inform(self, task: Task, slot: Slot, wish: Constraint | None, place: Place) -> UserAct:
        act = UserAct(User.INFORM, task.name, slot.name, wish, span=place)
        if wish:
            return act
        words = self._text[slice(*place)]
        if isinstance(task, Form):
            return replace(act, constraint=OneOf((words,)))
        return replace(act, name=words)

    def _named_days(self, phrase: Phrase, task: Task) -> Iterator[UserAct]:
        """A table may hold its days as words: the "Thursday" of "Thursday afternoon"."""
        for slot, entry, place in self._matches(task):
            is_inside = slot.type in ENUMERATED and phrase.overlaps(*place)
            if (
                is_inside
                and entry.value
                and self._language.grammar.read(str(entry.value), PhraseKind.DATE)
            ):
                yield self._inform(task, slot, OneOf((entry.value,)), place)

    def _named_others(self, task: Task, slot: Slot) -> list[Place]:
        """Where the message names another number of the task, as "children" beside adults."""
        stem = self._language.words.stem
        return [
            place
            for other, _, place in self._matches(task)
            if other is not slot and other.type in NUMERIC and slot.type in NUMERIC
            if stem(self._text[slice(*place)].lower()) == stem(other.about.lower())
        ]

    def _matches(self, task: Task) -> Iterator[tuple[Slot, Entry, Place]]:
        tokens, slots = self._features.tokens, {label_of(s): s for s in task.slots.values()}
        for match in self._features.matches:
            if match.entry.task == task.name and (slot := slots.get(match.entry.label)):
                yield slot, match.entry, (tokens[match.start].start, tokens[match.end - 1].end)

    def _reader(self, task: Task, slot: Slot) -> SlotReader:
        bounds = self._features.lexicon.bounds[task.name, slot.name]
        held = self._state.task(task.name).constraints.get(slot.name)
        return SlotReader(slot, self._schema, self._state.clock, bounds, held)

    def _parse(self, task: Task, slot: Slot) -> Phrases:
        return self._language.grammar.parse(
            self._text, self._reader(task, day_of(task, slot) or slot).frame
        )


def _kinds(slot: Slot) -> tuple[PhraseKind, ...]:
    return PHRASE_KINDS[slot.type], PhraseKind.DATE if slot.type in NUMERIC else PhraseKind.MOMENT


def _parts(phrase: Phrase) -> tuple[PhraseKind, ...]:
    return (
        (PhraseKind.DATE, PhraseKind.TIME) if phrase.kind is PhraseKind.MOMENT else (phrase.kind,)
    )


@dataclass(frozen=True)
class PhraseSplitter:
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
        nights = [s for s in slots if s.type in NUMERIC and self.reader(s).counts_days]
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


def _as_the_user_thinks(held: date, reader: SlotReader, clock: Clock) -> date:
    """The held day before a zone or the night moved it, so that a correction moves it only once."""
    is_late = clock.readings[0] >= DAY
    if not reader.held_value or not (clock.zone or is_late):
        return held
    hours, minutes = map(int, reader.held_value.split(":")[:2])
    then = datetime.combine(held, time(), reader.now.tzinfo)
    then += timedelta(hours=hours, minutes=minutes - DAWN * is_late)
    return then.astimezone(clock.zone or reader.now.tzinfo).date()
