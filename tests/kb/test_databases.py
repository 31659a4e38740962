"""Live tables beside those in memory, and rows that change under a conversation."""

import json
import signal
from contextlib import contextmanager
from datetime import date, timedelta
from random import Random

import pytest
import sqlalchemy as sql

from slotwise.config import table_sources
from slotwise.config.definition import load_definition
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import AllOf, DontCare, Either, NoneOf, OneOf, Range
from slotwise.dialog.events import Matched, Understood
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.kb import memory_table, posterior
from slotwise.kb.ranking import Unreachable
from slotwise.runtime.bot import Bot
from slotwise.tables import database

INNS = sql.Table(
    "inns",
    sql.MetaData(),
    sql.Column("id", sql.Integer, primary_key=True),
    *(sql.Column(name, sql.Text) for name in ("name", "area", "price", "extras", "opens", "pets")),
    sql.Column("rating", sql.Double),
    sql.Column("built", sql.Date),
)
WISHES = {
    "area": [OneOf(("North",)), NoneOf(("South", "West")), OneOf(("Mars'); DROP TABLE inns; --",))],
    "price": [
        Range(below=60),
        Range(min=100, max=120),
        OneOf((77,)),
        DontCare(),
        Either((Range(below=45), OneOf((77,)), Range(above=135))),
        Either((Range(below=30), Range(above=145))),
    ],
    "extras": [OneOf(("pool",)), AllOf(("wifi", "gym")), NoneOf(("gym",))],
    "opens": [
        Range(min="09:00"),
        OneOf(("07:10",)),
        Either((Range(below="07:00"), Range(min="11:00"))),
    ],
    "pets": [OneOf((True,)), OneOf((False,))],
    "rating": [
        Range(above=4.5),
        OneOf((2.5, 3.5)),
        NoneOf((3.0,)),
        Either((Range(max=1.2), Range(above=4.7))),
    ],
    "built": [
        Range(max="2001-06-01"),
        OneOf(("2003-01-01",)),
        Either((Range(below="2000-03-01"), Range(min="2005-01-01"))),
    ],
}


def inn(number, rng):
    cells = {
        "area": rng.choice(["North", "north", "South", "West", "n/a"]),
        "price": f"£{rng.randrange(40, 140)}",
        "extras": "; ".join(rng.sample(["wifi", "pool", "gym", "bar"], 2)),
        "opens": f"{rng.randrange(6, 12):02}:{rng.choice(['00', '30'])}",
        "pets": rng.choice(["yes", "no"]),
        "rating": rng.randrange(10, 50) / 10,
        "built": date(2000, 1, 1) + timedelta(rng.randrange(2000)),
    }
    kept = {name: cell if rng.random() > 0.1 else None for name, cell in cells.items()}
    return {"id": number, "name": f"Inn {number % 380}", **kept}


class Inns:
    def __init__(self, url, folder):
        self.url, self._folder = url, folder
        self.engine, rng = sql.create_engine(url, poolclass=sql.NullPool), Random(0)
        INNS.create(self.engine)
        self.run(INNS.insert().values([inn(number, rng) for number in range(1, 401)]))

    def run(self, statement):
        with self.engine.begin() as connection:
            connection.execute(statement)

    def bot(self, confirm=True, **settings):
        (folder := self._folder / str(len(list(self._folder.iterdir())))).mkdir()
        search = {"search": "inns", "label": "name", "slots": dict.fromkeys(WISHES)}
        book = {"slots": {"inn": {"from": "find"}}, "confirm": confirm, "action": "action_book"}
        file = {
            "tables": {"inns": {"url": self.url, "table": "inns", "refresh": 1e-6, **settings}},
            "tasks": {"find": search, "book": book},
            "faq": {"keys": {"examples": ["keys"], "answer": "At the desk."}},
            "pipeline": {"nlu": "payloads", "dst": "focus", "policy": "rules"},
        }
        (folder / "bot.yml").write_text(json.dumps(file))
        return Bot.load(folder)


EVERYWHERE = pytest.mark.parametrize(
    "inns", ["sqlite", "postgresql", "pgbouncer", "mariadb"], indirect=True
)


@pytest.fixture(params=["sqlite", "postgresql"])
def inns(request, new_database, tmp_path, monkeypatch):
    monkeypatch.setattr("slotwise.runtime.table_refresh.REST", 0)
    return Inns(new_database(request.param), tmp_path)


