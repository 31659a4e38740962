"""Numbers with their units, as tables spell them: "£1,200", "23,60 EUR", "1 h 30 min"."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from slotwise.language import Language
from slotwise.language.tables import parts_of
from slotwise.language.units import Units

DecimalMark = Literal[".", ","]

_QUANTITY = re.compile(
    r"(?P<sign>[-−+]?)(?P<before>[^\d\s.,+−-]{1,4})? ?(?P<inner_sign>[-−]?)"
    r"(?P<digits>\d(?:[\d.,'’]*\d)?(?: \d{3})*(?:[.,]\d+)?(?:[eE][-+]?\d\d?)?|\.\d+)"
    r"(?P<gap> ?)(?P<after>[^\d\s.,][^\d,]{0,20})?"
)
_TWO_PARTS = re.compile(r"(\d+) ?([a-z]+),? ?(\d+) ?([a-z]+)?", re.IGNORECASE)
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
    factor: int = 1  # its sign, and the thousand of "$5k"
    per: str | None = None  # the night of "£50 per night"

    def value(self, mark: DecimalMark) -> float | None:
        if self.digits.isdecimal() and len(self.digits) < 16:
            return int(self.digits) * self.factor
        if not _NUMBER[mark].fullmatch(self.digits):
            return None
        plain = re.sub(r"[ '’,]" if mark == "." else r"[ '’.]", "", self.digits)
        number = float(plain.replace(",", "."))
        return float(f"{number * self.factor:.15g}") if math.isfinite(number) else None

    @property
    def is_ambiguous(self) -> bool:
        readings = {self.value("."), self.value(",")}
        return len(readings - {None}) == 2


def parse_quantity(text: str, language: Language) -> Quantity | None:
    if text.isascii() and text.isdigit():
        return Quantity(text)
    units = language.units
    found = _QUANTITY.fullmatch(text) if len(text) < 50 else None
    if not found:
        return _parse_two_parts(text, units)
    before, after = found["before"], found["after"]
    if before and not units.is_currency(before):
        return None
    per = None
    if after and not units.canonical(after) and (rate := language.tables.rate.fullmatch(after)):
        after, per = rate[1] or None, rate[2].lower()
    scale = language.multipliers.get(after.lower()) if before and after else None
    if (
        after
        and not scale
        and not _is_unit(after, units, priced=bool(before), spaced=bool(found["gap"]))
    ):
        return None
    sign = -1 if found["sign"] in ("-", "−") or found["inner_sign"] else 1
    quantity = Quantity(found["digits"], before or after, sign * (scale or 1), per)
    return None if quantity.value(".") is None and quantity.value(",") is None else quantity


def usual_period(quantities: Iterable[Quantity]) -> str | None:
    """What most are priced by. A rent per week cannot be compared with those per month."""
    periods = Counter(quantity.per for quantity in quantities if quantity.per)
    return max(sorted(periods), key=periods.__getitem__, default=None)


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


def same_unit(one: str, other: str, language: Language) -> bool:
    """Whether they are spellings of one unit, be it a known one or not."""
    canonical, plural = language.units.canonical, language.nouns.plural_ending
    return len({canonical(u) or u.casefold().removesuffix(plural) for u in (one, other)}) == 1


def unit_in_name(column: str, language: Language) -> str | None:
    """The unit at the end of a name such as "Weight (kg)" or "price_usd"."""
    units, words = language.units, language.tables
    bracketed = re.search(r"[(\[]([^()\[\]]+)[)\]]$", column)
    if bracketed and units.canonical(bracketed[1]):
        return bracketed[1]
    if symbols := [
        part for part in parts_of(column) if units.is_currency(part) and not part.isalpha()
    ]:
        return symbols[0]  # "Rate (£/hr)" is money, and no length of time
    *others, last = parts_of(column) or [""]
    if not others or not units.canonical(last) or others[-1].lower() == words.per:
        return None
    # The "min" of "running time min" is a unit, and that of "price min" is not.
    measured = words.doubtful_units.get(last.lower())
    return last if measured is None or any(part.lower() in measured for part in others) else None


def _is_unit(word: str, units: Units, *, priced: bool, spaced: bool) -> bool:
    """An unknown unit is one word set apart, as in "3 bedrooms"; "2b" and "4 Mill Lane" are not."""
    if priced:
        return units.is_currency(word)
    return units.canonical(word) is not None or (spaced and word.isalpha())


def _parse_two_parts(text: str, units: Units) -> Quantity | None:
    found = _TWO_PARTS.fullmatch(text) if len(text) < 50 else None
    if not found:
        return None
    is_hours = units.convert(1, found[2], "min") == 60
    unit = found[4] or ("min" if is_hours else None)  # as in "1h 30"
    larger = units.convert(int(found[1]), found[2], unit) if unit else None
    return None if larger is None else Quantity(f"{round(larger) + int(found[3])}", unit)
