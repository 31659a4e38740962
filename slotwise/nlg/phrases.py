"""What replies are built from: lines to fill in, and values and constraints in words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from slotwise.dialog.constraints import AllOf, Constraint, DontCare, Either, NoneOf, OneOf, Range
from slotwise.dialog.messages import Button
from slotwise.dialog.schema import Slot
from slotwise.language import Language
from slotwise.language.headings import Heading, Usage
from slotwise.language.nouns import NounPhrase
from slotwise.language.tokens import plain, words_in
from slotwise.values import NUMERIC, Cell, SlotType, Value, items_of

Fact = tuple[Slot, Cell]

_TEMPLATES = {Usage.AMOUNT: "amount", Usage.COUNT: "counted", Usage.VERB: "doing"}


@dataclass(frozen=True)
class Line:
    name: str  # of a reply, or of the builder's response that replaces it
    values: dict[str, Any] = field(default_factory=dict)
    buttons: tuple[Button, ...] = ()
    facts: tuple[Fact, ...] = ()  # the cells behind its `details`, or behind an answer
    variant: str | None = None  # a built-in wording that suits it better than its reply's own


def line(name: str, /, **values: Any) -> Line:
    return Line(name, values)


class Phraser:
    def __init__(self, language: Language) -> None:
        self.language, self.concept = language, language.concepts.of
        self._phrases, self._nouns = language.phrases, language.nouns
        self.fill = language.nouns.fill
        self.all_of, self.any_of = self._phrases.all_of, self._phrases.any_of
        yes, no = self._phrases.yes.capitalize(), self._phrases.no.capitalize()
        self.yes_no = Button(yes, "/affirm"), Button(no, "/deny")

    def piece(self, name: str, /, **values: Any) -> str:
        """One of the templates of `reply_parts.yml`."""
        return self.fill(self._phrases.templates[name], values)

    def quoted(self, texts: Iterable[str]) -> str:
        return self.any_of(self.piece("quoted", text=text) for text in texts)

    def heading(self, slot: Slot) -> Heading:
        text = slot.spelled_out or slot.about
        if slot.is_foreign:
            return Heading(text, Usage.FRAGMENT, None)
        return self.language.headings.parse(text, slot.type, bool(slot.unit))

    def name(self, slot: Slot) -> str:
        """As it follows "the". A name that is no noun is quoted, which makes it one."""
        heading = self.heading(slot)
        return heading.noun or self.quoted([heading.text])

    def label(self, slot: Slot) -> str:
        """Its name, less the marks of a question."""
        return self.heading(slot).text.strip(self._phrases.question_marks)

    def entry(self, label: str, value: str) -> str:
        """ "fuel: petrol"."""
        return self.piece("plain", slot=label, value=value)

    def in_turn(self, texts: Iterable[str]) -> str:
        """Items that may have commas of their own."""
        return self._phrases.aside[1].join(texts)

    def noun(self, noun: str, count: int = 1, *, otherwise: str | None = None) -> NounPhrase:
        """What a row is called. One whose grammar is not known gives way to a general word."""
        if not self._nouns.knows(noun):
            noun = otherwise or self.language.tables.default_noun
        text = self._nouns.plural(self._nouns.spelled(noun), count)
        return NounPhrase.on(text, text, many=count != 1)

    def with_article(self, noun: NounPhrase, modifiers: str = "") -> NounPhrase:
        phrase = NounPhrase.on(noun, f"{noun} {modifiers}".strip())
        return phrase.said_as(f"{self._nouns.with_article(noun)} {modifiers}".strip())

    def things(self, slot: Slot, *, many: bool) -> NounPhrase:
        """What a slot counts."""
        label = self.heading(slot).text
        text = label if many else self._nouns.singular(label)
        return NounPhrase.on(text, text, many=many)

    def be(self, slot: Slot) -> str:
        """The verb between a slot's name and its value."""
        verb = "amounts_to" if self.heading(slot).usage is Usage.AMOUNT else "be"
        return self._phrases.agreeing[verb][self._nouns.is_plural(self.name(slot))]

    def value(self, slot: Slot, cell: Cell, *, weekday: bool = False) -> str:
        return self.all_of(self._one_value(slot, value, weekday) for value in items_of(cell))

    def feature(self, slot: Slot, form: str, *, many: bool = False) -> str:
        """A yes/no slot in one of the forms that the replies give: "true", "is not" and so on."""
        heading, phrases = self.heading(slot), self._phrases
        feature = self.language.words.feature_of(heading.text)
        if heading.usage is not Usage.FEATURE:
            if form in ("true", "false"):
                return self.aside(slot, self.value(slot, form == "true"))
            return self.fill(phrases.features["plain"][form], {"text": heading.text})
        text = feature.infinitive if many and feature.form == "verb" else feature.text
        counted = self.language.headings.known.counted_features
        is_counted = feature.form == "noun" and self._nouns.main_word(text) in counted
        parts = {
            "text": text,
            "a_noun": self._nouns.with_article(self._nouns.without_article(text)),
            "infinitive": feature.infinitive,
            "does": phrases.agreeing["does"][many],
        }
        text = self.fill(phrases.features["counted" if is_counted else feature.form][form], parts)
        if feature.form == "adjective" and form in ("true", "false"):
            return self.fill(phrases.agreeing["that_is"][many], {"text": text})
        return text

    def wish(
        self, slot: Slot, wish: Constraint, *, many: bool = False, weekday: bool = False
    ) -> str:
        """A constraint as it follows a noun: "in the north", or else "(fuel: petrol)"."""
        name, nouns, label = self.name(slot), self._nouns, self.heading(slot).text
        if isinstance(wish, DontCare):
            return self.piece("any", slot=name)
        if slot.type is SlotType.BOOLEAN:
            return self.feature(slot, "true" if wish.admits(True) else "false", many=many)
        values = () if isinstance(wish, Range | Either) else wish.values
        if not (template := self._template(slot, wish, values)):
            value, _ = self._worded(slot, wish, weekday, plainly=True)
            is_negated = isinstance(wish, NoneOf)
            return self.aside(slot, self.piece("negated", text=value) if is_negated else value)
        value, when = self._worded(slot, wish, weekday)
        last = template.rpartition(" ")[2]
        if template.endswith(f"{{value}} {last}") and value.lower().endswith(last):
            template = template.removesuffix(f" {last}")  # no "fast food food"
        is_common = bool(values) and self._is_common_place(values[0])
        parts = {
            "a_slot": nouns.with_article(name),
            "things": self.things(slot, many=values != (1,)),
            "place": self.piece("place", value=value) if is_common else value,
            "slot": self.language.headings.for_many(label) if many and self._does(slot) else label,
        }
        return self.fill(template, {**parts, "value": value, "when": when})

    def fact(self, slot: Slot, cell: Cell, *, weekday: bool = False) -> str:
        """A known cell as it follows a noun or a name, which takes no "that"."""
        values = items_of(cell)
        wish = AllOf(values) if len(values) > 1 else OneOf(values)
        phrase = self.wish(slot, wish, weekday=weekday)
        if phrase.startswith(self._phrases.relative):
            return self.aside(slot, self.value(slot, cell, weekday=weekday))
        return phrase

    def aside(self, slot: Slot, value: str) -> str:
        """The phrase that suits any column: "(lead time: 3 days)"."""
        opening, _, closing = self._phrases.aside
        label = self.heading(slot).text
        meanings = {self.language.units.canonical(e) or e.lower() for e in (label, slot.unit or "")}
        is_said = len(meanings) == 1 and any(map(str.isdigit, value))
        text = value if is_said else self.entry(label, value)  # no "km: 8 km"
        return f"{opening}{text}{closing}"

    def is_aside(self, phrase: str) -> bool:
        return phrase.startswith(self._phrases.aside[0])

    def alone(self, phrase: str) -> str:
        """A phrase where it follows no noun, and so needs no brackets."""
        opening, _, closing = self._phrases.aside
        return phrase[len(opening) : -len(closing)] if self.is_aside(phrase) else phrase

    def bracketed(self, phrases: Iterable[str]) -> str:
        """ "(in the north; fuel: petrol)", or nothing."""
        opening, between, closing = self._phrases.aside
        text = between.join(map(self.alone, phrases))
        return text and f"{opening}{text}{closing}"

    def modifiers(self, phrases: Iterable[str]) -> str:
        """Phrases that follow one noun: "in the north, with 4 stars and no parking"."""
        said = list(phrases)
        having, lacking, that = self._phrases.having, self._phrases.lacking, self._phrases.relative
        had, lacked, clauses = (
            [each.removeprefix(opening) for each in said if each.startswith(opening)]
            for opening in (having, lacking, that)
        )
        others = [
            e for e in said if not (e.startswith((having, lacking, that)) or self.is_aside(e))
        ]
        if had[1:]:  # one that is itself a list would run into the others
            lists = [each for each in had if f" {self._phrases.conjunction} " in each]
            others += [having + each for each in lists]
            had = [each for each in had if each not in lists]
        if had:
            had += [self.piece("lacked", text=self._nouns.without_article(e)) for e in lacked]
            others.append(having + self.all_of(had))
        elif lacked:
            others.append(lacking + self._phrases.none_of(lacked))
        if clauses:
            others.append(that + self.all_of(clauses))
        # In "directed by X, by Y", the second would seem to be a director too.
        inner = {word for each in others for word in each.split(" ")[1:2]}
        others.sort(key=lambda each: each.split(" ")[0] not in inner & self._phrases.running_on)
        openings = [each.split(" ")[0] for each in others]
        # "Serving thai food in the north" runs on; "in the north, costing £9" needs its pause.
        runs_on = len(set(openings)) == len(others) == 2 and openings[1] in self._phrases.running_on
        # "Costing £9 in black" would say that other colours cost more.
        is_clear = runs_on and (bool(clauses) or not others[0][-1].isdigit())
        sentence = (" " if is_clear else ", ").join(others)
        return f"{sentence} {self.bracketed(filter(self.is_aside, said))}".strip()

    def narrowed(self, noun: str, wishes: Iterable[str], *, many: bool) -> str:
        """A noun with its wishes. Brackets alone would not say that they narrow it down."""
        said = list(wishes)
        if any(map(self.is_aside, said)):
            said.append(self._phrases.agreeing["matching"][many])
        return f"{noun} {self.modifiers(said)}".strip()

    def details(self, facts: Iterable[Fact], more: Iterable[str] = ()) -> str:
        """What follows a row's name: ", in the north (fuel: petrol)", or nothing."""
        told = self.modifiers([*(self.fact(slot, cell) for slot, cell in facts), *more])
        return told and (f" {told}" if self.is_aside(told) else f", {told}")

    def is_noun(self, slot: Slot) -> bool:
        """Whether "its {name} is {value}" reads well, or "it has {name}" of a yes/no slot."""
        return self.heading(slot).usage in (Usage.NOUN, Usage.AMOUNT, Usage.COUNT, Usage.FEATURE)

    def is_price(self, slot: Slot) -> bool:
        return slot.family == "price" or self.language.units.is_currency(slot.unit)

    def is_count(self, slot: Slot) -> bool:
        """Whether the slot's name is what it counts, as "bedrooms" is."""
        return self.heading(slot).usage is Usage.COUNT

    def is_plainly_named(self, slot: Slot) -> bool:
        """Whether a concept's own phrases, which leave out the slot's name, lose nothing by it."""
        concept, words = self.concept(slot), plain(self.heading(slot).text).split()
        if concept.said_of:
            return set(words) <= set(concept.said_of)
        own = {*concept.signs, *plain(" ".join(concept.names)).split()}
        return all({each, each.removesuffix(self._nouns.plural_ending)} & own for each in words)

    def has_own_phrase(self, slot: Slot) -> bool:
        concept = self.concept(slot)
        if "{things" in concept.say:
            return self.is_count(slot)
        lacks_unit = concept.measures and not slot.unit  # "lasting 30"
        return bool(concept.say) and not lacks_unit and self.is_plainly_named(slot)

    def is_had(self, slot: Slot) -> bool:
        """Whether it counts something that a row has: stars or doors, but not guests or minutes."""
        if self.has_own_phrase(slot):
            return self.is_count(slot) and self.concept(slot).say.startswith(self._phrases.having)
        counted = self.heading(slot).text.split(" ")[0]
        return self.is_count(slot) and not self.language.units.canonical(counted)

    def _does(self, slot: Slot) -> bool:
        return self.heading(slot).usage is Usage.VERB

    def _is_common_place(self, value: Value) -> bool:
        words = str(value).lower().split()
        return self._phrases.common_places.issuperset(words[:2]) and bool(words)

    def _one_value(self, slot: Slot, value: Any, weekday: bool = False) -> str:
        if isinstance(value, bool):
            return self._phrases.yes if value else self._phrases.no
        if slot.type in NUMERIC and slot.holds(value):
            return self._rate(self._amount(value, slot), slot)
        if slot.type is SlotType.DATE and slot.holds(value):
            return self.language.dates.text(date.fromisoformat(value), weekday=weekday)
        return str(value)

    def _rate(self, amount: str, slot: Slot) -> str:
        """Unless the builder's name or unit for the column says what it is for."""
        said = words_in(f"{self.heading(slot).text} {slot.unit or ''}")
        if not slot.per or plain(slot.per) in said:
            return amount
        return self.piece("rate", amount=amount, per=self._nouns.spelled(slot.per))

    def _amount(self, number: float, slot: Slot) -> str:
        unit, units, figures = slot.unit, self.language.units, self._phrases.figures
        is_money = units.is_currency(unit) if unit else self.concept(slot).measures == "money"
        grouping = "," if abs(number) >= 10_000 or is_money else ""
        if number == int(number):
            text = figures(int(number), grouping)
        else:
            is_cents = is_money and round(number, 2) == number
            text = figures(number, grouping + (".2f" if is_cents else ".10g"))
        if not unit or (number >= 1000 and units.canonical(unit) == "year"):  # a year is no length
            return text
        if not unit[-1].isalpha():
            return self.piece("money" if is_money else "signed", amount=text, unit=unit)
        return f"{text} {self._nouns.unit_after(number, unit)}"

    def _worded(
        self,
        slot: Slot,
        wish: OneOf | AllOf | NoneOf | Range | Either,
        weekday: bool,
        plainly: bool = False,
    ) -> tuple[str, str]:
        """Plainly, and with the preposition that a date or a time takes: "at 09:00"."""
        kind = slot.type if slot.type in self._phrases.bounds else "number"
        is_dated = kind != "number" or self.concept(slot).is_year
        words = self._phrases.bounds["plain" if plainly and is_dated else kind]
        if isinstance(wish, Either):
            parts = (self._worded(slot, each, weekday, plainly) for each in wish.parts)
            bare, timed = zip(*parts, strict=True)
            return self.any_of(bare), self.any_of(timed)
        if isinstance(wish, Range):
            return (text := self._bounds(slot, wish, words)), text
        listing = self.all_of if isinstance(wish, AllOf) else self.any_of
        value = listing(self._one_value(slot, each, weekday) for each in wish.values)
        return value, words["exact"].format(value)

    def _template(self, slot: Slot, wish: Constraint, values: Sequence[Value]) -> str | None:
        """The sentence's piece for a constraint, where one is sure to read well."""
        usage, own = self.heading(slot).usage, self.concept(slot).say
        # An area may be one of the body, or of study. A place has a capital, or is a common one.
        are_places = all(self._is_common_place(e) or not str(e).islower() for e in values)
        if self.has_own_phrase(slot) and (are_places or "{place}" not in own):
            template = own
        elif usage is Usage.RELATION and values and slot.type not in NUMERIC:
            template = self.piece("related")
        elif usage is Usage.COUNT and not self.is_had(slot):
            return None
        elif usage in _TEMPLATES and slot.type not in (SlotType.DATE, SlotType.TIME):
            template = self.piece(_TEMPLATES[usage])
        else:
            return None
        if not isinstance(wish, NoneOf):
            return template
        having, lacking = self._phrases.having, self._phrases.lacking
        if slot.type is SlotType.LIST and template.startswith(having):
            return lacking + template.removeprefix(having)
        is_negatable = not template.startswith((having, self._phrases.relative))
        return self.piece("negated", text=template) if is_negatable else None

    def _bounds(self, slot: Slot, bounds: Range, words: Mapping[str, str]) -> str:
        said = {name: self._bound(slot, name, value) for name, value in bounds.as_json().items()}
        if words is self._phrases.bounds["date"] and any(map(str.isdigit, said.values())):
            words = self._phrases.bounds["year"]  # which takes no article where a day does
        if said.keys() != {"min", "max"}:
            return self.all_of(words[name].format(text) for name, text in said.items())
        if said["min"] == said["max"]:
            return words.get("within", words["exact"]).format(said["min"])
        return words["between"].format(said["min"], said["max"])

    def _bound(self, slot: Slot, name: str, value: Any) -> str:
        """A bound at the edge of a year is said as that year."""
        edge = "-01-01" if name in ("min", "below") else "-12-31"
        whole_year = slot.type is SlotType.DATE and value.endswith(edge)
        return value[:4] if whole_year else self._one_value(slot, value)
