import json
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from openpyxl import Workbook

from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH
from slotwise.tables import grid
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.database import parse_url, read_database
from slotwise.tables.files import read_file
from slotwise.tables.keys import keys_of

CLEAN = "name,area,price\nCafé Roma,north,4.5\nOtto,south,12\n"
RECORDS = [
    {"name": "Café Roma", "area": "north", "price": 4.5},
    {"name": "Otto", "area": "south", "price": 12},
]


def records_of(grid):
    columns = [read_column(name, Declared(), Notation(grid))[0] for name in grid.columns]
    return [{c.name: c.cell(row) for c in columns} for row in range(len(columns[0].codes))]


@pytest.fixture
def read(tmp_path):
    def read(name, text, **options):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_file(tmp_path / name, ENGLISH, **options)

    return read


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "t.db")) as connection, connection:
        connection.execute("create table places (name text primary key, area text, price real)")
        connection.executemany("insert into places values (:name, :area, :price)", RECORDS)
    return tmp_path / "t.db"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", CLEAN),
        ("t.tsv", CLEAN.replace(",", "\t")),
        ("t.CSV", "\ufeff" + CLEAN.replace("\n", "\r\n")),
        ("t.csv", "sep=;\n" + CLEAN.replace(",", ";").replace(".", ",")),
        ("t.csv", "Places, by area\nExported today,,\n\n" + CLEAN.replace("\n", "\n,,\n")),
        ("t.csv", CLEAN.replace(",", " , ").replace("é ", "e\u0301\u00a0 ")),
        ("t.csv", CLEAN.replace("\n", ",,\n")),
        ("t.csv", CLEAN.replace("Otto", "name,area,price\nOtto")),
        ("t.csv", CLEAN.replace("price\n", "price\n,,(£)\n")),
        ("t.json", json.dumps(RECORDS)),
        ("t.json", json.dumps({"count": 2, "results": RECORDS})),
        ("t.jsonl", "\n\n".join(map(json.dumps, RECORDS))),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, name, text):
    assert records_of(read(name, text)) == RECORDS


def test_totals_and_notes_are_left_out_with_a_warning(read):
    grid = read("t.csv", CLEAN + "Total,,16.5\n\nPrices may change,,\n")
    assert records_of(grid) == RECORDS
    assert len(grid.warnings) == 2


def test_another_encoding_is_read_once_it_is_named(read):
    with pytest.raises(SlotwiseError, match="`encoding:`"):
        read("t.csv", CLEAN.encode("cp1252"))
    assert records_of(read("t.csv", CLEAN.encode("cp1252"), encoding="cp1252")) == RECORDS


def test_nested_cells_and_timestamps_become_columns(read):
    rows = [{"price": {"single": 50}, "starts": "2030-04-03 19:30"}, {"price": {"double": 70}}]
    assert records_of(read("t.json", json.dumps(rows))) == [
        {"price_single": 50, "price_double": None, "starts": "2030-04-03", "starts_time": "19:30"},
        {"price_single": None, "price_double": 70, "starts": None, "starts_time": None},
    ]


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    workbook = Workbook()
    workbook.active.append(["Read me first"])
    sheet = workbook.create_sheet("Offers")
    for row in [["Offers"], [], ["agent", "discount", "ends"], [7, 0.15, datetime(2030, 4, 3)]]:
        sheet.append(row)
    sheet["A4"].number_format, sheet["B4"].number_format = "000", "0%"
    workbook.save(tmp_path / "t.xlsx")
    assert records_of(read_file(tmp_path / "t.xlsx", ENGLISH)) == [
        {"agent": "007", "discount": 15, "ends": "2030-04-03"}
    ]


def test_sqlite_is_read_by_path_or_by_relative_url(database):
    assert records_of(read_file(database, ENGLISH)) == RECORDS
    grid = read_database(parse_url("sqlite:///t.db", database.parent), "places", ENGLISH)
    assert records_of(grid) == RECORDS
    assert keys_of(grid).keys == ["Café Roma", "Otto"]


def test_a_wrong_or_missing_table_name_lists_the_way_out(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("create view cheap as select * from places where price < 5")
    with pytest.raises(SlotwiseError, match="several tables: places, cheap"):
        read_file(database, ENGLISH)
    with pytest.raises(SlotwiseError, match="did you mean 'places'"):
        read_file(database, ENGLISH, "plcaes")


def test_a_missing_database_is_not_created(tmp_path):
    with pytest.raises(SlotwiseError, match="no database file"):
        read_database(parse_url("sqlite:///absent.db", tmp_path), "places", ENGLISH)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.csv", "", "is empty"),
        ("t.csv", "name,area\n", "has no rows"),
        ("t.csv", "Roma,north,4.5\nOtto,south,12\n", "row 1 should name the columns"),
        ("t.csv", CLEAN + "Fish, chips, peas,east,3\n", "row 4 has 5 cells"),
        ("t.csv", CLEAN.replace("Café", '"Café'), "line 2 opens a quote"),
        ("t.json", "# note\n[]", "line 1 is not valid JSON"),
        ("t.json", "[1, 2]", "an object for each row"),
        ("t.jsonl", '{"a": 1}\n{"a": }', "line 2 is not valid JSON"),
        ("t.xlsx", "words", "cannot be opened as a workbook"),
        ("t.db", "words " * 50, "not a database"),
        ("t.xls", "words", "save it as .csv"),
        ("t.csv", ",".join(f"c{n}" for n in range(501)), "over 500 columns"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, name, text, message):
    with pytest.raises(SlotwiseError, match=message):
        read(name, text)


def test_too_many_rows_are_refused(read, monkeypatch):
    monkeypatch.setattr(grid, "MAX_ROWS", 2)
    with pytest.raises(SlotwiseError, match="over 2 rows"):
        read("t.json", json.dumps(RECORDS * 2))


def test_keys_from_content_are_unique_and_outlive_reordering(read):
    one = keys_of(read("t.csv", "name,area\nRoma,north\nOtto,south\nOtto,south\n")).keys
    other = keys_of(read("t.csv", "area,name\nsouth,Otto\nsouth,Otto\nnorth,Roma\n")).keys
    assert len(set(one)) == 3
    assert other == [*one[1:], one[0]]


def test_an_id_column_is_the_key_only_if_it_is_unique(read):
    grid = read("t.csv", "shop_id,itemID\n1,a\n1,b\n")
    assert keys_of(grid).keys == ["a", "b"]
    with pytest.raises(SlotwiseError, match="'1' more than once"):
        keys_of(grid, "shop_id")
