"""What the inspector shows of a turn."""

from collections.abc import Mapping
from typing import Any

from slotwise.dialog.acts import UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.bus import Step
from slotwise.dialog.events import Matched

ROWS_SHOWN = 5


def inspection_of(step: Step) -> dict[str, Any]:
    """After a call, the timings are those of the stages that ran on its outcome."""
    state = step.state
    matches = [event for event in step.events if isinstance(event, Matched)]
    return {
        "heard": [_act(act) for act in state.heard],
        "beliefs": {
            name: _beliefs(task.beliefs)
            for name, task in state.progress.tasks.items()
            if task.beliefs
        },
        "top_rows": {
            name: {"count": lookup.count, "rows": [row.cells for row in lookup.best[:ROWS_SHOWN]]}
            for matched in matches
            for name, lookup in matched.lookups.items()
        },
        "calls": [
            {"action": each.call.action or "save_to", "outcome": each.outcome}
            for each in state.calls
        ],
        "fallbacks": state.said.fallbacks if state.said else 0,
        "milliseconds": {stage: round(1000 * spent, 2) for stage, spent in step.seconds.items()},
    }


def _act(act: UserAct) -> dict[str, Any]:
    return {
        "act": act.type,
        "task": act.task,
        "slot": act.slot or act.name,
        "value": act.constraint.as_json() if act.constraint else act.position,
        "span": act.span,
        "score": round(act.score, 3),
    }


def _beliefs(beliefs: Mapping[str, Belief]) -> dict[str, list[dict[str, Any]]]:
    return {
        slot: [{"value": each.as_json(), "p": round(p, 3)} for each, p in belief.weights]
        for slot, belief in beliefs.items()
    }
