"""The builder's examples and logs as right parses, and which of them the parser misses.

A log says what a message meant, but not which words meant it. The parser's own scores pick those.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import DontCare, NoneOf, Range, values_in
from slotwise.dialog.logged import LoggedDialog, LoggedTurn
from slotwise.dialog.schema import Example, Schema, Task
from slotwise.dialog.state import State
from slotwise.language.tokens import tokenize
from slotwise.neural.progress import ProgressBar
from slotwise.nlu.context import context_of, move_of
from slotwise.nlu.labels import ASKED, NAMING, Context, Operator, Span, label_for
from slotwise.nlu.parser.labels import (
    BARE,
    LEADING,
    OF_A_BASKET,
    OF_A_BOOKING,
    WITH_SPANS,
    BotMove,
    Clause,
    Is,
    ParsedMessage,
)
from slotwise.nlu.parser.model import ClauseParser
from slotwise.training.data.distant_labels import turns_with_acts
from slotwise.values import SlotType, Value

MOST_TURNS = 4_000  # of the logs; those with a `meaning` come first
LONGEST = 60  # tokens of a message
LONGEST_SPAN = 4  # words, where the tagger has found none
BORNE_OUT = 0.05  # the least chance of a link that only a change of state suggests

_INTENTS = {
    act: i for each in (BARE, LEADING, OF_A_BASKET, OF_A_BOOKING) for i, act in each.items()
}
_INTENTS |= {User.FAQ: Is.POLICY, User.QUESTION: Is.POLICY}
_FREE = (SlotType.TEXT, SlotType.NAME)
_BOUNDS = {"below": "below", "above": "above", "min": "at_least", "max": "at_most"}

Wanted = tuple[str, Operator | None, Value | None]  # a label, and what is known of its span


def faq_examples(schema: Schema, dialogs: Sequence[LoggedDialog]) -> dict[str, list[str]]:
    examples = {name: [each.text for each in faq.examples] for name, faq in schema.faq.items()}
    for turn in (turn for dialog in dialogs for turn in dialog.turns):
        for act in turn.meaning or ():
            if act.act is User.FAQ and act.name:
                examples[act.name].append(turn.user)
    return examples


class Corrector:
    def __init__(self, schema: Schema, parser: ClauseParser) -> None:
        self.schema, self.parser = schema, parser

    def sorted_out(
        self, dialogs: Sequence[LoggedDialog], progress: ProgressBar
    ) -> tuple[list[ParsedMessage], list[ParsedMessage]]:
        """The right parses that the parser finds already, and those that it does not."""
        pairs = [
            self._of_example(example, task)
            for task in self.schema.tasks.values()
            for example in task.examples
            if example.annotations
        ]
        turns = [
            (turn, state, acts)
            for dialog in dialogs
            for turn, state, _, acts in turns_with_acts(self.schema, dialog)
            if turn.meaning is not None or turn.state is not None
            if 0 < len(tokenize(turn.user)) <= LONGEST and all(act.score == 1 for act in acts)
            if len(turn.hypotheses) < 2 and not turn.user.startswith("/")
        ]
        # With only half of the states, the tracker still meets mistakes to learn from.
        stated = [each for each in turns if each[0].meaning is not None]
        inferred = [each for each in turns if each[0].meaning is None]
        turns = [*stated, *random.Random(0).sample(inferred, len(inferred) // 2)][:MOST_TURNS]
        pairs += filter(
            None, (self._of_turn(*e) for e in progress(turns, "Reading logs", len(turns)))
        )
        return [new for old, new in pairs if old == new], [new for old, new in pairs if old != new]

    def as_parsed(self, text: str, move: BotMove, context: Context) -> ParsedMessage:
        """As the parser reads it now."""
        clauses = []
        for each in self.parser.parse(text, move, context).clauses:
            has_spans = each.intent in WITH_SPANS
            spans = tuple(replace(own.links[0], score=1) for own in each.spans if has_spans)
            task = next(iter(each.tasks)) if has_spans else None
            clauses.append(Clause(each.intent, task or None, each.start, each.end, spans))
        return ParsedMessage(text, move, context, tuple(clauses))

    def _of_example(self, example: Example, task: Task) -> tuple[ParsedMessage, ParsedMessage]:
        old = self.as_parsed(example.text, BotMove.OPEN, Context())
        # Any words would do for a free text, so only those that are marked are one.
        spans = [each for each in _spans_of(old) if not each.label.endswith(_FREE)]
        for mark in example.annotations:
            span = Span(
                label_for(self.schema, task.name, mark.slot), Operator.IS, mark.start, mark.end
            )
            if not any(each.overlaps(span) and each.label == span.label for each in spans):
                spans = [
                    *(each for each in spans if not each.overlaps(span)),
                    self._valued(old, span),
                ]
        intent = Is.START if task.name in self.schema.forms else Is.FIND
        is_started = any((each.intent, each.task) == (intent, task.name) for each in old.clauses)
        return old, _rebuilt(old, spans, None if is_started else intent, task.name)

    def _valued(self, parsed: ParsedMessage, span: Span) -> Span:
        """With the listed value that its words spell, if they do."""
        said = span.label, parsed.text[span.start : span.end].casefold()
        listed = (
            v
            for label, v in self.parser.encoded.candidates.values
            if (label, str(v).casefold()) == said
        )
        return replace(span, value=next(listed, None))

    def _of_turn(
        self, turn: LoggedTurn, state: State, acts: Sequence[UserAct]
    ) -> tuple[ParsedMessage, ParsedMessage] | None:
        schema, is_stated = self.schema, turn.meaning is not None
        old = self.as_parsed(turn.user, move_of(schema, state), context_of(schema, state))
        goals = (turn.state or {}).items()
        held = {label_for(schema, task, slot) for task, goal in goals for slot in goal}
        wanted = [each for act in acts for each in self._wanted(act)]
        labels = {label for label, _, _ in wanted}
        # A state shows no question, and no value that is said again.
        spans = [
            each
            for each in ([] if is_stated else _spans_of(old))
            if each.label not in labels and (each.operator not in NAMING or each.label in held)
        ]
        for each in wanted:
            if not (span := self._placed(old, each, spans, 0 if is_stated else BORNE_OUT)):
                return None
            spans.append(span)
        task = next((act.task for act in reversed(acts) if act.task), None)
        intent = self._intent(acts, task) if is_stated or wanted else None
        said = {clause.intent for clause in old.clauses}
        is_only_slots = not is_stated or (wanted and intent in (Is.FIND, Is.FILL, Is.ASK))
        has_room = all(_clause_of(old, span).intent in WITH_SPANS for span in spans)
        is_right = has_room and (intent in said or is_only_slots)
        return old, _rebuilt(old, spans, None if is_right else intent, task)

    def _intent(self, acts: Sequence[UserAct], task: str | None) -> Is:
        kinds, is_form = [act.type for act in acts], task in self.schema.forms
        if is_form and User.START in kinds:
            return Is.START
        if not task or not any(act.slot for act in acts):
            return next((_INTENTS[e] for e in kinds if e in _INTENTS), Is.FIND if task else Is.CHAT)
        return Is.ASK if {*kinds} == {User.REQUEST} else Is.FILL if is_form else Is.FIND

    def _wanted(self, act: UserAct) -> Iterator[Wanted]:
        if not (act.task in self.schema.tasks and act.task and act.slot):
            return
        label, wish = label_for(self.schema, act.task, act.slot), act.constraint
        if isinstance(wish, DontCare):
            yield label, Operator.DONTCARE, None
        elif isinstance(wish, Range):
            yield from ((label, Operator(_BOUNDS[name]), None) for name in wish.as_json())
        elif wish:
            for value in values_in(wish):
                is_negated = isinstance(wish, NoneOf) != (value is False)
                yield label, Operator.NOT if is_negated else None, value
        elif act.type.value in list(Operator):
            yield label, Operator(act.type), None

    def _placed(
        self, parsed: ParsedMessage, wanted: Wanted, taken: Sequence[Span], least: float
    ) -> Span | None:
        """The words that best mean it. Those that the tagger found as a span are preferred."""
        (label, operator, value), candidates = wanted, self.parser.encoded.candidates
        pairs = [(each, str(listed).casefold()) for each, listed in candidates.values]
        pair = label, str(value).casefold()
        listed = pairs.index(pair) if value is not None and pair in pairs else None
        value = None if listed is None else candidates.values[listed][1]
        found = [each for each in _spans_of(parsed) if not any(map(each.overlaps, taken))]
        for span in found:
            is_own = span.label == label or (span.label == ASKED and label in parsed.context.asked)
            is_same = span.value == value or span.operator not in NAMING
            if is_own and is_same and span.operator in ([operator] if operator else _POSITIVE):
                return span
        tagged = self.parser.tag(parsed.text, parsed.move, parsed.context)
        tokens, words = tagged.inputs.message.tokens, self.schema.language.words
        tells = [each.is_word and each.text not in words.function_words for each in tokens]
        spans = {
            (first, last + 1): Span(label, operator or Operator.IS, a.start, b.end, value=value)
            for first, a in enumerate(tokens)
            for last, b in islice(enumerate(tokens), first, None)
            if (tells[first] and tells[last] and last - first < LONGEST_SPAN)
            or any((each.start, each.end) == (a.start, b.end) for each in found)
        }
        runs = [run for run, span in spans.items() if not any(map(span.overlaps, taken))]
        if not runs:
            return None
        link = candidates.index[label] if listed is None else len(candidates.labels) + listed
        chances = self.parser.match(tagged, runs)[0][:, link]
        inside = 1 / (1 + np.exp(-tagged.edges[:, 0] / 2))
        fits = [
            np.log(chance + 1e-9) + np.log(inside[a:b] / (1 - inside[a:b] + 1e-6)).sum()
            for chance, (a, b) in zip(chances, runs, strict=True)
        ]
        best = int(np.argmax(fits))
        return spans[runs[best]] if chances[best] >= least else None


_POSITIVE = (Operator.IS, Operator.OR, Operator.FITS)


def _spans_of(parsed: ParsedMessage) -> list[Span]:
    return [span for clause in parsed.clauses for span in clause.spans]


def _clause_of(parsed: ParsedMessage, span: Span) -> Clause:
    return next((each for each in parsed.clauses if span.start < each.end), parsed.clauses[-1])


def _rebuilt(
    old: ParsedMessage, spans: Sequence[Span], intent: Is | None, task: str | None
) -> ParsedMessage:
    """With these spans, in its old clauses or, given an intent, in a single clause."""
    spans = sorted(spans, key=lambda span: span.start)
    if intent:
        own = tuple(spans) if intent in WITH_SPANS else ()
        return replace(old, clauses=(Clause(intent, task, 0, len(old.text), own),))
    clauses = (
        replace(each, spans=tuple(span for span in spans if _clause_of(old, span) is each))
        for each in old.clauses
    )
    return replace(old, clauses=tuple(clauses))
