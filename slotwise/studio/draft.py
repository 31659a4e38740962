"""A bot's draft: a copy of its folder that takes edits, and is published or thrown away.

A file that the draft has not changed follows the bot's own, so rows that are edited meanwhile are
neither hidden nor overwritten.
"""

import hashlib
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from slotwise.config.botfile import FILE_NAME
from slotwise.config.definition import Definition, load_definition
from slotwise.config.init import copy_table, ignore_outputs
from slotwise.errors import SlotwiseError
from slotwise.files import writing
from slotwise.runtime.bot import Bot
from slotwise.runtime.model import adopt, current_model
from slotwise.tables.files import SQLITE_SUFFIXES
from slotwise.training.bot import train

FOLDER = ".draft"
MOST_FILES = 10_000
UNDOS, ROLLBACKS = 50, 10  # that are kept

_OUTPUTS = ("model", "conversations.db", "saved.db")
_NOT_THE_BOTS = ("__pycache__", "node_modules", "venv")
_SIDE_FILES = ("-wal", "-shm", "-journal", ".lock")

Digest = str | None  # of a file's contents; None if there is no such file


class FileChanges(BaseModel):
    title: str
    at: float
    files: dict[str, tuple[Digest, Digest]]  # before and after
    edits: list["FileChanges"] = []  # that a publication was made of


class _Record(BaseModel):
    format: Literal[1] = 1
    # Each file as the bot and as the draft had it when they were last alike.
    common: dict[str, tuple[Digest, Digest]] = {}
    edits: list[FileChanges] = []
    publications: list[FileChanges] = []


