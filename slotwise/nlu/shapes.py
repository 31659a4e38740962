"""Entities that are found by their shape, with no examples to learn them from."""

import re
from collections.abc import Callable, Iterator
from datetime import date, datetime, time
from typing import NamedTuple

from slotwise.dialog.constraints import Value
from slotwise.dialog.script import Entity
from slotwise.language.dates import Period, parse_period
from slotwise.language.numbers import parse_quantity
from slotwise.language.times import parse_time
from slotwise.language.tokens import function_words, tokenize
from slotwise.language.units import is_currency

LONGEST = 6  # tokens

_OPENERS = ("next", "this", "a", "in")  # function words that a reading may begin with
_PATTERNS = {
    "email": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "phone": r"(?<![\w+])\+?\(?\d(?:[ ().-]{0,2}\d){6,14}(?!\w)",
    "url": r"\b(?:https?://|www\.)[^\s,]*[^\s.,?!]",
}


class Found(NamedTuple):
    value: Value
    start: int
    end: int
    detail: str | None = None  # the currency of an amount, or the grain of a time


Reader = Callable[[str, datetime], tuple[Value, str | None] | None]


def found_in(text: str, entity: Entity, now: datetime, *, is_asked: bool) -> Iterator[Found]:
    if reader := {"number": _number, "money": _money, "time": _moment}.get(entity.type or ""):
        yield from _longest_runs(text, reader, now)
    elif entity.type == "name":
        yield from _names(text, is_asked)
    elif pattern := entity.pattern or _PATTERNS.get(entity.type or ""):
        for match in re.finditer(pattern, text, re.IGNORECASE):
            if match[0]:
                yield Found(match[0], *match.span())


def _longest_runs(text: str, read: Reader, now: datetime) -> Iterator[Found]:
    """From left to right, the longest runs of tokens that can be read, without overlap."""
    tokens, taken = tokenize(text), 0
    for index, first in enumerate(tokens):
        if first.start < taken:
            continue
        is_filler = first.text in function_words() and first.text not in _OPENERS
        if is_filler and read(first.text, now) is None:
            continue
        for last in reversed(tokens[index : index + LONGEST]):
            if reading := read(text[first.start : last.end], now):
                value, detail = reading
                yield Found(value, first.start, last.end, detail)
                taken = last.end
                break


def _is_all_number(text: str) -> bool:
    """The number parser skips other words."""
    words = [token.text for token in tokenize(text) if token.is_word]
    if not words or not all(map(parse_quantity, words)):
        return False
    return len(words) == 1 or text[0].isalpha()  # "twenty two" is one number, and "20 2" is not


def _number(text: str, now: datetime) -> tuple[Value, None] | None:
    if not (text[0].isalnum() and text[-1].isalnum() and _is_all_number(text)):
        return None
    quantity = parse_quantity(text)
    return (_tidy(quantity.value), None) if quantity else None


def _money(text: str, now: datetime) -> tuple[Value, str] | None:
    quantity = parse_quantity(text)
    if not (quantity and quantity.unit and is_currency(quantity.unit)):
        return None
    words = [token.text for token in tokenize(text)]
    amount = " ".join(word for word in words if not is_currency(word))
    is_whole = _is_all_number(amount) and (is_currency(words[0]) or is_currency(words[-1]))
    return (_tidy(quantity.value), quantity.unit) if is_whole else None


def _moment(text: str, now: datetime) -> tuple[Value, str] | None:
    """A bare number is no time, and "may" alone is no month."""
    if text.lower() in function_words() or not text[-1].isalnum() or _is_all_number(text):
        return None
    day, _, hour = text.partition(" at ")
    period = parse_period(day, now.date())
    if period and not hour:
        return _instant(period.first, time(), now), _grain(period)
    clocks = parse_time(hour or text)
    if not clocks or (hour and not period):
        return None
    clock = time.fromisoformat(clocks[0].replace("24:", "00:"))
    return _instant(period.first if period else now.date(), clock, now), "minute"


def _instant(day: date, clock: time, now: datetime) -> str:
    return datetime.combine(day, clock, now.tzinfo).isoformat(timespec="milliseconds")


def _grain(period: Period) -> str:
    days = (period.last - period.first).days
    if days == 0:
        return "day"
    if days < 20:
        return "week"
    return "month" if days < 99 else "year"


def _names(text: str, is_asked: bool) -> Iterator[Found]:
    """Words in capitals that open no sentence, or a short answer to a question for a name."""
    tokens = [token for token in tokenize(text) if token.is_word]
    is_bare = 0 < len(tokens) <= 3 and function_words().isdisjoint(each.text for each in tokens)
    if is_asked and is_bare and all(token.text.isalpha() for token in tokens):
        yield Found(text[tokens[0].start : tokens[-1].end], tokens[0].start, tokens[-1].end)
        return
    for found in re.finditer(r"(?<=[\w,] )[A-Z][a-z]+(?:[ '-][A-Z][a-z]+)*", text):
        if found[0].lower() not in function_words() and not _moment(found[0], datetime(2030, 1, 1)):
            yield Found(found[0], *found.span())


def _tidy(number: float) -> int | float:
    return int(number) if number == int(number) else number
