"""What a locale says of how values are written, from the Unicode CLDR."""

from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global

_NOWHERE = (None, "001", "ZZ")  # CLDR's codes for the world, and for no known country


def is_locale(name: str) -> bool:
    return _locale(name) is not None


def locale_of_zone(zone: str) -> str | None:
    """The main locale of a time zone's country. UTC has none."""
    territories, aliases = get_global("zone_territories"), get_global("zone_aliases")
    territory = territories.get(zone) or territories.get(aliases.get(zone, ""))
    locale = _locale(f"und_{territory}") if territory not in _NOWHERE else None
    return str(locale) if locale else None


@cache
def is_day_first(name: str | None) -> bool | None:
    """Whether 02/07 is the second of July. None if there is no locale to tell."""
    if not (locale := _locale(name or "")):
        return None
    pattern: str = locale.date_formats["short"].pattern
    return pattern.index("d") < pattern.index("M")


def _locale(name: str) -> Locale | None:
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse(name.replace("-", "_"))
    return None
