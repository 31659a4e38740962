"""Answers that go beyond one row's cells: comparisons, statistics, and why a row was offered."""

from collections.abc import Sequence
from typing import Any

from slotwise.dialog.acts import Manner, Say, User, UserAct
from slotwise.dialog.constraints import values_in
from slotwise.dialog.forms import filled
from slotwise.dialog.row_references import MOST_COMPARED, RELATIVE, STATISTICS
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.policy.plan import Plan
from slotwise.values import ENUMERATED, ORDERED, SlotType

TOP = 3  # rows, if the user does not say how many
PLACES = 8  # past these, a sum of fractions has only the errors of binary arithmetic

_COMPARABLE = (*ENUMERATED, *ORDERED, SlotType.BOOLEAN)


def respond(plan: Plan, search: Search, requested: Sequence[str]) -> bool:
    """Returns whether that is all that there is to say of the search."""
    state, lookup, said = plan.state, plan.lookups[search.name], len(plan.acts)
    is_of_matches = lookup.count and not state.acts(User.CHOOSE, task=search.name)
    if comparisons := state.acts(User.COMPARE, task=search.name):
        if _has_named_rows(plan, search) and (lookup.chosen or lookup.count):
            _compare(plan, search, comparisons, requested)
    elif (top := state.acts(User.TOP, task=search.name)) and is_of_matches:
        _list_top(plan, search, top[0].count or TOP, requested)
    elif state.acts(User.LIST) and requested and is_of_matches and lookup.count > 1:
        plan.say(
            Say.COMPARE, search.name, rows=lookup.best, values=(*requested,), count=lookup.count
        )
    elif state.acts(User.EXPLAIN, task=search.name):
        _explain(plan, search)
    if (asked := state.acts(*STATISTICS, task=search.name)) and (lookup.chosen or is_of_matches):
        _sum_up(plan, search, asked)
    if len(plan.acts) == said and state.acts(*RELATIVE, task=search.name):
        _report_dead_end(plan, search)
    return len(plan.acts) > said


def recap(plan: Plan) -> None:
    """ "What have I asked for?"."""
    state, said = plan.state, len(plan.acts)
    if not state.acts(User.RECAP):
        return
    for name in state.stack:
        task = state.task(name)
        if name in plan.schema.forms and (values := filled(plan.schema.forms[name], state)):
            plan.say(Say.RECALL, name, filled=values)
        elif name in plan.schema.searches and (task.constraints or task.sort or task.wish):
            plan.say(Say.RECAP, name)
    for source, form in plan.schema.baskets.items():
        if form.name not in state.stack and (lines := state.task(form.name).basket.lines):
            plan.say(Say.BASKET, source, lines=lines)
    for done in (each for each in state.done if each.is_certain and each.task in plan.schema.forms):
        values = {n: c for n, c in done.values.items() if n in plan.schema.forms[done.task].slots}
        plan.say(Say.RECEIPT, done.task, filled=values, name=done.reference)
    if len(plan.acts) == said:
        plan.say(Say.NOTHING_TO_RECAP)


def _has_named_rows(plan: Plan, search: Search) -> bool:
    """If one that the message names or points at is not there, says so."""
    lookup, acts = plan.lookups[search.name], plan.state.acts(User.CHOOSE, task=search.name)
    if lookup.not_found:
        _say_not_found(plan, search, acts[lookup.not_found[0]])
    return not lookup.not_found


def _say_not_found(plan: Plan, search: Search, act: UserAct) -> None:
    found = {row.cells[search.label.name] for row in plan.lookups[search.name].chosen}
    names = tuple(name for name in values_in(act.constraint) if name not in found)
    plan.say(Say.NO_SUCH_ROW if names or act.position else Say.WHICH_ROW, search.name, values=names)


def _compare(
    plan: Plan, search: Search, comparisons: Sequence[UserAct], requested: Sequence[str]
) -> None:
    lookup = plan.lookups[search.name]
    is_of_matches = not plan.state.acts(User.CHOOSE, task=search.name)
    rows = lookup.best if is_of_matches else lookup.chosen
    rankings = [act for act in comparisons if act.slot]
    if len(rows) < 2 or (len(rows) > MOST_COMPARED and not (requested or rankings)):
        if len(rows) == 1:
            plan.say(Say.DESCRIBE, search.name, rows=rows)
        plan.say(Say.WHICH_ROW, search.name, values=(*requested,), manner="several")
        return
    for act in rankings:
        _rank(plan, search, rows, search.columns[str(act.slot)], act.name == User.HIGHEST)
    if columns := [name for name in requested if all(act.slot != name for act in rankings)]:
        rows = tuple(sorted(rows, key=lambda row: row.cells[columns[0]] is not True))
        count = lookup.count if is_of_matches else None
        plan.say(Say.COMPARE, search.name, rows=rows, values=(*columns,), count=count)
    elif not rankings:
        shared = {name: slot for name, slot in search.answers.items() if name not in search.varying}
        comparable = [
            n for n, slot in {**search.slots, **shared}.items() if slot.type in _COMPARABLE
        ]
        differing = [n for n in comparable if len({frozenset(row.spread(n)) for row in rows}) > 1]
        manner: Manner = "different" if differing else "alike"
        plan.say(
            Say.COMPARE, search.name, rows=rows, values=(*(differing or comparable),), manner=manner
        )


