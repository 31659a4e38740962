import json
import shutil
import socket
import time
from datetime import datetime

import psutil
import pytest
from typer.testing import CliRunner

from slotwise.cli import app
from slotwise.errors import SlotwiseError
from slotwise.server.client import Client, Refused


@pytest.fixture
def conversations(shop, store):
    def run(command, *arguments):
        arguments = ["conversations", command, str(shop.folder), "--store", store, *arguments]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    return run


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_conversations_are_listed_shown_and_exported(serve, store, clock, conversations):
    server = serve(store=store)
    server.connect()
    server.connect().say("/greet")
    clock.now += 1
    peer = server.connect()
    question = peer.say("/book")["text"]
    peer.say('/inform{"people": 2}')
    peer.say("qq\x1b[2Jzx")
    clock.now += 61
    peer.say("/add")

    latest, _ = listed = lines(conversations("list", "--json"))
    assert [(each["turns"], each["not_understood"]) for each in listed] == [(4, 1), (1, 0)]
    assert conversations("list", "--not-understood").splitlines()[1:] == [
        f"{latest['id']}  2027-01-15 08:01:02      4               1"
    ]
    shown = conversations("show", latest["id"][:8])
    assert "qq\\x1b[2Jzx  [not understood]" in shown
    assert "action_add: ok" in shown
    assert len(lines(conversations("show", latest["id"], "--json"))) == 4

    greeting, booking, after_expiry = lines(conversations("export"))
    assert [len(each["turns"]) for each in (greeting, booking, after_expiry)] == [1, 3, 1]
    said_at = datetime.fromisoformat(booking["turns"][1].pop("clock"))
    assert said_at.timestamp() == int(clock.now - 61)
    assert booking["turns"][1] == {
        "system": question,
        "acts": [{"act": "ask", "task": "book", "slot": "people"}],
        "asked": ["people"],
        "user": '/inform{"people": 2}',
        "state": {"book": {"people": 2}},
        "requested": [],
        "understood": True,
    }
    (missed,) = lines(conversations("export", "--not-understood"))
    assert missed["turns"] == booking["turns"][2:]


def test_track_reads_an_export(serve, store, shop, conversations, slotwise, tmp_path):
    peer = serve(store=store).connect()
    replies = [peer.say(text) for text in ("/book", '/inform{"people": 2}')]
    (tmp_path / "dialogs.jsonl").write_text(conversations("export"))

    (tracked,) = lines(slotwise("track", shop.folder, tmp_path / "dialogs.jsonl").stdout)

    assert [turn["state"] for turn in tracked["turns"]] == [reply["state"] for reply in replies]


def test_deleting_by_age_and_by_id(serve, store, clock, conversations, tmp_path):
    server = serve(store=store)
    old, recent = server.connect(), server.connect()
    clock.now = time.time() - 3 * 86_400
    old.say("my secret")
    clock.now = time.time()
    recent.say("/greet")

    assert conversations("delete", "--older-than", "2d") == "Deleted 1 conversation.\n"
    assert old.say("/greet")["code"] == "unknown_token"
    assert not any(b"my secret" in file.read_bytes() for file in tmp_path.glob("store.db*"))

    (kept,) = lines(conversations("list", "--json"))
    for wrong in ([], [""], ["%"], ["--older-than", "soon"], [kept["id"], "--older-than", "1d"]):
        with pytest.raises(SlotwiseError):
            conversations("delete", *wrong)
    conversations("delete", kept["id"])
    recent.send(type="resume", token=recent.token, after=0)
    assert recent.receive()["code"] == "unknown_token"
    assert conversations("export") == ""


def test_a_conversation_deleted_in_mid_call_stays_deleted(
    serve, store, shop, conversations, eventually
):
    peer = serve(store=store).connect()
    peer.post("/add", gate="open")
    eventually(shop.calls)
    conversations("delete", lines(conversations("list", "--json"))[0]["id"])
    shop.open_gate("open")

    assert peer.receive()["code"] == "unknown_token"
    assert (conversations("list", "--json"), len(shop.calls())) == ("", 1)


