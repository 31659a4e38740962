"""Keeps what was parsed from a corpus, in the user's cache folder."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_dir

from slotwise.errors import SlotwiseError


def cached(reader: str, sources: Iterable[Path], fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` makes of these files, made again if one of them has changed."""
    stamps = []
    for path in sources:
        status = path.stat()
        stamps.append((path.absolute(), status.st_size, status.st_mtime_ns))
    root = Path(os.environ.get("SLOTWISE_CACHE") or user_cache_dir("slotwise"), "corpora")
    folder = root / f"{reader}-{hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]}"
    if folder.is_dir():
        return folder
    try:
        root.mkdir(parents=True, exist_ok=True)
        # Filled under another name, so that an interrupted run leaves no half of it.
        with tempfile.TemporaryDirectory(dir=root) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            fill(draft)
            draft.rename(folder)
    except OSError as error:
        if not folder.is_dir():  # or else another run got there first
            raise SlotwiseError(
                f"cannot cache the corpus in {root}: {error}; set SLOTWISE_CACHE to another folder"
            ) from error
    return folder
