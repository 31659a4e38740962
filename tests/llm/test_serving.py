import pytest

from tests.llm.stand_in import KEY, act, after_gate, means

NOODLES = means(act("noodles", "is", "food", "thai"))


@pytest.fixture(autouse=True)
def _with_llm(shop, llm):
    llm.will(NOODLES)
    shop.edit("\ntables:", f"{llm.section(daily_calls=20)}tables:")


def test_an_opinion_is_stored_counted_and_shown(serve, llm):
    server = serve(inspect=True)
    names = ['slotwise_llm_opinions_total{outcome="taken"}', "slotwise_llm_seconds_count"]
    names.append('slotwise_llm_tokens_total{kind="prompt"}')
    before, peer = [server.metric(each) for each in names], server.connect()
    reply = peer.say("noodles", id="m")
    assert reply["state"] == {"find": {"food": "thai"}}
    shown = reply["inspect"]["llm"]
    assert (shown["outcome"], shown["doubt"], shown["completion_tokens"]) == ("taken", 1, 9)
    assert peer.say("noodles", id="m") == reply
    assert len(llm.requests) == 1
    assert [server.metric(e) - old for e, old in zip(names, before, strict=True)] == [1, 1, 70]


def test_turns_that_wait_for_the_model_hold_up_no_others(serve, llm, eventually):
    llm.will(after_gate(NOODLES))
    server = serve()
    waiting = [server.connect() for _ in range(10)]
    for peer in waiting:
        peer.post("noodles")
    eventually(lambda: len(llm.requests) == len(waiting))
    assert server.connect().say("/add")["type"] == "reply"
    llm.gate.set()
    assert [peer.receive()["state"] for peer in waiting] == [{"find": {"food": "thai"}}] * 10


def test_an_opinion_is_not_used_in_a_state_that_it_was_not_given_for(serve, llm, eventually):
    llm.will(after_gate(NOODLES), means())
    first = serve().connect()
    first.say("/greet")
    first.post("noodles", id="slow")
    eventually(lambda: llm.requests)
    second = serve().connect()
    second.resume(first.token)
    assert second.say("/tea")["seq"] == 2
    llm.gate.set()
    reply = next(each for each in iter(first.receive, None) if each["to"] == "slow")
    assert (reply["seq"], reply["state"], len(llm.requests)) == (3, {}, 2)


def test_a_message_is_answered_after_a_crash_and_the_key_is_nowhere(launch, llm, shop, eventually):
    llm.will(after_gate(NOODLES), NOODLES)
    server = launch("--verbose")
    peer = server.connect()
    peer.say("/greet")
    peer.post("noodles", id="m")
    eventually(lambda: llm.requests)
    server.stop()
    again = (restarted := launch("--verbose")).connect()
    again.resume(peer.token, after=1)
    assert again.say("noodles", id="m")["state"] == {"find": {"food": "thai"}}
    files = [server.log, restarted.log, *(e for e in shop.folder.rglob("*") if e.is_file())]
    assert [each for each in files if KEY.encode() in each.read_bytes()] == []


def test_the_studio_suggests_what_the_model_made_of_a_message(serve, llm, shop, open_studio):
    shop.edit('nlu: payloads, extra: ["stages:Fragile"]', "nlu: joint")
    shop.edit('"daily_calls"', '"threshold": 0, "daily_calls"')
    shop.train()
    llm.will(means(act("zorblax", "is", "food", "thai")))
    serve().connect().say("some zorblax please")
    studio = open_studio(shop.folder)
    (group,) = studio.get("/api/review").json()["groups"]
    assert "second_opinion" in group["signs"]
    (trouble,) = group["troubles"]
    misread = {"message": trouble["said"], "conversation": trouble["conversation"], "seq": 1}
    mend = studio.post("/api/suggestions", json=misread).json()[0]
    assert (mend["column"], mend["value"], mend["words"]) == ("food", "thai", "zorblax")
    edit = {"kind": "teach", "message": trouble["said"], "mend": mend}
    assert studio.post("/api/edits", json=edit).is_success
    assert len(llm.requests) == 1
