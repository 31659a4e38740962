"""What replies are built from: lines to fill in, and values and constraints in words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from slotwise.dialog.constraints import AllOf, Constraint, DontCare, Either, NoneOf, OneOf, Range
from slotwise.dialog.messages import Button
from slotwise.dialog.schema import Slot
from slotwise.language import Language
from slotwise.values import NUMERIC, Cell, SlotType, items_of

Fact = tuple[Slot, Cell]


_PLACEHOLDER = re.compile(r"\{([^{}\"]+)\}")


@dataclass(frozen=True)
class Line:
    name: str  # of a reply, or of the builder's response that replaces it
    values: dict[str, Any] = field(default_factory=dict)
    buttons: tuple[Button, ...] = ()
    facts: tuple[Fact, ...] = ()  # the cells behind its `details`, or behind an answer


def line(name: str, /, **values: Any) -> Line:
    return Line(name, values)


def fill(template: str, values: Mapping[str, Any]) -> str:
    """Replace each known `{name}` in one pass, so that braces inside a value stay as they are."""
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), template)


class Phraser:
    def __init__(self, language: Language) -> None:
        self.language, self.concept = language, language.concepts.of
        self._phrases, self._nouns = language.phrases, language.nouns
        self.all_of, self.any_of = self._phrases.all_of, self._phrases.any_of
        yes, no = self._phrases.yes.capitalize(), self._phrases.no.capitalize()
        self.yes_no = Button(yes, "/affirm"), Button(no, "/deny")

    def piece(self, name: str, /, **values: Any) -> str:
        """One of the templates of `phrases.yml`."""
        return fill(self._phrases.templates[name], values)

    def quoted(self, texts: Iterable[str]) -> str:
        return self.any_of(self.piece("quoted", text=text) for text in texts)

    def name(self, slot: Slot) -> str:
        return self.language.words.spoken_name(slot.about)

    def value(self, slot: Slot, cell: Cell, *, weekday: bool = False) -> str:
        return self.all_of(self._one_value(slot, value, weekday) for value in items_of(cell))

    def feature(self, slot: Slot, form: str, *, many: bool = False) -> str:
        """A yes/no slot in one of the forms that the replies give: "true", "is not" and so on."""
        feature, phrases = self.language.words.feature_of(slot.about), self._phrases
        text = feature.infinitive if many and feature.form == "verb" else feature.text
        if feature.form == "noun" and text.split(" ")[-1] in phrases.counted_features:
            text = self._nouns.with_article(self._nouns.without_article(text))
        does = phrases.agreeing["does"][many]
        parts = {"text": text, "infinitive": feature.infinitive, "does": does}
        text = fill(phrases.features[feature.form][form], parts)
        if feature.form == "adjective" and form in ("true", "false"):
            return fill(phrases.agreeing["that_is"][many], {"text": text})
        return text

    def wish(
        self, slot: Slot, wish: Constraint, *, many: bool = False, weekday: bool = False
    ) -> str:
        """A constraint as it follows a noun: "in the north", "costing under £40"."""
        name, nouns = self.name(slot), self._nouns
        if isinstance(wish, DontCare):
            return self.piece("any", slot=name)
        if slot.type is SlotType.BOOLEAN:
            return self.feature(slot, "true" if wish.admits(True) else "false", many=many)
        values = () if isinstance(wish, Range | Either) else wish.values
        value, when = self._worded(slot, wish, weekday)
        if isinstance(wish, NoneOf) and self.has_own_phrase(slot) and not self.is_count(slot):
            template = self.piece("negated", text=self._template(slot))
        elif isinstance(wish, NoneOf):
            template = self.piece("no_items" if slot.type is SlotType.LIST else "other_than")
        else:
            template = self._template(slot)
        last = template.rpartition(" ")[2]
        if template.endswith(f"{{value}} {last}") and value.endswith(last):
            template = template.removesuffix(f" {last}")  # no "fast food food"
        first_word = str(values[0]).lower().split(" ")[0] if values else None
        is_common = first_word in self._phrases.common_places
        parts = {
            "a_slot": name if nouns.is_plural(name) else nouns.with_article(name),
            "things": nouns.singular(slot.about) if values == (1,) else slot.about,
            "place": self.piece("place", value=value) if is_common else value,
        }
        return fill(template, {**parts, "slot": name, "value": value, "when": when})

    def fact(self, slot: Slot, cell: Cell, *, weekday: bool = False) -> str:
        """A known cell as it follows a noun."""
        values = items_of(cell)
        return self.wish(slot, AllOf(values) if len(values) > 1 else OneOf(values), weekday=weekday)

    def modifiers(self, phrases: Iterable[str]) -> str:
        """Phrases that follow one noun: "in the north, with 4 stars and no parking"."""
        having, lacking, said = self._phrases.having, self._phrases.lacking, list(phrases)
        others = [each for each in said if not each.startswith((having, lacking))]
        had = [each.removeprefix(having) for each in said if each.startswith(having)]
        lacked = [each.removeprefix(lacking) for each in said if each.startswith(lacking)]
        if had:
            had += [self.piece("lacked", text=self._nouns.without_article(e)) for e in lacked]
            others.append(having + self.all_of(had))
        elif lacked:
            others.append(lacking + self.any_of(lacked))
        openings = [each.split(" ")[0] for each in others]
        # "Serving thai food in the north" runs on; "in the north, costing £9" needs its pause.
        runs_on = len(set(openings)) == len(others) == 2 and openings[1] in self._phrases.running_on
        return (" " if runs_on else ", ").join(others)

    def is_count(self, slot: Slot) -> bool:
        """Whether the slot's name is what it counts, as "bedrooms" is."""
        is_bare = slot.type in NUMERIC and not slot.unit and " " not in slot.about
        return is_bare and self._nouns.is_plural(slot.about)

    def is_plainly_named(self, slot: Slot) -> bool:
        """Whether a concept's own phrases, which leave out the slot's name, lose nothing by it."""
        concept, plural = self.concept(slot), self._nouns.plural_ending
        own = {*concept.signs, *" ".join(concept.names).split()}
        return all(
            {each, each.removesuffix(plural)} & own for each in self.name(slot).lower().split()
        )

    def has_own_phrase(self, slot: Slot) -> bool:
        phrase = self.concept(slot).say
        if "{things}" in phrase:
            return self.is_count(slot)
        return "{slot}" in phrase or (bool(phrase) and self.is_plainly_named(slot))

    def _one_value(self, slot: Slot, value: Any, weekday: bool = False) -> str:
        if isinstance(value, bool):
            return self._phrases.yes if value else self._phrases.no
        if slot.type in NUMERIC and slot.holds(value):
            return self._amount(value, slot.unit)
        if slot.type is SlotType.DATE and slot.holds(value):
            return self.language.dates.text(date.fromisoformat(value), weekday=weekday)
        return str(value)

    def _amount(self, number: float, unit: str | None) -> str:
        is_money, figures = self.language.units.is_currency(unit), self._phrases.figures
        grouping = "," if abs(number) >= 10_000 or is_money else ""
        if number == int(number):
            text = figures(int(number), grouping)
        else:
            is_cents = is_money and round(number, 2) == number
            text = figures(number, grouping + (".2f" if is_cents else ".10g"))
        if not unit:
            return text
        if not unit[-1].isalpha():
            return f"{unit}{text}" if is_money else f"{text}{unit}"
        return f"{text} {self._nouns.singular(unit) if number == 1 and len(unit) > 3 else unit}"

    def _worded(
        self, slot: Slot, wish: OneOf | AllOf | NoneOf | Range | Either, weekday: bool
    ) -> tuple[str, str]:
        """Plainly, and with the preposition that a date or a time takes: "at 09:00"."""
        words = self._phrases.bounds.get(slot.type, self._phrases.bounds["number"])
        if isinstance(wish, Either):
            plain, timed = zip(*(self._worded(slot, e, weekday) for e in wish.parts), strict=True)
            return self.any_of(plain), self.any_of(timed)
        if isinstance(wish, Range):
            return (text := self._bounds(slot, wish, words)), text
        listing = self.all_of if isinstance(wish, AllOf) else self.any_of
        value = listing(self._one_value(slot, each, weekday) for each in wish.values)
        return value, words["exact"].format(value)

    def _template(self, slot: Slot) -> str:
        if self.has_own_phrase(slot):
            # "Of the museum kind", where the slot is the "kind of sight".
            return fill(self.concept(slot).say, {"slot": self._nouns.head(self.name(slot))})
        if slot.type in (SlotType.DATE, SlotType.TIME):
            return self.piece("dated")
        if slot.type in NUMERIC:
            return self.piece("counted" if self.is_count(slot) else "amount")
        return self.piece("items" if slot.type is SlotType.LIST else "generic")

    def _bounds(self, slot: Slot, bounds: Range, words: Mapping[str, str]) -> str:
        said = {name: self._bound(slot, name, value) for name, value in bounds.as_json().items()}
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
