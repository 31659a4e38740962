"""A server's bad day: bursts past its capacity, while its rows are edited and its bot retrained."""

import asyncio
import itertools
import json
import random
import re
import sqlite3
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import linear_regression, median, quantiles
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from slotwise.bench.bots import SLOTWISE, command_seconds
from slotwise.bench.run import BenchResult, Run
from slotwise.bench.serve import running_server, shoppers_messages, write_table
from slotwise.server.process import allow_open_files
from slotwise.server.reloading import trained_definition

ROUND = 120  # seconds, each with one burst, one edit and one retraining
BURST_SHARE = 1 / 24  # of a round
CALM, BURST = 0.08, 3  # times the capacity
TALKERS, TURNS_EACH = 16, 10  # to measure the capacity, anew in each round
SOCKETS = 400  # stay open; more are opened if all are waiting
TURNS = 20  # to a conversation
ORDER_SHARE = 0.05  # of messages
PROMPT, GIVE_UP = 2, 30  # seconds

_FIRST_ORDER = 1_000_000  # no other message has so large a number
_BOT_FILE = """\
tables:
  products: {file: products.csv}
tasks:
  find: {search: products, noun: product, label: name, slots: [colour, material, room, price]}
  order: {slots: {voucher: {type: integer}}, confirm: false, save_to: orders}
faq:
  catalogue: {examples: [which catalogue is this], answer: This is edition 0.}
"""

Frame = dict[str, Any]


def soak(run: Run) -> BenchResult:
    bot = run.scratch / "bot"
    bot.mkdir(exist_ok=True)
    write_table(bot / "products.csv")
    (bot / "bot.yml").write_text(_BOT_FILE, encoding="utf-8")
    started = time.perf_counter()
    trained_definition(bot)
    seconds = time.perf_counter() - started
    allow_open_files(10 * SOCKETS)
    with running_server(bot, run) as (url, process):
        metrics = asyncio.run(_Soak(bot, url, process).measure(run))
    return BenchResult({name: round(value, 2) for name, value in metrics.items()}, seconds)


@dataclass
class _Customer:
    socket: ClientConnection
    token: str
    replies: list[int] = field(default_factory=list)  # a hash of each
    refused: str | None = None  # to send again

    async def say(self, text: str) -> Frame:
        message = {"type": "message", "id": len(self.replies), "text": text}
        await self.socket.send(json.dumps(message))
        frame: Frame = json.loads(await self.socket.recv())
        if frame["type"] == "reply":
            self.replies.append(hash(json.dumps(frame)))
        self.refused = None if frame["type"] == "reply" else text
        return frame


