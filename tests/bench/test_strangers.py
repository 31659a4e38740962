"""The scripts of `benchmarks/strangers` fit their tables. No model is trained here.

A failure names a conversation by its number, so that it shows no message of the scored half.
"""

from pathlib import Path

import pytest

from slotwise.bench import strangers as benchmark
from slotwise.bench.run import Run
from slotwise.config.definition import load_definition
from slotwise.config.init import create_bot
from slotwise.dialog.constraints import parse_constraint, values_in
from slotwise.errors import SlotwiseError
from slotwise.neural.progress import silent
from slotwise.testing.run import Failure, ScenarioResult
from slotwise.testing.script import check_names
from slotwise.values import ENUMERATED, items_of

DATA = Path(__file__).parents[2] / "benchmarks" / "strangers"
TABLES = sorted(f"{path.parent.name}/{path.name}" for path in DATA.glob("*/*") if path.is_dir())


def faults(turn, search, rows):
    for name, written in turn.state.get(search.name, {}).items():
        slot, constraint = search.slots.get(name), parse_constraint(written)
        if slot is None or constraint is None or constraint.as_json() != written:
            yield f"{name} is not a constraint on a slot"
            continue
        held = {item for row in rows for item in items_of(row[name])}
        for value in values_in(constraint):
            if not (value in held if slot.type in ENUMERATED else slot.holds(value)):
                yield f"{name} has no such value"
    if turn.offer and not any(turn.offer.items() <= row.items() for row in rows):
        yield "the offer is not a row"


@pytest.mark.parametrize("table", TABLES)
def test_a_script_names_only_what_its_table_has(table, tmp_path):
    half, name = table.split("/")
    (stranger,) = (each for each in benchmark.read_strangers(DATA, half) if each.name == name)
    create_bot(tmp_path, str(stranger.table))
    definition = load_definition(tmp_path)
    check_names(stranger.script, definition.schema, frozenset())

    (search,) = definition.schema.searches.values()
    source = definition.tables[search.table]
    rows = [source.cells(position, search.columns) for position in range(len(source))]
    found = [
        f"conversation {number}: {fault}"
        for number, scenario in enumerate(stranger.script.file.conversations, 1)
        for turn in scenario.turns
        for fault in faults(turn, search, rows)
    ]
    assert not found


@pytest.mark.parametrize("data", [DATA, DATA.parent, DATA.parent.parent])
def test_the_tables_are_found_from_above(data):
    names = [each.name for each in benchmark.read_strangers(data, "worked")]
    assert len(names) == 9 and {"ferries", "tents"} < {*names}


def test_a_folder_without_tables_is_refused(tmp_path):
    with pytest.raises(SlotwiseError, match="found no scored tables"):
        benchmark.strangers(Run(tmp_path, silent, tmp_path))


@pytest.mark.parametrize("half", ["worked", "scored"])
def test_shares_are_counted_and_only_worked_failures_are_shown(half, tmp_path, monkeypatch, capsys):
    folder = tmp_path / half / "lamps"
    folder.mkdir(parents=True)
    (folder / "lamps.csv").write_text("name,price\nArc,10\nOrb,20\n")
    (folder / benchmark.SCRIPT).write_text(
        "conversations:\n"
        "  - {name: right, turns: [{user: one}, {user: two}]}\n"
        "  - {name: wrong, turns: [{user: three}, {user: four}, {user: five}]}\n"
    )
    failure = Failure("turn 2 is not as expected", [("three", "?"), ("four", "?")], [], [])
    results = [
        ScenarioResult(folder, "right", 0, None),
        ScenarioResult(folder, "wrong", 0, failure),
    ]
    monkeypatch.setattr(benchmark, "load_timed", lambda folder, progress: (None, 0))
    monkeypatch.setattr(benchmark, "run_scripts", lambda bot, scripts: iter(results))

    result = benchmark.strangers(Run(tmp_path / "scratch", silent, tmp_path, half == "worked"))

    assert result.metrics == {
        "conversations_right": 50,
        "turns_right": 60,
        "lamps_conversations_right": 50,
        "lamps_turns_right": 60,
    }
    shown = capsys.readouterr()
    assert not shown.out
    assert "user: four" in shown.err if half == "worked" else not shown.err