def test_serve_trains_first_and_logs_json_without_users_text(launch, shop, eventually):
    shutil.rmtree(shop.folder / "model")
    server = launch("--verbose")
    peer, process = server.connect(), psutil.Process(server.process.pid)
    peer.say("private words", id="private id")
    peer.say("private words", break_on="user_said")
    peer.say("/add", **{"raise": "private words"})

    assert {each.laddr.ip for each in process.net_connections("tcp")} == {"127.0.0.1"}
    peer = server.connect()
    peer.post("/add", gate="open")
    eventually(lambda: len(shop.calls()) == 2)
    server.process.terminate()
    eventually(lambda: peer.socket.close_code)
    shop.open_gate("open")
    server.process.wait()

    log = server.log.read_text()
    records = lines(log[log.index("{") :])
    assert [record["seq"] for record in records if record["message"] == "turn"] == [1, 2, 1]
    assert any("stages.py" in str(record.get("traceback")) for record in records)
    assert "private" not in log
    assert peer.token not in log


def test_workers_share_metrics_and_stop_with_their_supervisor(launch, eventually):
    server = launch("--workers", "2")
    eventually(lambda: server.log.read_text().count('"ready"') == 2)
    for _ in range(10):
        server.connect().say("/greet")
    workers = psutil.Process(server.process.pid).children()

    assert (server.metric("slotwise_turns_total"), server.metric("slotwise_sockets")) == (10, 10)
    server.process.kill()
    eventually(lambda: not any(map(is_running, workers)))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_mistakes_exit_2_with_the_way_out(slotwise, shop, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        in_use = slotwise("serve", shop.folder, "--port", port)
    for result, advice in [
        (in_use, "--port"),
        (slotwise("serve", tmp_path, "--port", 0), "slotwise init"),
        (slotwise("serve", shop.folder, "--port", 0, "--workers", 2, "--store", "x"), "sqlite:///"),
        (slotwise("conversations", "list", shop.folder), "--store"),
        (slotwise("chat", "--url", f"http://127.0.0.1:{port}", input=""), "slotwise serve"),
    ]:
        assert (result.returncode, "Traceback" in result.stderr) == (2, False)
        assert advice in result.stderr


def test_the_terminal_client_prints_a_line_for_each_line(serve, slotwise):
    typed = f'/find{{"food": "italian"}}\n\n{"x" * 3_000_000}\n/request{{"slot": "phone"}}\n'

    replies = lines(slotwise("chat", "--url", serve().url, "--json", input=typed).stdout)

    assert [reply.get("seq") or reply["code"] for reply in replies] == [1, 2, "too_long", 3]
    assert "555 0101" in replies[-1]["text"]


def test_the_client_outlasts_a_restart_and_passes_on_reminders(serve, clock, eventually):
    server, unprompted = serve(), []
    client = Client(server.url, unprompted=unprompted.append)
    client.say('/remind{"seconds": 5}')
    server.stop()
    clock.now += 5
    watcher = serve(port=server.port).connect()
    eventually(lambda: watcher.resume(client.token, after=1))

    assert client.say("/thank")["seq"] == 3
    assert [reply["text"] for reply in unprompted] == ["The tea is ready."]
    with pytest.raises(Refused, match="shorten"):
        client.say("x" * 2001)
    client.close()


def test_simulated_users_fare_the_same_with_a_server_and_book_nothing_there(serve, shop, slotwise):
    options = ["--dialogs", 15, "--error-rate", 0.3, "--json", "--url", serve().url]
    report = json.loads(
        slotwise("simulate", shop.folder, *options, "--against", shop.folder).stdout
    )
    assert report["difference"]["turns"] == {"mean": 0, "low": 0, "high": 0}
    assert report["success"]["mean"] > 50 and shop.calls() == []
