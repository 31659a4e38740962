"""The knowledge base as a stage, and as the catalog of values."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
        lookups = {
            name: finder.look_up(state)
            for name, finder in self._finders.items()
            if name in state.stack or finder.search is topic
        }
        yield Matched({name: lookup.count for name, lookup in lookups.items()}, lookups)


class _Finder:
    """One search over its table."""

    def __init__(self, search: Search, table: Table) -> None:
        self.search, self.table = search, table
        self._ranker = Ranker(search, table)
        self._positions = {key: position for position, key in enumerate(table.keys)}

    def look_up(self, state: State) -> Lookup:
        task, columns = state.task(self.search.name), self.table.columns
        beliefs = [(columns[slot], belief) for slot, belief in task.beliefs.items()]
        weights = posterior(len(self.table), beliefs)
        order, count = self._ranker.rank(task, weights)
        matches, shown = order[:count], set(task.shown)

        def unseen(positions: NDArray[np.intp]) -> Iterator[int]:
            return (each for each in positions if self.table.keys[each] not in shown)

        offered = self._positions.get(task.offer.key) if task.offer else None
        choices = state.acts(User.CHOOSE, task=self.search.name)
        return Lookup(
            count=count,
            best=self._rows(matches, PAGE),
            unseen=self._rows(unseen(matches), PAGE),
            nearest=self._rows(() if count else unseen(order), NEAREST),
            offer=None if offered is None else self.table.row(offered, self.search.columns),
            chosen=self._rows(self._chosen(choices, task, order, count), PAGE),
            options={
                name: _commonest(columns[name], columns[name].codes[matches if count else order])
                for name in self._discussed(state)
            },
            entropies={
                slot: entropy(value_weights(columns[slot], weights)) for slot in self.search.slots
            },
            entropy=entropy(weights),
        )

    def _discussed(self, state: State) -> set[str]:
        """The columns whose values a reply may need: those that can be asked, or were."""
        asked_about = {act.slot for act in state.acts(User.OPTIONS) if act.slot}
        few = (name for name in self.search.slots if len(self.table.columns[name].values) <= 200)
        return {*few, *(asked_about & set(self.search.columns))}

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
                keys = task.listed or task.shown
                known = [self._positions[key] for key in keys if key in self._positions]
                pool = (
                    known if task.listed else list(dict.fromkeys([*known, *order[:count][:PAGE]]))
                )
                if act.position < 0:
                    yield from (known or pool)[act.position :][:1]
                else:
                    yield from pool[act.position - 1 : act.position]

    def _rows(self, positions: Iterable[int], most: int) -> tuple[Row, ...]:
        return tuple(self.table.row(each, self.search.columns) for each in islice(positions, most))


def _commonest(column: Column, codes: NDArray[np.int32]) -> tuple[Value, ...]:
    totals: Counter[Value] = Counter()
    for code, count in enumerate(np.bincount(codes[codes >= 0]).tolist()):
        for item in items_of(column.values[code]) if count else ():
            totals[item] += count
    return tuple(value for value, _ in totals.most_common())
