"""Units of measure and currencies: their spellings, and conversion between them."""

from dataclasses import dataclass
from functools import cache

from slotwise.language.data import load


@dataclass(frozen=True)
class _Unit:
    name: str
    dimension: str
    size: float | None  # in its dimension's base unit; a currency has none
    spellings: tuple[str, ...]

    def factor(self, other: "_Unit") -> float | None:
        if self is other:
            return 1.0
        if self.dimension == other.dimension and self.size and other.size:
            return self.size / other.size
        return None


def canonical_unit(word: str) -> str | None:
    """One name for all the spellings of a unit: "£", "pounds" and "quid" are all "GBP"."""
    return next((unit.name for unit in _meanings(word)), None)


def dimension(unit: str) -> str | None:
    """What a unit measures: "money", "time", "mass", "length", "data" and so on."""
    return next((meaning.dimension for meaning in _meanings(unit)), None)


def is_currency(unit: str) -> bool:
    return dimension(unit) == "money"


def convert(value: float, unit: str, to: str) -> float | None:
    """`value` in another unit, or None between currencies, dimensions or unknown units.

    A word with two meanings, such as "pounds", takes the one that converts.
    """
    for source in _meanings(unit):
        for target in _meanings(to):
            if factor := source.factor(target):
                # Rounded, so that a bound of 0.7 kg admits a cell of 700 g.
                return float(f"{value * factor:.15g}")
    return None


def spellings(unit: str, *, convertible: bool = False) -> tuple[str, ...]:
    """The ways to write a unit, in lower case; then, if asked, those of all it converts to."""
    if not (meanings := _meanings(unit)):
        return ()
    own = meanings[0]
    others = [other for other in _units() if convertible and own.factor(other)]
    return tuple(dict.fromkeys(word for each in (own, *others) for word in each.spellings))


def _meanings(word: str) -> list[_Unit]:
    return _by_spelling().get(" ".join(word.lower().replace(".", " ").split()), [])


@cache
def _units() -> list[_Unit]:
    return [
        _Unit(name, measures, unit.get("size"), (name.lower(), *unit["also"]))
        for measures, units in load("units").items()
        for name, unit in units.items()
    ]


@cache
def _by_spelling() -> dict[str, list[_Unit]]:
    index: dict[str, list[_Unit]] = {}
    for unit in _units():
        for word in unit.spellings:
            index.setdefault(word, []).append(unit)
    return index
