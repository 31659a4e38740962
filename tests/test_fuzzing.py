"""Whatever is in a file or a value, it is read or refused with a message: never a traceback.

Set SLOTWISE_FUZZ to a number to search that many times as long.
"""

import io
import json
import os
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook

from slotwise.config.definition import load_definition
from slotwise.config.init import create_bot
from slotwise.dialog.logged import read_dialogs
from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH
from slotwise.rasa.importer.conversion import import_project
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.grid import grid_of_columns
from slotwise.testing.script import read_script
from slotwise.values import SlotType

TESTS = Path(__file__).parent
EXAMPLES = TESTS.parent / "examples"
EFFORT = int(os.environ.get("SLOTWISE_FUZZ", 1))

NUMBERS = [
    *("9" * 5000, "9" * 400, "9" * 25, "0." + "0" * 400 + "1", "1e308", "1e999", "-1", "0", "1.5"),
    *("NaN", "Infinity", "²", "٣", "½", "1,2.3", "99:99", "0000-00-00", "9999-12-31", "1" * 300),
]
NESTS = [each for n in (80, 600, 3000) for each in ("[" * n + "]" * n, '{"a":' * n + "1" + "}" * n)]
YAML = [
    *(
        "!!float abc",
        "!!int []",
        "!!bool maybe",
        "!!binary aGk=",
        "!!set {a}",
        "!!omap [a]",
        "!x y",
    ),
    *("&a [*a]", "&a {b: *a}", "*b", "{<<: 1}", "{[a]: b}", "{1: 2}", ".inf", ".nan", "0x_", "="),
    *('"\\UFFFFFFFF"', '"\\ud800"', '"\\0"', "~no-such-user/x", "a{99999999999999999999}", "("),
]
MARKS = ["", " ", '"', '""', "\n", "\r", "\0", ",", ";", "{", "[]", "{}", "[[]]", "[1]", "[{}]"]
ODD = [*NUMBERS, *NESTS, *YAML, *MARKS, "null", "true", "Total", "#REF!", "x" * 300]
TABLE = [
    ["id", "name", "area", "price", "opens", "tags"],
    [1, "Roma", "north", "£4.50", "2030-04-03 19:30", "a; b"],
    [2, "Otto", "south", 12, "2030-04-25 09:00", "b; c"],
    [3, "Kiln", "south", 7.5, "2030-05-01 12:00", "a"],
]
RECORDS = [dict(zip(TABLE[0], row, strict=True)) for row in TABLE[1:]]
WORD, VALUE = r'"[^"\n]*"|[\w.£]+|\W', r"(?<=: )[^\n,{}\[\]]+|(?<=: ).+|(?<=- ).+"


def mutated(text, rng, pattern=WORD, odd=ODD):
    for _ in range(rng.choice([1, 1, 2, 3])):
        start, end = rng.choice([each.span() for each in re.finditer(pattern, text)] or [(0, 0)])
        text = text[:start] + rng.choice(odd) + text[end:]
    return text


def rounds(count):
    """A generator for each round, whose seed a failure shows."""
    for seed in range(count * EFFORT):
        print("seed", seed)
        yield Random(seed)


def workbook_parts():
    workbook, file = Workbook(), io.BytesIO()
    for row in TABLE:
        workbook.active.append(row)
    workbook.active.merge_cells("C3:C4")
    workbook.active["D3"].number_format = '"£"0.00'
    workbook.active["A3"].number_format = "000"
    workbook.active.row_dimensions[4].hidden = workbook.active.column_dimensions["F"].hidden = True
    workbook.save(file)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def write_table(path, rng):
    if path.suffix == ".xlsx":
        parts = workbook_parts()
        name = rng.choice([*parts, *["xl/worksheets/sheet1.xml"] * 20])
        parts[name] = mutated(parts[name], rng, r'(?<==")[^"]+|(?<=>)[^<]+')
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
    elif path.suffix == ".db":
        path.unlink(missing_ok=True)
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("create table t (id, name text, area, price real, opens date, tags)")
            rows = [[rng.choice([cell] * 4 + [rng.choice(ODD)]) for cell in r] for r in TABLE[1:]]
            database.executemany("insert into t values (?, ?, ?, ?, ?, ?)", rows)
        content = bytearray(path.read_bytes())
        content[
            rng.choice([rng.randrange(120), rng.randrange(3900, 4200), -rng.randrange(99)])
        ] ^= 255
        path.write_bytes(content)
    else:
        text = {
            ".csv": "\n".join(",".join(map(str, row)) for row in TABLE),
            ".json": json.dumps(RECORDS),
            ".jsonl": "\n".join(map(json.dumps, RECORDS)),
        }[path.suffix]
        cells = r'(?<=": )[^,}]+|[^,\n"]+(?=,|$)', [*NUMBERS, *NESTS, *map(json.dumps, ODD)]
        path.write_text(mutated(text, rng, *rng.choice([(), cells, cells])), "utf-8")


@pytest.mark.parametrize("suffix", [".csv", ".json", ".jsonl", ".xlsx", ".db"])
def test_any_table_makes_a_bot_that_loads_or_is_refused(tmp_path, suffix):
    path, loaded = tmp_path / f"inns{suffix}", 0
    for rng in rounds(15):
        write_table(path, rng)
        shutil.rmtree(tmp_path / "bot", ignore_errors=True)
        with suppress(SlotwiseError):
            create_bot(tmp_path / "bot", str(path))
            loaded += bool(load_definition(tmp_path / "bot"))
    assert loaded


