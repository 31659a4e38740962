"""An OpenAI-compatible server on loopback, which answers as it is told to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

KEY = "sk-stand-in-0123456789"


def act(words, kind, name="", value=""):
    return {"words": words, "act": kind, "name": name, "value": value}


def raw(status, body, **headers):
    def respond(handler):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        handler.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(content)

    return respond


def says(content):
    choice = {"message": {"role": "assistant", "content": content}, "finish_reason": "stop"}
    return raw(200, {"choices": [choice], "usage": {"prompt_tokens": 70, "completion_tokens": 9}})


def means(*acts):
    return says(json.dumps({"acts": acts}))


def refuses(status, message, **headers):
    return raw(status, {"error": {"message": message, "type": "invalid_request_error"}}, **headers)


def hangs(handler):
    handler.server.gate.wait()


def trickles(handler):
    handler.send_response(200)
    handler.end_headers()
    while not handler.server.gate.wait(0.02):
        handler.wfile.write(b" ")


def hangs_up(handler):
    handler.close_connection = True


def after_gate(respond):
    def waiting(handler):
        hangs(handler)
        respond(handler)

    return waiting


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answers = self.server.answers
        respond = answers.pop(0) if answers[1:] else answers[0]
        self.server.requests.append(self)
        with suppress(ConnectionError):
            respond(self)

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    request_queue_size = 100

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.answers, self.gate = [], [means()], threading.Event()

    def will(self, *answers):
        """The last one answers all further requests."""
        self.answers = list(answers)

    def section(self, **settings):
        """For a bot file."""
        given = {"url": self.url, "model": "tiny", "key": "${LLM_KEY}", "timeout": 60, **settings}
        return f"\nllm: {json.dumps(given)}\n"

    @property
    def sent(self):
        return json.dumps([each.body for each in self.requests], ensure_ascii=False)


@pytest.fixture
def llm(monkeypatch):
    monkeypatch.setenv("LLM_KEY", KEY)
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.gate.set()
        server.shutdown()
