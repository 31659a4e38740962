"""The parts of a pack that Unicode's CLDR has, through Babel, in the shape of the pack's files."""

from typing import Any

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

from slotwise.language.tokens import plain

# By dimension, each unit's name in units.yml and its name in CLDR.
_UNITS = {
    "mass": {"mg": "milligram", "g": "gram", "kg": "kilogram", "tonne": "tonne"},
    "length": {"mm": "millimeter", "cm": "centimeter", "m": "meter", "km": "kilometer"}
    | {"inch": "inch", "mi": "mile"},
    "time": {"s": "second", "min": "minute", "h": "hour", "day": "day", "week": "week"}
    | {"month": "month", "year": "year"},
    "area": {"m²": "square-meter", "hectare": "hectare"},
    "volume": {"ml": "milliliter", "cl": "centiliter", "l": "liter"},
    "power": {"W": "watt", "kW": "kilowatt"},
}
_KINDS = {"time": "duration"}


def cldr_part(code: str, part: str) -> dict[str, Any]:
    makers = {"dates": _dates, "reply_parts": _reply_parts, "units": _units}
    return makers[part](Locale.parse(code)) if part in makers else {}


def _dates(locale: Locale) -> dict[str, Any]:
    """Short names are left to the pack, as they are often words too: French "sept" is seven."""
    months, days = (dict(sorted(e["format"]["wide"].items())) for e in (locale.months, locale.days))
    return {
        "written": {"months": [*months.values()], "weekdays": [*days.values()]},
        "Month": {plain(name): number for number, name in months.items()},
        "Weekday": {plain(name): number for number, name in days.items()},
    }


def _reply_parts(locale: Locale) -> dict[str, Any]:
    joints = {"conjunction": "standard", "disjunction": "or"}
    return {
        "marks": get_group_symbol(locale) + get_decimal_symbol(locale),
        **{key: locale.list_patterns[e]["end"].format("", "").strip() for key, e in joints.items()},
    }


def _units(locale: Locale) -> dict[str, Any]:
    from babel.units import UnknownUnitError, format_unit

    def spellings(unit: str) -> list[str]:
        try:
            said = [format_unit(count, unit, locale=locale).lower() for count in (1, 2)]
        except UnknownUnitError:  # CLDR renames one now and then
            return []
        names = [" ".join(each.lstrip("12").split()) for each in said]
        return [*dict.fromkeys(filter(None, [*names, *map(plain, names)]))]

    return {
        dimension: {
            name: {"also": spellings(f"{_KINDS.get(dimension, dimension)}-{unit}")}
            for name, unit in units.items()
        }
        for dimension, units in _UNITS.items()
    }
