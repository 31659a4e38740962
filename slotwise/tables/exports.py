"""Makes a plain table of a shop's export: one whole row for each variant that is on sale."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress, pairwise

from slotwise.errors import SlotwiseError, require
from slotwise.language.tables import TableWords, parts_of
from slotwise.tables.cells import Raw
from slotwise.tables.grid import Grid, NoRows, text_of
from slotwise.tables.variants import MOST_VARIANTS

_MARKUP = re.compile(r"</\w+>|<br\b|&#?\w+;", re.IGNORECASE)
_BLOCKS = re.compile(r"^(p|div|br|li|tr|h\d|dt|dd)$")


def is_export(columns: Iterable[str], words: TableWords) -> bool:
    """Whether a grouped table comes from a shop's software, and not from a person."""
    return any(words.words_of(name).lower() in words.export.signs for name in columns)


def _title_of(
    columns: Collection[str], words: TableWords, group_by: str | None = None
) -> str | None:
    """The column that names a thing, which the one that groups its rows need not do."""
    names = [name for name in columns if not words.mentions(name.lower(), "option", "variant")]
    titles = [name for name in names if words.ends_with(name, "label", "weak_label")]
    return min(
        titles, key=lambda n: (n != group_by, not words.is_just(n, "label")), default=group_by
    )


def thing_label(columns: Collection[str], words: TableWords, group_by: str | None) -> list[str]:
    """A grouped table's label, where the builder gives none. It repeats, unlike any other's."""
    return [str(_title_of(columns, words, group_by))] if group_by in columns else []


def grouping_of(grid: Grid) -> str | None:
    """The title column of an export in which only each product's first row has a title."""
    title = _title_of(grid.columns, grid.language.tables)
    if title is None or grid.is_sample or not any(grid.columns[title]):
        return None
    continues = [cell is None for cell in grid.columns[title]]
    if continues[0] or not any(continues):
        repeats = len(set(grid.columns[title])) < len(continues)
        has_variants = repeats or is_export(grid.columns, grid.language.tables)
        return title if has_variants and any(_option_pairs(grid)) else None
    # A table that merely lacks a few titles has no handle that its rows share, and no such columns.
    has_handle = any(_marks_runs(cells, continues) for cells in grid.columns.values())
    own = len(_own_columns(grid, continues)) - 1
    is_mostly_untitled = 2 * sum(continues) >= len(continues)
    is_grouped = has_handle or (own and (is_mostly_untitled or _variant_columns(grid)))
    return title if is_grouped else None


def with_whole_variants(grid: Grid, group_by: str) -> Grid:
    """Gives each row what only its thing's first row has, and each named option a column."""
    require(group_by, grid.columns, f"{grid.name} has no column")
    words = grid.language.tables
    title = str(_title_of(grid.columns, words, group_by))
    is_exported = is_export(grid.columns, words)
    continues = [cell is None for cell in grid.columns[title]]
    if any(continues) and not (continues[0] or grid.is_sample):
        kept = _variant_rows(grid, continues)
        grid = _with_rows(grid, kept)
        continues = [*compress(continues, kept)]
        states = (n for n in grid.columns if is_exported and n.lower() in words.export.unsold)
        for name in {group_by, *states, *_own_columns(grid, continues)}:
            grid.columns[name] = _filled_down(grid.columns[name], continues)
    sizes = Counter(cell for cell in grid.columns[group_by] if cell is not None)
    for value, size in sizes.most_common(1):
        if size > MOST_VARIANTS:
            raise SlotwiseError(
                f"{grid.name} has {size:,} rows whose '{group_by}' is '{text_of(value)}', and one "
                f"thing may have {MOST_VARIANTS:,} variants; group by a column that names a thing"
            )
    if grid.is_sample:
        return grid
    grid = _with_options(grid)  # first, so that no column goes when its products are withdrawn
    if not is_exported:
        return grid
    grid = _on_sale(grid)
    return replace(grid, columns={n: _without_markup(c) for n, c in grid.columns.items()})


def _variant_columns(grid: Grid) -> list[str]:
    words = grid.language.tables
    return [name for name in grid.columns if words.mentions(name.lower(), "variant", "option")]


def _marks_runs(cells: Sequence[Raw], continues: Sequence[bool]) -> bool:
    """Whether the cell is new in each first row, and the same in the rows that follow it."""
    firsts = [cell for cell, later in zip(cells, continues, strict=True) if not later]
    is_handle = None not in firsts and len(set(firsts)) == len(firsts)
    steps = zip(pairwise(cells), continues[1:], strict=True)
    return is_handle and all(above == cell for (above, cell), is_later in steps if is_later)


