"""Replies about columns and slots whose names the language knows nothing of."""

import json
import sqlite3

import pytest

from slotwise import Bot
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import NoneOf, Range, exactly
from slotwise.dialog.schema import Slot
from slotwise.language import ENGLISH
from slotwise.nlg.phrases import Phraser
from slotwise.values import SlotType

SAY = Phraser(ENGLISH)

ROWS = [
    line.split(",")
    for line in """\
name,trans,sleeps,doors,lead_days,made_in,free_from,price,deposit,dogs_ok,heated,notes
Wren,auto,2,3,3,Wales,2030-12-20,£90,£50,yes,yes,Small and snug. It has a stove and an awning too.
Lark,manual,4,4,1,Italy,2030-06-14,£70,none,no,yes,Roomy.
Rook,manual,4,5,2,Wales,2030-07-15,on request,£50,,no,Tall.
Teal,auto,6,4,2,Italy,2030-08-16,£120,£80,no,no,Long.
Kite,auto,2,3,5,Spain,2030-09-17,£60,£80,yes,no,Light.
""".splitlines()
]
BOT = """
pipeline: {nlu: payloads, dst: focus, policy: rules, nlg: %s}
tables: {vans: %s}
tasks:
  find: %s
  join:
    slots:
      date_of_birth: {type: date}
      collection: {type: date, min: today}
      needed_by: {type: date}
      driver_age: {type: integer, min: 21}
      ailment: {values: [cough, rash]}
      homeowner: {type: yes/no}
      member: {type: yes/no, about: "are you a member?"}
      pet: {type: name}
"""
ANSWERS = {
    "date_of_birth": "1990-02-03",
    "collection": "2031-01-01",
    "needed_by": "2031-01-02",
    "driver_age": 30,
    "ailment": "rash",
    "homeowner": True,
    "member": False,
    "pet": "Rex",
}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    def build(add="", nlg="template", live=False, find="{search: vans}"):
        folder = tmp_path_factory.mktemp("vans")
        (folder / "vans.csv").write_text("\n".join(map(",".join, ROWS)), encoding="utf-8")
        with sqlite3.connect(folder / "vans.db") as database:
            database.execute(f"CREATE TABLE vans ({','.join(ROWS[0])})")
            database.executemany(f"INSERT INTO vans VALUES ({','.join('?' * 12)})", ROWS[1:])
        database.close()
        table = "{url: 'sqlite:///vans.db', live: true, key: name}" if live else "{file: vans.csv}"
        (folder / "bot.yml").write_text(BOT % (nlg, table, find) + add, encoding="utf-8")
        return Bot.load(folder)

    return build


@pytest.fixture(scope="module")
def vans(build):
    return build()


def answer(bot, name, column, seed=0):
    conversation = bot.conversation(seed=seed)
    conversation.say(f'/find{{"name": "{name}"}}')
    return conversation.say(f'/request{{"slot": "{column}"}}').text


@pytest.mark.parametrize(
    ("about", "type", "wish", "wanted"),
    [
        ("fuel", "category", exactly("petrol"), "(fuel: petrol)"),
        ("fuel", "category", NoneOf(("petrol",)), "(fuel: not petrol)"),
        ("free of", "list", exactly("nuts"), "free of nuts"),
        ("allergens", "list", exactly("nuts"), "(allergens: nuts)"),
        ("led by", "category", NoneOf(("Ann",)), "not led by Ann"),
        ("works with", "list", exactly("Mac"), "that work with Mac"),
        ("available on", "date", exactly("2030-12-20"), "available on 20 December 2030"),
        ("open from", "time", Range(max="09:00"), "(open from: 09:00 or earlier)"),
        ("setup fee", "integer", exactly(30), "with a setup fee of 30"),
        ("spaces free", "integer", Range(min=2), "(spaces free: at least 2)"),
        ("minutes", "integer", exactly(30), "(minutes: 30)"),
        ("year", "integer", Range(max=2020), "(year: 2020 or earlier)"),
        ("area", "category", exactly("nails"), "(area: nails)"),
        ("kit included", "boolean", exactly(False), "(kit included: no)"),
        ("good for groups", "boolean", exactly(True), "that are good for groups"),
        ("open box", "boolean", exactly(True), "(open box: yes)"),
    ],
)
def test_a_wish_is_a_phrase_only_where_that_is_safe(about, type, wish, wanted):
    assert SAY.wish(Slot(about, SlotType(type), about), wish, many=True) == wanted


