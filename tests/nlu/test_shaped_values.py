"""E-mail addresses, phone numbers and codes, as answers to the question for them."""

from typing import get_args

import pytest

from slotwise import Bot
from slotwise.config.botfile import ColumnType
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import exactly
from slotwise.dialog.schema import Slot
from slotwise.language import ENGLISH
from slotwise.nlu.shaped_values import ShapedAnswer
from slotwise.values import SHAPED, SlotType

ROOM = '/book_room{"hotel": "Anchor Lodge", "arrival": "tomorrow", "nights": 2, "breakfast": true}'
LOST = '/report_lost_item{"description": "a hat"}'


@pytest.mark.parametrize("kind", SHAPED)
def test_a_shaped_type_has_all_its_entries(kind):
    slot = Slot("x", kind, "x")
    assert kind in get_args(ColumnType)
    assert ENGLISH.phrases.types[kind]
    assert ENGLISH.phrasings[f"sample_{kind}"]
    assert ENGLISH.concepts.of(slot).names
    samples = [*ENGLISH.phrases.samples[kind], *ENGLISH.speech[f"sample_{kind}"]]
    assert all(map(slot.holds, samples))


@pytest.fixture(scope="module")
def travel(travel_folder):
    return Bot.load(travel_folder)


@pytest.mark.parametrize(
    ("message", "email"),
    [
        ("cancel@example.com", "cancel@example.com"),
        ("(no.thanks@example.com)", "no.thanks@example.com"),
        ("it's stop@example.com", "stop@example.com"),
        ("use cancel@example.com please", "cancel@example.com"),
        ("you can reach me on help@example.com", "help@example.com"),
        ("my email is start.over@undo.com thanks", "start.over@undo.com"),
    ],
)
def test_words_inside_an_address_are_no_commands(travel, talk_to, message, email):
    assert talk_to(travel).say(ROOM, message).state["book_room"]["email"] == email


def test_a_command_beside_an_address_is_still_one(travel, talk_to):
    reply = talk_to(travel).say(ROOM, "never mind, cancel it. sam@example.com")
    assert not reply.state.get("book_room")


@pytest.mark.parametrize(
    ("opening", "message", "kind"),
    [(ROOM, "banana", "email"), (ROOM, "sam@example", "email"), (LOST, "12", "phone")],
)
def test_an_unreadable_answer_gets_the_refusal_of_its_type(travel, talk_to, opening, message, kind):
    assert ENGLISH.phrases.types[kind] in talk_to(travel).say(opening, message).text


@pytest.mark.parametrize(
    ("message", "code"), [("stop-12", "STOP-12"), ("(UNDO7).", "UNDO7"), ("cancel", None)]
)
def test_a_code_is_a_value_but_a_word_that_fits_its_pattern_is_not(
    build_town, talk_to, message, code
):
    form = "\n  claim: {slots: {code: {pattern: '[A-Z0-9-]+'}}, action: action_do}\n  garble:"
    talk = talk_to(build_town(replace={"\n  garble:": form}))
    talk.say("/claim")
    answer = ShapedAnswer(message, talk.conversation.state, talk.bot.schema).plain()
    assert (answer and answer.constraint) == (code and exactly(code))


def test_a_command_that_came_from_inside_an_address_gives_way_to_it(travel, talk_to):
    def misled(text):
        return (UserAct(User.CANCEL),) if "cancel" in text else ()

    talk, text = talk_to(travel), "write to cancel@example.com"
    talk.say(ROOM)
    (act,) = ShapedAnswer(text, talk.conversation.state, travel.schema).revised(
        misled(text), misled
    )
    assert act.constraint == exactly("cancel@example.com")


def test_a_slot_holds_an_address_with_an_equals_sign():
    slot = Slot("email", SlotType.EMAIL, "email")
    assert slot.holds("list=sam@example.com")
    assert not slot.holds("sam,smith@example.com")
