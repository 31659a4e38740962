from datetime import date

import pytest

from slotwise.language.dates import Period, parse_period

WEDNESDAY = date(2026, 6, 10)

PERIODS = {
    **dict.fromkeys(["today", "tonight", "this evening", "wednesday", "the 10th"], "2026-06-10"),
    **dict.fromkeys(["tomorrow", "tommorow", "tmrw", "tomorow night at 7pm"], "2026-06-11"),
    **dict.fromkeys(["the day after tomorrow", "Friday", "this fri", "firday"], "2026-06-12"),
    **dict.fromkeys(["next friday", "friday next week", "friday the 19th"], "2026-06-19"),
    **dict.fromkeys(["3rd of march", "march third 2027", "2027-03-03", "3/3"], "2027-03-03"),
    **dict.fromkeys(["25/12", "12/25/26", "25-Dec-2026", "christmas day"], "2026-12-25"),
    **dict.fromkeys(["1998", "in nineteen ninety eight", "'98"], "1998-01-01 1998-12-31"),
    **dict.fromkeys(["the 90s", "1990's", "the nineties"], "1990-01-01 1999-12-31"),
    "yesterday": "2026-06-09",
    "last wednesday": "2026-06-03",
    "in three days": "2026-06-13",
    "in two weeks' time": "2026-06-24",
    "2 days ago": "2026-06-08",
    "a week from monday": "2026-06-22",
    "a week on friday": "2026-06-19",
    "the friday after next": "2026-06-26",
    "the 3rd": "2026-07-03",
    "the thirty-first": "2026-07-31",
    "the 20th of next month": "2026-07-20",
    "29 feb": "2028-02-29",
    "may twenty second twenty twenty seven": "2027-05-22",
    "march 2027": "2027-03-01 2027-03-31",
    "june": "2026-06-01 2026-06-30",
    "in may": "2027-05-01 2027-05-31",
    "next week": "2026-06-15 2026-06-21",
    "the week after next": "2026-06-22 2026-06-28",
    "the month after next": "2026-08-01 2026-08-31",
    "this weekend": "2026-06-13 2026-06-14",
    "last year": "2025-01-01 2025-12-31",
}


def period(text):
    days = text.split()
    return Period(date.fromisoformat(days[0]), date.fromisoformat(days[-1]))


@pytest.mark.parametrize(("text", "expected"), PERIODS.items())
def test_periods(text, expected):
    assert parse_period(text, WEDNESDAY) == period(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("friday", "2026-06-05"), ("25/12", "2025-12-25"), ("july", "2025-07-01 2025-07-31")],
)
def test_a_date_with_no_year_can_lean_to_the_past(text, expected):
    assert parse_period(text, WEDNESDAY, future=False) == period(expected)


@pytest.mark.parametrize(
    "text",
    ["", "may I", "03/04", "03/04/2030", "30 february", "monday the 19th", "in 9999 years", "week"],
)
def test_what_names_no_one_date(text):
    assert parse_period(text, WEDNESDAY) is None
