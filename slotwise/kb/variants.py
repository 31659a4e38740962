"""Gives the rows of a lookup their variants."""

from collections.abc import Collection, Mapping, Sequence

from slotwise.dialog.acts import User
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State
from slotwise.dialog.variants import fitting
from slotwise.kb.ranking import SearchableRows


def variants_of(
    search: Search, rows: SearchableRows, found: Mapping[str, Row]
) -> Mapping[str, Sequence[Row]]:
    """All the rows of each one's thing."""
    variants = rows.variants(found) if search.group_by else {}
    return {key: variants.get(key) or [row] for key, row in found.items()}


def with_variants(
    search: Search, rows: SearchableRows, state: State, found: Collection[Row]
) -> Mapping[str, Row]:
    """By the key of each row, the variant of it that fits, with all the others that do.

    What the message has just said counts first. "Which sizes does it come in?" is not narrowed by
    a size that was wanted before.
    """
    keyed = {row.key: row for row in found}
    if not search.group_by:
        return keyed
    constraints = state.task(search.name).constraints
    said = [act.slot for act in state.acts(User.INFORM, task=search.name)]
    asked = [act.slot for act in state.acts(User.REQUEST, task=search.name)]
    names = sorted(constraints, key=lambda name: name not in said)
    heeded = {name: constraints[name] for name in names if name in said or name not in asked}
    variants = variants_of(search, rows, keyed)
    return {key: fitting(row, variants[key], heeded) for key, row in keyed.items()}
