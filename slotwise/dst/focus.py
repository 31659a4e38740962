"""The focus tracker (Henderson et al., 2014), over constraints in place of values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint, amend
from slotwise.dialog.events import BeliefUpdated, Understood
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.dst.evidence import gather

NEGLIGIBLE = 0.005


class FocusTracker:
    """New evidence takes its share of a slot's belief, and the old belief keeps the rest."""

    subscribes = (Understood,)
    publishes = (BeliefUpdated,)

    def __init__(self, schema: Schema, catalog: Catalog) -> None:
        self._schema, self._catalog = schema, catalog

    def handle(self, event: Understood, state: State) -> Iterator[BeliefUpdated]:
        changes: dict[str, dict[str, Belief]] = {}
        for (task, slot), evidence in gather(self._schema, self._catalog, state).items():
            old = state.task(task).beliefs.get(slot, Belief())
            changes.setdefault(task, {})[slot] = focused(old, evidence)
        yield BeliefUpdated(changes)


def focused(old: Belief, evidence: Mapping[Constraint | None, float]) -> Belief:
    total = sum(evidence.values())
    weights: dict[Constraint, float] = defaultdict(float)
    for before, weight in old.weights:
        weights[before] += weight * max(0.0, 1 - total)
    for said, strength in evidence.items():
        if said is not None:
            for earlier, weight in (*old.weights, (None, old.unsaid)):
                weights[amend(earlier, said)] += weight * strength / max(total, 1)
    return Belief.of({each: weight for each, weight in weights.items() if weight > NEGLIGIBLE})
