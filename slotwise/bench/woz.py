"""WOZ 2.0 (Mrkšić et al., 2017), tracked by a bot that has seen its table and no dialog."""

import json
import time
from pathlib import Path
from typing import Any

from slotwise.bench.corpora import read_json
from slotwise.bench.run import Result, Run
from slotwise.bot.bot import Bot
from slotwise.bot.botfile import FILE_NAME
from slotwise.bot.scaffold import create_bot
from slotwise.bot.tracking import Accuracy, track
from slotwise.dialog.logged import LoggedDialog, LoggedTurn

COLUMNS = ("name", "food", "area", "pricerange", "phone", "address", "postcode")


def cold_start(run: Run) -> Result:
    table = run.scratch / "restaurants.json"
    table.write_text(json.dumps(read_table(run.data)), encoding="utf-8")
    create_bot(run.scratch / "bot", str(table))
    with (run.scratch / "bot" / FILE_NAME).open("a", encoding="utf-8") as file:
        print(f"preset: {run.preset}\nencoder: {json.dumps(run.encoder)}", file=file)
    started = time.perf_counter()
    bot = Bot.load(run.scratch / "bot", progress=run.progress)
    seconds = time.perf_counter() - started

    (task,) = bot.schema.tasks
    dialogs = read_dialogs(run.data, "validate" if run.validation else "test", task)
    accuracy = Accuracy()
    for dialog in run.progress(dialogs, "Tracking", len(dialogs)):
        accuracy.add(dialog, track(bot, dialog))
    return Result(accuracy.metrics(), seconds)


def read_table(data: Path) -> list[dict[str, Any]]:
    rows = read_json(data, "camrest676", "CamRest.json")
    return [{column: row.get(column) for column in COLUMNS} for row in rows]


def read_dialogs(data: Path, split: str, task: str) -> list[LoggedDialog]:
    dialogs = read_json(data, "woz2", f"woz_{split}_en.json")
    return [
        LoggedDialog(turns=[_turn(turn, task) for turn in each["dialogue"]]) for each in dialogs
    ]


def _turn(turn: dict[str, Any], task: str) -> LoggedTurn:
    goal = {
        _column(slot): {"dontcare": True} if value == "dontcare" else value.strip()
        for item in turn["belief_state"]
        if item["act"] == "inform"
        for slot, value in item["slots"]
    }
    asked = [_column(act) for act in turn["system_acts"] if isinstance(act, str)]
    return LoggedTurn(
        system=turn["system_transcript"],
        asked=[slot for slot in asked if slot in COLUMNS[1:4]],
        user=turn["transcript"],
        state={task: goal},
        requested=[_column(value) for slot, value in turn["turn_label"] if slot == "request"],
    )


def _column(slot: str) -> str:
    return slot.replace(" ", "")
