"""Settles what each span means: one of the matcher's links, words for the rows' text, or nothing.

The matcher has not read the descriptions, and knows nothing of what the conversation allows.
"""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.dialog.bookings import REFERENCE as REFERENCE_SLOT
from slotwise.dialog.schema import Schema, Search, Slot
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.grammar import PhraseKind
from slotwise.language.tokens import words_in
from slotwise.lexicon.index import is_within, label_of
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import ASKED, NAMING, QUANTITY, TEXT, Operator, Span
from slotwise.nlu.parser.decoding import is_cognate, is_only_told
from slotwise.nlu.parser.labels import OF_A_BOOKING, OF_A_FORM, REFERENCE, Is
from slotwise.nlu.parser.model import ScoredClause
from slotwise.values import ENUMERATED, NUMERIC, ORDERED, SlotType

SLACK = 0.05  # so that a faint link does not become sure for want of a rival
SPELT_ODDS = 5.0  # for a column whose name or value the span spells
LIKELY = 0.25  # the least chance of a link that rests on meaning alone
LIKELY_BESIDE = 0.4  # and where the message has a surer one
ASKS = 0.55  # the least for a question, since the wrong column's answer is no answer
OUTWEIGHS = 5.0  # a description wins if it scores more than this, times the best link's chance
OTHERWISE = 0.15  # the least chance of a second link, where a surer span has taken the first
CUE = 4  # the most words from a negation to the bound that it turns round
SURE_OF_SPAN = 0.85  # to say of words that nothing fits that they were not found

_BOUNDS = (Operator.BELOW, Operator.AT_MOST, Operator.ABOVE, Operator.AT_LEAST, Operator.AROUND)
_NEGATED = {Operator.ABOVE: Operator.AT_MOST, Operator.BELOW: Operator.AT_LEAST}
_VALUED = (*NAMING, *_BOUNDS, Operator.FITS)
_WORDED = (*ENUMERATED, SlotType.BOOLEAN)


