"""The `inspect` field of a reply."""

from collections.abc import Mapping, Sequence
from typing import Any

from slotwise.dialog.acts import UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.bus import Step
from slotwise.dialog.events import Event, Matched, Understood
from slotwise.dialog.opinions import Opinion
from slotwise.runtime.bot import Bot
from slotwise.server.inspection.advice import Adviser
from slotwise.server.inspection.reading import ReadClause, ReadSpan, clauses_of

ROWS_SHOWN = 5


def inspection_of(bot: Bot, events: Sequence[Event], step: Step) -> dict[str, Any]:
    """`events` are the whole turn's. After a call, `step` is what ran on its outcome."""
    state = step.state
    matches = [event for event in step.events if isinstance(event, Matched)]
    understood = next((event for event in events if isinstance(event, Understood)), Understood(()))
    clauses, adviser = clauses_of(understood, state), Adviser(bot, state)
    return {
        "heard": [_act(act) for act in state.heard],
        "clauses": [_clause(each, adviser) for each in clauses],
        "advice": [each._asdict() for each in adviser.advice(understood, clauses)],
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
        "llm": _opinion(state.message.opinion if state.message else None),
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


def _opinion(opinion: Opinion | None) -> dict[str, Any] | None:
    if not opinion:
        return None
    return {
        "outcome": opinion.outcome,
        "doubt": opinion.doubt,
        "prompt_tokens": opinion.prompt_tokens,
        "completion_tokens": opinion.completion_tokens,
        "milliseconds": round(1000 * opinion.seconds),
    }


def _clause(clause: ReadClause, adviser: Adviser) -> dict[str, Any]:
    return {
        "span": clause.span,
        "intents": [{"name": name, "p": round(p, 3)} for name, p in clause.intents.items()],
        "tasks": [{"name": name, "p": round(p, 3)} for name, p in clause.tasks.items()],
        "spans": [_span(each, adviser) for each in clause.spans],
    }


def _span(span: ReadSpan, adviser: Adviser) -> dict[str, Any]:
    links = [
        {
            "slot": link.slot,
            "operator": link.operator,
            "value": link.value,
            "p": round(link.chance, 3),
            "taken": link is span.taken,
            "change": None if link is span.taken else adviser.for_link(span, link),
        }
        for link in span.links
    ]
    return {"span": span.span, "links": links}


def _beliefs(beliefs: Mapping[str, Belief]) -> dict[str, list[dict[str, Any]]]:
    return {
        slot: [{"value": each.as_json(), "p": round(p, 3)} for each, p in belief.weights]
        for slot, belief in beliefs.items()
    }
