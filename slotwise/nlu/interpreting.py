"""From the model's reading of a message to dialog acts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import (
    AllOf,
    Constraint,
    DontCare,
    NoneOf,
    OneOf,
    Range,
    amend,
    exactly,
)
from slotwise.dialog.schema import ENUMERATED, ORDERED, Form, Schema, Slot, SlotType
from slotwise.dialog.state import State
from slotwise.language.numbers import parse_position
from slotwise.language.tokens import function_words, words_in
from slotwise.language.vocabulary import are_kin, concept_of
from slotwise.nlu.amounts import bound, read_stretch
from slotwise.nlu.inventory import ASKED, OUT_OF_SCOPE, PLAIN, POSITION
from slotwise.nlu.labels import Operator, Span
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.model import Prediction
from slotwise.nlu.naming import misspelt_value, named_values, spelt_values

SURE_OF_NEW_VALUE = 0.7  # to take a span for a value that the table lacks

SURE_OF_DOMAIN = 0.95  # to prefer that task to the one spoken of last
CLOSE = (0.3, 0.6)

_BROWSING = (User.LIST, User.COUNT, User.ALTERNATIVES, User.DESCRIBE)
_ABOUT_THE_SLOT = {
    Operator.REQUEST: User.REQUEST,
    Operator.OPTIONS: User.OPTIONS,
    Operator.FORGET: User.FORGET,
    Operator.SAME: User.SAME,
    Operator.LOWEST: User.LOWEST,
    Operator.HIGHEST: User.HIGHEST,
}


class Interpreter:
    """One message, in the state that it was said in."""

    def __init__(
        self, prediction: Prediction, state: State, schema: Schema, lexicon: Lexicon
    ) -> None:
        self._reading, self._features = prediction, prediction.features
        self._state, self._schema, self._lexicon = state, schema, lexicon
        self._kind, _, self._named = next(iter(prediction.intents)).partition(":")
        self._started = [self._named] if self._kind == User.START else []
        if form := self._schema.forms.get(self._named) if self._started else None:
            self._started += form.sources
        domain, sureness = next(iter(prediction.domains.items()))
        self._domain = domain if sureness > SURE_OF_DOMAIN else None

    def acts(self) -> list[UserAct]:
        if self._kind == OUT_OF_SCOPE or not self._reading.in_scope:
            return []
        acts = [act for span in self._reading.spans for act in self._span_acts(span)]
        acts = _merged(acts, self._reading.spans, self._schema)
        if rivals := _close_intents(self._reading.intents):
            return rivals + acts
        if self._kind == User.FAQ:
            return [UserAct(User.FAQ, name=self._named)]
        if self._kind == User.START:
            acts.insert(0, UserAct(User.START, self._named))
        elif self._kind in _BROWSING and len(self._schema.searches) > 1 and not acts:
            acts.append(
                UserAct(
                    User(self._kind),
                    self._domain if self._domain in self._schema.searches else None,
                )
            )
        elif self._kind != PLAIN and not (self._kind == User.REQUEST and acts):
            acts.insert(0, UserAct(User(self._kind)))
        return [UserAct(self._reading.stance), *acts] if self._reading.stance else acts

    def _span_acts(self, span: Span) -> Iterator[UserAct]:
        text, where = self._reading.text[span.start : span.end], (span.start, span.end)
        if span.label == POSITION:
            topic = self._state.topic(self._schema)
            if position := parse_position(text):
                yield UserAct(
                    User.CHOOSE, topic.name if topic else None, position=position, span=where
                )
            return
        for task, slot in self._asked() if span.label == ASKED else [self._owner(span)]:
            searchable = slot.name in self._schema.tasks[task].slots
            act = UserAct(User.INFORM, task, slot.name, span=where)
            if span.operator in (Operator.DONTCARE, Operator.FORGET) and searchable:
                for name in self._meant_kin(task, slot):
                    dropped = User.FORGET if span.operator is Operator.FORGET else User.INFORM
                    wish = DontCare() if dropped is User.INFORM else None
                    yield replace(act, type=dropped, slot=name, constraint=wish)
            elif span.operator in (Operator.LOWEST, Operator.HIGHEST):
                if task in self._schema.searches and (slot.order or slot.type in ORDERED):
                    yield replace(act, type=_ABOUT_THE_SLOT[span.operator])
            elif span.operator in _ABOUT_THE_SLOT:
                yield replace(act, type=_ABOUT_THE_SLOT[span.operator])
            elif span.label == ASKED or span.operator is Operator.DONTCARE:
                continue
            elif slot.type is SlotType.ROW:
                if span.operator is Operator.NOT:
                    yield UserAct(User.ALTERNATIVES)
                elif names := self._constraint(span, text, task, slot):
                    yield replace(act, type=User.CHOOSE, constraint=names)
            elif not searchable:
                yield replace(act, type=User.REQUEST)
            elif constraint := self._constraint(span, text, task, slot):
                yield replace(act, constraint=constraint)

    def _asked(self) -> list[tuple[str, Slot]]:
        question = self._state.question
        if question and question.type in (Say.ASK, Say.CHECK) and question.task and question.slot:
            return [(question.task, self._schema.tasks[question.task].columns[question.slot])]
        return []

    def _owner(self, span: Span) -> tuple[str, Slot]:
        """Of the tasks that have this label, the one that the message starts, or that fits best."""
        members, stack = self._lexicon.slots[span.label], self._state.stack
        asking = span.operator is Operator.REQUEST

        def claim(task: str) -> tuple[int, ...]:
            has_value = bool(named_values(span, task, self._features, self._lexicon))
            recency = stack.index(task) if task in stack else -1
            return (
                asking and task in self._schema.searches,
                task in self._started,
                has_value,
                task == self._domain,
                recency,
            )

        task = max(members, key=claim) if len(members) > 1 else next(iter(members))
        return task, members[task]

    def _meant_kin(self, task: str, slot: Slot) -> list[str]:
        """ "Any price" is about whichever price was asked for or set, where there are several."""
        live = [*self._state.task(task).constraints, *(each.name for _, each in self._asked())]
        slots = self._schema.tasks[task].slots
        kin = [name for name in live if name in slots and are_kin(slot, slots[name])]
        return list(dict.fromkeys(kin)) or [slot.name]

    def _constraint(self, span: Span, text: str, task: str, slot: Slot) -> Constraint | None:
        in_form = isinstance(self._schema.tasks[task], Form)
        if slot.type in ORDERED:
            return self._amount(span, text, task, slot, in_form)
        values = named_values(span, task, self._features, self._lexicon)
        if slot.type is SlotType.BOOLEAN:
            return exactly((span.operator is Operator.NOT) == (False in values))
        if slot.type not in (*ENUMERATED, SlotType.ROW):
            listed = spelt_values(span, task, self._features)
            values = listed[:1] or (self._verbatim(span, text, slot),)
        elif not values:
            known = self._lexicon.values[task, slot.name]
            empty = all(word in function_words() for word in words_in(text))
            if (near := misspelt_value(text, known)) is not None:
                values = (near,)
            elif empty or span.score < SURE_OF_NEW_VALUE:
                return None
            else:
                values = (text if slot.type is SlotType.ROW else text.lower(),)
        return NoneOf(values) if span.operator is Operator.NOT else OneOf(values)

    def _verbatim(self, span: Span, text: str, slot: Slot) -> str:
        whole = self._reading.text
        if slot.type is SlotType.TEXT and len(self._reading.spans) == 1 and self._is_asked(slot):
            return whole.strip()
        if slot.type is SlotType.NAME:
            return text
        # An address or a code ends where its word does, wherever the model put the edge.
        before = re.search(r"[^\s:=]*$", whole[: span.start])
        after = re.match(r"\S*\w", whole[span.end :])
        text = f"{before[0] if before else ''}{text}{after[0] if after else ''}"
        shouted = slot.pattern and re.fullmatch(slot.pattern, text.upper())
        return text.upper() if shouted and not re.fullmatch(slot.pattern or "", text) else text

    def _is_asked(self, slot: Slot) -> bool:
        return any(slot is each for _, each in self._asked())

    def _amount(
        self, span: Span, text: str, task: str, slot: Slot, in_form: bool
    ) -> Constraint | None:
        bounds = self._lexicon.bounds.get((task, slot.name), (slot.min, slot.max))
        stretch = read_stretch(self._completed(span, text), slot, bounds, self._state.clock.date())
        operator = span.operator
        if stretch is None:
            # The form will say that it could not read this. A search has no use for it.
            return OneOf((text,)) if in_form else None
        if in_form and operator is Operator.AROUND:
            operator = Operator.IS
        bare = len(self._features.tokens) <= len(words_in(text)) + 3 and stretch[0] == stretch[1]
        if not in_form and operator is Operator.IS and bare and self._is_asked(slot):
            operator = Operator(concept_of(slot).get("bare", operator))
        return bound(operator, stretch, slot)

    def _completed(self, span: Span, text: str) -> str:
        """In "between 1 and 2 hours" and "from 7 to 9pm", the first number shares the ending."""
        later = [
            each
            for each in self._reading.spans
            if each.label == span.label and each.start > span.start
        ]
        if not (
            later and later[0].operator in (Operator.AT_MOST, Operator.OR) and text[-1].isdigit()
        ):
            return text
        other = re.fullmatch(
            r"\D?([\d.,:]+)(\D+)", self._reading.text[later[0].start : later[0].end]
        )
        own = re.fullmatch(r"\D?([\d.,:]+)", text)
        return text + other[2] if own and other and _leading(own[1]) <= _leading(other[1]) else text


def _close_intents(intents: Mapping[str, float]) -> list[UserAct]:
    """Two tasks or FAQs that are about as likely, as acts too weak for either to be acted on."""
    acts = []
    for intent, chance in islice(intents.items(), 2):
        kind, _, name = intent.partition(":")
        if name and CLOSE[0] < chance < CLOSE[1]:
            task, faq = (name, None) if kind == User.START else (None, name)
            acts.append(UserAct(User(kind), task, name=faq, score=min(chance, 0.5)))
    return acts if len(acts) == 2 else []


def _leading(number: str) -> int:
    return int(re.split(r"\D", number)[0] or 0)


def _merged(acts: Sequence[UserAct], spans: Sequence[Span], schema: Schema) -> list[UserAct]:
    """One inform for each slot: "chinese, not italian" is one wish, as is "between 3 and 4"."""
    alternatives = {(span.start, span.end) for span in spans if span.operator is Operator.OR}
    groups: dict[object, list[UserAct]] = {}
    for act in acts:
        key = (act.task, act.slot) if act.type is User.INFORM else replace(act, span=None)
        groups.setdefault(key, []).append(act)

    def combine(earlier: UserAct, later: UserAct) -> UserAct:
        old, new = earlier.constraint, later.constraint
        if later.type is not User.INFORM or not (old and new and later.task and later.slot):
            return earlier
        is_list = schema.tasks[later.task].slots[later.slot].type is SlotType.LIST
        if isinstance(old, OneOf | AllOf) and isinstance(new, OneOf):
            both = tuple(dict.fromkeys(old.values + new.values))
            if later.span in alternatives or is_list:
                return replace(
                    earlier, constraint=OneOf(both) if later.span in alternatives else exactly(both)
                )
        if isinstance(new, NoneOf | DontCare) and isinstance(old, Range):
            return earlier
        return replace(earlier, constraint=amend(old, new))

    return [reduce(combine, group) for group in groups.values()]
