"""Tables in which several rows are variants of one thing: the columns that tell those apart."""

from collections.abc import Iterable

import numpy as np

from slotwise.language import Language
from slotwise.tables.table import EMPTY, Column
from slotwise.values import ORDERED, SlotType

MOST_VARIANTS = 2_500  # of one thing


def things_of(group: Column) -> np.ndarray[tuple[int], np.dtype[np.intp]]:
    """For each row, a number that only its variants share. A row with no value stands alone."""
    alone = len(group.values) + np.arange(len(group.codes))
    return np.where(group.codes == EMPTY, alone, group.codes).astype(np.intp)


def varying_columns(group: Column, columns: Iterable[Column]) -> tuple[str, ...]:
    things = things_of(group)
    count = len(np.unique(things))
    return tuple(each.name for each in columns if _split(things, each).max(initial=-1) >= count)


def naming_columns(group: Column, columns: Iterable[Column], language: Language) -> tuple[str, ...]:
    """As few as tell the variants apart. A price or a stock only follows from a size or colour."""
    candidates = [
        column
        for column in columns
        if column.type in (SlotType.CATEGORY, *ORDERED)
        and not language.units.is_currency(column.unit)
        and not language.tables.mentions(column.name, "money", "stock", "code", "id", "picture")
    ]
    parts, naming = np.unique(things_of(group), return_inverse=True)[1], []
    for column in sorted(candidates, key=lambda column: column.type is not SlotType.CATEGORY):
        if (finer := _split(parts, column)).max(initial=0) > parts.max(initial=0):
            parts = finer
            naming.append(column.name)
    return tuple(naming)


def _split(parts: np.ndarray, column: Column) -> np.ndarray:
    """Numbers the different pairs of a part and a cell, from 0."""
    return np.unique(parts * (len(column.values) + 1) + column.codes + 1, return_inverse=True)[1]
