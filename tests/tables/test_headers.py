import pytest

from slotwise.language import ENGLISH
from slotwise.tables.headers import doubts_in, spelled_out
from slotwise.tables.table import Column
from slotwise.values import SlotType


@pytest.mark.parametrize(
    ("header", "type", "cell", "unit", "words", "doubts"),
    [
        ("Trans.", "category", "Manual", None, "transmission", []),
        ("trans", "category", "refund", None, "trans", ["trans"]),
        ("dep", "time", "09:00", None, "departure", []),
        ("dep", "integer", 200, "£", "deposit", []),
        ("dep", "category", "sales", None, "dep", ["dep"]),
        ("clr_m", "number", 2.1, "m", "clr", ["clr"]),
        ("w_in", "integer", 30, "in", "w", ["w"]),
        ("OK w/ cats?", "boolean", True, None, "OK with cats", []),
        ("Rate (£/hr)", "number", 6.5, "£", "rate per hour", []),
        ("fee_yr", "integer", 900, "£", "fee per year", []),
        ("first_year", "integer", 900, "£", "first year", []),
        ("lead_d", "integer", 3, "days", "lead time", []),
        ("make_wks", "integer", 3, "weeks", "make", ["make"]),
        ("No. of wks", "integer", 3, "wks", "number of weeks", []),
        ("weight in kg", "integer", 3, "kg", "weight", []),
        ("ml", "integer", 750, "ml", "volume", []),
        ("Variant Grams", "integer", 500, "Grams", "weight", []),
        ("cm", "integer", 30, "cm", "cm", ["cm"]),
        ("pricerange", "category", "cheap", None, "price range", []),
        ("intakes", "list", ("May",), None, "intakes", []),
        ("FSH", "boolean", True, None, "FSH", ["FSH"]),
        ("#", "integer", 1, None, "#", []),
    ],
)
def test_a_header_is_spelled_out_or_else_doubted(header, type, cell, unit, words, doubts):
    column = Column.of(header, SlotType(type), [cell], unit)
    assert spelled_out(column, [header], ENGLISH) == words
    assert doubts_in(words, column, ENGLISH) == doubts


def test_capitals_are_no_acronym_where_every_header_has_them():
    column = Column.of("SIZE", SlotType.CATEGORY, ["M"])
    assert spelled_out(column, ["NAME", "SIZE"], ENGLISH) == "size"
