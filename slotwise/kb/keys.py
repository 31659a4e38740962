"""Gives each row a key that outlives reordering, so that a stored conversation can name it."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b

from slotwise.errors import SlotwiseError, suggest
from slotwise.kb.grid import Grid
from slotwise.kb.tidying import text_of
from slotwise.language.data import load
from slotwise.language.names import parts_of


def keys_of(grid: Grid, key: str | None = None, label: str = "") -> list[str]:
    """From the `key` column, the primary key, an id column or the label; or else the content."""
    if key is not None:
        return _declared_keys(grid, key)
    ids = [(name,) for name in grid.columns if _is_id(name)]
    for names in filter(None, [grid.primary_key, *ids, (label,)]):
        if keys := _unique_keys(grid, names):
            return keys
    return _content_keys(grid)


def _is_id(column: str) -> bool:
    # Not by `words_of`, whose dictionary would slow the start of every bot.
    return any(part.lower() in load("tables")["columns"]["id"] for part in parts_of(column)[-1:])


def _declared_keys(grid: Grid, key: str) -> list[str]:
    if key not in grid.columns:
        raise SlotwiseError(f"{grid.name} has no column '{key}'; {suggest(key, grid.columns)}")
    if keys := _unique_keys(grid, [key]):
        return keys
    cells = grid.columns[key]
    repeated = Counter(map(text_of, cells)).most_common(1)[0][0]
    fault = "an empty cell" if None in cells else f"'{repeated}' more than once"
    raise SlotwiseError(
        f"{grid.name}, column '{key}' has {fault}, so it cannot be the key; "
        "name a column that tells every row apart, or remove `key:`"
    )


def _unique_keys(grid: Grid, names: Sequence[str]) -> list[str] | None:
    if any(name not in grid.columns or None in grid.columns[name] for name in names):
        return None
    texts = [list(map(text_of, grid.columns[name])) for name in names]
    keys = list(map("|".join, zip(*texts, strict=True))) if texts[1:] else texts[0]
    return keys if len(set(keys)) == len(keys) else None


def _content_keys(grid: Grid) -> list[str]:
    seen: Counter[str] = Counter()
    keys = []
    for row in zip(*(grid.columns[name] for name in sorted(grid.columns)), strict=True):
        digest = blake2b(repr(row).encode(), digest_size=8).hexdigest()
        seen[digest] += 1
        keys.append(digest if seen[digest] == 1 else f"{digest}-{seen[digest]}")
    return keys
