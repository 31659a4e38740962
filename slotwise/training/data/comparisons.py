"""Comparisons inside whole clauses, where a negation may turn a bound round or leave it alone."""

from itertools import zip_longest

from slotwise.language.concepts import Concept
from slotwise.nlu.labels import Operator
from slotwise.training.data.clauses import SlotClauses
from slotwise.training.data.templates import Filler, Phrase, Templates
from slotwise.values import NUMERIC

_OPPOSITE = {Operator.BELOW: Operator.AT_LEAST, Operator.ABOVE: Operator.AT_MOST}
_VERB_FORMS = {"verb": ("do", "does", "doing"), "user_verb": ("user_do", "user_doing")}


class Comparisons:
    """For one number, date or time. Wanted and refused bounds share their verbs and comparatives,
    so that only the negation, and what it governs, tells them apart."""

    def __init__(self, talk: SlotClauses, grammar: Templates) -> None:
        self._talk, self._rng = talk, grammar.rng
        self._kind = "number" if talk.slot.type in NUMERIC else talk.slot.type

    def wanted(self, rule: str = "{bound_wanted}") -> Phrase:
        side = self._rng.choice(list(_OPPOSITE))
        return self._clause(rule, lambda: self._compared(side, side))

    def allowed(self) -> Phrase:
        """ "I don't mind paying more than 30" has a negation, and is still above 30."""
        return self.wanted("{bound_allowed}")

    def refused(self) -> Phrase:
        """ "It must not cost more than 15" is at most 15."""
        side = self._rng.choice(list(_OPPOSITE))
        return self._clause("{bound_refused}", lambda: self._compared(side, _OPPOSITE[side]))

    def two_sided(self) -> Phrase:
        """ "Under 10 or over 20" leaves a gap, and "not under 10 or over 20" is that gap."""
        sides = self._rng.sample(list(_OPPOSITE), 2)
        is_refused = self._rng.random() < 0.3
        first, second = (
            self._compared(side, _OPPOSITE[side] if is_refused else side) for side in sides
        )
        if not is_refused and self._rng.random() < 0.3:  # one of the two is a plain value
            plain = self._talk.say(f"{{{self._kind}_is}}")
            first, second = self._rng.sample([plain, second], 2)
        both = self._talk.say(
            self._talk.frames["either_bound"], first=lambda: first, second=lambda: second
        )
        return self._clause("{bound_refused}" if is_refused else "{bound_wanted}", lambda: both)

    def stretch(self) -> Phrase:
        """ "Not between 10 and 20" is below 10 or above 20."""
        talk, is_refused = self._talk, self._rng.random() < 0.6
        inside, outside = (Operator.AT_LEAST, Operator.AT_MOST), (Operator.BELOW, Operator.ABOVE)
        is_outside = is_refused and self._rng.random() < 0.3
        low, high = outside if is_refused else inside
        ends = talk.say(
            "{beyond}" if is_outside else "{within}",
            low=lambda: talk.value(low, with_unit=self._rng.random() < 0.6),
            high=lambda: talk.value(high),
        )
        rule = "{bound_refused}" if is_refused and not is_outside else "{bound_wanted}"
        return self._clause(rule, lambda: ends)

    def _compared(self, side: Operator, meant: Operator) -> Phrase:
        concept = self._talk.concept
        own = concept.less if side is Operator.BELOW else concept.more
        if own and self._rng.random() < 0.15:
            return self._talk.say(f"{self._rng.choice(own)} {{v}}", meant)
        return self._talk.say(f"{{{self._kind}_{side}}}", meant)

    def _clause(self, rule: str, bound: Filler) -> Phrase:
        talk = self._talk
        concept = talk.concept if talk.concept.leads else Concept()

        def predicate(form: str, own: str | None) -> Filler:
            plain = "unnamed" if talk.stands_alone and self._rng.random() < 0.6 else "named"
            is_own = own and self._rng.random() < 0.7
            return lambda: talk.say(f"{own} {{x}}" if is_own else f"{{{form}_{plain}}}", x=bound)

        predicates = {
            form: predicate(form, own)
            for key, forms in _VERB_FORMS.items()
            for form, own in zip_longest(forms, getattr(concept, key))
        }
        return talk.say(rule, Operator.IS, x=bound, **predicates)
