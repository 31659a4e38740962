import sqlite3
from contextlib import closing

import pytest

from slotwise.dialog.events import CallFinished
from slotwise.errors import SlotwiseError
from slotwise.runtime.bot import Bot

SAM = {"email": "sam@example.com"}


def names(customer):
    return [row["name"] for row in customer.reply.rows]


def test_what_is_taken_or_has_begun_is_neither_counted_nor_listed(any_spa):
    any_spa.customer().book("book", opening="Ana early", **SAM)
    other = any_spa.customer()
    other.say("list")
    assert other.reply.matches == 4
    assert set(names(other)) == {"Ana late", "Ana Friday", "Bo early", "Bo today"}
    assert other.say("find", therapist="Ana", day="2030-05-02", time="09:00").startswith("no_match")
    assert "Ana early" not in names(other)
    assert other.say("book", opening="Bo begun").startswith("full")


def test_a_live_table_leaves_out_the_same_rows(spa):
    with closing(sqlite3.connect(spa.folder / "rooms.db")) as connection, connection:
        connection.execute("create table rooms (id integer primary key, name, view, price, units)")
        lines = (spa.folder / "rooms.csv").read_text().split()[1:]
        rows = [[int(c) if c.isdigit() else c for c in line.split(",")] for line in lines]
        connection.executemany("insert into rooms values (?, ?, ?, ?, ?)", rows)
    file, live = spa.folder / "bot.yml", "url: sqlite:///rooms.db, live: true"
    file.write_text(file.read_text().replace("file: rooms.csv", live))
    spa.bot = Bot.load(spa.folder)
    dates = {"arrival": "2030-06-01", "nights": 2}
    spa.customer().book("stay", room="Attic", **dates, **SAM)
    other = spa.customer()
    assert other.say("stay", room="Attic", **dates).startswith("full list")
    assert (names(other), other.reply.matches) == (["Cabin", "Lodge"], 2)


def test_the_second_of_two_yeses_is_told_the_truth_and_offered_the_nearest(any_spa):
    first, second = any_spa.customer(), any_spa.customer()
    for each in (first, second):
        assert each.say("book", opening="Ana early", **SAM) == "confirm"
    first.say("affirm")
    assert second.say("affirm") == "full list ask:opening"
    assert set(names(second)) == {"Ana late", "Ana Friday", "Bo early"}
    assert second.reply.offer is None
    assert second.say("choose", position=1 + names(second).index("Ana late")) == "confirm"
    second.say("affirm")
    assert sorted(row["opening_key"] for row in any_spa.query()) == ["1", "2"]


@pytest.mark.parametrize(
    "database", ["sqlite", "postgresql", "pgbouncer", "mariadb"], indirect=True
)
def test_the_transaction_refuses_what_was_taken_after_the_last_look(any_spa):
    class Overtaken:
        def perform(self, *call):
            any_spa.customer().book("book", opening="Ana early", email="jo@example.com")
            return any_spa.bot.actions.perform(*call)

    slow = any_spa.customer(actions=Overtaken())
    slow.say("book", opening="Ana early", **SAM)
    assert slow.say("affirm") == "full list ask:opening"
    assert [row["email"] for row in any_spa.query()] == ["jo@example.com"]


def test_a_second_try_finds_the_row_of_a_first_that_was_never_answered(any_spa):
    class Unanswered:
        calls = 0

        def perform(self, call, *context):
            finished, self.calls = any_spa.bot.actions.perform(call, *context), self.calls + 1
            return finished if self.calls > 2 else CallFinished(call, "unknown")

    sam = any_spa.customer(actions=Unanswered())
    sam.say("book", opening="Ana early", **SAM)
    assert [sam.say("affirm"), sam.say("affirm")] == ["uncertain retry"] * 2
    assert sam.say("affirm") == "done anything_else"
    assert [row["reference"] for row in any_spa.query()] == [sam.reply.acts[0]["name"]]


