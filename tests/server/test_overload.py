"""More than a worker can do, clients that leave or stall, and background tasks that fail."""

import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from slotwise.runtime.table_refresh import TableRefresher
from slotwise.server.queueing import BEHIND

WAITING, BUSY = "slotwise_waiting", 'slotwise_errors_total{code="busy"}'
STALLED = {
    "silence": b"",
    "headers": b"POST /api/message HTTP/1.1\r\nHost: loc",
    "body": b"POST /api/message HTTP/1.1\r\nContent-Length: 50\r\n\r\n{",
    "chunks": b"POST /api/message HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n",
    "second": b"GET /health HTTP/1.1\r\n\r\nPOST /api/resume HTTP/1.1\r\nContent-Length: 9\r\n\r\n",
}


@pytest.fixture
def occupied(shop, eventually):
    """Meanwhile, both of a server's threads are in turns that do not end."""

    @contextmanager
    def occupied(server):
        peers = [server.connect(), server.connect()]
        for name, peer in enumerate(peers):
            peer.post("/greet", hold_until=str(shop.folder / "free"), name=name)
        try:
            eventually(lambda: len(list(shop.folder.glob("free-*"))) == 2)
            yield
        finally:
            shop.open_gate("free")
        assert [peer.receive()["seq"] for peer in peers] == [1, 1]

    return occupied


def request(server, sent):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    connection.sendall(sent)
    return connection


def test_every_channel_refuses_what_would_wait_too_long(serve, occupied, shop):
    server = serve(max_wait=0.1, channels=("slotwise.rasa.channels:attach",))
    peer = server.connect()
    message = {"token": peer.token, "id": "a", "text": "/add"}
    paths = ("/api/message", "/api/resume", "/webhooks/rest/webhook", "/model/parse")

    with occupied(server):
        error = peer.say("/add", id="a")
        answers = [server.http.post(path, json=message) for path in paths]
        assert server.http.get("/health").status_code == 200

    assert (error["code"], error["to"], error["retry"]) == ("busy", "a", True)
    assert {(each.status_code, each.headers["retry-after"]) for each in answers} == {(503, "1")}
    assert not shop.calls()
    assert peer.say("/add", id="a")["seq"] == 1


def test_a_full_queue_refuses_and_keeps_those_it_has(serve, occupied, eventually, monkeypatch):
    monkeypatch.setattr("slotwise.server.queueing.PLACES", 2.5 / 600)
    server = serve(max_wait=600)
    peers = [server.connect() for _ in range(3)]

    with occupied(server):
        for peer in peers:
            peer.post("/greet")
        eventually(lambda: server.metric(WAITING) == 3)
        assert server.connect().say("/greet")["code"] == "busy"

    assert [peer.receive()["seq"] for peer in peers] == [1, 1, 1]


def test_a_worker_that_is_behind_skips_clients_that_have_left(serve, occupied, shop, eventually):
    server = serve()
    gone, staying, refused = server.connect(), server.connect(), server.metric(BUSY)
    body = json.dumps({"token": server.connect().token, "id": 1, "text": "/add"}).encode()
    post = b"POST /api/message HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)

    with occupied(server):
        with request(server, post), gone.socket:
            gone.post("/add")
            gone.post("/add")
            staying.post("/add", who="staying")
            eventually(lambda: server.metric(WAITING) == 3)
        time.sleep(BEHIND)
        server.http.get("/health")  # by now, the server has heard that they left

    assert staying.receive()["seq"] == 1
    eventually(lambda: server.metric(BUSY) == refused + 2)
    server.stop()
    assert shop.calls() == [{"who": "staying"}]


def test_a_request_that_stalls_is_closed_but_a_slow_answer_is_not(serve, monkeypatch):
    server = serve()
    monkeypatch.setattr("slotwise.server.connections.REQUEST_TIMEOUT", 1)
    peer = server.connect()
    stalled = [request(server, sent) for sent in STALLED.values()]

    slow = {"token": peer.token, "id": 1, "text": "/add", "metadata": {"sleep": 1.2}}
    assert server.http.post("/api/message", json=slow).status_code == 200
    assert peer.receive()["seq"] == 1
    for connection in stalled:
        with connection:
            while connection.recv(1000):
                pass


def test_a_request_that_stalls_does_not_delay_shutdown(serve, caplog):
    server = serve()
    with request(server, STALLED["body"]) as connection:
        server.http.get("/health")
        server.stop()

        assert connection.recv(1000) == b""
    assert "graceful shutdown exceeded" not in caplog.text


@pytest.mark.parametrize("fault", [KeyError, SystemExit, "stuck"])
def test_a_failing_chore_shows_and_recovers(serve, eventually, monkeypatch, caplog, fault):
    server, mended = serve(), threading.Event()

    def poll(refresher):
        if fault != "stuck":
            raise fault
        mended.wait()

    with monkeypatch.context() as patch:
        patch.setattr(TableRefresher, "poll", poll)
        patch.setattr("slotwise.server.chores.REST", 0)
        patch.setattr("slotwise.server.chores.STUCK", 0.2)
        try:
            eventually(lambda: "refresh" in server.http.get("/health").json().get("tasks", ()))
            assert server.http.get("/health").status_code == 503
        finally:
            mended.set()

    eventually(lambda: server.http.get("/health").is_success)
    assert [getattr(each, "task", None) for each in caplog.records].count("refresh") == 1


def test_a_thread_that_dies_is_in_the_log():
    program = (
        "import threading; from slotwise.server.process import log_as_json;"
        "log_as_json(verbose=False); threading.Thread(target=lambda: 1 / 0, name='index').start()"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)

    line = json.loads(ran.stderr)
    assert (line["level"], line["task"], line["error"]) == ("error", "index", "ZeroDivisionError")
