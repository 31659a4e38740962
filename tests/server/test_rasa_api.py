import json

import pytest
import socketio

WEBHOOK = "/webhooks/rest/webhook"


SHOW = """

class Show(Action):
    def name(self):
        return "action_show"

    def run(self, dispatcher, tracker, domain):
        metadata = tracker.latest_message["metadata"]
        dispatcher.utter_message(
            f"{tracker.sender_id} {tracker.get_latest_input_channel()} {metadata}",
            buttons=[{"title": "Map", "type": "web_url", "url": "/map"}],
            json_message={"attachment": "mine"},
            attachment="menu.pdf",
            elements=[{"title": "Soup", "subtitle": "Hot"}],
        )
"""


@pytest.fixture
def server(serve, shop):
    shop.edit("class Remind", f"{SHOW}\n\nclass Remind", "actions.py")
    shop.edit("  remind:", "  show: {action: action_show}\n  remind:")
    shop.train()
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


def test_a_rest_client_is_known_to_actions_and_gets_every_part(server):
    said = send(server, "kim", "/show")
    assert [{key: each[key] for key in each if key != "recipient_id"} for each in said[:4]] == [
        {"text": "kim rest {}", "buttons": [{"title": "Map", "type": "web_url", "url": "/map"}]},
        {"custom": {"attachment": "mine"}},
        {"attachment": "menu.pdf"},
        {"text": "Soup : Hot", "buttons": []},
    ]
    named = {"sender": "lee", "message": "/show", "input_channel": "kiosk"}
    assert server.http.post(WEBHOOK, json=named).json()[0]["text"] == "lee kiosk {}"


def test_a_native_client_cannot_name_its_sender(server):
    peer = server.connect()
    peer.send(type="message", id=1, text="/show", sender="kim", channel="rest")
    sender, channel, *_ = peer.receive()["text"].split()
    assert (len(sender), channel) == (32, "slotwise")


def test_a_socketio_client_may_send_metadata_as_text_and_gets_every_part(server):
    with socketio.SimpleClient() as client:
        client.connect(server.url, transports=["websocket"])
        client.emit("user_uttered", {"message": "/show", "metadata": "{broken"})
        assert client.receive(60)[1]["text"].startswith("Not sent: metadata")
        sent = {"session_id": "kim", "message": "/show", "metadata": '{"a": 1}'}
        client.emit("user_uttered", sent)
        text, _custom, attachment, element = (client.receive(60)[1] for _ in range(4))
    assert text["text"] == "kim socketio {'a': 1}"
    assert attachment == {"attachment": "menu.pdf"}
    assert element["attachment"]["payload"]["elements"] == {"title": "Soup", "subtitle": "Hot"}


def test_polling_works_whichever_worker_takes_a_request(launch, eventually):
    server = launch("--rasa-api", "--workers", "2")
    eventually(lambda: server.log.read_text().count('"ready"') == 2)
    owners = []

    def poll(method, query="", content=None):
        url, fresh = f"/socket.io/?EIO=4&transport=polling{query}", {"Connection": "close"}
        return server.http.request(method, url, content=content, headers=fresh).raise_for_status()

    def talk():
        sid = json.loads(poll("GET").text[1:])["sid"]
        poll("POST", f"&sid={sid}", "40")
        assert poll("GET", f"&sid={sid}").text.startswith("40{")
        poll("POST", f"&sid={sid}", '42["user_uttered", {"message": "/thank"}]')
        assert poll("GET", f"&sid={sid}").text.startswith('42["bot_uttered"')
        owners.append(sid[:8])
        return len(set(owners)) == 2 and len(owners) >= 20

    eventually(talk)
