import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from slotwise.config.definition import load_definition
from slotwise.config.init import create_bot
from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH
from slotwise.tables.files import read_file

STAFF = """\
Employee ID,First Name,Last Name,Team,Email,Hired,Salary,Remote,password_hash,Employer,Notes
101,Ann,Lee,Sales,ann@example.org,3/14/2019,"$85,000",Y,hunter2,Acme,Runs the desk
102,Bob,Ray,IT,bob@example.org,7/1/2020,"$95,500",N,hunter3,Acme,
103,Cy,Lee,IT,cy@example.org,1/2/2021,"$99,000",,hunter4,Acme,On leave
"""


@pytest.fixture
def init(tmp_path):
    def init(name, text, **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        create_bot(tmp_path / "bot", str(tmp_path / name), **options)
        (tmp_path / name).unlink()
        return only_search(tmp_path / "bot")

    return init


def only_search(folder):
    (search,) = load_definition(folder).schema.searches.values()
    return search


def test_each_column_gets_a_role_and_secrets_are_left_out(init, tmp_path):
    search = init("staff.csv", STAFF)
    assert (search.noun, search.label.name) == ("staff member", "name")
    assert list(search.slots) == ["Team", "Hired", "Salary", "Remote"]
    assert list(search.answers) == ["First Name", "Last Name", "Email", "Employer", "Notes"]
    written = (tmp_path / "bot" / "bot.yml").read_text()
    assert "Employee ID: an internal id" in written
    assert "password_hash: looks like a secret" in written
    assert "hunter" not in written
    assert (tmp_path / "bot" / ".gitignore").read_text() == "model/\nconversations.db*\n"


@pytest.mark.parametrize(
    ("name", "text", "about", "label"),
    [
        ("hotel_db2.csv", "area,name\nnorth,Ritz\nsouth,Savoy", "find a hotel", "name"),
        ("data.csv", "name,type\nRitz,inn\nSavoy,inn", "find an inn", "name"),
        ("data.csv", "name,area\nRitz,north\nSavoy,east", "find a result", "name"),
        ("export.csv", "to,flight_no\nOslo,BA1\nRome,BA2", "find a flight", "flight_no"),
        ("trains.csv", "day,trainID\nmon,TR1\ntue,TR2", "find a train", "trainID"),
        ("books.csv", "id,author,title\n1,Poe,Ligeia\n2,Eco,Baudolino", "find a book", "title"),
        ("cars.csv", "make,model\nFord,Ka\nFiat,Uno", "find a car", "model"),
    ],
)
def test_the_noun_and_label_are_guessed(init, name, text, about, label):
    search = init(name, text)
    assert (search.about, search.label.name) == (about, label)


def test_awkward_column_names_survive_the_bot_file(init):
    names = ["true", "2020", "a: b", "# of beds", "größe {m}", 'say "hi"', "no"]
    header = ",".join(["name", *names]).replace('say "hi"', '"say ""hi"""')
    assert list(init("t.csv", f"{header}\nA{',red' * 7}\nB{',tan' * 7}\n").slots) == names


def test_one_of_several_prices_is_described_naturally(init):
    rows = '[{"name": "A", "price": {"single": 1, "double": 2}}, {"name": "B"}]'
    assert init("t.json", rows).slots["price_single"].about == "single price"


def test_an_ambiguous_table_writes_nothing_until_it_is_settled(init, tmp_path):
    text = "name,opens\nA,03/04/2030\nB,05/06/2030\n"
    with pytest.raises(SlotwiseError, match="--date-order"):
        init("t.csv", text)
    assert not (tmp_path / "bot").exists()
    init("t.csv", text, date_order="mdy")
    (table,) = load_definition(tmp_path / "bot").tables.values()
    assert table.columns["opens"].values == ("2030-03-04", "2030-05-06")


def test_a_bot_is_never_overwritten(init):
    init("staff.csv", STAFF)
    with pytest.raises(SlotwiseError, match="already holds a bot"):
        init("other.csv", STAFF)


def test_a_sqlite_url_works_from_any_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("my shop.db")) as connection, connection:
        connection.execute("create table lamps as select 'Arc' as name, 40 as price")
    create_bot(Path("bot"), "sqlite:///my shop.db", "lamps")
    monkeypatch.chdir(tmp_path.parent)
    assert only_search(tmp_path / "bot").noun == "lamp"


@pytest.mark.parametrize(
    ("url", "saved"),
    [
        ("postgresql://me:s3cr%40t@db.invalid:5432/a", "me:${DATABASE_PASSWORD}@db.invalid:5432/a"),
        ("postgresql://db.invalid/a?password=s3cr&x=1", "a?password=${DATABASE_PASSWORD}&x=1"),
        ("postgresql://db.invalid:5432/a?password=s3cr@t", ":5432/a?password=${DATABASE_PASSWORD}"),
    ],
)
def test_a_password_is_never_written(tmp_path, monkeypatch, url, saved):
    (tmp_path / "staff.csv").write_text(STAFF)
    monkeypatch.setattr(
        "slotwise.config.init.read_source", lambda *_: read_file(tmp_path / "staff.csv", ENGLISH)
    )
    monkeypatch.setattr("slotwise.config.init.foreign_keys_in", lambda *_: {})
    new = create_bot(tmp_path / "bot", url, "staff")
    written = (tmp_path / "bot" / "bot.yml").read_text()
    assert saved in written
    assert "s3cr" not in written
    assert new.variables == ("DATABASE_PASSWORD",)


@pytest.mark.skipif("SLOTWISE_DATA" not in os.environ, reason="needs the corpora")
@pytest.mark.parametrize(
    ("path", "noun", "label", "slots"),
    [
        ("multiwoz/db/hotel_db.json", "hotel", "name", {"parking": "boolean", "stars": "integer"}),
        ("multiwoz/db/train_db.json", "train", "trainID", {"arriveBy": "time", "price": "number"}),
        ("multiwoz/db/attraction_db.json", "attraction", "name", {"entrance fee": "number"}),
        ("pydial/Laptops11-dbase.db", "laptop", "name", {"drive": "integer"}),
        ("pydial/SFRestaurants-dbase.db", "restaurant", "name", {"allowedforkids": "boolean"}),
        ("infobot/standin-vega-movies.json", "movie", "Title", {"Director": "category"}),
    ],
)
def test_public_tables(tmp_path, path, noun, label, slots):
    create_bot(tmp_path, str(Path(os.environ["SLOTWISE_DATA"]) / path))
    search = only_search(tmp_path)
    assert (search.noun, search.label.name) == (noun, label)
    assert {name: search.slots[name].type for name in slots} == slots
    assert "id" not in search.columns


def test_a_header_that_is_not_understood_is_kept_and_marked(init, tmp_path):
    search = init("vans.csv", "name,trans,canx_fee\nWren,manual,£5\nLark,auto,£9\n")
    assert [slot.about for slot in search.slots.values()] == ["transmission", "canx fee"]
    lines = (tmp_path / "bot" / "bot.yml").read_text(encoding="utf-8").splitlines()
    (marked,) = [at for at, line in enumerate(lines) if "CHECK" in line]
    assert '"canx"' in lines[marked]
    assert lines[marked + 1].strip().startswith("canx_fee:")
