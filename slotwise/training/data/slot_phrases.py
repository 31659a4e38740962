"""The things that a user may say about one slot."""

from collections.abc import Sequence
from itertools import zip_longest

from slotwise.dialog.schema import Slot
from slotwise.language.concepts import Concept
from slotwise.lexicon.index import label_of
from slotwise.nlu.labels import Operator
from slotwise.training.data.templates import Filler, Phrase, Piece, Templates
from slotwise.training.data.values import ValueSampler
from slotwise.values import ENUMERATED, NUMERIC, ORDERED, SlotType

_KINDS = dict.fromkeys(NUMERIC, "number") | dict.fromkeys(ENUMERATED, "category")
_BOUNDS = (Operator.BELOW, Operator.AT_MOST, Operator.ABOVE, Operator.AT_LEAST)

_OPPOSITE = {Operator.BELOW: Operator.AT_LEAST, Operator.ABOVE: Operator.AT_MOST}
_VERB_FORMS = {"verb": ("do", "does", "doing"), "user_verb": ("user_do", "user_doing")}


class SlotPhraser:
    """`stands_alone` is whether a value, with no word for its slot, can only be this slot's.

    `near_names` are words that mean much the same as its names.
    """

    def __init__(
        self,
        slot: Slot,
        concept: Concept,
        sampler: ValueSampler,
        templates: Templates,
        *,
        noun: str,
        in_form: bool,
        stands_alone: bool,
        near_names: Sequence[str],
    ) -> None:
        self.knows, self._near_names = sampler.knows, near_names
        self.slot, self.concept, self.label = slot, concept, label_of(slot)
        self._sampler, self._templates, self._rng = sampler, templates, templates.rng
        self._words, self._nouns = templates.language.words, templates.language.nouns
        self.frames = templates.language.frames
        self._noun, self._in_form, self.stands_alone = noun, in_form, stands_alone
        self._kind = _KINDS.get(slot.type, slot.type)
        self.is_scale = bool(slot.order) or slot.type in ORDERED

    def say(self, phrasing: str, operator: Operator = Operator.IS, **fillers: Filler) -> Phrase:
        """With the references that `training_messages.yml` explains filled in for this slot."""
        ending = self._nouns.plural_ending
        own: dict[str, Filler] = {
            "m": lambda: [Piece(self._mention())],
            "ms": lambda: [Piece(self._mention().removesuffix(ending) + ending)],
            "v": lambda: self.value(operator),
            "no": lambda: self.value(Operator.NOT),
            "or": lambda: self.value(Operator.OR),
            "low": lambda: self.value(Operator.AT_LEAST, with_unit=self._rng.random() < 0.4),
            "high": lambda: self.value(Operator.AT_MOST),
            "x": self._wish,
            "noun": lambda: [Piece(self._noun)],
        }
        return self._templates.say(phrasing, (self.label, operator), **(own | fillers))

    def value(self, operator: Operator = Operator.IS, *, with_unit: bool | None = None) -> Phrase:
        if self.slot.type is SlotType.BOOLEAN:
            opposite = self.concept.opposites and self._rng.random() < 0.3
            text = self._rng.choice(self.concept.opposites) if opposite else self._mention()
        elif self.slot.type in NUMERIC and with_unit is not None:
            text = self._sampler.amount(with_unit=with_unit)
        else:
            # "A hotel" asks for a row, even where "hotel" is also a value.
            texts = (self._sampler.text() for _ in range(5))
            text = next((t for t in texts if self._is_no_noun(t) or self._rng.random() < 0.1), "x")
            if self._kind == "category" and self._rng.random() < (
                0.3 if operator is Operator.NOT else 0.06
            ):
                text = self._nouns.plural(text)
        return [Piece(text, (self.label, operator))]

    def plural(self) -> Phrase:
        (piece,) = self.value()
        return [piece._replace(text=self._nouns.plural(piece.text))]

    def after_noun(self) -> Phrase:
        """As in "a hotel ..."."""
        if self.slot.type is SlotType.BOOLEAN:
            return self._feature("after")
        if self._kind == "category" and self._rng.random() < 0.12:
            return self._negation("after")
        own = [*self.concept.phrases] if self.concept.leads or self._kind == "category" else []
        if self._kind == "category" and self._rng.random() < 0.06:
            # Beside its slot's name, any word at all is a value.
            return self.say(
                "{category_named}",
                x=lambda: [Piece(self._sampler.any_word(), (self.label, Operator.IS))],
            )
        if not self.stands_alone and self.slot.type in (SlotType.DATE, SlotType.TIME):
            own = [each for each in own if each != "{x}"]
        if own and self._rng.random() < 0.75:
            return self.say(self._rng.choice(own))
        if self._kind not in ("category", "number", "date", "time"):
            return self.say("{detail_named}")
        if self.stands_alone and self._rng.random() < 0.5:
            return self.say(f"{{{self._kind}_unnamed}}")
        if self._kind == "number" and self._rng.random() < 0.4:
            operator = self._rng.choice([Operator.IS, *(() if self._in_form else _BOUNDS)])
            return self.say(
                f"{{counted_{operator}}}", operator, v=lambda: self.value(operator, with_unit=False)
            )
        return self.say(f"{{{self._kind}_named}}")

    def before_noun(self) -> Phrase | None:
        """As in "a ... hotel"."""
        if self.slot.type is SlotType.BOOLEAN:
            return self.say("{feature_before}") if self._rng.random() < 0.3 else None
        if self._rng.random() < 0.3 and (leaning := self._ordering_adjective()):
            return leaning
        if self.concept.leads and (own := self.concept.before_noun):
            return self.say(self._rng.choice(own), v=lambda: self.value(with_unit=False))
        if self._kind == "category" and self.stands_alone:
            return self.say("{category_before}")
        if (
            self._kind == "number"
            and self._rng.random() < 0.5
            and len(self.slot.about.split()) == 1
        ):
            if self.slot.unit and self.stands_alone and self._rng.random() < 0.6:
                return self.value(with_unit=True)
            return self.say(
                self.frames["amount_before"], v=lambda: self.value(with_unit=bool(self.slot.unit))
            )
        return None

    def alone(self) -> Phrase:
        """A whole message, or a clause of one."""
        roll = self._rng.random()
        if self.slot.type is SlotType.BOOLEAN:
            return self._feature("alone" if roll < 0.6 else "after")
        if self._rng.random() < 0.15 and (leaning := self._ordering_adjective()):
            return self.say(self.frames["leaning"], x=lambda: leaning)
        if self._kind == "category" and self.stands_alone and roll > 0.95:
            return self.say(self.frames["any_of_kind"], v=self.plural)
        if self._kind == "category" and roll < 0.3:
            return self._negation("alone")
        if self._kind == "number" and roll < 0.2:
            return self.say("{v} {m}", v=lambda: self.value(with_unit=bool(self.slot.unit)))
        if self.stands_alone and self._kind != "number" and roll < 0.6:
            return self.say("{x}")
        if roll > 0.85 and self._kind in ("category", "number", "date", "time"):
            return self.say("{stated}")
        return self.after_noun()

    def answer(self) -> Phrase:
        """To the bot's question about this slot."""
        roll = self._rng.random()
        if self.slot.type is SlotType.BOOLEAN or (
            roll < 0.25 and self.slot.type is not SlotType.TEXT
        ):
            return self.alone()
        if self.slot.type is SlotType.TEXT:
            return self.value()
        if self._kind == "category" and roll < 0.33:
            return self._negation("alone")
        return self.say("{answer}", x=self.value if roll < 0.7 else self._wish)

    def excluded(self) -> Phrase:
        """As in "no parking" and "not in the north"."""
        if self.slot.type is SlotType.BOOLEAN:
            return self._feature(self._rng.choice(["alone", "after"]), Operator.NOT)
        return self._negation("alone") if self._kind == "category" else self.alone()

    def correction(self) -> Phrase:
        if self.slot.type in (SlotType.BOOLEAN, SlotType.TEXT):
            return self.say("{correction}", x=self.alone)
        roll = self._rng.random()
        if roll < 0.3:
            return self.say("{correction_named}")
        if self.stands_alone and roll < 0.8:
            return self.say("{correction_contrast}" if roll < 0.5 else "{correction}")
        return self.say("{correction}", x=self.after_noun)

    def stretch(self) -> Phrase:
        """A bound moved, with no word for its slot."""
        operator = self._rng.choice(
            [Operator.AT_MOST, Operator.AT_MOST, Operator.AT_LEAST, Operator.BELOW]
        )
        return self.say(
            f"{{stretch_{operator}}}",
            v=lambda: self.value(operator, with_unit=self._rng.random() < 0.3),
        )

    def mentioned(self, rule: str, operator: Operator) -> Phrase:
        own = self.concept.anything if operator is Operator.DONTCARE else []
        return self.say(
            self._rng.choice(own) if own and self._rng.random() < 0.4 else f"{{{rule}}}", operator
        )

    def question(self) -> Phrase:
        """About this column of the row under discussion."""
        roll, own = self._rng.random(), self.concept.questions
        if self.slot.type is SlotType.BOOLEAN:
            return self._feature("ask", Operator.REQUEST)
        if own and roll < 0.35:
            return self.say(self._rng.choice(own), Operator.REQUEST)
        if self._kind == "category" and roll > 0.78:
            return self.verification()
        return self.say(
            "{request}", Operator.REQUEST, columns=lambda: self.say("[{m}]", Operator.REQUEST)
        )

    def verification(self) -> Phrase:
        if self.slot.type is SlotType.BOOLEAN:
            return self.question()
        rule = "{verify}" if self.stands_alone else self.frames["verify_phrase"]
        return self.say(rule, Operator.REQUEST, phrase=lambda: self._phrase(Operator.REQUEST))

    def superlative(self) -> Phrase | None:
        if not self.is_scale:
            return None
        operator = self._rng.choice([Operator.LOWEST, Operator.HIGHEST])
        own = self.concept.lowest if operator is Operator.LOWEST else self.concept.highest
        if own and self._rng.random() < 0.75:
            return [Piece(self._rng.choice(own), (self.label, operator))]
        return self.say(f"[{{{operator}}} {{m}}]", operator)

    def comparative(self) -> tuple[Phrase, bool]:
        """As "cheaper" or "a lower price", and whether it is an adjective."""
        operator = self._rng.choice([Operator.LESS, Operator.MORE])
        best = self.concept.lowest if operator is Operator.LESS else self.concept.highest
        own = [*filter(None, map(self._words.comparative, best))]
        if own and self._rng.random() < 0.75:
            return [Piece(self._rng.choice([own[0], *own]), (self.label, operator))], True
        return self.say(f"{{{operator}_of}}", operator), False

    def own_question(self, rows: Phrase) -> Phrase:
        """About these rows, in the column's own words, if it has any."""
        own = [each for each in self.concept.questions if "{it}" in each]
        phrase = self.say(self._rng.choice(own), Operator.REQUEST, it=lambda: rows) if own else []
        return phrase if set(rows) <= set(phrase) else []

    def _ordering_adjective(self) -> Phrase:
        """An adjective that asks for an order, unless it is a value of some other slot."""
        options = [
            [Piece(text, (self.label, operator))]
            for operator, texts in (
                (Operator.LOWEST, self.concept.low),
                (Operator.HIGHEST, self.concept.high),
            )
            for text in texts
            if not self._sampler.is_taken(text.split()[-1])
        ]
        return self._rng.choice(options) if options and self.is_scale and not self._in_form else []

    def _wish(self) -> Phrase:
        if self._kind == "category":
            several = "{list_several}" if self.slot.type is SlotType.LIST else "{several}"
            plenty = 0.4 if self.slot.type is SlotType.LIST else 0.08 if self._in_form else 0.13
            return self.say(several if self._rng.random() < plenty else "{v}")
        if self.slot.type not in ORDERED:
            return self.value()
        if self._in_form:
            loosely = self._rng.choice([self.frames["roughly"], self.frames["either_value"]])
            return self.say(f"{{{self._kind}_is}}" if self._rng.random() < 0.88 else loosely)
        operator = self._rng.choice(
            [*_BOUNDS, *_BOUNDS, Operator.IS, Operator.IS, Operator.OR, Operator.AROUND]
        )
        if operator is Operator.OR:
            return self.say(f"{{{self._kind}_between}}")
        own: Sequence[str] = {
            Operator.BELOW: self.concept.less,
            Operator.ABOVE: self.concept.more,
        }.get(operator, [])
        if own and self._rng.random() < 0.2:
            return self.say(f"{self._rng.choice(own)} {{v}}", operator)
        return self.say(f"{{{self._kind}_{operator}}}", operator)

    def _negation(self, place: str) -> Phrase:
        plain = self.stands_alone and self._rng.random() < 0.7
        return self.say(
            f"{{not_{place}}}" if plain else "{not_phrase}",
            phrase=lambda: self._phrase(Operator.NOT),
        )

    def _phrase(self, operator: Operator) -> Phrase:
        return self.say(
            self._rng.choice(self.concept.phrases or ["{x} {m}"]), x=lambda: self.value(operator)
        )

    def _feature(self, place: str, operator: Operator | None = None) -> Phrase:
        feature = self._words.feature_of(self.slot.about)
        operator = operator or self._rng.choice([Operator.IS, Operator.NOT])
        suffix = "_not" if operator is Operator.NOT else ""
        if feature.form == "noun" or self._rng.random() < 0.5:
            form = self._rng.choice(
                ["noun", "noun", feature.form if feature.form != "verb" else "noun"]
            )
            return self.say(f"{{{form}_{place}{suffix}}}", operator)
        text = (
            feature.infinitive
            if feature.form == "verb" and (suffix or place != "after")
            else feature.text
        )
        return self.say(
            f"{{{feature.form}_{place}{suffix}}}",
            operator,
            v=lambda: [Piece(text, (self.label, operator))],
        )

    def _mention(self) -> str:
        if self._near_names and self._rng.random() < 0.1:
            return self._rng.choice(self._near_names)
        names = self.concept.names
        return self._rng.choice(names[:2] if self._rng.random() < 0.4 else names)

    def _is_no_noun(self, text: str) -> bool:
        return self._words.loose_key(text) != self._words.loose_key(self._noun)


