import base64
import hmac
import json
import queue
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from slotwise.actions import outbox
from slotwise.runtime.bot import Bot

KEY = b"a key of twenty-four bytes or more"
SAM = {"email": "sam@example.com"}

# Books, and dies between the commit and the delivery.
CRASH = """
import os, sys
from slotwise import Bot
from slotwise.actions.outbox import Outbox

talk = Bot.load(sys.argv[1]).conversation()
talk.say('/dine{"people": 2, "day": "2030-05-02", "time": "18:30"}')
Outbox.wake = lambda self: os._exit(9)
talk.say("/affirm")
"""


class Business(HTTPServer):
    """It answers with the `statuses`, and then takes everything."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Receiver)
        self.statuses, self.posts = [], queue.SimpleQueue()

    def next(self):
        headers, body = self.posts.get(timeout=30)
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        signature = base64.b64encode(hmac.digest(KEY, signed, "sha256")).decode()
        assert headers["webhook-signature"] == f"v1,{signature}"
        return json.loads(body) | {"id": headers["webhook-id"]}


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 204)
        self.end_headers()
        self.server.posts.put((self.headers, body))


@pytest.fixture
def business():
    with Business() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def telling(business):
    url, secret = f"http://127.0.0.1:{business.server_port}/", base64.b64encode(KEY).decode()
    return {"name: Spa": f"webhook: {{url: '{url}', secret: 'whsec_{secret}'}}"}


def test_each_step_of_a_booking_is_told_in_order_until_it_is_taken(
    build_spa, database, business, telling, monkeypatch
):
    monkeypatch.setattr(outbox, "FIRST_PAUSE", 0.5)
    business.statuses = [500, 302]
    sam = build_spa(database=database, replace=telling).customer()
    reference = sam.book("book", opening="Ana early", **SAM)
    sam.say("amend", opening="Bo early")
    for message in ("affirm", "revoke", "affirm"):
        sam.say(message)
    *refused, saved, changed, cancelled = (business.next() for _ in range(5))
    assert refused == [saved, saved]
    assert [each["type"] for each in (saved, changed, cancelled)] == [
        "saved",
        "changed",
        "cancelled",
    ]
    assert changed["data"] == {
        "task": "book",
        "reference": reference,
        "values": {"opening": "Bo early", "note": "none", **SAM},
        "keys": {"opening": "4"},
        "before": {key: saved["data"][key] for key in ("values", "keys")},
    }


def test_delivery_goes_on_after_an_unforeseen_error(
    build_spa, business, telling, monkeypatch, caplog
):
    def fail_once(_):
        monkeypatch.setattr(outbox.Outbox, "_first", usual)
        raise KeyError

    sam, usual = build_spa(replace=telling).customer(), outbox.Outbox._first
    monkeypatch.setattr(outbox, "LOOK_EVERY", 0.1)
    monkeypatch.setattr(outbox.Outbox, "_first", fail_once)
    sam.book("book", opening="Ana early", **SAM)

    assert business.next()["type"] == "saved"
    assert "the outbox failed" in caplog.text


def test_a_message_outlives_a_crash(build_spa, business, telling):
    spa = build_spa(replace=telling)
    assert subprocess.run([sys.executable, "-c", CRASH, spa.folder]).returncode == 9
    assert business.posts.empty()
    Bot.load(spa.folder).conversation()
    (row,) = spa.query("select * from dinners")
    assert business.next()["data"]["reference"] == row["reference"]
