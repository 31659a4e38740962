"""Dates and times of day, as tables spell them."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from slotwise.language import Language
from slotwise.language.phrases import DateWords
from slotwise.language.tokens import plain

DateOrder = Literal["dmy", "mdy"]

_YEAR_FIRST = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_TIME = re.compile(r"(\d\d?)(?:([:.])(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.?m\.?)?")
_MARKED_TIME = re.compile(  # "14h30", "9.30 Uhr"
    r"(?P<hour>\d\d?)(?: ?(?P<within>[a-z]+) ?(?P<rest>\d\d)"
    r"|(?:[:.](?P<minute>\d\d))? ?(?P<after>[a-z]+)\.?)"
)
_LAST_SERVICE_HOUR = 29  # timetables count on past midnight, so that 24:08 follows 23:50
_SERIAL_EPOCH = date(1899, 12, 30)  # day 0 of a spreadsheet
_CENTURY_PIVOT = 69  # as in POSIX: 68 is 2068, and 69 is 1969


def parse_date(text: str, order: DateOrder, language: Language) -> str | None:
    if found := _YEAR_FIRST.fullmatch(text):
        return _iso_date(found[1], found[3], found[4])
    if found := _YEAR_LAST.fullmatch(text):
        day, month = (found[1], found[3]) if order == "dmy" else (found[3], found[1])
        return _iso_date(found[4], month, day)
    return _parse_worded_date(text, language.dates) if len(text) < 40 else None


def is_serial_date(text: str) -> bool:
    """Whether it could be a date that lost its format in a spreadsheet: 1954 to 2064."""
    return len(text) == 5 and text.isdecimal() and 20_000 <= int(text) < 60_000


def parse_serial_date(text: str) -> str | None:
    return (_SERIAL_EPOCH + timedelta(int(text))).isoformat() if is_serial_date(text) else None


def date_orders_shown(texts: Iterable[str]) -> set[DateOrder]:
    """The orders that some date proves, as 25/04/2030 proves that the day comes first."""
    orders: set[DateOrder] = set()
    for found in filter(None, map(_YEAR_LAST.fullmatch, texts)):
        first, second = int(found[1]), int(found[3])
        if first <= 12 < second <= 31:
            orders.add("mdy")
        elif second <= 12 < first <= 31 or (found[2] == "." and len(found[4]) == 4):
            orders.add("dmy")
    return orders


def is_ambiguous_date(text: str) -> bool:
    if not (found := _YEAR_LAST.fullmatch(text)):
        return False
    readings = {_iso_date(found[4], found[1], found[3]), _iso_date(found[4], found[3], found[1])}
    return len(readings - {None}) == 2


def parse_time(text: str, language: Language, *, dotted: bool = False) -> str | None:
    """With `dotted`, 9.30 is a time: the caller knows that it is not a number."""
    text = text.lower()
    words = language.tables
    if marked := _MARKED_TIME.fullmatch(text):
        mark = marked["within"] or marked["after"]
        if mark in words.clock_marks or (dotted and mark in words.hour_marks):
            text = f"{marked['hour']}:{marked['minute'] or marked['rest'] or '00'}"
    found = _TIME.fullmatch(words.named_times.get(text, text))
    if not found:
        return None
    hour, separator, minute, half = int(found[1]), found[2], int(found[3] or 0), found[4]
    if half and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    elif half or not (separator == ":" or (separator and dotted)):
        return None
    return f"{hour:02}:{minute:02}" if hour <= _LAST_SERVICE_HOUR and minute < 60 else None


def _parse_worded_date(text: str, words: DateWords) -> str | None:
    numbers, months = [], []
    for token in re.findall(r"\d+|[^\W\d]+", plain(text)):
        if token.isdecimal():
            numbers.append(token)
        elif token in words.month_numbers:
            months.append(words.month_numbers[token])
        elif token not in words.fillers and token not in words.weekday_numbers:
            return None
    if len(numbers) != 2 or len(months) != 1:
        return None
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return _iso_date(year, months[0], day) if len(year) in (2, 4) and len(day) <= 2 else None


def _iso_date(year: str, month: str | int, day: str) -> str | None:
    century = 0 if len(year) == 4 else 2000 if int(year) < _CENTURY_PIVOT else 1900
    try:
        return date(century + int(year), int(month), int(day)).isoformat()
    except ValueError:
        return None
