"""The scoring of `bench talk`, on a bot that takes payloads."""

import json
import shutil
from pathlib import Path

import pytest

from slotwise.bench.talk import TalkScript, play
from tests.llm.stand_in import act, llm, means  # noqa: F401 (fixture)

TOWN = Path(__file__).parents[1] / "town"
BOT = """
pipeline: {nlu: payloads, dst: focus, policy: rules}
tables:
  places: {file: places.csv}
tasks:
  find: {search: places, label: name, slots: [food, area, price], answers: [phone]}
  book:
    slots: {place: {from: find}, people: {type: integer}, late: {type: yes/no}}
    confirm: true
    save_to: bookings
"""
ROMA = '/inform{"food": "italian", "area": "north"}'
BOOK = [{"user": '/book{"place": "Roma", "people": 2, "late": true}'}, {"user": "/affirm"}]
CHEAPER = '/compare{"rows": ["Roma", "Forno"], "lowest": "price"}'


@pytest.fixture(scope="module")
def bot(build_town):
    return build_town(files={"bot.yml": BOT})


@pytest.mark.parametrize(
    ("turn", "is_right", "is_silent"),
    [
        ({"user": ROMA, "shows": ["Roma"]}, True, False),
        ({"user": ROMA, "shows": ["Forno"]}, False, True),
        ({"user": "what?", "shows": ["Roma"]}, False, False),
        ({"user": "what?", "unknown": True}, True, False),
        ({"user": ROMA, "unknown": True}, False, True),
        ({"user": ROMA, "says": [["ROMA", "Lotus"], ["16"]]}, True, False),
        ({"user": ROMA, "says": [["Roma"], ["17"]]}, False, True),
        ({"user": ROMA, "asks": ["phone"]}, False, True),
    ],
)
def test_a_turn(bot, turn, is_right, is_silent):
    outcome = play(bot, TalkScript(kind="plain", turns=[turn]))
    assert (outcome.is_right, outcome.is_silently_wrong) == (is_right, is_silent)


@pytest.mark.parametrize(("winner", "is_right"), [("Forno", True), ("Roma", False)])
def test_the_winner_of_a_comparison_comes_first(bot, winner, is_right):
    script = TalkScript(kind="compare", turns=[{"user": CHEAPER, "says": [[winner]]}])
    assert play(bot, script).is_right == is_right


@pytest.mark.parametrize(
    ("turns", "saved", "is_right", "unmeant"),
    [
        (BOOK, [{"place": "roma", "people": 2, "late": True}], True, 0),
        (BOOK, [{"place": "Roma", "people": 3}], False, 1),
        (BOOK, [], False, 1),
        (BOOK[:1], [{"place": "Roma"}], False, 0),
    ],
)
def test_a_booking(bot, turns, saved, is_right, unmeant):
    outcome = play(bot, TalkScript(kind="booking", turns=turns, saved=saved))
    assert (outcome.is_right, outcome.unmeant_bookings) == (is_right, unmeant)


def test_the_command_scores_each_kind(bench, tiny):
    folder = shutil.copytree(TOWN, tiny / "talk" / "town")
    (folder / "bot.yml").write_text(BOT, encoding="utf-8")
    scripts = [{"kind": "plain", "turns": [{"user": ROMA, "shows": ["Roma"]}]}]
    scripts.append({"kind": "booking", "turns": BOOK})
    (folder / "conversations.json").write_text(json.dumps(scripts), encoding="utf-8")
    metrics = bench("talk")
    assert (metrics["right"], metrics["plain_right"], metrics["booking_right"]) == (50, 100, 0)
    assert (metrics["silently_wrong"], metrics["unmeant_bookings"]) == (50, 1)


def test_the_command_scores_a_language_model(bench, tiny, llm):  # noqa: F811
    folder = shutil.copytree(TOWN, tiny / "talk" / "town")
    (folder / "bot.yml").write_text(BOT, encoding="utf-8")
    turns = [{"user": "/greet"}, {"user": "the roman one", "shows": ["Roma"]}]
    (folder / "conversations.json").write_text(json.dumps([{"kind": "plain", "turns": turns}]))
    llm.will(means(act("roman", "choose", "", "Roma")))
    metrics = bench("talk", "--llm", llm.url)
    assert (metrics["right_without_llm"], metrics["right"]) == (0, 100)
    assert (metrics["turns_sent"], metrics["tokens_a_turn"]) == (50, 39.5)
    assert (metrics["turns_doubted"], metrics["wrong_turns_doubted"]) == (50, 100)
