"""Finds the files that `documents:` names, and reads them. A large file's reading is kept."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json, to_json

from slotwise.config.table_sources import Stamp, stamp_of
from slotwise.documents.formats import READERS, Block, read_blocks
from slotwise.documents.passages import Passage, passages_of
from slotwise.errors import SlotwiseError, suggest
from slotwise.files import named_path
from slotwise.language import Language

SLOW_TO_READ = 50_000  # bytes
MOST_PASSAGES = 100_000


class Document(NamedTuple):
    stamp: Stamp  # of its file, as it was read
    passages: Sequence[Passage]


def document_files(entries: Sequence[str], folder: Path) -> dict[str, Path]:
    """By the name that a reply's `sources` gives, which never shows where the bot is kept."""
    files: dict[str, Path] = {}
    for entry in entries:
        path = named_path(entry, folder)
        if not path.exists():
            neighbours = (each.name for each in path.parent.glob("[!.]*"))
            raise SlotwiseError(f"there is no file {path}; {suggest(path.name, neighbours)}")
        base = folder if path.is_relative_to(folder) else path.parent
        found = sorted(documents_in(path)) if path.is_dir() else [path]
        if not found:
            raise SlotwiseError(f"{path} holds no document; add one of: {', '.join(READERS)}")
        files |= {each.relative_to(base).as_posix(): each for each in found}
    return files


def documents_in(folder: Path) -> Iterator[Path]:
    """Not pictures and the like, hidden files, or those that Word keeps beside an open one."""
    for path in folder.rglob("*"):
        is_hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if path.suffix.lower() in READERS and not is_hidden and path.is_file():
            yield path


def read_documents(
    files: Mapping[str, Path],
    language: Language,
    bot_folder: Path | None = None,
    earlier: Mapping[str, Document] = {},
) -> dict[str, Document]:
    """An `earlier` one stands if its file is unchanged."""
    documents, kept = {}, bot_folder / "model" / "documents" if bot_folder else None
    for name, path in files.items():
        stamp = stamp_of([path])  # first, so that no change is missed
        if name in earlier and earlier[name].stamp == stamp:
            documents[name] = earlier[name]
        else:
            blocks = _remembered(path, stamp, kept)
            documents[name] = Document(stamp, list(passages_of(name, blocks, language)))
        if not documents[name].passages:
            raise SlotwiseError(f"{path} has only headings; add some text, or leave it out")
        if sum(len(each.passages) for each in documents.values()) > MOST_PASSAGES:
            raise SlotwiseError(
                f"with {name}, there are over {MOST_PASSAGES:,} passages; leave some documents out"
            )
    return documents


def _remembered(path: Path, stamp: Stamp, kept: Path | None) -> list[Block]:
    if not kept or sum(size for _, size in stamp) < SLOW_TO_READ:
        return read_blocks(path)
    file = kept / f"{hashlib.sha256(bytes(path)).hexdigest()[:16]}.json"
    state = repr((stamp, version("slotwise")))
    with suppress(OSError, ValueError, KeyError):
        return [Block(*each) for each in from_json(file.read_bytes())[state]]
    blocks = read_blocks(path)
    with suppress(OSError):  # a folder that cannot be written to only starts more slowly
        kept.mkdir(parents=True, exist_ok=True)
        file.write_bytes(to_json({state: blocks}))
    return blocks


def passages_in(documents: Mapping[str, Document]) -> list[Passage]:
    return [passage for each in documents.values() for passage in each.passages]
