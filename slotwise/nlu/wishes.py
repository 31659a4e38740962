"""Reads a span that gives a name, a category or a text as a constraint on its slot."""

import re
from dataclasses import dataclass

from slotwise.dialog.constraints import Constraint, NoneOf, OneOf, Value, exactly
from slotwise.dialog.schema import ENUMERATED, Slot, SlotType, Task
from slotwise.language.tokens import function_words, words_in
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

    def constraint(self) -> Constraint | None:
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

    def is_exact(self) -> bool:
        """Whether the span is a value of the slot from its first word to its last."""
        slot = self.slot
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
