"""Entities that are found by their shape, with no examples to learn them from."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, time
from typing import NamedTuple

from slotwise.dialog.constraints import Value
from slotwise.dialog.script import Entity
from slotwise.language.dates import parse_period
from slotwise.language.numbers import parse_quantity
from slotwise.language.times import parse_time
from slotwise.language.tokens import function_words, tokenize
from slotwise.language.units import is_currency

LONGEST = 6  # tokens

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
        yield from (
            Found(m[0], *m.span()) for m in re.finditer(pattern, text, re.IGNORECASE) if m[0]
        )


def _longest_runs(text: str, read: Reader, now: datetime) -> Iterator[Found]:
    tokens, taken = tokenize(text), 0
    for first, token in enumerate(tokens):
        is_idle = token.text in function_words() and read(token.text, now) is None
        for last in reversed(tokens[first : first + LONGEST]) if token.start >= taken else ():
            if reading := read(text[token.start : last.end], now):
                if not is_idle or token.text in ("next", "this", "a", "in"):
                    yield Found(reading[0], token.start, last.end, reading[1])
                    taken = last.end
                break


def _is_all_number(text: str) -> bool:
    """The number parser skips other words."""
    words = [token.text for token in tokenize(text) if token.is_word]
    return (
        bool(words)
        and all(parse_quantity(word) for word in words)
        and (not words[1:] or text[0].isalpha())
    )


def _number(text: str, now: datetime) -> tuple[Value, None] | None:
    quantity = (
        parse_quantity(text)
        if text[0].isalnum() and text[-1].isalnum() and _is_all_number(text)
        else None
    )
    return (_tidy(quantity.value), None) if quantity else None


def _money(text: str, now: datetime) -> tuple[Value, str] | None:
    quantity, tokens = parse_quantity(text), tokenize(text)
    if not (quantity and quantity.unit and is_currency(quantity.unit)):
        return None
    digits = " ".join(token.text for token in tokens if not is_currency(token.text))
    is_whole = _is_all_number(digits) and any(is_currency(t.text) for t in (tokens[0], tokens[-1]))
    return (_tidy(quantity.value), quantity.unit) if is_whole else None


def _moment(text: str, now: datetime) -> tuple[Value, str] | None:
    """A bare number is no time, and "may" alone is no month."""
    if text.lower() in function_words() or not text[-1].isalnum() or _is_all_number(text):
        return None
    day, _, hour = text.partition(" at ")
    period, clock = parse_period(day, now.date()), parse_time(hour or text)
    if not (clock if hour and period else not hour and (period or clock)):
        return None
    at = (
        time.fromisoformat(clock[0].replace("24:", "00:"))
        if clock and (hour or not period)
        else None
    )
    days = (period.last - period.first).days if period else 0
    grain = (
        "minute"
        if at
        else "day"
        if not days
        else "week"
        if days < 20
        else "month"
        if days < 99
        else "year"
    )
    moment = datetime.combine(period.first if period else now.date(), at or time(), now.tzinfo)
    return moment.isoformat(timespec="milliseconds"), grain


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