@pytest.mark.parametrize(
    ("about", "type", "name"),
    [
        ("start", "time", "start time"),
        ("start", "date", "start date"),
        ("days", "list", "days"),
        ("gears", "integer", "number of gears"),
        ("age from", "integer", "“age from”"),
    ],
)
def test_a_name_can_always_follow_an_article(about, type, name):
    assert SAY.name(Slot(about, SlotType(type), about)) == name


def test_plain_wishes_share_one_bracket_and_are_said_to_narrow(vans):
    reply = vans.conversation().say('/find{"trans": "manual", "lead_days": 5, "dogs_ok": true}')
    assert reply.text.startswith(
        "Sorry, I have no vans with a lead time of 5 days that match "
        "(transmission: manual; dogs OK: yes)."
    )
    assert "((" not in reply.text


@pytest.mark.parametrize(
    ("column", "wanted"),
    [
        ("trans", "The transmission of Wren is auto."),
        ("sleeps", "Wren sleeps 2."),
        ("doors", "Wren has 3 doors."),
        ("lead_days", "The lead time of Wren is 3 days."),
        ("made_in", "Wren is made in Wales."),
        ("free_from", "Wren is free from 20 December 2030."),
        ("heated", "Yes, Wren is heated."),
        ("dogs_ok", "Wren – dogs OK: yes."),
        ("notes", "Wren – notes: Small and snug. It has a stove and an awning too."),
    ],
)
def test_an_answer_names_the_row_and_the_column(vans, column, wanted):
    assert answer(vans, "Wren", column) == wanted


def test_an_answer_comes_before_the_offer_that_led_to_it(vans, talk_to):
    talk = talk_to(vans)
    asked = (
        UserAct(User.INFORM, "find", "made_in", exactly("Italy")),
        UserAct(User.REQUEST, "find", "price"),
    )
    assert talk.mean(*asked).said.text == (
        "The price of Lark is £70. Lark is one of 2 vans made in Italy."
    )


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        (
            '/request{"slot": "sleeps", "rows": ["Wren", "Lark"]}',
            "Sleeps: 2 for Wren and 4 for Lark.",
        ),
        ('/request{"slot": "dogs_ok", "rows": ["Lark", "Teal"]}', "Dogs OK: no for Lark and Teal."),
        (
            '/request{"slot": "notes", "rows": ["Lark", "Teal"]}',
            "Lark – notes: Roomy. Teal – notes: Long.",
        ),
        ('/highest{"slot": "sleeps"}', "Teal has the highest sleeping capacity, 6, of the 5 vans."),
    ],
)
def test_replies_across_rows_suit_the_column_too(build, message, wanted):
    bot = build(find="{search: vans, slots: [sleeps, dogs_ok], answers: {notes: {type: text}}}")
    assert bot.conversation().say(message).text == wanted


@pytest.mark.parametrize("live", [False, True])
def test_a_cell_of_another_type_is_told_but_meets_no_wish(build, live):
    bot = build(live=live)
    assert answer(bot, "Rook", "price") == "Rook – price: on request."
    assert answer(bot, "Lark", "deposit") == "Lark – deposit: none."
    assert answer(bot, "Rook", "dogs_ok") == "I have nothing under “dogs OK” for Rook."
    reply = bot.conversation().say('/find{"doors": 5, "price": {"max": 500}}')
    assert reply.matches == 0
    assert "Rook (price: on request)" in reply.text


