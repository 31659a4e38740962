"""A private row is shown to its owner, or for its proof, and nothing of it to anyone else."""

import json
from datetime import timedelta
from random import Random

import pytest

from slotwise.actions.tries import MOST_WITH_A_VALUE
from slotwise.config.definition import load_definition
from slotwise.dialog.events import Matched, Reminder, ReminderFired
from slotwise.dialog.history import replay
from slotwise.errors import SlotwiseError
from slotwise.runtime.bot import Bot

JOINS = {"orders": {"patient_id": "patients"}}
MINE = {
    "search": "orders",
    "label": "number",
    "slots": {"status": {"type": "category"}, "total": {}},
    "answers": {"remedy": {"type": "text"}},
    "private": {"owner": "patient_id", "prove": ["number", "patient_email"]},
}
ANN = {"identity": {"sub": "7"}}
BOBS = ("203", "Quarantined", "Zinc", "987", "bob@")
EVERYWHERE = [("sqlite", False)]
EVERYWHERE += [(each, True) for each in ("sqlite", "postgresql", "pgbouncer", "mariadb")]


def proof(number="#W101", email="ann@example.com"):
    return "/mine" + json.dumps({"number": number, "patient_email": email})


@pytest.fixture
def bot(surgery):
    return surgery.bot(JOINS, {"mine": MINE})


@pytest.mark.parametrize(("surgery", "live"), EVERYWHERE, indirect=["surgery"])
def test_an_owner_sees_their_rows_and_a_guest_the_one_that_they_prove(surgery, live, talk_to):
    bot = surgery.bot(JOINS, {"mine": MINE}, live, database=surgery.url)
    owner = talk_to(bot).conversation
    assert [row["name"] for row in owner.say("/mine", ANN).rows] == ["#W101", "#W102"]
    assert owner.say('/mine{"status": "packed"}', ANN).offer["remedy"] == "Heat pad"
    for sub in ("9", "07", "7 OR 1=1"):
        assert talk_to(bot).conversation.say("/mine", {"identity": {"sub": sub}}).matches == 0

    guest = talk_to(bot, real=True)
    assert guest.acts("/mine") == "ask:number"
    assert guest.acts('/mine{"number": "w101"}') == "ask:patient_email"
    assert guest.say('/mine{"patient_email": "Ann@Example.com"}').offer["name"] == "#W101"
    assert "Arnica gel" in guest.say('/request{"slot": "remedy"}').text
    assert guest.say("/list").matches == 1
    assert guest.acts("/alternatives") == "ask:number"
    assert guest.say('/mine{"name": "W102"}').offer["status"] == "Packed"
    assert replay(guest.conversation.events) == guest.conversation.state
    surgery.run("UPDATE orders SET status = 'Sent' WHERE id = 2")
    assert "Sent" in guest.say('/request{"slot": "status"}').text


def test_a_row_that_is_singled_out_is_shown_whatever_was_guessed_of_it(bot, talk_to):
    guest = talk_to(bot, real=True)
    assert guest.acts('/mine{"number": "W102", "status": "Sent"}') == "ask:patient_email"
    told = guest.say('/mine{"patient_email": "ann@example.com"}').text
    assert "Packed" in told
    assert "Heat pad" in told
    assert "ann@" not in told

    owner = talk_to(bot).conversation
    owner.say('/mine{"status": "Sent"}', ANN)
    assert owner.say('/mine{"number": "W102"}', ANN).offer["name"] == "#W102"
    assert owner.say('/mine{"status": "Sent"}', ANN).offer["name"] == "#W101"


def test_a_wrong_proof_is_answered_as_a_missing_row_is(bot, talk_to):
    tries = [
        ("#W203", "ann@example.com"),
        ("#W999", "ann@example.com"),
        ("#W20", "bob@example.com"),
    ]
    tries += [("%", "bob@example.com"), ("#W203", "b-ob@example.com")]
    replies = [talk_to(bot, real=True).say(proof(*each)) for each in tries]
    assert all(each == replies[0] for each in replies)
    assert [act["act"] for act in replies[0].acts] == ["not_proved", "ask"]


@pytest.mark.parametrize("number", [["#W101", "#W102"], {"not": ["#W1"]}, "dontcare", "#"])
def test_only_one_exact_value_is_a_proof(bot, talk_to, number):
    talk = talk_to(bot, real=True)
    assert talk.say(proof(number)).matches == 0
    assert not any(call.is_right for call in talk.calls)


def test_tries_are_limited_across_conversations_and_restarts(bot, talk_to):
    for guess in range(MOST_WITH_A_VALUE):
        talk_to(bot, real=True).say(proof(email=f"{guess}@example.com"))
    right, wrong = (talk_to(Bot.load(bot.definition.folder), real=True) for _ in range(2))
    assert right.acts(proof()) == "too_many_tries"
    assert wrong.say(proof(email="cy@example.com")) == right.reply
    assert right.say("/undo", "/list").matches == 0
    right.now += timedelta(hours=1)
    assert right.say(proof()).matches == 1


def test_nothing_is_shown_if_the_try_cannot_be_counted(bot, talk_to):
    talk = talk_to(bot, {"outcome": "failed"})
    assert (talk.acts(proof()), talk.reply.matches) == ("unavailable", 0)


