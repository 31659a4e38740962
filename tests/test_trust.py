"""The bot acts only on what the user meant, and says only what is so."""

import pytest

from slotwise import Bot

DETAILS = '"restaurant": "Umi", "people": 4, "day": "2030-05-02", "time": "19:00"'
ASKED_FOR_PEOPLE = '/book_table{"restaurant": "Umi"}'
ASKED_FOR_NAME = f"/book_table{{{DETAILS}}}"
READ_BACK = f'/book_table{{{DETAILS}, "name": "Ana"}}'
BOOKED = {"restaurant": "Umi", "people": 4, "day": "2030-05-02", "time": "19:00", "name": "Ana"}
ABOUT_UMI = '/inform{"name": "Umi"}'


@pytest.fixture(scope="module")
def bots(dining_folder, pitfalls_folder):
    return Bot.load(dining_folder), Bot.load(pitfalls_folder)


@pytest.fixture
def talk(bots, talk_to):
    return talk_to(bots[0], {"reference": "R7"})


@pytest.fixture
def forms(bots, talk_to):
    return talk_to(bots[1])


@pytest.mark.parametrize(
    "answer",
    [
        "maybe",
        "I'll think about it",
        "ok wait",
        "is that right?",
        "yes, hang on a mo",
        "probably?",
        "yes if we can sit by the window",
        "ok and is there a high chair",
        "yes " + "it all looks lovely " * 60 + "but not yet",
        "Can I cancel later?",
        "don't cancel",
        "what happens if I have to cancel",
        "ext 12",
    ],
    ids=lambda each: each[:35],
)
def test_what_is_no_clear_answer_leaves_the_read_back_standing(talk, answer):
    assert talk.acts(READ_BACK, answer).endswith("confirm")
    assert not talk.calls
    talk.say("yes")
    assert talk.submitted == [BOOKED]


@pytest.mark.parametrize(
    "answer",
    [
        "no problem, go ahead",
        "ok go",
        "👍",
        "can't see anything wrong with that, book it",
        "yes thanks, bye!",
        "yep, 4 at 7pm is right",
        "yes, Umi, perfect",
        "lovely, see you tomorrow",
    ],
)
def test_a_clear_yes_books(talk, answer):
    talk.say(READ_BACK, answer)
    assert talk.submitted == [BOOKED]


@pytest.mark.parametrize(
    ("answer", "change"),
    [
        ("yes but one more person", {"people": 5}),
        ("yes 8pm", {"time": "20:00"}),
        ("yep, tonight at 7", {"day": "2030-05-01"}),
        ("6 at 8pm", {"people": 6, "time": "20:00"}),
        ("sorry, six", {"people": 6}),
        ("No, the 5th", {"day": "2030-05-05"}),
        ("sorry, the 12th please", {"day": "2030-05-12"}),
        ("change the name to Jade", {"name": "Jade"}),
    ],
)
def test_a_correction_is_read_back_before_it_is_booked(talk, answer, change):
    assert talk.acts(READ_BACK, answer).endswith("confirm")
    assert not talk.calls
    talk.say("yes")
    assert talk.submitted == [BOOKED | change]


@pytest.mark.parametrize("answer", ["great, see you on Sunday", "perfect, until tonight!"])
def test_a_yes_that_names_another_day_books_nothing(talk, answer):
    assert talk.acts(READ_BACK, answer).endswith("confirm")
    assert not talk.calls


def test_a_doubtful_guess_of_a_recogniser_is_no_consent(talk):
    talk.say(READ_BACK, [("yes maybe", 0.6), ("yes", 0.4)])
    assert not talk.calls


@pytest.mark.parametrize(
    ("answer", "is_done"),
    [("yes cancel it", True), ("cancel it please", True), ("no, don't cancel", False)],
)
def test_a_form_whose_job_is_to_cancel(forms, answer, is_done):
    forms.say('/cancel{"member_id": "M1234"}', answer)
    assert bool(forms.submitted) == is_done


@pytest.mark.parametrize("message", ["Can I cancel later?", "don't cancel", "is cancelling free"])
def test_to_speak_of_cancelling_cancels_nothing(talk, message):
    assert talk.acts(ASKED_FOR_PEOPLE, message).endswith("ask:people")


@pytest.mark.parametrize(
    "message",
    [
        "cancel that booking",
        "change it to 6",
        "actually we can't come any more",
        "can you move it to 8pm",
        "make that friday instead",
        "/cancel",
        "undo",
    ],
)
def test_a_finished_booking_is_said_to_stand(talk, message):
    acts = talk.acts(READ_BACK, "yes", message).split()
    assert {"stands", "cannot_amend"} <= set(acts)
    assert "book_table" not in talk.reply.state
    assert "will not" not in talk.reply.text
    assert "R7" in talk.reply.text
    talk.say("yes")
    assert talk.submitted == [BOOKED]


