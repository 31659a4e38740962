"""What is saved of a run, so that it can be repeated and compared."""

import json
import platform
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from slotwise.errors import SlotwiseError

SEED = 0  # the one that every stage trains with

_PACKAGES = ("slotwise", "torch", "onnxruntime", "numpy")


@contextmanager
def saving_to(folder: Path | None) -> Iterator[None]:
    """Makes the folder at once, so that a bad name does not cost a training."""
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        if folder is None or not Path(error.filename or "").is_relative_to(folder):
            raise
        raise SlotwiseError(
            f"cannot write {error.filename}: {error.strerror}; choose another --output"
        ) from error


def write_record(folder: Path, report: Mapping[str, Any], settings: Mapping[str, Any]) -> None:
    versions = {"python": platform.python_version()} | {name: version(name) for name in _PACKAGES}
    record = {**report, "settings": settings, "seed": SEED, "versions": versions}
    (folder / "run.json").write_text(json.dumps(record, indent=2, default=str), encoding="utf-8")
