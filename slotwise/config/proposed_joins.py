"""What `init` makes of several related tables: which to search, and what each is joined to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from slotwise.config.botfile import JoinSection
from slotwise.config.joins import ForeignKeys
from slotwise.language import Language
from slotwise.tables.grid import Grid
from slotwise.tables.joins import RelatedTable


@dataclass(frozen=True)
class DatabaseLayout:
    grids: Mapping[str, Grid]  # of the tables that have rows
    foreign_keys: ForeignKeys
    language: Language

    def searched(self) -> list[str]:
        """The public table that draws on the most others, and then the tables that users own."""
        tables = [name for name in self.grids if not self._is_link(name)]
        public = [name for name in tables if not self._is_personal(name)]
        public.sort(key=lambda name: (-len(self._reach(name)), -len(self.joins([name]))))
        return public[:1] + [name for name in tables if self.owner(name)]

    def owner(self, table: str) -> str | None:
        """The column that says whose each row is."""
        owners = (each for each, other in self._targets(table).items() if self._is_users(other))
        return None if self._is_users(table) else next(owners, None)

    def joins(self, searched: list[str]) -> dict[str, dict[str, JoinSection]]:
        """For each table that has any. A list is proposed only of what no foreign key leads to."""
        found: dict[str, dict[str, JoinSection]] = {}
        for first in searched:
            reach = self._reach(first)
            is_private = self.owner(first)
            allowed = [e for e in reach if e == first or is_private or not self._is_personal(e)]
            for table in (each for each in allowed if each not in found):
                targets = {} if self._is_users(table) else self._targets(table)
                found[table] = {
                    key: JoinSection(table=other)
                    for key, other in targets.items()
                    if other in allowed
                }
                found[table] |= dict(self._lists(table, reach))
        return {table: joins for table, joins in found.items() if joins}

    def _lists(self, table: str, reach: list[str]) -> Iterator[tuple[str, JoinSection]]:
        for link in filter(self._is_link, self.grids):
            ends = list(self._targets(link).values())
            other = ends[ends[0] == table]
            name = other.rpartition(".")[2]
            is_new = other not in reach and name not in self.grids[table].columns
            if table in ends and is_new and not (self._is_personal(other) or self._is_users(table)):
                yield name, JoinSection(table=other, through=link)

    def _targets(self, table: str) -> dict[str, str]:
        references = self.foreign_keys.get(table, {})
        return {key: each.table for key, each in references.items() if each.table in self.grids}

    def _reach(self, table: str) -> list[str]:
        """It, and all that its foreign keys lead to."""
        found = [table]
        for each in found:
            found += [n for n in dict.fromkeys(self._targets(each).values()) if n not in found]
        return found

    def _is_link(self, table: str) -> bool:
        """It pairs two tables' rows, and says at most how many and at what price."""
        keys, words = self._targets(table), self.language.tables
        others = (name for name in self.grids[table].columns if name not in keys)
        is_bare = all(words.mentions(name, "id", "count", "money") for name in others)
        return len(keys) == 2 and is_bare and self._is_leaf(table) and not self.owner(table)

    def _is_leaf(self, table: str) -> bool:
        return not any(table in self._targets(each).values() for each in self.grids)

    def _is_users(self, table: str) -> bool:
        noun = self.language.nouns.singular(self.language.tables.words_of(table).lower())
        return self.language.tables.ends_with(noun, "user")

    def _is_personal(self, table: str) -> bool:
        """It leads to the users; or nothing points at it and it has addresses, as bookings do."""
        words, columns = self.language.tables, self.grids[table].columns
        has_contacts = any(words.mentions(name, "phone", "email") for name in columns)
        return any(map(self._is_users, self._reach(table))) or (
            has_contacts and self._is_leaf(table)
        )


def proof_for(related: RelatedTable, owner: str) -> list[str]:
    """A row's number and its owner's email address, if it has both."""
    own, words = related.own, related.own.language.tables
    pointers = {join.column for join in related.joins}
    numbers = [
        name
        for name in own.columns
        if words.ends_with(name, "numbering", "code")
        and not words.mentions(name, "contact", "phone")
        if name not in pointers and len({*own.columns[name]}) == len(own.columns[name])
    ]
    numbers += own.primary_key if len(own.primary_key) == 1 else ()
    emails = [
        name
        for name in related.grid.columns
        if words.ends_with(name, "email") and related.origin(name) in (name, owner)
    ]
    return [numbers[0], emails[0]] if numbers and emails else []
