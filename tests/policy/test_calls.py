from datetime import UTC, datetime

import pytest

from slotwise.dialog.events import Reminder
from slotwise.dialog.messages import Button, Message
from slotwise.policy.calls import MOST_CALLS

BOOKING = '/book{"place": "Roma", "people": 2, "day": "2030-05-02"}'
PIZZA = '/order{"size": "L", "sauce": "none", "deliver": false, "note": "hot"}'
ONE_NIGHT = '/stay{"hotel": "Mint", "nights": 1}'
FAILED = {"outcome": "failed"}
AT_ONE = datetime(2030, 5, 1, 13, tzinfo=UTC)


@pytest.fixture
def answered(town, talk_to):
    return lambda *answers: talk_to(town, *answers)


@pytest.fixture
def real(town, talk_to):
    return talk_to(town, real=True)


@pytest.mark.parametrize(("outcome", "act"), [("failed", "failed"), ("unknown", "uncertain")])
def test_a_failure_is_admitted_and_retried_only_on_a_yes(answered, outcome, act):
    talk = answered({"outcome": outcome})
    assert talk.acts(PIZZA) == f"{act} retry"
    assert ("twice" in talk.reply.text) == (outcome == "unknown")
    assert talk.say("/dogs", "mumble", PIZZA).state["order"]["size"] == "L"
    assert len(talk.calls) == 1
    assert talk.acts("/affirm") == "done anything_else"
    assert talk.submitted[0] == talk.submitted[1]


def test_a_failure_comes_before_the_task_that_the_yes_went_on_to(answered):
    talk = answered(FAILED)
    assert talk.acts(BOOKING, '/affirm{"size": "L"}') == "failed retry"
    assert talk.acts("/affirm") == "done resume"


def test_retrying_a_failed_check_is_no_confirmation(answered):
    talk = answered(FAILED)
    assert talk.acts(ONE_NIGHT[:-1] + ', "late": true, "cot": true}') == "failed take retry"
    assert talk.acts("/affirm") == "confirm"
    assert not talk.submitted


def test_a_validator_can_drop_slots_and_leaves_a_row_in_place(real):
    assert real.acts(ONE_NIGHT) == "take confirm"
    real.say("/affirm")
    assert real.submitted == [{"hotel": "Mint", "nights": 1}]


def test_a_validator_chooses_the_next_slot_until_it_is_filled(real):
    assert real.acts(ONE_NIGHT, '/inform{"nights": 2}') == "noted ask:cot"
    assert real.acts("/dogs") == "faq ask:cot"
    assert real.acts("/deny") == "noted ask:late"


@pytest.mark.parametrize(("nights", "reason"), [(13, "unlucky"), (14, "cannot accept")])
def test_a_validator_refuses_with_its_own_reason_or_the_bots(real, nights, reason):
    reply = real.say('/stay{"hotel": "Mint"}', f'/inform{{"nights": {nights}}}')
    assert reason in reply.text
    assert ("cannot accept" in reply.text) != ("unlucky" in reply.text)
    assert reply.text.endswith("How many nights?")


def test_a_default_that_the_validator_refuses_is_never_submitted(build_town, talk_to):
    bot = build_town(replace={"nights: {type: integer}": "nights: {type: integer, default: 14}"})
    talk = talk_to(bot, real=True)
    talk.say('/stay{"hotel": "Mint", "late": true, "cot": true}', "/dogs")
    assert "refuse:nights" in talk.acts("/affirm", "/affirm")
    assert not talk.submitted


def test_a_validator_can_stop_its_form(answered):
    assert answered({"stop_form": True}).acts("/stay") == "cancelled anything_else"
    talk = answered({"stop_form": True, "messages": (Message("We are full."),)})
    assert talk.say("/stay").text == "We are full."


def test_an_actions_own_words_replace_the_bots(answered):
    said = Message("On its way.", (Button("Track", "/dogs"),), "pizza.png", {"eta": 20})
    reply = answered({"messages": (said,)}).say(PIZZA)
    assert (reply.text, reply.images, reply.custom) == ("On its way.", ["pizza.png"], [{"eta": 20}])
    assert reply.buttons == [{"title": "Track", "payload": "/dogs"}]


def test_a_follow_up_runs_in_the_same_turn(answered):
    talk = answered({"follow_up": "action_pay"}, {"messages": (Message("Paid."),)})
    assert talk.say(PIZZA).text == "Paid."
    assert [call.action for call in talk.calls] == ["action_do", "action_pay"]


def test_a_failed_follow_up_does_not_hide_the_success_before_it(answered):
    assert answered({"follow_up": "action_pay"}, FAILED).acts(PIZZA) == "done failed"


def test_endless_follow_ups_are_cut_short(answered):
    talk = answered(*[{"follow_up": "action_pay"}] * 50)
    assert talk.acts(PIZZA) == "done failed"
    assert len(talk.calls) == MOST_CALLS


def test_an_action_starts_a_task_and_sets_slots(answered):
    talk = answered({"start": "enrol", "ask": "email", "slots": {"children": 2, "vip": True}})
    assert talk.acts(PIZZA) == "done ask:email"
    assert (talk.reply.state, talk.reply.slots) == ({"enrol": {"children": 2}}, {"vip": True})


def test_an_action_starts_a_search(answered):
    assert answered({"start": "lodge", "slots": {"stars": 5}}).acts(PIZZA) == "done offer"


@pytest.mark.parametrize("event", ["restart", "reset_slots"])
def test_an_action_empties_the_state(answered, event):
    assert answered({event: True}).say('/find{"food": "thai"}', PIZZA).state == {}


def test_names_that_the_bot_lacks_are_reported_and_not_said(real, caplog):
    assert real.acts("/garble") == "done anything_else"
    for name in ("utter_missing", "no_such_intent", "requested_slot nothing"):
        assert name in caplog.text
    assert not real.conversation.state.reminders


def test_a_reminder_fires_once_and_the_open_question_is_asked_again(answered):
    talk = answered({"reminders": (Reminder("walk", AT_ONE, "dogs"),)})
    talk.say(PIZZA, BOOKING)
    assert talk.conversation.remind() == []
    talk.now = AT_ONE
    [reply] = talk.conversation.remind()
    assert [act["act"] for act in reply.acts] == ["faq", "confirm"]
    assert talk.conversation.remind() == []


def test_a_reminder_starts_a_task_with_its_values(answered):
    talk = answered({"reminders": (Reminder("again", AT_ONE, "book", {"people": 4}),)})
    talk.say(PIZZA)
    talk.now = AT_ONE
    assert talk.conversation.remind()[0].state == {"book": {"people": 4}}


def test_a_message_cancels_a_reminder_that_says_so(answered):
    talk = answered({"reminders": (Reminder("nudge", AT_ONE, "dogs", cancel_on_message=True),)})
    talk.say(PIZZA, "/thank")
    talk.now = AT_ONE
    assert talk.conversation.remind() == []
