"""Conversations that quote documents and rows, with the real encoder."""

import csv
import io
import json
import shutil
import threading

import pytest
import sqlalchemy as sql
from typer.testing import CliRunner

from slotwise.cli import app
from slotwise.config.init_documents import is_document
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.events import Understood
from slotwise.dialog.fold import fold
from slotwise.dialog.history import dump_events, load_events, replay
from slotwise.dialog.reply import reply_of
from slotwise.kb import texts
from slotwise.neural.encoder import PretrainedEncoder
from slotwise.runtime import table_refresh
from slotwise.runtime.bot import Bot

RETURNS = "Unworn clothes may be returned within 30 days for a full refund."
HANDBOOK = f"""\
## Returns
{RETURNS}
## Parking
There are four free parking bays behind the shop.
## Delivery
Delivery costs £4, and takes three working days.
"""
JACKETS = """\
name,colour,price,description
Ember,red,120,Packed with down for freezing winter nights. Dry clean only.
Squall,blue,90,Keeps you dry in heavy rain. Machine washable at 30 degrees.
Drizzle,green,40,A light shell that keeps the rain off you. It folds into its own pocket.
Lantern,red,55,Reflective strips make you visible when cycling after dark.
Plain,blue,30,
"""
BOT = """\
pipeline: {nlu: payloads, dst: focus, policy: rules}
documents: handbook.md
tables:
  jackets: {file: jackets.csv}
tasks:
  find:
    search: jackets
    noun: jacket
    label: name
    slots: {colour: {type: category}, price: {}}
    answers: {description: {type: text}}
  order:
    about: order a jacket
    slots: {jacket: {from: find}, day: {type: date}}
    save_to: orders
faq:
  hours: {examples: [when are you open], answer: From nine.}
"""
RAIN = "something to keep me dry in the rain"


def wish(text):
    return "/wish" + json.dumps({"text": text})


def question(text):
    return "/question" + json.dumps({"text": text})


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    for name, text in {"bot.yml": BOT, "handbook.md": HANDBOOK, "jackets.csv": JACKETS}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return Bot.load(folder)


@pytest.fixture
def copy(shop, tmp_path):
    return shutil.copytree(shop.definition.folder, tmp_path / "shop")


@pytest.fixture(params=["file", "sqlite", "postgres"])
def stocked(request, copy, monkeypatch):
    """The shop with each kind of table, and a way to change what Lantern's description says."""
    if request.param == "file":

        def describe(text):
            changed = JACKETS.replace("Reflective strips", f"{text} Strips")
            (copy / "jackets.csv").write_text(changed, encoding="utf-8")

        yield Bot.load(copy), describe
        return
    url = f"sqlite:///{copy}/jackets.db"
    if request.param == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    engine = sql.create_engine(url)

    def run(statement, values=None):
        with engine.begin() as connection:
            connection.execute(sql.text(statement), values)

    run("CREATE TABLE jackets (name TEXT PRIMARY KEY, colour TEXT, price INT, description TEXT)")
    rows = list(csv.DictReader(io.StringIO(JACKETS)))
    run("INSERT INTO jackets VALUES (:name, :colour, :price, :description)", rows)
    source = f'url: "{url}", live: true, refresh: 0.001'
    (copy / "bot.yml").write_text(BOT.replace("file: jackets.csv", source), encoding="utf-8")
    monkeypatch.setattr(table_refresh, "REST", 0)
    bot = Bot.load(copy)

    def describe(text):
        run("UPDATE jackets SET description = :text WHERE name = 'Lantern'", {"text": text})
        bot.refresher.poll()

    yield bot, describe
    engine.dispose()


def hear(talk, text, *acts):
    """A message in words, of which the tagger made only these acts."""
    said = talk.bot.hear(text, talk.now, seed=0)
    step = talk.bot.step(fold(talk.conversation.state, said), Understood(acts))
    talk.conversation.state = step.state
    return reply_of(talk.bot.schema, step.state)


def test_a_question_gets_its_passage_or_none(shop, talk_to):
    talk = talk_to(shop)
    reply = talk.say(question("can I get my money back?"))
    assert (reply.text, reply.sources) == (RETURNS, [{"file": "handbook.md", "heading": "Returns"}])
    assert talk.acts(question("do you sell gift cards?")) == "unknown"
    assert talk.reply.sources == []


def test_a_form_goes_on_after_a_question(shop, talk_to):
    talk = talk_to(shop)
    talk.say('/order{"jacket": "Ember"}')
    assert talk.acts(question("where can I leave my car?")) == "quote ask:day"
    assert talk.acts(question("is it dry clean only?")) == "quote:description ask:day"


def test_a_wish_is_met_within_the_constraints(stocked, talk_to):
    talk = talk_to(stocked[0])
    reply = talk.say(wish(RAIN))
    assert (reply.offer["name"], reply.matches) == ("Squall", 2)
    assert "“Keeps you dry in heavy rain.”" in reply.text
    assert reply.sources == [{"row": "Squall", "column": "description"}]
    assert talk.say('/find{"price": {"below": 50}}').offer["name"] == "Drizzle"
    assert talk.acts("/alternatives") == "no_more"
    assert talk.acts('/find{"colour": "blue"}').startswith("wish_dropped offer")
    assert talk.reply.offer["name"] == "Plain"
    assert talk.acts(wish(RAIN)).startswith("no_match near_miss quote")
    assert {row["name"] for row in talk.reply.rows} == {"Squall", "Drizzle"}
    events = load_events(dump_events(talk.conversation.events))
    assert replay(events) == talk.conversation.state


