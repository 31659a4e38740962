"""Writes a new bot's folder from a table, with a bot file for a person to read and edit."""

import re
import shutil
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from slotwise.config.botfile import FILE_NAME, PrivateSection, TableSection
from slotwise.config.languages import language_named, search_about, table_language
from slotwise.config.proposed_joins import DatabaseLayout, proof_for
from slotwise.config.table_sources import (
    VARIABLE,
    foreign_keys_in,
    joined_grid,
    read_related,
    read_source,
    samples_in,
)
from slotwise.config.yaml_text import flow
from slotwise.errors import SlotwiseError
from slotwise.files import named_path
from slotwise.language import Language
from slotwise.language.packs import BASE, shipped_codes
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.dates import DateOrder
from slotwise.tables.exports import grouping_of, is_export, thing_label, with_whole_variants
from slotwise.tables.files import SQLITE_SUFFIXES
from slotwise.tables.grid import Grid
from slotwise.tables.headers import doubts_in, spelled_out
from slotwise.tables.quantities import DecimalMark
from slotwise.tables.roles import (
    Roles,
    assign_roles,
    choose_label,
    made_label,
    may_be_capacity,
    noun_of,
    secrets_in,
)
from slotwise.tables.table import Column
from slotwise.values import ENUMERATED, ORDERED, SlotType, items_of

_IGNORED = ("model/", "conversations.db*")
_USER_PASSWORD = re.compile(r"(?<=://)([^:/@]*:)(.+)(?=@[^@]*$)")
_QUERY_SECRET = re.compile(
    r"([?&](\w*(?:password|passwd|pwd|secret|token|key|odbc_connect))=)([^&]+)", re.IGNORECASE
)


@dataclass(frozen=True)
class SearchProposal:
    language: Language
    noun: str
    rows: int
    columns: Mapping[str, Column]
    roles: Roles
    left_out: Mapping[str, str]  # to the reason
    warnings: Sequence[str]
    table: str  # its name under `tables:`
    private: PrivateSection | None = None

    def about(self, name: str) -> str:
        return spelled_out(self.columns[name], self.columns, self.language)

    @cached_property
    def doubts(self) -> Mapping[str, Sequence[str]]:
        """For each column that users hear of, the words of its header that were not understood."""
        shown = self.roles.slots + self.roles.answers
        found = {
            name: doubts_in(self.about(name), self.columns[name], self.language) for name in shown
        }
        return {name: words for name, words in found.items() if words}


def draft_of(
    grid: Grid,
    source: TableSection,
    names: Sequence[str],
    unwanted: Mapping[str, str] | None = None,
    label: Sequence[str] = (),
) -> SearchProposal:
    """`names` may say what a row is: those of the table and of its file, best first.

    `unwanted` has columns to leave out, each with the reason.
    """
    notation, language = Notation(grid, source.decimal, source.date_order), grid.language
    left_out = {**(unwanted or {}), **dict.fromkeys(secrets_in(grid), "looks like a secret")}
    left_out |= dict.fromkeys(grid.hidden, "hidden in the workbook")
    readings = {
        name: read_column(name, Declared(), notation)
        for name in grid.columns
        if name not in left_out
    }
    columns, words = {name: column for name, (column, _) in readings.items()}, language.tables
    if source.group_by and is_export(columns, words):
        names = [words.export.noun]  # its file is named after the shop, or the day
    noun = noun_of(names, columns.values(), language)
    label = label or thing_label(columns, words, source.group_by)
    label = label or made_label(columns, noun, words, is_joined=bool(source.join))
    label = label or [choose_label(columns.values(), noun, words)]
    roles = assign_roles(columns, words, label, is_grouped=bool(source.group_by))
    unread = [warning for name in roles.slots + roles.answers if (warning := readings[name][1])]
    rows, table = len(columns[roles.label[0]].codes), _word(language.nouns.plural(noun))
    left_out = {**roles.left_out, **left_out}
    return SearchProposal(
        language, noun, rows, columns, roles, left_out, grid.warnings + unread, table
    )


