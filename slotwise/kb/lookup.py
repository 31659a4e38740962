"""The knowledge base as a stage, and as the catalog of values."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import OneOf, Value, items_of
from slotwise.dialog.events import BeliefUpdated, CallFinished, Matched
from slotwise.dialog.rows import Lookup, Row
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.state import State, TaskState
from slotwise.kb.posterior import admitted, entropy, posterior, value_weights
from slotwise.kb.ranking import Ranker
from slotwise.kb.table import Column, Table

PAGE = 20
NEAREST = 3
MOST_OPTIONS = 200
ROWS_KEPT = 2_000


class SoftKnowledgeBase:
    """Looks up every open search after each change of belief, and after each action."""

    subscribes = (BeliefUpdated, CallFinished)
    publishes = (Matched,)

    def __init__(self, schema: Schema, tables: Mapping[str, Table]) -> None:
        self._schema = schema
        self._finders = {
            name: _Finder(search, tables[search.table]) for name, search in schema.searches.items()
        }

    def values(self, task: str, column: str) -> Sequence[Value]:
        found = self._finders[task].table.columns[column]
        return _commonest(found, found.codes)

    def handle(self, event: BeliefUpdated | CallFinished, state: State) -> Iterator[Matched]:
        topic = state.topic(self._schema)
        forms = [form for name, form in self._schema.forms.items() if name in state.stack]
        wanted = {*state.stack, *(source for form in forms for source in form.sources)}
        wanted |= {act.task for act in state.heard if act.task}
        lookups = {
            name: finder.look_up(state)
            for name, finder in self._finders.items()
            if name in wanted or finder.search is topic
        }
        yield Matched({name: lookup.count for name, lookup in lookups.items()}, lookups)


class _Finder:
    """One search over its table."""

    def __init__(self, search: Search, table: Table) -> None:
        self.search, self.table = search, table
        self._ranker = Ranker(search, table)
        self._row = lru_cache(ROWS_KEPT)(partial(table.row, columns=search.columns))
        self._positions = {key: position for position, key in enumerate(table.keys)}

    def look_up(self, state: State) -> Lookup:
        task, columns = state.task(self.search.name), self.table.columns
        beliefs = [(columns[slot], belief) for slot, belief in task.beliefs.items()]
        weights = posterior(len(self.table), beliefs)
        order, count = self._ranker.rank(task, weights)
        fresh = np.ones(len(self.table), dtype=np.bool_)
        fresh[[self._positions[key] for key in task.shown if key in self._positions]] = False
        matches = order[:count]
        unseen = matches[fresh[matches]]
        offered = self._positions.get(task.offer.key) if task.offer else None
        choices = state.acts(User.CHOOSE, task=self.search.name)
        return Lookup(
            count=count,
            best=self._rows(matches, PAGE),
            unseen=self._rows(unseen, PAGE),
            left=len(unseen),
            nearest=self._rows(() if count else order[fresh[order]], NEAREST),
            offer=None if offered is None else self._row(offered),
            chosen=self._rows(self._chosen(choices, task, order, count), PAGE),
            options=self._options(state, matches),
            entropies={
                slot: entropy(value_weights(columns[slot], weights)) for slot in self.search.slots
            },
            entropy=entropy(weights),
        )

    def _options(self, state: State, matches: NDArray[np.intp]) -> dict[str, tuple[Value, ...]]:
        """The values of the columns that the bot may ask for, and of those that the user did."""
        columns, wishes = self.table.columns, state.task(self.search.name).constraints
        options = {
            name: _commonest(columns[name], columns[name].codes[matches])
            for name in self.search.slots
            if len(columns[name].values) <= MOST_OPTIONS
        }
        for name in (act.slot for act in state.acts(User.OPTIONS, task=self.search.name)):
            if name:
                # "Which areas do you have?" is not narrowed by the area that was asked for.
                rows = np.ones(len(self.table), dtype=np.bool_)
                for other in wishes.keys() - {name}:
                    rows &= admitted(columns[other], wishes[other])
                options[name] = _commonest(columns[name], columns[name].codes[rows])
        return options

    def _chosen(
        self, choices: Sequence[UserAct], task: TaskState, order: NDArray[np.intp], count: int
    ) -> Iterator[int]:
        for act in choices:
            if isinstance(act.constraint, OneOf):
                label = self.table.columns[self.search.label.name]
                # Of the rows that share a name, the one that fits the constraints best is meant.
                named = order[admitted(label, act.constraint)[order]]
                yield from named[np.sort(np.unique(label.codes[named], return_index=True)[1])]
            elif act.position:
                yield from self._pointed_at(act.position, task, order[:count][:PAGE])

    def _pointed_at(self, position: int, task: TaskState, best: NDArray[np.intp]) -> list[int]:
        """A place in the last list; or with none, among the rows offered and then the matches."""
        keys = task.listed or task.shown
        if not task.listed and (position > 0 or not keys):
            keys = tuple(dict.fromkeys((*keys, *(self.table.keys[each] for each in best))))
        meant = keys[position - (position > 0) :][:1] if abs(position) <= len(keys) else ()
        return [self._positions[key] for key in meant if key in self._positions]

    def _rows(self, positions: Iterable[int], most: int) -> tuple[Row, ...]:
        return tuple(self._row(int(each)) for each in islice(positions, most))


def _commonest(column: Column, codes: NDArray[np.int32]) -> tuple[Value, ...]:
    totals: Counter[Value] = Counter()
    for code, count in enumerate(np.bincount(codes[codes >= 0]).tolist()):
        for item in items_of(column.values[code]) if count else ():
            totals[item] += count
    return tuple(value for value, _ in totals.most_common())