def test_near_misses_are_ordered_by_meaning(stocked, talk_to):
    assert talk_to(stocked[0]).say('/find{"colour": "reflective"}').rows[0]["name"] == "Lantern"


def test_an_edited_row_is_indexed(stocked, talk_to):
    bot, describe = stocked
    assert talk_to(bot).acts(wish("repels mosquitoes")) == "unknown"
    describe("It is treated to keep mosquitoes away.")
    assert talk_to(bot).say(wish("repels mosquitoes")).offer["name"] == "Lantern"


def test_a_wish_is_a_reason_and_a_cheaper_row_meets_it_too(shop, talk_to):
    talk = talk_to(shop)
    assert "“Keeps you dry in heavy rain.”" in talk.say(wish(RAIN), "/explain").text
    assert talk.say('/less{"slot": "price"}').offer["name"] == "Drizzle"
    assert RAIN in talk.say("/recap").text
    assert (
        "found nothing about that for Plain" in talk.say('/find{"name": "Plain"}', "/explain").text
    )


def test_a_wish_that_no_row_meets_does_no_harm(shop, talk_to):
    talk = talk_to(shop)
    assert talk.acts(wish(RAIN), wish("a built-in radio")) == "unknown"
    assert "a built-in radio" in talk.reply.text
    assert talk.reply.offer["name"] == "Squall"
    assert talk.say("/wish").matches == 5
    assert talk.say("/undo").matches == 2


def test_words_that_the_tagger_cannot_use_reach_the_texts(shop, talk_to):
    talk = talk_to(shop)
    assert hear(talk, RAIN).offer["name"] == "Squall"
    assert "Machine washable" in hear(talk, "can it go in the wash?", UserAct(User.REQUEST)).text
    assert hear(talk, "does it fold into a pocket?").acts == [{"act": "unknown"}]  # another does
    assert hear(talk, "anything that folds into a pocket?").offer["name"] == "Drizzle"
    price = UserAct(User.REQUEST, "find", "price", span=(0, 8))
    assert hear(talk, "how much is delivery?", price).text.startswith("Delivery costs £4")
    colour = UserAct(User.INFORM, "find", "colour", OneOf(("reflective",)), span=(2, 12))
    reply = hear(talk, "a reflective one", colour)
    assert (reply.offer["name"], reply.state) == ("Lantern", {})
    squall = UserAct(User.CHOOSE, "find", "name", OneOf(("Squall",)), span=(3, 9))
    assert "Machine washable" in hear(talk, "is Squall washable?", squall).text


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("my train was late again", ()),
        ("who won the football?", ()),
        ("I am looking for a jacket", (UserAct(User.START, "find"),)),
        ("when is the parking open?", (UserAct(User.FAQ, name="hours"),)),
    ],
)
def test_other_messages_get_no_quote(shop, talk_to, text, acts):
    assert hear(talk_to(shop), text, *acts).sources == []


def test_an_edited_document_is_picked_up(copy, talk_to, caplog):
    talk, file = talk_to(Bot.load(copy)), copy / "handbook.md"
    file.write_text(HANDBOOK.replace("30 days", "two weeks"), encoding="utf-8")
    assert "two weeks" in talk.say(question("can I get a refund?")).text
    file.write_bytes(b"\xff")
    assert "two weeks" in talk.say(question("can I get a refund?")).text
    assert "handbook.md is not UTF-8" in caplog.text


def test_only_new_text_is_encoded_and_much_of_it_in_the_background(copy, talk_to, monkeypatch):
    encoded, encode = [], PretrainedEncoder.encode

    def spy(self, words):
        encoded.append((" ".join(words), threading.current_thread().name))
        return encode(self, words)

    monkeypatch.setattr(PretrainedEncoder, "encode", spy)
    monkeypatch.setattr(texts, "QUICK", 2)
    (copy / "jackets.csv").write_text(JACKETS + "Hive,red,9,Stops bee stings.\n", encoding="utf-8")
    bot = Bot.load(copy)
    for thread in (each for each in threading.enumerate() if each.name == "slotwise-index"):
        thread.join()
    assert [each for each in encoded if "." in each[0]] == [("Stops bee stings.", "slotwise-index")]
    assert talk_to(bot).say(wish("for beekeeping")).offer["name"] == "Hive"


def test_a_bot_may_be_documents_alone(tmp_path, talk_to):
    (tmp_path / "handbook.md").write_text(HANDBOOK, encoding="utf-8")
    command = ["init", str(tmp_path / "bot"), "--from", str(tmp_path / "handbook.md")]
    assert "3 passages" in CliRunner().invoke(app, command).stdout
    talk = talk_to(Bot.load(tmp_path / "bot"))
    assert talk.acts("hello") == "greet"
    assert talk.say("how do I return a shirt").text == RETURNS
    assert talk.acts("tell me a joke") == "unknown"
    bye, cancel = UserAct(User.BYE), UserAct(User.CANCEL)
    assert hear(talk, "I am off now, where do I park the car?", bye).sources
    for text, act in [("any jobs going?", bye), ("how do I get rid of a mattress", cancel)]:
        assert hear(talk, text, act).acts == [{"act": "unknown"}]
    assert talk_to(talk.bot).acts("that is all, goodbye") == "bye"
    assert talk.say("I want to speak to a person").handoff


def test_a_text_file_is_a_table_or_a_document(tmp_path):
    for name, text in {"table.txt": JACKETS, "prose.txt": HANDBOOK}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert not is_document(str(tmp_path / "table.txt"))
    assert is_document(str(tmp_path / "prose.txt"))
