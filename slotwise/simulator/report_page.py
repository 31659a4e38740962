"""A simulation's report as one HTML page, which needs no script and no network."""

import shlex
from pathlib import Path

from jinja2 import StrictUndefined, Template

from slotwise.simulator.dialog import FailureCause, Reward
from slotwise.simulator.report import FIGURES, Json, failures_of, heading_of, interval
from slotwise.simulator.report_plots import causes_plot, estimates_plot, lengths_plot
from slotwise.simulator.report_wording import astray_in_words, goal_in_words

SHOWN = 20  # transcripts of each cause, for each bot
LONGEST_NAME = 24

_UNITS = {
    "success": "Dialogs that succeeded (%)",
    "turns": "Mean turns in a dialog (fewer is better)",
    "reward": "Mean reward for a dialog (points; higher is better)",
}


def report_page(report: Json, reward: Reward) -> str:
    runs = _by_short_name(report)
    spans = {
        "success": (0, 100),
        "turns": (0, 1.1 * max(run["turns"]["high"] for run in runs.values())),
        "reward": (-abs(reward.success), abs(reward.success) or 1),
    }
    plots = {
        figure: estimates_plot(
            {name: run[figure] for name, run in runs.items()}, unit, spans[figure]
        )
        for figure, unit in _UNITS.items()
    }
    plots["lengths"] = lengths_plot({name: run["lengths"] for name, run in runs.items()})
    if causes := list(dict.fromkeys(cause for run in runs.values() for cause in run["causes"])):
        counts = {name: [run["causes"].get(e, 0) for e in causes] for name, run in runs.items()}
        plots["causes"] = causes_plot([each.replace("_", " ") for each in causes], counts)
    source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    template: Template = Template(source, autoescape=True, undefined=StrictUndefined)
    return template.render(
        report=report,
        heading=heading_of(report),
        runs=runs,
        reward=reward,
        figures=FIGURES,
        units=_UNITS,
        plots=plots,
        verdicts={name: _verdict(name, gap) for name, gap in report.get("difference", {}).items()},
        failed={name: {each["seed"] for each in run["failures"]} for name, run in runs.items()},
        causes={cause.name.lower(): cause.value for cause in FailureCause},
        shown=SHOWN,
        rerun=_rerun(report),
        failures_of=failures_of,
        interval=interval,
        goal_in_words=goal_in_words,
        astray_in_words=astray_in_words,
    )


def _by_short_name(report: Json) -> dict[str, Json]:
    def short(run: Json) -> str:
        return Path(run["bot"]).absolute().name[-LONGEST_NAME:]

    rival = report.get("against")
    return {short(report): report, **({f"{short(rival)} (rival)": rival} if rival else {})}


def _verdict(figure: str, gap: Json) -> str:
    if gap["low"] <= 0 <= gap["high"]:
        return "no clear difference"
    is_better = gap["mean"] < 0 if figure == "turns" else gap["mean"] > 0
    return "better than the rival" if is_better else "worse than the rival"


def _rerun(report: Json) -> str:
    """The command that plays one dialog again, but for its seed."""
    options = ["--user", report["user"], "--on", report["on"], "--error-rate", report["error_rate"]]
    options += ["--against", report["against"]["bot"]] if "against" in report else []
    return shlex.join(map(str, ["slotwise", "simulate", report["bot"], *options, "--dialogs", 1]))
