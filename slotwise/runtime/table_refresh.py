"""Keeps a running bot's tables as their sources have them. Types and slots stay as they were."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from slotwise.config.definition import Definition
from slotwise.config.table_sources import Stamp, local_files, reread, stamp_of
from slotwise.errors import SlotwiseError
from slotwise.tables.table import Table

QUICK = 20_000  # rows; a turn waits for so few to be read, and more are read in the background
REST = 10  # times as long as the last reading took, at least, between two of them

logger = logging.getLogger(__name__)


@dataclass
class _Source:
    files: list[Path]  # their stamp shows a change; any other source is read again and compared
    stamp: Stamp
    due: float
    has_failed: bool = False

    @property
    def may_have_changed(self) -> bool:
        return self.has_failed or not self.files or stamp_of(self.files) != self.stamp

    @property
    def is_due(self) -> bool:
        return self.may_have_changed and time.monotonic() >= self.due


class TableRefresher:
    def __init__(
        self, definition: Definition, on_change: Callable[[Mapping[str, Table]], None]
    ) -> None:
        self._definition, self._on_change = definition, on_change
        self._tables, self._lock = dict(definition.tables), threading.Lock()
        self._sources: dict[str, _Source] = {}
        for name in self._tables:
            section = definition.file.tables[name]
            files = local_files(name, definition.file.tables, definition.folder)
            due = 0 if files else time.monotonic() + section.refresh
            self._sources[name] = _Source(files, definition.stamps[name], due)

    def poll(self) -> None:
        """Read the tables that are due. A source that fails leaves its table as it was."""
        due = [name for name, source in self._sources.items() if source.is_due]
        if not due or not self._lock.acquire(blocking=False):
            return

        def read() -> None:
            try:
                self._read(due)
            except SlotwiseError as error:
                logger.warning("%s; the rows that were read before stay in use", error)
            finally:
                self._lock.release()

        if all(
            self._tables[n].whole.size <= QUICK and not self._sources[n].has_failed for n in due
        ):
            read()
        else:
            threading.Thread(target=read, name="slotwise-tables", daemon=True).start()

    def renew(self, names: Collection[str]) -> None:
        """Read these tables now if they may have changed, or raise. A live one is always fresh."""
        with self._lock:
            self._read(
                name
                for name, source in self._sources.items()
                if name in names and not self._tables[name].whole.live and source.may_have_changed
            )

    def _read(self, names: Iterable[str]) -> None:
        bot = self._definition
        for name in names:
            source, started = self._sources[name], time.monotonic()
            section = bot.file.tables[name]
            source.has_failed, source.stamp = True, stamp_of(source.files)
            try:
                table = reread(self._tables[name], bot.file.tables, bot.folder, bot.schema)
                source.has_failed = False
            finally:
                now = time.monotonic()
                is_small = self._tables[name].whole.size <= QUICK
                is_prompt = source.files and is_small and not source.has_failed
                pause = max(section.refresh, REST * (now - started))
                source.due = 0 if is_prompt else now + pause
            if not table.whole.is_like(self._tables[name].whole):
                self._tables = self._tables | {name: table}
                self._on_change(self._tables)
