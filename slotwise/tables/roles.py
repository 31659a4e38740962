"""Proposes what each column is for: the label, a slot, an answer, or nothing."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.language.tables import TableWords
from slotwise.tables.cells import tally_filled
from slotwise.tables.exports import is_export
from slotwise.tables.grid import Grid
from slotwise.tables.labels import label_parts
from slotwise.tables.quantities import unit_in_name
from slotwise.tables.table import Column
from slotwise.tables.type_inference import infer_type
from slotwise.values import NUMERIC, SHAPED, SlotType

_WORDED = (SlotType.CATEGORY, SlotType.TEXT, SlotType.NAME)
_UNSEARCHED = (SlotType.TEXT, SlotType.NAME, SlotType.PATTERN, *SHAPED)
_DIGEST = re.compile(r"\$(2[aby]|argon2\w*)\$.+|pbkdf2.+|[0-9a-f]{32,}|[0-9a-f-]{36}")
_IDENTIFYING = ("label", "weak_label", "id", "numbering")
_SCREENED = 200  # rows looked at for digests, and for the label of a joined table
_FIT_LABEL, _VARIED_LABEL = 0.6, 0.5


@dataclass(frozen=True)
class Roles:
    label: tuple[str, ...]
    slots: tuple[str, ...]
    answers: tuple[str, ...]
    left_out: Mapping[str, str]  # to the reason


def secrets_in(grid: Grid) -> list[str]:
    """The columns that are never typed, shown or quoted, unless the bot file names them."""
    words = grid.language.tables
    secrets = [
        name
        for name in grid.columns
        if words.ends_with(name, "secret")
        or words.mentions(name, "password")
        or _is_digests(grid, name)
    ]
    # Without a password beside it, salt is an ingredient.
    return secrets and secrets + [name for name in grid.columns if words.is_just(name, "salt")]


def assign_roles(
    columns: Mapping[str, Column],
    words: TableWords,
    label: Sequence[str],
    *,
    is_grouped: bool = False,
) -> Roles:
    """The parts of a label that is made of several columns have roles of their own too."""
    slots, answers, left_out = [], [], {}
    is_exported = is_grouped and is_export(columns, words)
    for name, column in columns.items():
        if [name] == [*label]:
            continue
        if not column.values:
            left_out[name] = "empty"
        elif _is_internal(column, words):
            left_out[name] = "an internal id"
        elif is_exported and words.mentions(name, "back_office"):
            left_out[name] = "for the shop, and not its customers"
        elif (
            column.type in _UNSEARCHED
            or _is_constant(column)
            or words.ends_with(name, "coordinate")
            or (is_grouped and words.ends_with(name, "code"))
            or (is_exported and words.mentions(name, "former_price"))
        ):
            answers.append(name)
        else:
            slots.append(name)
    return Roles(tuple(label), tuple(slots), tuple(answers), left_out)


def label_of(grid: Grid, table: str, unwanted: Collection[str] = ()) -> str:
    """The column that best names the rows of a table whose columns need not all be read."""
    language, columns = grid.language, []
    left_out = {*secrets_in(grid), *grid.hidden, *unwanted}
    for name in (each for each in grid.columns if each not in left_out):
        cells = grid.columns[name][:_SCREENED]
        kind = infer_type(name, tally_filled(cells, language.tables.cells, names=False), language)
        columns.append(Column.of(name, kind, cells))
    return choose_label(columns, noun_of([table], columns, language), language.tables)


def made_label(
    columns: Mapping[str, Column], noun: str, words: TableWords, *, is_joined: bool
) -> list[str]:
    """The columns to make a label of. There are none if one column names the rows well enough."""
    best = columns[choose_label(columns.values(), noun, words)]
    is_varied = len(best.values) >= (1 if is_joined else _VARIED_LABEL) * len(best.codes)
    is_fit = is_varied and _fitness_as_label(best, noun, words) >= _FIT_LABEL
    parts = [] if is_fit or words.is_just(best.name, "label") else label_parts(columns, words)
    return parts if len(parts) > 1 else []


def noun_of(names: Iterable[str], columns: Collection[Column], language: Language) -> str:
    """What one row is, by a constant column of kinds, the table's `names`, or a naming column."""
    words, singular = language.tables, language.nouns.singular
    for column in columns:
        if words.is_just(column.name, "kind") and column.type in _WORDED and _is_constant(column):
            return singular(str(column.values[0]).lower())
    # "flight_no" and "product name" say what they identify; "area" identifies nothing.
    identifying = (
        c.name
        for c in columns
        if words.ends_with(c.name, *_IDENTIFYING) and c.type is not SlotType.PHONE
    )
    for name in [*names, *islice(identifying, 2)]:
        parts = re.findall(r"[^\W\d]{3,}", words.words_of(name).lower())
        nouns = [word for word in parts if word not in words.not_nouns]
        if nouns:
            head = nouns[0] if words.head_comes_first else nouns[-1]
            return words.members.get(head) or singular(head)
    return words.default_noun


