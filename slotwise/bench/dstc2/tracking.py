"""Replays calls through a bot, and gives its beliefs as the challenge wants them."""

import time
from collections import defaultdict
from collections.abc import Iterable

from slotwise.bench.dstc2.calls import Call
from slotwise.bench.dstc2.dialogs import DONTCARE, METHOD, NO_METHOD, TASK, unlabelled
from slotwise.bench.dstc2.folder import LABEL
from slotwise.bench.dstc2.trackfile import Session, Track, Tracked
from slotwise.bot.bot import Bot
from slotwise.dialog.acts import User
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import DontCare, OneOf
from slotwise.dialog.replaying import replay_dialog
from slotwise.dialog.state import State


def track_calls(bot: Bot, dataset: str, calls: Iterable[Call]) -> tuple[Track, list[float]]:
    """The track, and the seconds that the tracker took on each turn."""
    sessions = []
    seconds: list[float] = []
    started = time.perf_counter()
    for call in calls:
        steps = list(replay_dialog(bot.bus, bot.schema, unlabelled(call)))
        seconds += (step.seconds["dst"] for step in steps)
        sessions.append(Session(id=call.id, turns=[_output(step.state) for step in steps]))
    elapsed = time.perf_counter() - started
    return Track(dataset=dataset, wall_time=elapsed, sessions=sessions), seconds


def _output(state: State) -> Tracked:
    goal = {slot: _chances(belief) for slot, belief in state.task(TASK).beliefs.items()}
    method = goal.pop(METHOD, {})
    method.pop(DONTCARE, None)
    method[NO_METHOD] = max(0, 1 - sum(method.values()))
    return Tracked(goal=goal, method=method, requested=_requests(state))


def _requests(state: State) -> dict[str, float]:
    chances: dict[str, float] = defaultdict(float)
    for act in state.heard:
        if act.type is User.REQUEST and act.slot and act.slot not in (METHOD, LABEL):
            chances[act.slot] += act.score
    return {slot: min(chance, 1) for slot, chance in chances.items()}


def _chances(belief: Belief) -> dict[str, float]:
    """Alternatives share their weight. The challenge has no exclusions: they count as not said."""
    chances: dict[str, float] = defaultdict(float)
    for constraint, weight in belief.weights:
        if isinstance(constraint, DontCare):
            chances[DONTCARE] += weight
        elif isinstance(constraint, OneOf):
            for value in constraint.values:
                chances[str(value)] += weight / len(constraint.values)
    return chances
