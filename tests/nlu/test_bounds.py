"""Bounds on amounts, dates and times that are negated, or that leave a gap."""

from pathlib import Path

import pytest
import yaml

from slotwise import Bot

NEGATIONS = yaml.safe_load(Path(__file__).with_name("negations.yml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def wishes(tours_folder, talk_to):
    bot = Bot.load(tours_folder)
    return lambda message: talk_to(bot).say(message).state.get("find_tour")


@pytest.mark.parametrize("kind", NEGATIONS)
def test_a_negation_turns_only_its_own_bound(wishes, kind):
    cases = NEGATIONS[kind]
    wrong = {text: found for text, meant in cases.items() if (found := wishes(text)) != meant}
    assert len(wrong) <= 0.15 * len(cases), wrong


@pytest.mark.parametrize(
    ("message", "slot", "wish"),
    [
        ("doesn't cost more than £15", "price", {"max": 15}),
        ("nothing that leaves before 9", "departure_time", {"min": "09:00"}),
        ("can't be later than friday", "date", {"max": "2030-05-03"}),
        ("not rated below 4", "rating", {"min": 4}),
        ("no parking and over £30", "price", {"above": 30}),
        ("I don't mind paying more than 30", "price", {"above": 30}),
        ("nothing under £10 or over £20", "price", {"min": 10, "max": 20}),
    ],
)
def test_one_range(wishes, message, slot, wish):
    assert wishes(message)[slot] == wish


@pytest.mark.parametrize(
    ("message", "slot", "parts"),
    [
        ("under £13 or over £40", "price", [{"below": 13}, {"above": 40}]),
        ("not between 10 and 20 pounds", "price", [{"below": 10}, {"above": 20}]),
        ("exactly £12 or over £60", "price", [12, {"above": 60}]),
        ("leaving before 9 or after 5", "departure_time", [{"below": "09:00"}, {"above": "17:00"}]),
        ("not in June 2030", "date", [{"below": "2030-06-01"}, {"above": "2030-06-30"}]),
        (
            "a tour from the 70s or the 90s",
            "date",
            [
                {"min": "1970-01-01", "max": "1979-12-31"},
                {"min": "1990-01-01", "max": "1999-12-31"},
            ],
        ),
    ],
)
def test_ranges_with_a_gap(wishes, message, slot, parts):
    assert wishes(message) == {slot: {"either": parts}}
