"""A small surgery's database of related tables, on each kind of database."""

import json

import pytest
import sqlalchemy as sql

from slotwise.runtime.bot import Bot

SURGERY = """
CREATE TABLE sites (id int PRIMARY KEY, name text, town text);
CREATE TABLE doctors (
    id int PRIMARY KEY, first_name text, last_name text, password text,
    site_id int REFERENCES sites (id)
);
CREATE TABLE services (code varchar(9) PRIMARY KEY, title text);
CREATE TABLE skills (who int REFERENCES doctors (id), what varchar(9) REFERENCES services (code));
CREATE TABLE openings (
    id int PRIMARY KEY, doctor_id int REFERENCES doctors (id), day date, at time
);
CREATE TABLE patients (id int PRIMARY KEY, name text, email text);
CREATE TABLE orders (
    id int PRIMARY KEY, number text, patient_id int REFERENCES patients (id), status text,
    remedy text, total int
);
INSERT INTO sites VALUES (1, 'Mill House', 'Ely'), (2, 'The Old Bank', 'Soham');
INSERT INTO doctors VALUES
    (1, 'Ada', 'Lee', 'x', 1), (2, 'Ben', 'Okoro', 'y', 2), (3, 'Cy', 'Wren', 'z', NULL);
INSERT INTO services VALUES ('M', 'Massage'), ('P', 'Physio'), ('A', 'Acupuncture');
INSERT INTO skills VALUES (1, 'M'), (1, 'P'), (2, 'P');
INSERT INTO openings VALUES
    (1, 1, '2030-05-02', '09:00'), (2, 1, '2030-05-02', '10:00'), (3, 2, '2030-05-02', '09:00'),
    (4, 2, '2030-05-03', '14:00'), (5, 3, '2030-05-03', '09:00'), (6, NULL, '2030-05-04', '09:00');
INSERT INTO patients VALUES (7, 'Ann', 'ann@example.com'), (8, 'Bob', 'bob@example.com');
INSERT INTO orders VALUES
    (1, '#W101', 7, 'Sent', 'Arnica gel', 12), (2, '#W102', 7, 'Packed', 'Heat pad', 20),
    (3, '#W203', 8, 'Quarantined', 'Zinc drops', 987)
"""


class Surgery:
    def __init__(self, url, folder):
        self.url, self.folder = url, folder
        self.run(*SURGERY.split(";"))

    def run(self, *statements):
        with sql.create_engine(self.url, poolclass=sql.NullPool).begin() as connection:
            for statement in statements:
                connection.exec_driver_sql(statement)

    def bot(self, tables, tasks, live=False, **more):
        """Each of `tables` has its joins."""
        (folder := self.folder / str(len(list(self.folder.iterdir())))).mkdir()
        source = {"url": self.url, "refresh": 1e-6, "live": live}
        file = {
            "tables": {name: {**source, "table": name, "join": j} for name, j in tables.items()},
            "tasks": tasks,
            "pipeline": {"nlu": "payloads", "dst": "focus", "policy": "rules"},
        }
        (folder / "bot.yml").write_text(json.dumps(file | more))
        return Bot.load(folder)


@pytest.fixture
def surgery(request, new_database, tmp_path, monkeypatch):
    """On SQLite, unless the test has another `surgery` as its parameter."""
    monkeypatch.setattr("slotwise.runtime.table_refresh.REST", 0)
    if (kind := getattr(request, "param", "sqlite")) != "sqlite":
        return Surgery(new_database(kind), tmp_path)
    return Surgery(f"sqlite:///{tmp_path}/surgery.db", tmp_path)
