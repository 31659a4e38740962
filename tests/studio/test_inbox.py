"""A hand-off, between a server and a studio that share nothing but the store."""

import time

import pytest

ANN = {"person": "Ann"}


@pytest.fixture
def desk(shop, store, clock, open_studio):
    clock.now = time.time()
    return open_studio(shop.folder, store)


def acts(reply):
    return [each["act"] for each in reply["acts"]]


def test_a_person_takes_over_writes_and_hands_back(desk, serve, store):
    desk.post("/api/inbox/presence", json=ANN)
    user = serve(store=store).connect()
    user.say('/book{"people": 2, "floor": 1}')
    asked = user.say("/human")
    assert acts(asked) == ["hand_off"]
    (waiting,) = desk.get("/api/inbox").json()["hand_offs"]
    path = f"/api/inbox/{asked['conversation']}"
    assert (waiting["conversation"], waiting["person"]) == (asked["conversation"], None)
    shown = desk.get(f"/api/conversations/{asked['conversation']}").json()
    assert shown["state"] == {"book": {"people": 2, "floor": 1}}

    for _ in range(2):
        desk.post(
            f"{path}/messages", json=ANN | {"text": "Ann here.", "id": "1"}
        ).raise_for_status()
    assert user.receive().items() >= {"text": "Ann here.", "person": "Ann", "to": None}.items()
    assert desk.post(f"{path}/take-over", json={"person": "Bo"}).status_code == 409

    other = serve(store=store).connect()  # as after a restart, or on another worker
    assert len(other.resume(user.token)) == 3
    silent = other.say("/affirm")
    assert (silent["text"], silent["acts"], silent["buttons"]) == ("", [], [])

    assert desk.get("/api/inbox").json()["hand_offs"][0]["is_unanswered"]

    desk.post(f"{path}/hand-back", json=ANN).raise_for_status()
    assert other.receive()["person"] is None
    assert "done" not in acts(other.say("/affirm"))
    assert desk.get("/api/inbox").json()["hand_offs"] == []


def test_with_nobody_there_the_bot_says_so_and_takes_a_contact(desk, serve, store):
    user = serve(store=store).connect()
    away = user.say("/human")
    assert away["handoff"] and away["text"].startswith("Sorry, nobody is here")
    assert acts(user.say("sure, ring me on 07700 900123 please")) == ["contact_taken"]
    assert desk.get("/api/inbox").json()["hand_offs"][0]["contact"] == "07700 900123"
    assert acts(user.say("or mail lin@mail.example")) == ["contact_taken"]
    assert desk.get("/api/inbox").json()["hand_offs"][0]["contact"].count(", ") == 1
    assert acts(user.say("/tea")) == ["faq"]


def test_a_bot_that_has_had_no_studio_takes_no_contact(serve, shop, open_studio):
    assert acts(serve().connect().say("/human")) == ["hand_off"]
    assert len(open_studio(shop.folder).get("/api/inbox").json()["hand_offs"]) == 1


def test_a_person_who_has_gone_does_not_keep_the_bot_silent(desk, serve, store, clock):
    user = serve(store=store).connect()
    desk.post(f"/api/inbox/{user.say('/human')['conversation']}/take-over", json=ANN)
    user.receive()
    clock.now += 600
    assert acts(user.say("anyone?")) == ["nobody_there"]
    assert acts(user.say("/tea")) == ["faq"]


def test_a_reminder_waits_until_the_conversation_is_handed_back(desk, serve, store, clock):
    user = serve(store=store).connect()
    user.say('/remind{"seconds": 5}')
    path = f"/api/inbox/{user.say('/human')['conversation']}"
    desk.post(f"{path}/take-over", json=ANN)
    user.receive()
    clock.now += 10
    assert user.say("still there?")["text"] == ""
    desk.post(f"{path}/hand-back", json=ANN)
    assert [user.receive()["text"] for _ in range(2)] == ["", "The tea is ready."]


def test_a_take_over_that_was_forgotten_lapses(desk, serve, store, clock):
    user = serve(store=store).connect()
    desk.post(f"/api/inbox/{user.say('/human')['conversation']}/take-over", json=ANN)
    user.receive()
    clock.now += 3600
    assert acts(user.say("/tea")) == ["faq"]


def test_on_rasas_channel_the_bot_takes_a_contact_since_no_person_can_write(desk, serve, store):
    desk.post("/api/inbox/presence", json=ANN)
    server = serve(store=store, channels=("slotwise.rasa.channels:attach",))
    sent = server.http.post("/webhooks/rest/webhook", json={"sender": "a", "message": "/human"})
    assert "Leave an email address" in sent.json()[0]["text"]
    (waiting,) = desk.get("/api/inbox").json()["hand_offs"]
    path = f"/api/inbox/{waiting['conversation']}"
    assert desk.post(f"{path}/take-over", json=ANN).status_code == 409
    assert desk.post(f"{path}/hand-back", json=ANN).status_code == 200
