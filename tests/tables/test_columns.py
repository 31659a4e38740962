import pytest

from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.grid import grid_of_columns
from slotwise.values import SlotType


def read(name, cells, type=None, unit=None, beside=(), **settings):
    grid = grid_of_columns("t.csv", [(name, cells), *beside], ENGLISH)
    return read_column(name, Declared(type, unit), Notation(grid, **settings))


def cells_of(column):
    return [column.cell(position) for position in range(len(column.codes))]


@pytest.mark.parametrize(
    ("name", "written", "unit", "numbers"),
    [
        ("price", ["£1,200", "£85.50", "free"], "£", [1200, 85.5, 0]),
        ("price", ["23.60 pounds", "1 pound", "4 pounds", "?"], "pounds", [23.6, 1, 4, None]),
        ("price", ["1.234,50 €", "4,5 €", "1 200 €"], "€", [1234.5, 4.5, 1200]),
        ("price", ["£50 per night", "£60/night"], "£", [50, 60]),
        ("salary", ["$85,000", "$1.1m", "$120k"], "$", [85_000, 1_100_000, 120_000]),
        ("drive", ["500 gb", "1 tb", "128GB", "256 gb"], "gb", [500, 1000, 128, 256]),
        ("duration", ["45 min", "1h 30 min", "2 hours"], "min", [45, 90, 120]),
        ("length", ["90 min", "1h 30", "2h15", "45 min"], "min", [90, 90, 135, 45]),
        ("rooms", ["1 bedroom", "2 bedrooms", "3 bedrooms"], "bedrooms", [1, 2, 3]),
        ("Weight (kg)", ["1.5", "2"], "kg", [1.5, 2]),
        ("Running Time min", [95, 120], "min", [95, 120]),
        ("price_min", [5, 10], None, [5, 10]),
        ("cost_per_km", [5, 10], None, [5, 10]),
        ("change", ["−5", "-2.5", "+3", "１２"], None, [-5, -2.5, 3, 12]),
        ("children", ["0", "1", "none"], None, [0, 1, None]),
        ("weight", [1.234, 2.5], None, [1.234, 2.5]),
        ("visitors", ["1,200", "950"], None, [1200, 950]),
    ],
)
def test_numbers_are_read_in_one_unit(name, written, unit, numbers):
    column, warning = read(name, written)
    assert (cells_of(column), column.unit, warning) == (numbers, unit, None)


@pytest.mark.parametrize(
    ("name", "written", "kind", "cells"),
    [
        ("parking", ["Yes", "no", "n/a", "Y"], "boolean", [True, False, None, True]),
        ("allowedforkids", ["0", "1", "not available"], "boolean", [False, True, None]),
        ("side", ["N", "N"], "category", ["N", "N"]),
        ("arrives", ["9:05", "24:08", "7.30 pm"], "time", ["09:05", "24:08", "19:30"]),
        ("opens", ["12am", "noon", "12:15 PM"], "time", ["00:00", "12:00", "12:15"]),
        ("length", ["3:45", "4:02"], "text", ["3:45", "4:02"]),
        ("area", ["north", "North ", "north", "north."], "category", ["north"] * 4),
        ("sauce", ["none", "mild", "unknown"], "category", ["none", "mild", None]),
        ("region", ["NA", "EU"], "category", ["NA", "EU"]),
        ("state", ["available", "not available"], "category", ["available", "not available"]),
        ("band", ["$", "$$", "$$$"], "category", ["$", "$$", "$$$"]),
        ("city", ["Ely, UK", "Rye, UK"], "category", ["Ely, UK", "Rye, UK"]),
        ("has", ["gym, spa", "spa, bar"], "list", [("gym", "spa"), ("spa", "bar")]),
        ("tags", [["a", "b"], [], '["b"]'], "list", [("a", "b"), None, ("b",)]),
        ("phone", [4155550101, 4155550102], "phone", ["4155550101", "4155550102"]),
        ("reach", ["01223 555010", "+44 1223 5550"], "phone", ["01223 555010", "+44 1223 5550"]),
        ("zipcode", [94110, 10115], "text", ["94110", "10115"]),
        ("agent", ["007", "123"], "text", ["007", "123"]),
        ("mail", ["a@example.org"], "email", ["a@example.org"]),
        ("where", [[52.5, 0.25]], "text", ["52.5, 0.25"]),
        ("cost", ["£5", "$6", "€7"], "text", ["£5", "$6", "€7"]),
    ],
)
def test_a_type_is_inferred(name, written, kind, cells):
    column, _ = read(name, written)
    assert (column.type, cells_of(column)) == (kind, cells)


@pytest.mark.parametrize(
    "written",
    [
        "2030-04-25",
        "2030/4/25",
        "25/04/2030",
        "4/25/30",
        "25.04.2030",
        "Apr 25 2030",
        "25-Apr-30",
        "Thursday, 25th of April 2030",
        "2030-04-25T00:00:00Z",
        "47598",
    ],
)
def test_every_spelling_of_a_date_is_one_date(written):
    assert read("date", [written])[0].values == ("2030-04-25",)


def test_an_ambiguous_date_names_its_column_and_the_setting():
    with pytest.raises(SlotwiseError, match=r"column 'opens': 03/04/2030.*date_order"):
        read("opens", ["03/04/2030"])


def test_a_setting_or_another_date_settles_the_order():
    assert read("opens", ["03/04/2030"], date_order="mdy")[0].cell(0) == "2030-03-04"
    assert read("opens", ["03/04/2030", "25/04/2030"])[0].cell(0) == "2030-04-03"
    assert (
        read("opens", ["03/04/2030"], beside=[("shuts", ["4/25/2030"])])[0].cell(0) == "2030-03-04"
    )


def test_an_ambiguous_number_names_its_column_and_the_setting():
    with pytest.raises(SlotwiseError, match=r"column 'size': the mark in 1\.234.*decimal"):
        read("size", ["1.234", "950"])


def test_a_setting_or_another_number_settles_the_decimal_mark():
    assert read("size", ["1.234"], decimal=".")[0].cell(0) == 1.234
    assert read("size", ["1.234", "2.5"])[0].cell(0) == 1.234
    assert read("size", ["1.234"], beside=[("rating", ["4,5"])])[0].cell(0) == 1234


@pytest.mark.parametrize("stray", ["on request", "$9", "£300 per week"])
def test_a_stray_cell_is_empty_and_reported(stray):
    column, warning = read("rent", [f"£{n} per night" for n in (1, 2, 3, 4)] + [stray])
    assert cells_of(column) == [1, 2, 3, 4, None]
    assert stray in warning


def test_a_declared_type_and_unit_override_inference():
    assert read("stars", ["3", "4"], SlotType.CATEGORY)[0].values == ("3", "4")
    assert read("drive", ["500 gb", "2 tb"], SlotType.NUMBER, "tb")[0].values == (0.5, 2)


def test_a_declared_type_that_does_not_fit_is_refused():
    with pytest.raises(SlotwiseError, match=r"column 'area'.*'north'"):
        read("area", ["north", "south"], SlotType.NUMBER)


def test_a_name_may_be_a_word_for_missing():
    assert read("title", ["Unknown", 1776, "n/a"], SlotType.NAME)[0].values == ("Unknown", "1776")