class Comparisons:
    """For one number, date or time. Wanted and refused bounds share their verbs and comparatives,
    so that only the negation, and what it governs, tells them apart."""

    def __init__(self, phraser: SlotPhraser, templates: Templates) -> None:
        self._talk, self._rng = phraser, templates.rng
        self._kind = "number" if phraser.slot.type in NUMERIC else phraser.slot.type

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
        phraser, is_refused = self._talk, self._rng.random() < 0.6
        inside, outside = (Operator.AT_LEAST, Operator.AT_MOST), (Operator.BELOW, Operator.ABOVE)
        is_outside = is_refused and self._rng.random() < 0.3
        low, high = outside if is_refused else inside
        ends = phraser.say(
            "{beyond}" if is_outside else "{within}",
            low=lambda: phraser.value(low, with_unit=self._rng.random() < 0.6),
            high=lambda: phraser.value(high),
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
        phraser = self._talk
        concept = phraser.concept if phraser.concept.leads else Concept()

        def predicate(form: str, own: str | None) -> Filler:
            plain = "unnamed" if phraser.stands_alone and self._rng.random() < 0.6 else "named"
            is_own = own and self._rng.random() < 0.7
            return lambda: phraser.say(f"{own} {{x}}" if is_own else f"{{{form}_{plain}}}", x=bound)

        predicates = {
            form: predicate(form, own)
            for key, forms in _VERB_FORMS.items()
            for form, own in zip_longest(forms, getattr(concept, key))
        }
        return phraser.say(rule, Operator.IS, x=bound, **predicates)