def _related_drafts(
    given: TableSection, language: Language
) -> tuple[list[SearchProposal], dict[str, TableSection]]:
    """One for each table to search, and all the tables that they need. None, if none is joined."""
    foreign_keys = foreign_keys_in(given, Path(), language)
    if not any(foreign_keys.values()):
        return [], {}
    layout = DatabaseLayout(samples_in(given, foreign_keys, language), foreign_keys, language)
    searched = [given.table] if given.table else layout.searched()
    joins = layout.joins([each for each in searched if each in layout.grids])
    sections = {
        name: given.model_copy(update={"table": name, "join": joins.get(name, {})})
        for name in (*searched, *joins)
    }
    drafts = []
    for name in searched if joins else ():
        related = read_related(name, sections, Path(), language)
        grid = joined_grid(related, sections[name], Path())
        unwanted, private = dict.fromkeys(related.copies, "said by another column"), None
        if owner := layout.owner(name):
            private = PrivateSection(owner=owner, prove=proof_for(related, owner))
            theirs = (e for e in grid.columns if related.origin(e) == owner)
            unwanted |= {each: "the owner's" for each in theirs if each not in private.prove}
        label = private.prove[:1] if private else ()
        draft = draft_of(grid, sections[name], [name], unwanted, label)
        drafts.append(replace(draft, table=name, private=private))
    return drafts, sections


def write_out(drafts: Sequence[SearchProposal], sections: Mapping[str, TableSection]) -> str:
    return "\n".join(_lines(drafts, sections)) + "\n"


def sample_of(column: Column, width: int) -> str:
    """A glimpse of a column: its range, or its first few values."""
    values = list(dict.fromkeys(item for cell in column.values[:50] for item in items_of(cell)))
    if column.type is SlotType.BOOLEAN:
        return ", ".join("yes" if value else "no" for value in values)
    if column.type in ORDERED and len(values) > 1:
        ordered = sorted(item for cell in column.values for item in items_of(cell))
        return f"{ordered[0]} to {ordered[-1]}"
    text = ", ".join(map(str, values))
    return text if len(text) <= width else f"{text[: width - 4].rpartition(' ')[0]} ...".lstrip()


def _lines(drafts: Sequence[SearchProposal], sections: Mapping[str, TableSection]) -> Iterator[str]:
    name = drafts[0].language.tables.bot_name.format(noun=drafts[0].noun)
    yield "# Edit freely: `slotwise check` shows how this file and its table are read."
    yield "format: 1"
    yield f"name: {flow(name[:1].upper() + name[1:])}"
    if (code := drafts[0].language.code) != BASE:
        yield f"languages: [{code}]  # those that the bot speaks; it opens in the first"
    yield ""
    yield "tables:"
    if any("${" in (source.url or "") for source in sections.values()):
        yield "  # Each ${NAME} is read from the environment, to keep secrets out of this file."
    for table, source in sections.items():
        yield from _table_lines(table, source)
    yield ""
    yield "tasks:"
    for draft in drafts:
        yield from [""] if draft is not drafts[0] else []
        yield from _search_lines(draft)


def _table_lines(name: str, source: TableSection) -> Iterator[str]:
    settings = source.model_dump(exclude_defaults=True, exclude={"join"})
    if source.group_by:
        yield "  # Rows with one value in `group_by` are variants of one thing, and count as one."
    if not source.join:
        yield f"  {flow(name)}: {_mapping(settings)}"
        return
    yield f"  {flow(name)}:"
    yield from (f"    {key}: {flow(value)}" for key, value in settings.items())
    yield "    join:"
    for key, join in source.join.items():
        other = _mapping(join.model_dump()) if join.through else flow(join.table)
        yield f"      {flow(key)}: {other}"


def _search_lines(draft: SearchProposal) -> Iterator[str]:
    private = draft.private
    task = f"my_{_word(draft.table)}" if private else f"find_{_word(draft.noun)}"
    yield f"  {task}:"
    yield f"    about: {flow(search_about(draft.noun, draft.language, private))}"
    yield f"    search: {flow(draft.table)}"
    yield f"    noun: {flow(draft.noun)}  # what one row is called"
    label = draft.roles.label
    yield f"    label: {flow(label) if label[1:] else flow(label[0])}  # what names a row"
    if private:
        owner, prove = flow(str(private.owner)), flow(private.prove)
        yield "    # Only its signed-in owner sees a row, or whoever gives the `prove` columns."
        yield f"    private: {{owner: {owner}, prove: {prove}}}"
    yield ""
    yield "    # Columns to search by. `about` is what the bot calls each. Add other words for"
    yield "    # a column with `also: [...]`, and for its values with `values: {value: [...]}`."
    yield from _columns("slots", draft.roles.slots, draft)
    yield ""
    yield "    # Further columns that a user may ask for. No others are ever shown."
    yield from _columns("answers", draft.roles.answers, draft)
    if draft.left_out:
        yield ""
        yield "    # Left out:"
        yield from (f"    #   {name}: {reason}" for name, reason in draft.left_out.items())