class Draft:
    """Any number of threads and processes may have it open, and take turns."""

    def __init__(self, bot: Path, store: Path | None = None) -> None:
        """A `store` in the folder is never opened, which would drop this process's locks on it."""
        self._store = store and store.resolve()
        self.live = (bot.parent if bot.is_file() else bot).resolve()
        self.folder = self.live / FOLDER
        self._own = self.folder / ".studio"
        with writing(self.folder, "choose a folder that you may write to"):
            (self._own / "versions").mkdir(parents=True, exist_ok=True)
            (self.folder / ".gitignore").write_text("*\n", encoding="utf-8")
        self._lock, self._record = FileLock(self._own / "lock"), _Record()
        self._touched: dict[str, Digest] = {}
        self._loaded: tuple[Mapping[str, str], Bot] | None = None

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Every other method is for use inside this."""
        with writing(self.folder, "check that the disk has room"), self._lock:
            if self._lock.lock_counter == 1:
                self._record = self._read_record()
            try:
                self._follow()
                yield
            finally:
                _put(self._own / "record.json", self._record.model_dump_json().encode())

    @property
    def has_bot(self) -> bool:
        return (self.folder / FILE_NAME).is_file()

    @property
    def edits(self) -> list[FileChanges]:
        return self._record.edits

    @property
    def publications(self) -> list[FileChanges]:
        return self._record.publications

    def bot(self) -> Bot:
        """As the draft's files now have it, trained if need be."""
        if not self.has_bot:
            raise SlotwiseError("there is no bot yet; add a spreadsheet or a document")
        files = _digests(self.folder)
        if not self._loaded or self._loaded[0] != files:
            if not (self.folder / "model").exists() and (self.live / "model").is_dir():
                shutil.copytree(self.live / "model", self.folder / "model")
            definition = self.definition()
            self._loaded = files, Bot(definition, current_model(definition) or train(definition))
        return self._loaded[1]

    def definition(self) -> Definition:
        try:
            return load_definition(self.folder)
        except SlotwiseError as error:
            problem = str(error).replace(f"{self.folder}{os.sep}", "")
            advice = "\nA draft cannot follow `..`: move that file into the bot's folder."
            raise SlotwiseError(problem + advice * (f"..{os.sep}" in problem)) from None

    def changed(self) -> list[str]:
        """A database is never among them: its copy is stale, and the bot's may hold bookings."""
        files, common = _digests(self.folder), self._record.common
        names = (n for n in {*files, *common} if files.get(n) != common.get(n, (None, None))[1])
        return sorted(name for name in names if not _is_database(name))

    def conflicts(self) -> list[str]:
        """The files that have been changed in the bot's folder too."""
        common = self._record.common
        return [n for n in self.changed() if _digest(self.live / n) != common.get(n, (None,))[0]]

    @contextmanager
    def editing(self, title: str) -> Iterator[None]:
        """Unless the block ends well and the bot then loads, each touched file is put back."""
        self._touched = {}
        try:
            yield
            self.bot()
        except BaseException:
            self._restore(self.folder, self._touched)
            raise
        files = {name: (old, _digest(self.folder / name)) for name, old in self._touched.items()}
        if any(old != new for old, new in files.values()):
            self._record.edits = [
                *self.edits,
                FileChanges(title=title, at=time.time(), files=files),
            ]
            self._prune()

    def touch(self, name: str) -> Path:
        """The file that an edit is about to write or delete."""
        path = _inside(self.folder, name)
        self._touched.setdefault(name, self._keep(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def undo(self) -> str:
        if not self.edits:
            raise SlotwiseError("the draft has no edit to undo")
        self._reverse(self.folder, self.edits[-1])
        return self.edits.pop().title

    def discard(self) -> None:
        common = self._record.common
        for name in self.changed():
            (self.folder / name).unlink(missing_ok=True)
            common.pop(name, None)
        self.edits.clear()
        self._follow()
        self._prune()

    def publish(self, *, overwrite: bool = False) -> list[str]:
        """A server that is running takes the new bot when its model is there, which is last."""
        if not (names := self.changed()):
            raise SlotwiseError("the draft has nothing to publish; edit it first")
        if (conflicts := self.conflicts()) and not overwrite:
            raise SlotwiseError(
                f"{', '.join(conflicts)} has also been changed outside the draft; discard the "
                "draft and make its edits again, or publish with --overwrite"
            )
        model = train(self.definition())
        files = {
            name: (self._keep(_inside(self.live, name)), self._keep(self.folder / name))
            for name in names
        }
        try:
            self._restore(self.live, {name: new for name, (_, new) in files.items()})
            ignore_outputs(self.live / ".gitignore")
            (self.live / "model").mkdir(exist_ok=True)
            adopt(load_definition(self.live), model.folder)
        except BaseException:
            self._restore(self.live, {name: old for name, (old, _) in files.items()})
            raise
        title = "; ".join(each.title for each in self.edits) or f"Changed {', '.join(names)}"
        self.publications.append(
            FileChanges(title=title, at=time.time(), files=files, edits=[*self.edits])
        )
        self._record.common |= {name: (new, new) for name, (_, new) in files.items()}
        self.edits.clear()
        self._prune()
        return names

    def roll_back(self) -> str:
        """The draft keeps the edits, as unpublished ones."""
        if not self.can_roll_back:
            raise SlotwiseError("there is no earlier bot to go back to")
        last = self.publications[-1]
        self._reverse(self.live, last)
        try:
            train(load_definition(self.live))
        except BaseException:  # the table may since have lost a column that the old file names
            self._restore(self.live, {name: new for name, (_, new) in last.files.items()})
            raise
        self._record.common |= {name: (old, old) for name, (old, _) in last.files.items()}
        self.edits[:0] = self.publications.pop().edits
        return last.title

    @property
    def can_roll_back(self) -> bool:
        """Not past the first publication, before which there was no bot."""
        return any(e.files.get(FILE_NAME, ("",))[0] is not None for e in self.publications[-1:])

    def _read_record(self) -> _Record:
        path = self._own / "record.json"
        try:
            return _Record.model_validate_json(path.read_bytes()) if path.exists() else _Record()
        except ValidationError:
            raise SlotwiseError(
                f"{path} is damaged, or from a later Slotwise; upgrade, or delete {self.folder}"
            ) from None

    def _follow(self) -> None:
        live, own, common = (
            _digests(self.live, self._store),
            _digests(self.folder),
            self._record.common,
        )
        for name in {*live, *common}:
            was_live, was_own = common.get(name, (None, None))
            is_unedited = own.get(name) in (was_own, live.get(name))
            if live.get(name) == was_live or not (is_unedited or _is_database(name)):
                continue
            copy, unfinished = self.folder / name, self._own / "copy"
            if name in live:  # a copy that broke off must not pass for an edit
                copy.parent.mkdir(parents=True, exist_ok=True)
                unfinished.unlink(missing_ok=True)
                copy_table(self.live / name, unfinished)
                unfinished.replace(copy)
            else:
                copy.unlink(missing_ok=True)
            common[name] = live.get(name), _digest(copy)

    def _reverse(self, folder: Path, change: FileChanges) -> None:
        for name, (old, new) in change.files.items():
            if _digest(folder / name) != new:
                kept = f"what it was before is in {self._own / 'versions' / old}" if old else ""
                raise SlotwiseError(
                    f"{name} has been changed since, and that would be lost; "
                    f"{kept or 'delete it by hand'}"
                )
        self._restore(folder, {name: old for name, (old, _) in change.files.items()})

    def _keep(self, path: Path) -> Digest:
        if (digest := _digest(path)) and not (self._own / "versions" / digest).exists():
            _put(self._own / "versions" / digest, path.read_bytes())
        return digest

    def _restore(self, folder: Path, versions: Mapping[str, Digest]) -> None:
        """The bot file comes last, so that it names no file that is yet to come."""
        for name in sorted(versions, key=lambda name: name == FILE_NAME):
            if digest := versions[name]:
                _put(_inside(folder, name), (self._own / "versions" / digest).read_bytes())
            else:
                _inside(folder, name).unlink(missing_ok=True)

    def _prune(self) -> None:
        del self.edits[:-UNDOS], self.publications[:-ROLLBACKS]
        changes = [*self.edits, *(e for each in self.publications for e in (each, *each.edits))]
        needed = {digest for each in changes for pair in each.files.values() for digest in pair}
        for path in (self._own / "versions").iterdir():
            if path.name not in needed:
                path.unlink()


def _inside(folder: Path, name: str) -> Path:
    if not (folder / name).parent.resolve().is_relative_to(folder):
        raise SlotwiseError(f"{name} leads out of the bot's folder; move it in, or edit it by hand")
    return folder / name


def _put(path: Path, contents: bytes) -> None:
    """Whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    new = path.with_name(f".{path.name}.new")
    new.write_bytes(contents)
    if path.exists():
        shutil.copymode(path, new)
    new.replace(path)


def _digests(folder: Path, store: Path | None = None) -> dict[str, str]:
    """Of the files that make the bot."""
    found = {}
    for root, folders, files in os.walk(folder, followlinks=True):
        left_out = (*_NOT_THE_BOTS, *(_OUTPUTS if Path(root) == folder else ()))
        folders[:] = [each for each in folders if each[0] != "." and each not in left_out]
        for name in files:
            is_own = not (name in left_out or name.startswith((".", "~$")))
            is_own = is_own and Path(root, name) != store
            if is_own and not name.endswith(_SIDE_FILES) and (digest := _digest(Path(root, name))):
                found[Path(root, name).relative_to(folder).as_posix()] = digest
        if len(found) > MOST_FILES:
            raise SlotwiseError(
                f"{folder} has over {MOST_FILES:,} files; give the bot its own folder"
            )
    return found


def _digest(path: Path) -> Digest:
    if not path.is_file():
        return None
    status = path.stat()
    return _hashed(path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


@lru_cache(4 * MOST_FILES)
def _hashed(path: Path, *_stamp: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_database(name: str) -> bool:
    return name.lower().endswith(SQLITE_SUFFIXES)
