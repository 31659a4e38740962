"""Finds files, writes them and folders whole or not at all, and keeps the user's cache."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_dir

from slotwise.errors import SlotwiseError


def named_path(name: str, folder: Path = Path()) -> Path:
    """The path that a builder wrote, which need not exist."""
    try:
        path = folder / Path(name).expanduser()
        with suppress(FileNotFoundError, NotADirectoryError):
            path.stat()
    except (OSError, ValueError, RuntimeError) as error:  # the last is for an unknown ~user
        reason = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise SlotwiseError(f"cannot read {name[:200]!r}: {reason}; check the path") from None
    return path


@contextmanager
def writing(path: Path, way_out: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SlotwiseError(f"cannot write {path}: {error.strerror}; {way_out}") from None


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """An empty folder to fill, which takes the place of `folder` if the block ends well."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (draft := Path(scratch, "draft")).mkdir()
        yield draft
        draft.replace(folder)


def cached_folder(prefix: str, key: str, fill: Callable[[Path], None]) -> Path:
    """The folder in the user's cache that `fill` makes, once for each key."""
    root = Path(os.environ.get("SLOTWISE_CACHE") or user_cache_dir("slotwise"))
    folder = root / f"{prefix}{hashlib.sha256(key.encode()).hexdigest()[:16]}"
    try:
        if not folder.is_dir():
            with drafting(folder) as draft:
                fill(draft)
    except OSError as error:
        if not folder.is_dir():  # or else another run got there first
            raise SlotwiseError(
                f"cannot cache in {folder.parent}: {error}; set SLOTWISE_CACHE to another folder"
            ) from error
    return folder