def _columns(role: str, names: Sequence[str], draft: SearchProposal) -> Iterator[str]:
    yield f"    {role}:" if names else f"    {role}: []"
    for name in names:
        column = draft.columns[name]
        settings: dict[str, str | bool | None] = {
            "about": draft.about(name),
            "type": column.type.value,
            "unit": column.unit,
            "capacity": may_be_capacity(column, draft.about(name), draft.language) or None,
        }
        if words := draft.doubts.get(name):
            unclear = " and ".join(f'"{word}"' for word in words)
            yield f"      # CHECK: customers will read {unclear}. If that is unclear, mend `about`."
        line = f"      {flow(name)}: {_mapping(settings)}"
        has_room = column.type in ENUMERATED and len(line) < 75 and not draft.private
        yield f"{line}  # {sample_of(column, 96 - len(line))}" if has_room else line


def _mapping(settings: Mapping[str, str | bool | None]) -> str:
    return flow({key: value for key, value in settings.items() if value is not None})


def _word(text: str) -> str:
    return re.sub(r"\W+", "_", text)


@dataclass(frozen=True)
class NewBot:
    drafts: Sequence[SearchProposal]  # one for each search
    variables: tuple[str, ...]  # of the environment, which must hold the URL's secrets


def create_bot(
    folder: Path,
    source: str,
    table: str | None = None,
    *,
    decimal: DecimalMark | None = None,
    date_order: DateOrder | None = None,
    encoding: str | None = None,
    language: str | None = None,
) -> NewBot:
    """`source` is a file or a database URL. Nothing is written unless it can be read."""
    if (folder / FILE_NAME).exists():
        raise SlotwiseError(f"{folder} already holds a bot; choose another folder, or remove it")
    is_url = "://" in source or VARIABLE.fullmatch(source) is not None
    given = TableSection.model_validate(
        {"url" if is_url else "file": source, "table": table}
        | {"decimal": decimal, "date_order": date_order, "encoding": encoding}
    )
    path = Path() if is_url else named_path(source)
    spoken = language_named(language or _language_of(given), folder)
    if spoken.code != BASE:
        given = given.model_copy(update={"language": spoken.code})
    drafts, sections = _related_drafts(given, spoken) if is_url or path.is_file() else ([], {})
    if not drafts:
        grid = read_source(given, Path(), spoken)
        if group_by := grouping_of(grid):
            given = given.model_copy(update={"group_by": group_by})
            grid = with_whole_variants(grid, group_by)
        is_database = is_url or path.suffix.lower() in SQLITE_SUFFIXES
        table = grid.name if is_database else table  # so that adding a second one breaks nothing
        drafts = [draft_of(grid, given, [table or "", "" if is_url else path.stem])]
        sections = {drafts[0].table: given.model_copy(update={"table": table})}

    url = _without_secrets(_portable(source)) if is_url else None
    location = {"url": url} if is_url else {"file": path.name}
    saved = {name: each.model_copy(update=location) for name, each in sections.items()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not is_url:
            copy_table(path, folder / path.name)
        ignore_outputs(folder / ".gitignore")
        with (folder / FILE_NAME).open("x", encoding="utf-8") as file:
            file.write(write_out(drafts, saved))
    except OSError as error:
        raise SlotwiseError(
            f"cannot write {error.filename or folder}: {error.strerror}; choose another folder"
        ) from None
    return NewBot(drafts, tuple(VARIABLE.findall(url or "")))


def _language_of(source: TableSection) -> str:
    try:
        return table_language(source, Path(), [BASE, *shipped_codes()])
    except SlotwiseError:  # it may have several tables; any other fault is told when it is read
        return BASE


def _portable(url: str) -> str:
    """A SQLite URL with its path made absolute, so that it works from any directory."""
    from slotwise.tables.database import parse_url, sqlite_path

    if not url.startswith("sqlite") or VARIABLE.search(url):
        return url
    parsed = parse_url(url, Path())
    return parsed.render_as_string(hide_password=False) if sqlite_path(parsed) else url


def _without_secrets(url: str) -> str:
    def hidden(secret: str, name: str) -> str:
        return secret if VARIABLE.fullmatch(secret) else f"${{DATABASE_{name.upper()}}}"

    url = _QUERY_SECRET.sub(lambda found: found[1] + hidden(found[3], found[2]), url)
    return _USER_PASSWORD.sub(lambda found: found[1] + hidden(found[2], "password"), url)


def copy_table(source: Path, target: Path) -> None:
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
