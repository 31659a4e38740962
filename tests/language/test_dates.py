from datetime import date

import pytest

from slotwise.language import ENGLISH
from slotwise.language.dates import Frame, Period, is_day_first, locale_of_zone
from slotwise.language.grammar import PhraseKind
from slotwise.language.numbers import Between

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
    "June first 2031": "2031-06-01",
    "Friday, June 12th, 2026": "2026-06-12",
    "the fifth of may two thousand and thirty": "2030-05-05",
    "the first monday in july": "2026-07-06",
    "the last friday of next month": "2026-07-31",
    "the monday after christmas": "2026-12-28",
    "3 june next year": "2027-06-03",
    "in a fortnight": "2026-06-24",
    "tomorrow week": "2026-06-18",
    "the end of june": "2026-06-21 2026-06-30",
    "mid-july": "2026-07-11 2026-07-20",
    "next june": "2027-06-01 2027-06-30",
}


def parse_period(text, today, **frame):
    return ENGLISH.grammar.read(text, PhraseKind.DATE, Frame(today, **frame))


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


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("26 June to 28 June 2032", "2032-06-26", "2032-06-28"),
        ("sept 26-27", "2026-09-26", "2026-09-27"),
        ("june 26-28, 2032", "2032-06-26", "2032-06-28"),
        ("26-28 june", "2026-06-26", "2026-06-28"),
        ("from the 28th to the 3rd of august", "2026-07-28", "2026-08-03"),
        ("between 30 dec and 2 jan 2030", "2029-12-30", "2030-01-02"),
        ("monday to thursday", "2026-06-15", "2026-06-18"),
        ("next friday till monday", "2026-06-19", "2026-06-22"),
        ("saturday to saturday", "2026-06-13", "2026-06-20"),
    ],
)
def test_the_ends_of_a_range_share_what_only_one_says(text, first, last):
    assert parse_period(text, WEDNESDAY) == Between(period(first), period(last))


@pytest.mark.parametrize(
    ("held", "text", "expected"),
    [
        ("2026-06-26", "saturday", "2026-06-27"),
        ("2026-06-26", "thursday", "2026-06-25"),
        ("2026-06-28", "monday", "2026-06-29"),
        ("2026-06-12", "tuesday", "2026-06-16"),  # that week's has passed
        ("2026-06-26", "this saturday", "2026-06-13"),
        ("2026-08-04", "the 5th", "2026-08-05"),
    ],
)
def test_a_correction_counts_from_the_date_that_it_corrects(held, text, expected):
    assert parse_period(text, WEDNESDAY, held=date.fromisoformat(held)) == period(expected)


@pytest.mark.parametrize(
    ("zone", "expected"),
    [
        *[(zone, "1991-07-02") for zone in ("Europe/London", "Asia/Kolkata", "Australia/Sydney")],
        *[(zone, "1991-02-07") for zone in ("America/Chicago", "US/Pacific", "Asia/Tokyo")],
        ("UTC", None),
    ],
)
def test_the_zone_says_whether_the_day_comes_first(zone, expected):
    found = parse_period("02/07/1991", WEDNESDAY, day_first=is_day_first(locale_of_zone(zone)))
    assert found == (expected and period(expected))
