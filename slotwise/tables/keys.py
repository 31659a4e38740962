"""The keys by which conversations and saved rows know a table's rows, whatever is added to it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from slotwise.errors import SlotwiseError, require
from slotwise.language import Language
from slotwise.language.tables import parts_of
from slotwise.language.tokens import plain
from slotwise.tables.grid import Grid, text_of

# The share of a column's cells that may be empty or repeat another, while it still gives the keys.
FAULTY_IDS, FAULTY_LABELS = 0.1, 0.5

Names = list[str | None]


class RowKeys(NamedTuple):
    keys: Sequence[str]
    aliases: Mapping[str, int]  # what else a row may once have been known by, to its position

    def after(self, earlier: "RowKeys") -> list[str]:
        """The keys, with each row under the one that it had at an earlier reading."""
        kept = {
            position: earlier.keys[earlier.aliases[alias]]
            for alias, position in self.aliases.items()
            if alias in earlier.aliases
        }
        digests = {position: alias for alias, position in self.aliases.items()}  # they come last
        keys, taken = list(self.keys), set(kept.values())
        for position, key in enumerate(self.keys if kept else ()):
            if position not in kept:
                key = digests[position] if key in taken else key
                while key in taken:
                    key += "+"
                taken.add(key)
            keys[position] = kept.get(position, key)
        return keys


def keys_of(grid: Grid, key: str | None = None, label: Sequence[str] = ()) -> RowKeys:
    """From the `key` column, the primary key, an id column or the label; or else the content."""
    if key is not None:
        return RowKeys(_declared_keys(grid, key), {})
    ids = [_names(grid, columns) for columns in (grid.primary_key, *zip(id_columns(grid)))]
    if unique := next((each for each in ids if each and not _faults(each)), None):
        return RowKeys([*map(str, unique)], {})
    labels, digests = _names(grid, label), _digests(grid)
    size, counts = len(digests), Counter(labels)
    usable = [e for e in ids if e and _faults(e) <= max(FAULTY_IDS * size, size > 2)]
    if labels and _faults(labels) <= FAULTY_LABELS * size:
        usable.append(labels)
    names = usable[0] if usable else []
    keys = list(digests)
    for name, position in dict(zip(names[::-1], range(size - 1, -1, -1), strict=False)).items():
        keys[position] = name or keys[position]  # the first row to have a name keeps it
    unused = [] if names is labels else labels
    aliases = {name: at for at, name in enumerate(unused) if name and counts[name] == 1}
    return RowKeys(keys, aliases | {digest: at for at, digest in enumerate(digests)})


def id_columns(grid: Grid) -> list[str]:
    # Not by `words_of`, whose dictionary would slow the start of every bot.
    endings = grid.language.tables.columns["id"]
    return [name for name in grid.columns if any(p.lower() in endings for p in parts_of(name)[-1:])]


def without_id(column: str, language: Language) -> str:
    """What a foreign key points at: "practitioner", of "practitioner_id" or "practitionerID"."""
    *stem, ending = parts_of(column) or [column]
    is_id = stem and ending.lower() in language.tables.columns["id"]
    return column[: column.rindex(ending)].rstrip(" _-.") if is_id else column


def is_called(column: str, tables: Iterable[str], language: Language) -> bool:
    """Whether a column's name says that it holds the ids of one of these tables."""
    stem = without_id(column, language)
    names = (" ".join(parts_of(table.rpartition(".")[2])).lower() for table in tables)
    called = {plain(each) for name in names for each in (name, language.nouns.singular(name))}
    return stem != column and plain(" ".join(parts_of(stem))) in called


def _declared_keys(grid: Grid, key: str) -> list[str]:
    require(key, grid.columns, f"{grid.name} has no column")
    names = _names(grid, [key])
    if not _faults(names):
        return [*map(str, names)]
    repeated = Counter(names).most_common(1)[0][0]
    fault = "an empty cell" if None in names else f"'{repeated}' more than once"
    raise SlotwiseError(
        f"{grid.name}, column '{key}' has {fault}, so it cannot be the key; "
        "name a column that tells every row apart, or remove `key:`"
    )


def _names(grid: Grid, columns: Sequence[str]) -> Names:
    """Each row's cells in these columns, as one text. There are none if a column is missing."""
    if not all(name in grid.columns for name in columns):
        return []
    rows = zip(*(grid.columns[name] for name in columns), strict=True)
    return [None if None in row else "|".join(map(text_of, row)) for row in rows]


def _faults(names: Names) -> int:
    return len(names) - len(set(names) - {None})


def _digests(grid: Grid) -> list[str]:
    seen: Counter[str] = Counter()
    keys = []
    for row in zip(*(grid.columns[name] for name in sorted(grid.columns)), strict=True):
        digest = blake2b(repr(row).encode(), digest_size=8).hexdigest()
        seen[digest] += 1
        keys.append(digest if seen[digest] == 1 else f"{digest}-{seen[digest]}")
    return keys
