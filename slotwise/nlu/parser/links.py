"""Settles what each span means: one of the matcher's links, words for the rows' text, or nothing.

The matcher has not read the descriptions, and knows nothing of what the conversation allows.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from slotwise.dialog.bookings import REFERENCE as REFERENCE_SLOT
from slotwise.dialog.schema import Schema, Search, Slot
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.lexicon.index import label_of
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import ASKED, NAMING, QUANTITY, TEXT, Operator, Span
from slotwise.nlu.parser.labels import OF_A_FORM, REFERENCE
from slotwise.nlu.parser.model import ScoredClause
from slotwise.values import ENUMERATED, ORDERED, SlotType

TEXT_ODDS = 0.3  # the matcher's training makes free text the runner-up of every link
SPELT_ODDS = 5.0  # for a column whose name or value the span spells
LIKELY = 0.3  # the least chance of a link that rests on meaning alone
LIKELY_BESIDE = 0.45  # and where the message has a surer one
ASKS = 0.45  # the least for a question, since the wrong column's answer is no answer
# A description wins if it scores more than this, times the chance of the best link.
OUTWEIGHS = 6.0

_BOUNDS = (Operator.BELOW, Operator.AT_MOST, Operator.ABOVE, Operator.AT_LEAST, Operator.AROUND)
_VALUED = (*NAMING, *_BOUNDS, Operator.FITS)


class Linker:
    """One message, in the state that it was said in."""

    def __init__(
        self, text: str, message: MatchedMessage, state: State, schema: Schema, catalog: Catalog
    ) -> None:
        self._text, self._message, self._state = text, message, state
        self._schema, self._catalog, self._words = schema, catalog, schema.language.words
        self._has_form = state.done or any(name in schema.forms for name in state.stack)

    def spans(self, clauses: Sequence[ScoredClause], search: Search | None) -> list[Span]:
        ranked = [
            links
            for clause in clauses
            for own in clause.links
            if (links := self._ranked(own, clause))
        ]
        surest = max((e[0].score for e in ranked if e[0].label != TEXT), default=0)
        spans: list[Span] = []
        for links in ranked:
            least = LIKELY if links[0].score >= surest else LIKELY_BESIDE
            for span in self._settled(links, search, least):
                is_excluded = spans and (spans[-1].label, spans[-1].operator) == (
                    span.label,
                    Operator.NOT,
                )
                if is_excluded and span.operator is Operator.OR:  # "anything but this or that"
                    span = replace(span, operator=Operator.NOT)
                spans.append(span)
        return spans

    def _ranked(self, links: Sequence[Span], clause: ScoredClause) -> list[Span]:
        """Those that are possible here, with their chances among themselves."""
        possible = [span for each in links for span in self._possible(each, clause)]
        odds = [
            TEXT_ODDS if each.label == TEXT else SPELT_ODDS if self._is_spelt(each) else 1
            for each in possible
        ]
        rest = max(1 - sum(each.score for each in links), 0)
        total = rest + sum(own * each.score for own, each in zip(odds, possible, strict=True))
        scored = (
            replace(each, score=own * each.score / total)
            for own, each in zip(odds, possible, strict=True)
        )
        return sorted(scored, key=lambda each: -each.score)

    def _possible(self, span: Span, clause: ScoredClause) -> Iterator[Span]:
        schema, slot = self._schema, self._slot(span)
        owners = self._message.lexicon.slots.get(span.label, {})
        if span.label == REFERENCE:
            yield from (replace(span, label=label) for label in self._references()[:1])
        elif span.label == QUANTITY:
            yield from [span] if schema.baskets else ()
        elif span.label == ASKED:
            yield from [span] if self._state.question else ()
        elif not slot:
            yield span
        elif all(task in schema.forms for task in owners):
            is_wanted = clause.intent in OF_A_FORM or self._has_form or not schema.searches
            yield from [span] if is_wanted and self._has_value(span, slot) else ()
        elif slot.type is SlotType.TEXT and self._is_prose(span) and not self._is_spelt(span):
            yield replace(span, label=TEXT)
        elif self._has_value(span, slot):
            yield span

    def _settled(
        self, links: Sequence[Span], search: Search | None, least: float
    ) -> Iterator[Span]:
        best, slot = links[0], self._slot(links[0])
        words = self._text[best.start : best.end]
        as_text = replace(best, label=TEXT, value=None, score=1)
        is_open = slot and (
            slot.type in (*ENUMERATED, SlotType.BOOLEAN) or best.operator is Operator.REQUEST
        )
        is_answer = slot is not None and slot == self._state.asked_slot(self._schema)
        if best.label != TEXT and (not (is_open and search) or self._is_spelt(best)):
            yield replace(best, score=1)
        elif not self._tells(words, search):
            yield from (
                [replace(best, score=1)]
                if slot and (is_answer or best.score > 0.8) and not best.value
                else ()
            )
        elif best.operator is Operator.REQUEST:
            yield best if slot and best.score > ASKS else as_text
        elif best.operator not in NAMING:
            yield from [replace(best, score=1)] if best.score > least else ()
        else:
            assert search or not slot
            column = next((each for each in links if self._is_a_wish(each)), None)
            chance = column.score if column else 0
            fit = self._catalog.described(search.name, words) if search else 0
            if fit > OUTWEIGHS * chance and best.operator is not Operator.NOT:
                yield as_text
            elif column and chance > (LIKELY if is_answer else least):
                yield replace(column, score=1)
            else:
                yield as_text

    def _is_a_wish(self, span: Span) -> bool:
        slot = self._slot(span)
        return bool(
            slot and slot.type in (*ENUMERATED, SlotType.BOOLEAN) and span.operator in NAMING
        )

    def _tells(self, words: str, search: Search | None) -> bool:
        """Every cake is a cake."""
        own = self._words.stems(f"{search.noun} {search.about}") if search else set()
        return any(self._words.stem(word) not in own for word in self._words.telling(words))

    def _is_spelt(self, span: Span) -> bool:
        """Whether it has its column's name or, if it gives a value, most of the words of one."""
        message, slot = self._message, self._slot(span)
        inside = [at for at, e in enumerate(message.tokens) if span.start <= e.start < span.end]
        wants_value = slot and slot.type in ENUMERATED and span.operator in NAMING
        return any(
            match.entry.label == span.label and inside[0] <= match.start <= inside[-1]
            for match in message.matches
            if match.entry.value is not None or not wants_value
        )

    def _has_value(self, span: Span, slot: Slot) -> bool:
        """A column of amounts is given none by words that hold none, unless it was asked for."""
        if slot.type not in ORDERED or span.operator not in _VALUED:
            return True
        phrases = self._schema.language.grammar.parse(self._text).touching(span.start, span.end)
        return bool(phrases) or span.score > 0.7 or slot == self._state.asked_slot(self._schema)

    def _is_prose(self, span: Span) -> bool:
        owners, searches = self._message.lexicon.slots[span.label], self._schema.searches
        return any(slot.name in searches[n].prose for n, slot in owners.items() if n in searches)

    def _references(self) -> list[str]:
        """The labels of what a booking or an order is found by."""
        forms = (form for form in self._schema.forms.values() if form.manages)
        slots = [form.slots[REFERENCE_SLOT] for form in forms if REFERENCE_SLOT in form.slots]
        private = (each for each in self._schema.searches.values() if each.privacy)
        own = [e.slots[e.privacy.prove[0]] for e in private if e.privacy and e.privacy.prove]
        return [*map(label_of, (*own, *slots))]

    def _slot(self, span: Span) -> Slot | None:
        return next(iter(self._message.lexicon.slots.get(span.label, {}).values()), None)
