import asyncio
import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread

import httpx
import pytest

from slotwise.config.botfile import ActionsSection
from slotwise.dialog.events import CallFinished
from slotwise.dialog.history import dump_events, load_events
from slotwise.dialog.messages import Button, Message
from slotwise.errors import SlotwiseError
from slotwise.runtime.actions import load_actions

NOON = datetime(2030, 5, 2, 12, tzinfo=UTC)


def url_of(listener):
    return f"http://127.0.0.1:{listener.getsockname()[1]}/webhook"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    shutil.copy(Path(__file__).with_name("sample_actions.py"), folder / "actions.py")
    return folder


@pytest.fixture(scope="module")
def action_server(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, url = free.getsockname()[1], url_of(free)
    server = subprocess.Popen(
        [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)],
        cwd=folder,
        env=os.environ | {"SANIC_HOST": "127.0.0.1"},
        start_new_session=True,
    )
    try:
        for _ in range(600):
            assert server.poll() is None
            try:
                httpx.get(url.replace("webhook", "health"), timeout=60, trust_env=False)
                break
            except httpx.ConnectError:
                time.sleep(0.1)
        yield url
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


@pytest.fixture(params=["in process", "webhook"])
def url(request):
    return request.getfixturevalue("action_server") if request.param == "webhook" else None


@pytest.fixture
def runner(schema, folder, url):
    return load_actions(schema, folder, ActionsSection(url=url))


def test_names_are_known_only_in_process(runner, url):
    assert runner.names is None if url else {"action_echo", "validate_book"} < runner.names


def test_an_action_sees_the_conversation(runner, perform):
    seen = perform(runner, "action_echo").messages[0].custom
    assert seen["sender_id"] == "abc"
    assert seen["slots"] == {
        **dict.fromkeys(["day", "time", "outside", "phone", "extras", "requested_slot"]),
        **{"member": 7, "price": {"below": 20}, "people": 2},
        "session_started_metadata": {"plan": "gold"},
    }
    message = seen["latest_message"]
    (entity,) = message["entities"]
    assert (message["text"][entity["start"] : entity["end"]], entity["value"]) == ("two", 2)
    assert (seen["intent"], message["metadata"]) == ("inform", {"plan": "gold"})
    assert [event["event"] for event in seen["events"][-4:]] == ["bot", "action", "user", "slot"]
    assert seen["active_loop"] == {}
    assert seen["domain"]["responses"] == {"utter_thanks": [{"text": "Thanks, {who}."}]}


def test_a_validator_sees_the_form_and_its_question(runner, perform):
    seen = perform(runner, "action_echo", "validate", people=2).messages[0].custom
    assert (seen["active_loop"], seen["slots"]["requested_slot"]) == ({"name": "book"}, "people")


def test_a_validator_accepts_refuses_and_chooses_the_next_slot(runner, perform):
    accepted = perform(runner, "validate_book", "validate", people=2, time="19:00")
    assert (accepted.slots, accepted.ask) == ({"people": 2, "time": "19:00"}, "phone")
    refused = perform(runner, "validate_book", "validate", people=9)
    assert (refused.slots, refused.ask) == ({"people": None}, "people")
    assert refused.messages == (Message("Eight at most."),)


def test_no_part_of_a_response_is_lost(runner, perform):
    assert perform(runner, "action_speak").messages == (
        Message(
            "Booked.",
            (Button("Yes", "/affirm"),),
            "table.png",
            extras={"buttons": [{"title": "Map", "url": "/map"}]},
        ),
        Message(response="utter_thanks", arguments={"who": "Ann"}),
        Message(extras={"attachment": "menu.pdf", "elements": [{"title": "Soup"}]}),
    )


@pytest.mark.parametrize(
    ("how", "effect"),
    [
        ("reset", {"reset_slots": True, "slots": {"b": False}}),
        ("restart", {"restart": True}),
        ("switch", {"stop_form": True, "start": "find"}),
        ("follow", {"follow_up": "action_echo"}),
        ("follow form", {"start": "book"}),
        ("follow response", {"messages": (Message(response="utter_thanks"),)}),
        ("listen", {}),
        ("complete", {"complete": True}),
    ],
)
def test_events(runner, perform, how, effect):
    finished = perform(runner, "action_steer", how=how)
    assert finished == replace(CallFinished(finished.call, "ok"), **effect)


def test_unsupported_events_are_reported(runner, perform, caplog):
    assert perform(runner, "action_steer", how="pause").unsupported == ("pause", "rewind")
    assert "action_steer returned 'pause'" in caplog.text