def _rank(plan: Plan, search: Search, rows: Sequence[Row], slot: Slot, descending: bool) -> None:
    """A winner needs a rival whose value is known, and no equal."""
    points = {row.key: _extreme(slot, row, descending) for row in rows}
    known = [row for row in rows if points[row.key] is not None]
    known.sort(key=lambda row: points[row.key], reverse=descending)
    ranked = (*known, *(row for row in rows if row not in known))
    if len(known) > 1 and points[known[0].key] != points[known[1].key]:
        manner: Manner = "highest" if descending else "lowest"
        plan.say(Say.WINNER, search.name, slot.name, rows=ranked, manner=manner)
    else:
        plan.say(Say.COMPARE, search.name, rows=ranked, values=(slot.name,))


def _extreme(slot: Slot, row: Row, descending: bool) -> Any:
    cells = row.spread(slot.name)
    if slot.type not in ORDERED:
        cells = tuple(slot.order.index(cell) for cell in cells if cell in slot.order)
    return (max if descending else min)(cells, default=None)


def _list_top(plan: Plan, search: Search, most: int, requested: Sequence[str]) -> None:
    lookup, sort = plan.lookups[search.name], plan.state.task(search.name).sort
    rows = tuple(row for row in lookup.best[:most] if not sort or row.cells[sort.slot] is not None)
    if len(rows) > 1:
        plan.say(Say.LIST, search.name, rows=rows, count=lookup.count, manner="top")
        if columns := [name for name in requested if not sort or name != sort.slot]:
            plan.say(Say.COMPARE, search.name, rows=rows, values=(*columns,))


def _sum_up(plan: Plan, search: Search, asked: Sequence[UserAct]) -> None:
    if not _has_named_rows(plan, search):
        return
    lookup = plan.lookups[search.name]
    if plan.state.acts(User.COUNT) and not lookup.chosen:
        plan.say(Say.COUNT, search.name, count=lookup.count)
    for act in asked:
        if not (found := lookup.statistics.get(str(act.slot))):
            plan.say(Say.OPTIONS, search.name, act.slot)
            continue
        values = {
            User.AVERAGE: (round(found.total / found.count, PLACES),),
            User.RANGE: (found.low, found.high),
            User.TOTAL: (round(found.total, PLACES),),
        }[act.type]
        plan.say(
            Say(act.type),
            search.name,
            act.slot,
            values=values,
            rows=lookup.chosen,
            count=found.count,
        )


def _explain(plan: Plan, search: Search) -> None:
    if not _has_named_rows(plan, search):
        return
    lookup, task = plan.lookups[search.name], plan.state.task(search.name)
    row = lookup.chosen[0] if lookup.chosen else lookup.offer
    if not row and (task.constraints or task.wish):
        plan.say(Say.RECAP, search.name)
    elif row and row.key in lookup.full:  # so it is not among the matches
        plan.say(Say.FULL, search.name, rows=(row,))
    elif not row:
        plan.say(Say.WHICH_ROW, search.name)
    else:
        leader = lookup.best[0].cells[task.sort.slot] if task.sort and lookup.best else None
        manner: Manner | None = None
        if task.sort and leader is not None and leader in row.spread(task.sort.slot):
            manner = "highest" if task.sort.descending else "lowest"
        if task.wish and row.key not in lookup.grounds:
            manner = "different"
        plan.say(Say.EXPLAIN, search.name, rows=(row,), count=lookup.count, manner=manner)


def _report_dead_end(plan: Plan, search: Search) -> None:
    """Of a relative request that could not be made into a constraint."""
    revision, state = plan.lookups[search.name].revision, plan.state
    if not revision.anchor:
        act = state.acts(*RELATIVE, task=search.name)[0]
        if act.constraint or not state.changed(search.name):
            _say_not_found(plan, search, act)
        return
    for act in state.acts(User.LESS, User.MORE, task=search.name):
        if act.slot in revision.unmet:
            manner: Manner = "highest" if act.type is User.MORE else "lowest"
            plan.say(Say.NO_MATCH, search.name, act.slot, rows=(revision.anchor,), manner=manner)
        elif act.slot not in revision.beliefs:  # its cell is empty
            plan.say(Say.ANSWER, search.name, act.slot, rows=(revision.anchor,))