class _Crowd:
    """Sends messages when they are due, whether or not the earlier ones have been answered."""

    def __init__(self, url: str) -> None:
        self._url, self._chance, self._texts = url, random.Random(0), shoppers_messages(0)
        self._vouchers = itertools.count(_FIRST_ORDER)
        self.idle: deque[_Customer] = deque()
        self.customers: list[_Customer] = []
        self.outcomes: Counter[str] = Counter()
        self.waits: list[float] = []
        self.orders: Counter[int] = Counter()  # that the bot said it had taken

    async def arrive(self) -> _Customer:
        socket = await connect(self._url, proxy=None, open_timeout=GIVE_UP)
        self.customers.append(_Customer(socket, json.loads(await socket.recv())["token"]))
        return self.customers[-1]

    async def capacity(self) -> float:
        async def talk() -> None:
            for _ in range(TURNS_EACH):
                await self._send(time.perf_counter())

        started, before = time.perf_counter(), self.outcomes["answered"]
        await asyncio.gather(*(talk() for _ in range(TALKERS)))
        return (self.outcomes["answered"] - before) / (time.perf_counter() - started)

    async def load(self, *phases: tuple[float, float]) -> None:
        """Each phase is a rate and its seconds."""
        start = time.perf_counter()
        async with asyncio.TaskGroup() as messages:
            for rate, seconds in phases:
                moments = (self._chance.uniform(0, seconds) for _ in range(round(rate * seconds)))
                for moment in sorted(moments):
                    await asyncio.sleep(start + moment - time.perf_counter())
                    messages.create_task(self._send(start + moment))
                start += seconds
            await asyncio.sleep(start - time.perf_counter())

    async def _send(self, due: float) -> None:
        try:
            async with asyncio.timeout(GIVE_UP):
                customer = self.idle.popleft() if self.idle else await self.arrive()
                frame = await customer.say(customer.refused or self._next_text())
        except (OSError, WebSocketException):  # a timeout among them
            self.outcomes["failed"] += 1
            return
        self.waits.append(time.perf_counter() - due)
        is_busy = frame.get("code") == "busy"
        self.outcomes["refused" if is_busy else "failed" if "code" in frame else "answered"] += 1
        order = re.fullmatch(r'/order{"voucher": (\d+)}', frame.get("said", ""))
        if order and any(act["act"] == "done" for act in frame["acts"]):
            self.orders[int(order[1])] += 1
        if len(customer.replies) >= TURNS or len(self.idle) >= SOCKETS:
            await customer.socket.close()
        else:
            self.idle.append(customer)

    def _next_text(self) -> str:
        if self._chance.random() < ORDER_SHARE:
            return f'/order{{"voucher": {next(self._vouchers)}}}'
        return next(self._texts)


