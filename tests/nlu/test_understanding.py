"""What the example bot, which was given no example of any of this, makes of plain English."""

from datetime import datetime

import pytest

from slotwise import Bot


@pytest.fixture(scope="module")
def bot(dining_folder):
    return Bot.load(dining_folder)


def last_reply(bot, *messages):
    conversation = bot.conversation(clock=lambda: datetime(2030, 5, 1, 12))
    return [conversation.say(message) for message in messages][-1]


@pytest.mark.parametrize(
    ("messages", "goal"),
    [
        (
            ["an indian place in the south with parking"],
            {"food": "indian", "area": "south", "parking": True},
        ),
        (["itallian food downtown"], {"food": "italian", "area": "centre"}),
        (["i want a restaurant", "greek"], {"food": "greek"}),
        (["not italian", "no chinese either"], {"food": {"not": ["italian", "chinese"]}}),
        (["chinese, not italian"], {"food": "chinese"}),
        (["anything but thai"], {"food": {"not": ["thai"]}}),
        (["north or east"], {"area": {"any": ["north", "east"]}}),
        (["under £40"], {"price": {"below": 40}}),
        (["rated between 4 and 4.5"], {"rating": {"min": 4, "max": 4.5}}),
        (["no terrace"], {"terrace": False}),
        (["french food", "actually make that thai"], {"food": "thai"}),
        (["in the west", "any area is fine"], {"area": {"dontcare": True}}),
        (["thai under £25", "forget the budget"], {"food": "thai"}),
        (["somewhere that serves corsican food"], {"food": "corsican"}),
        (["thai", "how tall do giraffes grow", "qqzx vvk", ""], {"food": "thai"}),
        (["thai", "does it have parking?", "is it in the north?"], {"food": "thai"}),
        (["thai", "start over"], None),
    ],
)
def test_wishes(bot, messages, goal):
    assert last_reply(bot, *messages).state.get("find_restaurant") == goal


@pytest.mark.parametrize(
    ("messages", "name", "requested"),
    [
        (["the cheapest"], "Tiffin Box", []),
        (["tell me about cafe heloise"], "Café Héloïse", []),
        (["whats the phone number of the salt cellar"], "The Salt Cellar", ["phone"]),
        (["korean", "what's their number and address?"], "Seoul Kitchen", ["phone", "address"]),
        (["chinese", "show me all", "the second one"], "Golden Carp", []),
        (["thai", "what else?"], "Bangkok Canteen", []),
    ],
)
def test_rows(bot, messages, name, requested):
    reply = last_reply(bot, *messages)
    assert (reply.offer["name"], reply.requested) == (name, requested)


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("hello", "greet"),
        ("what can you do", "help"),
        ("how many are there?", "count"),
        ("which areas do you have?", "options"),
        ("are dogs allowed?", "faq"),
        ("thanks a lot", "welcome"),
        ("x" * 5000, "not_understood"),
    ],
)
def test_acts(bot, message, act):
    assert last_reply(bot, message).acts[0]["act"] == act


def test_a_negated_range_is_the_prices_outside_it(bot):
    state = last_reply(bot, "not between £15 and £25").state
    assert state == {"find_restaurant": {"price": {"either": [{"below": 15}, {"above": 25}]}}}


def test_a_recognisers_guesses_add_up(bot):
    reply = last_reply(bot, [("greek food", 0.4), ("thai food", 0.35), ("some thai food", 0.25)])
    assert reply.state == {"find_restaurant": {"food": "thai"}}


@pytest.mark.parametrize(
    ("known", "answer", "taken"),
    [
        ("", "just me", {"people": 1}),
        ("", "me and my wife", {"people": 2}),
        (', "people": 2, "day": "2030-05-02", "time": "19:00"', "Noor Lin", {"name": "Noor Lin"}),
    ],
)
def test_answers_to_a_form(bot, known, answer, taken):
    reply = last_reply(bot, f'/book_table{{"restaurant": "Basil & Brick"{known}}}', answer)
    assert taken.items() <= reply.state["book_table"].items()
