"""The focus tracker (Henderson et al., 2014), over constraints in place of values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from slotwise.dialog.acts import User
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint, amend
from slotwise.dialog.events import BeliefUpdated, Understood
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State

NEGLIGIBLE = 0.005

# For each task and slot, the weight of each constraint. None takes back what was said before.
Evidence = dict[tuple[str, str], dict[Constraint | None, float]]


class FocusTracker:
    """New evidence takes its share of a slot's belief, and the old belief keeps the rest."""

    subscribes = (Understood,)
    publishes = (BeliefUpdated,)

    def __init__(self, schema: Schema, catalog: Catalog) -> None:
        self._schema = schema

    def handle(self, event: Understood, state: State) -> Iterator[BeliefUpdated]:
        changes: dict[str, dict[str, Belief]] = {}
        for (task, slot), evidence in evidence_of(self._schema, state).items():
            old = state.task(task).beliefs.get(slot, Belief())
            changes.setdefault(task, {})[slot] = focused(old, evidence)
        yield BeliefUpdated(changes)


def evidence_of(schema: Schema, state: State) -> Evidence:
    evidence: Evidence = defaultdict(lambda: defaultdict(float))
    for act in () if state.acts(User.UNDO) else (*state.implied, *state.heard):
        is_told = act.type is User.FORGET or (act.type is User.INFORM and act.constraint)
        if is_told and act.task and act.slot and act.slot in schema.tasks[act.task].slots:
            wish = act.constraint if act.type is User.INFORM else None
            evidence[act.task, act.slot][wish] += act.score
    return evidence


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
