"""`slotwise check`: validates a bot, and shows how its file and tables were read."""

import json
import logging
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.options import AsJson, BotFolder
from slotwise.cli.terminal import show_progress


def check(
    bot: BotFolder,
    as_json: AsJson = False,
    stages: Annotated[
        bool, typer.Option("--stages", help="Also try the bot's own stages; exit 1 on a fault.")
    ] = False,
) -> None:
    """Validate a bot, and show how each column was read."""
    from slotwise.config.definition import load_definition
    from slotwise.config.overview import overview_of
    from slotwise.runtime.model import current_model
    from slotwise.runtime.pipeline import check_pipeline

    definition = load_definition(bot)
    check_pipeline(definition)
    for warning in definition.warnings:
        logging.warning(warning)
    overview = overview_of(definition)
    if stages:
        overview["stages"] = _try_stages(definition.folder)
    overview["trained"] = current_model(definition) is not None
    if as_json:
        print(json.dumps(overview))
    else:
        _show(overview)
    if any(verdict["fault"] for verdict in overview.get("stages", ())):
        raise typer.Exit(1)


def _try_stages(folder: Path) -> list[dict[str, Any]]:
    from slotwise.runtime.bot import Bot
    from slotwise.testing.contract import check_stages
    from slotwise.testing.script import read_scripts

    paths = sorted((folder / "tests").glob("*.y*ml"))
    scripts = read_scripts(paths) if paths else []
    with redirect_stdout(sys.stderr):  # what a stage prints is no result
        verdicts = check_stages(Bot.load(folder, progress=show_progress), scripts)
    return [asdict(verdict) for verdict in verdicts]


def _show(overview: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 200
    console.print(overview["name"], style="bold")
    for name, task in overview["tasks"].items():
        columns = task["columns"]
        if task["kind"] == "search":
            rows = overview["tables"][task["table"]]["rows"]
            console.print(f"\n{name}: {task['about']}, among {rows:,} rows of {task['table']}")
            headings = ["role", "type", "unit", "about", "empty", "values"]
        else:
            console.print(f"\n{name}: {task['about']}")
            headings = ["role", "type", "unit", "about", "values"]
        table = Table(*(Column(text, overflow="fold") for text in ["name", *headings]), box=None)
        for column, facts in columns.items():
            table.add_row(column, *(str(facts[heading] or "") for heading in headings))
        console.print(table)
    console.print()
    for name, passages in overview["documents"].items():
        console.print(f"{name}: {passages:,} passages")
    for part in ("faq", "responses"):
        if overview[part]:
            console.print(f"{part}: {', '.join(overview[part])}")
    if overview["languages"] != {"en": []}:
        for code, gaps in overview["languages"].items():
            console.print(f"language {code}:{'' if gaps else ' nothing is missing'}")
            for gap in gaps:
                console.print(f"  {gap}")
    stages = dict(overview["pipeline"])
    extra = stages.pop("extra", [])
    named = [f"{role} {stage}" for role, stage in stages.items()]
    console.print(f"pipeline: {', '.join([*named, *extra])}")
    console.print(f"model: {'up to date' if overview['trained'] else 'needs training'}")
    if overview.get("stages") == []:
        console.print("This bot has no stages of its own to check.")
    for verdict in overview.get("stages", ()):
        stage, handled = verdict["stage"], verdict["handled"]
        if verdict["fault"]:
            console.print(f"FAIL  {stage}: {verdict['fault']}")
        else:
            console.print(f"ok  {stage}: kept the contract over {handled:,} events")
