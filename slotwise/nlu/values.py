"""Joins the tagger's spans to the grammar's phrases.

A span says which slot and operator. The value is that of the longest phrase around it, read whole.
What cannot be read is still informed, so that the policy can say so: to a form as the words
themselves, which it refuses, and to a search as an act with those words as its `name`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import Constraint, OneOf
from slotwise.dialog.forms import day_of
from slotwise.dialog.schema import ENUMERATED, NUMERIC, Form, Schema, Slot, SlotType, Task
from slotwise.dialog.state import State
from slotwise.language.grammar import Kind, Parse, Phrase, english
from slotwise.language.numbers import Amount, Between, Change, Choice
from slotwise.language.times import Clock, Moment
from slotwise.language.tokens import stem, words_in
from slotwise.language.vocabulary import concept_of
from slotwise.nlu.amounts import KINDS, SlotReader, unit_of
from slotwise.nlu.features import Features
from slotwise.nlu.labels import Operator, Span, label_of
from slotwise.nlu.lexicon import Entry
from slotwise.nlu.spreading import Spreader

BARE = 3  # words beside its value that an answer may have, and still be bare

_EXACT = (Operator.IS, Operator.OR, Operator.AROUND)
_OUTSIDE = [Operator.BELOW, Operator.ABOVE]  # how the ends of "not between 1 and 2" are tagged

Place = tuple[int, int]  # in code points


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
        self, text: str, features: Features, state: State, schema: Schema, asked: Slot | None
    ) -> None:
        self._text, self._features, self._asked = text, features, asked
        self._state, self._schema = state, schema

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
        words = [word for word in words if word.text not in english().courtesies]
        is_all = all(phrase.overlaps(word.start, word.end) for word in words)
        is_vague = not phrase.is_sure and english().function_words >= {w.text for w in words}
        said = phrase.value.by if isinstance(phrase.value, Change) else phrase.value
        said = said.last if isinstance(said, Between | Choice) else said
        fits = self._reader(task, slot).counts(said) if slot.type in NUMERIC else said is not None
        is_anothers = any(phrase.overlaps(*each) for each in self._named_others(task, slot))
        return is_all and fits and not is_vague and not is_anothers

    def untagged(self, task: Task, spans: Sequence[Span]) -> Iterator[Mention]:
        """Phrases that say which slot they are for: "one more person", "Thursday afternoon"."""
        if not (slots := [slot for slot in task.slots.values() if slot.type in KINDS]):
            return
        parse, is_form = self._parse(task, slots[0]), isinstance(task, Form)
        for phrase in parse.phrases:
            fitting = [slot for slot in slots if KINDS[slot.type] in _parts(phrase)]
            if is_form and isinstance(phrase.value, Change):
                if slot := self._changed_slot(phrase.value.by, task, fitting):
                    yield Mention.of(phrase, task, slot)
            elif fitting and not is_form and phrase.kind is Kind.MOMENT:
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
        if whole and kinds and KINDS[slot.type] not in kinds:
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
        if KINDS.get(slot.type) not in _parts(phrase):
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
            can_be_shared = phrase.is_sure and phrase.kind is not Kind.AMOUNT
            is_free = can_be_shared or not any(phrase.overlaps(*each) for each in rivals)
            if is_free and self._suits(phrase, parse, task, slot):
                yield phrase

    def _suits(self, phrase: Phrase, parse: Parse, task: Task, slot: Slot) -> bool:
        if phrase.kind is Kind.AMOUNT:  # but a column of days can use the 3 of "in 3 days"
            moments = (
                p for p in parse.touching(phrase.start, phrase.end) if p.kind is not phrase.kind
            )
            return not (isinstance(task, Form) and any(map(phrase.cuts, moments)))
        if slot.type in NUMERIC:  # a date is a number only if it is whole years
            return not unit_of(slot) and self._reader(task, slot).stretch(phrase.value) is not None
        # In "a table for 2 tonight", only a time's span can make a time of the 2.
        return phrase.is_sure or phrase.kind is KINDS[slot.type] or slot.type is SlotType.TIME

    def _read(
        self, phrase: Phrase, mention: Mention, mentions: Sequence[Mention]
    ) -> Iterator[UserAct]:
        span, task, slot = mention
        place, said = (phrase.start, phrase.end), phrase.value
        parts = (said.day, said.time) if isinstance(said, Moment) else (said,)
        inside = [each for each in mentions if phrase.overlaps(*each.place)]
        operator, marked = span.operator, [each.slot for each in inside]
        if any(isinstance(each, Between) for each in parts):
            if [each.span.operator for each in inside if each.slot is slot] == _OUTSIDE:
                operator = Operator.NOT
            elif isinstance(task, Form) and operator is not Operator.NOT:
                operator = Operator.IS  # its "from" and "to" are no bounds on the slots of its ends
        for each, part in Spreader(task, partial(self._reader, task), marked).shares(said, slot):
            if each is slot or operator in _EXACT:
                own = self._operator(operator, mention, part, place) if each is slot else None
                wish = self._reader(task, each).constraint(part, own or Operator.IS)
                yield self._inform(task, each, wish, place)
        if isinstance(said, Moment):
            yield from self._named_days(phrase, task)

    def _operator(self, tagged: Operator, mention: Mention, said: Any, place: Place) -> Operator:
        if isinstance(mention.task, Form):
            return Operator.IS if tagged is Operator.AROUND else tagged
        is_bare = len(self._features.tokens) <= len(words_in(self._text[slice(*place)])) + BARE
        is_answer = tagged is Operator.IS and is_bare and mention.slot is self._asked
        if is_answer and isinstance(said, Amount | Clock):
            return Operator(concept_of(mention.slot).get("bare", tagged))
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
            if is_inside and entry.value and english().read(str(entry.value), Kind.DATE):
                yield self._inform(task, slot, OneOf((entry.value,)), place)

    def _named_others(self, task: Task, slot: Slot) -> list[Place]:
        """Where the message names another number of the task, as "children" beside adults."""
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

    def _parse(self, task: Task, slot: Slot) -> Parse:
        return english().parse(self._text, self._reader(task, day_of(task, slot) or slot).frame)


def _kinds(slot: Slot) -> tuple[Kind, ...]:
    return KINDS[slot.type], Kind.DATE if slot.type in NUMERIC else Kind.MOMENT


def _parts(phrase: Phrase) -> tuple[Kind, ...]:
    return (Kind.DATE, Kind.TIME) if phrase.kind is Kind.MOMENT else (phrase.kind,)
