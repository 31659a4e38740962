"""The challenge's focus baseline, as its published output shows it to work."""

from collections import defaultdict
from collections.abc import Iterator

from slotwise.bench.dstc2.dialogs import METHOD, TASK
from slotwise.dialog.acts import Say, User
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint
from slotwise.dialog.events import BeliefUpdated, Understood
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.dst.focus import focused


class FocusBaseline:
    """Unlike a bot's focus tracker, it ignores a no, and updates twice a goal that it holds."""

    subscribes = (Understood,)
    publishes = (BeliefUpdated,)

    def __init__(self, schema: Schema, catalog: Catalog) -> None:
        pass

    def handle(self, event: Understood, state: State) -> Iterator[BeliefUpdated]:
        changes = {}
        for slot, evidence in _evidence(state).items():
            old = state.task(TASK).beliefs.get(slot, Belief())
            new = focused(old, evidence)
            changes[slot] = focused(new, evidence) if old.weights and slot != METHOD else new
        yield BeliefUpdated({TASK: changes})


def _evidence(state: State) -> dict[str, dict[Constraint | None, float]]:
    evidence: dict[str, dict[Constraint | None, float]] = defaultdict(lambda: defaultdict(float))
    check = next((act for act in state.decided if act.type is Say.CHECK), None)
    for act in state.heard:
        meant = {User.INFORM: act, User.AFFIRM: check}.get(act.type)
        if meant and meant.slot:
            evidence[meant.slot][meant.constraint] += act.score
    return evidence