def test_a_response_replaces_every_variant_of_its_reply(build):
    bot = build(
        "responses:\n  answer: '{row}/{slot}/{be}/{value}/{price}'\n  answer_yes: 'Aye, {fact}'\n"
        "  answer_sleeps: Beds for {value}.\n  ask: '{slot}, please'\n"
    )
    assert answer(bot, "Rook", "doors") == "Rook/number of doors/is/5/on request"
    assert answer(bot, "Wren", "dogs_ok") == "Aye, is marked “dogs OK”"
    assert answer(bot, "Wren", "sleeps") == "Beds for 2."
    assert bot.conversation().say("/join").text == "date of birth, please"


def test_the_learned_generator_leaves_awkward_names_to_the_templates(build):
    bot = build(nlg="sclstm")
    assert {answer(bot, "Wren", "made_in", seed) for seed in range(8)} == {"Wren is made in Wales."}
    assert len({answer(bot, "Wren", "trans", seed) for seed in range(8)}) > 1


@pytest.mark.parametrize(
    ("slot", "question", "help"),
    [
        ("date_of_birth", "What is your date of birth?", "“3 March 1990”"),
        ("collection", "Which collection date would you like?", "“tomorrow”"),
        ("needed_by", "Please give a date for “needed by”.", "say “3 March”."),
        ("driver_age", "What is the driver age?", "“21”"),
        ("ailment", "Which ailment shall I put down? The choices are cough and rash.", "“cough”"),
        ("homeowner", "Homeowner: yes or no?", "yes"),
        ("member", "Are you a member?", "yes"),
        ("pet", "What is the pet's name?", "pet's name"),
    ],
)
def test_a_forms_question_and_its_examples_fit_the_slot(vans, talk_to, slot, question, help):
    talk, others = talk_to(vans), {name: each for name, each in ANSWERS.items() if name != slot}
    assert talk.say(f"/join{json.dumps(others)}").text.endswith(question)
    assert help in talk.say("mumble", "mumble").text


def told(folder, table, *messages):
    (folder / "huts.csv").write_text(table, encoding="utf-8")
    (folder / "bot.yml").write_text(
        "pipeline: {nlu: payloads, dst: focus, policy: rules}\n"
        "tables: {huts: {file: huts.csv}}\ntasks: {find: {search: huts}}\n"
    )
    conversation = Bot.load(folder).conversation(seed=0)
    return " ".join(conversation.say(each).text for each in messages)


@pytest.mark.parametrize(
    ("header", "other", "times"),
    [("price", "£60/night", 1), ("price per night", "£60/night", 1), ("price", "£60", 0)],
)
def test_an_amount_is_told_with_what_it_is_for(tmp_path, header, other, times):
    table = f"name,{header}\nFell,£50 per night\nTarn,{other}\n"
    text = told(tmp_path, table, f'/request{{"slot": "{header}", "rows": ["Tarn"]}}')
    assert "£60" in text
    assert text.count("per night") == times


def test_phrases_with_one_preposition_do_not_run_together(tmp_path):
    table = "title,director,writer\nPilot,Ann Lee,Bo Chan\nEmbers,Ed Fox,Cy Dunn\n"
    assert "by Bo Chan, directed by Ann Lee" in told(tmp_path, table, '/find{"title": "Pilot"}')


def test_a_unit_does_not_keep_the_capital_of_its_header(tmp_path):
    table = "name,Net Grams\nFell,500\nTarn,200\n"
    assert "500 grams" in told(tmp_path, table, '/request{"slot": "Net Grams", "rows": ["Fell"]}')


def test_compared_lists_do_not_run_together(tmp_path):
    table = "name,tags\nFell,rain|hiking\nTarn,hiking|running\nBeck,rain|running\n"
    text = told(tmp_path, table, '/compare{"rows": ["Fell", "Tarn"]}')
    assert "rain and hiking for Fell; hiking and running for Tarn" in text