def random_acts(rng):
    for slot in rng.sample(list(WISHES), rng.randint(1, 3)):
        for wish, score in zip(
            rng.sample(WISHES[slot], 2), rng.choice([[1], [0.7, 0.2]]), strict=False
        ):
            yield UserAct(User.INFORM, "find", slot, wish, score=score)
    yield rng.choice(
        [
            UserAct(
                rng.choice([User.LOWEST, User.HIGHEST]),
                "find",
                rng.choice(["price", "built", "rating"]),
            ),
            UserAct(User.CHOOSE, "find", "name", OneOf((f"Inn {rng.randrange(25)}",))),
            UserAct(User.OPTIONS, "find", "area"),
            UserAct(User.ALTERNATIVES),
            UserAct(User.LIST),
        ]
    )


def pages(bot, seed):
    rng, state = Random(seed), State()
    for _ in range(3):
        step = bot.step(state, Understood(tuple(random_acts(rng))))
        (lookup,) = (e.lookups["find"] for e in step.events if isinstance(e, Matched))
        rows = (lookup.best, lookup.unseen, lookup.nearest, lookup.chosen, lookup.offer)
        yield (
            lookup.count,
            lookup.left,
            rows,
            set(lookup.options["area"]) if lookup.count < 300 else 0,
        )
        state = step.state


@pytest.mark.parametrize("inns", ["sqlite", "postgresql", "mariadb"], indirect=True)
def test_a_live_table_gives_the_matches_and_offers_of_one_in_memory(inns):
    live, held = (inns.bot(live=each, refresh=999) for each in (True, False))
    for seed in range(40 if inns.engine.name == "sqlite" else 10):
        assert list(pages(live, seed)) == list(pages(held, seed)), seed


def test_the_short_cuts_for_large_tables_change_no_page(tmp_path, monkeypatch):
    inns = Inns(f"sqlite:///{tmp_path}/inns.db", tmp_path)
    monkeypatch.setattr(memory_table, "FEW", 1000)
    plain = [list(pages(bot, seed)) for bot in [inns.bot()] for seed in range(40)]
    for module, name in (
        (memory_table, "FEW"),
        (memory_table, "WHOLE_POSTERIOR"),
        (posterior, "MANY_VALUES"),
    ):
        monkeypatch.setattr(module, name, 1)
    assert [list(pages(bot, seed)) for bot in [inns.bot()] for seed in range(40)] == plain


def test_a_large_table_is_live_unless_the_bot_file_says_not(inns, monkeypatch):
    monkeypatch.setattr(database, "LIVE_PAST", 100)
    monkeypatch.setattr(database, "SAMPLED", 50)
    bot = inns.bot()
    assert (
        len(bot.definition.tables["inns"]) == 50 and bot.conversation().say("/find").matches == 400
    )
    assert len(inns.bot(live=False).definition.tables["inns"]) == 400


@pytest.mark.parametrize("live", [True, False])
def test_new_changed_and_deleted_rows_are_picked_up(inns, live, talk_to):
    talk = talk_to(inns.bot(live=live))
    assert talk.say('/find{"area": "Harbour"}').matches == 0
    inns.run(INNS.insert().values(id=500, name="Quay", area="Harbour", price="£90"))
    assert talk.say('/find{"area": "harbour"}').offer["name"] == "Quay"
    inns.run(INNS.update().where(INNS.c.id == 500).values(area="HARBOUR"))
    assert talk_to(talk.bot).say('/find{"area": "harbour"}').matches == 1
    inns.run(INNS.update().where(INNS.c.id == 500).values(price="£95"))
    assert "£95" in talk.say('/request{"slot": "price"}').text
    inns.run(INNS.delete().where(INNS.c.id == 500))
    reply = talk.say('/request{"slot": "price"}')
    assert reply.text.startswith("Sorry, I no longer have Quay.") and reply.offer is None
    inns.run(INNS.delete())
    assert talk.say("/restart", "/find").matches == 0


