"""The challenge's accuracy and L2, under its label scheme A.

Schedule 1 scores every turn. Schedule 2 scores a part of the state only once the system's acts or
live understanding have said something of it.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from slotwise.bench.corpora.dstc2 import Call, CallTurn, Ontology, TurnLabel, pairs
from slotwise.bench.dstc2.dialogs import method_of, topic
from slotwise.bench.dstc2.trackfile import JointGoal, Tracked

JOINT = "goal.joint"
METHOD = "method"
REQUESTS = "requested.all"

Answer = TypeVar("Answer", bound=Hashable)


@dataclass(frozen=True, slots=True)
class _Verdict:
    right: bool  # the likeliest answer is the true one
    truth: float  # the probability of the true answer
    squares: float  # the sum of the squares of all the probabilities

    @property
    def l2(self) -> float:
        return 1 - 2 * self.truth + self.squares


@dataclass
class ScoreCell:
    """The challenge calls the squared distance L2."""

    count: int = 0
    right: int = 0
    distance: float = 0.0

    @property
    def accuracy(self) -> float:
        return self.right / self.count

    @property
    def l2(self) -> float:
        return self.distance / self.count


class TrackerScores:
    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        # By the official scorer's name for a part of the state, and by schedule.
        self.cells: dict[tuple[str, int], ScoreCell] = defaultdict(ScoreCell)

    def add(self, call: Call, outputs: Sequence[Tracked]) -> None:
        schedule = _schedule_2(call.turns, self._ontology)
        for label, output, due in zip(call.labels, outputs, schedule, strict=True):
            for part, verdict in self._verdicts(label, output).items():
                self._count(part, 1, verdict)
                if part in due:
                    self._count(part, 2, verdict)

    def metrics(self) -> dict[str, float]:
        """Schedule 2, which the challenge ranked by, has the plain names."""
        names = {
            JOINT: ("joint_goal", "joint_l2"),
            METHOD: ("method", "method_l2"),
            REQUESTS: ("requested", "requested_l2"),
            **{f"goal.{slot}": (slot, f"{slot}_l2") for slot in self._ontology.informable},
        }
        metrics = {}
        for schedule, suffix in ((2, ""), (1, "_schedule1")):
            for part, (accuracy, l2) in names.items():
                if cell := self.cells.get((part, schedule)):
                    metrics[accuracy + suffix] = round(100 * cell.accuracy, 2)
                    metrics[l2 + suffix] = round(cell.l2, 4)
        return metrics

    def _count(self, part: str, schedule: int, verdict: _Verdict) -> None:
        pooled = [] if part in (JOINT, METHOD) else [f"{part.partition('.')[0]}.all"]
        for name in (part, *pooled):
            cell = self.cells[name, schedule]
            cell.count += 1
            cell.right += verdict.right
            cell.distance += verdict.l2

    def _verdicts(self, label: TurnLabel, output: Tracked) -> dict[str, _Verdict]:
        verdicts = {
            f"goal.{slot}": _judge(output.goal.get(slot, {}), label.goal.get(slot))
            for slot in self._ontology.informable
        }
        if output.joint is None:
            verdicts[JOINT] = _product(list(verdicts.values()))
        else:
            verdicts[JOINT] = _judge(_listed(output.joint), frozenset(label.goal.items()) or None)
        verdicts[METHOD] = _judge(output.method, label.method)
        for slot in self._ontology.requestable:
            chances = {slot: output.requested.get(slot, 0)}
            truth = slot if slot in label.requested else None
            verdicts[f"requested.{slot}"] = _judge(chances, truth)
        return verdicts


def likeliest(chances: Mapping[Answer, float]) -> Answer | None:
    """None if it is likeliest that nothing was said. A tie goes to the first that is listed."""
    whole = _completed(chances)
    return max(whole, key=whole.__getitem__)


def likeliest_goal(output: Tracked) -> dict[str, str]:
    if output.joint is not None:
        return dict(likeliest(_listed(output.joint)) or ())
    return {slot: value for slot, each in output.goal.items() if (value := likeliest(each))}


def _listed(joint: Sequence[JointGoal]) -> dict[frozenset[tuple[str, str]] | None, float]:
    return {frozenset(each.slots.items()) or None: each.score for each in joint}


def _completed(chances: Mapping[Answer, float]) -> dict[Answer | None, float]:
    total = sum(max(chance, 0) for chance in chances.values())
    whole: dict[Answer | None, float] = {
        answer: max(chance, 0) / max(total, 1) for answer, chance in chances.items()
    }
    whole[None] = whole.get(None, 0) + max(1 - total, 0)
    return whole


def _judge(chances: Mapping[Answer, float], truth: Answer | None) -> _Verdict:
    whole = _completed(chances)
    squares = sum(chance**2 for chance in whole.values())
    return _Verdict(max(whole, key=whole.__getitem__) == truth, whole.get(truth, 0), squares)


def _product(slots: Sequence[_Verdict]) -> _Verdict:
    """The joint goal of independent slots, without listing its combinations."""
    return _Verdict(
        all(each.right for each in slots),
        math.prod(each.truth for each in slots),
        math.prod(each.squares for each in slots),
    )


def _schedule_2(turns: Sequence[CallTurn], ontology: Ontology) -> Iterator[set[str]]:
    """The parts of the state that are scored on each turn."""
    mentioned, requested = set[str](), set[str]()
    for turn in turns:
        heard = [act for reading in turn.slu for act in reading.acts]
        slots = {slot for slot, _ in pairs(turn.acts, "expl-conf", "impl-conf", "select")}
        slots |= {
            (topic(turn) or "") if slot == "this" else slot
            for slot, _ in pairs(heard, "inform", "deny", "confirm")
        }
        for slot in slots & ontology.informable.keys():
            mentioned |= {f"goal.{slot}", JOINT}
        if method_of(heard):
            mentioned.add(METHOD)
        requested -= {slot for slot, _ in pairs(turn.acts, "inform", "offer")}
        requested |= {slot for _, slot in pairs(heard, "request")}
        yield mentioned | {f"requested.{slot}" for slot in requested}
