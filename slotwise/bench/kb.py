"""`slotwise bench kb`: what a table's size costs, in memory and in its database."""

import csv
import json
import multiprocessing
import statistics
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import psutil

from slotwise.bench.bots import SLOTWISE, command_seconds
from slotwise.bench.run import BenchResult, Run
from slotwise.config.botfile import FILE_NAME
from slotwise.config.init import create_bot
from slotwise.language.tokens import mistyped
from slotwise.runtime.bot import Bot
from slotwise.simulator.evaluator import meets
from slotwise.training.data.values import made_up

SIZES = (1_000, 10_000, 100_000, 1_000_000)
CONVERSATIONS = 40
COUNTED = 10  # replies whose `matches` is checked against every row
COLUMNS = ("name", "colour", "material", "maker", "price", "weight_kg", "in_stock", "phone")

_COLOURS = ("red", "blue", "green", "black", "white", "grey", "yellow", "purple")
_MATERIALS = ("oak", "steel", "glass", "wool", "leather", "bamboo", "marble")
_TALK = (
    "I am looking for something {colour}",
    "it should be {material}, and cost under {price}",
    "which is the lightest",
    "what is the phone number",
    "only ones made by {maker}",
    "anything else",
    "tell me about {name}",
    "how much is {misspelt}",
)


def kb(run: Run) -> BenchResult:
    metrics, seconds = dict[str, float](), 0.0
    for size in run.progress(SIZES, "Timing", len(SIZES)):
        rows, folder = list(_rows(size)), run.scratch / str(size)
        table = run.scratch / "products.csv"
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([COLUMNS, *rows])
        create_bot(folder, str(table))
        seconds += (trained := command_seconds([*SLOTWISE, "train", str(folder)]))
        own = {"train_seconds": trained, **_serving(folder, rows)}
        if run.store:
            _move_to_database(folder, rows, run.store)
            own |= {f"live_{name}": figure for name, figure in _serving(folder, rows).items()}
        metrics |= {f"rows_{size}_{name}": round(figure, 1) for name, figure in own.items()}
    return BenchResult(metrics, seconds)


def _rows(size: int) -> Iterator[tuple[Any, ...]]:
    rng = Random(0)
    makers = [made_up(rng).title() for _ in range(300)]
    for number in range(size):
        name = f"{made_up(rng)} {made_up(rng)}".title()
        amounts = rng.randrange(500, 90_000) / 100, rng.randrange(1, 600) / 10
        kinds = map(rng.choice, (_COLOURS, _MATERIALS, makers))
        yield name, *kinds, *amounts, rng.choice(["yes", "no"]), f"0170 {number:07}"


def _serving(folder: Path, rows: Sequence[tuple[Any, ...]]) -> dict[str, float]:
    rng, start = Random(1), command_seconds([*SLOTWISE, "chat", str(folder)], "hello\n")
    wanted = [dict(zip(COLUMNS, row, strict=True)) for row in rng.sample(rows, CONVERSATIONS)]
    talks = [
        [line.format(**row, misspelt=mistyped(row["name"], rng)) for line in _TALK]
        for row in wanted
    ]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        turns, replies, memory = fresh.submit(_converse, folder, talks).result()
    lasts = replies[len(_TALK) - 1 :: len(_TALK)]
    named = [
        (reply["offer"] or {}).get("name") == row["name"]
        for row, reply in zip(wanted, lasts, strict=True)
    ]
    exact = [
        each["matches"] == _count(rows, each["state"]) for each in rng.sample(replies, COUNTED)
    ]
    return {
        "start_seconds": start,
        "turn_ms": 1000 * statistics.median(turns),
        "turn_p95_ms": 1000 * statistics.quantiles(turns, n=20)[-1],
        "memory_mb": memory / 1e6,
        "exact_counts": 100 * statistics.fmean(exact),
        "misspelt_names_found": 100 * statistics.fmean(named),
    }


def _converse(folder: Path, talks: list[list[str]]) -> tuple[list[float], list[Any], int]:
    bot, seconds, replies = Bot.load(folder), [], []
    for talk in talks:
        conversation = bot.conversation()
        for text in talk:
            started = time.perf_counter()
            replies.append(conversation.say(text).as_json())
            seconds.append(time.perf_counter() - started)
    return seconds, replies, psutil.Process().memory_info().rss


def _count(rows: Sequence[tuple[Any, ...]], state: dict[str, Any]) -> int:
    for slot, constraint in (pair for goal in state.values() for pair in goal.items()):
        place = COLUMNS.index(slot)
        cells = {row[place]: {"yes": True, "no": False}.get(row[place], row[place]) for row in rows}
        met = {stored for stored, cell in cells.items() if meets(constraint, cell)}
        rows = [row for row in rows if row[place] in met]
    return len(rows)


def _move_to_database(folder: Path, rows: Sequence[tuple[Any, ...]], url: str) -> None:
    """With an index on each column that is searched."""
    import sqlalchemy as sql
    from ruamel.yaml import YAML

    from slotwise.tables.engines import with_driver

    types = {str: sql.Text, float: sql.Double}
    columns: list[sql.Column[Any]] = [
        sql.Column(name, types[type(cell)], index=name != "phone")
        for name, cell in zip(COLUMNS, rows[0], strict=True)
    ]
    key = sql.Column("id", sql.Integer, primary_key=True)
    table = sql.Table(f"products_{len(rows)}", sql.MetaData(), key, *columns)
    engine = sql.create_engine(with_driver(sql.make_url(url)), poolclass=sql.NullPool)
    with engine.begin() as connection:
        table.create(connection)
        connection.execute(table.insert(), [dict(zip(COLUMNS, row, strict=True)) for row in rows])
        connection.execute(sql.text("ANALYZE"))
    file = YAML().load(folder / FILE_NAME)
    file["tables"]["products"] = {"url": url, "table": table.name, "live": True}
    (folder / FILE_NAME).write_text(json.dumps(file), encoding="utf-8")