@pytest.mark.parametrize("live", [True, False])
def test_a_row_is_read_afresh_before_it_is_booked(inns, live, talk_to):
    talk = talk_to(inns.bot(live=live, refresh=999))
    talk.say('/book{"inn": "Inn 50"}')
    inns.run(INNS.update().where(INNS.c.id == 50).values(price="£999"))
    assert talk.acts("/affirm") == "changed confirm" and "£999" in talk.reply.text
    inns.run(INNS.delete().where(INNS.c.id == 50))
    assert talk.acts("/affirm") == "gone ask:inn" and talk.submitted == []
    talk.say('/inform{"inn": "Inn 51"}', "/affirm")
    assert talk.submitted == [{"inn": "Inn 51"}]


def booking_that_runs(statement, inns, talk):
    """Has the conversation's action write to the table, as one that takes the row would."""
    succeed = talk.perform

    def perform(*call):
        inns.run(statement.where(INNS.c.id == 500))
        return succeed(*call)

    talk.perform = perform
    return talk


@pytest.fixture
def quay(inns):
    inns.run(INNS.insert().values(id=500, name="Quay", area="Harbour", price="£90"))
    inns.run(INNS.insert().values(id=501, name="Pier", area="Harbour", price="£70"))
    return inns


@pytest.mark.parametrize("live", [True, False])
@pytest.mark.parametrize(
    ("confirm", "messages"),
    [
        (True, ['/book{"inn": "Quay"}', "/affirm"]),
        (False, ['/book{"inn": "Quay"}']),
        (False, ['/find{"area": "Harbour"}', "/book"]),
        (False, ['/find{"area": "Harbour"}', "/list", "/book", '/choose{"position": 1}']),
    ],
)
def test_an_action_that_removes_its_row_is_a_plain_success(quay, live, confirm, messages, talk_to):
    talk = booking_that_runs(INNS.delete(), quay, talk_to(quay.bot(confirm, live=live)))
    assert set(talk.acts(*messages).split()) - {"take", "anything_else"} == {"done"}
    assert talk.submitted == [{"inn": "Quay"}]
    assert "gone" not in talk.acts("/thanks")
    assert talk.acts('/request{"slot": "price"}') == "answer:price"
    assert "Quay" in talk.reply.text and "£90" in talk.reply.text
    assert talk.acts("/book") == "ask:inn" and len(talk.submitted) == 1


@pytest.mark.parametrize("live", [True, False])
def test_a_row_that_its_action_changed_is_told_as_it_is_and_not_booked_twice(quay, live, talk_to):
    change = INNS.update().values(price="£95")
    talk = booking_that_runs(change, quay, talk_to(quay.bot(confirm=False, live=live)))
    assert talk.acts('/find{"area": "Harbour"}', "/book") == "done anything_else"
    assert "£95" in talk.say('/request{"slot": "price"}').text
    assert talk.acts("/book") == "propose:inn" and len(talk.submitted) == 1


@pytest.mark.parametrize("live", [True, False])
def test_a_database_that_is_down_gets_an_honest_reply_and_no_booking(
    postgres, tmp_path, live, talk_to
):
    talk = talk_to(Inns(postgres.new_database(), tmp_path).bot(live=live, refresh=999))
    talk.say('/book{"inn": "Inn 50"}')
    postgres.crash()
    try:
        assert talk.acts("/affirm") == ("unavailable confirm" if live else "failed retry")
        assert talk.say("/keys").text.count("At the desk.") == 1 and talk.submitted == []
        other = talk_to(talk.bot).say('/find{"area": "Mars"}')
        assert ("cannot look up inns" in other.text, other.matches) == (live, None if live else 0)
    finally:
        postgres.start()
    talk.say("/affirm")
    assert talk.submitted == [{"inn": "Inn 50"}]


@contextmanager
def locked(inns):
    locks = {"sqlite": "BEGIN EXCLUSIVE", "postgresql": "LOCK inns"}
    with inns.engine.connect() as other:
        other.exec_driver_sql(locks.get(other.dialect.name, "LOCK TABLE inns WRITE"))
        yield


@EVERYWHERE
def test_a_lock_is_waited_for_no_longer_than_the_timeout(inns, talk_to):
    live, held = (talk_to(inns.bot(live=e, timeout=0.5, refresh=999)) for e in (True, False))
    held.say('/book{"inn": "Inn 50"}')
    inns.run(INNS.delete().where(INNS.c.id == 1))
    with locked(inns):
        assert live.acts("/find") == "unavailable"
        assert held.acts("/affirm") == "failed retry" and not held.submitted
    assert live.say("/find").matches == 399