def about_of(column: Column, others: Iterable[str], language: Language) -> str:
    """A column's `about` where the bot file gives none. Trained models depend on these words."""
    name, words = column.name, language.tables
    if column.unit and (unit := unit_in_name(name, language)):
        rest = re.sub(rf"[\W_]+{words.before_unit}[\W_]*$", "", name[: name.rindex(unit)])
        is_cut_short = words.words_of(rest).endswith(
            language.nouns.complement.rstrip()
        )  # "no. of weeks"
        name = rest if rest and not is_cut_short else name
    return words.words_of(turned_round(column, name, others, language))


def may_be_capacity(column: Column, about: str, language: Language) -> bool:
    """Whether it seems to count what a row has room for. Litres may be meant exactly."""
    is_count = column.type is SlotType.INTEGER and not language.units.dimension(column.unit)
    is_price = language.tables.mentions(column.name, "money")
    return is_count and not is_price and language.tables.names_capacity(column.name, about)


def is_capacity(column: Column, about: str, language: Language) -> bool:
    """Whether that is so plain that a bot file need not say it."""
    is_plain = any(map(language.tables.is_just_capacity, (column.name, about)))
    return is_plain and may_be_capacity(column, about, language)


def turned_round(column: Column, name: str, others: Iterable[str], language: Language) -> str:
    """One of several prices reads better so: "single price", "max price"."""
    parent, _, child = name.partition("_")
    siblings = sum(other.startswith(f"{parent}_") for other in others)
    is_tariff = child.isalpha() and siblings > 1 and column.type in NUMERIC
    return f"{child} {parent}" if is_tariff and language.tables.is_just(parent, "money") else name


def _is_digests(grid: Grid, name: str) -> bool:
    cells = [cell for cell in grid.columns[name][:_SCREENED] if cell is not None]
    is_opaque = bool(cells) and all(_DIGEST.fullmatch(str(cell)) for cell in cells)
    return is_opaque and not grid.language.tables.ends_with(name, "id")


def _is_constant(column: Column) -> bool:
    """A lone value among empty cells is not constant: it tells rows apart."""
    return len(column.values) == 1 and column.filled == len(column.codes)


def _is_internal(column: Column, words: TableWords) -> bool:
    is_count = column.type is SlotType.INTEGER and len(column.values) == len(column.codes)
    is_position = words.is_just(column.name, "position", "numbering") or column.name == "#"
    is_id = words.ends_with(column.name, "id") and column.type is not SlotType.BOOLEAN
    return is_id or (is_count and is_position)


def choose_label(columns: Iterable[Column], noun: str, words: TableWords) -> str:
    candidates = [column for column in columns if column.values]
    if not candidates:
        raise SlotwiseError("the table has no column that can name a row; add one called 'name'")
    return max(candidates, key=lambda column: _fitness_as_label(column, noun, words)).name


def _fitness_as_label(column: Column, noun: str, words: TableWords) -> float:
    name = column.name
    variety = len(column.values) / len(column.codes)
    is_about_noun = noun in words.words_of(name).lower().split()
    is_numbering = words.ends_with(name, "id", "code", "numbering") and not words.ends_with(
        name, "contact"
    )
    if is_numbering:
        # "TR7075" can be said aloud, and a timetable has nothing better.
        is_spoken = is_about_noun or not all(str(v).isdigit() for v in column.values[:20])
        is_short = max(len(str(value)) for value in column.values[:20]) <= 12
        return variety * (0.85 if is_spoken and is_short else 0.2) + (0.5 if is_about_noun else 0)
    if column.type not in _WORDED or words.ends_with(name, "prose", "coordinate"):
        return variety * (0.8 if is_about_noun else 0.1)
    if words.is_just(name, "label") or words.words_of(name).lower() == noun:
        return 0.5 + 3 * variety
    if words.ends_with(name, "label") and not words.mentions(name, "name_part"):
        return variety * (3 if is_about_noun else 2)
    if words.is_just(name, "weak_label") or words.ends_with(name, "label"):
        return variety * 1.8
    # Tables mostly start with what names a row, and `max` keeps the first of equals.
    return round(variety, 1) * (0.5 if words.ends_with(name, "contact") else 1)


def is_prose(column: Column) -> bool:
    """Sentences, unlike links, which are one word, and addresses, which are mostly capitalised."""
    cells = [str(cell).split() for cell in column.values[:200]]
    plain = sum(word[0].islower() for words in cells for word in words)
    return column.type is SlotType.TEXT and plain >= 2 * len(cells) > 0
