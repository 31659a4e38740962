"""Texts' vectors, kept in a file so that each text is encoded only once."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path

import numpy as np

from slotwise.neural.encoder import load_encoder
from slotwise.neural.progress import ProgressBar, silent
from slotwise.neural.runtime import Floats

Embed = Callable[[str], Floats]  # a text to a unit vector: all that is asked of an encoder

FORMAT = 1
BATCH = 64


def embedder(model: Path) -> Embed:
    """With the encoder in that folder, which is opened only when there is some text."""
    encoder = cache(partial(load_encoder, model))
    return lambda text: encoder().encode(text.split()).sentence


class Interrupted(Exception):
    """The program is ending. What was encoded so far is kept."""


class VectorStore:
    def __init__(self, embed: Embed, folder: Path, progress: ProgressBar = silent) -> None:
        self._embed, self._folder, self._progress = embed, folder, progress
        self.embed = lru_cache(4_096)(embed)  # for messages and their words, which are not kept

    def vectors(self, name: str, texts: Sequence[str]) -> Floats:
        """A row for each of these distinct texts. Those of `name`'s earlier texts are dropped."""
        vectors = np.zeros((len(texts), len(self._probe)), np.float32)
        missing = {_digest(self._encoder + text.encode()): row for row, text in enumerate(texts)}
        with closing(self._open(name)) as store:
            stale = []
            for key, vector in store.execute("SELECT key, vector FROM vectors"):
                if key in missing:
                    vectors[missing.pop(key)] = np.frombuffer(vector, np.float16)
                else:
                    stale.append((key,))
            todo = list(missing.items())
            batches = [todo[start : start + BATCH] for start in range(0, len(todo), BATCH)]
            shown = self._progress if len(batches) > 10 else silent
            for batch in shown(batches, "Indexing text", len(batches)):
                if not threading.main_thread().is_alive():
                    raise Interrupted
                new = np.array([self._embed(texts[row]) for _, row in batch], np.float16)
                vectors[[row for _, row in batch]] = new
                rows = [(key, each.tobytes()) for (key, _), each in zip(batch, new, strict=True)]
                _write(store, "INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
            _write(store, "DELETE FROM vectors WHERE key = ?", stale)
        return vectors

    @cached_property
    def _probe(self) -> Floats:
        return self._embed("1 2 3")

    @cached_property
    def _encoder(self) -> bytes:
        """Tells one encoder from another, by what it gives."""
        return np.packbits(self._probe > 0).tobytes()

    def _open(self, name: str) -> sqlite3.Connection:
        table = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)"
        with suppress(OSError, sqlite3.Error):  # with no file, it only starts more slowly
            self._folder.mkdir(parents=True, exist_ok=True)
            path = self._folder / f"{_digest(name.encode()).hex()}.v{FORMAT}.db"
            return sqlite3.connect(path).execute(table).connection
        return sqlite3.connect(":memory:").execute(table).connection


def _write(store: sqlite3.Connection, statement: str, rows: Sequence[tuple[bytes, ...]]) -> None:
    with suppress(sqlite3.OperationalError), store:  # it may be read-only, full or busy
        store.executemany(statement, rows)


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=12).digest()
