"""Kills servers and their stores. `SLOTWISE_KILLS=50` gives the long version."""

import itertools
import os
import random
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import WebSocketException

from slotwise.server.client import Client

KILLS = int(os.environ.get("SLOTWISE_KILLS", "3"))
USERS = 12


class Crowd:
    """Users who talk without a pause, and retry through any failure. Half their turns call."""

    def __init__(self, url):
        self.clients = [Client(url, patience=120) for _ in range(USERS)]
        self.replies = [[] for _ in self.clients]
        self._leaving = threading.Event()
        self._threads = ThreadPoolExecutor(USERS)

    def __enter__(self):
        self._talks = [self._threads.submit(self._talk, user) for user in range(USERS)]
        return self

    def __exit__(self, *_):
        self._leaving.set()
        for talk in self._talks:
            talk.result()

    def count(self):
        return sum(map(len, self.replies))

    def _talk(self, user):
        script = itertools.cycle(["/restart", "/add", '/find{"food": "thai"}', "/add"])
        for number, text in enumerate(script):
            if self._leaving.is_set():
                return self.clients[user].close()
            metadata = {"call": f"{user}/{number}", "sleep": 0.005}
            self.replies[user].append(self.clients[user].say(text, metadata))
        return None


def assert_nothing_lost_or_doubled(crowd, server, shop):
    calls = Counter(call["call"] for call in shop.calls())
    assert set(calls.values()) == {1}
    outcomes = Counter()
    for user, (client, replies) in enumerate(zip(crowd.clients, crowd.replies, strict=True)):
        assert [reply["seq"] for reply in replies] == list(range(1, len(replies) + 1))
        assert server.connect().resume(client.token) == replies
        for number, reply in enumerate(replies):
            acts = [act["act"] for act in reply["acts"]]
            outcomes.update(act for act in acts if act in ("done", "uncertain", "failed"))
            assert "done" not in acts or calls[f"{user}/{number}"] == 1
    print(f"{crowd.count()} replies, {len(calls)} calls, {dict(outcomes)}")


def test_kill_9_under_load_loses_and_repeats_nothing(launch, store, shop, eventually):
    workers = "2" if store.startswith("postgresql") else "1"
    options = ["--store", store, "--workers", workers, "--rate", "1000"]
    server = launch(*options)
    with Crowd(server.url) as crowd:
        for _ in range(KILLS):
            enough = crowd.count() + random.randint(50, 150)
            eventually(lambda enough=enough: crowd.count() > enough)
            server.stop()
            eventually(lambda server=server: not is_listening(server))
            server = launch(*options, "--port", str(server.port))

    assert_nothing_lost_or_doubled(crowd, server, shop)


def is_listening(server):
    try:
        return bool(server.connect())
    except (OSError, WebSocketException):
        return False


def test_a_postgresql_crash_under_load_loses_nothing(launch, postgres, shop, eventually):
    server = launch("--store", postgres.new_database(), "--workers", "2", "--rate", "1000")
    with Crowd(server.url) as crowd:
        eventually(lambda: crowd.count() > 100)
        postgres.crash()
        down = server.http.get("/health").status_code
        postgres.start()
        enough = crowd.count() + 100
        eventually(lambda: crowd.count() > enough)

    assert down == 503
    assert_nothing_lost_or_doubled(crowd, server, shop)


def test_a_call_cut_off_by_a_crash_is_reported_as_unknown(launch, serve, shop, clock, eventually):
    doomed = launch()
    peer = doomed.connect()
    peer.post("/add", id="a", gate="never")
    eventually(shop.calls)
    doomed.stop()

    clock.now = time.time() + 10
    back = serve().connect()
    (reply,) = back.resume(peer.token) or [back.receive()]

    assert (reply["to"], reply["acts"][0]["act"]) == ("a", "uncertain")
    assert back.say("/add", id="a") == reply
    assert len(shop.calls()) == 1


def test_an_outcome_is_kept_while_the_store_is_down(serve, postgres, shop, eventually):
    server = serve(store=postgres.new_database())
    peer, late = server.connect(), server.connect()
    peer.post("/add", id="a", gate="open")
    eventually(shop.calls)
    postgres.crash()
    try:
        shop.open_gate("open")
        error = peer.receive()
        late.send(type="resume", token=peer.token, after=0)
        assert late.receive()["code"] == "store_unavailable"
        with pytest.raises(WebSocketException, match="1013"):
            late.receive()
    finally:
        postgres.start()

    assert (error["code"], error["to"], error["retry"]) == ("store_unavailable", "a", True)
    eventually(lambda: server.http.get("/health").is_success)
    reply = peer.say("/add", id="a")
    assert (reply["seq"], reply["slots"], len(shop.calls())) == (1, {"total": 1}, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_full_disk_stores_no_half_turn(launch, shop):
    server = launch()
    peer, process = server.connect(), psutil.Process(server.process.pid)
    first = peer.say("/add")
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    room_for_part_of_a_turn = (shop.folder / "conversations.db-wal").stat().st_size + 5000
    process.rlimit(psutil.RLIMIT_FSIZE, (room_for_part_of_a_turn, usual[1]))

    unprompted = server.http.get("/health")
    error = peer.say("/add", id="a")

    assert (unprompted.status_code, server.http.get("/health").status_code) == (503, 503)
    assert (error["code"], error["retry"], len(shop.calls())) == ("store_unavailable", True, 1)
    assert server.connect().resume(peer.token) == [first]
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert server.http.get("/health").status_code == 200
    reply = peer.say("/add", id="a")
    assert (reply["seq"], reply["slots"]) == (2, {"total": 2})
