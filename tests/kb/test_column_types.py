"""Whatever a column's type in its database, a live table answers as one in memory does."""

import json
from random import Random
from uuid import UUID

import pytest
import sqlalchemy as sql

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import NoneOf, OneOf, Range
from slotwise.dialog.events import Matched, Understood
from slotwise.dialog.state import State
from slotwise.runtime.bot import Bot
from slotwise.values import ORDERED, items_of

ROWS = 40
WHOLE, RATINGS = ["-3", "0", "7", "120"], ["4.4", "0.1", "3", "4.7", "1234.56"]
WORDS = ["'rose'", "'rosé'", "'Red'", "'red '", "'it''s 5%'", "''"]
SIZES, BITS = ["'small'", "'large'", "'medium'"], ["b'0'", "b'1'"]
DAYS, TIMES = ["'2030-05-02'", "'1999-12-31'", "'2030-11-03'"], ["'09:00'", "'23:30:15'", "'00:05'"]
MOMENTS = ["'2030-05-02 09:00:00'", "'2030-05-02 23:30:15'", "'2001-01-01 00:00:00'"]
UUIDS = [f"'{UUID(int=Random(each).getrandbits(128), version=4)}'" for each in range(ROWS)]
BYTES = [each.replace("-", "") for each in UUIDS]

EVERYWHERE = {
    **dict.fromkeys(["smallint", "bigint"], WHOLE),
    **dict.fromkeys(["real", "float", "double precision", "decimal(8, 2)"], RATINGS),
    **dict.fromkeys(["text", "varchar(20)", "char(12)"], WORDS),
    "boolean": ["true", "false"],
    "date": DAYS,
    "time": TIMES,
    "timestamp": MOMENTS,
}
TYPES = {
    "sqlite": EVERYWHERE | {"text COLLATE NOCASE": WORDS, "": [*RATINGS, "'n/a'"]},
    "postgresql": EVERYWHERE
    | {
        **dict.fromkeys(["float4", "float8", "numeric"], (*RATINGS, "'NaN'")),
        **dict.fromkeys(["money", "stars"], RATINGS),
        "size": SIZES,
        "citext": WORDS,
        "xml": SIZES,
        "bit(1)": BITS,
        "uuid": UUIDS[:3],
        "inet": ["'192.0.2.1'", "'192.0.2.0/24'"],
        "interval": ["'90 minutes'", "'2 hours'"],
        "timestamptz": MOMENTS,
    },
    "mariadb": EVERYWHERE
    | {
        **dict.fromkeys(["float(7, 2)", "double(7, 2)"], RATINGS),
        "enum('small', 'medium', 'large')": SIZES,
        "set('wifi', 'pool', 'gym')": ["'wifi,pool'", "'gym'", "'pool,gym'", "'wifi'", "''"],
        "text CHARACTER SET utf8mb4": [*WORDS, "'🌹'", "'🍷'"],
        "json": ["""'["a", "b"]'""", """'["b"]'"""],
        "bit(1)": BITS,
        "bit(10)": ["5", "48", "600"],
        "int unsigned zerofill": WHOLE[1:],
        "year": ["1999", "2030", "2005"],
        "uuid": UUIDS[:3],
        "date NULL": [*DAYS, "'0000-00-00'"],
        "datetime(3)": MOMENTS,
    },
}
KEYS = [
    ("sqlite", "blob", [f"x{each}" for each in BYTES]),
    ("postgresql", "uuid", UUIDS),
    ("postgresql", "bytea", [f"decode({each}, 'hex')" for each in BYTES]),
    ("postgresql", "numeric(6, 1)", ["1", "2.5", "30", "4"]),
    ("postgresql", "date", [*DAYS, "'2031-01-01'"]),
    ("mariadb", "binary(16)", [f"x{each}" for each in BYTES]),
    ("mariadb", "varbinary(8)", ["x'00'", "x'ff27'", "x'5c'", "x'fe'"]),
    ("mariadb", "uuid", UUIDS),
    ("mariadb", "varchar(9)", ["'a''b'", r"'c\\'", "'5%'", "'é'"]),
]
POSTGRESQL_TYPES = [
    "CREATE TYPE size AS ENUM ('small', 'medium', 'large')",
    "CREATE DOMAIN stars AS real",
    "CREATE EXTENSION citext",
]


