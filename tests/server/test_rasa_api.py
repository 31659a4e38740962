import pytest
import socketio

WEBHOOK = "/webhooks/rest/webhook"


@pytest.fixture
def server(serve):
    return serve(channels=("slotwise.rasa.channels:attach",))


def send(server, sender, message):
    return server.http.post(WEBHOOK, json={"sender": sender, "message": message}).json()


def test_it_is_off_by_default(serve):
    assert serve().http.post(WEBHOOK, json={"message": "/greet"}).status_code in (404, 405)


def test_each_sender_has_a_conversation(server):
    (thanked,) = send(server, "kim", "/thank")
    assert thanked["recipient_id"] == "kim"
    assert thanked["text"] in send(server, "kim", "/repeat")[0]["text"]
    assert thanked["text"] not in send(server, "lee", "/repeat")[0]["text"]


def test_a_sender_cannot_name_a_native_conversation(server):
    peer = server.connect()
    thanked = peer.say("/thank")["text"]
    for name in filter(lambda each: isinstance(each, str), peer.opening.values()):
        assert thanked not in send(server, name, "/repeat")[0]["text"]


def test_a_message_is_parsed(server):
    parsed = server.http.post("/model/parse", json={"text": "/greet"}).json()
    assert (parsed["text"], parsed["intent"]["name"]) == ("/greet", "greet")


def test_a_socketio_client_resumes_its_session(server):
    def say(message):
        with socketio.SimpleClient() as client:
            client.connect(server.url, transports=["websocket"])
            client.emit("session_request", {"session_id": "kim"})
            assert client.receive(60) == ["session_confirm", "kim"]
            client.emit("user_uttered", {"session_id": "kim", "message": message})
            event, said = client.receive(60)
        assert event == "bot_uttered"
        return said["text"]

    assert say("/thank") in say("/repeat")
