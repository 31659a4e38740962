"""The knowledge base as a stage, and as the catalog of values."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from slotwise.dialog.acts import User
from slotwise.dialog.bus import Bus, Step
from slotwise.dialog.capacity import Ledger
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.events import BeliefUpdated, CallFinished, Event, Matched, QueryRequested
from slotwise.dialog.fold import revised
from slotwise.dialog.rows import Lookup, Revision, Row
from slotwise.dialog.schema import Form, Schema, Search
from slotwise.dialog.state import State, TaskState
from slotwise.kb.availability import Availability, limiting_form
from slotwise.kb.baskets import things_edited
from slotwise.kb.descriptions import Descriptions
from slotwise.kb.memory_table import MemoryRows
from slotwise.kb.naming import chosen_rows
from slotwise.kb.private_rows import PrivateRows
from slotwise.kb.ranking import PAGE, SearchableRows, Unreachable, meets_all
from slotwise.kb.relative import passed_over, revision_of
from slotwise.kb.statistics import statistics_of
from slotwise.kb.texts import Texts
from slotwise.kb.trigrams import TrigramIndex
from slotwise.kb.variants import variants_of, with_variants
from slotwise.tables.table import Table
from slotwise.values import ENUMERATED, ORDERED, SlotType, Value

NEAREST = 3
FEW_VALUES = 12  # a column with no more has them named, when it lacks the one that was wanted
MOST_LISTED = 5_000  # of a column's values; the others are found by their trigrams

logger = logging.getLogger(__name__)


class SoftKnowledgeBase:
    """Looks up every open search after each change of belief, and after each action.

    A lookup in a live table, or of what is booked, is I/O, which the driver does by `look_up`.
    """

    subscribes = (BeliefUpdated, CallFinished)
    publishes = (Matched, QueryRequested)

    def __init__(
        self, schema: Schema, tables: Mapping[str, Table], texts: Texts | None = None
    ) -> None:
        self._schema, self.texts = schema, texts
        self._indexes = _Indexes(schema, tables)

    def take(self, tables: Mapping[str, Table], twin: "SoftKnowledgeBase | None" = None) -> None:
        """Search these from now on. Their indexes are built first, so that no turn waits.

        A `twin`, of the same bot in another language, has already built them.
        """
        indexes = twin._indexes if twin else _Indexes(self._schema, tables)
        for name, search in self._schema.searches.items():
            indexes.rows(name)
            for column in (search.label.name, *search.slots):
                indexes.trigrams(name, column)
        self._indexes = indexes
        if self.texts:
            self.texts.take_tables(tables)

    def values(self, task: str, column: str) -> Sequence[Value]:
        return self._indexes.listed(task, column)

    def unlisted_in(self, task: str, column: str, text: str) -> Sequence[Value]:
        index = self._indexes.trigrams(task, column)
        return index.within(text) if index else ()

    def described(self, task: str, words: str) -> float:
        descriptions = self.texts.descriptions.get(task) if self.texts else None
        return max(descriptions.fitting(words).values(), default=0) if descriptions else 0

    def handle(
        self, event: BeliefUpdated | CallFinished, state: State
    ) -> Iterator[Matched | QueryRequested]:
        is_live = any(self._indexes.tables[name].whole.live for name in self._wanted(state))
        yield QueryRequested() if is_live or self._limited(state) else self.look_up(state)

    def look_up(self, state: State, ledger: Ledger | None = None) -> Matched:
        """With no ledger, nothing is booked."""
        lookups, vacancies = {}, {}
        descriptions = self.texts.descriptions if self.texts else {}
        limited = {
            form.name: self._availability(form, ledger, state) for form in self._limited(state)
        }
        for name in self._wanted(state):
            search = self._schema.searches[name]
            rows, form = self._indexes.rows(name), limiting_form(self._schema, name, state)
            try:
                if private := self._indexes.private.get(name):
                    own, seen, is_proved = private.visible(state)
                    found = _look_up(self._schema, search, own, own, seen, None)
                    lookups[name] = replace(found, is_proved=is_proved)
                    continue
                free = limited[form.name].free if form else rows
                lookups[name] = _look_up(
                    self._schema, search, free, rows, state, descriptions.get(name)
                )
            except Unreachable as error:
                logger.error("%s", error)
                lookups[name] = Lookup.unreachable(search.columns)
        for name in limited.keys() & {
            *state.stack,
            *(e.name for e in self._schema.baskets.values()),
        }:
            with suppress(Unreachable):  # the transaction that saves it will tell
                vacancies[name] = limited[name].vacancies(lookups)
        counts = {name: each.count for name, each in lookups.items() if not each.is_down}
        revisions = {n: e.revision for n, e in lookups.items() if e.revision != Revision()}
        answers = self.texts.answers(state, lookups) if self.texts else {}
        return Matched(counts, lookups, vacancies=vacancies, revisions=revisions, answers=answers)

    def _limited(self, state: State) -> list[Form]:
        forms = [limiting_form(self._schema, name, state) for name in self._wanted(state)]
        forms += map(self._schema.forms.get, state.stack)
        return [form for form in forms if form and form.capacity]

    def _availability(self, form: Form, ledger: Ledger | None, state: State) -> Availability:
        rows = self._indexes.rows(form.limited_search) if form.limited_search else None
        return Availability(self._schema, form, rows, ledger, state)

    def _wanted(self, state: State) -> list[str]:
        topic = state.topic(self._schema)
        forms = [form for name, form in self._schema.forms.items() if name in state.stack]
        wanted = {*state.stack, *(source for form in forms for source in form.sources)}
        wanted |= {act.task for act in state.heard if act.task}
        return [n for n, search in self._schema.searches.items() if n in wanted or search is topic]


class _Indexes:
    """What is derived from one reading of the tables, each part when it is first needed."""

    def __init__(self, schema: Schema, tables: Mapping[str, Table]) -> None:
        self._schema = schema
        self.tables = {name: tables[search.table] for name, search in schema.searches.items()}
        self.private = {
            name: PrivateRows(search, self.tables[name].whole)
            for name, search in schema.searches.items()
            if search.privacy
        }
        self.rows, self.listed = cache(self._open), cache(self._list)
        self.trigrams = cache(self._make_index)

    def _open(self, task: str) -> SearchableRows:
        search, table = self._schema.searches[task], self.tables[task]
        if not table.live:
            return MemoryRows(search, table)
        from slotwise.kb.live_rows import LiveRows

        return LiveRows(search, table)

    def _list(self, task: str, column: str) -> Sequence[Value]:
        tally = self.tables[task].tally(column)
        listed = tally.commonest(MOST_LISTED)
        is_ordered = self._schema.tasks[task].columns[column].type in ORDERED
        if len(listed) < MOST_LISTED or not is_ordered:
            return listed
        return tuple(dict.fromkeys([*listed, min(tally.items), max(tally.items)]))

    def _make_index(self, task: str, column: str) -> TrigramIndex | None:
        is_worded = self._schema.tasks[task].columns[column].type in (*ENUMERATED, SlotType.ROW)
        if not is_worded or len(self.listed(task, column)) < MOST_LISTED:
            return None
        return TrigramIndex([*map(str, self.tables[task].tally(column).items)])


def _look_up(
    schema: Schema,
    search: Search,
    rows: SearchableRows,
    every: SearchableRows,
    state: State,
    descriptions: Descriptions | None,
) -> Lookup:
    """`rows` may be counted and offered. A user may still speak of any other of `every`."""
    fitting = descriptions.meeting_wish(rows, state) if descriptions else None
    found = fitting or rows
    revision = revision_of(search, found, every, state)
    state = revised(state, {search.name: revision})
    task, passed = state.task(search.name), passed_over(search, state, revision)
    constraints, shown = task.constraints, {*task.shown, *passed}
    count = found.count(constraints)
    best = found.matches(task, PAGE + len(shown)) if count else []
    if descriptions and not (count or fitting):
        found = descriptions.like_constraints(rows, task)
    near = [] if count else found.nearest(task, NEAREST + len(shown))
    taken = [
        row
        for form in schema.forms.values()
        for slot, row in state.task(form.name).rows.items()
        if form.slots[slot].source == search.name
    ]
    if form := schema.baskets.get(search.name):
        taken += (line.row for line in state.task(form.name).basket.lines)
    held = [row.key for row in taken]
    known = every.keyed({*shown, *held, *([task.offer.key] if task.offer else [])})
    summary = found.summary(task, count)
    options = dict(summary.options)
    for slot in (act.slot for act in state.acts(User.OPTIONS, task=search.name) if act.slot):
        # "Which areas do you have?" is not narrowed by the area that was asked for.
        others = {name: each for name, each in constraints.items() if name != slot}
        options[slot] = found.tally(slot, others).commonest()
    chosen, not_found = chosen_rows(search, rows, every, state, best)
    offer = known.get(task.offer.key) if task.offer else None
    whole = with_variants(search, rows, state, [*best, *near, *chosen, *([offer] if offer else [])])
    named, full = tuple(whole[row.key] for row in chosen), set[str]()
    if rows is not every:
        spoken_of = {*known, *(row.key for row in named)}
        full = spoken_of - rows.keyed(spoken_of).keys()
    seen = variants_of(search, rows, {key: known[key] for key in shown if key in known})
    # They may have been shown as other variants, or under former keys.
    shown |= {row.key for variants in seen.values() for row in variants}
    met = {each[0].key for each in seen.values() if any(meets_all(r, constraints) for r in each)}
    met = {*fitting.keyed(met)} if fitting else met
    grounds = descriptions.grounds(whole.values(), task) if descriptions and fitting else {}
    return Lookup(
        count=count,
        best=tuple(whole[row.key] for row in best[:PAGE]),
        unseen=tuple(whole[row.key] for row in best if row.key not in shown)[:PAGE],
        left=count - len(met - full),
        nearest=tuple(whole[row.key] for row in near if row.key not in shown)[:NEAREST],
        instead={} if count else dict(_instead(search, every, state)),
        offer=offer and whole[offer.key],
        held={key: known[key] for key in held if key in known} | _unkeyed(search, every, taken),
        chosen=named,
        full=frozenset(full),
        options=options,
        # A size narrows down a thing's variants, and is not asked for before there is a thing.
        entropies={**summary.entropies, **dict.fromkeys(search.varying, 0.0)},
        entropy=summary.entropy,
        is_sampled=summary.is_sampled,
        not_found=not_found,
        passed_over=frozenset(row.key for key in passed for row in seen.get(key, ())),
        statistics=statistics_of(search, found, state, named),
        revision=revision,
        edited=tuple(things_edited(search, every, state, best)),
        heeds_wish=fitting is not None,
        grounds=grounds,
    )


def _instead(
    search: Search, rows: SearchableRows, state: State
) -> Iterator[tuple[str, tuple[Value, ...]]]:
    for act in state.acts(User.INFORM, task=search.name):
        slot = search.slots.get(act.slot or "")
        if slot and slot.type in ENUMERATED and isinstance(act.constraint, OneOf):
            values = rows.tally(slot.name, {}).commonest(FEW_VALUES + 1)
            if 0 < len(values) <= FEW_VALUES and not any(map(act.constraint.admits, values)):
                yield slot.name, values


def _unkeyed(search: Search, rows: SearchableRows, taken: Sequence[Row]) -> dict[str, Row]:
    """A booking that was saved with no key is of the one row that has its label."""
    for row in (row for row in taken if not row.key):
        named = rows.nearest(TaskState(), 2, OneOf((str(row.cells[search.label.name]),)))
        if len(named) == 1:
            return {row.key: named[0]}
    return {}


def run_with_queries(
    bus: Bus,
    state: State,
    event: Event,
    until: type[Event] | None = None,
    ledger: Ledger | None = None,
) -> Step:
    """Run the bus, and make the query that a live table asks for on the way."""
    step, kb = bus.run(state, event, until=until), bus.stages["kb"]
    if QueryRequested not in map(type, step.events):
        return step
    assert isinstance(kb, SoftKnowledgeBase)
    return step.then(bus.run(step.state, kb.look_up(step.state, ledger), until=until))
