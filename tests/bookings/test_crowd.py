"""Users on two workers compete for too little, and the workers are killed as they go.

Triggers keep each version of each row, so every state that was ever committed is checked, by code
that shares nothing with the bot's. The seed fixes what users want, and not how they interleave.
"""

import json
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from itertools import islice
from pathlib import Path
from threading import Barrier
from time import sleep

import pytest

from slotwise.actions.form_table import FormTable
from slotwise.actions.saving import Saver

SEED, LIVES, REPLIES = 20, 2, (45, 75)
TABLES = {
    "appointments": ["opening_key", "email"],
    "dinners": ["people", "time"],
    "stays": ["room_key", "arrival", "nights", "email"],
}
UNITS = {"1": 1, "2": 2}


def keep_versions(spa):
    with spa.bot.actions.saver.database.writing() as connection:
        for task in ("book", "dine", "stay"):
            FormTable(connection, spa.bot.schema.forms[task]).upgrade()
    is_postgresql = spa.url.startswith("postgresql")
    number = "integer primary key" if spa.url.startswith("sqlite") else "serial"
    spa.query(f"create table versions (number {number}, source text, cells text)")
    for table, own in TABLES.items():
        cells = ", ".join(
            f"'{n}', new.{n}" for n in ["reference", "booked_by", "cancelled_at", *own]
        )
        as_json = "json_build_object" if is_postgresql else "json_object"
        body = f"insert into versions (source, cells) values ('{table}', {as_json}({cells}));"
        if is_postgresql:
            code = f"$$ begin {body} return new; end $$ language plpgsql"
            spa.query(f"create function keep_{table}() returns trigger as {code}")
        for change in ("insert", "update"):
            action = f"execute function keep_{table}()" if is_postgresql else f"begin {body} end"
            spa.query(
                f"create trigger {change}_{table} after {change} on {table} for each row {action}"
            )


def run_worker(spa, number):
    rng, told = random.Random(f"{SEED} {number}"), []
    for life in range(LIVES):
        users = [f"user{number}{each}" for each in "abc"]
        command = [
            sys.executable,
            Path(__file__).with_name("crowd.py"),
            spa.folder,
            str(SEED + life),
        ]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, *users], **pipes) as worker:
            told += map(json.loads, islice(worker.stdout, rng.randint(*REPLIES)))
            worker.kill()
            assert "Traceback" not in worker.stderr.read()
    return told


def excess(rows):
    used = Counter()
    for (source, _), row in rows.items():
        if row["cancelled_at"]:
            continue
        if source == "appointments":
            used[source, row["opening_key"], 1] += 1
        elif source == "dinners":
            used[source, row["time"][:5], 6] += row["people"]
        else:
            first = date.fromisoformat(row["arrival"]).toordinal()
            for night in range(first, first + row["nights"]):
                used[row["room_key"], night, UNITS[row["room_key"]]] += 1
    return {pool: amount for pool, amount in used.items() if amount > pool[-1]}


@pytest.mark.parametrize("database", ["pgbouncer", "mariadb"], indirect=True)
def test_of_many_who_say_yes_at_once_one_gets_the_place(any_spa, monkeypatch):
    any_spa.customer().book("book", opening="Bo early", email="bo@example.com")
    add, submit, together = FormTable.add, Saver.submit, Barrier(4)
    monkeypatch.setattr(Saver, "submit", lambda *given: (together.wait(), submit(*given))[1])
    monkeypatch.setattr(FormTable, "add", lambda *given, **own: sleep(0.7) or add(*given, **own))
    customers = [any_spa.customer() for _ in range(4)]
    for each in customers:
        assert each.say("book", opening="Ana early", email="sam@example.com") == "confirm"
    with ThreadPoolExecutor(4) as threads:
        told = threads.map(lambda each: each.say("affirm").split()[0], customers)
    assert sorted(told) == ["done", "full", "full", "full"] and len(any_spa.query()) == 2


@pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)
def test_capacity_is_never_exceeded_and_nobody_sees_or_changes_anothers_row(any_spa):
    keep_versions(any_spa)
    with ThreadPoolExecutor(2) as workers:
        told = [each for own in workers.map(run_worker, [any_spa] * 2, range(2)) for each in own]

    rows, owners = {}, {}
    for version in any_spa.query("select * from versions order by number"):
        row = json.loads(version["cells"])
        rows[version["source"], row["reference"]] = row
        assert excess(rows) == {}
        assert owners.setdefault(row["reference"], row["booked_by"]) == row["booked_by"]
        assert row.get("email") in (None, f"{row['booked_by']}@example.com")

    happened, cancellers = Counter(), {}
    for reply in told:
        for act in reply["acts"]:
            booking = act.get("booking")
            happened[act["act"], bool(booking)] += 1
            if booking or act["act"] == "done":  # so what was promised is also in the table
                reference = booking["reference"] if booking else act["name"]
                assert owners[reference] == reply["user"]
            if act["act"] == "done" and act["task"].endswith(".cancel"):
                cancellers[reference] = reply["user"]
    assert cancellers.keys() <= {key[1] for key, row in rows.items() if row["cancelled_at"]}
    expected = [("done", False), ("done", True), ("full", False), ("not_proved", False)]
    assert all(happened[each] for each in expected), happened
