"""Every release must open what each earlier one stored. Never edit or retrain these folders.

Each has a bot file, its trained model, and a store with one conversation, left in mid-booking.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from slotwise import Bot
from slotwise.config.definition import load_definition
from slotwise.dialog.history import replay
from slotwise.runtime.model import current_model
from slotwise.server.database import Database, store_url
from slotwise.server.store import Store


@pytest.fixture(params=["0.1"])
def folder(request, tmp_path):
    return shutil.copytree(Path(__file__).parent / request.param, tmp_path / "bot")


def test_the_bot_answers_with_no_training(folder):
    definition = load_definition(folder)
    assert not definition.warnings
    assert current_model(definition)
    conversation = Bot.load(folder).conversation()
    reply = conversation.say("a town bike under £20")
    assert reply.state == {"find_bike": {"type": "city", "price": {"below": 20}}}
    assert reply.offer["name"] == "Pigeon"
    assert conversation.say("does it come with a lock").text.startswith("Every bike has a lock.")


def test_the_stored_events_replay_to_the_stored_state(folder):
    database = Database(store_url(None, folder))
    with database.reading() as connection:
        name = connection.exec_driver_sql("SELECT id FROM slotwise_conversations").scalar_one()
    store = Store(database)
    head, _ = store.load(name)
    assert head.state.stack[-1] == "hire_bike"
    assert replay(store.history(name, after=0)) == head.state
    database.close()


def test_the_conversation_goes_on_where_it_was_left(folder):
    token = (folder / "token.txt").read_text().strip()
    command = [sys.executable, "-m", "slotwise", "serve", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]

            def post(route, **fields):
                body = {"token": token, **fields}
                return httpx.post(
                    f"{url}/api/{route}", json=body, timeout=60, trust_env=False
                ).json()

            earlier = post("resume", after=0)
            read_back = post("message", id=1, text="3 days")
            done = post("message", id=2, text="yes")
        finally:
            server.terminate()
    assert [each["seq"] for each in earlier] == [*range(1, 10)]
    assert earlier[0]["said"] == "a road bike under £50"
    assert "Ibex, for 3 days" in read_back["text"]
    assert done["text"].startswith("Hired.")
    assert done["text"].count("reference") == 1