def test_dropping_a_second_booking_leaves_the_first(talk):
    assert talk.acts(READ_BACK, "yes", "book another table", "cancel").startswith(
        "cancelled stands"
    )


def test_a_booking_that_may_have_been_made_is_not_called_cancelled(bots, talk_to):
    talk = talk_to(bots[0], {"outcome": "unknown"})
    assert "uncertain" in talk.acts(READ_BACK, "yes", "/cancel")


def test_a_booking_from_another_conversation_is_not_made_again(talk):
    assert talk.acts("i need to cancel my table booking") == "cannot_amend"


@pytest.mark.parametrize(
    "message", ["what's my reference?", "did that go through", "remind me what I booked"]
)
def test_the_reference_is_remembered(talk, message):
    assert talk.acts(READ_BACK, "yes", "/restart", message) == "receipt"
    assert "R7" in talk.reply.text


@pytest.mark.parametrize(
    "question",
    [
        "Is it wheelchair accessible?",
        "do they have wifi",
        "is it child friendly",
        "do they deliver?",
        "has it got air con",
    ],
)
def test_what_no_column_holds_is_not_answered_from_another(talk, question):
    assert talk.acts(ABOUT_UMI, question) in ("no_such_column", "not_understood")


@pytest.mark.parametrize(
    ("question", "acts"),
    [
        ("can I park there", "answer:parking"),
        ("can we sit outside", "answer:terrace"),
        ("where is it", "answer:address answer:area"),
    ],
)
def test_a_column_is_still_reached_in_other_words(talk, question, acts):
    assert talk.acts(ABOUT_UMI, question) in acts.split()


@pytest.mark.parametrize("before", ["/greet", ABOUT_UMI, ASKED_FOR_PEOPLE, ASKED_FOR_NAME])
@pytest.mark.parametrize(
    "remark",
    ["back in 10 minutes", "ext 12", "sorry, my 3 year old has the phone", "brb 5 mins"],
)
def test_chatter_sets_nothing_and_starts_nothing(talk, before, remark):
    state, stack = talk.say(before).state, talk.conversation.state.stack
    assert talk.say(remark).state == state
    assert talk.conversation.state.stack == stack


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        *((each, each) for each in ("Jade", "Kate West", "Max", "Saffron", "May North", "Li")),
        ("put it under Olive French please", "Olive French"),
        ("it's Tom O'Neill-Smith", "Tom O'Neill-Smith"),
    ],
)
def test_a_name_goes_to_the_question_for_one(talk, answer, name):
    talk.say(ASKED_FOR_NAME, answer, "yes")
    assert talk.submitted == [BOOKED | {"name": name}]


@pytest.mark.parametrize(
    "answer",
    ["  ", "😀", "25:61", "\0", "An\0a", '/inform{"name": " "}', '/inform{"name": "A\\u0000"}'],
)
def test_what_is_no_name_is_asked_for_again(talk, answer):
    assert talk.acts(ASKED_FOR_NAME, answer).endswith("ask:name")


def test_a_correction_is_no_name(talk):
    assert talk.acts(ASKED_FOR_NAME, "actually make it five") == "noted ask:name"


@pytest.mark.parametrize(
    "address",
    ["4 Mill Lane, Upper Town", "Flat 2, 19 Porto Road", "the deep blue door at 7 Tomato Row"],
)
def test_free_text_is_kept_whole(forms, address):
    reply = forms.say('/order_pizza{"sauce": "pesto", "crust": "thin"}', address)
    assert reply.state == {"order_pizza": {"sauce": "pesto", "crust": "thin", "address": address}}


@pytest.mark.parametrize("answer", ["none", "None thanks", "no sauce", "I'll go without"])
def test_none_is_the_value_none(forms, answer):
    assert forms.say("/order_pizza", answer).state == {"order_pizza": {"sauce": "none"}}


def test_to_want_none_of_the_choices_does_not_take_the_first(forms):
    assert forms.acts('/order_pizza{"sauce": "pesto"}', "neither").endswith("ask:crust")


@pytest.mark.parametrize("answer", ["next tuesday morning", "tomorrow", "friday at 3pm"])
def test_an_answer_does_not_go_to_an_unrelated_slot(forms, answer):
    reply = forms.say('/move_visit{"date_of_birth": "1990-02-03"}', answer)
    assert reply.state["move_visit"]["date_of_birth"] == "1990-02-03"
