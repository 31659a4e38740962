"""What a Rasa project's actions and users rely on, once it is imported. None needs training."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from slotwise import Bot, SlotwiseError
from slotwise.config.definition import load_definition
from slotwise.rasa.importer.conversion import import_project

DOMAIN = """
intents: [order, look, card]
entities: [colour, size]
slots:
  note:
    type: text
    mappings: [{type: from_text, conditions: [{active_loop: order_form, requested_slot: note}]}]
  colour:
    type: categorical
    values: [teal, red]
    mappings: [{type: from_entity, entity: colour}]
forms: {order_form: {required_slots: [note]}}
actions: [action_look, action_session_start]
responses:
  utter_ask_note: [{text: "Any note?"}]
  utter_card:
    - text: Here.
      buttons: [{title: Shop, payload: /order, type: web_url, url: "https://example.org/{colour}"}]
      custom: {cards: [{title: "In {colour}", count: 2}]}
      attachment: "{colour}.pdf"
"""
RULES = """
rules:
  - {rule: order, steps: [{intent: order}, {action: order_form}, {active_loop: order_form}]}
  - {rule: look, steps: [{intent: look}, {action: action_look}]}
  - {rule: card, steps: [{intent: card}, {action: utter_card}]}
"""
ACTIONS = """
from rasa_sdk import Action

class Look(Action):
    def name(self): return "action_look"
    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(json_message={"slots": tracker.slots, "domain": domain})

class Start(Action):
    def name(self): return "action_session_start"
    def run(self, dispatcher, tracker, domain):
        if metadata := tracker.get_slot("session_started_metadata"):
            dispatcher.utter_message(f"Welcome, {metadata['name']}.")
"""


@pytest.fixture
def convert(tmp_path):
    """Imports the project with these files added, or taken out if None, and gives the report."""

    def convert(files=()):
        own = {"domain.yml": DOMAIN, "data/rules.yml": RULES, "actions/actions.py": ACTIONS}
        for name, text in (own | dict(files)).items():
            if text is not None:
                (path := tmp_path / "project" / name).parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
        return "\n".join(import_project(tmp_path / "project", tmp_path / "bot").lines())

    return convert


@pytest.fixture
def chat(convert, tmp_path):
    convert()
    return Bot.load(tmp_path / "bot").conversation()


def test_the_domain_has_each_slots_type_and_values(chat):
    colour = chat.say("/look").custom[0]["domain"]["slots"]["colour"]
    assert (colour["type"], colour["values"]) == ("categorical", ["teal", "red"])


def test_a_sessions_metadata_is_that_of_its_first_message(chat):
    def seen():
        return chat.say("/look", {"name": "Lee"}).custom[0]["slots"]["session_started_metadata"]

    assert chat.say("/order", {"name": "Kim"}).text == "Welcome, Kim. Any note?"
    chat.say("none")
    assert seen() == {"name": "Kim"}
    assert chat.say("/session_start", {"name": "Ann"}).text == "Welcome, Ann."
    assert seen() == {"name": "Ann"}


@pytest.mark.parametrize(
    ("payload", "kept"), [("/session_start", {"colour": "red"}), ("/restart", {})]
)
def test_starting_afresh_closes_a_form_and_is_no_answer(chat, payload, kept):
    chat.say('/order{"colour": "red"}')
    reply = chat.say(payload)
    assert (reply.text, reply.state, reply.slots) == ("", {}, kept)
    assert chat.say("/order").text == "Any note?"


def test_a_first_message_that_starts_the_session_runs_its_action_once(chat):
    assert chat.say("/session_start", {"name": "Kim"}).text == "Welcome, Kim."
    assert chat.say("/order").text == "Any note?"


def test_every_part_of_a_response_is_kept_and_filled(chat):
    reply = chat.say('/card{"colour": "teal"}')
    assert reply.buttons == [
        {"title": "Shop", "payload": "/order", "type": "web_url", "url": "https://example.org/teal"}
    ]
    assert reply.custom == [
        {"cards": [{"title": "In teal", "count": 2}]},
        {"attachment": "teal.pdf"},
    ]


def test_the_endpoints_credentials_reach_its_server(convert, tmp_path, monkeypatch):
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            seen.append((self.path, self.headers["X-Shop"], self.headers["Authorization"]))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"{}")

    monkeypatch.setenv("SHOP_TOKEN", "a&b")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        endpoint = {
            "url": f"http://127.0.0.1:{server.server_port}/webhook?v=1",
            "token": "${SHOP_TOKEN}",
            "token_name": "key",
            "headers": {"X-Shop": 7},
            "basic_auth": {"username": "kim", "password": "p@ss"},
            "cafile": "ca.pem",
        }
        endpoints = json.dumps({"action_endpoint": endpoint})
        report = convert({"endpoints.yml": endpoints, "actions/actions.py": None})
        Bot.load(tmp_path / "bot").conversation().say("/look")
        server.shutdown()
    login = f"Basic {base64.b64encode(b'kim:p@ss').decode()}"
    assert set(seen) == {("/webhook?v=1&key=a%26b", "7", login)}
    assert "the action endpoint's `cafile`" in report
    monkeypatch.delenv("SHOP_TOKEN")
    with pytest.raises(SlotwiseError, match=r"actions\.params: the environment variable"):
        Bot.load(tmp_path / "bot")


def test_credentials_that_are_not_needed_in_process_are_reported(convert):
    report = convert({"endpoints.yml": "action_endpoint: {url: 'http://a.invalid', token: t}"})
    assert "endpoints.yml:1: the action endpoint's `token`" in report


def test_files_that_actions_use_are_copied_and_other_data_is_reported(convert, tmp_path):
    reading = """
import pathlib, helpers
MENU = "data/menu.json"
PRICES = pathlib.Path(__file__).parent.parent / "stock" / "prices.csv"
SECRETS = ".env"
"""
    used = {"data/menu.json": "[]", "stock/prices.csv": "a", "shop.db": ""}
    used["helpers.py"] = "DATABASE = './shop.db'"
    report = convert({"actions/reading.py": reading, "old.csv": "", ".env": "", **used})
    assert [name for name in used if not (tmp_path / "bot" / name).is_file()] == []
    assert not (tmp_path / "bot/.env").exists()
    assert "actions/reading.py:3: data/menu.json is a relative path" in report
    assert "old.csv:1: a data file that no action names" in report
    assert "JSON data" not in report


def test_synonyms_stay_with_their_entity(convert, tmp_path):
    nlu = """
nlu:
  - intent: order
    examples: |
      - a [pale](colour:light) one
      - a [thin](size:light) one
      - a [big](size) one
  - {synonym: big, examples: "- huge"}
  - {synonym: red, examples: "- crimson"}
  - {synonym: credit, examples: "- visa"}
"""
    report = convert({"data/nlu.yml": nlu})
    entities = load_definition(tmp_path / "bot").schema.script.entities
    assert entities["colour"].values == {"light": ("pale",), "red": ("crimson",)}
    assert entities["size"].values == {"light": ("thin",), "big": ("huge",)}
    assert "data/nlu.yml:10: the synonym credit belongs to no entity" in report


@pytest.mark.parametrize("mark", ['("colour")', "(color)", '{"entity": "Colour", "role": "lid"}'])
def test_an_undeclared_entity_is_reported(convert, mark):
    nlu = f"nlu:\n  - intent: order\n    examples: |\n      - in [teal]{mark}\n"
    (line,) = [each for each in convert({"data/nlu.yml": nlu}).split("\n") if "no entity" in each]
    assert line.startswith("- data/nlu.yml:4: ")
    assert line.endswith("did you mean 'colour'?")
