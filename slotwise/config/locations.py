"""Resolves the paths and URLs of a bot file against its folder and the environment."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from slotwise.config.botfile import TableSection
from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.tables.files import read_file
from slotwise.tables.grid import Grid

Stamp = tuple[tuple[int, int], ...]

VARIABLE = re.compile(r"\$\{(\w+)\}")


def expand(url: str) -> str:
    """Fills in each ${VAR}. One that stands for a password may hold any character."""

    def value_of(found: re.Match[str]) -> str:
        value = os.environ.get(found[1])
        if not value:
            raise SlotwiseError(
                f"the environment variable {found[1]} is not set; run `export {found[1]}=...`"
            )
        is_password = url[: found.start()].endswith(":") and url[found.end() :].startswith("@")
        return quote(value, safe="") if is_password else value

    return VARIABLE.sub(value_of, url)


def database_url(url: str, folder: Path) -> str:
    from slotwise.tables.database import parse_url

    return parse_url(expand(url), folder).render_as_string(hide_password=False)


def read_source(source: TableSection, folder: Path, language: Language) -> Grid:
    if source.file is not None:
        return read_file(
            folder / Path(source.file).expanduser(), language, source.table, source.encoding
        )

    from slotwise.tables.database import parse_url, read_database

    url = parse_url(expand(source.url or ""), folder)
    return read_database(
        url, source.table, language, live=source.live, key=source.key, timeout=source.timeout
    )


def local_file(source: TableSection, folder: Path) -> Path | None:
    if source.file is not None:
        return folder / Path(source.file).expanduser()
    from slotwise.tables.database import parse_url, sqlite_path

    return sqlite_path(parse_url(expand(source.url or ""), folder))


def stamp_of(file: Path | None) -> Stamp:
    """It differs once the file has been written to. SQLite writes to a log beside it."""
    if file is None:
        return ()
    stamps = []
    for path in (file, Path(f"{file}-wal")):
        with suppress(OSError):
            status = path.stat()
            stamps.append((status.st_mtime_ns, status.st_size))
    return tuple(stamps)
