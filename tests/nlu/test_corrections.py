"""A builder's examples and logs mend what the shipped parser misses, and leave the rest alone."""

import json

import pytest

from slotwise import Bot

SLANG = ["got any stinkers", "i am after a real stinker", "a stinker for my dad please"]
OTHERS = [
    "a hard cheese from France",
    "something soft under £5",
    "no goat please",
    "the cheapest",
    "when are you open",
    "is there a human there?",
    "what can you do",
    "reserve Alpstern for friday",
]


def heard(bot, message):
    reply = bot.conversation(seed=0).say(message)
    return reply.state, reply.acts


def with_logs(folder, turns):
    (folder / "dialogs").mkdir()
    lines = (json.dumps({"turns": [turn]}) for turn in turns)
    (folder / "dialogs" / "mended.jsonl").write_text("\n".join(lines), encoding="utf-8")
    with (folder / "bot.yml").open("a", encoding="utf-8") as file:
        file.write("pipeline: {dst: focus}\n")  # so that only understanding can have learned
    return Bot.load(folder)


@pytest.fixture(scope="module")
def bots(copy_cheeses):
    sheep = {"act": "inform", "task": "find", "slot": "milk", "value": "sheep"}
    turns = [{"user": each, "meaning": [sheep]} for each in SLANG]
    turns += [{"user": "can it come by courier", "meaning": [{"act": "faq", "name": "delivery"}]}]
    return Bot.load(copy_cheeses()), with_logs(copy_cheeses(), turns)


def test_a_few_corrections_mend_a_miss_in_other_wordings_too(bots):
    before, after = (heard(bot, "do you sell a stinker?")[0] for bot in bots)
    assert before != after == {"find": {"milk": "sheep"}}


def test_a_correction_adds_to_an_faq(bots):
    assert bots[1].conversation().say("could it come by courier?").text == "We post on Tuesdays."


@pytest.mark.parametrize("message", OTHERS)
def test_the_rest_is_read_as_before(bots, message):
    assert heard(bots[0], message) == heard(bots[1], message)


def test_examples_that_are_understood_already_teach_nothing(copy_cheeses):
    file = copy_cheeses() / "bot.yml"
    examples = 'find a cheese, examples: ["a [hard](texture) cheese please"]}'
    file.write_text(file.read_text().replace("find a cheese}", examples))
    Bot.load(file.parent)
    assert not list(file.parent.glob("model/*/parser"))
