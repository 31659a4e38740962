"""Finds the things that a message puts into a basket, or takes out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from slotwise.dialog.acts import BASKET_EDITS, UserAct
from slotwise.dialog.baskets import MOST_LINES, names_a_row
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State, TaskState
from slotwise.kb.naming import rows_meant
from slotwise.kb.ranking import PAGE, SearchableRows, meets_all


def things_edited(
    search: Search, rows: SearchableRows, state: State, best: Sequence[Row]
) -> Iterator[tuple[Row, ...]]:
    """For each edit, the things that it may mean, each with all of its variants."""
    edits, offer = state.acts(*BASKET_EDITS, task=search.name), state.task(search.name).offer
    discussed = latest = [*rows.keyed([offer.key]).values()] if offer and edits else []
    for edit in edits[:MOST_LINES]:
        if names_a_row(edit):
            found = rows_meant(search, rows.narrowed(dict(edit.variant)), rows, state, edit, best)
        else:  # in "two medium tees and a large one", the second goes by the first
            found = latest if edit.variant else discussed
            if edit.variant and not any(_may_be(search, edit, row) for row in found):
                found = rows.narrowed(dict(edit.variant)).matches(TaskState(), PAGE) or found
        variants = rows.variants({row.key for row in found})
        yield tuple(replace(row, variants=tuple(variants.get(row.key, ()))) for row in found)
        latest = found if len(found) == 1 else latest


def _may_be(search: Search, edit: UserAct, row: Row) -> bool:
    """A size is wanted of the thing under discussion, but "a mug" is not a jacket."""
    return meets_all(row, {name: each for name, each in edit.variant if name not in search.varying})
