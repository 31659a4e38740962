"""Reads a span that gives a value as a constraint on its slot."""

import re
from dataclasses import dataclass
from datetime import date

from slotwise.dialog.constraints import Constraint, NoneOf, OneOf, Value, exactly
from slotwise.dialog.schema import ENUMERATED, NUMERIC, ORDERED, Form, Slot, SlotType, Task
from slotwise.language.numbers import is_bare_number
from slotwise.language.tokens import function_words, words_in
from slotwise.language.vocabulary import concept_of
from slotwise.nlu.amounts import bound, read_stretch
from slotwise.nlu.labels import Operator, Span
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.model import Prediction
from slotwise.nlu.naming import misspelt_value, named_values, spelt_values

SURE_OF_NEW_VALUE = 0.7  # to take a span for a value that the table lacks


@dataclass(frozen=True)
class WishReader:
    span: Span
    task: Task
    slot: Slot
    is_asked: bool
    prediction: Prediction
    lexicon: Lexicon

    @property
    def text(self) -> str:
        return self.prediction.text[self.span.start : self.span.end]

    def constraint(self, today: date) -> Constraint | None:
        if self.slot.type in ORDERED:
            return self._amount(today)
        negated, features = self.span.operator is Operator.NOT, self.prediction.features
        values = named_values(self.span, self.task.name, features, self.lexicon)
        if self.slot.type is SlotType.BOOLEAN:
            is_opposite = False in values  # as "inside" is, of a terrace
            return exactly(negated == is_opposite)
        if self.slot.type in (*ENUMERATED, SlotType.ROW):
            values = values or self._unlisted()
        else:
            values = spelt_values(self.span, self.task.name, features)[:1] or (self._verbatim(),)
        if not values:
            return None
        return NoneOf(values) if negated else OneOf(values)

    def is_exact(self, today: date) -> bool:
        """Whether the span is a value of the slot from its first word to its last."""
        slot = self.slot
        if slot.type in ORDERED:
            # The number parser skips other words, as the date and time parsers do not.
            is_short = len(words_in(self.text)) == 1 or is_bare_number(self.text)
            is_whole = slot.type not in NUMERIC or is_short
            return is_whole and read_stretch(self.text, slot, (None, None), today) is not None
        if slot.pattern:
            return re.fullmatch(slot.pattern, self.text, re.IGNORECASE) is not None
        if slot.type in (SlotType.EMAIL, SlotType.PHONE):
            return slot.holds(self.text)
        return bool(spelt_values(self.span, self.task.name, self.prediction.features))

    def _unlisted(self) -> tuple[Value, ...]:
        near = misspelt_value(self.text, self.lexicon.values[self.task.name, self.slot.name])
        if near is not None:
            return (near,)
        if function_words().issuperset(words_in(self.text)) or self.span.score < SURE_OF_NEW_VALUE:
            return ()
        return (self.text if self.slot.type is SlotType.ROW else self.text.lower(),)

    def _verbatim(self) -> str:
        whole, pattern = self.prediction.text, self.slot.pattern
        if self.slot.type is SlotType.TEXT and self.is_asked and len(self.prediction.spans) == 1:
            return whole.strip()
        if self.slot.type is SlotType.NAME:
            return self.text
        # An address or a code ends where its word does, wherever the model put the edge.
        before = re.split(r"[\s:=]", whole[: self.span.start])[-1]
        after = re.match(r"\S*\w", whole[self.span.end :])
        text = f"{before}{self.text}{after[0] if after else ''}"
        if pattern and not re.fullmatch(pattern, text) and re.fullmatch(pattern, text.upper()):
            return text.upper()
        return text

    def _amount(self, today: date) -> Constraint | None:
        slot, operator, in_form = self.slot, self.span.operator, isinstance(self.task, Form)
        stretch = read_stretch(
            self._completed(), slot, self.lexicon.bounds[self.task.name, slot.name], today
        )
        if stretch is None:
            # The form will say that it could not read this. A search has no use for it.
            return OneOf((self.text,)) if in_form else None
        is_bare = len(self.prediction.features.tokens) <= len(words_in(self.text)) + 3
        if in_form:
            operator = Operator.IS if operator is Operator.AROUND else operator
        elif operator is Operator.IS and self.is_asked and is_bare and stretch[0] == stretch[1]:
            operator = Operator(concept_of(slot).get("bare", operator))
        return bound(operator, stretch, slot)

    def _completed(self) -> str:
        """In "between 1 and 2 hours" and "from 7 to 9pm", the first number shares the ending."""
        own = re.fullmatch(r"\D?(\d+)[\d.,:]*", self.text)
        for other in self.prediction.spans if own else ():
            follows = other.label == self.span.label and other.start > self.span.start
            if follows and other.operator in (Operator.AT_MOST, Operator.OR):
                last = re.fullmatch(
                    r"\D?(\d+)[\d.,:]*(\D+)", self.prediction.text[other.start : other.end]
                )
                if own and last and int(own[1]) <= int(last[1]):
                    return self.text + last[2]
        return self.text
