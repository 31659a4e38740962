"""Builds a table, and the tasks that search it, from their parts of the bot file."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from slotwise.config.botfile import ColumnSection, SearchSection, TableSection
from slotwise.config.literals import spelled_as, type_named, typed, with_concept
from slotwise.config.table_sources import TableSource
from slotwise.config.texts import examples_of, lookup_of
from slotwise.config.yaml_file import KeyPath, YamlFile
from slotwise.dialog.schema import Search, Slot
from slotwise.errors import suggest
from slotwise.language import Language
from slotwise.tables.columns import Declared
from slotwise.tables.headers import spelled_out
from slotwise.tables.roles import about_of, assign_roles, noun_of
from slotwise.tables.table import Column, Table
from slotwise.values import SlotType, Value, items_of

LONGEST_SCALE = 200


class TableReader:
    """Types only the columns that searches use, so the others cost nothing and cannot leak."""

    def __init__(
        self, name: str, source: TableSection, folder: Path, document: YamlFile, language: Language
    ) -> None:
        self._language = language
        self._name, self._document, self._at = name, document, ("tables", name)
        with document.blaming(self._at):
            self.source = TableSource(name, source, folder, language)
        self._read: dict[tuple[str, Declared], tuple[Column, str | None]] = {}
        self._declared: dict[str, Declared] = {}
        self._in_use: dict[str, KeyPath] = {}
        self._unshown: dict[str, KeyPath] = {}

    def read_unshown(self, at: KeyPath, column: str) -> None:
        """Have this column in the table, although no search may show it."""
        self._require(at, column)
        self._unshown[column] = at

    def build(self, sections: Mapping[str, SearchSection]) -> tuple[Table, dict[str, Search]]:
        for name, section in sections.items():
            self._declare(name, section)
        complete = {name: self._completed(section) for name, section in sections.items()}
        for name, section in complete.items():
            self._in_use.update({column: at for at, column, _ in _entries(name, section)})
        for name, section in complete.items():
            if (label := str(section.label)) not in self._in_use:
                self._declared[label] = Declared(SlotType.NAME)
                self._in_use[label] = ("tasks", name, "label")
        self._in_use = self._unshown | self._in_use
        searches = {name: self._search(name, section) for name, section in complete.items()}
        return self._table(list(searches.values())), searches

    def _declare(self, task: str, section: SearchSection) -> None:
        seen = set()
        if section.label is not None:
            self._require(("tasks", task, "label"), section.label)
            seen.add(section.label)
        for at, name, entry in _entries(task, section):
            self._require(at, name)
            if name in seen:
                raise self._document.error(
                    at, "is listed twice; a column is the label, a slot or an answer, so keep one"
                )
            seen.add(name)
            self._in_use[name] = at
            if entry.type or entry.unit:
                declared = Declared(type_named(entry.type) if entry.type else None, entry.unit)
                if self._declared.setdefault(name, declared) != declared:
                    raise self._document.error(
                        at, "has another type or unit in another task; give it the same in both"
                    )

    def _require(self, at: KeyPath, column: str) -> None:
        with self._document.blaming(at):
            self.source.require(column)

    def _completed(self, section: SearchSection) -> SearchSection:
        """The section with its label, slots and noun as `init` would have written them."""
        if section.label is not None and section.slots is not None:
            named = [section.label, *(section.answers or ())]
            noun = section.noun or noun_of(
                [self._name], [self._column(name) for name in named], self._language
            )
            return section.model_copy(update={"noun": noun})
        secrets = self.source.secrets
        columns = {name: self._column(name) for name in self.source.columns if name not in secrets}
        noun = section.noun or noun_of([self._name], columns.values(), self._language)
        listed = {**(section.slots or {}), **(section.answers or {})}
        unlisted = {name: column for name, column in columns.items() if name not in listed}
        with self._document.blaming(self._at):
            roles = assign_roles(unlisted, noun, self._language.tables, section.label)
        inferred: dict[str, object] = {"noun": noun, "label": roles.label}
        if section.slots is None:
            inferred["slots"] = dict.fromkeys(roles.slots, ColumnSection())
            if section.answers is None:
                inferred["answers"] = dict.fromkeys(roles.answers, ColumnSection())
        return section.model_copy(update=inferred)

    def _column(self, name: str) -> Column:
        return self._reading(name)[0]

    def _reading(self, name: str) -> tuple[Column, str | None]:
        key = name, self._declared.get(name, Declared())
        if key not in self._read:
            with self._document.blaming(self._in_use.get(name, self._at)):
                self._read[key] = self.source.read(*key)
        return self._read[key]

    def _search(self, name: str, section: SearchSection) -> Search:
        label = self._column(str(section.label))
        if not label.values:
            raise self._document.error(
                ("tasks", name, "label"), "is an empty column; choose one that names each row"
            )
        columns = {
            column: self._slot(at, column, entry) for at, column, entry in _entries(name, section)
        }
        return Search(
            name=name,
            about=section.about or self._language.tables.words_of(name),
            table=self._name,
            noun=str(section.noun),
            label=Slot(label.name, SlotType.ROW, self._language.tables.words_of(label.name)),
            slots={column: columns[column] for column in section.slots or ()},
            answers={column: columns[column] for column in section.answers or ()},
            examples=examples_of(
                self._document, ("tasks", name), section.examples, [label.name, *columns]
            ),
        )

    def _slot(self, at: KeyPath, name: str, entry: ColumnSection) -> Slot:
        column = self._column(name)
        order = tuple(self._value((*at, "order"), column, value) for value in entry.order)
        if not order and column.type is SlotType.CATEGORY:
            order = self._language.words.order_of(map(str, column.values[:LONGEST_SCALE]))
        slot = Slot(
            name=name,
            type=column.type,
            about=entry.about or about_of(column, self.source.columns, self._language),
            also=tuple(entry.also),
            unit=column.unit,
            values={
                self._value((*at, "values", str(value)), column, value): tuple(synonyms)
                for value, synonyms in entry.values.items()
            },
            lookup=lookup_of(self._document, at, entry.lookup, column.type),
            order=order,
            ask=entry.ask,
            why=entry.why,
            spelled_out=None
            if entry.about
            else spelled_out(column, self.source.columns, self._language),
        )
        return with_concept(slot, self._language)

    def _value(self, at: KeyPath, column: Column, written: Value) -> Value:
        """As the table spells it. Rows come and go, so a value that none has is only suspect."""
        with self._document.blaming(at):
            value = typed(written, column.type, self._language)
        present = dict.fromkeys(item for cell in column.values for item in items_of(cell))
        if (known := spelled_as(value, present)) is not None:
            return known
        advice = suggest(str(value), map(str, list(present)[:50]))
        self._document.warn(at, f"no row has the value '{value}'; {advice}")
        return value

    def _table(self, searches: list[Search]) -> Table:
        for warning in self.source.warnings:
            self._document.warn(self._at, warning)
        columns = {}
        for name in filter(self._in_use.__contains__, self.source.columns):
            columns[name], unread = self._reading(name)
            if unread:
                self._document.warn(self._in_use[name], unread)
        with self._document.blaming((*self._at, "key")):
            keys, aliases = self.source.keys(searches[0].label.name)
        with self._document.blaming(self._at):
            return self.source.connected(
                Table(self._name, columns, keys, aliases=aliases), searches
            )


def _entries(task: str, section: SearchSection) -> Iterator[tuple[KeyPath, str, ColumnSection]]:
    for role, entries in [("slots", section.slots), ("answers", section.answers)]:
        for name, entry in (entries or {}).items():
            yield ("tasks", task, role, name), name, entry
