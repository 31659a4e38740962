from datetime import date

from hypothesis import example, given
from hypothesis import strategies as st

from slotwise.language.dates import parse_period
from slotwise.language.numbers import parse_position, parse_quantity
from slotwise.language.times import parse_time

PIECES = [
    *("0", "1", "31", "9999", "٣", "²", ".", ",", "-", "/", ":", "'", "×", "£", " ", " ", " "),
    *("a", "half", "and", "million", "hour", "m", "next", "may", "friday", "to", "pm", "last"),
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
@example("two \ud800")
def test_any_text_gives_a_valid_reading_or_none(text):
    period, quantity = parse_period(text, date(2026, 6, 10)), parse_quantity(text)
    assert period is None or period.first <= period.last
    assert quantity is None or abs(quantity.value) < float("inf")
    assert parse_position(text) != 0
    assert all("00:00" <= time <= "23:59" for time in parse_time(text))
