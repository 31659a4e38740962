"""A driver's part in a lookup that needs a database."""

from slotwise.dialog.bus import Bus, Step
from slotwise.dialog.events import Event, QueryRequested
from slotwise.dialog.state import State
from slotwise.kb.lookup import SoftKnowledgeBase


def run_with_queries(
    bus: Bus, state: State, event: Event, until: type[Event] | None = None
) -> Step:
    step, kb = bus.run(state, event, until=until), bus.stages["kb"]
    if QueryRequested not in map(type, step.events):
        return step
    assert isinstance(kb, SoftKnowledgeBase)
    return step.then(bus.run(step.state, kb.look_up(step.state), until=until))
