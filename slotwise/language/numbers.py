"""Amounts and places in a list, read from a span that is known to hold one."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from slotwise.language.data import load
from slotwise.language.rewriting import form, rewrite
from slotwise.language.units import canonical_unit, convert, is_currency

_WORD = re.compile(r"[^\W\d_]+(?:/[a-z]+|[$2²](?!\d))?|[^\w\s]")
_FACTOR = re.compile(r" × (\d+)")
_LONGEST_UNIT = 3  # words


@dataclass(frozen=True, slots=True)
class Quantity:
    value: int | float  # an int when it is whole
    unit: str | None = None  # as typed, in lower case; it may be any noun, such as "stars"


@dataclass(frozen=True, slots=True)
class _Amount:
    value: Decimal
    unit: str | None
    rest: str  # the text after it


@lru_cache(maxsize=4096)  # each reading of a span asks again
def parse_quantity(text: str) -> Quantity | None:
    """The one amount in `text`. The parts of "2 hours 30 minutes" add up, in the last unit."""
    text, speakers = form("numbers", "with_speaker").subn("", rewrite(text, "numbers"))
    total = _first_amount(_article_as_one(text))
    while total and form("numbers", "number").search(total.rest):
        total = _add_next_part(total)
    if total is None:
        return None
    value = total.value + speakers
    return Quantity(int(value) if value == int(value) else float(value), total.unit)


def is_bare_number(text: str) -> bool:
    """Whether it says a number and no more, as "four", "just me" and "me and my wife" do."""
    text = form("numbers", "with_speaker").sub("", rewrite(text, "numbers"))
    return form("numbers", "number").fullmatch(text.strip()) is not None


def parse_position(text: str) -> int | None:
    """A place in a list: 1 is the first, -1 the last and -2 the one before it."""
    found = form("positions", "position").fullmatch(rewrite(text, "positions"))
    if not found:
        return None
    return int(found["number"]) * (-1 if found["from_end"] else 1) or None


def _article_as_one(text: str) -> str:
    """Finds an amount in "an hour", but not in "a lot", nor a second one in "£5 an hour"."""
    for article in form("numbers", "article").finditer(text):
        before, after = text[: article.start()], text[article.end() :]
        if canonical_unit(after.split()[0]) and not form("numbers", "number").search(before):
            return f"{before}1 {after}"
    return text


def _first_amount(text: str) -> _Amount | None:
    number = form("numbers", "number").search(text)
    if not number:
        return None
    before = text[: number.start()]
    currency = next((word for word in _WORD.findall(before)[-2:] if is_currency(word)), None)
    value, rest = _with_half(_decimal(number[0]), text[number.end() :])
    value, rest = _with_scale(value, rest, money=currency is not None)
    unit, rest = _take_unit(rest)
    value, rest = _with_half(value, rest)
    negative = re.search(r"(?<!\w)-[^\w\s]?$", before)
    return _Amount(-value if negative else value, currency or unit, rest)


def _add_next_part(total: _Amount) -> _Amount | None:
    joiner = form("numbers", "joiner").match(total.rest)
    if not (joiner and total.rest[joiner.end() :][:1].isdecimal()):
        return None
    part = _first_amount(total.rest)
    if not (part and part.unit and total.unit):
        return None
    factor = convert(1, total.unit, part.unit)
    if factor is None or factor <= 1:
        return None
    return _Amount(total.value * Decimal(str(factor)) + part.value, part.unit, part.rest)


def _decimal(digits: str) -> Decimal:
    grouped = re.search(r",\d{3}(?!\d)", digits)
    return Decimal(digits.replace(",", "" if grouped else "."))


def _with_half(value: Decimal, rest: str) -> tuple[Decimal, str]:
    half = form("numbers", "half").match(rest)
    return (value + Decimal("0.5"), rest[half.end() :]) if half else (value, rest)


def _with_scale(value: Decimal, rest: str, *, money: bool) -> tuple[Decimal, str]:
    if factor := _FACTOR.match(rest):
        return value * int(factor[1]), rest[factor.end() :]
    word, after = _take_unit(rest)
    scales = load("numbers")["scales"]
    if money or is_currency(_take_unit(after)[0] or ""):
        scales = scales | load("numbers")["money_scales"]
    return (value * scales[word], after) if word in scales else (value, rest)


def _take_unit(text: str) -> tuple[str | None, str]:
    """The longest known unit that `text` opens with, or else its first word if that is a noun."""
    start = len(text) - len(text.lstrip(" -+"))
    if not _WORD.match(text, start):
        return None, text
    ends = [word.end() for word in _WORD.finditer(text, start)][:_LONGEST_UNIT]
    for end in reversed(ends):
        word, rest = text[start:end], text[end:]
        # "In" is a unit in "15 in", but not in "4 in total".
        if word in load("numbers")["not_units"] and (rest or not canonical_unit(word)):
            break
        if canonical_unit(word) or word.isalpha():
            return word, rest
    return None, text
