"""What the shipped parser makes of natural messages about a table that it was told nothing of."""

import subprocess
import sys

import pytest

from slotwise import Bot


@pytest.fixture(scope="module")
def bot(copy_cheeses):
    return Bot.load(copy_cheeses())


@pytest.fixture
def talk(bot, talk_to):
    return talk_to(bot)


def test_a_new_bot_needs_no_torch_and_no_download(copy_cheeses, tmp_path):
    program = (
        "import sys; sys.modules['torch'] = sys.modules['transformers'] = None; import slotwise;"
        "print(slotwise.Bot.load(sys.argv[1]).conversation().say('a blue one').offer['name'])"
    )
    command = [sys.executable, "-c", program, copy_cheeses()]
    ran = subprocess.run(command, capture_output=True, text=True, env={"HOME": str(tmp_path)})
    assert ran.stdout == "Bleu du Col\n", ran.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("message", "country"),
    [("anything Dutch?", "Netherlands"), ("I fancy a Spanish cheese", "Spain")],
)
def test_a_value_is_reached_from_an_everyday_word_and_the_reply_says_so(talk, message, country):
    reply = talk.say(message)
    assert reply.state == {"find": {"country": country}}
    assert reply.acts[0]["act"] == "taken_as"
    assert country in reply.text


def test_chatter_gives_no_constraint(talk):
    reply = talk.say("we just got back from Italy last week, lovely trip. have you a goat cheese?")
    assert reply.state == {"find": {"milk": "goat"}}


def test_each_request_of_a_message_is_answered(talk):
    reply = talk.say("a blue cheese please. and do you deliver?")
    assert reply.offer["name"] == "Bleu du Col"
    assert "We post on Tuesdays." in reply.text


@pytest.mark.parametrize(
    ("message", "goal"),
    [
        ("I can't stand goat", {"milk": {"not": ["goat"]}}),
        ("nothing over £6 please", {"price": {"max": 6}}),
    ],
)
def test_a_wish_keeps_its_polarity(talk, message, goal):
    assert talk.say(message).state == {"find": goal}


def test_a_waiver_is_of_the_column_that_it_names(talk):
    reply = talk.say('/find{"milk": "cow", "texture": "hard"}', "I don't care about the milk")
    assert reply.state == {"find": {"milk": {"dontcare": True}, "texture": "hard"}}


def test_a_question_need_not_name_its_column(talk):
    assert talk.acts("tell me about Alpstern", "where is it from?") == "answer:country"


def test_what_no_column_holds_is_sought_in_the_descriptions(talk):
    assert talk.say("I need something for a fondue").offer["name"] == "Alpstern"


def test_a_plain_ask_for_a_person(talk):
    assert talk.acts("is there a human there?") == talk.acts("/human")


@pytest.mark.parametrize("question", ["are you hiring?", "what's the capital of Peru"])
def test_a_question_that_no_faq_answers_gets_no_faq(talk, question):
    assert "faq" not in talk.acts(question)


def test_two_searches_in_one_message_keep_their_own_values(travel_folder, talk_to):
    reply = talk_to(Bot.load(travel_folder)).say(
        "a hotel in the harbour and a museum in the centre"
    )
    assert reply.state["find_hotel"] == {"area": "harbour"}
    assert reply.state["find_sight"]["area"] == "centre"


@pytest.fixture(scope="module")
def lodge(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lodge")
    (folder / "huts.csv").write_text(
        "hut,maker,style,price_night\nAsh,Orlo,yurt,£40\nElm,Orlo,cabin,£55\n"
        "Fir,Norvik,yurt,£45\nOak,Norvik,cabin,£70\nYew,Tessa,dome,£90\n"
    )
    (folder / "bot.yml").write_text(
        "tables: {huts: {file: huts.csv}}\ntasks:\n"
        "  find:\n    search: huts\n"
        "    slots: {maker: {}, price_night: {}, style: {values: {yurt: [gerlo]}}}\n"
        "  book: {slots: {hut: {from: find}, day: {type: date}, nights: {type: integer}}}\n"
    )
    return Bot.load(folder)


@pytest.mark.parametrize("message", ["3 nights", "make that 3 nights", "we'd stay 3 nights"])
def test_a_number_counts_the_slot_that_its_noun_names_best(lodge, talk_to, message):
    assert talk_to(lodge).say('/book{"hut": "Ash"}', message).state["book"]["nights"] == 3


@pytest.mark.parametrize("message", ["any gerlos?", "one from gerlo", "do you have a Gerlo"])
def test_a_synonym_is_no_value_that_another_column_lacks(lodge, talk_to, message):
    assert talk_to(lodge).say(message).state == {"find": {"style": "yurt"}}


@pytest.mark.parametrize("message", ["a yurt style one", "cabin style, ideally"])
def test_a_columns_own_name_is_no_value_of_it(lodge, talk_to, message):
    assert talk_to(lodge).say(message).matches == 2
