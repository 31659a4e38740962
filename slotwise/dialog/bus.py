"""One queue of typed events, drained in order."""

from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass
from time import perf_counter

from slotwise.dialog.events import (
    BeliefUpdated,
    BotSaid,
    Decided,
    Event,
    Matched,
    Understood,
    UserSaid,
)
from slotwise.dialog.fold import fold
from slotwise.dialog.stages import Stage
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError

MAX_EVENTS = 200

# The event that each role must take, and the one that it must give.
ROLES: Mapping[str, tuple[type[Event], type[Event]]] = {
    "nlu": (UserSaid, Understood),
    "dst": (Understood, BeliefUpdated),
    "kb": (BeliefUpdated, Matched),
    "policy": (Matched, Decided),
    "nlg": (Decided, BotSaid),
}

# Stages that take the same event take it in this order. A builder's further ones are the extras.
ORDER = ("upkeep", "nlu", "references", "routing", "agenda", "dst", "policy", "nlg", "extras", "kb")


@dataclass(frozen=True)
class Step:
    """A turn, or the part of one up to a call: `state.pending` is then the call to make."""

    state: State
    events: tuple[Event, ...]
    seconds: Mapping[str, float]  # spent in each stage

    def then(self, later: "Step") -> "Step":
        names = {**self.seconds, **later.seconds}
        seconds = {name: self.seconds.get(name, 0) + later.seconds.get(name, 0) for name in names}
        return Step(later.state, self.events + later.events, seconds)


class Bus:
    """Delivers each event to its subscribers, in the order of their roles.

    An event is folded into the state as soon as it is published, so a stage sees all that the
    stages before it did. Nothing is caught: an exception ends the turn and changes no state.
    """

    def __init__(self, stages: Mapping[str, Stage]) -> None:
        names = sorted(stages, key=lambda name: ORDER.index(name if name in ORDER else "extras"))
        self.stages = {name: stages[name] for name in names}
        self._subscribers: dict[type[Event], list[str]] = defaultdict(list)
        for name, stage in self.stages.items():
            if name in ROLES:
                _check_role(name, stage)
            for event_type in stage.subscribes:
                self._subscribers[event_type].append(name)

    def without(self, name: str) -> "Bus":
        return Bus({each: stage for each, stage in self.stages.items() if each != name})

    def run(self, state: State, event: Event, *, until: type[Event] | None = None) -> Step:
        """Publish `event` and all that follows. Events of type `until` are not delivered."""
        state = fold(state, event)
        published, queue = [event], deque([event])
        seconds: dict[str, float] = defaultdict(float)
        while queue:
            current = queue.popleft()
            if type(current) is until:
                continue
            for name in self._subscribers.get(type(current), ()):
                stage = self.stages[name]
                started = perf_counter()
                for result in stage.handle(current, state):
                    if type(result) not in stage.publishes:
                        raise SlotwiseError(
                            f"the {name} stage gave a {type(result).__name__}: "
                            "add that type to its `publishes`"
                        )
                    if len(published) == MAX_EVENTS:
                        raise SlotwiseError(
                            f"one turn passed {MAX_EVENTS} events: "
                            f"look for a loop through the {name} stage"
                        )
                    state = fold(state, result)
                    published.append(result)
                    queue.append(result)
                seconds[name] += perf_counter() - started
        return Step(state, tuple(published), seconds)


def _check_role(name: str, stage: Stage) -> None:
    takes, gives = ROLES[name]
    if takes not in stage.subscribes or gives not in stage.publishes:
        raise SlotwiseError(
            f"{type(stage).__name__} cannot be the {name} stage: its `subscribes` must include "
            f"{takes.__name__}, and its `publishes` {gives.__name__}"
        )
