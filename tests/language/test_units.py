import pytest

from slotwise.language import ENGLISH


def test_the_spellings_of_a_unit_are_one_unit():
    assert {ENGLISH.units.canonical(word) for word in ("£", "Pounds", "quid", "gbp")} == {"GBP"}
    assert ENGLISH.units.canonical("stars") is None


@pytest.mark.parametrize(
    ("value", "unit", "to", "expected"),
    [
        (40, "quid", "£", 40),
        (10, "pounds", "kg", 4.5359237),
        (700, "g", "kg", 0.7),
        (1.5, "hours", "mins", 90),
        (2, "TB", "gigs", 2000),
        (5, "$", "£", None),
        (5, "kg", "km", None),
        (5, "stars", "kg", None),
    ],
)
def test_convert(value, unit, to, expected):
    assert ENGLISH.units.convert(value, unit, to) == expected


def test_dimensions():
    assert [ENGLISH.units.dimension(word) for word in ("€", "m", "gb", "stars")] == [
        *("money", "length", "data", None)
    ]
    assert ENGLISH.units.is_currency("pounds")
    assert not ENGLISH.units.is_currency("lb")


def test_spellings_reach_other_units_only_when_asked():
    assert "megabytes" not in ENGLISH.units.spellings("gigs")
    assert {"gb", "megabytes"} <= set(ENGLISH.units.spellings("gigs", convertible=True))
    assert "dollars" not in ENGLISH.units.spellings("£", convertible=True)
