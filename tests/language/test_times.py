import pytest

from slotwise.language import ENGLISH
from slotwise.language.grammar import PhraseKind
from slotwise.language.times import DAY, Clock, Daypart

TIMES = {
    "7pm": "19:00",
    "7 P.M.": "19:00",
    "7:30pm": "19:30",
    "12am": "00:00",
    "12pm": "12:00",
    "7": "19:00 07:00",
    "7:30": "19:30 07:30",
    "10": "10:00 22:00",
    "12": "12:00 00:00",
    "09:15": "09:15",
    "19.30": "19:30",
    "1930": "19:30",
    "1930 hours": "19:30",
    "730": "19:30 07:30",
    "19:30:00": "19:30",
    "24:00": "00:00",
    "7 o'clock": "19:00 07:00",
    "nine o clock at night": "21:00",
    "half past two in the afternoon": "14:30",
    "quarter to eight": "19:45 07:45",
    "a quarter to one pm": "12:45",
    "ten to midnight": "23:50",
    "twenty five past two": "14:25 02:25",
    "half seven": "19:30 07:30",
    "seven thirty": "19:30 07:30",
    "seven forty-five am": "07:45",
    "seven oh five": "19:05 07:05",
    "noon": "12:00",
    "midnight": "00:00",
    "8ish": "08:00 20:00",
    "8 tonight": "20:00",
    "tomorrow evening at 8": "20:00",
    "1 at night": "01:00",
    "after 9am": "09:00",
    **dict.fromkeys(["", "25:00", "7:75", "19 am", "2 people", "in 2 hours", "7 to 9"], ""),
}


def parse_time(text):
    clock = ENGLISH.grammar.read(text, PhraseKind.TIME)
    readings = clock.readings if isinstance(clock, Clock) else ()
    return tuple("{:02}:{:02}".format(*divmod(each % DAY, 60)) for each in readings)


def parse_daypart(text):
    part = ENGLISH.grammar.read(text, PhraseKind.TIME)
    return (part.first, part.last) if isinstance(part, Daypart) else None


@pytest.mark.parametrize(("text", "expected"), TIMES.items())
def test_times(text, expected):
    assert parse_time(text) == tuple(expected.split())


def test_dayparts():
    assert parse_daypart("in the morning") == ("05:00", "11:59")
    assert parse_daypart("tonight") == ("18:00", "23:59")
    assert parse_daypart("8 in the morning") is None
