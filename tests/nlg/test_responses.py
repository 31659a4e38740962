import json

import pytest

from slotwise.dialog.messages import Message
from slotwise.language import ENGLISH

RESPONSES = """
responses:
  greet: Ahoy.
  offer_one_of: "Try {row}: {price}, {phone}."
  answer_phone: Ring {value}.
  ask_people: How many of you are coming to {place}?
  done: "Saved: {note}"
  utter_thanks: Thanks, {who}.
  utter_plan:
    - {text: Gold., when: {vip: true}}
    - {text: Plain., when: {vip: false}}
    - Unknown.
  utter_partial:
    - {text: Gold., when: {vip: true}}
    - {text: Plain., when: {vip: false}}
  utter_sauce:
    - {text: Dry., when: {sauce: none}}
    - {text: Undecided., when: {sauce: null}}
    - Saucy.
  bye: [Bye., Farewell., So long.]
  welcome:
    text: Which size?
    buttons:
      - {title: Single, payload: '/pick{"size":"L"}'}
      - {title: Doubled, payload: '/pick{{"size":"L"}}'}
"""


@pytest.fixture(scope="module")
def bot(build_town):
    return build_town(RESPONSES)


@pytest.fixture
def response(bot, talk_to):
    """What is said when an action sets these slots and names this response."""

    def response(name, slots, *before, **arguments):
        message = Message(response=name, arguments=arguments)
        talk = talk_to(bot, {"slots": slots, "messages": (message,)})
        return talk.say(*before, "/garble").text

    return response


def test_a_response_replaces_a_reply_and_can_use_any_column_or_slot(bot, talk_to):
    talk = talk_to(bot)
    assert talk.say("/greet").text == "Ahoy."
    assert talk.say('/find{"food": "thai"}').text == "Try Lotus: £21, 555 0105."
    assert talk.say('/request{"slot": "phone"}').text == "Ring 555 0105."
    assert talk.say("/book").text.endswith("How many of you are coming to Lotus?")


def test_braces_in_a_value_stay_as_they_are(bot, talk_to):
    note = "a{b} c0[1] {0} {size}"
    order = {"size": "L", "sauce": "none", "deliver": False, "note": note}
    assert talk_to(bot).say(f"/order{json.dumps(order)}").text.startswith(f"Saved: {note} ")


@pytest.mark.parametrize("button", [0, 1])
def test_a_payload_works_with_single_or_doubled_braces(bot, talk_to, button):
    talk = talk_to(bot)
    payload = talk.say("/thank").buttons[button]["payload"]
    assert talk.say(payload).state == {"order": {"size": "L"}}


def test_an_actions_arguments_fill_its_response(response):
    assert response("utter_thanks", {}, who="{x}") == "Thanks, {x}."


@pytest.mark.parametrize(
    ("vip", "wanted"), [(True, "Gold."), ("true", "Gold."), (False, "Plain."), (None, "Unknown.")]
)
def test_true_false_and_unset_are_three_states(response, vip, wanted):
    assert response("utter_plan", {"vip": vip}) == wanted


def test_the_word_none_is_a_value(response):
    assert response("utter_sauce", {}, '/order{"sauce": "none"}').startswith("Dry.")
    assert response("utter_sauce", {}) == "Undecided."


def test_a_missing_default_is_warned_of_and_is_never_silence(bot, response):
    assert any("utter_partial" in warning for warning in bot.definition.warnings)
    assert response("utter_partial", {}) == ENGLISH.replies["no_response"]


def test_the_seed_picks_among_wordings(bot):
    def farewells():
        return [bot.conversation(seed=seed).say("/bye").text for seed in range(20)]

    assert farewells() == farewells()
    assert set(farewells()) == {"Bye.", "Farewell.", "So long."}
