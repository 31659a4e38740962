"""Builds a table, and the tasks that search it, from their parts of the bot file."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from slotwise.config.botfile import ColumnSection, SearchSection, TableSection
from slotwise.config.literals import spelled_as, type_named, typed, with_concept
from slotwise.config.privacy import TYPED_PROOFS, as_proof, with_proofs
from slotwise.config.table_sources import TableSource
from slotwise.config.texts import examples_of, lookup_of
from slotwise.config.yaml_file import KeyPath, YamlFile
from slotwise.dialog.schema import Privacy, Search, Slot
from slotwise.errors import suggest
from slotwise.language import Language
from slotwise.tables.columns import Declared
from slotwise.tables.exports import thing_label
from slotwise.tables.headers import spelled_out
from slotwise.tables.labels import label_name
from slotwise.tables.roles import (
    about_of,
    assign_roles,
    choose_label,
    is_capacity,
    is_prose,
    made_label,
    noun_of,
)
from slotwise.tables.table import Column, Table
from slotwise.tables.variants import naming_columns, varying_columns
from slotwise.values import NUMERIC, SlotType, Value, items_of

LONGEST_SCALE = 200


class TableReader:
    """Types only the columns that searches use, so the others cost nothing and cannot leak."""

    def __init__(
        self,
        name: str,
        sections: Mapping[str, TableSection],
        folder: Path,
        document: YamlFile,
        language: Language,
        *,
        is_private: bool,
    ) -> None:
        self.language, self._section, self._is_private = language, sections[name], is_private
        self._name, self._document, self._at = name, document, ("tables", name)
        with document.blaming(self._at):
            self.source = TableSource(name, sections, folder, language, is_private=is_private)
        self._read: dict[tuple[str, Declared], tuple[Column, str | None]] = {}
        self._declared: dict[str, Declared] = {}
        self._in_use: dict[str, KeyPath] = {}
        self._made: dict[tuple[str, ...], str] = {}  # the names of labels, by their parts
        self._unshown: dict[str, KeyPath] = {}

    def read_unshown(self, at: KeyPath, column: str) -> None:
        """Have this column in the table, although no search may show it."""
        self._require(at, column)
        self._unshown[column] = at

    def read_as_count(self, column: str) -> None:
        """A column of only 1s and 0s would be read as yes and no, even once it has gained a 2."""
        if self._column(column).type is SlotType.BOOLEAN:
            self._declared[column] = Declared(SlotType.INTEGER)

    def searches(self, sections: Mapping[str, SearchSection]) -> dict[str, Search]:
        for name, section in sections.items():
            self._declare(name, section)
            self._declare_private(name, section)
        complete = {name: with_proofs(self._completed(each)) for name, each in sections.items()}
        for name, section in complete.items():
            self._in_use.update({column: at for at, column, _ in _entries(name, section)})
        for name, section in complete.items():
            for label in (each for each in section.label if each not in self._in_use):
                if not _is_made(section):
                    self._declared[label] = Declared(SlotType.NAME)
                self._in_use[label] = ("tasks", name, "label")
        if (group_by := self._section.group_by) and group_by not in self._in_use:
            self._declared[group_by] = Declared(SlotType.NAME)
            self.read_unshown((*self._at, "group_by"), group_by)
        self._in_use = self._unshown | self._in_use
        return {name: self._grouped(self._search(name, each)) for name, each in complete.items()}

    def _declare(self, task: str, section: SearchSection) -> None:
        for label in section.label:
            self._require(("tasks", task, "label"), label)
        seen = set() if _is_made(section) else {*section.label}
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

    def _declare_private(self, task: str, section: SearchSection) -> None:
        if not (private := section.private):
            return
        at = ("tasks", task, "private")
        for name in filter(None, [private.owner, *private.prove]):
            self._require(at, name)
            self._in_use.setdefault(name, at)
            if name == private.owner or self._column(name).type not in TYPED_PROOFS:
                self._declared[name] = Declared(SlotType.NAME)  # which keeps the 0 of "012"

    def _require(self, at: KeyPath, column: str) -> None:
        with self._document.blaming(at):
            self.source.require(column)

    def _completed(self, section: SearchSection) -> SearchSection:
        """The section with its label, slots and noun as `init` would have written them."""
        if section.label and section.slots is not None:
            named = [*section.label, *(section.answers or ())]
            noun = section.noun or noun_of(
                [self._name], [self._column(name) for name in named], self.language
            )
            return section.model_copy(update={"noun": noun})
        if self.source.is_empty:
            problem = "has no rows to go by; give its search a `label`, `slots` and `answers`"
            raise self._document.error(self._at, problem)
        words, owner = self.language.tables, section.private and section.private.owner
        unwanted = [*self.source.unproposed, owner]
        columns = {name: self._column(name) for name in self.source.columns if name not in unwanted}
        noun = section.noun or noun_of([self._name], columns.values(), self.language)
        listed = {**(section.slots or {}), **(section.answers or {})}
        unlisted = {name: column for name, column in columns.items() if name not in listed}
        group_by = self._section.group_by
        with self._document.blaming(self._at):
            label = section.label or _first_proof(section) or thing_label(unlisted, words, group_by)
            label = label or self._label(columns, unlisted, noun)
        roles = assign_roles(unlisted, words, label, is_grouped=bool(group_by))
        inferred: dict[str, object] = {"noun": noun, "label": label}
        if section.slots is None:
            inferred["slots"] = dict.fromkeys(roles.slots, ColumnSection())
            if section.answers is None:
                inferred["answers"] = dict.fromkeys(roles.answers, ColumnSection())
        return section.model_copy(update=inferred)

    def _label(
        self, columns: Mapping[str, Column], unlisted: Mapping[str, Column], noun: str
    ) -> list[str]:
        words = self.language.tables
        parts = made_label(columns, noun, words, is_joined=bool(self._section.join))
        if parts and self._section.join:
            return parts
        if parts:  # another label would outdate the model of a bot that is already trained
            advice = f"give its search `label: [{', '.join(parts)}]`"
            self._document.warn(self._at, f"has no column that tells its rows apart; {advice}")
        return [choose_label(unlisted.values(), noun, words)]

    def _column(self, name: str) -> Column:
        return self._reading(name)[0]

    def _reading(self, name: str) -> tuple[Column, str | None]:
        key = name, self._declared.get(name, Declared())
        if key not in self._read:
            with self._document.blaming(self._in_use.get(name, self._at)):
                self._read[key] = self.source.read(*key)
        return self._read[key]

    def _search(self, name: str, section: SearchSection) -> Search:
        words, parts = self.language.tables, tuple(section.label) if _is_made(section) else ()
        label = section.label[0]
        if parts:
            taken = {*self.source.columns, *self._made.values()}
            label = self._made.setdefault(parts, label_name(taken, words))
        if not (self.source.is_empty or any(self._column(each).values for each in section.label)):
            raise self._document.error(
                ("tasks", name, "label"), "is an empty column; choose one that names each row"
            )
        columns = {
            column: self._slot(at, column, entry) for at, column, entry in _entries(name, section)
        }
        private = section.private
        for column in private.prove if private else ():
            proof = self._column(column)
            columns[column] = as_proof(columns[column], proof, str(section.noun), self.language)
        return Search(
            name=name,
            about=section.about or self.language.tables.words_of(name),
            table=self._name,
            noun=str(section.noun),
            label=Slot(label, SlotType.ROW, words.words_of(label)),
            slots={column: columns[column] for column in section.slots or ()},
            answers={column: columns[column] for column in section.answers or ()},
            examples=examples_of(
                self._document, ("tasks", name, "examples"), section.examples, [label, *columns]
            ),
            named_by=parts,
            privacy=Privacy(private.owner, tuple(private.prove)) if private else None,
            prose=tuple(
                column for column in columns if not private and is_prose(self._column(column))
            ),
        )

    def _grouped(self, search: Search) -> Search:
        group_by = self._section.group_by
        if not group_by or search.privacy:  # each of a user's own rows is worth telling
            return search
        group = self._column(group_by)
        varying = varying_columns(group, map(self._column, [*search.slots, *search.answers]))
        naming = naming_columns(group, map(self._column, search.slots), self.language)
        return replace(search, group_by=group_by, varying=varying, variant_by=naming)

    def _slot(self, at: KeyPath, name: str, entry: ColumnSection) -> Slot:
        column = self._column(name)
        order = tuple(self._value((*at, "order"), column, value) for value in entry.order)
        if not (order or self._is_private) and column.type is SlotType.CATEGORY:
            order = self.language.words.order_of(map(str, column.values[:LONGEST_SCALE]))
        slot = Slot(
            name=name,
            type=column.type,
            about=entry.about or about_of(column, self.source.columns, self.language),
            also=tuple(entry.also),
            unit=column.unit,
            per=column.per,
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
            else spelled_out(column, self.source.columns, self.language),
        )
        if entry.capacity and column.type not in NUMERIC:
            raise self._document.error(
                (*at, "capacity"), f"is for amounts, and this column is {column.type}; remove it"
            )
        is_plain = is_capacity(column, slot.about, self.language)
        slot = replace(slot, is_capacity=is_plain if entry.capacity is None else entry.capacity)
        return with_concept(slot, self.language)

    def _value(self, at: KeyPath, column: Column, written: Value) -> Value:
        """As the table spells it. Rows come and go, so a value that none has is only suspect."""
        with self._document.blaming(at):
            value = typed(written, column.type, self.language)
        present = dict.fromkeys(item for cell in column.values for item in items_of(cell))
        if (known := spelled_as(value, present)) is not None:
            return known
        advice = suggest(str(value), map(str, list(present)[:50]))
        self._document.warn(at, f"no row has the value '{value}'; {advice}")
        return value

    def table(self, searches: list[Search]) -> Table:
        for warning in self.source.warnings:
            self._document.warn(self._at, warning)
        named = {*self._in_use, self._section.key, *self._section.join}
        if hidden := ", ".join(f"'{name}'" for name in self.source.hidden if name not in named):
            problem = f"columns that the workbook hides are left out ({hidden})"
            self._document.warn(self._at, f"{problem}; to use one, name it in a search")
        columns = {}
        for name in filter(self._in_use.__contains__, self.source.columns):
            columns[name], unread = self._reading(name)
            if unread:
                self._document.warn(self._in_use[name], unread)
        with self._document.blaming((*self._at, "key") if self._section.key else self._at):
            table = self.source.table(columns, searches)
        return replace(table.emptied(), hidden=table) if self._is_private else table


def _is_made(section: SearchSection) -> bool:
    """A column of the proof is a slot, so a label of that column alone is a copy of it."""
    prove = section.private.prove if section.private else []
    return len(section.label) > 1 or any(name in prove for name in section.label)


def _first_proof(section: SearchSection) -> list[str]:
    return section.private.prove[:1] if section.private else []


def _entries(task: str, section: SearchSection) -> Iterator[tuple[KeyPath, str, ColumnSection]]:
    for role, entries in [("slots", section.slots), ("answers", section.answers)]:
        for name, entry in (entries or {}).items():
            yield ("tasks", task, role, name), name, entry
