"""Reads names, categories and texts as constraints, and merges those on one slot."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import reduce
from itertools import pairwise
from typing import Any

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import (
    AllOf,
    Constraint,
    DontCare,
    Either,
    NoneOf,
    OneOf,
    Range,
    amend,
    exactly,
    union,
)
from slotwise.dialog.schema import Schema, Slot, Task
from slotwise.language.tokens import tokenize, words_in
from slotwise.language.words import Words
from slotwise.lexicon.index import Lexicon
from slotwise.nlu.labels import Operator, Span
from slotwise.nlu.linking import misspelt_value, named_values, spelt_values
from slotwise.nlu.model import Prediction
from slotwise.nlu.shaped_values import bare_words, in_own_case, is_shaped, value_around
from slotwise.values import ENUMERATED, SlotType, Value

SURE_OF_NEW_VALUE = 0.7  # to take a span for a value that the table lacks

_SUCCESSORS: Mapping[SlotType, Callable[[Any], Value]] = {
    SlotType.INTEGER: lambda number: number + 1,
    SlotType.DATE: lambda day: str(date.fromisoformat(day) + timedelta(days=1)),
}


@dataclass(frozen=True)
class ConstraintReader:
    span: Span
    task: Task
    slot: Slot
    is_asked: bool
    prediction: Prediction
    lexicon: Lexicon

    @property
    def text(self) -> str:
        return self.prediction.text[self.span.start : self.span.end]

    def constraint(self) -> Constraint | None:
        negated, features = self.span.operator is Operator.NOT, self.prediction.features
        values = named_values(self.span, self.task.name, features, self.lexicon)
        if self.slot.type is SlotType.BOOLEAN:
            is_opposite = False in values  # as "inside" is, of a terrace
            return exactly(negated == is_opposite)
        if self.slot.type in (*ENUMERATED, SlotType.ROW):
            if self.span.value is not None and not spelt_values(
                self.span, self.task.name, features
            ):
                values = (self.span.value,)
            values = values or self._unlisted()
        else:
            values = spelt_values(self.span, self.task.name, features)[:1] or (self._verbatim(),)
        if not values:
            return None
        return NoneOf(values) if negated else OneOf(values)

    def is_inferred(self) -> bool:
        """Whether the span's value was reached by meaning, and from none of its spellings."""
        named = named_values(self.span, self.task.name, self.prediction.features, self.lexicon)
        return self.span.value is not None and self.span.value not in named

    def is_exact(self) -> bool:
        """Whether the span is a value of the slot from its first word to its last."""
        if is_shaped(self.slot):
            found = value_around(self.prediction.text, self.span.start, self.span.end, self.slot)
            return found is not None
        return bool(spelt_values(self.span, self.task.name, self.prediction.features))

    def _unlisted(self) -> tuple[Value, ...]:
        near = misspelt_value(self.text, self.lexicon.values[self.task.name, self.slot.name])
        if near is not None:
            return (near,)
        if (
            not self.lexicon.language.words.telling(self.text)
            or self.span.score < SURE_OF_NEW_VALUE
        ):
            return ()
        if self.slot.type is SlotType.ROW:
            return (self.text,)
        stem = self.lexicon.language.words.stem
        features = self.prediction.features
        own = (
            e for e in features.matches if e.entry.label == self.span.label and not e.entry.value
        )
        names = {stem(word) for each in own for word in features.words[each.start : each.end]}
        words = self.text.lower().split()
        return (" ".join([word for word in words if stem(word) not in names] or words),)

    def _verbatim(self) -> str:
        whole = self.prediction.text
        if self.slot.type is SlotType.TEXT and self.is_asked and len(self.prediction.spans) == 1:
            return whole.strip()
        if self.slot.type is SlotType.NAME:
            return self.text
        # An address or a code ends where its word does, wherever the model put the edge.
        where = (whole, self.span.start, self.span.end)
        found = value_around(*where, self.slot) if is_shaped(self.slot) else None
        return in_own_case(whole[slice(*(found or bare_words(*where)))], self.slot)


def merged(
    acts: Sequence[UserAct], alternatives: Container[object], schema: Schema, text: str
) -> list[UserAct]:
    """`alternatives` are the spans that the model took to follow an "or"."""
    groups: dict[object, list[UserAct]] = {}
    for act in acts:
        key = (act.task, act.slot) if act.type is User.INFORM else replace(act, span=None)
        groups.setdefault(key, []).append(act)
    result = []
    for first, *others in groups.values():
        if others and first.type is User.INFORM:
            assert first.task and first.slot
            slot = schema.tasks[first.task].slots[first.slot]
            wish = _wish([first, *others], alternatives, slot, text, schema.language.words)
            result.append(replace(first, constraint=wish, name=None))
        else:
            result.append(first)
    return result


def _wish(
    acts: Sequence[UserAct], alternatives: Container[object], slot: Slot, text: str, words: Words
) -> Constraint:
    """ "And" binds tighter than "or", as in "under 5, or over 10 and under 20"."""
    assert acts[0].constraint
    options = [acts[0].constraint]
    has_range = any(isinstance(act.constraint, Range) for act in acts)
    for before, act in pairwise(acts):
        assert act.constraint
        either = act.span in alternatives
        are_amounts = has_range and all(_is_part(e, slot) for e in (options[-1], act.constraint))
        if are_amounts and (either or _are_alternatives(before, act, text, words)):
            options.append(act.constraint)
        else:
            options[-1] = _both(options[-1], act.constraint, either, slot.type is SlotType.LIST)
    parts = [each for each in options if isinstance(each, Range | OneOf | Either)]
    if len(options) == 1 or len(parts) < len(options):
        return options[-1]
    whole = union(parts, _SUCCESSORS.get(slot.type))
    # Bounds that leave no gap are no alternatives: "nothing under 10 or over 20".
    are_limits = all(isinstance(e, Range) and None in (e.low, e.high) for e in parts)
    if whole is None or (are_limits and not isinstance(whole, Either)):
        return reduce(amend, options)
    return whole


def _is_part(wish: Constraint, slot: Slot) -> bool:
    """A form keeps a value that it could not read as text, which has no place on the scale."""
    if isinstance(wish, OneOf):
        return all(map(slot.holds, wish.values))
    return isinstance(wish, Range)


def _are_alternatives(first: UserAct, second: UserAct, text: str, words: Words) -> bool:
    """A span has one operator, so an "or" before a bound is found in the text."""
    between = text[first.span[1] : second.span[0]] if first.span and second.span else ""
    match first.constraint, second.constraint:
        case Range(low=None), Range(high=None) if len(tokenize(between)) <= 1:
            return True  # the ends of an excluded stretch: "not between 10 and 20"
    last_clause = re.split(r"[,;.!?]", between)[-1]
    return not words.disjunctions.isdisjoint(words_in(last_clause))


def _both(old: Constraint, new: Constraint, either: bool, is_list: bool) -> Constraint:
    match old, new:
        case OneOf() | AllOf(), OneOf() if either or is_list:
            values = tuple(dict.fromkeys(old.values + new.values))
            return OneOf(values) if either else exactly(values)
        case Range() | Either(), NoneOf() | DontCare():
            return old
    return amend(old, new)
