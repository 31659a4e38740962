import pytest

from slotwise.dialog.constraints import AllOf, Either, NoneOf, OneOf, Range, exactly
from slotwise.dialog.schema import Slot
from slotwise.language import ENGLISH
from slotwise.nlg.phrases import Phraser
from slotwise.values import SlotType

SAY = Phraser(ENGLISH)


@pytest.mark.parametrize(
    "phrase",
    ["a hotel", "an inn", "an hour", "a university", "a European city", "an SSD", "a USB port",
     "an 8 GB card", "an 11 inch screen", "an 18th hole", "a 110 V plug", "a 4 star hotel"],
)  # fmt: skip
def test_articles(phrase):
    assert ENGLISH.nouns.with_article(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize(
    ("noun", "count", "wanted"),
    [
        ("hotel", 1, "hotel"),
        ("hotel", 0, "hotels"),
        ("city", 2, "cities"),
        ("sales person", 2, "sales people"),
        ("place of interest", 2, "places of interest"),
    ],
)
def test_plurals(noun, count, wanted):
    assert ENGLISH.nouns.plural(noun, count) == wanted


def test_lists():
    assert [SAY.all_of("abc"[:n]) for n in (1, 2, 3)] == ["a", "a and b", "a, b and c"]
    assert SAY.any_of("ab") == "a or b"


def test_phrases_after_one_noun_share_their_with():
    phrases = ["with 4 stars", "in the north", "without a pool"]
    assert SAY.modifiers(phrases) == "in the north, with 4 stars and no pool"
    assert SAY.modifiers(["without parking", "without wifi"]) == "without parking or wifi"


@pytest.mark.parametrize(
    ("value", "unit", "wanted"),
    [
        (1200, "£", "£1,200"),
        (22.5, "$", "$22.50"),
        (4.0, "GB", "4 GB"),
        (1, "minutes", "1 minute"),
        (15, "%", "15%"),
        (1998, None, "1998"),
        (0, None, "0"),
    ],
)
def test_units(value, unit, wanted):
    assert SAY.value(Slot("x", SlotType.NUMBER, "x", unit=unit), value) == wanted


@pytest.mark.parametrize(
    ("about", "type", "wish", "wanted"),
    [
        ("area", SlotType.CATEGORY, OneOf(("north", "east")), "in the north or east"),
        ("area", SlotType.CATEGORY, NoneOf(("north",)), "not in the north"),
        ("kind of sight", SlotType.CATEGORY, exactly("park"), "(kind of sight: park)"),
        ("stars", SlotType.INTEGER, exactly(1), "with 1 star"),
        ("stars", SlotType.INTEGER, Range(min=3, max=4), "with 3 to 4 stars"),
        ("parking", SlotType.BOOLEAN, exactly(False), "without parking"),
        ("pool", SlotType.BOOLEAN, exactly(True), "with a pool"),
        ("food", SlotType.CATEGORY, exactly("seafood"), "serving seafood"),
        ("extras", SlotType.LIST, AllOf(("gym", "spa")), "with gym and spa"),
        (
            "stars",
            SlotType.INTEGER,
            Either((OneOf((1,)), Range(min=4))),
            "with 1 or at least 4 stars",
        ),
        (
            "departure time",
            SlotType.TIME,
            Either((OneOf(("07:00",)), Range(above="17:00"))),
            "leaving at 07:00 or after 17:00",
        ),
        ("departure time", SlotType.TIME, Range(above="09:00"), "leaving after 09:00"),
    ],
)
def test_wishes(about, type, wish, wanted):
    assert SAY.wish(Slot(about, type, about), wish) == wanted
