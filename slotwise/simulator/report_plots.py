"""The plots of a simulation's page, as inline SVG that follows the page's text colour."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from io import StringIO
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

COLOURS = ("#3b7dd8", "#d98a1f")  # of the bot, and of its rival

_INK = "#010203"  # stands for `currentColor`, which matplotlib does not know
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(("text.color", "axes.labelcolor", "axes.edgecolor", "grid.color"), _INK),
    **{"xtick.color": _INK, "ytick.color": _INK, "grid.alpha": 0.15, "axes.axisbelow": True},
    **{"axes.spines.top": False, "axes.spines.right": False, "legend.frameon": False},
    "svg.fonttype": "none",
    "text.parse_math": False,
}


def estimates_plot(
    estimates: Mapping[str, Mapping[str, float]], unit: str, spanning: tuple[float, float]
) -> str:
    """A bar from zero for each bot, with its interval, on an axis that includes `spanning`."""

    def draw(axes: Axes) -> None:
        for place, (each, colour) in enumerate(zip(estimates.values(), COLOURS, strict=False)):
            error = [[max(each["mean"] - each["low"], 0)], [max(each["high"] - each["mean"], 0)]]
            axes.barh(place, each["mean"], 0.6, xerr=error, color=colour, ecolor=_INK, capsize=4)
        ends = [0, *spanning, *(end for each in estimates.values() for end in each.values())]
        axes.set(xlim=(min(ends), max(ends)), ylim=(len(estimates) - 0.5, -0.5), xlabel=unit)
        axes.set_yticks(range(len(estimates)), [*estimates])
        axes.axvline(0, color=_INK, linewidth=1.5)
        axes.spines["left"].set_visible(False)
        axes.grid(axis="x")

    return _svg(draw, unit, height=0.7 + 0.4 * len(estimates))


def lengths_plot(counts: Mapping[str, Mapping[int, int]]) -> str:
    """`counts` are of each bot's dialogs, by their number of turns."""

    def draw(axes: Axes) -> None:
        width = 0.8 / len(counts)
        for order, (name, own) in enumerate(counts.items()):
            places = [turns - 0.4 + width * (order + 0.5) for turns in own]
            axes.bar(places, [*own.values()], width, label=name, color=COLOURS[order])
        axes.set(xlabel="Turns", ylabel="Dialogs", xlim=(0, None))
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(axis="y")
        axes.legend()

    return _svg(draw, "lengths", height=2.6)


def causes_plot(causes: Sequence[str], counts: Mapping[str, Sequence[int]]) -> str:
    """`counts` are of each bot's failed dialogs, in the order of `causes`."""

    def draw(axes: Axes) -> None:
        height = 0.8 / len(counts)
        for order, (name, own) in enumerate(counts.items()):
            places = [place - 0.4 + height * (order + 0.5) for place in range(len(causes))]
            bars = axes.barh(places, own, height, label=name, color=COLOURS[order])
            axes.bar_label(bars, padding=3)
        axes.set_yticks(range(len(causes)), causes)
        axes.set(xlabel="Failed dialogs", ylim=(len(causes) - 0.5, -0.5), xmargin=0.1)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(axis="x")
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)

    return _svg(draw, "causes", height=1.1 + 0.3 * len(causes) * len(counts))


def _svg(draw: Callable[[Axes], None], name: str, height: float) -> str:
    """`name` keeps the plot's ids apart from the others', and the same on every run."""
    text = StringIO()
    with matplotlib.rc_context({**_STYLE, "svg.hashsalt": name}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the letters
        figure = Figure(figsize=(8, height), layout="constrained")
        draw(figure.subplots())
        figure.savefig(text, format="svg", transparent=True, metadata={"Date": None})
    svg = text.getvalue()
    return svg[svg.index("<svg") :].replace(_INK, "currentColor")
