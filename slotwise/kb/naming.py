"""Finds the rows that an act names or points at."""

from collections.abc import Sequence

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import OneOf, values_in
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State, TaskState
from slotwise.kb.ranking import PAGE, SearchableRows


def chosen_rows(
    search: Search, rows: SearchableRows, every: SearchableRows, state: State, best: Sequence[Row]
) -> tuple[list[Row], tuple[int, ...]]:
    """Those of the message's CHOOSEs, and the places of the acts that did not find all theirs."""
    found, in_vain = dict[str, Row](), []
    for place, act in enumerate(state.acts(User.CHOOSE, task=search.name)):
        meant = rows_meant(search, rows, every, state, act, best)
        found |= {row.key: row for row in meant}
        if len(meant) < max(len(values_in(act.constraint)[:PAGE]), 1):
            in_vain.append(place)
    return [*found.values()][:PAGE], tuple(in_vain)


def rows_meant(
    search: Search,
    rows: SearchableRows,
    every: SearchableRows,
    state: State,
    act: UserAct,
    best: Sequence[Row] = (),
) -> list[Row]:
    """`rows` are those that may be offered, and come before the others of `every`."""
    task = state.task(search.name)
    if isinstance(act.constraint, OneOf):
        # Of the rows that share a name, the one that fits the constraints best is meant.
        names = (OneOf((name,)) for name in act.constraint.values[:PAGE])
        return [
            row
            for name in names
            for row in rows.nearest(task, 1, name) or every.nearest(task, 1, name)
        ]
    keys = _pointed_at(act.position, task, best) if act.position else [act.name] if act.name else []
    return [*every.keyed(keys).values()]


def _pointed_at(position: int, task: TaskState, best: Sequence[Row]) -> Sequence[str]:
    """A place in the last list; or with none, among the rows offered and then the matches."""
    keys = task.listed or task.shown
    if not task.listed and (position > 0 or not keys):
        keys = tuple(dict.fromkeys((*keys, *(row.key for row in best[:PAGE]))))
    return keys[position - (position > 0) :][:1] if abs(position) <= len(keys) else ()
