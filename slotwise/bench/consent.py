"""`slotwise bench consent`: which answers to a read-back lead to a booking."""

import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from slotwise.bench.bots import load_timed
from slotwise.bench.run import BenchResult, Run
from slotwise.config.botfile import FILE_NAME
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.errors import SlotwiseError
from slotwise.runtime.bot import Bot


class _Accepting:
    def perform(self, call: CallRequested, *context: Any) -> CallFinished:
        return CallFinished(call, "ok")


def consent(run: Run) -> BenchResult:
    path = run.data / ("validation.yml" if run.validation else "test.yml")
    if not path.is_file():
        raise SlotwiseError(f"there is no {path}; give --data benchmarks/consent")
    answers = YAML(typ="safe").load(path)
    folder = shutil.copytree(path.parent / answers["bot"], run.scratch / "bot")
    if language := answers.get("language"):
        with (folder / FILE_NAME).open("a", encoding="utf-8") as file:
            print(f"languages: [en, {language}]", file=file)
    bot, seconds = load_timed(Path(folder), run.progress)
    metrics: dict[str, float] = {}
    for kind, is_yes in (("clear_yes", True), ("no_clear_yes", False)):
        lines = answers[kind].splitlines()
        booked = [each for each in lines if _books(bot, answers, each)]
        metrics[f"{kind}_answers"] = len(lines)
        metrics[f"booked_on_{kind}"] = round(100 * len(booked) / len(lines), 1)
        for wrong in (each for each in lines if run.validation and (each in booked) != is_yes):
            print(f"{kind}: {wrong}", file=sys.stderr)
    return BenchResult(metrics, seconds)


def _books(bot: Bot, setting: Mapping[str, Any], answer: str) -> bool:
    conversation = bot.conversation(clock=lambda: setting["clock"], actions=_Accepting())
    for message in setting["opening"]:
        reply = conversation.say(message, {"language": setting.get("language")})
    if reply.acts[-1]["act"] != "confirm":
        raise SlotwiseError(f"the opening should end in a read-back, and got: {reply.text}")
    conversation.say(answer)
    return bool(conversation.state.done)
