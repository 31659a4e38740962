"""A bot that has each kind of capacity. It understands payloads alone, so it needs no training."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest
import sqlalchemy as sql

from slotwise.runtime.bot import Bot

WEDNESDAY = datetime(2030, 5, 1, 12)


class Customer:
    def __init__(self, bot, identity=None, actions=None):
        self._metadata = identity and {"identity": identity}
        self.conversation = bot.conversation(clock=lambda: WEDNESDAY, actions=actions)

    def say(self, name, /, **fields):
        """Sends a payload, and gives the reply's acts, as in "noted ask:day"."""
        self.reply = self.conversation.say(f"/{name}{json.dumps(fields)}", self._metadata)
        acts = (act for act in self.reply.acts if act["act"] != "take")
        return " ".join(act["act"] + (f":{act['slot']}" if "slot" in act else "") for act in acts)

    def book(self, task, **values):
        """Gives the reference."""
        assert self.say(task, **values) == "confirm", self.reply.text
        assert self.say("affirm") == "done anything_else", self.reply.text
        return self.reply.acts[0]["name"]


class Spa:
    def __init__(self, folder, database=None, replace=(), files=()):
        self.folder = shutil.copytree(Path(__file__).parent / "spa", folder)
        self.url = database or f"sqlite:///{folder}/saved.db"
        text = (folder / "bot.yml").read_text(encoding="utf-8") + f"database: {self.url}\n"
        for old, new in dict(replace).items():
            assert old in text
            text = text.replace(old, new)
        for name, content in {"bot.yml": text, **dict(files)}.items():
            (folder / name).write_text(content, encoding="utf-8")
        self.bot = Bot.load(folder)

    def customer(self, identity=None, actions=None):
        return Customer(self.bot, identity, actions)

    def query(self, statement="select * from appointments"):
        with sql.create_engine(self.url, poolclass=sql.NullPool).begin() as connection:
            result = connection.exec_driver_sql(statement)
            return [dict(row) for row in result.mappings()] if result.returns_rows else []


@pytest.fixture
def build_spa(tmp_path):
    return lambda **changes: Spa(tmp_path / "spa", **changes)


@pytest.fixture(params=["sqlite", "postgresql", "mariadb"])
def database(request, new_database):
    return new_database(request.param)


@pytest.fixture
def spa(build_spa):
    return build_spa()


@pytest.fixture
def any_spa(build_spa, database):
    """On each kind of database."""
    return build_spa(database=database)
