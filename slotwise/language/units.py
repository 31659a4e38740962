"""Units of measure and currencies: their spellings, and conversion between them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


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


class Units:
    def __init__(self, by_dimension: Mapping[str, Mapping[str, Any]]) -> None:
        self._units = [
            _Unit(name, measures, unit.get("size"), (name.lower(), *unit["also"]))
            for measures, units in by_dimension.items()
            for name, unit in units.items()
        ]
        self.by_spelling: dict[str, list[_Unit]] = {}
        for unit in self._units:
            for word in unit.spellings:
                self.by_spelling.setdefault(word, []).append(unit)

    def canonical(self, word: str | None) -> str | None:
        """One name for all the spellings of a unit: "£", "pounds" and "quid" are all "GBP"."""
        return next((unit.name for unit in self._meanings(word)), None)

    def dimension(self, unit: str | None) -> str | None:
        """What a unit measures: "money", "time", "mass", "length", "data" and so on."""
        return next((meaning.dimension for meaning in self._meanings(unit)), None)

    def is_currency(self, unit: str | None) -> bool:
        return self.dimension(unit) == "money"

    def convert(self, value: float, unit: str | None, to: str | None) -> float | None:
        """`value` in another unit, or None between currencies, dimensions or unknown units.

        A word with two meanings, such as "pounds", takes the one that converts.
        """
        for source in self._meanings(unit):
            for target in self._meanings(to):
                if factor := source.factor(target):
                    # Rounded, so that a bound of 0.7 kg admits a cell of 700 g.
                    return float(f"{value * factor:.15g}")
        return None

    def spellings(self, unit: str, *, convertible: bool = False) -> tuple[str, ...]:
        """The ways to write a unit, in lower case; then, if asked, those of all it converts to."""
        own = self._meanings(unit)[:1]
        others = [other for other in self._units if own and convertible and own[0].factor(other)]
        return tuple(dict.fromkeys(word for each in (*own, *others) for word in each.spellings))

    def _meanings(self, word: str | None) -> list[_Unit]:
        return self.by_spelling.get(" ".join((word or "").lower().replace(".", " ").split()), [])