class Linker:
    """One message, in the state that it was said in."""

    def __init__(
        self, text: str, message: MatchedMessage, state: State, schema: Schema, catalog: Catalog
    ) -> None:
        self._text, self._message, self._state = text, message, state
        self._schema, self._catalog, self._words = schema, catalog, schema.language.words
        self._has_form = state.done or any(name in schema.forms for name in state.stack)
        self._asked = state.asked_slot(schema)

    def spans(self, clauses: Sequence[ScoredClause], search: Search | None) -> list[Span]:
        ranked = [
            (span.chance, links)
            for clause in clauses
            for span in clause.spans
            if (links := self._ranked(span.links, clause))
        ]
        surest = max((links[0].score for _, links in ranked if links[0].label != TEXT), default=0)
        spans: list[Span] = []
        for chance, links in ranked:
            is_beside = links[0].score < surest or (links[0].label == TEXT and surest > LIKELY)
            if self._only_names_its_column(links[0]):  # "white flowers", or "flower colour?"
                spans += [] if ranked[1:] else [replace(links[0], operator=Operator.REQUEST)]
                continue
            free = self._unclaimed(links, [each[0] for _, each in ranked])
            span = self._settled(free, search, chance, is_beside=is_beside)
            if span and not (clauses[0].intent in OF_A_FORM and self._is_unmet(span, search)):
                spans += self._at_both_ends(self._with_operator(self._whole(span), spans), search)
        return [e for e in spans if not (self._is_outdone(e, spans) or self._is_part(e, spans))]

    def is_spelt(self, span: Span) -> bool:
        """Whether it has its column's name or, if it gives a value, that value."""
        message, slot = self._message, self._slot(span)
        wants_value = slot and slot.type in ENUMERATED and span.operator in NAMING
        return any(
            match.entry.label == span.label
            and span.start <= message.tokens[match.start].start < span.end
            for match in message.matches
            if match.entry.value is not None or not wants_value
        )

    def _ranked(self, links: Sequence[Span], clause: ScoredClause) -> list[Span]:
        """Those that are possible here, with their chances among themselves."""
        possible = [span for each in links if (span := self._possible(each, clause))]
        odds = [each.score * (SPELT_ODDS if self.is_spelt(each) else 1) for each in possible]
        total = sum(odds) + max(1 - sum(each.score for each in links), 0) + SLACK
        scored = (replace(e, score=own / total) for own, e in zip(odds, possible, strict=True))
        return sorted(scored, key=lambda each: -each.score)

    def _possible(self, span: Span, clause: ScoredClause) -> Span | None:
        schema, slot = self._schema, self._slot(span)
        if span.label == REFERENCE:
            return next((replace(span, label=label) for label in self._references(clause)), None)
        if not slot and (own := self._stand_in(span, clause)):
            return replace(span, label=label_of(own))
        if not slot:
            is_idle = {QUANTITY: not schema.baskets, ASKED: not self._state.question}
            return None if is_idle.get(span.label) else span
        if self._is_outmatched(span) or self._is_misfit(span, slot):
            return None
        owners = self._message.lexicon.slots[span.label]
        searches = [schema.searches[name] for name in owners if name in schema.searches]
        if any(slot.name in each.prose for each in searches) and not self.is_spelt(span):
            return replace(span, label=TEXT)
        is_wanted = searches or clause.intent in OF_A_FORM or self._has_form or not schema.searches
        return span if is_wanted and self._has_value(span, slot) else None

    def _settled(
        self, links: Sequence[Span], search: Search | None, chance: float, *, is_beside: bool
    ) -> Span | None:
        """`chance` is that of the words being a span."""
        best, slot = links[0], self._slot(links[0])
        words = self._text[best.start : best.end]
        sure, as_text = replace(best, score=1), replace(best, label=TEXT, value=None, score=1)
        is_inferred = slot and (slot.type in _WORDED or best.operator is Operator.REQUEST)
        if self._is_function_word(best):
            return None
        if not search or self.is_spelt(best):
            return sure
        if best.label != TEXT and not is_inferred:
            is_noun = slot and slot.type is SlotType.ROW and not self._tells(words, search)
            return None if is_noun else sure if best.score > LIKELY or not slot else as_text
        if not self._tells(words, search):
            is_named = slot and slot.type in ENUMERATED and best.operator in NAMING
            return sure if slot and not is_named and best.score > ASKS else None
        if best.operator is Operator.REQUEST:
            return sure if slot and best.score > ASKS else as_text
        least = LIKELY_BESIDE if is_beside and slot != self._asked else LIKELY
        if best.operator not in NAMING:
            return sure if best.score > least else None
        column = next((each for each in links if self._is_a_wish(each)), None)
        fit = 0 if best.operator is Operator.NOT else self._catalog.described(search.name, words)
        # The multilingual matcher is less sure of its right links.
        outweighs = OUTWEIGHS * (1 + self._schema.is_multilingual)
        if (
            fit > outweighs * (column.score if column else 0)
            and fit > is_beside * (1 - chance) * 10
        ):
            return as_text
        if column and column.score * chance > least:
            is_lacked = column.value is None  # the interpreter wants to be sure of such a value
            return replace(column, score=1) if is_lacked else column
        return as_text if chance > SURE_OF_SPAN or not is_beside else None

    def _unclaimed(self, links: Sequence[Span], rivals: Sequence[Span]) -> Sequence[Span]:
        """A form's slot takes one value, so the 6 of "6 at 8pm" is no second time."""
        best, slot = links[0], self._slot(links[0])
        owners = self._message.lexicon.slots.get(best.label, {})
        is_single = slot and slot.type in ORDERED and owners.keys() <= self._schema.forms.keys()
        is_claimed = any(
            (each.label, each.operator) == (best.label, best.operator) and each.score > best.score
            for each in rivals
        )
        has_other = len(links) > 1 and links[1].score > OTHERWISE and self._slot(links[1])
        if is_single and is_claimed and has_other:
            return [replace(links[1], score=best.score + links[1].score), *links[2:]]
        return links

    def _is_unmet(self, span: Span, search: Search | None) -> bool:
        words = self._text[span.start : span.end]
        is_wish = span.label == TEXT and span.operator in NAMING
        return is_wish and not (search and self._catalog.described(search.name, words))

    def _whole(self, span: Span) -> Span:
        """A first name may be an everyday word, which the tagger then leaves out."""
        slot = self._slot(span)
        if not (slot and slot.type is SlotType.NAME and span.operator is Operator.IS):
            return span
        before = [each for each in self._message.tokens if each.end <= span.start][-2:]
        if len(before) < 2 or before[0].text in ".!?" or not self._words.telling(before[1].text):
            return span
        first = before[1]
        is_value = any(self._message.tokens[e.end - 1] == first for e in self._message.matches)
        is_name = self._text[first.start : span.end].istitle() and not is_value
        return replace(span, start=first.start) if is_name else span

    def _is_outmatched(self, span: Span) -> bool:
        """Whether its value is only a part of a row's name, as a brand may be."""
        tokens, matches = self._message.tokens, self._message.matches
        valued = [
            e
            for e in matches
            if e.entry.value is not None and span.start <= tokens[e.start].start < span.end
        ]
        rows = {(e.start, e.end) for e in valued if e.entry.label.endswith(SlotType.ROW)}
        own = [each for each in valued if each.entry.label == span.label]
        return bool(own) and all(is_within(each, rows) for each in own)

    def _is_misfit(self, span: Span, slot: Slot) -> bool:
        """The 8 of "8 May" is no amount, and "just me" is nobody's name."""
        if slot.type is SlotType.NAME and span.operator is Operator.IS and slot != self._asked:
            words = self._text[span.start : span.end]
            return words.islower() and not self._words.telling(words)
        following = words_in(self._text[span.end :])[:1]
        months = {each.lower() for each in self._schema.language.dates.months}
        if slot.type not in NUMERIC or months.isdisjoint(following):
            return False
        phrases = self._schema.language.grammar.parse(self._text).touching(span.start, span.end)
        return any(each.is_sure and each.kind is PhraseKind.DATE for each in phrases)

    def _stand_in(self, span: Span, clause: ScoredClause) -> Slot | None:
        """The one slot that a quantity or a plain date can be for, if the matcher gave it none."""
        schema, slots = self._schema, []
        kinds = schema.forms if clause.intent in OF_A_FORM else schema.searches
        task = next((kinds[name] for name in clause.tasks if name in kinds), None)
        if task and span.label == QUANTITY and clause.intent in OF_A_FORM and not schema.baskets:
            slots = [each for each in task.slots.values() if each.type is SlotType.INTEGER]
        elif task and span.label == TEXT and span.operator in NAMING:
            is_date = schema.language.grammar.read(
                self._text[span.start : span.end], PhraseKind.DATE
            )
            slots = [e for e in task.slots.values() if is_date and e.type is SlotType.DATE]
        return slots[0] if len(slots) == 1 else None

    def _only_names_its_column(self, span: Span) -> bool:
        """Then it gives no value, whatever its operator says."""
        slot, message = self._slot(span), self._message
        if not (slot and slot.type in ENUMERATED and span.operator is Operator.IS):
            return False
        names = (each for each in message.matches if each.entry.value is None)
        named = {word for each in names for word in message.words[each.start : each.end]}
        said = self._words.telling(self._text[span.start : span.end])
        is_own = any(self._words.stem(word) in self._words.stems(slot.about) for word in said)
        return is_own and named.issuperset(said) and span.value is None and not self.is_spelt(span)

    def _is_function_word(self, span: Span) -> bool:
        """The "a" of "a month" is no grade A, unless that column is spoken of."""
        slot, words = self._slot(span), self._text[span.start : span.end]
        is_named = any(
            each.entry.label == span.label and each.entry.value is None
            for each in self._message.matches
        )
        is_value = slot and slot.type in ENUMERATED and span.operator in NAMING
        is_bare = words.islower() and not self._words.telling(words)
        return bool(is_value and is_bare and not is_named and slot != self._asked)

    def _is_outdone(self, span: Span, spans: Sequence[Span]) -> bool:
        """A column is given one value by meaning, and only if no other words spell one."""
        slot, first = self._slot(span), next(each for each in spans if each.label == span.label)
        between = words_in(self._text[first.end : span.start])
        if first.operator is Operator.IS and self._words.conditionals.intersection(between):
            return bool(slot and slot.type is SlotType.CATEGORY)  # "thai, or if not, indian"
        if span.operator is Operator.FORGET:
            return any((e.label, e.operator) == (span.label, Operator.DONTCARE) for e in spans)
        if not (slot and slot.type in ENUMERATED and span.operator is Operator.IS):
            return False
        rivals = [e for e in spans if (e.label, e.operator) == (span.label, span.operator)]
        best = max(rivals, key=lambda e: (self.is_spelt(e), e.value is not None, e.score))
        may_join = slot.type is SlotType.LIST and span.score > ASKS
        return span is not best and not (self.is_spelt(span) or may_join)

    def _is_part(self, span: Span, spans: Sequence[Span]) -> bool:
        """Straight beside a question or a waiver that has a column, one with none is its rest."""
        return span.label in (TEXT, ASKED) and any(
            (self._slot(each) and each.operator is span.operator)
            and not self._text[min(each.end, span.end) : max(each.start, span.start)].strip()
            for each in spans
            if each.operator in (Operator.REQUEST, Operator.DONTCARE)
        )

    def _with_operator(self, span: Span, earlier: Sequence[Span]) -> Span:
        slot, last = self._slot(span), earlier[-1] if earlier else None
        if slot and self.is_spelt(span) and span.value is None:
            is_its_name = span.operator is Operator.RANGE and slot.type in ENUMERATED
            if is_its_name or is_only_told(span.label, self._message, self._schema):
                return replace(span, operator=Operator.REQUEST)
        is_excluded = last and (last.label, last.operator) == (span.label, Operator.NOT)
        if is_excluded and span.operator is Operator.OR:  # "anything but this or that"
            return replace(span, operator=Operator.NOT)
        if slot and slot.type is SlotType.BOOLEAN and span.operator is Operator.IS:
            return replace(span, operator=Operator.NOT) if self._is_denied(span, slot) else span
        if slot and slot.type in ENUMERATED and span.operator is Operator.IS:
            return replace(span, operator=Operator.NOT) if self._ends_in_no(span) else span
        if span.operator in _NEGATED and self._is_negated_bound(span):
            return replace(span, operator=_NEGATED[span.operator])
        is_measure = slot and slot.unit and not slot.is_capacity
        if (
            slot
            and span.operator is Operator.FITS
            and is_measure
            and not self._words.ends_of(slot.about)
        ):
            return replace(span, operator=Operator.IS)  # a 14 inch screen is not one of 15
        return span

    def _is_denied(self, span: Span, slot: Slot) -> bool:
        """By its first word, the word straight before it, or a no that ends the message."""
        words, tokens, own = self._words, self._message.tokens, words_in(slot.about)
        opposites = {prefix + word for prefix in words.negative_prefixes for word in ("", *own)}
        denials = words.denials.difference(own)
        first = words_in(self._text[span.start : span.end])[:1]
        before = [each.text for each in tokens if each.end <= span.start][-1:]
        is_prefixed = (denials | opposites.difference(own)).intersection(first)
        return bool(is_prefixed or denials.intersection(before) or self._ends_in_no(span))

    def _ends_in_no(self, span: Span) -> bool:
        after, *rest = [e.text for e in self._message.tokens if e.start >= span.end] or [""]
        courtesies = self._schema.language.grammar.courtesies
        is_last = all(each in courtesies or not each.isalnum() for each in rest) and "?" not in rest
        return after in self._words.denials and is_last

    def _is_negated_bound(self, span: Span) -> bool:
        """ "Not over 200", though no value of another column may stand between."""
        message = self._message
        first = sum(each.end <= span.start for each in message.tokens)
        valued = {each.start for each in message.matches if each.entry.value is not None}
        for at in range(first - 1, max(first - CUE - 2, -1), -1):
            word = message.words[at]
            if word in self._words.negators:
                return first - at > 1
            if at in valued or word in self._words.conjunctions or word in "?!:":
                break
        return False

    def _at_both_ends(self, span: Span, search: Search | None) -> list[Span]:
        """With a least and a greatest age, "he is ten" is about both, unless it names one."""
        slot, named = self._slot(span), set(self._message.words)
        ends = self._words.ends_of(slot.about) if slot and slot.type in NUMERIC else ()
        pair = (
            [e for about in ends for e in search.slots.values() if e.about == about]
            if search
            else []
        )
        if len(pair) != 2 or not named.isdisjoint(
            word for each in self._words.ends for word in each
        ):
            return [span]
        operators = {
            Operator.REQUEST: (Operator.REQUEST, Operator.REQUEST),
            **dict.fromkeys((Operator.IS, Operator.FITS), (Operator.AT_MOST, Operator.AT_LEAST)),
        }.get(span.operator, ())
        both = zip(pair, operators, strict=False)
        return [replace(span, label=label_of(e), operator=operator) for e, operator in both] or [
            span
        ]

    def _is_a_wish(self, span: Span) -> bool:
        slot = self._slot(span)
        return bool(slot and slot.type in _WORDED and span.operator in NAMING)

    def _tells(self, words: str, search: Search) -> bool:
        """Every cake is a cake."""
        own = self._words.stems(f"{search.noun} {search.about}")
        return any(
            self._words.stem(word) not in own and not is_cognate(word, search, self._schema)
            for word in self._words.telling(words)
        )

    def _has_value(self, span: Span, slot: Slot) -> bool:
        """A column of amounts is given none by words that hold none, unless it was asked for."""
        if slot.type not in ORDERED or span.operator not in _VALUED:
            return True
        phrases = self._schema.language.grammar.parse(self._text).touching(span.start, span.end)
        return bool(phrases) or span.score > ASKS or slot == self._asked

    def _references(self, clause: ScoredClause) -> list[str]:
        """The labels of what a booking or an order is found by, likeliest first."""
        forms = (form for form in self._schema.forms.values() if form.manages)
        slots = [form.slots[REFERENCE_SLOT] for form in forms if REFERENCE_SLOT in form.slots]
        searches = self._schema.searches.values()
        proofs = [e.slots[e.privacy.prove[0]] for e in searches if e.privacy and e.privacy.prove]
        is_search = self._state.active in self._schema.searches or clause.intent is Is.FIND
        is_search &= clause.intent not in OF_A_BOOKING
        return [*map(label_of, (*proofs, *slots) if is_search else (*slots, *proofs))]

    def _slot(self, span: Span) -> Slot | None:
        return next(iter(self._message.lexicon.slots.get(span.label, {}).values()), None)
