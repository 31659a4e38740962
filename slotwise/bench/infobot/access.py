"""The three kinds of access to the table that the agents have, and the paper's rule policy."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

import numpy as np

from slotwise.bench.infobot.game import PLACES
from slotwise.dialog.constraints import DontCare
from slotwise.dialog.events import BeliefUpdated, CallFinished, Matched
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State, TaskState
from slotwise.kb.lookup import SoftKnowledgeBase
from slotwise.kb.posterior import entropy, posterior, value_weights
from slotwise.kb.table import Table
from slotwise.policy.choices import Kind, Move, Situation

Access = Literal["none", "hard", "soft"]


class Peephole:
    """The knowledge base, less what an agent may not see. Every agent ranks by the posterior."""

    subscribes, publishes = SoftKnowledgeBase.subscribes, SoftKnowledgeBase.publishes

    def __init__(self, schema: Schema, tables: Mapping[str, Table], access: Access) -> None:
        (self._search,), (self._table,) = schema.searches.values(), tables.values()
        self._kb, self._access, size = SoftKnowledgeBase(schema, tables), access, len(self._table)
        self.priors = {
            name: entropy(value_weights(self._table.columns[name], np.full(size, 1 / size)))
            for name in self._search.slots
        }

    def handle(self, event: BeliefUpdated | CallFinished, state: State) -> Iterator[Matched]:
        name, table = self._search.name, self._table
        task, lookup = state.task(name), self._kb.look_up(state).lookups[name]
        weights = posterior(len(table), ((table.columns[s], b) for s, b in task.beliefs.items()))
        ranking = np.argsort(-weights, kind="stable")[:PLACES].tolist()
        lookup = replace(
            lookup, best=tuple(table.row(each, self._search.columns) for each in ranking)
        )
        if self._access != "soft":
            count = self._hard_count(task) if self._access == "hard" else len(table)
            entropies = self._belief_entropies(task)
            lookup = replace(
                lookup, count=count, entropies=entropies, entropy=math.log2(max(count, 1))
            )
        yield Matched({name: lookup.count}, {name: lookup})

    def _hard_count(self, task: TaskState) -> int:
        """An empty cell matches anything."""
        rows = np.ones(len(self._table), np.bool_)
        for name, wish in task.constraints.items():
            rows &= self._table.columns[name].meeting(wish) | self._table.columns[name].empty
        return int(rows.sum())

    def _belief_entropies(self, task: TaskState) -> dict[str, float]:
        entropies = dict(self.priors)
        for name, belief in task.beliefs.items():
            said = np.array([weight for each, weight in belief.weights if each != DontCare()])
            entropies[name] = entropy(said) + max(1 - said.sum(), 0) * self.priors[name]
        return entropies

    def by_the_rules(self, situation: Situation) -> Move:
        search, state, lookup = situation
        worth_asking = {
            name: bits
            for name, bits in lookup.entropies.items()
            if name not in state.task(search.name).asked and bits >= max(1, self.priors[name] / 2)
        }
        if lookup.entropy < 1 or not worth_asking:
            return Move(Kind.PRESENT)
        return Move(Kind.ASK, max(worth_asking, key=worth_asking.__getitem__))