def test_seats_are_shared_and_the_nearest_times_are_offered(any_spa):
    evening = {"day": "2030-05-02", "time": "18:30"}
    any_spa.customer().book("dine", people=4, **evening)
    any_spa.customer().book("dine", people=5, day="2030-05-02", time="19:00")
    other = any_spa.customer()
    assert other.say("dine", people=3, **evening) == "full ask:time"
    assert "only 2 left" in other.reply.text
    assert [each["title"] for each in other.reply.buttons] == ["18:00", "19:30", "20:00"]
    other.book("dine", people=2, **evening)
    assert "refuse:people" in any_spa.customer().say("dine", people=-3, **evening)


def test_a_room_is_counted_night_by_night(any_spa):
    for arrival in ("2030-06-01", "2030-06-03"):
        any_spa.customer().book("stay", room="Cabin", arrival=arrival, nights=2, **SAM)
    any_spa.customer().book("stay", room="Cabin", arrival="2030-06-01", nights=4, **SAM)
    other = any_spa.customer()
    assert other.say("stay", room="Cabin", arrival="2030-06-04", nights=3).startswith("full list")
    assert names(other) == ["Attic", "Lodge"]
    other.book("stay", room="Cabin", arrival="2030-06-05", **SAM)
    assert "units" not in other.reply.offer


def test_a_stay_may_end_with_a_date(build_spa):
    spa = build_spa(replace={"nights: {type: integer}": "until: {type: date}", "nights]": "until]"})
    spa.customer().book("stay", room="Attic", arrival="2030-06-01", until="2030-06-20", **SAM)
    other = spa.customer()
    assert "refuse:until" in other.say(
        "stay", room="Attic", arrival="2030-06-19", until="2030-06-18"
    )
    assert other.say("stay", until="2030-06-21").startswith("full")
    other.book("stay", room="Attic", arrival="2030-06-20", **SAM)


def test_a_limit_of_only_ones_and_noughts_is_a_count(build_spa):
    rooms = "id,name,view,price,units\n1,Cabin,sea,£80,1\n2,Attic,sea,£60,0\n3,Barn,hill,£70,1\n"
    sam = build_spa(files={"rooms.csv": rooms}).customer()
    sam.book("rent", room="Cabin", copies=1)
    sam.say("rent", copies=1)
    sam.say("list", task="lodge")
    assert sam.reply.matches == 1


def test_a_row_that_has_just_been_named_is_proposed_without_its_name(spa):
    sam = spa.customer()
    sam.say("book")
    assert sam.say("find", therapist="Bo", time="09:00").endswith("propose:opening")
    assert sam.reply.text.count(sam.reply.offer["name"]) == 1


def test_stock_runs_out(spa):
    spa.customer().book("rent", room="Lodge", copies=3)
    other = spa.customer()
    assert other.say("rent", room="Lodge", copies=3) == "full ask:copies"
    other.book("rent", copies=2)
    last = spa.customer()
    last.say("rent")
    last.say("list", task="lodge")
    assert names(last) == ["Attic", "Cabin"]


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("per: [opening]", "per: [openin]", "per. needs a slot|did you mean 'opening'"),
        ("limit: units, per: [room], takes", "limit: unit, per: [room], takes", "mean 'units'"),
        ("limit: units, per: [room], takes", "limit: view, per: [room], takes", "hold numbers"),
        ("[arrival, nights]", "[nights, arrival]", "a date, then"),
        ("[arrival, nights]", "[arrival, arrival]", "a date, then"),
        ("save_to: sales", "save_to: stays", "its own `save_to"),
        ("takes: people", "takes: day", "type: integer"),
        ("starts: [day, time]", "starts: [time]", "column of dates"),
        ("save_to: dinners", "action: feed", "save_to"),
        ("manage: {}", "manage: {prove: [phone]}", "no slot 'phone'"),
        ("name: Spa", "webhook: {url: 'http://localhost', secret: short}", "openssl"),
    ],
)
def test_a_bot_file_that_cannot_work_says_why(build_spa, old, new, advice):
    with pytest.raises(SlotwiseError, match=advice):
        build_spa(replace={old: new})
