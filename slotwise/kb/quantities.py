"""Numbers with their units, as tables spell them: "£1,200", "23,60 EUR", "1 h 30 min"."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from slotwise.language.data import load
from slotwise.language.names import parts_of
from slotwise.language.units import canonical_unit, convert, is_currency

DecimalMark = Literal[".", ","]

_QUANTITY = re.compile(
    r"(?P<sign>[-−+]?)(?P<before>[^\d\s.,+−-]{1,4})? ?(?P<inner_sign>[-−]?)"
    r"(?P<digits>\d(?:[\d.,'’]*\d)?(?: \d{3})*(?:[.,]\d+)?(?:[eE][-+]?\d\d?)?|\.\d+)"
    r"(?P<gap> ?)(?P<after>[^\d\s.,][^\d,]{0,20})?"
)
_TWO_PARTS = re.compile(r"(\d+) ?([a-z]+),? (\d+) ?([a-z]+)", re.IGNORECASE)
_NUMBER = {
    mark: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}([{group} '’]\d{{3}})+|[1-9]\d?(,\d\d)+,\d{{3}})"
        rf"([{mark}]\d+)?([eE][-+]?\d+)?"
    )
    for mark, group in [(".", ","), (",", ".")]
}


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number still in its digits, since only the whole table tells what "1.234" means."""

    digits: str
    unit: str | None = None
    negative: bool = False

    def value(self, mark: DecimalMark) -> float | None:
        if not _NUMBER[mark].fullmatch(self.digits):
            return None
        plain = re.sub(r"[ '’,]" if mark == "." else r"[ '’.]", "", self.digits)
        number = float(plain.replace(",", "."))
        return (-number if self.negative else number) if math.isfinite(number) else None

    @property
    def is_ambiguous(self) -> bool:
        readings = {self.value("."), self.value(",")}
        return len(readings - {None}) == 2


def parse_quantity(text: str) -> Quantity | None:
    if text.isascii() and text.isdigit():
        return Quantity(text)
    found = _QUANTITY.fullmatch(text) if len(text) < 50 else None
    if not found:
        return _parse_two_parts(text)
    before, after = found["before"], found["after"]
    if before and not is_currency(before):
        return None
    # An unknown unit is one word set apart, as in "3 bedrooms"; "2b" and "4 Mill Lane" are not.
    is_unknown = after and not canonical_unit(after)
    if is_unknown and (before or not (found["gap"] and after.isalpha())):
        return None
    if before and after and not is_currency(after):
        return None
    negative = found["sign"] in ("-", "−") or bool(found["inner_sign"])
    quantity = Quantity(found["digits"], before or after, negative)
    return None if quantity.value(".") is None and quantity.value(",") is None else quantity


def decimal_marks_shown(quantities: Iterable[Quantity]) -> set[DecimalMark]:
    """The marks that some number proves, as 4,5 and 1.234.567 both prove the comma."""
    marks: set[DecimalMark] = set()
    for quantity in quantities:
        if not quantity.digits.isdigit():
            if quantity.value(",") is None:
                marks.add(".")
            elif quantity.value(".") is None:
                marks.add(",")
    return marks


def same_unit(one: str, other: str) -> bool:
    """Whether they are spellings of one unit, be it a known one or not."""
    return (canonical_unit(one) or one.casefold().removesuffix("s")) == (
        canonical_unit(other) or other.casefold().removesuffix("s")
    )


def unit_in_name(column: str) -> str | None:
    """The unit at the end of a name such as "Weight (kg)" or "price_usd"."""
    if (bracketed := re.search(r"[(\[]([^()\[\]]+)[)\]]$", column)) and canonical_unit(
        bracketed[1]
    ):
        return bracketed[1]
    parts = parts_of(column)
    if len(parts) < 2 or parts[-1].lower() in load("tables")["not_units"]:
        return None
    return parts[-1] if canonical_unit(parts[-1]) else None


def _parse_two_parts(text: str) -> Quantity | None:
    found = _TWO_PARTS.fullmatch(text) if len(text) < 50 else None
    if not found:
        return None
    larger = convert(int(found[1]), found[2], found[4])
    return None if larger is None else Quantity(f"{round(larger) + int(found[3])}", found[4])