def test_a_reminder_does_not_sign_the_owner_out(bot, talk_to):
    conversation = talk_to(bot).conversation
    conversation.say('/mine{"status": "Sent"}', ANN)
    now = conversation.state.clock
    state = bot.step(conversation.state, ReminderFired(Reminder("due", now, "mine"), now)).state
    assert [act.type for act in state.decided] == ["describe"]


def test_a_large_private_file_is_not_kept_with_the_model(surgery, monkeypatch):
    monkeypatch.setattr("slotwise.config.table_sources.LARGE", 0)
    source = {"file": "../surgery.db", "table": "orders", "join": JOINS["orders"]}
    folder = surgery.bot(JOINS, {"mine": {"search": "orders"}}).definition.folder

    def is_kept(search):
        file = {"tables": {"orders": source}, "tasks": {"mine": search}}
        (folder / "bot.yml").write_text(json.dumps(file))
        load_definition(folder)
        return any(b"Zinc" in each.read_bytes() for each in folder.rglob("model/**/*.json"))

    assert is_kept({"search": "orders"})
    assert not is_kept(MINE)


def test_with_no_proof_a_guest_is_asked_to_sign_in(surgery, talk_to):
    bot = surgery.bot(JOINS, {"mine": MINE | {"private": {"owner": "patient_id"}}})
    assert talk_to(bot).say('/mine{"number": "#W101"}').text == "Please sign in to see your orders."


def test_a_form_takes_a_private_row_once_it_is_proved(surgery, talk_to):
    back = {"slots": {"order": {"from": "mine"}}, "confirm": True, "save_to": "returns"}
    talk = talk_to(surgery.bot(JOINS, {"mine": MINE, "send_back": back}), real=True)
    assert talk.acts("/send_back") == "ask:number"
    assert talk.acts('/mine{"number": "W101"}') == "ask:patient_email"
    talk.say('/mine{"patient_email": "ann@example.com"}', "/affirm", "/affirm")
    assert talk.submitted == [{"order": "#W101"}]


def test_no_message_brings_out_anything_of_anothers_row(bot, talk_to):
    catalog, rng = bot.bus.stages["kb"], Random(0)
    assert not any(catalog.values("mine", name) for name in bot.schema.tasks["mine"].columns)
    messages = [
        *("/mine", "/list", "/count", "/describe", "/alternatives", "/undo", "/affirm", "huh"),
        *(proof(), proof("#W20"), '/mine{"status": "quarantine"}', '/mine{"name": "#W2"}'),
        *('/mine{"total": {"min": 500}}', '/choose{"position": 3}', '/choose{"position": -1}'),
        *(f'/{act}{{"slot": "total"}}' for act in ("options", "highest", "request", "total")),
        *('/compare{"rows": [1, 2, 3]}', '/more{"slot": "total"}', "/similar", "/reject", "/recap"),
        *('/average{"slot": "total"}', '/range{"slot": "total"}', '/top{"count": 3}', "/explain"),
        *('/options{"slot": "status"}', '/wish{"text": "drops"}', '/question{"text": "drops"}'),
    ]
    for metadata in [None, ANN] * 6:
        conversation = talk_to(bot, real=True).conversation
        shown = [conversation.say(each, metadata) for each in rng.choices(messages, k=20)]
        found = [e.lookups["mine"] for e in conversation.events if isinstance(e, Matched)]
        shown += [(each.best, each.nearest, each.options) for each in found]
        assert not [each for each in BOBS if each in repr(shown)]


@pytest.mark.parametrize(
    ("tasks", "advice"),
    [
        ({"mine": MINE, "all": {"search": "orders"}}, "make this one private too"),
        ({"mine": MINE, "who": {"search": "patients"}}, "would show anyone the rows of 'orders'"),
        ({"mine": MINE | {"private": None}}, "give it `owner:`, `prove:` or both"),
        ({"mine": MINE | {"private": {"owner": "patientid"}}}, "did you mean 'patient_id'"),
    ],
)
def test_a_bot_file_that_would_show_private_rows_is_refused(surgery, tasks, advice):
    with pytest.raises(SlotwiseError, match=advice):
        surgery.bot(JOINS | {"patients": {"bought": "orders"}}, tasks)


@pytest.mark.parametrize("surgery", ["sqlite", "postgresql", "mariadb"], indirect=True)
def test_a_new_business_has_no_orders_yet(surgery, talk_to):
    surgery.run("DELETE FROM orders")
    with pytest.raises(SlotwiseError, match="no rows to go by"):
        surgery.bot(JOINS, {"mine": {"search": "orders", "private": MINE["private"]}})
    with pytest.raises(SlotwiseError, match="orders has no rows"):
        surgery.bot(JOINS, {"mine": MINE}, live=True)
    slots = {"status": {"type": "category"}, "total": {"type": "integer"}}
    bot = surgery.bot(JOINS, {"mine": MINE | {"slots": slots}}, database=surgery.url)
    assert talk_to(bot).conversation.say("/mine", ANN).matches == 0
    surgery.run("INSERT INTO orders VALUES (1, '#W101', 7, 'Sent', 'Arnica gel', 12)")
    assert talk_to(bot).conversation.say("/mine", ANN).offer["total"] == 12
    assert talk_to(bot, real=True).say(proof()).offer["remedy"] == "Arnica gel"
