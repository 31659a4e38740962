"""Works out, from a table's `join`, which columns of which tables are to be matched."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from slotwise.config.botfile import JoinSection, TableSection
from slotwise.errors import SlotwiseError, suggest
from slotwise.tables.files import holds_several
from slotwise.tables.grid import Grid, NoRows
from slotwise.tables.joins import Join, Reference, RelatedTable
from slotwise.tables.keys import id_columns, is_called, keys_of, without_id
from slotwise.tables.roles import label_of, secrets_in

ForeignKeys = Mapping[str, Mapping[str, Reference]]  # by table, and then by column


def sections_behind(name: str, sections: Mapping[str, TableSection]) -> dict[str, TableSection]:
    """A table's section, and those of all that it joins, however indirectly."""
    found, waiting = {}, [name]
    while waiting:
        if (name := waiting.pop()) in sections and name not in found:
            found[name] = sections[name]
            waiting += [n for j in found[name].join.values() for n in (j.table, j.through) if n]
    return found


class JoinPlanner:
    """A table is known by its name in `tables:`, or else in the source of the one that joins it."""

    def __init__(
        self,
        sections: Mapping[str, TableSection],
        read: Callable[[TableSection], Grid],
        foreign_keys: Callable[[TableSection], ForeignKeys],
    ) -> None:
        self._sections, self._read, self._foreign_keys = dict(sections), read, foreign_keys
        self._grids: dict[str, Grid] = {}

    def plan(self, name: str, above: tuple[str, ...] = (), *, may_be_empty: bool) -> RelatedTable:
        """A table that is joined from within its own joins brings only its own columns."""
        section = self._sections[name]
        if name not in self._grids:
            try:
                self._grids[name] = self._read(section)
            except NoRows as error:
                needs_sample = error.grid.is_sample and not above  # to tell how cells are stored
                if needs_sample or not (may_be_empty and error.grid.columns):
                    raise
                self._grids[name] = error.grid
        related = RelatedTable(self._grids[name], section.table)
        for key, entry in () if name in above else section.join.items():
            try:
                join = self._join(name, related, key, entry, (*above, name))
            except SlotwiseError as error:
                # Not `NoRows`, which would be taken to be about this table.
                raise SlotwiseError(f"cannot join '{key}': {error}") from None
            related = replace(related, joins=(*related.joins, join))
        return related

    def _join(
        self, name: str, own: RelatedTable, key: str, entry: JoinSection, above: tuple[str, ...]
    ) -> Join:
        other = self._open(entry.table, name, above)
        if key in own.grid.columns and not entry.through:
            return self._to_one(name, own.grid, key, entry, other)
        if key in own.grid.columns:
            raise SlotwiseError("the table has such a column already; choose another name")
        child = entry.through or self._child(name, entry.table, key)
        rows = other if child == entry.table else self._open(child, name, above)
        back, *_ = [*self._pointers(child, name), None]
        if back is None:
            raise SlotwiseError(self._unrelated(child, name))
        if child == entry.table:
            label = self._label(rows, entry)
        else:
            onward = [each for each, _ in self._pointers(child, entry.table) if each != back[0]]
            if not onward:
                raise SlotwiseError(self._unrelated(child, entry.table))
            hop = self._to_one(child, rows.own, onward[0], entry, other)
            rows, label = RelatedTable(rows.own, rows.table, [hop]), hop.name
        return Join(key, back[1] or self._key(name), rows, back[0], {key: label}, is_many=True)

    def _to_one(
        self, name: str, grid: Grid, column: str, entry: JoinSection, other: RelatedTable
    ) -> Join:
        declared = dict(self._pointers(name, entry.table)).get(column)
        key = declared or self._key(entry.table, column)
        keys_of(other.own, key)  # which refuses one that repeats
        stem = without_id(column, grid.language)
        stem = column if stem in grid.columns else stem
        hidden = {*secrets_in(other.own), key}
        details = {f"{stem}_{each}": each for each in other.grid.columns if each not in hidden}
        details = {new: each for new, each in details.items() if new not in grid.columns}
        return Join(stem, column, other, key, {stem: self._label(other, entry), **details})

    def _open(self, name: str, beside: str, above: tuple[str, ...]) -> RelatedTable:
        near, is_live = self._sections[beside], self._grids[above[0]].is_sample
        if name not in self._sections and near.file and not holds_several(near.file):
            raise SlotwiseError(f"`tables:` has no '{name}'; {suggest(name, self._sections)}")
        alone = near.model_copy(update={"table": name, "key": None, "join": {}})
        section = self._sections.get(name, alone)
        if is_live and section.url != near.url:
            raise SlotwiseError(
                f"a live table is joined by its database, and '{name}' is elsewhere; "
                "give both the same `url`, or set `live: false`"
            )
        if name not in self._grids:
            self._sections[name] = section.model_copy(update={"live": is_live})
        return self.plan(name, above, may_be_empty=True)

    def _child(self, name: str, target: str, key: str) -> str:
        """The table whose rows point at this one's: the target itself, or a link to it."""
        if any(self._pointers(target, name)):
            return target
        points_at = partial(self._is_named, name), partial(self._is_named, target)
        links = [
            table
            for table, references in self._foreign_keys(self._sections[name]).items()
            if all(any(test(each.table) for each in references.values()) for test in points_at)
        ]
        if len(links) == 1:
            return links[0]
        advice = suggest(key, self._grids[name].columns)
        raise SlotwiseError(
            f"the table has no such column; {advice} For a list, name the table that links the "
            f"two, as in {{table: {target}, through: {links[0] if links else 'LINK'}}}"
        )

    def _pointers(self, name: str, target: str) -> Iterator[tuple[str, str | None]]:
        """The columns of one table that point at another, each with the column that it matches.

        The database's word counts first, then the bot file's, and then the columns' names.
        """
        section, grid = self._sections[name], self._grids[name]
        declared = self._foreign_keys(section).get(section.table or "", {})
        for column in grid.columns:
            if column in declared and self._is_named(target, declared[column].table):
                yield column, declared[column].column
            elif column in section.join:
                yield from [(column, None)] if section.join[column].table == target else ()
            elif is_called(column, self._names(target), grid.language):
                yield column, None

    def _names(self, name: str) -> list[str]:
        return [name, *filter(None, [self._sections[name].table])]

    def _is_named(self, name: str, table: str) -> bool:
        return table in self._names(name)

    def _key(self, name: str, like: str | None = None) -> str:
        grid, ids = self._grids[name], id_columns(self._grids[name])
        own = [each for each in ids if is_called(each, self._names(name), grid.language)]
        bare = [each for each in ids if without_id(each, grid.language) == each]
        primary = grid.primary_key if len(grid.primary_key) == 1 else ()
        for column in (self._sections[name].key, *primary, like, *own, *bare):
            if column and column in grid.columns:
                return column
        raise SlotwiseError(f"{grid.name} has no id; give it a `key:` under `tables:`")

    def _label(self, other: RelatedTable, entry: JoinSection) -> str:
        if entry.label and entry.label not in other.grid.columns:
            advice = suggest(entry.label, other.grid.columns)
            raise SlotwiseError(f"{other.own.name} has no column '{entry.label}'; {advice}")
        if not (entry.label or any(other.own.columns.values())):
            raise SlotwiseError(f"{other.own.name} has no rows yet, so give the join a `label:`")
        return entry.label or label_of(other.grid, entry.table, other.copies)

    def _unrelated(self, child: str, parent: str) -> str:
        return (
            f"no column of '{child}' is known to point at '{parent}'; list '{child}' under "
            f"`tables:`, with `join: {{COLUMN: {parent}}}`"
        )
