"""Checks each tagged span against the bot's question and the slot that it was tagged with.

The tagger has to give every wish to one of the bot's slots, so it gives a surname to the area
and a question about ramps to the parking. An answer goes to the question that was asked, and any
other span needs evidence for its slot.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Schema, Slot
from slotwise.dialog.state import State
from slotwise.language.grammar import PhraseKind
from slotwise.lexicon.index import Match, label_of
from slotwise.nlu.answers import plain_answer
from slotwise.nlu.free_text import without_parts_of_wishes
from slotwise.nlu.labels import OUT_OF_SCOPE, PLAIN, POSITION, Operator, Span
from slotwise.nlu.model import Prediction
from slotwise.nlu.reactions import Prompt, Reaction, ReactionClassifier
from slotwise.values import NUMERIC, ORDERED, SlotType

ABOUT_FEATURE = 0.5  # a yes or a no from the wrong column is a false statement
ABOUT_SLOT = 0.1  # whereas another column's value is told under that column's name
DOUBTED = 0.2  # the chance of a message being out of scope
MOST_TWINS = 3  # with more spans of one label, the network reads the message once for them all

_MOMENTS = (SlotType.DATE, SlotType.TIME)
_FREE = (SlotType.NAME, SlotType.TEXT)
_SENTENCE_END = re.compile(r"[?!\n]|\.(?:\s+\w+\s+\w|\s*$)|$")


class Grounding:
    """`prediction` is the tagger's own, unless something in it had to be changed."""

    def __init__(
        self, prediction: Prediction, state: State, schema: Schema, reactions: ReactionClassifier
    ) -> None:
        self._reactions = reactions
        self._tagged, self._state, self._schema = prediction, state, schema
        self._text, self._features = prediction.text, prediction.features
        self._form = schema.forms.get(state.active or "")
        self._asked, self._words = state.asked_slot(schema), schema.language.words
        self.has_unknown = False  # it asks for something that no column holds
        self.is_answer = False
        self.prediction = self._as_answer() or self._with(self._supported(self._whole_spans()))

    def _with(self, spans: Sequence[Span]) -> Prediction:
        if list(spans) == list(self._tagged.spans):
            return self._tagged
        return replace(self._tagged, spans=spans)

    def _as_answer(self) -> Prediction | None:
        if not (answer := plain_answer(self._tagged, self._state, self._schema, self._reactions)):
            return None
        self.is_answer = True
        others = self._supported([each for each in self._tagged.spans if not each.overlaps(answer)])
        spans = sorted([answer, *(e for e in others if e.label != answer.label)], key=_start)
        return replace(
            self._tagged,
            intents={PLAIN: 1.0},
            in_scope=True,
            stance=None,
            spans=spans,
            doubtful=tuple,
        )

    def _whole_spans(self) -> list[Span]:
        """A name or a free text that was not asked for takes in the words that belong to it."""
        tagged = self._one_for_each_slot(without_parts_of_wishes(self._tagged))
        spans = [own for span in tagged for own in self._for_started(span)]
        for form in self._schema.forms.values():
            for slot in (each for each in form.slots.values() if each.type in _FREE):
                if whole := self._whole_span(slot, spans, {*map(label_of, form.slots.values())}):
                    spans = sorted(
                        [whole, *(e for e in spans if not e.overlaps(whole))], key=_start
                    )
        return spans

    def _one_for_each_slot(self, tagged: Sequence[Span]) -> list[Span]:
        """A form's amount, date or time is one value, so a second span is its rest or a slip."""
        slots = self._form.slots.values() if self._form else ()
        single = {label_of(slot) for slot in slots if slot.type in ORDERED}
        spans: list[Span] = []
        for span in tagged:
            last = spans[-1] if spans and span.label in single else None
            if not last or (last.label, last.operator) != (span.label, span.operator):
                spans.append(span)
            elif count := self._count_before_time(last, span):
                spans[-1:] = [count, span]
            elif not self._text[last.end : span.start].strip():
                spans[-1] = replace(last, end=span.end)
            else:
                spans.append(span)
        return spans

    def _count_before_time(self, first: Span, second: Span) -> Span | None:
        """In "6 at 8pm" the time is whole without the 6, which is then the form's one number."""
        slots = self._form.slots.values() if self._form else ()
        counts = [slot for slot in slots if slot.type in NUMERIC]
        if len(counts) != 1 or not self._text[first.start : first.end].isdigit():
            return None
        grammar = self._schema.language.grammar
        times = grammar.parse(self._text).around(second.start, second.end, PhraseKind.TIME)
        between = (t.text for t in self._features.tokens if first.end <= t.start < second.start)
        is_apart = times and times[0].is_sure and not times[0].overlaps(first.start, first.end)
        is_count = is_apart and self._schema.language.headings.known.prepositions.issuperset(
            between
        )
        return replace(first, label=label_of(counts[0])) if is_count else None

    def _for_started(self, span: Span) -> Sequence[Span]:
        """An amount in a message that starts one form is for no other: it takes its next label."""
        kind, _, started = next(iter(self._tagged.intents)).partition(":")
        owners, forms = self._features.lexicon.slots, self._schema.forms
        tasks = owners.get(span.label, {})
        own = (started, forms[started].manages if started in forms else None)
        is_others = tasks and all(task in forms and task not in own for task in tasks)
        is_amount = all(slot.type in ORDERED for slot in tasks.values())
        if not (kind == User.START and started in forms and is_others and is_amount):
            return [span]
        guesses = (each for each in self._tagged.doubtful() if each.overlaps(span))
        return [each for each in guesses if started in owners.get(each.label, ())][:1]

    def _whole_span(self, slot: Slot, spans: Sequence[Span], siblings: set[str]) -> Span | None:
        label = label_of(slot)
        own = next((e for e in spans if (e.label, e.operator) == (label, Operator.IS)), None)
        if slot.type is SlotType.TEXT:
            return own and self._to_sentence_end(own, [e for e in spans if e.label in siblings])
        if not (own or (self._form and slot.name in self._form.slots and self._matches(label))):
            return None
        verdict = self._reactions.judge(Prompt.ASK, slot.about, self._text)
        name = Span(label, Operator.IS, *verdict.name) if verdict.name else None
        if own and name:
            return name if name.start <= own.start and own.end <= name.end else None
        return name if verdict[Reaction.ANSWER] > 0.5 else None

    def _to_sentence_end(self, span: Span, siblings: Sequence[Span]) -> Span:
        stop = _SENTENCE_END.search(self._text, span.end)
        later = (each.start for each in siblings if each.label != span.label)
        end = min([stop.start() if stop else span.end, *(e for e in later if e >= span.end)])
        telling = (
            t
            for t in self._features.tokens
            if t.is_word and t.text not in self._words.function_words
        )
        return replace(span, end=max([span.end, *(t.end for t in telling if t.end <= end)]))

    def _supported(self, spans: Sequence[Span]) -> list[Span]:
        return [kept for span in spans for kept in self._checked(span, spans)]

    def _checked(self, span: Span, spans: Sequence[Span]) -> Iterator[Span]:
        if span.label == POSITION:
            yield from self._position_or_date(span)
            return
        members = self._features.lexicon.slots.get(span.label, {})
        slot = next(iter(members.values()), None)
        if slot is None:
            yield span
        elif span.operator is Operator.REQUEST or slot.type is SlotType.BOOLEAN:
            least = ABOUT_FEATURE if slot.type is SlotType.BOOLEAN else ABOUT_SLOT
            is_answer = slot == self._asked and span.operator is not Operator.REQUEST
            if is_answer or self._is_about(slot, span, spans, least):
                yield span
            else:
                self.has_unknown = True
        elif slot == self._asked:
            if slot.type not in _FREE or self._could_answer(slot):
                yield span
        elif slot.type in ORDERED and self._is_stray(slot, span, spans, members):
            yield from self._for_question(span, slot)
        else:
            yield span

    def _could_answer(self, slot: Slot) -> bool:
        return (
            self._reactions.judge(Prompt.ASK, slot.about, self._text)[Reaction.ANSWER] > ABOUT_SLOT
        )

    def _is_stray(
        self, slot: Slot, span: Span, spans: Sequence[Span], tasks: Iterable[str]
    ) -> bool:
        """An amount or date of a form that is neither open nor started, nor spoken of."""
        is_start = next(iter(self._tagged.intents)).startswith(User.START)
        is_doubted = self._tagged.intents.get(OUT_OF_SCOPE, 0) > DOUBTED
        active = None if is_doubted else self._state.active
        is_forms = all(task in self._schema.forms and task != active for task in tasks)
        return is_forms and not is_start and not self._is_about(slot, span, spans, ABOUT_SLOT)

    def _for_question(self, span: Span, slot: Slot) -> Iterator[Span]:
        """A day or a time that fits no other slot is an attempt at the one that was asked for."""
        asked = self._asked
        if not asked or slot.type not in _MOMENTS:
            return
        targets = self._schema.searches[asked.source].slots.values() if asked.source else [asked]
        moments = [each for each in targets if each.type in _MOMENTS]
        if target := min(moments, key=lambda each: each.type is not slot.type, default=None):
            yield replace(span, label=label_of(target))

    def _position_or_date(self, span: Span) -> Iterator[Span]:
        """In a form, "the 5th" is a place in a list only where there is a list to point into."""
        state, form, question = self._state, self._form, self._state.question
        is_listed = any(each.options or each.type in _LISTING for each in state.decided)
        is_for_row = question and question.type in (Say.PROPOSE, Say.WHICH_ROW)
        if not form or is_listed or is_for_row or (self._asked and self._asked.source):
            yield span
            return
        dates = [slot for slot in form.slots.values() if slot.type is SlotType.DATE]
        was_listed = any(state.task(name).listed for name in form.sources)
        is_bare = not self._words.telling(self._text[span.end :])
        if self._asked in dates or (dates and not was_listed and is_bare):
            best = max(dates, key=lambda slot: (slot == self._asked, self._chance(slot, ())))
            yield replace(span, label=label_of(best))
        elif was_listed:
            yield span

    def _is_about(self, slot: Slot, span: Span, spans: Sequence[Span], least: float) -> bool:
        others = [each for each in spans if each is not span]
        twins = [each for each in others if each.label == span.label]
        named = (self._span_of(each) for each in self._matches(span.label))
        if any(not any(map(name.overlaps, twins)) for name in named):
            return True
        return self._chance(slot, twins if len(twins) <= MOST_TWINS else ()) >= least

    def _chance(self, slot: Slot, left_out: Sequence[Span]) -> float:
        text = self._text
        for each in sorted(left_out, key=_start, reverse=True):
            text = text[: each.start] + text[each.end :]
        return self._reactions.relevance(slot.about, text)

    def _matches(self, label: str) -> list[Match]:
        return [each for each in self._features.matches if each.entry.label == label]

    def _span_of(self, match: Match) -> Span:
        tokens = self._features.tokens
        start, end = tokens[match.start].start, tokens[match.end - 1].end
        return Span(match.entry.label, Operator.IS, start, end)


_LISTING = (Say.LIST, Say.NEAR_MISS)


def _start(span: Span) -> int:
    return span.start
