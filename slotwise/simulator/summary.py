"""Simulated dialogs in figures, each with its 95% confidence interval."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from slotwise.dialog.acts import UserAct
from slotwise.simulator.dialog import Episode, Message, SimulatedTurn

Z = statistics.NormalDist().inv_cdf(0.975)

Json = dict[str, Any]


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        mean = statistics.fmean(samples)
        margin = Z * statistics.stdev(samples) / math.sqrt(len(samples)) if samples[1:] else 0
        return cls(mean, mean - margin, mean + margin)

    @classmethod
    def of_share(cls, count: int, total: int) -> "Estimate":
        """Out of 100, by Wilson's interval, which still has a width where all succeed."""
        centre = (count + Z**2 / 2) / (total + Z**2)
        margin = Z * math.sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
        return cls(100 * count / total, 100 * (centre - margin), 100 * (centre + margin))

    def as_json(self) -> Json:
        # Adding 0 turns -0.0 into 0.0.
        return {name: round(figure, 2) + 0 for name, figure in asdict(self).items()}


def summary_of(episodes: Sequence[Episode]) -> Json:
    failed = [each for each in episodes if each.failure]
    causes = Counter(each.failure.name.lower() for each in failed if each.failure)
    return {
        "dialogs": len(episodes),
        "success": Estimate.of_share(len(episodes) - len(failed), len(episodes)).as_json(),
        "turns": Estimate.of([len(each.turns) for each in episodes]).as_json(),
        "reward": Estimate.of([each.reward for each in episodes]).as_json(),
        "lengths": dict(sorted(Counter(len(each.turns) for each in episodes).items())),
        "causes": dict(causes.most_common()),
        "failures": [_transcript(each) for each in failed],
    }


def difference_of(first: Sequence[Episode], second: Sequence[Episode]) -> Json:
    """The first less the second, goal by goal."""
    both = list(zip(first, second, strict=True))
    gaps: dict[str, list[float]] = {
        "success": [100 * (bool(b.failure) - bool(a.failure)) for a, b in both],
        "turns": [len(a.turns) - len(b.turns) for a, b in both],
        "reward": [a.reward - b.reward for a, b in both],
    }
    return {name: Estimate.of(each).as_json() for name, each in gaps.items()}


def _transcript(episode: Episode) -> Json:
    assert episode.failure
    return {
        "seed": episode.seed,
        "cause": episode.failure.name.lower(),
        "goal": [errand.as_json() for errand in episode.goal],
        "turns": [_exchange(turn) for turn in episode.turns],
    }


def _exchange(turn: SimulatedTurn) -> Json:
    user, meant = _written(turn.message), _written(turn.meant)
    return {"user": user, **({"meant": meant} if meant != user else {}), "bot": turn.reply.text}


def _written(message: Message) -> str:
    return message if isinstance(message, str) else " ".join(map(_act, message)) or "(nothing)"


def _act(act: UserAct) -> str:
    about = f"{act.slot}={act.constraint.as_json()}" if act.constraint else act.slot or act.task
    doubt = f":{act.score:.2f}" if act.score < 1 else ""
    return f"{act.type}({about or ''}){doubt}"
