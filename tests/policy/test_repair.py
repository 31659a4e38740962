import pytest

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.bus import Bus
from slotwise.dialog.constraints import OneOf, exactly
from slotwise.dialog.events import HandedOff, Understood
from slotwise.dialog.state import State
from slotwise.policy.stage import DialogPolicy
from slotwise.policy.strategy import Move, MoveKind

AT_ROMA = '/book{"place": "Roma"}'
BOOKING = '/book{"place": "Roma", "people": 2, "day": "2030-05-02"}'
MAYBE_ORDER = UserAct(User.START, "order", score=0.45)
MAYBE_DOGS = UserAct(User.FAQ, name="dogs", score=0.4)


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("/dogs", "faq"),
        ('/request{"slot": "phone"}', "answer:phone"),
        ("/why", "why:people"),
        ("/help", "help"),
        ("/greet", "greet"),
        ("/affirm", "not_understood"),
        ("", "not_understood"),
    ],
)
def test_a_digression_is_answered_and_the_question_asked_again(talk, message, act):
    assert talk.acts(AT_ROMA, message) == f"{act} ask:people"
    assert talk.reply.state == {"book": {"place": "Roma"}}


def test_why_gives_the_builders_reason_or_a_general_one(talk):
    assert "I need the number of people to book a table." in talk.say(AT_ROMA, "/why").text
    assert "held by the day" in talk.say('/inform{"people": 2}', "/why").text


def test_switching_forms_asks_only_for_the_new_one_and_then_offers_the_old(talk):
    assert talk.acts(AT_ROMA, "/order") == "ask:size"
    assert talk.acts("/cancel") == "cancelled resume"
    assert talk.acts("/affirm") == "ask:people"


def test_declining_to_resume_drops_the_form(talk):
    assert talk.acts(AT_ROMA, '/lodge{"stars": 5}') == "offer resume"
    assert talk.acts("/deny") == "cancelled anything_else"
    assert talk.reply.state == {"lodge": {"stars": 5}}


def test_the_offer_to_resume_does_not_nag(talk):
    assert talk.acts(AT_ROMA, '/lodge{"stars": 5}', "/describe") == "describe"
    assert talk.acts("/resume") == "ask:people"


def test_the_yes_that_resumes_does_not_also_confirm(talk):
    assert talk.acts(BOOKING, '/lodge{"stars": 5}', "/affirm") == "confirm"
    assert not talk.calls


def test_cancelling_a_search_does_not_begin_it_again(talk):
    assert talk.acts('/find{"food": "italian"}', "/cancel") == "cancelled anything_else"
    assert "nothing in progress" in talk.say("/cancel").text


def test_starting_over_empties_the_state(talk):
    assert talk.acts('/find{"food": "thai"}', AT_ROMA, "/restart") == "restarted"
    assert (talk.reply.state, talk.reply.offer) == ({}, None)


@pytest.mark.parametrize("message", ['/inform{"people": 2}', "/cancel", "/restart"])
def test_undo_takes_back_the_last_change(talk, message):
    assert talk.acts(AT_ROMA, message, "mumble", "/undo") == "undone ask:people"
    assert talk.reply.state == {"book": {"place": "Roma"}}


def test_a_booking_cannot_be_undone(talk):
    assert talk.acts(BOOKING, "/affirm", "/undo") == "nothing_to_undo stands cannot_amend"


def test_a_repeated_question_can_still_be_answered(talk):
    assert talk.say(BOOKING).text == talk.say("/repeat").text
    assert talk.acts("/affirm") == "done anything_else"


def test_a_reply_that_is_no_longer_true_is_not_repeated(talk):
    assert "5 people" in talk.say(BOOKING, '/repeat{"people": 5}').text


def test_repeated_failures_bring_examples_then_choices_then_a_person(talk):
    assert talk.acts(AT_ROMA, "mumble") == "not_understood ask:people"
    assert talk.acts('/inform{"people": 99}') == "refuse:people ask:people examples:people"
    assert talk.acts("mumble") == "not_understood ask:people choices:people"
    assert talk.reply.buttons[1] == {"title": "2", "payload": '/book{"people": 2}'}
    assert not talk.reply.handoff
    assert talk.say("mumble").handoff
    assert HandedOff("stuck") in talk.conversation.events
    assert talk.acts('/inform{"people": 2}') == "noted ask:day"


