import pytest

from slotwise.language import ENGLISH
from slotwise.language.grammar import PhraseKind

QUANTITIES = {
    "£1,200": (1200, "£"),
    "1,200.50 USD": (1200.5, "usd"),
    "usd 30": (30, "usd"),
    "12,5 €": (12.5, "€"),
    "40 quid": (40, "quid"),
    "£50 a night": (50, "£"),
    "4gb": (4, "gb"),
    "80 square metres": (80, "square metres"),
    "15 in": (15, "in"),
    "4 in total": (4, None),
    "20%": (20, "%"),
    "Three": (3, None),
    "twenty-five": (25, None),
    "a hundred and ten dollars": (110, "dollars"),
    "two point five": (2.5, None),
    "a couple": (2, None),
    "a couple of hundred": (200, None),
    "a dozen": (12, None),
    "half a dozen": (6, None),
    "three of us": (3, None),
    "just me": (1, None),
    "me and my wife": (2, None),
    "me and three friends": (4, "friends"),
    "1.5 million": (1_500_000, None),
    "half a million": (500_000, None),
    "one and a half million": (1_500_000, None),
    "$100m": (100_000_000, "$"),
    "100m dollars": (100_000_000, "dollars"),
    "100m": (100, "m"),
    "1.1k": (1100, None),
    "an hour and a half": (1.5, "hour"),
    "two and a half hours": (2.5, "hours"),
    "half an hour": (0.5, "hour"),
    "2 hours 30 minutes": (150, "minutes"),
    "an hour and ten minutes": (70, "minutes"),
    "2h30m": (150, "m"),
    "4-star": (4, "star"),
    "4+ stars": (4, "stars"),
    "-5": (-5, None),
    "minus five": (-5, None),
    "zero": (0, None),
    "none": (0, None),
    "no": (0, None),
    "no children": (0, "children"),
    "2 adults and 3 children": (5, "adults"),
    "me, my wife and two kids": (4, "kids"),
    "4 people, 2 adults and 2 children": (4, "people"),
    "twelve dollars and forty cents": (12.4, "dollars"),
    "twelve pounds fifty": (12.5, "pounds"),
    "50p": (0.5, "£"),
    "$2.5 million": (2_500_000, "$"),
    "two thousand three hundred and five": (2305, None),
    "three point oh five": (3.05, None),
    "a couple of dozen": (24, None),
    "a fortnight": (14, "days"),
    "for 1 hour and 30 minutes": (90, "minutes"),
    "1h30": (90, "minutes"),
    "three quarters of an hour": (0.75, "hour"),
    "2 1/2": (2.5, None),
}


@pytest.mark.parametrize(("text", "expected"), QUANTITIES.items())
def test_quantities(text, expected):
    quantity = ENGLISH.grammar.read(text, PhraseKind.AMOUNT)
    assert (quantity.value, quantity.unit) == expected
    assert type(quantity.value) is type(expected[0])


@pytest.mark.parametrize(
    "text", ["", "a lot", "no idea", "3 or 4", "3-4", "7:30", "2 vans and 3 cars", "9" * 500]
)
def test_what_is_not_one_amount(text):
    assert ENGLISH.grammar.number(text) is None


POSITIONS = {
    **dict.fromkeys(["second", "2nd", "the second one", "number 2", "#2", "2", "option two"], 2),
    **dict.fromkeys(["former", "top", "number one", "one", "the first hotel"], 1),
    **dict.fromkeys(["last", "the latter", "the last one"], -1),
    **dict.fromkeys(["second to last", "the last but one", "the one before last"], -2),
    **dict.fromkeys(["0", "that one", "the cheap one", "the other one", ""]),
}


@pytest.mark.parametrize(("text", "expected"), POSITIONS.items())
def test_positions(text, expected):
    place = ENGLISH.grammar.read(text, PhraseKind.POSITION)
    assert (place and int(place)) == expected
