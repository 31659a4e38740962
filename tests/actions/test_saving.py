import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from slotwise.actions.runner import ActionRunner
from slotwise.dialog.schema import Slot
from slotwise.errors import SlotwiseError
from slotwise.values import SlotType


def query(path, statement="select * from bookings"):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(statement)]


@pytest.fixture
def runner(schema, tmp_path):
    return ActionRunner(schema, tmp_path, timeout=4)


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "saved.db"


def test_a_row_is_saved_under_its_reference(runner, perform, saved):
    values = {"people": 0, "day": "2030-05-02", "time": "19:30", "phone": "0123'); --"}
    finished = perform(runner, None, **values, outside=False, extras=("crème", "cake"))
    assert re.fullmatch(r"\w{4}-\w{4}", finished.reference)
    assert query(saved) == [
        values
        | {"reference": finished.reference, "outside": 0, "extras": '["crème", "cake"]'}
        | {"created_at": "2030-05-01 12:00:00+00:00"}
    ]


def test_simultaneous_first_rows_are_all_saved(schema, tmp_path, perform, saved):
    runner = ActionRunner(schema, tmp_path, timeout=60)
    with ThreadPoolExecutor(8) as threads:
        finished = list(threads.map(lambda n: perform(runner, None, people=n), range(8)))
    assert {row["reference"] for row in query(saved)} == {each.reference for each in finished}


def test_the_builders_table_gains_the_columns_that_it_lacks(runner, perform, saved):
    query(saved, "create table bookings (id integer primary key, People text, note default 'new')")
    query(saved, "insert into bookings (People) values ('many')")
    assert perform(runner, None, people=2, day="2030-05-02").outcome == "ok"
    assert [(row["id"], row["People"], row["day"], row["note"]) for row in query(saved)] == [
        (1, "many", None, "new"),
        (2, "2", "2030-05-02", "new"),
    ]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("owner text not null", "NOT NULL"),
        ("owner text not null on conflict ignore", "ignored the row"),
        ("phone integer", "'phone' is INTEGER"),
    ],
)
def test_a_row_that_cannot_be_kept_is_a_failure(runner, perform, saved, caplog, columns, cause):
    query(saved, f"create table bookings ({columns})")
    finished = perform(runner, None, phone="01234")
    assert (finished.outcome, finished.reference, query(saved)) == ("failed", None, [])
    assert cause in finished.error
    assert "01234" not in caplog.text


def test_a_locked_database_is_a_failure(runner, perform, saved):
    perform(runner, None, people=1)
    with closing(sqlite3.connect(saved)) as other:
        other.execute("begin immediate")
        assert perform(runner, None, people=2).outcome == "failed"
    assert len(query(saved)) == 1


def test_a_slot_called_reference_keeps_its_column(schema, tmp_path, perform, saved):
    form = replace(schema.forms["book"], slots={"reference": Slot("reference", SlotType.TEXT, "")})
    runner = ActionRunner(replace(schema, tasks={"book": form}), tmp_path)
    finished = perform(runner, None, reference="mine")
    (row,) = query(saved)
    assert (row["reference"], row["slotwise_reference"]) == ("mine", finished.reference)


def test_another_database_is_relative_to_the_bot(runner, perform, saved):
    perform(runner.saving_to("sqlite:///other.db"), None, people=2)
    assert len(query(saved.with_name("other.db"))) == 1
    assert not saved.exists()


@pytest.mark.parametrize("database", ["bookings.db", "sqlite://", "nosuch://me:hunter2@host/db"])
def test_a_database_that_cannot_work_is_refused_at_load(schema, tmp_path, database):
    with pytest.raises(SlotwiseError, match=r"sqlite:///saved\.db") as raised:
        ActionRunner(schema, tmp_path, database=database)
    assert "hunter2" not in str(raised.value)