def run(url, *statements):
    with sql.create_engine(url, poolclass=sql.NullPool).begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement.replace("%", "%%"))


def insert(table, rows):
    return f"INSERT INTO {table} VALUES " + ", ".join(f"({', '.join(row)})" for row in rows)


def load(folder, tables, search, **source):
    folder.mkdir()
    file = {
        "tables": {n: {"table": n, "refresh": 999, **source, **own} for n, own in tables.items()},
        "tasks": {"find": {"search": "things", "label": "name", **search}},
        "pipeline": {"nlu": "payloads", "dst": "focus", "policy": "rules"},
    }
    (folder / "bot.yml").write_text(json.dumps(file))
    return Bot.load(folder)


def page(bot, acts):
    step = bot.step(State(), Understood(acts))
    (lookup,) = (e.lookups["find"] for e in step.events if isinstance(e, Matched))
    assert not lookup.is_down
    return lookup.count, lookup.best, {name: set(each) for name, each in lookup.options.items()}


def requests(column, rng):
    values = sorted({item for cell in column.values for item in items_of(cell)})
    wishes = [OneOf((rng.choice(values),)), NoneOf((rng.choice(values),))]
    if column.type in ORDERED:
        wishes += [Range(**{rng.choice(["min", "max", "above", "below"]): rng.choice(values)})]
        yield UserAct(rng.choice([User.LOWEST, User.HIGHEST]), "find", column.name)
    yield from (UserAct(User.INFORM, "find", column.name, each) for each in wishes)


@pytest.mark.parametrize("kind", TYPES)
def test_each_type_is_searched_live_as_it_is_in_memory(kind, new_database, tmp_path):
    url, rng = new_database(kind), Random(0)
    types = {f"c{chr(97 + n // 9)}{chr(97 + n % 9)}": each for n, each in enumerate(TYPES[kind])}
    columns = ", ".join(f"{name} {each}" for name, each in types.items())
    rows = [
        [str(n), f"'Thing {n}'", *(rng.choice([*cells, "NULL"]) for cells in TYPES[kind].values())]
        for n in range(ROWS)
    ]
    run(
        url,
        *(POSTGRESQL_TYPES if kind == "postgresql" else []),
        f"CREATE TABLE things (id int PRIMARY KEY, name text, {columns})",
        insert("things", rows),
    )
    types |= {f"{n}_time": each for n, each in types.items() if TYPES[kind][each] is MOMENTS}
    as_words = [WORDS[0], SIZES[0], UUIDS[0], "'192.0.2.1'"]
    slots = {
        name: {"type": "category"} if TYPES[kind][each][0] in as_words else {}
        for name, each in types.items()
    }
    live, held = (
        load(tmp_path / str(each), {"things": {}}, {"slots": slots}, url=url, live=each)
        for each in (True, False)
    )
    for name, declared in types.items():
        for act in requests(held.definition.tables["things"].columns[name], rng):
            assert page(live, (act,)) == page(held, (act,)), (declared, act)


