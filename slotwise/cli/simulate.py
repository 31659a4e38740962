"""`slotwise simulate`."""

import json
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from slotwise.cli.options import AsJson, BotFolder
from slotwise.cli.terminal import printable, show_progress
from slotwise.errors import SlotwiseError
from slotwise.files import writing

if TYPE_CHECKING:
    from slotwise.simulator.dialog import Episode
    from slotwise.testing.simulation import SimulationOptions

BATCH = 50
MOST_DIALOGS = 1_000_000
MOST_SAVED = 20


def simulate(
    bot: BotFolder,
    dialogs: Annotated[int, typer.Option(min=1, max=MOST_DIALOGS)] = 200,
    seed: Annotated[int, typer.Option(min=0, help="The first dialog's; each next adds 1.")] = 0,
    user: Literal["agenda", "seq2seq"] = "agenda",
    on: Annotated[
        Literal["text", "acts"] | None, typer.Option(help="Default: text, if the bot reads it.")
    ] = None,
    error_rate: Annotated[
        float, typer.Option(min=0, max=1, help="The share of messages mistyped or misheard.")
    ] = 0,
    against: Annotated[
        str | None, typer.Option(help="Another bot's folder, or rules, to compare with.")
    ] = None,
    url: Annotated[str | None, typer.Option(help="A running server of this bot.")] = None,
    real_actions: Annotated[
        bool, typer.Option("--real-actions", help="With --url, fill in forms too, for real.")
    ] = False,
    ray: Annotated[str | None, typer.Option(help="A Ray cluster's address, or local.")] = None,
    min_success: Annotated[
        float | None, typer.Option(min=0, max=100, help="Exit 1 below this percentage.")
    ] = None,
    html: Annotated[Path | None, typer.Option(help="Also write a page with plots.")] = None,
    save_failures: Annotated[
        Path | None, typer.Option(help="Add the first failed dialogs to this scripted test.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run simulated users against a bot, and report how they fared."""
    from slotwise.config.definition import load_definition
    from slotwise.runtime.bot import Bot
    from slotwise.server.client import Client
    from slotwise.simulator.report import difference_of, report_lines, summary_of
    from slotwise.testing.recording import ScriptWriter, scenario_of
    from slotwise.testing.simulation import RULES, SimulationOptions

    if min_success and min_success < 1:
        raise SlotwiseError(f"--min-success is out of 100: write {100 * min_success:g}")
    definition = load_definition(bot)
    script = ScriptWriter(save_failures) if save_failures else None
    on = on or ("acts" if definition.file.pipeline.nlu == "payloads" else "text")
    options = SimulationOptions(
        definition.folder, user, on, error_rate, forms=real_actions or not url
    )
    seeds = range(seed, seed + dialogs)
    report = {"bot": str(bot), "user": user, "on": on, "error_rate": error_rate}
    with redirect_stdout(sys.stderr):  # what a bot's own stage prints is no result
        if against == RULES or not url:
            Bot.load(bot, progress=show_progress)
        if against and against != RULES:
            against = str(Bot.load(against, progress=show_progress).definition.folder)
        episodes = _play(
            replace(options, connect=partial(Client, url) if url else None), seeds, ray
        )
        report |= summary_of(episodes)
        if against:
            others = _play(replace(options, rival=against), seeds, ray)
            report["against"] = {"bot": against, **summary_of(others)}
            report["difference"] = difference_of(episodes, others)
    print(json.dumps(report) if as_json else printable("\n".join(report_lines(report))))
    failed = [each for each in episodes if each.failure]
    if script and failed:
        script.put(*(scenario_of(definition.schema, each) for each in failed[:MOST_SAVED]))
    if html:
        from slotwise.simulator.report_page import report_page
        from slotwise.training.reinforcement.for_bots import reward_of

        with writing(html, "set --html"):
            html.write_text(report_page(report, reward_of(definition)), encoding="utf-8")
    success = 100 * (1 - len(failed) / dialogs)
    if min_success and success < min_success:
        print(f"success is {success:.1f}%, below {min_success:g}%", file=sys.stderr)
        raise typer.Exit(1)


def _play(options: "SimulationOptions", seeds: range, ray: str | None) -> "list[Episode]":
    from slotwise.simulator.workers import rollout_workers
    from slotwise.testing.simulation import Simulation

    starts = range(0, len(seeds), BATCH)
    episodes: list[Episode] = []
    with rollout_workers(partial(Simulation, options), ray) as workers:
        for start in show_progress(starts, "Simulating", len(starts)):
            episodes += workers.map(Simulation.play, seeds[start : start + BATCH])
    return episodes
