"""Messages in plain English that other frameworks are known to get wrong.

Those about braces and variants need no model, and are in nlg/test_responses.py.
"""

import socket

import pytest

from slotwise import Bot
from slotwise.config.botfile import ActionsSection
from slotwise.runtime.actions import load_actions

ASKED_FOR_PEOPLE = '/book_table{"cuisine": "french"}'
ASKED_FOR_SEATING = '/book_table{"cuisine": "french", "people": 4}'
ASKED_FOR_WISH = '/book_table{"cuisine": "french", "people": 4, "seating": "inside"}'


@pytest.fixture(scope="module")
def bot(pitfalls_folder):
    return Bot.load(pitfalls_folder)


@pytest.fixture
def talk(bot, talk_to):
    return talk_to(bot)


def test_two_slots_of_one_type(talk):
    assert talk.acts("book a flight", "Porto") == "noted ask:destination"
    assert talk.reply.state == {"book_flight": {"origin": "Porto"}}


def test_free_text_does_not_fill_greedily(talk):
    assert talk.acts("open a ticket") == "ask:subject"
    assert talk.say("printer jam").state == {"open_ticket": {"subject": "printer jam"}}


def test_false_and_zero_are_not_asked_again(talk):
    assert talk.acts("get a quote", "no", "0") == "noted ask:email"
    assert talk.reply.state == {"get_quote": {"insured": False, "children": 0}}


def test_switching_forms_gives_one_question_for_the_new_one(talk):
    reply = talk.say("renew my membership", "actually cancel my membership")
    assert [(act["act"], act["task"]) for act in reply.acts] == [("ask", "cancel")]


@pytest.mark.parametrize(
    ("before", "message", "slot", "value"),
    [
        ("/book_table", "chinese, not italian", "cuisine", "chinese"),
        ("/book_table", "itallian", "cuisine", "italian"),
        ("/book_table", "any is fine", "cuisine", {"dontcare": True}),
        (ASKED_FOR_SEATING, "make it 5, not 4", "people", 5),
        (ASKED_FOR_SEATING, "not outside", "seating", "inside"),
        (ASKED_FOR_PEOPLE, "table for 2 at 8 pm", "people", 2),
        ("/greet", "table for 2 at 8 pm", "people", 2),
    ],
)
def test_the_value_that_was_meant(talk, before, message, slot, value):
    assert talk.say(before, message).state["book_table"][slot] == value


def test_a_number_in_an_unrelated_message_fills_nothing(talk):
    assert talk.acts(ASKED_FOR_PEOPLE, "set an alarm for 7") == "not_understood ask:people"


def test_a_question_is_not_stored_as_free_text(talk):
    assert talk.acts(ASKED_FOR_WISH, "is there somewhere to park?") == "faq ask:wish"


def test_cancel_ends_the_task(talk):
    assert talk.acts(ASKED_FOR_PEOPLE, "cancel") == "cancelled anything_else"
    assert talk.reply.state == {}


def test_a_yes_with_the_action_server_down(bot, pitfalls_folder):
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))  # holds the port, and refuses connections to it
        url = f"http://127.0.0.1:{stopped.getsockname()[1]}/webhook"
        conversation = bot.conversation(
            actions=load_actions(bot.schema, pitfalls_folder, ActionsSection(url=url))
        )
        conversation.say(ASKED_FOR_WISH)
        before = conversation.say("a table by the window")
        reply = conversation.say("yes")
    assert [act["act"] for act in reply.acts] == ["failed", "retry"]
    assert reply.state == before.state


def test_a_message_that_fits_two_answers_gets_a_question(talk):
    assert talk.acts("when does it open") == "which_intent"
    assert talk.say("the second one").text in ("From noon.", "In May.")
