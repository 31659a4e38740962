import json

import pytest

BOOKING = '/book{"place": "Roma", "people": 2, "day": "2030-05-02"}'
BOOKED = {"place": "Roma", "people": 2, "day": "2030-05-02"}
PIZZA = '/order{"size": "L", "sauce": "none", "deliver": false}'
SKIP_NOTE = '/inform{"note": {"dontcare": true}}'
ENROLMENT = {
    "children": 0,
    "weight": 70.5,
    "birthday": "1990-02-03",
    "time": "09:30",
    "sports": ["judo", "golf"],
    "email": "a@example.com",
    "mobile": "+44 20 7946 0000",
    "code": "AB12",
    "member": "Zoë",
}


def test_slots_are_asked_in_order_and_taken_in_any(talk):
    assert talk.acts("/book") == "ask:place"
    assert talk.acts('/inform{"day": "2030-05-02"}') == "noted ask:place"
    assert "Thursday 2 May 2030" in talk.reply.text
    assert talk.acts('/inform{"place": "Roma", "people": 2}') == "take confirm"


def test_every_type_reaches_the_action(talk):
    assert talk.acts(f"/enrol{json.dumps(ENROLMENT)}") == "done anything_else"
    assert talk.submitted == [ENROLMENT | {"sports": ("judo", "golf")}]


@pytest.mark.parametrize(
    ("slot", "value", "reason"),
    [
        ("children", 1.5, "as a whole number"),
        ("children", -1, "at least 0"),
        ("children", True, "as a whole number"),
        ("children", 10**400, "as a whole number"),
        ("children", {"below": 3}, "one exact"),
        ("children", {"dontcare": True}, "cannot go on without"),
        ("weight", 250, "at most 200 kg"),
        ("weight", "heavy", "“heavy” as a number"),
        ("birthday", "2031-01-01", "cannot be after Wednesday 1 May 2030"),
        ("birthday", "2020-02-30", "as a date"),
        ("time", "08:00", "cannot be before 09:00"),
        ("time", "29:00", "as a time"),
        ("sports", ["judo", "chess"], "“chess” is not one of the choices"),
        ("email", "a@b", "as an e-mail address"),
        ("mobile", "12", "as a phone number"),
        ("code", "AB123", "does not look like a code"),
    ],
    ids=lambda each: str(each)[:12],
)
def test_a_refused_value_gets_its_reason_and_is_asked_again(talk, slot, value, reason):
    assert (
        talk.acts(f"/enrol{json.dumps(ENROLMENT | {slot: value})}")
        == f"noted refuse:{slot} ask:{slot}"
    )
    assert reason in talk.reply.text
    assert slot not in talk.reply.state["enrol"]
    assert not talk.calls


def test_false_none_and_a_default_are_values_and_an_optional_slot_can_be_declined(talk):
    assert talk.acts(PIZZA) == "noted ask:note"
    talk.say("/deny")
    assert talk.submitted == [{"size": "L", "sauce": "none", "count": 1, "deliver": False}]


def test_a_refused_value_does_not_fall_back_on_the_default(talk):
    assert talk.acts(PIZZA, '/inform{"count": 9, "note": "hot"}') == "noted refuse:count ask:count"
    assert talk.acts("/dogs") == "faq confirm"
    assert talk.acts("/deny") == "what_to_change"
    assert not talk.calls


def test_a_slot_is_needed_only_when_its_condition_holds(talk):
    assert talk.acts('/order{"size": "S", "sauce": "none"}', "/affirm") == "noted ask:street"
    talk.say('/inform{"street": "Kiln Road"}', '/inform{"deliver": false}', SKIP_NOTE)
    assert "street" not in talk.submitted[0]


def test_the_action_runs_once_after_the_yes(talk):
    assert talk.acts(BOOKING) == "take confirm"
    assert not talk.calls
    talk.say("/affirm", "/affirm", "/repeat")
    assert talk.submitted == [BOOKED]


@pytest.mark.parametrize(
    "message",
    [
        '/deny{"people": 5}',
        '/affirm{"people": 5}',
        '/affirm{"people": 50}',
        '/affirm{"place": "Lotus"}',
        '/affirm{"place": "Nowhere"}',
        '/affirm{"food": "thai"}',
        "/why",
        "/dogs",
        "mumble",
    ],
)
def test_anything_but_a_plain_yes_runs_nothing(talk, message):
    talk.say(BOOKING, message)
    assert not talk.calls


def test_a_yes_may_restate_a_value(talk):
    talk.say(BOOKING, '/affirm{"people": 2, "place": "Roma"}')
    assert talk.submitted == [BOOKED]


def test_a_yes_counts_although_the_message_goes_on_to_another_task(talk):
    assert talk.acts(BOOKING, '/affirm{"stars": 5}') == "done offer"
    assert talk.submitted == [BOOKED]


def test_a_correction_at_the_confirmation_is_read_back_again(talk):
    assert talk.acts(BOOKING, "/deny") == "what_to_change"
    assert talk.acts('/forget{"slot": "people"}') == "ask:people"
    assert "5 people" in talk.say('/inform{"people": 5}').text
    talk.say("/affirm")
    assert talk.submitted == [BOOKED | {"people": 5}]


def test_a_day_that_passed_before_the_yes_is_refused(talk):
    talk.say(BOOKING)
    talk.now = talk.now.replace(day=3)
    assert talk.acts("/affirm") == "refuse:day ask:day"


def test_a_second_booking_reuses_nothing_silently(talk):
    assert talk.acts(BOOKING, "/affirm", "/book") == "propose:place"
    assert "book" not in talk.reply.state
    assert talk.acts("/affirm") == "noted ask:people"


def test_book_that_one(talk):
    talk.say('/find{"food": "thai"}', "/list", '/choose{"position": 2}')
    assert talk.say("/book").state["book"] == {"place": "Siam"}


def test_a_search_inside_a_form_proposes_rows_until_one_is_taken(talk):
    assert talk.acts("/book", '/inform{"food": "thai"}') == "offer propose:place"
    assert talk.say("/deny").offer["name"] == "Siam"
    assert talk.say("/affirm").state["book"] == {"place": "Siam"}


def test_asking_about_another_row_does_not_change_the_booking(talk):
    reply = talk.say(BOOKING, '/describe{"place": "Lotus"}')
    assert "Lotus is a restaurant" in reply.text
    assert reply.state["book"] == BOOKED


def test_a_form_answers_questions_about_its_own_slots(talk):
    assert talk.say(PIZZA, '/request{"slot": "size"}').text.startswith("You said: size L.")
    assert "S, M and L" in talk.say('/options{"slot": "size"}').text


def test_a_choice_can_be_made_by_position_or_by_button(talk):
    assert talk.say("/order", '/choose{"position": -1}').state["order"] == {"size": "L"}
    assert talk.say(talk.reply.buttons[1]["payload"]).state["order"]["sauce"] == "none"
    assert talk.say(talk.reply.buttons[0]["payload"]).state["order"]["deliver"] is True


def test_ruling_out_one_of_two_choices_picks_the_other(talk):
    assert talk.say('/order{"sauce": {"not": ["none"]}}').state["order"] == {"sauce": "tomato"}


def test_two_slots_from_one_search_take_a_row_each(build_town, talk_to):
    both = "place: {from: find}\n      fallback: {from: find}"
    talk = talk_to(build_town(replace={"place: {from: find}": both}))
    assert talk.acts("/book", '/inform{"place": "Roma"}') == "noted take ask:fallback"
    reply = talk.say('/inform{"fallback": "Siam"}')
    assert reply.state["book"] == {"place": "Roma", "fallback": "Siam"}
