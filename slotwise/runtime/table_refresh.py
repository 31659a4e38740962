"""Keeps a running bot's tables as their sources have them. Types and slots stay as they were."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from slotwise.config.definition import Definition
from slotwise.config.joins import sections_behind
from slotwise.config.table_sources import Stamp, local_files, reread, stamp_of
from slotwise.errors import SlotwiseError
from slotwise.files import named_path
from slotwise.runtime.saved_files import Ending, still_stamp
from slotwise.tables.files import DELIMITED_SUFFIXES, SQLITE_SUFFIXES
from slotwise.tables.table import Table

QUICK = 20_000  # rows; a turn waits for so few to be read, and more are read in the background
LONGEST_WAIT = 0.5  # seconds that a turn waits for a database, which may be locked or slow
REST = 10  # times as long as the last reading took, at least, between two of them

logger = logging.getLogger(__name__)


@dataclass
class _Source:
    files: list[Path]  # their stamp shows a change; any other source is read again and compared
    stamp: Stamp
    due: float
    saved: dict[Path, str | None]  # the files that may be caught half written, with encodings
    endings: dict[Path, Ending] = field(default_factory=dict)  # as they were last taken
    has_failed: bool = False

    def read_endings(self) -> dict[Path, Ending]:
        delimited = (path for path in self.saved if path.suffix.lower() in DELIMITED_SUFFIXES)
        return {path: Ending.of(path, self.saved[path]) for path in delimited}

    @property
    def may_have_changed(self) -> bool:
        return self.has_failed or not self.files or stamp_of(self.files) != self.stamp

    @property
    def is_due(self) -> bool:
        is_mended = self.has_failed and self.saved and stamp_of(self.files) != self.stamp
        return bool(is_mended) or (self.may_have_changed and time.monotonic() >= self.due)


class _StillChanging(SlotwiseError):
    def __init__(self, table: str) -> None:
        super().__init__(f"the file of the table '{table}' is still being written")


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
            saved = {
                named_path(each.file, definition.folder): each.encoding
                for each in sections_behind(name, definition.file.tables).values()
                if each.file and not each.file.lower().endswith(SQLITE_SUFFIXES)
            }
            source = self._sources[name] = _Source(files, definition.stamps[name], due, saved)
            source.endings = source.read_endings()

    def poll(self, *, waits: bool = True) -> None:
        """Read the tables that are due. A source that fails leaves its table as it was.

        Unless it `waits`, a file that must first be still is read in the background.
        """
        due = [name for name, source in self._sources.items() if source.is_due]
        if not due or not self._lock.acquire(blocking=False):
            return

        is_quick = all(self._is_quick(name, waits) for name in due)
        is_files = all(self._sources[name].saved for name in due)
        reading = threading.Thread(
            target=self._try_reading, args=[due], name="slotwise-tables", daemon=True
        )
        reading.start()
        if is_quick:
            reading.join(None if is_files else LONGEST_WAIT)

    def _is_quick(self, name: str, waits: bool) -> bool:
        source, is_small = self._sources[name], self._tables[name].whole.size <= QUICK
        return is_small and not source.has_failed and (waits or not source.saved)

    def _try_reading(self, names: Iterable[str]) -> None:
        """Releases the lock."""
        try:
            for name in names:
                try:
                    self._read([name])
                except _StillChanging:
                    pass  # it is due again at once
                except SlotwiseError as error:
                    logger.warning("%s; the rows that were read before stay in use", error)
                except Exception:
                    logger.exception("'%s' could not be read; its earlier rows stay in use", name)
        finally:
            self._lock.release()

    def renew(self, names: Collection[str]) -> None:
        """Read these tables now if they may have changed, or raise. A live one is always fresh."""
        if held := [n for n, table in self._tables.items() if n in names and not table.whole.live]:
            with self._lock:
                self._read(name for name in held if self._sources[name].may_have_changed)

    def _read(self, names: Iterable[str]) -> None:
        bot = self._definition
        for name in names:
            source, section = self._sources[name], bot.file.tables[name]
            source.has_failed = True
            if (still := still_stamp(source.saved)) is None:
                raise _StillChanging(name)
            source.stamp, started = stamp_of(source.files), time.monotonic()
            try:
                endings = source.read_endings()
                for path, ending in endings.items():
                    ending.check_whole(source.endings[path], path.name)
                table = reread(self._tables[name], bot.file.tables, bot.folder, bot.schema)
                if stamp_of(source.saved) != still:
                    raise _StillChanging(name)
                source.has_failed, source.endings = False, endings
            finally:
                now = time.monotonic()
                is_small = self._tables[name].whole.size <= QUICK
                is_prompt = source.files and is_small and not source.has_failed
                pause = max(section.refresh, REST * (now - started))
                source.due = 0 if is_prompt else now + pause
            if not table.whole.is_like(self._tables[name].whole):
                self._tables = self._tables | {name: table}
                self._on_change(self._tables)