@pytest.mark.parametrize(("kind", "declared", "keys"), KEYS)
def test_each_type_of_key_finds_joins_and_owns_its_rows(
    kind, declared, keys, new_database, tmp_path, talk_to
):
    url = new_database(kind)
    run(
        url,
        f"CREATE TABLE makers (id {declared} PRIMARY KEY, name text)",
        f"CREATE TABLE things (id {declared} PRIMARY KEY, name text, maker_id {declared})",
        insert("makers", [[keys[0], "'Ash'"], [keys[1], "'Elm'"]]),
        insert("things", [[keys[n], f"'Thing {n}'", keys[n % 2]] for n in range(4)]),
    )
    tables = {"things": {"join": {"maker_id": "makers"}}, "makers": {}}
    search, seen = {"slots": {"maker": {"type": "category"}}}, []
    for live in (True, False):
        talk = talk_to(load(tmp_path / str(live), tables, search, url=url, live=live))
        assert talk.say('/find{"maker": "Elm"}').matches == 2
        assert talk.acts('/request{"slot": "maker"}') == "answer:maker"
        seen.append(talk.conversation.state.task("find").offer)

        owner = talk.bot.definition.tables["things"].keys[0]
        mine = {**search, "private": {"owner": "id"}}
        bot = load(tmp_path / f"private {live}", tables, mine, url=url, live=live)
        for user, count in [(owner, 1), ("nobody's", 0)]:
            assert bot.conversation().say("/find", {"identity": {"sub": user}}).matches == count
    assert seen[0] == seen[1]


@pytest.mark.parametrize("kind", TYPES)
def test_too_many_values_to_list_are_compared_by_the_database(
    kind, new_database, tmp_path, monkeypatch
):
    monkeypatch.setattr("slotwise.kb.live_column.MOST_SPELLINGS", 10)
    wines = [*WORDS, "'n/a'", *(f"'wine {n}'" for n in range(20))]
    rows = [[str(n), f"'Thing {n}'", e, f"'2030-05-{n + 1:02}'"] for n, e in enumerate(wines)]
    run(
        url := new_database(kind),
        "CREATE TABLE things (id int PRIMARY KEY, name text, wine text, made date)",
        insert("things", rows),
    )
    slots = {"wine": {"type": "category"}, "made": {}}
    live, held = (
        load(tmp_path / str(each), {"things": {}}, {"slots": slots}, url=url, live=each)
        for each in (True, False)
    )
    for wish in [
        *({"wine": each} for each in ("rose", "rosé", "red", "🌹", {"not": ["rose"]})),
        {"made": {"min": "2030-05-20"}},
    ]:
        counts = [e.conversation().say(f"/find{json.dumps(wish)}").matches for e in (live, held)]
        assert counts[0] == counts[1] is not None, wish


def test_prices_and_moments_may_all_differ(new_database, tmp_path, monkeypatch):
    monkeypatch.setattr("slotwise.kb.live_column.MOST_SPELLINGS", 30)
    run(
        url := new_database("postgresql"),
        "CREATE MATERIALIZED VIEW things AS SELECT n AS id, 'Thing ' || n AS name, "
        "(n * 20.5)::money AS price_gbp, timestamp '2030-01-01' + n * interval '12 h' AS starts "
        "FROM generate_series(1, 100) n",
    )
    search = {"slots": {"price_gbp": {}, "starts": {}, "starts_time": {}}}
    for live in (True, False):
        bot = load(tmp_path / str(live), {"things": {"key": "id"}}, search, url=url, live=live)
        wish = {"price_gbp": {"above": 1000}, "starts": {"max": "2030-01-31"}}
        assert bot.conversation().say(f"/find{json.dumps(wish)}").matches == 13
        assert bot.conversation().say('/find{"starts_time": "12:00"}').matches == 50


@pytest.mark.parametrize("kind", ["postgresql", "mariadb"])
def test_a_view_is_searched_as_its_table_is(kind, new_database, tmp_path):
    run(
        url := new_database(kind),
        "CREATE TABLE stock (id int, name text, stars float4)",
        "INSERT INTO stock VALUES (1, 'Ash', 4.4), (2, 'Elm', 4.5)",
        "CREATE VIEW things AS SELECT * FROM stock",
    )
    tables, search = {"things": {"key": "id"}}, {"slots": {"stars": {}}}
    bot = load(tmp_path / "bot", tables, search, url=url, live=True)
    assert bot.conversation().say('/find{"stars": 4.4}').offer["name"] == "Ash"
