"""Values and constraints in words."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from slotwise.dialog.constraints import AllOf, Constraint, DontCare, Either, NoneOf, OneOf, Range
from slotwise.dialog.schema import Slot
from slotwise.language.data import load
from slotwise.language.features import feature_of
from slotwise.language.units import is_currency
from slotwise.language.vocabulary import concept_of, spoken_name
from slotwise.nlg.sentences import (
    fill,
    is_plural,
    listing,
    singular,
    with_article,
    without_article,
    word,
)
from slotwise.values import NUMERIC, Cell, SlotType, items_of


def value_text(slot: Slot, cell: Cell, *, weekday: bool = False) -> str:
    return listing(_one_value(slot, value, weekday) for value in items_of(cell))


def _one_value(slot: Slot, value: Any, weekday: bool = False) -> str:
    if isinstance(value, bool):
        return str(word("yes" if value else "no"))
    if not slot.holds(value):
        return str(value)
    if slot.type in NUMERIC:
        return _amount(value, slot.unit)
    if slot.type is SlotType.DATE:
        day = date.fromisoformat(value)
        text = f"{day.day} {word('months')[day.month - 1]} {day.year}"
        return f"{word('weekdays')[day.weekday()]} {text}" if weekday else text
    return str(value)


def _amount(number: float, unit: str | None) -> str:
    grouping = "," if abs(number) >= 10_000 or (unit and is_currency(unit)) else ""
    if number == int(number):
        text = f"{int(number):{grouping}}"
    elif unit and is_currency(unit) and round(number, 2) == number:
        text = f"{number:,.2f}"
    else:
        text = f"{number:{grouping}.10g}"
    if not unit:
        return text
    if not unit[-1].isalpha():
        return f"{unit}{text}" if is_currency(unit) else f"{text}{unit}"
    return f"{text} {singular(unit) if number == 1 and len(unit) > 3 else unit}"


def feature_text(slot: Slot, form: str, *, many: bool = False) -> str:
    """A yes/no slot in one of the forms that the replies give: "true", "is not" and so on."""
    feature, number = feature_of(slot.about), "many" if many else "one"
    agreeing = feature.infinitive if many and feature.form == "verb" else feature.text
    if feature.form == "noun" and agreeing.split(" ")[-1] in word("counted_features").split():
        agreeing = with_article(without_article(agreeing))
    parts = {"text": agreeing, "infinitive": feature.infinitive, "does": word("does")[number]}
    text = fill(word(feature.form)[form], parts)
    if feature.form == "adjective" and form in ("true", "false"):
        return fill(word("that_is")[number], {"text": text})
    return text


def wish_text(
    slot: Slot, constraint: Constraint, *, many: bool = False, weekday: bool = False
) -> str:
    """A constraint as it follows a noun: "in the north", "costing under £40"."""
    name = spoken_name(slot)
    parts = {"slot": name, "a_slot": name if is_plural(name) else with_article(name)}
    if isinstance(constraint, DontCare):
        return fill(word("any"), parts)
    values = () if isinstance(constraint, Range | Either) else constraint.values
    value, when = _worded(slot, constraint, weekday)
    if slot.type is SlotType.BOOLEAN:
        return feature_text(slot, "true" if constraint.admits(True) else "false", many=many)
    if isinstance(constraint, NoneOf) and has_own_phrase(slot) and not is_count(slot):
        template = f"{word('not')} {_template(slot)}"
    elif isinstance(constraint, NoneOf):
        template = word("no_items" if slot.type is SlotType.LIST else "other_than")
    else:
        template = _template(slot)
    last = template.rpartition(" ")[2]
    if template.endswith(f"{{value}} {last}") and value.endswith(last):
        template = template.removesuffix(f" {last}")  # the value has said it: no "fast food food"
    things = singular(slot.about) if values == (1,) else slot.about
    first_word = str(values[0]).lower().split(" ")[0] if values else None
    common = first_word in load("vocabulary")["common_places"].split()
    place = f"{word('the')} {value}" if common else value
    return fill(template, {**parts, "value": value, "when": when, "things": things, "place": place})


def _worded(
    slot: Slot, wish: OneOf | AllOf | NoneOf | Range | Either, weekday: bool
) -> tuple[str, str]:
    """Plainly, and with the preposition that a date or a time takes: "09:00" and "at 09:00"."""
    if isinstance(wish, Either):
        plain, timed = zip(*(_worded(slot, part, weekday) for part in wish.parts), strict=True)
        return listing(plain, "or"), listing(timed, "or")
    if isinstance(wish, Range):
        return _bounds(slot, wish), _bounds(slot, wish)
    joiner = "and" if isinstance(wish, AllOf) else "or"
    value = listing((_one_value(slot, each, weekday) for each in wish.values), joiner)
    return value, _bound_words(slot)["exact"].format(value)


def fact_text(slot: Slot, cell: Cell, *, weekday: bool = False) -> str:
    """A known cell as it follows a noun."""
    values = items_of(cell)
    return wish_text(slot, AllOf(values) if len(values) > 1 else OneOf(values), weekday=weekday)


def is_count(slot: Slot) -> bool:
    """Whether the slot's name is what it counts, as "bedrooms" is."""
    return (
        slot.type in NUMERIC and not slot.unit and is_plural(slot.about) and " " not in slot.about
    )


def is_plainly_named(slot: Slot) -> bool:
    """Whether a concept's own phrases, which leave out the slot's name, lose nothing by that."""
    concept = concept_of(slot)
    own = {*concept.get("signs", "").split(), *concept.get("names", "").replace(",", "").split()}
    return all({each, each.removesuffix("s")} & own for each in spoken_name(slot).lower().split())


def has_own_phrase(slot: Slot) -> bool:
    phrase = concept_of(slot).get("say", "")
    if "{things}" in phrase:
        return is_count(slot)
    return "{slot}" in phrase or (bool(phrase) and is_plainly_named(slot))


def _template(slot: Slot) -> str:
    if has_own_phrase(slot):
        # "Of the museum kind", where the slot is the "kind of sight".
        return fill(concept_of(slot)["say"], {"slot": spoken_name(slot).partition(" of ")[0]})
    if slot.type in (SlotType.DATE, SlotType.TIME):
        return str(word("dated"))
    if slot.type in NUMERIC:
        return str(word("counted" if is_count(slot) else "amount"))
    return str(word("items" if slot.type is SlotType.LIST else "generic"))


def _bound_words(slot: Slot) -> Mapping[str, str]:
    words: Mapping[str, Mapping[str, str]] = word("bounds")
    return words.get(slot.type, words["number"])


def _bounds(slot: Slot, bounds: Range) -> str:
    words = _bound_words(slot)
    said = {name: _bound(slot, name, value) for name, value in bounds.as_json().items()}
    if said.keys() == {"min", "max"}:
        if said["min"] == said["max"]:
            return words.get("within", words["exact"]).format(said["min"])
        return words["between"].format(said["min"], said["max"])
    return listing(words[name].format(text) for name, text in said.items())


def _bound(slot: Slot, name: str, value: Any) -> str:
    """A bound at the edge of a year is said as that year."""
    edge = "-01-01" if name in ("min", "below") else "-12-31"
    whole_year = slot.type is SlotType.DATE and value.endswith(edge)
    return value[:4] if whole_year else _one_value(slot, value)