@pytest.mark.parametrize("inns", ["postgresql", "mariadb"], indirect=True)
def test_a_turn_does_not_wait_for_a_refresh_that_is_held_up(inns, talk_to, monkeypatch, caplog):
    monkeypatch.setattr("slotwise.runtime.table_refresh.LONGEST_WAIT", 0.1)
    talk = talk_to(inns.bot(timeout=30))
    inns.run(INNS.delete().where(INNS.c.id == 1))
    with locked(inns):
        assert talk.say("/keys").text == "At the desk." and talk.say("/find").matches == 400
        assert not caplog.records  # the refresh is still waiting
    talk.bot.refresher.renew(["inns"])
    assert talk.say("/find").matches == 399


@pytest.mark.parametrize("kind", ["pgbouncer", "mariadb"])
def test_a_server_that_says_nothing_is_given_up_on(kind, request, tmp_path, talk_to):
    server = request.getfixturevalue(kind)
    talk = talk_to(Inns(server.new_database(), tmp_path).bot(live=True, timeout=1, refresh=999))
    talk.say("/find")
    server.process.send_signal(signal.SIGSTOP)
    try:
        assert talk.acts("/find") == "unavailable"
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert talk.say("/find").matches == 400


@pytest.mark.parametrize(
    ("inns", "scheme"),
    [("postgresql", "postgres"), ("mariadb", "mariadb")],
    indirect=["inns"],
)
def test_a_url_need_not_name_its_driver(inns, scheme):
    bot = inns.bot(live=True, url=scheme + inns.url[inns.url.index(":") :])
    assert bot.conversation().say("/find").matches == 400


@EVERYWHERE
def test_a_live_connection_can_neither_write_nor_wait_for_ever(inns):
    live = inns.bot(live=True, timeout=0.5).definition.tables["inns"].live
    with pytest.raises(Unreachable, match=r"(?i)read.?only"):
        live.fetch(INNS.delete())
    endless = "SELECT sum(a.id + b.id + c.id + d.id) FROM inns a, inns b, inns c, inns d"
    with pytest.raises(Unreachable, match=r"interrupted|timeout|no answer|timed out"):
        live.fetch(sql.text(endless))


def test_a_column_that_the_database_cannot_compare_is_named(inns, monkeypatch):
    monkeypatch.setattr("slotwise.kb.live_column.MOST_SPELLINGS", 50)
    with pytest.raises(SlotwiseError, match=r"'price' has over 50 values.*`live: false`"):
        inns.bot(live=True)


def test_a_file_that_is_saved_badly_leaves_the_rows_as_they_were(build_town, talk_to):
    talk = talk_to(build_town())
    path = talk.bot.definition.folder / "hotels.csv"
    path.write_text(path.read_text() + "Mill,West,5,cheap\n")
    assert talk.say('/lodge{"area": "west"}').offer["name"] == "Mill"
    path.write_text('name,area\n"Mill')
    assert talk.say("/restart", "/lodge").matches == 5


def test_a_large_file_is_parsed_once_until_it_changes(build_town, monkeypatch):
    monkeypatch.setattr(table_sources, "LARGE", 0)
    first = build_town().definition
    with monkeypatch.context() as patch:
        patch.setattr(table_sources, "read_source", None)
        again = load_definition(first.folder)
    assert again.schema.searches == first.schema.searches
    assert all(table.is_like(first.tables[name]) for name, table in again.tables.items())
    (first.folder / "hotels.csv").write_text("name,area,stars,price\nMill,West,5,cheap\n")
    assert load_definition(first.folder).tables["hotels"].keys == ["Mill"]


def test_stages_outlive_their_tables_and_learn_the_new_values(build_town, talk_to):
    bot = build_town(replace={"dst: focus": "dst: neural"})
    stages = dict(bot.bus.stages)
    with (bot.definition.folder / "hotels.csv").open("a", encoding="utf-8") as file:
        file.write("Zenith,Uplands,5,expensive\n")
    talk = talk_to(bot)
    talk.say("/greet")
    assert "Zenith" in talk.say('/lodge{"area": "uplands"}').text
    assert all(bot.bus.stages[role] is stage for role, stage in stages.items())