def test_reminders_are_scheduled_and_cancelled(runner, perform):
    scheduled = perform(runner, "action_steer", how="remind")
    unnamed, named = scheduled.reminders
    assert (unnamed.starts, unnamed.values, unnamed.due) == ("book", {"people": 3}, NOON)
    assert (named.name, named.due) == ("x", NOON)
    assert load_events(dump_events([scheduled])) == [scheduled]
    lasting = replace(
        scheduled, reminders=tuple(replace(r, cancel_on_message=False) for r in (unnamed, named))
    )
    cancelled = perform(runner, "action_steer", earlier=[lasting], how="forget")
    assert cancelled.cancelled_reminders == (unnamed.name,)


@pytest.mark.parametrize("how", ["raise", "reject"])
def test_a_failure_is_logged_without_the_users_words(runner, perform, caplog, how):
    with caplog.at_level(logging.DEBUG):
        finished = perform(runner, "action_misbehave", how=how)
    assert finished.outcome == "failed"
    assert "secretly" in finished.error
    assert "action_misbehave failed" in caplog.text
    assert "secretly" not in caplog.text


def test_an_unknown_action_fails(runner, perform):
    finished = perform(runner, "action_eccho")
    assert finished.outcome == "failed"
    assert "no such action" in finished.error


def test_an_action_that_never_answers_has_an_unknown_outcome(schema, folder, url, perform):
    runner = load_actions(schema, folder, ActionsSection(url=url, timeout=1))
    assert perform(runner, "action_misbehave", how="wait").outcome == "unknown"
    assert perform(runner, "action_speak").outcome == "ok"


def test_calls_come_from_any_thread_or_event_loop(runner, perform):
    async def echo(people):
        return perform(runner, "action_echo", people=people).messages[0].custom["slots"]["people"]

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda n: asyncio.run(echo(n)), range(16))) == list(range(16))


def test_blocking_or_exiting_spares_the_next_call(schema, folder, perform):
    runner = load_actions(schema, folder, ActionsSection(timeout=1))
    assert perform(runner, "action_misbehave", how="block").outcome == "unknown"
    exited = perform(runner, "action_misbehave", how="exit")
    assert exited.outcome == "failed"
    assert f"SystemExit at {folder / 'actions.py'}, line " in exited.error
    assert perform(runner, "action_speak").outcome == "ok"


def test_hung_actions_let_the_process_exit(folder):
    script = """
from pathlib import Path
from slotwise.actions.runner import CallRequested, Schema, State
from slotwise.runtime.actions import ActionsSection, Form, load_actions
schema = Schema("Test", {"order": Form("order", "order", {})})
runner = load_actions(schema, Path.cwd(), ActionsSection(timeout=0.2))
for how in ("block", "block a thread"):
    call = CallRequested("follow_up", "order", "action_misbehave", {"how": how})
    print(runner.perform(call, State(), "abc", list).outcome)
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=folder, timeout=120)
    assert output.split() == [b"unknown", b"unknown"]


def test_a_server_that_is_down_has_done_nothing(schema, folder, perform):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        finished = perform(
            load_actions(schema, folder, ActionsSection(url=url_of(not_listening))), "action_speak"
        )
    assert finished.outcome == "failed"
    assert "cannot reach" in finished.error


@pytest.mark.parametrize(
    "answer",
    [
        b"",
        b"HTTP/1.1 504 Gateway Timeout\r\nContent-Length: 0\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nContent-Length: 6\r\n\r\n<html>",
    ],
)
def test_a_call_that_was_sent_and_not_answered_is_not_repeated(schema, folder, perform, answer):
    def serve():
        connection, _ = listener.accept()
        with connection:
            connection.sendall(answer)
            connection.shutdown(socket.SHUT_WR)
            while connection.recv(4096):
                pass

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=serve, daemon=True).start()
        finished = perform(
            load_actions(schema, folder, ActionsSection(url=url_of(listener))), "action_speak"
        )
        assert finished.outcome == "unknown"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_an_address_that_is_no_url(schema, folder):
    with pytest.raises(SlotwiseError, match="http://localhost:5055/webhook"):
        load_actions(schema, folder, ActionsSection(url="localhost:5055"))


def test_a_bot_without_actions_imports_none_of_their_libraries(tmp_path):
    script = """
import pathlib, sys
from slotwise.runtime.actions import ActionsSection, Schema, load_actions
load_actions(Schema("Test"), pathlib.Path.cwd(), ActionsSection())
print(*{"rasa_sdk", "sqlalchemy", "httpx"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).split() == []
