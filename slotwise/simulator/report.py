"""Simulated dialogs in figures with 95% confidence intervals, as JSON and as text."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from slotwise.dialog.acts import UserAct
from slotwise.dialog.logged import comparable
from slotwise.simulator.dialog import Episode, FailureCause, SimulatedTurn, UserInput
from slotwise.simulator.report_wording import astray_in_words, goal_in_words, worded

Z = statistics.NormalDist().inv_cdf(0.975)

Json = dict[str, Any]

FIGURES = ("success", "turns", "reward")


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
        "goal": [goal.as_json() for goal in episode.goals],
        "turns": list(_exchanges(episode.turns)),
    }


def _exchanges(turns: Sequence[SimulatedTurn]) -> Iterator[Json]:
    """`astray` is at the turn where the bot came to hold other than what it was told."""
    known: Json = {}
    for turn in turns:
        user, meant, held = _written(turn.message), _written(turn.meant), turn.reply.state
        astray = {
            slot: {"told": turn.told.get(slot), "held": held[turn.task].get(slot)}
            for slot in ({**turn.told, **held[turn.task]} if turn.task in held else ())
            if comparable(turn.told.get(slot)) != comparable(held[turn.task].get(slot))
        }
        news = {slot: each for slot, each in astray.items() if known.get(slot) != each}
        known = astray
        yield {
            "user": user,
            **({"meant": meant} if meant != user else {}),
            "bot": turn.reply.text,
            **({"astray": news} if news else {}),
        }


def _written(message: UserInput) -> str:
    return message if isinstance(message, str) else " ".join(map(_act, message)) or "(nothing)"


def _act(act: UserAct) -> str:
    given = act.constraint and f"{act.slot}={worded(act.constraint.as_json())}"
    doubt = f":{act.score:.2f}" if act.score < 1 else ""
    return f"{act.type}({given or act.slot or act.task or ''}){doubt}"


def report_lines(report: Json) -> Iterator[str]:
    """With one transcript of each cause, for each bot."""
    yield heading_of(report)
    runs = runs_of(report)
    gap = [("difference", report["difference"])] if "difference" in report else []
    for name, figures in (*runs.items(), *gap):
        yield f"\n{name}"
        yield from (f"  {each:9}{interval(figures[each])}" for each in FIGURES)
    for name, run in runs.items():
        for cause, count in run["causes"].items():
            whose = f" ({name})" if gap else ""
            yield f"\n{count} failed{whose}: {FailureCause[cause.upper()]}. For example:"
            yield from (f"  {line}" for line in _transcript_lines(failures_of(run, cause)[0]))


def heading_of(report: Json) -> str:
    return (
        f"{report['dialogs']} dialogs with the {report['user']} user, on {report['on']}, at an "
        f"error rate of {report['error_rate']:.0%}. Intervals are of 95% confidence."
    )


def runs_of(report: Json) -> dict[str, Json]:
    """The bot's summary and its rival's, under names that differ even if their folders do not."""
    rival = report.get("against")
    return {report["bot"]: report, **({f"against {rival['bot']}": rival} if rival else {})}


def interval(estimate: Mapping[str, float]) -> str:
    return "{mean:.2f} ({low:.2f} to {high:.2f})".format(**estimate)


def failures_of(run: Json, cause: str) -> list[Json]:
    return [each for each in run["failures"] if each["cause"] == cause]


def _transcript_lines(failure: Json) -> Iterator[str]:
    yield f"seed {failure['seed']}: {' Then '.join(map(goal_in_words, failure['goal']))}"
    for turn in failure["turns"]:
        yield f"user: {turn['user']}" + (f"   [meant {turn['meant']}]" if "meant" in turn else "")
        yield f"bot:  {' '.join(turn['bot'].split())}"
        yield from (f"      [{each}]" for each in astray_in_words(turn.get("astray", {})))
