"""Turns under contention, over time, and when what they depend on fails."""

import json
import socket

import pytest
import sqlalchemy as sql

from slotwise.dialog.history import replay
from slotwise.server.archive import Archive
from slotwise.server.database import CONNECTIONS, Database, store_url
from slotwise.server.steps import LEASE
from slotwise.server.store import Store


def acts(reply):
    return [act["act"] for act in reply["acts"]]


def test_simultaneous_messages_to_two_workers_never_interleave(serve, store, shop, clock):
    workers = serve(store=store), serve(store=store)
    first = workers[0].connect()
    first.say('/remind{"seconds": 1}')
    peers = [workers[number % 2].connect() for number in range(20)]
    for peer in peers:
        peer.resume(first.token)

    for number, peer in enumerate(peers, 1):
        peer.post("/add", id=number, sleep=0.03)
    clock.now += 2

    seen = [[peer.receive() for _ in range(21)] for peer in (first, *peers)]
    assert all(replies == seen[0] for replies in seen)
    assert [reply["seq"] for reply in seen[0]] == list(range(2, 23))
    assert {reply["to"] for reply in seen[0]} == {None, *range(1, 21)}
    assert [reply["slots"]["total"] for reply in seen[0] if reply["to"]] == list(range(1, 21))
    assert len(shop.calls()) == 20

    database = Database(store_url(store, shop.folder))
    (summary,) = Archive(database).summaries()
    head, _ = Store(database).load(summary.id)
    assert replay(Store(database).history(summary.id, 0)) == head.state
    database.close()


def test_one_message_sent_to_two_workers_at_once_runs_once(serve, store, shop):
    one, other = serve(store=store).connect(), serve(store=store).connect()
    other.resume(one.token)

    for number in range(1, 11):
        one.post("/add", id=number)
        other.post("/add", id=number)
        assert one.receive() == other.receive()

    assert len(shop.calls()) == 10


def test_slow_actions_hold_up_no_other_conversation(serve, store, shop, eventually):
    server = serve(store=store)
    waiting = [server.connect() for _ in range(2 * CONNECTIONS)]
    for peer in waiting:
        peer.post("/add", gate="open")
    eventually(lambda: len(shop.calls()) == len(waiting))

    assert server.connect().say("/add")["slots"] == {"total": 1}
    shop.open_gate("open")
    assert all(peer.receive()["slots"] == {"total": 1} for peer in waiting)


def test_a_message_that_has_waited_too_long_is_refused(serve, shop, eventually, monkeypatch):
    first, second = serve().connect(), serve().connect()
    second.resume(first.token)
    first.post("/add", gate="open")
    eventually(shop.calls)

    with monkeypatch.context() as patch:
        patch.setattr("slotwise.server.turns.PATIENCE", 0.05)
        error = second.say("/thank", id="a")
    shop.open_gate("open")

    assert (error["code"], error["retry"]) == ("busy", True)
    assert [second.say("/thank", id="a")["seq"], second.receive()["to"]] == [1, "a"]


def test_a_call_that_outlasts_its_lease_keeps_it(serve, shop, clock, eventually):
    peer, _other_worker = serve().connect(), serve()
    peer.post("/add", gate="open")
    eventually(shop.calls)
    database = Database(store_url(None, shop.folder))

    for _ in range(2):
        clock.now += LEASE - 1
        eventually(lambda: not Store(database).due(clock.now + LEASE - 1))
    shop.open_gate("open")

    assert peer.receive()["slots"] == {"total": 1}
    database.close()


def test_replies_missed_while_away_arrive_once_and_in_order(serve, shop, eventually):
    server = serve()
    gone = server.connect()
    gone.post("/add", id="a", plan="gold", gate="open")
    gone.post("/add", id="b")
    eventually(shop.calls)
    gone.socket.close()

    back = server.connect()
    assert back.resume(gone.token) == []
    shop.open_gate("open")

    assert [back.receive()["to"], back.receive()["to"], back.say("/thank", "c")["to"]] == [*"abc"]
    assert shop.calls()[0]["plan"] == "gold"


def test_a_reminder_survives_a_restart_and_fires_once(serve, store, clock):
    server = serve(store=store)
    token = (peer := server.connect()).token
    peer.say('/remind{"seconds": 30}')
    server.stop()
    peers = [serve(store=store).connect() for _ in range(2)]
    assert [peer.resume(token, after=1) for peer in peers] == [[], []]

    clock.now += 30

    for fired in (peer.receive() for peer in peers):
        assert (fired["to"], fired["seq"], fired["text"]) == (None, 2, "The tea is ready.")
    assert peers[0].say("/thank")["seq"] == 3


@pytest.mark.parametrize("carry_over", [False, True])
def test_a_conversation_expires_once_and_only_when_idle(serve, store, shop, clock, carry_over):
    shop.edit("carry_over: false", f"carry_over: {json.dumps(carry_over)}")
    peer = serve(store=store).connect()
    peer.say("/add")
    for people in range(1, 6):
        clock.now += 40
        reply = peer.say(f'/book{{"people": {people}}}')
        assert (reply["expired"], reply["slots"]) == (False, {"total": 1})

    clock.now += 61
    reply = peer.say("/undo")

    assert (reply["expired"], acts(reply)[0]) == (True, "nothing_to_undo")
    assert "ask" not in acts(reply)
    assert reply["slots"] == ({"total": 1} if carry_over else {})
    reply = peer.say("/book")
    assert not reply["expired"]
    assert reply["acts"][-1]["slot"] == ("floor" if carry_over else "people")


def test_an_action_that_raises_or_hangs_gets_an_honest_reply(serve, shop):
    shop.edit("timeout: 30", "timeout: 1")
    server = serve()

    for metadata, admission in [({"raise": "no"}, "failed"), ({"gate": "open"}, "uncertain")]:
        peer = server.connect()
        assert admission in acts(peer.say("/add", **metadata))
        assert peer.say("/affirm")["slots"] == {"total": 1}
    shop.open_gate("open")


def test_an_action_server_that_is_stopped_gets_an_honest_reply(serve, shop):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        shop.edit("timeout: 30", f"url: 'http://127.0.0.1:{deaf.getsockname()[1]}/webhook'")
        peer = serve().connect()

        assert "failed" in acts(peer.say("/add"))
        assert peer.say('/find{"food": "thai"}')["matches"] == 2


def test_a_stage_that_raises_leaves_the_conversation_usable(serve):
    peer = serve().connect()

    assert peer.say("/add", id="a", break_on="user_said")["code"] == "internal"
    after_call = peer.say("/add", id="a", break_on="call_finished")
    assert (after_call["seq"], acts(after_call)) == (1, ["uncertain"])
    assert peer.say('/find{"food": "thai"}')["matches"] == 2


def test_a_late_turn_asks_no_more_of_the_store_than_an_early_one(serve, shop, clock):
    peer, work = serve().connect(), []

    def note(connection, cursor, statement, parameters, context, many):
        if "slotwise_turns" in statement or statement.startswith("UPDATE"):
            work.append(len(str(parameters)))

    def cost_after(turns):
        for number in range(turns):
            clock.now += 1
            peer.say(f'/find{{"food": "{("thai", "italian")[number % 2]}"}}')
        sql.event.listen(sql.Engine, "before_cursor_execute", note)
        peer.say('/find{"food": "thai"}')
        sql.event.remove(sql.Engine, "before_cursor_execute", note)
        cost = len(work), sum(work)
        work.clear()
        return cost

    early, late = cost_after(20), cost_after(200)
    assert late[0] == early[0]
    assert late[1] < 1.05 * early[1]
