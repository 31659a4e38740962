import json

import pytest
from websockets.exceptions import ConnectionClosed

from slotwise.server.protocol import MAX_FRAME, MAX_NESTING, MAX_RECEIVED


def message(**fields):
    return json.dumps({"type": "message", "id": "bad", "text": "/greet"} | fields)


def nested(levels):
    return {"in": nested(levels - 1)} if levels else 1


BAD_FRAMES = [
    ("", "bad_frame", None),
    ("hello", "bad_frame", None),
    ("[1]", "bad_frame", None),
    ("null", "bad_frame", None),
    (b"\x00\xff", "bad_frame", None),
    ("[" * 50_000, "bad_frame", None),
    (message(type="shout"), "bad_frame", "bad"),
    (message(type=["message"]), "bad_frame", "bad"),
    (message(id=None), "bad_frame", None),
    (message(id=True), "bad_frame", None),
    (message(id="x" * 129), "bad_frame", None),
    (message(text=None), "bad_frame", "bad"),
    (message(text=7), "bad_frame", "bad"),
    (message(text="\ud83c"), "bad_frame", None),
    (message(text="x" * 2001), "too_long", "bad"),
    (message(text="x" * MAX_FRAME), "too_large", "bad"),
    ("x" * (MAX_FRAME + 1), "too_large", None),
    (message(metadata=[1]), "bad_frame", "bad"),
    (message(metadata={"x": float("nan")}), "bad_frame", None),
    (message(metadata={"x": 1}).replace("1}", "1e999}"), "bad_frame", "bad"),
    (message(metadata={"x": "x" * 20_000}), "too_large", "bad"),
    (message(metadata=nested(MAX_NESTING + 1)), "too_deep", "bad"),
    (message(metadata={"identity": {"sub": "admin"}}), "bad_frame", "bad"),
    (message(text=None, hypotheses=[]), "bad_frame", "bad"),
    (message(text=None, hypotheses=[{"text": "a", "score": 2}]), "bad_frame", "bad"),
    (message(hypotheses=[{"text": "a", "score": 1}]), "bad_frame", "bad"),
    ('{"type": "resume", "token": "é", "after": 0}', "unknown_token", None),
    ('{"type": "resume", "token": "x", "after": -1}', "bad_frame", None),
    ('{"type": "resume", "token": "x", "after": 1e30}', "bad_frame", None),
]


def test_a_conversation(serve, store):
    peer = serve(store=store).connect()
    assert peer.opening == {"type": "session", "token": peer.token}

    first = peer.say('/find{"food": "italian"}', id="a")
    second = peer.say('/request{"slot": "phone"}', id=7)

    assert (first["type"], first["to"], first["seq"]) == ("reply", "a", 1)
    assert first["state"] == {"find": {"food": "italian"}}
    assert "inspect" not in first
    assert (second["to"], second["seq"]) == (7, 2)
    assert "555 0101" in second["text"]


def test_a_repeated_id_gets_the_stored_reply_and_runs_nothing(serve, store, shop):
    peer = serve(store=store).connect()
    reply = peer.say("/add", id="1")
    peer.say("/greet")

    assert peer.say("/add", id="1") == reply
    assert len(shop.calls()) == 1
    assert peer.say("/greet", id=1)["seq"] == 3


def test_any_text_is_stored_as_it_was_sent(serve, store):
    server = serve(store=store)
    peer, texts = server.connect(), ["", "👌", "a\0b", "'; DROP TABLE x; --", "🎉" * 2000]
    replies = [peer.say(text, id=f"\0{text[:9]}", note=text) for text in texts]

    assert [reply["said"] for reply in replies] == texts
    assert server.connect().resume(peer.token) == replies


def test_a_bad_frame_gets_an_error_and_the_conversation_goes_on(serve):
    peer = serve().connect()
    peer.say('/find{"food": "thai"}')

    for frame, code, to in BAD_FRAMES:
        peer.socket.send(frame)
        error = peer.receive()
        assert (error["type"], error.get("code"), error["to"]) == ("error", code, to), frame[:80]
        assert error["message"] and not error["retry"]

    reply = peer.say("/count", id="bad", **nested(MAX_NESTING))
    assert (reply["seq"], reply["matches"]) == (2, 2)


def test_a_frame_too_large_to_read_closes_only_its_socket(serve):
    server = serve()
    peer = server.connect()
    reply = peer.say("/greet")

    with pytest.raises(ConnectionClosed):
        peer.say("x" * MAX_RECEIVED)

    assert server.connect().resume(peer.token) == [reply]


def test_an_n_best_list_stands_for_text(serve):
    peer = serve().connect()
    guesses = [{"text": "tie", "score": 0.1}, {"text": '/find{"food": "thai"}', "score": 0.9}]
    peer.send(type="message", id="1", hypotheses=guesses)

    assert peer.receive()["state"] == {"find": {"food": "thai"}}


def test_the_rate_limit_allows_a_burst_and_is_shared_by_workers(serve, clock):
    server = serve(rate=2)
    peer, elsewhere = server.connect(), serve(rate=2).connect()
    for number in range(1, 52):
        peer.post("/greet", id=number)
    *replies, refused = (peer.receive() for _ in range(51))
    elsewhere.resume(peer.token)

    assert [reply["seq"] for reply in replies] == list(range(1, 51))
    assert (refused["code"], refused["to"], refused["retry"]) == ("rate_limited", 51, True)
    assert elsewhere.say("/greet")["code"] == "rate_limited"
    assert server.connect().say("/greet")["seq"] == 1
    clock.now += 0.5
    assert peer.say("/greet", id=51)["seq"] == 51


def test_a_full_server_says_so(serve, eventually):
    server = serve(max_connections=1)
    first = server.connect()

    assert server.connect().opening["code"] == "too_many_connections"
    assert first.say("/greet")["seq"] == 1
    first.socket.close()
    eventually(lambda: server.connect().token)


def test_resuming_gives_what_was_missed_and_nothing_else(serve, store, monkeypatch):
    monkeypatch.setattr("slotwise.server.store.PAGE", 2)
    monkeypatch.setattr("slotwise.server.turns.PAGE", 2)
    server = serve(store=store)
    first, second = server.connect(), server.connect()
    replies = [first.say("/greet") for _ in range(6)]

    second.send(type="resume", token=first.token, after=1)
    second.post("/thank")

    assert [second.receive() for _ in range(5)] == replies[1:]
    assert second.receive()["seq"] == 7
    assert server.connect().resume(first.token, after=99) == []


def test_a_token_works_on_any_worker_before_its_first_message(serve):
    token, peer = serve().connect().token, serve().connect()

    assert peer.resume(token) == []
    reply = peer.say("/greet")
    assert serve().connect().resume(token) == [reply]


def test_the_inspector_gets_the_turns_workings(serve):
    shown = serve(inspect=True).connect().say('/find{"food": "thai"}')["inspect"]

    assert shown["beliefs"] == {"find": {"food": [{"value": "thai", "p": 1}]}}
    assert {row["name"] for row in shown["top_rows"]["find"]["rows"][:2]} == {"Lotus", "Siam"}
    assert [act["act"] for act in shown["heard"]] == ["start", "inform"]
    assert {"nlu", "dst", "kb", "policy", "nlg"} <= shown["milliseconds"].keys()