@pytest.mark.parametrize(
    ("folder", "files", "read"),
    [
        (TESTS / "town", "bot.yml", load_definition),
        (TESTS / "bookings" / "spa", "bot.yml", load_definition),
        (EXAMPLES / "shop", "bot.yml", load_definition),
        (EXAMPLES / "dining" / "tests", "*.yml", read_script),
        (TESTS / "rasa" / "ferry", "**/*.yml", None),
    ],
)
def test_any_yaml_file_is_read_or_refused(tmp_path, folder, files, read):
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("model"))
    for rng in rounds(4):
        path = rng.choice(sorted(copy.glob(files)))
        text = path.read_text("utf-8")
        path.write_text(mutated(text, rng, rng.choice([WORD, VALUE, VALUE, VALUE])), "utf-8")
        shutil.rmtree(tmp_path / "bot", ignore_errors=True)
        with suppress(SlotwiseError):
            read(path) if read else import_project(copy, tmp_path / "bot")
        path.write_text(text, "utf-8")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.json", f'[{{"a": {"9" * 5000}}}]', "number that is far too long"),
        *(("t.json", f'[{{"a": {each}}}]', "nested too deeply") for each in NESTS[2::2]),
        ("t.csv", f"a,b\nc,{NESTS[2]}", "column 'b' has a cell that is nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_table_that_once_crashed_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(SlotwiseError, match=message):
        create_bot(tmp_path / "bot", str(tmp_path / name))


TABLE_OF = "tasks: {{f: {{search: t}}}}\ntables: {{t: {{{}}}}}".format
SLOT_OF = "tasks: {{f: {{action: action_a, slots: {{s: {{{}}}}}}}}}".format
ALIASES = [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(12)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: x\nlocale: !!float abc", r"bot.yml:2: .* cannot be read as !!float"),
        ("name: !!bool maybe", "cannot be read as !!bool"),
        ('name: "\\UFFFFFFFF"', "not valid YAML"),
        (f"name: {NESTS[4]}", "nested over 50 deep"),
        ("- " * 60, "nested over 50 deep"),
        ("- " * 3000, "nested over 50 deep"),
        ("name: &a [*a]", "nested over 50 deep"),
        ("\n".join(["a0: &a0 x", *ALIASES]), "aliases included"),
        (SLOT_OF(f"type: integer, max: {'9' * 5000}"), "should be a whole number"),
        (SLOT_OF("pattern: 'a{99999999999999999999}'"), "not a regular expression"),
        (SLOT_OF(f"pattern: '{'(' * 2000}'"), "not a regular expression"),
        (SLOT_OF('lookup: [{file: "a\\0"}]'), "check the name"),
        (TABLE_OF("file: ~no-such-user/t.csv"), "check the path"),
        (TABLE_OF('file: "t\\0.csv"'), "check the path"),
        (TABLE_OF(f"file: {'t' * 300}.csv"), "check the path"),
        (TABLE_OF('file: t.csv, encoding: "a\\0"'), "no encoding"),
        (f"documents: [{'d' * 300}]", "check the path"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bot_file_that_once_crashed_is_refused(tmp_path, text, message):
    (tmp_path / "t.csv").write_text("name\nRoma\n")
    (tmp_path / "bot.yml").write_text(text)
    with pytest.raises(SlotwiseError, match=message):
        load_definition(tmp_path)


def test_any_logged_dialog_is_read_or_refused(tmp_path):
    turn = {"user": "for 2", "state": {"book": {"people": 2}}, "requested": ["area"]}
    for rng in rounds(100):
        (tmp_path / "d.jsonl").write_text(mutated(json.dumps({"turns": [turn]}), rng), "utf-8")
        with suppress(SlotwiseError):
            list(read_dialogs(tmp_path / "d.jsonl"))


@pytest.mark.parametrize("kind", [None, *(each for each in SlotType if each is not SlotType.ROW)])
def test_any_cell_is_read_as_any_type_or_refused(kind):
    cells = ["£1,200.50", "1 h 30 min", "25 April 2030", "3/4/30", "7.30 pm", "45000", "5 kg"]
    for rng in rounds(20):
        column = [mutated(rng.choice(cells), rng, r"\d+|\W") for _ in range(3)]
        column += rng.sample([10**400, 1e308, 5, "5 g", "2 km", 2**63], 2)
        with suppress(SlotwiseError):
            grid = grid_of_columns("t", [("start date", column)], ENGLISH)
            for name in grid.columns:
                read_column(name, Declared(kind), Notation(grid), strict=False)


PHRASES = [
    *("under £30.50", "2 hours 30 minutes", "in 3 days", "3 weeks ago", "on 3 May 2030 at 7:30"),
    *("20 to 30k", "5 million", "1/2", "the 3rd", "10 past 7", "3 more", "2 x 4", "7pm utc+2"),
]


def test_any_phrase_has_a_finite_value_or_none():
    for rng in rounds(100):
        text = mutated(rng.choice(PHRASES) + " 1", rng, r"\d+", NUMBERS)
        for phrase in ENGLISH.grammar.parse(text).candidates:
            assert abs(float(getattr(phrase.value, "value", 0))) < 1e100


def test_any_value_of_a_slot_gets_a_reply(town):
    slots = [(task, slot) for task, each in town.schema.tasks.items() for slot in each.slots]
    for rng in rounds(60):
        (task, slot), phrase = rng.choice(slots), mutated(rng.choice(PHRASES), rng, r"\d+", NUMBERS)
        value = rng.choice([json.dumps(phrase), rng.choice(ODD), f'"{rng.choice(NUMBERS)}"'])
        value = rng.choice([value, value, f'{{"min": {value}}}', f"[{value}]"])
        assert town.conversation().say(f'/{task}{{"{slot}": {value}}}').text
