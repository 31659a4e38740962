"""Real servers on loopback: in a thread with a clock to set, or in processes to kill."""

import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
import uvicorn
from websockets.sync.client import connect

from slotwise.config.definition import load_definition
from slotwise.server.app import create_app
from slotwise.server.process import UVICORN
from slotwise.server.settings import Settings
from slotwise.training.bot import train
from tests.server.browsing import browser, page  # noqa: F401 (fixtures)

PATIENCE = 60  # seconds before a test gives up; none passes or fails by being quick

_serial = itertools.count(1)


def _eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


@pytest.fixture(scope="session")
def eventually():
    return _eventually


class Shop:
    """A copy of the bot in `shop/`."""

    def __init__(self, folder):
        self.folder = shutil.copytree(Path(__file__).parent / "shop", folder)
        self.train()

    def edit(self, old, new, file="bot.yml"):
        text = (self.folder / file).read_text()
        assert old in text
        (self.folder / file).write_text(text.replace(old, new))

    def train(self):
        train(load_definition(self.folder))

    def calls(self):
        """The metadata that each call of its action was given."""
        file = self.folder / "calls.jsonl"
        lines = file.read_text().split("\n")[:-1] if file.exists() else []
        return [json.loads(line) for line in lines]

    def open_gate(self, name):
        (self.folder / name).touch()


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path / "shop")


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/store.db"
    return request.getfixturevalue("postgres").new_database()


class Peer:
    """A websocket client that does nothing of its own accord."""

    def __init__(self, port, **options):
        self.socket = connect(f"ws://127.0.0.1:{port}/ws", proxy=None, **options)
        self.opening = self.receive()
        self.token = self.opening.get("token")

    def send(self, **frame):
        self.socket.send(json.dumps(frame))

    def receive(self):
        return json.loads(self.socket.recv(PATIENCE))

    def post(self, text, id=None, **metadata):
        self.send(type="message", id=id or f"m{next(_serial)}", text=text, metadata=metadata)

    def say(self, text, id=None, **metadata):
        self.post(text, id, **metadata)
        return self.receive()

    def resume(self, token, after=0):
        """The frames that come before the acknowledgement."""
        self.send(type="resume", id="resume", token=token, after=after)
        frames = iter(self.receive, None)
        return list(itertools.takewhile(lambda frame: frame["type"] != "resumed", frames))


class Server:
    def __init__(self, port, stop):
        self.port, self.stop = port, stop
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self._peers = ExitStack()

    def connect(self, **options):
        peer = Peer(self.port, **options)
        self._peers.callback(peer.socket.close)
        return peer

    def metric(self, name):
        lines = self.http.get("/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))

    def close(self):
        self._peers.close()
        self.http.close()
        self.stop()


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def serve(shop, clock):
    """Starts a worker in a thread. Its clock stands still, unless the test moves it."""

    def serve(port=0, **settings):
        app = create_app(Settings(shop.folder, **{"max_wait": PATIENCE} | settings), clock)
        listener = socket.create_server(("127.0.0.1", port))
        worker = uvicorn.Server(uvicorn.Config(app, **UVICORN))
        thread = threading.Thread(target=worker.run, args=([listener],), daemon=True)

        def stop():
            worker.should_exit = True
            thread.join()

        server = Server(listener.getsockname()[1], stop)
        thread.start()
        servers.callback(server.close)
        _eventually(lambda: worker.started)
        return server

    with ExitStack() as servers:
        yield serve


@pytest.fixture
def launch(shop, tmp_path):
    """Runs `slotwise serve`. The server's `stop` is `kill -9`, of it and all its workers."""

    def launch(*options):
        log = tmp_path / f"server-{next(_serial)}.log"
        command = [sys.executable, "-m", "slotwise", "serve", shop.folder, "--port", "0"]
        command += ["--max-wait", str(PATIENCE), *options]
        with log.open("w") as stderr:
            process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=stderr, text=True, start_new_session=True
            )

        def kill():
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()

        servers.callback(kill)
        with process.stdout:
            announcement = process.stdout.readline()
        assert announcement, log.read_text()
        server = Server(int(announcement.rpartition(":")[2]), kill)
        server.process, server.log = process, log
        servers.callback(server.close)
        assert server.http.get("/health").status_code == 200
        return server

    with ExitStack() as servers:
        yield launch


@pytest.fixture(scope="session")
def slotwise():
    """Runs the command to its end."""

    def slotwise(*arguments, input=None):
        command = [sys.executable, "-m", "slotwise", *map(str, arguments)]
        return subprocess.run(command, input=input, capture_output=True, text=True, timeout=120)

    return slotwise
