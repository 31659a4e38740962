"""What the benchmarks do with a bot's folder, as its builder would."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from slotwise.bench.run import Run
from slotwise.config.botfile import FILE_NAME
from slotwise.config.definition import Definition, load_definition
from slotwise.config.init import create_bot
from slotwise.dialog.logged import LoggedDialog
from slotwise.errors import SlotwiseError
from slotwise.neural.progress import ProgressBar
from slotwise.runtime.bot import Bot

SLOTWISE = (sys.executable, "-P", "-m", "slotwise")
LEARNED = "neural"  # the tracker that trains on the dialogs in its bot's folder


def write_dialogs(path: Path, dialogs: Iterable[LoggedDialog]) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        for dialog in dialogs:
            print(dialog.model_dump_json(exclude_defaults=True), file=file)


def definition_of(file: Mapping[str, Any], folder: Path) -> Definition:
    """Of a bot with the neural tracker."""
    folder.mkdir(parents=True)
    written = json.dumps({**file, "pipeline": {"dst": LEARNED, "policy": "rules"}})  # JSON is YAML
    (folder / FILE_NAME).write_text(written, encoding="utf-8")
    return load_definition(folder)


def init_bot(folder: Path, table: Path, run: Run, **stages: str) -> dict[str, Any]:
    """What `slotwise init` writes, with the run's options. Returns the bot file's content."""
    create_bot(folder, str(table))
    file: dict[str, Any] = YAML().load(folder / FILE_NAME)
    file.update(preset=run.preset, encoder=run.encoder, pretrained=run.pretrained)
    file["pipeline"] = stages | ({"dst": run.tracker} if run.tracker else {})
    YAML().dump(file, folder / FILE_NAME)
    return file


def load_timed(folder: Path, progress: ProgressBar) -> tuple[Bot, float]:
    """The bot, and the seconds that it took to train."""
    started = time.perf_counter()
    return Bot.load(folder, progress=progress), time.perf_counter() - started


def tracker_speed(seconds: Iterable[float]) -> dict[str, float]:
    return {"tracker_ms": round(1000 * statistics.median(seconds), 3)}


def command_seconds(command: Sequence[str], said: str = "", **options: Any) -> float:
    """A whole command, from the start of its process to its exit."""
    started = time.perf_counter()
    try:
        subprocess.run(command, input=said.encode(), capture_output=True, check=True, **options)
    except OSError as error:
        raise SlotwiseError(f"cannot run {command[0]}: {error.strerror}") from None
    except subprocess.CalledProcessError as error:
        problem = error.stderr.decode(errors="replace")
        raise SlotwiseError(f"`{' '.join(command)}` failed:\n{problem}") from None
    return time.perf_counter() - started