class _Soak:
    def __init__(self, bot: Path, url: str, server: psutil.Process) -> None:
        self._bot, self._server, self._crowd = bot, server, _Crowd(url)
        address = url.replace("ws", "http", 1).removesuffix("/ws")
        self._http = httpx.AsyncClient(base_url=address, timeout=GIVE_UP, trust_env=False)
        self._health: list[tuple[bool, float]] = []
        self._capacities: list[float] = []
        self._seen: Counter[str] = Counter()
        self._memory: list[tuple[int, float]] = []  # turns so far and megabytes, after each round

    async def measure(self, run: Run) -> dict[str, float]:
        crowd, rounds = self._crowd, max(round(60 * run.minutes / ROUND), 2)
        async with self._http:
            await crowd.capacity()  # warms the server
            watching = asyncio.create_task(self._watch_health())
            for number in run.progress(range(1, rounds + 1), "Soaking", rounds):
                await self._round(number, 60 * run.minutes / rounds)
                if run.output:
                    self._write_memory(run.output / "memory.csv")
            watching.cancel()
            await asyncio.gather(*(each.socket.close() for each in crowd.customers))
            lost = await self._lost()
        return {
            "capacity": median(self._capacities),
            **{each: crowd.outcomes[each] for each in ("answered", "refused", "failed")},
            "late": sum(wait > PROMPT for wait in crowd.waits),
            "p99_ms": 1000 * quantiles(crowd.waits, n=100, method="inclusive")[-1],
            "slowest_ms": 1000 * max(crowd.waits),
            "health_checks": len(self._health),
            "health_failed": sum(not is_ok for is_ok, _ in self._health),
            "health_slowest_ms": 1000 * max(seconds for _, seconds in self._health),
            "rounds": rounds,
            **{f"{each}_seen": self._seen[each] for each in ("edits", "retrainings")},
            "orders": crowd.orders.total(),
            **lost,
            **self._growth(),
        }

    async def _round(self, number: int, seconds: float) -> None:
        """In every second round, the changes come as the burst does."""
        end, burst = time.perf_counter() + seconds, BURST_SHARE * seconds
        while len(self._crowd.idle) < SOCKETS:
            self._crowd.idle.append(await self._crowd.arrive())
        self._capacities.append(capacity := await self._crowd.capacity())
        calm = CALM * capacity, max(end - time.perf_counter() - burst, 0) / 2
        delay = calm[1] if number % 2 == 0 else 0
        await asyncio.gather(
            self._crowd.load(calm, (BURST * capacity, burst), calm),
            self._edit_row(number, delay),
            self._retrain(number, delay),
        )
        workers = (each.memory_info() for each in (self._server, *self._server.children()))
        # Less the mapped files, which the system may drop, and so hide a leak.
        private = max(each.rss - getattr(each, "shared", 0) for each in workers)
        self._memory.append((self._crowd.outcomes["answered"], private / 1e6))

    async def _edit_row(self, number: int, delay: float) -> None:
        await asyncio.sleep(delay)
        price = 1000 + number  # above every other
        _substitute(self._bot / "products.csv", r"(Model 0000,.*,)\d+", rf"\g<1>{price}")
        question = f'/find{{"price": {price}}}'
        self._seen["edits"] += await self._comes_true(question, lambda r: r["matches"] == 1)

    async def _retrain(self, number: int, delay: float) -> None:
        """New wording needs no new weights, but the server loads the whole model anew."""
        await asyncio.sleep(delay)
        edition = f"edition {number}."
        _substitute(self._bot / "bot.yml", r"edition \d+\.", edition)
        await asyncio.to_thread(command_seconds, [*SLOTWISE, "train", str(self._bot)])
        is_seen = await self._comes_true("/catalogue", lambda reply: edition in reply["text"])
        self._seen["retrainings"] += is_seen

    async def _comes_true(self, question: str, is_expected: Callable[[Frame], bool]) -> bool:
        customer, deadline = await self._crowd.arrive(), time.perf_counter() + GIVE_UP
        async with customer.socket:
            while time.perf_counter() < deadline:
                await asyncio.sleep(0.5)
                frame = await customer.say(question)
                if frame["type"] == "reply" and is_expected(frame):
                    return True
        return False

    async def _watch_health(self) -> None:
        while True:
            started = time.perf_counter()
            try:
                is_ok = (await self._http.get("/health")).is_success
            except httpx.TransportError:
                is_ok = False
            self._health.append((is_ok, time.perf_counter() - started))
            await asyncio.sleep(1)

    async def _lost(self) -> dict[str, float]:
        """What the stores hold against what the customers were told: too much counts as well."""
        replies = 0
        for customer in self._crowd.customers:
            answer = await self._http.post("/api/resume", json={"token": customer.token})
            stored = [hash(json.dumps(frame)) for frame in answer.raise_for_status().json()]
            replies += sum(a != b for a, b in itertools.zip_longest(stored, customer.replies))
        with closing(sqlite3.connect(self._bot / "saved.db")) as database:
            rows = database.execute("SELECT voucher FROM orders WHERE voucher >= ?", [_FIRST_ORDER])
            saved, told = Counter(voucher for (voucher,) in rows), self._crowd.orders
        return {"replies_lost": replies, "orders_lost": ((saved - told) + (told - saved)).total()}

    def _growth(self) -> dict[str, float]:
        count = len(self._memory)
        quarters = (self._memory[count * n // 4 : -(-count * (n + 1) // 4)] for n in range(4))
        turns, megabytes = zip(*self._memory[count // 2 - 1 :], strict=True)
        return {
            **{
                f"quarter_{n}_mb": median(mb for _, mb in each)
                for n, each in enumerate(quarters, 1)
            },
            "second_half_kb_per_turn": 1000 * linear_regression(turns, megabytes).slope,
        }

    def _write_memory(self, path: Path) -> None:
        lines = (f"{turns},{megabytes:.1f}\n" for turns, megabytes in self._memory)
        path.write_text("".join(["turns,megabytes\n", *lines]), encoding="utf-8")


def _substitute(path: Path, pattern: str, replacement: str) -> None:
    """In place, as an editor saves."""
    path.write_text(re.sub(pattern, replacement, path.read_text("utf-8")), "utf-8")
