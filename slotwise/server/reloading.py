"""Loads the bot that is served, and swaps in each newly trained one."""

import asyncio
import ctypes
import gc
import logging
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

from slotwise.config.definition import Definition, load_definition
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.runtime.bot import Bot
from slotwise.runtime.model import current_model, manifest_path
from slotwise.server import metrics

LAST_TURNS = 2  # seconds, in which the turns that began with the old bot end

logger = logging.getLogger(__name__)


class LiveBot:
    """`bot` is replaced in one assignment, so its model, tables and actions change together."""

    def __init__(self, path: Path) -> None:
        definition = trained_definition(path)
        self._path, self._manifest = path, manifest_path(definition.folder)
        self._seen = self._stamp()  # before the model is read, so that no training is missed
        self.bot = _open(definition)

    async def refresh(self) -> None:
        if (stamp := self._stamp()) == self._seen:
            await asyncio.to_thread(self.bot.refresher.poll)
            return
        self._seen = stamp
        try:
            self.bot = await asyncio.to_thread(lambda: _open(load_definition(self._path)))
        except (Exception, SystemExit) as error:
            metrics.RELOADS.labels("refused").inc()
            reason = f"{type(error).__name__}: {error}"
            logger.error("the new bot was refused, and the old one stays", extra={"why": reason})
        else:
            metrics.RELOADS.labels("swapped").inc()
            logger.info("swapped in a new bot", extra={"model": self.bot.version})
        asyncio.get_running_loop().call_later(LAST_TURNS, _release_memory)

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self._manifest.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns


def _release_memory() -> None:
    """A model's memory is not Python's, so nothing else would hurry its collection."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc would keep what was freed, which is some 40 MB after each swap


def trained_definition(path: Path) -> Definition:
    """Trains in another process if need be, so that this one never holds torch."""
    definition = load_definition(path)
    if current_model(definition) is None:
        command = [sys.executable, "-P", "-m", "slotwise", "train", str(path.absolute())]
        if subprocess.run(command, stdout=sys.__stderr__).returncode:
            raise SlotwiseError("the bot could not be trained, for the reason above")
    return definition


def _open(definition: Definition) -> Bot:
    model = current_model(definition)
    if model is None:
        raise SlotwiseError("the model is damaged, or older than the bot; run `slotwise train`")
    bot = Bot(definition, model)
    bot.waits_for_files = False  # other turns would queue behind the one that waits
    for warning in definition.warnings:
        logger.warning(warning)
    try:  # also warms the model; a call that it asks for is never made
        bot.step(State(), bot.hear("hello", datetime.now(UTC), seed=0))
    except Exception as error:
        problem = f"{type(error).__name__}: {error}"
        raise SlotwiseError(f"the bot fails on 'hello' ({problem}); mend that stage") from error
    return bot
