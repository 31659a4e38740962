"""The arithmetic of amounts, which a grammar's rules call on."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from slotwise.language.units import Units


@dataclass(frozen=True, slots=True)
class Amount:
    exact: Decimal
    unit: str | None = None  # as typed, in lower case; it may be any noun, such as "stars"
    scale: Decimal = Decimal(1)  # what it was last multiplied by: the thousand of "30k"
    of_people: bool = False

    @property
    def value(self) -> int | float:
        """An int when it is whole."""
        return int(self.exact) if self.exact == int(self.exact) else float(self.exact)

    def __int__(self) -> int:
        if self.exact != int(self.exact):
            raise ValueError("not a whole number")
        return int(self.exact)

    def __neg__(self) -> "Amount":
        return replace(self, exact=-self.exact)

    def __add__(self, other: "Amount") -> "Amount":
        people = self.of_people or other.of_people
        return Amount(self.exact + other.exact, self.unit or other.unit, of_people=people)

    def __mul__(self, other: "Amount") -> "Amount":
        return replace(self, exact=self.exact * other.exact, scale=other.exact)

    def __truediv__(self, other: "Amount") -> "Amount":
        return Amount(self.exact / other.exact, self.unit)


@dataclass(frozen=True, slots=True)
class Between:
    """A range of amounts, dates or times."""

    first: Any
    last: Any


@dataclass(frozen=True, slots=True)
class Alternatives:
    first: Any
    last: Any


@dataclass(frozen=True, slots=True)
class Change:
    """So much more, or later, than a value that was given before."""

    by: Amount


def number(value: float) -> Amount:
    return Amount(Decimal(str(value)))


def numeral(whole: str | None, fraction: str | None = None) -> Amount:
    """`whole` may have marks between its groups of digits."""
    digits = re.sub(r"\D", "", whole or "0")
    return Amount(Decimal(f"{digits}.{fraction or 0}"))


def within(amount: Amount, low: Amount, high: Amount) -> Amount | None:
    """The amount, if it is a whole number from `low` to `high`."""
    return amount if low.exact <= amount.exact <= high.exact and not amount.exact % 1 else None


def followed(large: Amount, rest: Amount) -> Amount | None:
    """Two thousand, and then five hundred."""
    return large + rest if 0 < rest.exact < large.scale else None


def measure(amount: Amount, unit: str | None) -> Amount:
    return replace(amount, unit=unit)


def people(amount: Amount, noun: object = None) -> Amount:
    return Amount(amount.exact, noun if isinstance(noun, str) else amount.unit, of_people=True)


def compound(units: Units, large: Amount, small: Amount) -> Amount | None:
    """Two hours, and then thirty minutes: the sum is in the smaller unit."""
    factor = units.convert(1, large.unit, small.unit)
    return measure(large * number(factor) + small, small.unit) if factor and factor > 1 else None


def amounts(first: Amount, last: Amount) -> Between:
    """The ends share what only one has, as in "£20 to 30k"."""
    if first.scale == 1 and first.exact * last.scale <= last.exact:
        first = first * Amount(last.scale)
    return Between(measure(first, first.unit or last.unit), measure(last, last.unit or first.unit))


def choice(ends: Between) -> Alternatives:
    return Alternatives(ends.first, ends.last)


def unclear() -> None:
    raise ValueError("these words belong together, but have no one meaning")


OPERATIONS = (
    *(number, numeral, within, followed, measure, people),
    *(amounts, choice, unclear, Between, Change),
)
