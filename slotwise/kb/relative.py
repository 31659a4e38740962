"""Constraints that depend on the table: "cheaper than that", "one like it", "for 30 people".

A tracker sees no rows, so these are worked out after it, and the lookup is made with them.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from slotwise.dialog.acts import User
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint, OneOf, Range, exactly, overlap
from slotwise.dialog.row_references import RELATIVE
from slotwise.dialog.rows import Revision, Row
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import State
from slotwise.kb.naming import rows_meant
from slotwise.kb.ranking import SearchableRows
from slotwise.kb.variants import with_variants
from slotwise.values import SlotType


def revision_of(
    search: Search, rows: SearchableRows, every: SearchableRows, state: State
) -> Revision:
    task = state.task(search.name)
    beliefs = {
        name: widened
        for name, belief in task.beliefs.items()
        if search.slots[name].is_capacity and (widened := _at_least(belief)) != belief
    }
    if state.before is None:  # the message has been undone, or acted on
        return Revision(beliefs)
    rejections = state.acts(User.REJECT, task=search.name)
    rejected = tuple(
        row.key for act in rejections for row in rows_meant(search, rows, every, state, act)
    )
    requests = state.acts(*RELATIVE, task=search.name)
    anchors = rows_meant(search, rows, every, state, requests[0]) if requests else []
    if not anchors:
        return Revision(beliefs, rejected)

    anchor = with_variants(search, rows, state, anchors)[anchors[0].key]
    held = task.constraints | {name: c for name, b in beliefs.items() if (c := b.likeliest)}
    new: dict[str, Constraint] = {}
    for act in requests:
        slot = search.slots.get(act.slot or "")
        if slot and (bound := _beyond(slot, anchor, upwards=act.type is User.MORE)):
            new[slot.name] = _within(held.get(slot.name), bound)
    unmet = () if not new or rows.count(held | new) else tuple(new)
    if unmet:
        new = {}  # so that the user keeps the search and the row that they had
    if state.acts(User.SIMILAR, task=search.name):
        said = {act.slot for act in state.heard if act.task == search.name}
        slots = [slot for name, slot in search.slots.items() if name not in said]
        new |= _likeness(slots, rows, anchor, held | new)
    beliefs |= {name: Belief.certain(each) for name, each in new.items()}
    return Revision(beliefs, rejected, anchor, unmet)


def passed_over(search: Search, state: State, revision: Revision) -> set[str]:
    """The rows that were turned down, and the one in whose place the message wants another."""
    earlier = state.before.tasks.get(search.name) if state.before else None
    wants_another = state.acts(User.ALTERNATIVES) and state.changed(search.name)
    row = revision.anchor or (earlier.offer if earlier and wants_another else None)
    return {*state.task(search.name).rejected, *([row.key] if row else [])}


def _at_least(belief: Belief) -> Belief:
    weights: dict[Constraint, float] = defaultdict(float)
    for each, weight in belief.weights:
        weights[Range(min=max(each.values)) if isinstance(each, OneOf) else each] += weight
    return Belief.of(weights)


def _beyond(slot: Slot, row: Row, *, upwards: bool) -> Constraint | None:
    """What lies above, or below, all that the row has. None if that is not known."""
    cells = row.spread(slot.name)
    if cells and not slot.order:
        return Range(above=max(cells)) if upwards else Range(below=min(cells))
    places = [slot.order.index(cell) for cell in cells if cell in slot.order]
    if not places:
        return None
    return OneOf(slot.order[max(places) + 1 :] if upwards else slot.order[: min(places)])


def _within(old: Constraint | None, bound: Constraint) -> Constraint:
    """Cheaper than this, and still within the budget; unless nothing could be both."""
    if not (isinstance(old, Range) and isinstance(bound, Range)):
        return bound
    return bound if (both := overlap(old, bound)).is_empty else both


def _likeness(
    slots: list[Slot], rows: SearchableRows, row: Row, held: Mapping[str, Constraint]
) -> dict[str, Constraint]:
    """The row's first category, which says what it is, and as many more as leave another match."""
    kept: dict[str, Constraint] = {}
    for name, same in _shared_categories(slots, rows, row):
        wanted = {**held, **kept, name: same}
        itself = all(each.admits(row.cells[column]) for column, each in wanted.items())
        if not kept or rows.count(wanted) > itself:
            kept[name] = same
    return kept


def _shared_categories(
    slots: list[Slot], rows: SearchableRows, row: Row
) -> Iterator[tuple[str, Constraint]]:
    for slot in slots:
        cell = row.cells[slot.name]
        is_category = slot.type is SlotType.CATEGORY and not row.varies(slot.name)
        if is_category and cell is not None and rows.count({slot.name: exactly(cell)}) > 1:
            yield slot.name, exactly(cell)
