"""Keeps a running bot's documents as their files have them."""

import logging
import threading
import time
from collections.abc import Callable, Mapping

from slotwise.config.definition import Definition
from slotwise.config.documents import Document, document_files, read_documents
from slotwise.config.table_sources import Stamp, stamp_of
from slotwise.errors import SlotwiseError
from slotwise.runtime.saved_files import still_stamp

QUICK = 200_000  # bytes; a turn waits for so few to be read, and more are read in the background
FEW_FILES = 50  # are looked at in every turn
PAUSE = 5  # seconds between two looks at more

logger = logging.getLogger(__name__)


class DocumentRefresher:
    def __init__(
        self, definition: Definition, on_change: Callable[[Mapping[str, Document]], None]
    ) -> None:
        self._definition, self._on_change = definition, on_change
        self._documents, self._lock, self._due = definition.documents, threading.Lock(), 0.0
        self._seen = {name: each.stamp for name, each in self._documents.items()}

    def poll(self, *, waits: bool = True) -> None:
        """Read the files that have changed. One that fails leaves the documents as they were."""
        if not self._documents or time.monotonic() < self._due or not self._lock.acquire(False):
            return
        stamps = self._stamps()
        self._due = time.monotonic() + PAUSE * (len(stamps) > FEW_FILES)
        seen, self._seen = self._seen, stamps
        changed = (stamp for name, stamp in stamps.items() if stamp != seen.get(name))
        if stamps == seen:
            self._lock.release()
        elif waits and sum(size for stamp in changed for _, size in stamp) <= QUICK:
            self._read()
        else:
            threading.Thread(target=self._read, name="slotwise-documents", daemon=True).start()

    def _stamps(self) -> dict[str, Stamp]:
        try:
            files = document_files(self._definition.file.documents, self._definition.folder)
        except (SlotwiseError, OSError):
            return {}  # reading them will say why
        return {name: stamp_of([path]) for name, path in files.items()}

    def _read(self) -> None:
        bot = self._definition
        try:
            files = document_files(bot.file.documents, bot.folder)
            if (still := still_stamp(files.values())) is not None:
                fresh = read_documents(files, bot.schema.language, bot.folder, self._documents)
                if stamp_of(files.values()) == still:  # or else the next look finds the change
                    self._documents = fresh
                    self._on_change(fresh)
        except (SlotwiseError, OSError) as error:
            logger.warning("%s; the documents that were read before stay in use", error)
        except Exception:
            logger.exception("a document could not be read; the earlier ones stay in use")
        finally:
            self._lock.release()
