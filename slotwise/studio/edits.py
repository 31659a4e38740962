"""The edits that build a bot. Each is made to a draft, from the studio or the command line."""

import re
import shutil
from collections.abc import Container, Iterator
from contextlib import contextmanager
from filecmp import cmp
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from slotwise.config.botfile import FILE_NAME, ColumnType, SearchSection
from slotwise.config.definition import Definition
from slotwise.config.init import create_bot
from slotwise.config.init_documents import create_document_bot, is_document
from slotwise.config.yaml_file import KeyPath
from slotwise.config.yaml_text import YamlText
from slotwise.dialog.acts import User
from slotwise.dialog.events import MAX_MESSAGE
from slotwise.documents.formats import READERS
from slotwise.errors import SlotwiseError, require
from slotwise.studio.draft import Draft
from slotwise.tables.files import DELIMITED_SUFFIXES, JSON_LINES_SUFFIXES, WORKBOOK_SUFFIXES

SUFFIXES = sorted(
    {*DELIMITED_SUFFIXES, *WORKBOOK_SUFFIXES, *JSON_LINES_SUFFIXES, ".json", *READERS}
)

Words = Annotated[str, StringConstraints(min_length=1, max_length=MAX_MESSAGE)]
Several = Annotated[list[Words], Field(max_length=500)]


