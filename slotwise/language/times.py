"""Times of day, read from a span that is known to hold one."""

from slotwise.language.data import load
from slotwise.language.rewriting import form, rewrite

_HOUR = 60
_DIAL = 12 * _HOUR
_DAY = 2 * _DIAL
_LIKELIER_HALF = 8  # with no other clue, a time falls in the twelve hours from this one


def parse_time(text: str) -> tuple[str, ...]:
    """The readings of a time as "HH:MM", likeliest first; none if there is no time.

    "7:30" has two: the evening comes first from 1 to 7, and the morning from 8 to 11.
    "07:30", "19:30" and "7:30 pm" have one.
    """
    text = rewrite(text, "times")
    if found := form("times", "clock").fullmatch(text):
        minutes = int(found["minute"] or 0)
    elif found := form("times", "offset").fullmatch(text):
        minutes = int(found["round"] or found["exact"]) * (-1 if found["to"] else 1)
    else:
        return ()
    readings = _readings(found["hour"], minutes, found["half"])
    return tuple(f"{time % _DAY // _HOUR:02}:{time % _HOUR:02}" for time in readings)


def parse_daypart(text: str) -> tuple[str, str] | None:
    """The first and last minute of "the morning", "tomorrow evening" or "tonight"."""
    bounds = load("times")["dayparts"].get(rewrite(text, "times"))
    return (bounds[0], bounds[1]) if bounds else None


def _readings(hour: str, minutes: int, half: str | None) -> list[int]:
    time, halves = int(hour) * _HOUR + minutes, load("times")["halves"]
    if time > _DAY or (half and half not in halves):
        return []
    on_dial = 1 <= int(hour) <= 12
    if half:
        reading = _within_half(time, halves[half])
        return [reading] if on_dial or (reading - time) % _DAY == 0 else []
    if not on_dial or hour.startswith("0"):
        return [time]
    likelier = _within_half(time, _LIKELIER_HALF)
    return [likelier, likelier + _DIAL]


def _within_half(time: int, first_hour: int) -> int:
    start = first_hour * _HOUR
    return start + (time - start) % _DIAL
