"""Writes a new bot's folder from a table."""

import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from slotwise.bot.botfile import FILE_NAME, TableSection
from slotwise.bot.draft import Draft, draft_of, write_out
from slotwise.bot.locations import VARIABLE, read_source
from slotwise.errors import SlotwiseError
from slotwise.kb.moments import DateOrder
from slotwise.kb.quantities import DecimalMark
from slotwise.kb.sources import SQLITE_SUFFIXES

_IGNORED = ("model/", "conversations.db*")
_USER_PASSWORD = re.compile(r"(?<=://)([^:/@]*:)(.+)(?=@[^@]*$)")
_QUERY_SECRET = re.compile(
    r"([?&](\w*(?:password|passwd|pwd|secret|token|key|odbc_connect))=)([^&]+)", re.IGNORECASE
)


@dataclass(frozen=True)
class NewBot:
    draft: Draft
    variables: tuple[str, ...]  # of the environment, which must hold the URL's secrets


def create_bot(
    folder: Path,
    source: str,
    table: str | None = None,
    *,
    decimal: DecimalMark | None = None,
    date_order: DateOrder | None = None,
    encoding: str | None = None,
) -> NewBot:
    """`source` is a file or a database URL. Nothing is written unless it can be read."""
    if (folder / FILE_NAME).exists():
        raise SlotwiseError(f"{folder} already holds a bot; choose another folder, or remove it")
    is_url = "://" in source or VARIABLE.fullmatch(source) is not None
    given = TableSection.model_validate(
        {"url" if is_url else "file": source, "table": table}
        | {"decimal": decimal, "date_order": date_order, "encoding": encoding}
    )
    grid = read_source(given, Path())
    path = Path(source).expanduser()
    is_database = is_url or path.suffix.lower() in SQLITE_SUFFIXES
    table = grid.name if is_database else table  # so that adding a second one breaks nothing
    draft = draft_of(grid, given, [table or "", "" if is_url else path.stem])

    url = _without_secrets(_portable(source)) if is_url else None
    location = {"url": url} if is_url else {"file": path.name}
    saved = given.model_copy(update=location | {"table": table})
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not is_url:
            _copy(path, folder / path.name)
        ignore_outputs(folder / ".gitignore")
        with (folder / FILE_NAME).open("x", encoding="utf-8") as file:
            file.write(write_out(draft, saved))
    except OSError as error:
        raise SlotwiseError(
            f"cannot write {error.filename or folder}: {error.strerror}; choose another folder"
        ) from None
    return NewBot(draft, tuple(VARIABLE.findall(url or "")))


def _portable(url: str) -> str:
    """A SQLite URL with its path made absolute, so that it works from any directory."""
    from slotwise.kb.database import parse_url, sqlite_path

    if not url.startswith("sqlite") or VARIABLE.search(url):
        return url
    parsed = parse_url(url, Path())
    return parsed.render_as_string(hide_password=False) if sqlite_path(parsed) else url


def _without_secrets(url: str) -> str:
    def hidden(secret: str, name: str) -> str:
        return secret if VARIABLE.fullmatch(secret) else f"${{DATABASE_{name.upper()}}}"

    url = _QUERY_SECRET.sub(lambda found: found[1] + hidden(found[3], found[2]), url)
    return _USER_PASSWORD.sub(lambda found: found[1] + hidden(found[2], "password"), url)


def _copy(source: Path, target: Path) -> None:
    if target.exists():
        if not target.samefile(source):
            raise SlotwiseError(f"{target} already exists; use it with --from, or remove it")
    elif source.with_name(f"{source.name}-wal").exists():  # recent rows are in that log
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
            live.backup(copy)
    else:
        shutil.copyfile(source, target)


def ignore_outputs(path: Path) -> None:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    if missing := [each for each in _IGNORED if each not in lines]:
        path.write_text("\n".join([*lines, *missing, ""]), encoding="utf-8")
