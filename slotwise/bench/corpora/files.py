"""Finds a corpus's files, packed or not, and caches what was parsed from them."""

import json
import lzma
import tarfile
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import dropwhile
from pathlib import Path, PurePosixPath
from typing import Any

from slotwise.errors import SlotwiseError
from slotwise.files import cached_folder

_ARCHIVES = "*.tar*"


def read_json(data: Path, corpus: str, name: str) -> Any:
    """Some corpora open their JSON with lines of comment."""
    lines = read_text(data, corpus, name).split("\n")
    try:
        return json.loads("\n".join(dropwhile(lambda line: line.startswith("#"), lines)))
    except json.JSONDecodeError as error:
        raise SlotwiseError(
            f"{name} in {data / corpus} is not JSON ({error.msg}): get the corpus afresh"
        ) from None


def read_text(data: Path, corpus: str, name: str) -> str:
    """The file below `data/corpus`, or in an archive there, whose path ends in `name`."""
    folder = data / corpus
    for path in sorted(folder.rglob(name), key=lambda path: len(path.parts)):
        return path.read_text(encoding="utf-8")
    for archive in sorted(folder.glob(_ARCHIVES)):
        for _, content in _unpacked(archive, [name]):
            return content.decode()
    raise missing(folder, name)


def sources(folder: Path, names: Collection[str]) -> list[Path]:
    """The files below a folder that have these names, and the archives that may hold more."""
    loose = sorted(path for path in folder.rglob("*") if path.name in names)
    return loose + sorted(folder.glob(_ARCHIVES))


def each_file(
    files: Iterable[Path], names: Collection[str]
) -> Iterator[tuple[PurePosixPath, bytes]]:
    """The path and content of each that `sources` stands for, in one pass over an archive."""
    for path in files:
        if path.name in names:
            yield PurePosixPath(path.as_posix()), path.read_bytes()
        else:
            yield from _unpacked(path, names)


def missing(folder: Path, name: str) -> SlotwiseError:
    return SlotwiseError(
        f"{folder} has no {name}, packed or not: --data names a folder with one folder for each "
        "corpus, laid out as docs/benchmarks.md says"
    )


def _unpacked(archive: Path, names: Collection[str]) -> Iterator[tuple[PurePosixPath, bytes]]:
    endings = tuple(f"/{name}" for name in names)
    try:
        with tarfile.open(archive) as packed:
            for member in packed:
                if f"/{member.name}".endswith(endings) and (file := packed.extractfile(member)):
                    yield PurePosixPath(member.name), file.read()
    except (OSError, EOFError, tarfile.TarError, lzma.LZMAError, zlib.error) as error:
        reason = str(error).splitlines()[0].rstrip(":")
        raise SlotwiseError(f"cannot unpack {archive}: {reason}; get it afresh") from error


def cached(reader: str, sources: Iterable[Path], fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` makes of these files, made again if one of them has changed."""
    stamps = []
    for path in sources:
        status = path.stat()
        stamps.append((path.absolute(), status.st_size, status.st_mtime_ns))
    return cached_folder(f"corpora/{reader}-", repr(stamps), fill)
