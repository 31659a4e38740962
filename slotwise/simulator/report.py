"""Simulated dialogs in figures with 95% confidence intervals, as JSON, text and an HTML page."""

import json
import math
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from html import escape
from typing import Any

from slotwise.dialog.acts import UserAct
from slotwise.simulator.dialog import Episode, FailureCause, SimulatedTurn, UserInput

Z = statistics.NormalDist().inv_cdf(0.975)

Json = dict[str, Any]

FIGURES = ("success", "turns", "reward")
SHOWN = 20  # transcripts of each cause, on the page

_STYLE = """
:root { color-scheme: light dark }
body { font: 15px/1.4 system-ui, sans-serif; margin: 2rem; max-width: 60rem }
pre { white-space: pre-wrap }
svg text { fill: currentColor; font-size: 13px }
svg rect { fill: #4a7fd6 }
svg line { stroke: currentColor; stroke-width: 2 }
"""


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
        "turns": [_exchange(turn) for turn in episode.turns],
    }


def _exchange(turn: SimulatedTurn) -> Json:
    user, meant = _written(turn.message), _written(turn.meant)
    return {"user": user, **({"meant": meant} if meant != user else {}), "bot": turn.reply.text}


def _written(message: UserInput) -> str:
    return message if isinstance(message, str) else " ".join(map(_act, message)) or "(nothing)"


def _act(act: UserAct) -> str:
    about = f"{act.slot}={act.constraint.as_json()}" if act.constraint else act.slot or act.task
    doubt = f":{act.score:.2f}" if act.score < 1 else ""
    return f"{act.type}({about or ''}){doubt}"


def report_lines(report: Json) -> Iterator[str]:
    """With one transcript of each cause."""
    yield _heading(report)
    for name, figures in _columns(report).items():
        yield f"\n{name}"
        yield from (f"  {each:9}{_interval(figures[each])}" for each in FIGURES)
    for cause, count in report["causes"].items():
        yield f"\n{count} failed: {FailureCause[cause.upper()]}. For example:"
        yield from (f"  {line}" for line in _transcript_lines(_failures(report, cause)[0]))


def report_page(report: Json) -> str:
    parts = [f"<h1>Simulation of {escape(report['bot'])}</h1><p>{escape(_heading(report))}</p>"]
    runs = [each for each in (report, report.get("against")) if each]
    for figure in FIGURES:
        parts += [f"<h2>{figure.title()}</h2>", _bars({run["bot"]: run[figure] for run in runs})]
        if "difference" in report:
            parts.append(f"<p>Difference: {_interval(report['difference'][figure])}</p>")
    lengths = {f"{turns} turns": {"mean": count} for turns, count in report["lengths"].items()}
    causes = {cause.replace("_", " "): {"mean": count} for cause, count in report["causes"].items()}
    parts += ["<h2>Dialogs by length</h2>", _bars(lengths), "<h2>Failures by cause</h2>"]
    parts.append(_bars(causes) if causes else "<p>None failed.</p>")
    for cause, count in report["causes"].items():
        parts.append(f"<h3>{count} where {FailureCause[cause.upper()]}</h3>")
        for failure in _failures(report, cause)[:SHOWN]:
            title, *lines = map(escape, _transcript_lines(failure))
            text = "\n".join(lines)
            parts.append(f"<details><summary>{title}</summary><pre>{text}</pre></details>")
    head = f'<!doctype html><html lang="en"><meta charset="utf-8"><style>{_STYLE}</style>'
    return "\n".join([head, "<title>Simulation</title>", *parts, "</html>"])


def _heading(report: Json) -> str:
    return (
        f"{report['dialogs']} dialogs with the {report['user']} user, on {report['on']}, at an "
        f"error rate of {report['error_rate']:.0%}. Intervals are of 95% confidence."
    )


def _columns(report: Json) -> Json:
    if "against" not in report:
        return {report["bot"]: report}
    rival = report["against"]
    return {
        report["bot"]: report,
        f"against {rival['bot']}": rival,
        "difference": report["difference"],
    }


def _interval(estimate: Mapping[str, float]) -> str:
    return "{mean:.2f} ({low:.2f} to {high:.2f})".format(**estimate)


def _failures(report: Json, cause: str) -> list[Json]:
    return [each for each in report["failures"] if each["cause"] == cause]


def _transcript_lines(failure: Json) -> Iterator[str]:
    yield f"seed {failure['seed']}: {json.dumps(failure['goal'], ensure_ascii=False)}"
    for turn in failure["turns"]:
        yield f"user: {turn['user']}" + (f"   [meant {turn['meant']}]" if "meant" in turn else "")
        yield f"bot:  {' '.join(turn['bot'].split())}"


def _bars(estimates: Mapping[str, Mapping[str, float]]) -> str:
    """A bar for each, with a line across its interval where it has one."""
    ends = [0, *(value for each in estimates.values() for value in each.values())]
    least, scale = min(ends), 400 / (max(ends) - min(ends) or 1)
    shapes = []
    for row, (name, each) in enumerate(estimates.items()):
        at = {key: 200 + scale * (value - least) for key, value in {**each, "zero": 0}.items()}
        left, right = sorted((at["zero"], at["mean"]))
        shapes += [
            f'<g transform="translate(0 {24 * row})"><text y="15">{escape(name[-28:])}</text>',
            f'<rect x="{left:.0f}" width="{right - left:.0f}" height="20"/>',
            f'<line x1="{at["low"]:.0f}" x2="{at["high"]:.0f}" y1="10" y2="10"/>'
            if "low" in at
            else "",
            f'<text x="610" y="15">{_interval(each) if "low" in at else each["mean"]}</text></g>',
        ]
    return f'<svg role="img" viewBox="0 0 800 {24 * len(estimates)}">{"".join(shapes)}</svg>'