class Edit(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    def apply(self, draft: Draft) -> str:
        """Gives its title."""
        definition = draft.bot().definition
        with draft.editing(self.title), bot_file(draft) as text:
            self.write(text, definition)
        return self.title

    @property
    def title(self) -> str:
        raise NotImplementedError

    def write(self, text: YamlText, definition: Definition) -> None:
        raise NotImplementedError


@contextmanager
def bot_file(draft: Draft) -> Iterator[YamlText]:
    path = draft.touch(FILE_NAME)
    text = YamlText(path.read_bytes().decode("utf-8-sig"))
    yield text
    path.write_bytes(text.text.encode())


class Introduce(Edit):
    kind: Literal["introduce"] = "introduce"
    name: Words | None = None
    greeting: str | None = Field(default=None, max_length=MAX_MESSAGE)  # "" for the bot's own

    @property
    def title(self) -> str:
        return "Changed the name or the greeting"

    def write(self, text: YamlText, definition: Definition) -> None:
        if self.name:
            text.set(("name",), self.name)
        _settle(text, ("chat", "greeting"), self.greeting)


class ChangeColumn(Edit):
    """What is None stays as it is, and what is empty is left to the bot."""

    kind: Literal["column"] = "column"
    task: str
    column: str
    role: Literal["search", "answer", "hidden"] | None = None
    about: str | None = Field(default=None, max_length=200)
    also: Several | None = None
    type: ColumnType | None = None
    unit: str | None = Field(default=None, max_length=50)

    @property
    def title(self) -> str:
        return f"{'Hid' if self.role == 'hidden' else 'Changed'} the column {self.column}"

    def write(self, text: YamlText, definition: Definition) -> None:
        require(self.task, definition.schema.searches, "the bot has no search")
        at = column_entry(text, definition, self.task, self.column)
        if self.role == "hidden":
            return text.remove(at) if at else None
        group = {"search": "slots", "answer": "answers"}.get(self.role or "")
        new = ("tasks", self.task, group or (at[2] if at else "answers"), self.column)
        if new != at:
            text.set(new, (text.get(at) if at else None) or {})
            if at:
                text.remove(at)
        for key, value in self.model_dump(include={"about", "also", "type", "unit"}).items():
            _settle(text, (*new, key), value)
        return None


class SetFaq(Edit):
    kind: Literal["faq"] = "faq"
    name: str | None = None  # of the one to change
    questions: Several = Field(min_length=1)
    answer: Annotated[str, StringConstraints(min_length=1, max_length=20_000)]

    @property
    def title(self) -> str:
        return f"{'Changed' if self.name else 'Added'} the answer to “{self.questions[0]}”"

    def name_in(self, definition: Definition) -> str:
        words = definition.schema.language.words.telling(self.questions[0])
        return self.name or _unused("_".join(words[:3]) or "question", _names(definition))

    def write(self, text: YamlText, definition: Definition) -> None:
        at, examples = ("faq", self.name_in(definition)), [*map(as_example, self.questions)]
        if text.get(at) is None:
            return text.set(at, {"examples": examples, "answer": self.answer})
        # One by one, so that their comments stay, as do those in a file of their own.
        for example in examples:
            text.add((*at, "examples"), example)
        held = text.get((*at, "examples"))
        for old in (each for each in held if isinstance(each, str) and each not in self.questions):
            if old not in examples:
                text.remove((*at, "examples", old))
        return _settle(text, (*at, "answer"), self.answer)


class FormField(BaseModel):
    model_config = Edit.model_config

    about: Annotated[str, StringConstraints(min_length=1, max_length=200)]
    type: Literal["date", "time", "integer", "name", "email", "phone", "text", "boolean"]


class AddForm(Edit):
    kind: Literal["form"] = "form"
    about: Words
    search: str | None = None  # whose rows are booked
    fields: list[FormField] = Field(min_length=1, max_length=30)
    limit: int | None = Field(default=None, ge=1)  # bookings of one row, day and time
    earliest: str | None = None  # these two bound its times
    latest: str | None = None

    @property
    def title(self) -> str:
        return f"Added the form “{self.about}”"

    def write(self, text: YamlText, definition: Definition) -> None:
        schema, slots = definition.schema, dict[str, dict[str, Any]]()
        if self.search:
            require(self.search, schema.searches, "the bot has no search")
            slots[_unused(schema.searches[self.search].noun, ())] = {"from": self.search}
        for field in self.fields:
            name = _unused(field.about, {*slots, "reference"})
            bounds = {"date": ("today", None), "time": (self.earliest, self.latest)}
            pairs = zip(("min", "max"), bounds.get(field.type, ()), strict=False)
            slots[name] = {"type": field.type} | {key: bound for key, bound in pairs if bound}
            slots[name] |= {} if name == field.about else {"about": field.about}

        def of_type(*types: str | None) -> list[str]:
            return [name for name, slot in slots.items() if slot.get("type") in types]

        table = _unused("bookings", {form.save_to for form in schema.forms.values()})
        form = {"about": self.about, "slots": slots, "confirm": True, "save_to": table}
        if self.limit:
            per = [*of_type(None), *of_type("date")[:1], *of_type("time")[:1]]
            form["capacity"] = {"limit": self.limit, "per": per}
        if proofs := of_type("email", "phone"):
            form["manage"] = {"prove": proofs[:1]}
        telling = "_".join(schema.language.words.telling(self.about)[:3])
        text.set(("tasks", _unused(telling or "book", _names(definition))), form)


class Remove(Edit):
    kind: Literal["remove"] = "remove"
    part: Literal["faq", "tasks", "documents", "out_of_scope"]
    name: str

    @property
    def title(self) -> str:
        return f"Removed {self.name}"

    def write(self, text: YamlText, definition: Definition) -> None:
        held = text.get((self.part,)) or []
        names = [held] if isinstance(held, str) else [e for e in held if isinstance(e, str)]
        require(self.name, names, f"`{self.part}` has no")
        if isinstance(held, str):
            text.set((self.part,), [])
        text.remove((self.part, self.name))

    def apply(self, draft: Draft) -> str:
        definition = draft.bot().definition
        with draft.editing(self.title), bot_file(draft) as text:
            self.write(text, definition)
            file = self.name if self.part == "documents" else self._drop_table(text, definition)
            if file and not Path(file).is_absolute() and (draft.folder / file).is_file():
                draft.touch(Path(file).as_posix()).unlink()
        return self.title

    def _drop_table(self, text: YamlText, definition: Definition) -> str | None:
        """Of a search that was its only user. Gives its file, if that is of no more use either."""
        searches, tables = dict(definition.schema.searches), dict(definition.file.tables)
        search = searches.pop(self.name, None) if self.part == "tasks" else None
        is_joined = any(each.join for each in tables.values())
        if not search or is_joined or any(each.table == search.table for each in searches.values()):
            return None
        text.remove(("tables", search.table))
        file = tables.pop(search.table).file
        return None if any(each.file == file for each in tables.values()) else file


class Reading(BaseModel):
    """How to read a spreadsheet, where that is not plain."""

    table: str | None = None
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    encoding: str | None = None


def add_file(draft: Draft, source: Path, reading: Reading) -> str:
    """A new table or document, or a newer copy of one that the bot has. Gives the edit's title."""
    name = checked_name(source.name)
    known = _known_as(draft, name) if draft.has_bot else None
    # The very same workbook, with a sheet named, is for a further search.
    is_new = not known or bool(reading.table and cmp(source, draft.folder / known, shallow=False))
    title, is_first = f"{'Added' if is_new else 'Replaced'} {name}", not draft.has_bot
    if not (known or is_first) and (draft.folder / name).exists():
        raise SlotwiseError(f"the bot's folder has another file called {name}; rename this one")
    with draft.editing(title), TemporaryDirectory(prefix=".", dir=draft.folder) as scratch:
        new = Path(scratch)
        if known and not is_new:
            _read_anew(draft, known, reading)
        elif is_document(str(source)):
            create_document_bot(new, str(source))
        else:
            create_bot(new, str(source), **reading.model_dump())
        if is_first:
            shutil.copyfile(new / FILE_NAME, draft.touch(FILE_NAME))
        elif is_new:
            _merge(draft, YamlText((new / FILE_NAME).read_text(encoding="utf-8")).get())
        shutil.copyfile(source, draft.touch(name if is_new else known or name))
    return title


def _known_as(draft: Draft, name: str) -> str | None:
    """The bot's table or document of that name, in whichever folder."""
    definition = draft.bot().definition
    paths = [*definition.documents, *(each.file for each in definition.file.tables.values())]
    return next((Path(each).as_posix() for each in paths if each and Path(each).name == name), None)


def _read_anew(draft: Draft, path: str, reading: Reading) -> None:
    tables = draft.bot().definition.file.tables
    with bot_file(draft) as text:
        for table in (
            n for n, each in tables.items() if each.file and Path(each.file) == Path(path)
        ):
            for key, value in reading.model_dump().items():
                _settle(text, ("tables", table, key), value)


def checked_name(name: str) -> str:
    """No folder, no hidden file and no code."""
    is_plain = re.fullmatch(r"[^\W_][^\\/:*?\"<>|]{0,199}", name) and name.isprintable()
    if not is_plain or Path(name).suffix.lower() not in SUFFIXES:
        raise SlotwiseError(
            f"cannot take a file called {name[:200]!r}; give it a name that starts with a letter "
            f"or a digit, and ends in one of: {', '.join(SUFFIXES)}"
        )
    return name


def _merge(draft: Draft, new: dict[str, Any]) -> None:
    definition = draft.bot().definition
    with bot_file(draft) as text:
        for document in new.get("documents", ()):
            text.add(("documents",), document)
        for (table, source), (task, search) in zip(
            new.get("tables", {}).items(), new.get("tasks", {}).items(), strict=True
        ):
            table = _unused(table, definition.file.tables)
            text.set(("tables", table), source)
            text.set(("tasks", _unused(task, _names(definition))), search | {"search": table})


def column_entry(text: YamlText, definition: Definition, task: str, column: str) -> KeyPath | None:
    """Where the file lists a column. Those that it leaves to be inferred are written out first."""
    section, at = definition.file.tasks[task], ("tasks", task)
    search = definition.schema.searches.get(task)
    if search and column == search.label.name:
        raise SlotwiseError(
            f"{column} names the rows, so it has no settings; choose another column"
        )
    if search and isinstance(section, SearchSection) and section.slots is None:
        if not section.label:
            text.set((*at, "label"), list(search.named_by) or search.label.name)
        if not section.noun:
            text.set((*at, "noun"), search.noun)
        text.set((*at, "slots"), {name: {} for name in search.slots})
        if section.answers is None:
            text.set((*at, "answers"), {name: {} for name in search.answers})
    groups = (each for each in ("slots", "answers") if column in (text.get((*at, each)) or ()))
    return next(((*at, group, column) for group in groups), None)


def as_example(message: str) -> str:
    """Square brackets would be read as a slot's mark."""
    return " ".join(re.sub(r"[][]", " ", message).split())


def _settle(text: YamlText, at: KeyPath, value: Any) -> None:
    if value and value != text.get(at):
        text.set(at, value)
    elif not value and value is not None:
        text.remove(at)


def _names(definition: Definition) -> set[str]:
    """All that a payload can name."""
    return {*definition.schema.tasks, *definition.file.faq, *definition.file.intents, *User}


def _unused(words: str, taken: Container[str | None]) -> str:
    name = re.sub(r"\W+", "_", words.lower()).strip("_")[:50] or "field"
    names = chain([name], (f"{name}_{number}" for number in count(2)))
    return next(each for each in names if each not in taken)
