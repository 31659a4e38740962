"""Rasa and Slotwise in one run, on the project that `rasa init` makes, through the REST channel."""

import json
import os
import random
import socket
import statistics
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import islice, product
from pathlib import Path

import psutil
from ruamel.yaml import YAML

from slotwise.bench.bots import SLOTWISE, command_seconds
from slotwise.bench.run import BenchResult, Run
from slotwise.errors import SlotwiseError

STARTS = 3
WARMING, TIMED = 50, 500  # turns, one at a time
TALKERS, TURNS_EACH = 32, 40  # as fast as they are answered
TURNS = 5  # in a conversation that is timed alone
PATIENCE = 600  # seconds

_ENVIRONMENT = {**os.environ, "RASA_TELEMETRY_ENABLED": "false"}
_OPENINGS = ("", "well,", "ok", "hmm", "oh", "so", "right,", "erm", "look,", "ah")
_ENDINGS = ("", "!", "?", "...", "today", "now", "you know", "I think")


@dataclass(frozen=True)
class _Framework:
    folder: Path
    train: Sequence[str]
    serve: Sequence[str]  # and then the port


def rasa(run: Run) -> BenchResult:
    if run.rasa is None:
        raise SlotwiseError("give --rasa PATH: the `rasa` command, in an environment of its own")
    command, project, bot = str(run.rasa.absolute()), run.scratch / "rasa", run.scratch / "bot"
    project.mkdir()
    for _ in run.progress(["init"], "Making the project", 1):
        # This trains both once, so that neither is timed while it downloads or compiles.
        _complete([command, "init", "--no-prompt"], project)
        _complete([*SLOTWISE, "import-rasa", str(project), str(bot)], project)
        _complete([*SLOTWISE, "train", "."], bot)
    frameworks = {
        "rasa": _Framework(
            project,
            [command, "train", "--force"],
            [command, "run", "--interface", "127.0.0.1", "--port"],
        ),
        "slotwise": _Framework(
            bot,
            [*SLOTWISE, "train", ".", "--force"],
            [*SLOTWISE, "serve", ".", "--rasa-api", "--rate", "10000", "--port"],
        ),
    }
    messages = _messages(project)
    theirs, ours = (
        _measure(each, iter(messages))
        for each in run.progress(frameworks.values(), "Timing", len(frameworks))
    )
    metrics = dict[str, float]()
    for name in ours:
        ratio = theirs[name] / ours[name]
        metrics |= {f"rasa_{name}": theirs[name], f"slotwise_{name}": ours[name]}
        metrics[f"{name}_advantage"] = 1 / ratio if name == "turns_per_second" else ratio
    return BenchResult(
        {name: round(each, 2) for name, each in metrics.items()}, ours["train_seconds"]
    )


def _messages(project: Path) -> list[str]:
    """The project's examples among other words. None comes twice, so no cache can help."""
    items = YAML(typ="safe").load(project / "data" / "nlu.yml")["nlu"]
    examples = [line.removeprefix("- ") for each in items for line in each["examples"].splitlines()]
    texts = {" ".join(parts).strip().lower() for parts in product(_OPENINGS, examples, _ENDINGS)}
    return random.Random(0).sample(sorted(texts), len(texts))


def _measure(framework: _Framework, messages: Iterator[str]) -> dict[str, float]:
    train_seconds, starts = _complete(framework.train, framework.folder), []
    for _ in range(STARTS - 1):
        with _serving(framework) as (_, _, seconds):
            starts.append(seconds)
    with _serving(framework) as (server, port, seconds):
        starts.append(seconds)
        turns = [
            seconds
            for number in range((WARMING + TIMED) // TURNS)
            for seconds in _talk(port, f"alone {number}", list(islice(messages, TURNS)))
        ]
        talks = {f"crowd {n}": list(islice(messages, TURNS_EACH)) for n in range(TALKERS)}
        started = time.perf_counter()
        with ThreadPoolExecutor(TALKERS) as crowd:
            answered = sum(map(len, crowd.map(lambda talk: _talk(port, *talk), talks.items())))
        rate = answered / (time.perf_counter() - started)
        memory = sum(each.memory_info().rss for each in (server, *server.children(recursive=True)))
    return {
        "train_seconds": train_seconds,
        "start_seconds": statistics.median(starts),
        "turn_ms": 1000 * statistics.median(turns[WARMING:]),
        "turns_per_second": rate,
        "memory_mb": memory / 1e6,
    }


def _talk(port: int, sender: str, texts: Sequence[str]) -> list[float]:
    """Each turn's seconds. The client is the lightest there is, as it shares the cores."""
    seconds = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        for text in texts:
            body = json.dumps({"sender": sender, "message": text}).encode()
            started = time.perf_counter()
            connection.request("POST", "/webhooks/rest/webhook", body)
            response = connection.getresponse()
            said = response.read()
            seconds.append(time.perf_counter() - started)
            if response.status != 200:
                raise SlotwiseError(f"'{text}' was answered with {response.status}: {said!r}")
    return seconds


@contextmanager
def _serving(framework: _Framework) -> Iterator[tuple[psutil.Process, int, float]]:
    """The server, its port, and the seconds from its start to its first reply."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    log, started = framework.folder / "server.log", time.perf_counter()
    command = [*framework.serve, str(port)]
    with log.open("wb") as file:
        server = psutil.Popen(
            command, cwd=framework.folder, env=_ENVIRONMENT, stdout=file, stderr=file
        )
    try:
        while not _answers(port):
            if server.poll() is not None or time.perf_counter() - started > PATIENCE:
                raise SlotwiseError(f"a server did not start:\n{log.read_text(errors='replace')}")
            time.sleep(0.01)
        yield server, port, time.perf_counter() - started
    finally:
        with suppress(psutil.NoSuchProcess):
            for process in (*server.children(recursive=True), server):
                process.kill()
        server.wait()


def _answers(port: int) -> bool:
    with suppress(ConnectionError):
        return bool(_talk(port, f"first {port}", ["hello"]))
    return False


def _complete(command: Sequence[str], folder: Path) -> float:
    return command_seconds(command, cwd=folder, env=_ENVIRONMENT)