def test_the_choices_of_a_day_can_be_picked_by_position(talk):
    talk.say('/book{"place": "Roma", "people": 2}', "a", "b", "c")
    assert talk.say('/choose{"position": 2}').state["book"]["day"] == "2030-05-02"


def test_the_choices_outside_any_task_are_the_tasks(talk):
    assert talk.say("a", "b", "c").buttons[2] == {"title": "book a table", "payload": "/book"}
    assert talk.acts('/choose{"position": 3}') == "ask:place"


def test_a_user_who_asks_for_a_person_is_handed_off(talk):
    assert talk.say(AT_ROMA, "/human").handoff
    assert HandedOff("asked") in talk.conversation.events


def test_two_close_intents_are_put_to_the_user_and_change_nothing(talk):
    talk.say(BOOKING)
    before = talk.conversation.state.progress
    state = talk.mean(MAYBE_DOGS, MAYBE_ORDER, UserAct(User.AFFIRM))
    assert state.said.text == "Did you mean “order a pizza” or “can I bring my dog”?"
    assert [button.payload for button in state.said.buttons] == ["/order", "/dogs"]
    assert (state.progress, state.pending) == (before, None)
    assert talk.acts('/choose{"position": 2}') == "faq confirm"


@pytest.mark.parametrize(
    "answer",
    [
        [UserAct(User.CHOOSE, position=1)],
        [UserAct(User.CHOOSE, "find", position=1)],
        [UserAct(User.START, "order")],
        [MAYBE_ORDER, MAYBE_DOGS],
    ],
)
def test_the_answer_brings_back_the_rest_of_the_unclear_message(talk, answer):
    large = UserAct(User.INFORM, "order", "size", exactly("L"))
    assert not talk.mean(MAYBE_ORDER, MAYBE_DOGS, large).progress.tasks
    state = talk.mean(*answer)
    assert state.stack == ("order",)
    assert state.task("order").constraints == {"size": exactly("L")}


@pytest.mark.parametrize(
    ("examples", "titles"),
    [
        ("[Can I bring my dog?]", "“dogs” or “guide dogs”"),
        ("[can I bring my dog, are guide dogs allowed]", "“dogs” or “are guide dogs allowed”"),
    ],
)
def test_two_intents_that_are_worded_alike_are_told_apart(build_town, talk_to, examples, titles):
    bot = build_town(f"  guide_dogs: {{examples: {examples}, answer: Always.}}")
    state = talk_to(bot).mean(MAYBE_DOGS, UserAct(User.FAQ, name="guide_dogs", score=0.3))
    assert state.said.text == f"Did you mean {titles}?"
    assert [button.payload for button in state.said.buttons] == ["/dogs", "/guide_dogs"]


@pytest.mark.parametrize(
    ("rival", "question"),
    [
        (("thai",), "Did you mean italian or thai?"),
        (("italian", "thai"), "would you like?"),
        (("Italian",), "would you like?"),
    ],
)
def test_a_choice_is_offered_only_between_values_that_differ(town, rival, question):
    policy = DialogPolicy(town.schema, lambda situation: Move(MoveKind.EITHER, "food"))
    heard = (
        UserAct(User.INFORM, "find", "food", exactly("italian"), score=0.55),
        UserAct(User.INFORM, "find", "food", OneOf(rival), score=0.4),
    )
    state = Bus({**town.bus.stages, "policy": policy}).run(State(), Understood(heard)).state
    assert question in state.said.text


def test_a_surer_intent_needs_no_question(talk):
    assert talk.mean(UserAct(User.START, "order", score=0.6), MAYBE_DOGS).question.type is Say.ASK


def test_a_third_of_two_intents_is_not_understood(talk):
    talk.mean(MAYBE_ORDER, MAYBE_DOGS)
    assert talk.acts('/choose{"position": 3}') == "not_understood"