def _own_columns(grid: Grid, continues: Sequence[bool]) -> list[str]:
    """Those of the thing itself. One variant's sale price is not the others'."""
    return [
        name
        for name, cells in grid.columns.items()
        if any(cell is not None for cell in cells)
        and all(cell is None for cell in compress(cells, continues))
        and not grid.language.tables.mentions(name, "variant")
    ]


def _filled_down(cells: Sequence[Raw], continues: Sequence[bool]) -> list[Raw]:
    filled: list[Raw] = []
    for cell, is_later in zip(cells, continues, strict=True):
        filled.append(filled[-1] if is_later and cell is None else cell)
    return filled


def _variant_rows(grid: Grid, continues: Sequence[bool]) -> list[bool]:
    """An export also has a row for each further picture, which is no variant."""
    words = grid.language.tables
    pictures = [name for name in grid.columns if words.mentions(name, "picture")]
    telling = _variant_columns(grid) or [
        name
        for name, cells in grid.columns.items()
        if name not in pictures and not _marks_runs(cells, continues)
    ]

    def fills(row: int, names: Iterable[str]) -> bool:
        return any(grid.columns[name][row] is not None for name in names)

    return [
        not is_later or fills(row, telling) or not fills(row, pictures)
        for row, is_later in enumerate(continues)
    ]


def _with_options(grid: Grid) -> Grid:
    """ "Option1 Name" and "Option1 Value" become a column "Size", whichever option that is."""
    columns, size = dict(grid.columns), len(next(iter(grid.columns.values())))
    options: dict[str, tuple[str, list[Raw]]] = {}
    for names, values in _option_pairs(grid):
        for row, (name, value) in enumerate(
            zip(columns.pop(names), columns.pop(values), strict=True)
        ):
            if name is None or text_of(value).casefold() in grid.language.tables.cells.no_option:
                continue
            if (key := text_of(name).casefold()) not in options:
                options[key] = text_of(name), [None] * size
            options[key][1][row] = value
    added = {
        name if name not in columns else f"{name} 2": cells for name, cells in options.values()
    }
    return replace(grid, columns=columns | added)


def _option_pairs(grid: Grid) -> Iterator[tuple[str, str]]:
    words = grid.language.tables
    options = [name for name in grid.columns if words.mentions(name.lower(), "option")]
    stems = {name: "".join(parts_of(name)[:-1]).casefold() for name in options}
    values = {stems[name]: name for name in options if words.ends_with(name, "value")}
    for name in options:
        if words.ends_with(name, "label") and stems[name] in values:
            yield name, values.pop(stems[name])


def _on_sale(grid: Grid) -> Grid:
    words = grid.language.tables
    states = [
        (cells, unsold)
        for name, cells in grid.columns.items()
        if (unsold := words.export.unsold.get(name.lower()))
    ]
    size = len(next(iter(grid.columns.values())))
    kept = [
        not any(text_of(cells[row]).lower() in unsold for cells, unsold in states)
        for row in range(size)
    ]
    if not any(kept):
        problem = "has only products that are not on sale; publish one in the shop"
        raise NoRows(_with_rows(grid, kept), problem)
    if all(kept):
        return grid
    warning = f"{kept.count(False):,} of its rows are left out, as drafts or not on sale"
    return replace(_with_rows(grid, kept), warnings=[*grid.warnings, warning])


def _with_rows(grid: Grid, kept: Sequence[bool]) -> Grid:
    return replace(grid, columns={n: [*compress(c, kept)] for n, c in grid.columns.items()})


def _without_markup(cells: Sequence[Raw]) -> list[Raw]:
    marked = {cell for cell in set(cells) if isinstance(cell, str) and _MARKUP.search(cell)}
    plain: dict[Raw, Raw] = {cell: _plain(cell) for cell in marked}
    return [plain.get(cell, cell) for cell in cells]


def _plain(html: str) -> str | None:
    """Each paragraph or item of a list becomes a sentence, so that it can be quoted alone."""
    from bs4 import BeautifulSoup

    soup = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    for tag in soup(["td", "th"]):
        tag.append(" ")
    for tag in soup(_BLOCKS):
        tag.insert_before("\0")
        tag.append("\0")
    blocks = [" ".join(words) for each in soup.get_text().split("\0") if (words := each.split())]
    stopped = (f"{each}." if blocks[1:] and each[-1] not in ".!?:;," else each for each in blocks)
    return " ".join(stopped) or None
