"""A real `slotwise serve` on loopback, under load from this process."""

import asyncio
import csv
import itertools
import json
import random
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from slotwise.bench.bots import SLOTWISE
from slotwise.bench.run import BenchResult, Run
from slotwise.config.init import create_bot
from slotwise.errors import SlotwiseError
from slotwise.server.process import allow_open_files
from slotwise.server.reloading import trained_definition

ROWS = 1000
TALKERS, TURNS_EACH = 32, 200  # as fast as they are answered
SOCKETS, STEADY_RATE, STEADY_SECONDS = 1000, 100, 30
EARLY, LATE = 20, 2000

_VALUES = {
    "colour": ("red", "blue", "green", "black", "white", "grey", "yellow", "purple"),
    "material": ("oak", "steel", "glass", "wool", "leather", "bamboo", "marble"),
    "room": ("kitchen", "bedroom", "office", "garden", "hall"),
}
_OPENINGS = ("", "", "hi, ", "ok ", "well, ", "actually ", "hmm, ", "good morning, ")
_MESSAGES = (
    "I am looking for something {colour} for the {room}",
    "do you have anything made of {material} under {price}",
    "{colour} or {other}, but not {material}",
    "it should be {material}, and cost no more than {price}, since it is only for the {room}",
    "{colour} please",
    "any colour is fine",
    "what is the price of that one",
    "which is the cheapest",
    "show me the others",
    "how many are there in {material}",
    "tell me about the second one",
    "let's start over",
)


def serve(run: Run) -> BenchResult:
    bot = run.scratch / "bot"
    create_bot(bot, str(write_table(run.scratch / "products.csv")))
    started = time.perf_counter()
    trained_definition(bot)
    seconds = time.perf_counter() - started
    allow_open_files(SOCKETS)
    with running_server(bot, run, "--max-wait", "60") as (url, process):
        metrics: dict[str, float] = {}
        phases = (_flat_out, _steady, _long_conversation)
        for phase in run.progress(phases, "Loading the server", len(phases)):
            metrics |= asyncio.run(phase(url, process))
    return BenchResult({name: round(value, 2) for name, value in metrics.items()}, seconds)


class _User:
    def __init__(self, socket: ClientConnection, seed: int) -> None:
        self.socket, self._messages, self._seq = socket, shoppers_messages(seed), 0
        self._waiting = asyncio.Lock()

    @classmethod
    async def arrive(cls, url: str, seed: int) -> "_User":
        socket = await connect(url, proxy=None, open_timeout=60)
        await socket.recv()
        return cls(socket, seed)

    async def take_turn(self, text: str | None = None) -> float:
        """Milliseconds until the reply."""
        async with self._waiting:
            self._seq += 1
            frame = {"type": "message", "id": self._seq, "text": text or next(self._messages)}
            started = time.perf_counter()
            await self.socket.send(json.dumps(frame))
            reply = json.loads(await self.socket.recv())
            if reply.get("seq") != self._seq:
                raise SlotwiseError(f"a message was not answered: {reply}")
            return 1000 * (time.perf_counter() - started)

    async def talk(self, turns: int) -> None:
        for _ in range(turns):
            await self.take_turn()


async def _flat_out(url: str, _server: psutil.Process) -> dict[str, float]:
    users = [await _User.arrive(url, seed) for seed in range(TALKERS)]
    started = time.perf_counter()
    await asyncio.gather(*(user.talk(TURNS_EACH) for user in users))
    seconds = time.perf_counter() - started
    await _leave(users)
    return {"turns_per_second": TALKERS * TURNS_EACH / seconds}


async def _steady(url: str, server: psutil.Process) -> dict[str, float]:
    """Messages come at random moments, and their time counts from then, even if sent late."""
    users = [await _User.arrive(url, seed) for seed in range(SOCKETS)]

    async def timed(user: _User, due: float) -> float:
        await user.take_turn()
        return 1000 * (time.perf_counter() - due)

    chance, due, turns = random.Random(0), time.perf_counter(), []
    for user in itertools.islice(itertools.cycle(users), STEADY_RATE * STEADY_SECONDS):
        due += chance.expovariate(STEADY_RATE)
        await asyncio.sleep(due - time.perf_counter())
        turns.append(asyncio.create_task(timed(user, due)))
    waits = await asyncio.gather(*turns)
    figures = {
        "steady_p50_ms": median(waits),
        "steady_p99_ms": quantiles(waits, n=100)[-1],
        "open_sockets": sum(user.socket.close_code is None for user in users),
        "worker_mb": max(each.memory_info().rss for each in (server, *server.children())) / 1e6,
    }
    await _leave(users)
    return figures


async def _long_conversation(url: str, _server: psutil.Process) -> dict[str, float]:
    """Twenty turns around each point, alternately and with the same words, five times over."""
    veteran, texts = await _User.arrive(url, 0), shoppers_messages(1)
    await veteran.talk(LATE - 50)
    early, late = [], []
    for seed in range(5):
        newcomer = await _User.arrive(url, seed)
        await newcomer.talk(EARLY - 10)
        for text in itertools.islice(texts, 20):
            early.append(await newcomer.take_turn(text))
            late.append(await veteran.take_turn(text))
        await _leave([newcomer])
    await _leave([veteran])
    return {
        f"turn_{EARLY}_ms": median(early),
        f"turn_{LATE}_ms": median(late),
        "late_to_early": median(late) / median(early),
    }


async def _leave(users: list[_User]) -> None:
    await asyncio.gather(*(user.socket.close() for user in users))


@contextmanager
def running_server(bot: Path, run: Run, *options: str) -> Iterator[tuple[str, psutil.Process]]:
    command = [*SLOTWISE, "serve", str(bot), "--port", "0", *options]
    command += ["--store", run.store or f"sqlite:///{run.scratch / 'store.db'}"]
    command += ["--workers", str(run.workers), "--rate", "10000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (announcement := server.stdout.readline()):
                raise SlotwiseError("the server did not start, for the reason above")
            port = int(announcement.rpartition(":")[2])
            _wait_for_workers(port, run.workers)
            yield f"ws://127.0.0.1:{port}/ws", psutil.Process(server.pid)
        finally:
            server.terminate()


def _wait_for_workers(port: int, workers: int) -> None:
    """Or the first to be ready would take every socket."""
    ready = f"slotwise_workers {workers}.0"
    try:
        with httpx.Client(timeout=120, trust_env=False) as http:
            while ready not in http.get(f"http://127.0.0.1:{port}/metrics").text:
                time.sleep(0.1)
    except httpx.TransportError:
        raise SlotwiseError("the server stopped, for the reason above") from None


def write_table(path: Path) -> Path:
    chance = random.Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["name", *_VALUES, "price"])
        for number in range(ROWS):
            cells = [chance.choice(values) for values in _VALUES.values()]
            table.writerow([f"Model {number:04}", *cells, chance.randint(10, 900)])
    return path


def shoppers_messages(seed: int) -> Iterator[str]:
    chance = random.Random(seed)
    while True:
        values = {column: chance.choice(choices) for column, choices in _VALUES.items()}
        other, price = chance.choice(_VALUES["colour"]), chance.randint(50, 900)
        message = chance.choice(_MESSAGES).format(**values, other=other, price=price)
        yield chance.choice(_OPENINGS) + message
