"""How long a new bot takes to train, to start and to answer, on five real tables."""

import json
import statistics
import time
from collections.abc import Mapping
from pathlib import Path

from slotwise.bench.bots import SLOTWISE, command_seconds
from slotwise.bench.corpora.files import read_json
from slotwise.bench.run import BenchResult, Run
from slotwise.config.init import create_bot
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.lexicon.index import Lexicon
from slotwise.runtime.bot import Bot
from slotwise.training.data.examples import ExampleGenerator

MESSAGES = 400
TURNS = 8  # in each conversation
STARTS = 3


def tables(run: Run) -> BenchResult:
    metrics = {}
    sources = table_sources(run)
    for name in run.progress(sources, "Timing", len(sources)):
        folder = run.scratch / name
        create_bot(folder, str(sources[name]))
        train, chat = ([*SLOTWISE, each, str(folder)] for each in ("train", "chat"))
        metrics[f"{name}_train_seconds"] = round(command_seconds(train), 1)
        starts = [command_seconds(chat, "hello\n") for _ in range(STARTS)]
        metrics[f"{name}_first_reply_seconds"] = round(statistics.median(starts), 2)
        metrics[f"{name}_turn_ms"] = round(1000 * _median_turn(Bot.load(folder)), 1)
    return BenchResult(metrics, sum(metrics[f"{name}_train_seconds"] for name in sources))


def table_sources(run: Run) -> Mapping[str, Path]:
    uncommented = run.scratch / "CamRest.json"
    uncommented.write_text(json.dumps(read_json(run.data, "camrest676", "CamRest.json")), "utf-8")
    return {
        "restaurants": uncommented,
        "hotels": run.data / "multiwoz/db/hotel_db.json",
        "trains": run.data / "multiwoz/db/train_db.json",
        "laptops": run.data / "pydial/Laptops11-dbase.db",
        "films": run.data / "infobot/standin-vega-movies.json",
    }


def _median_turn(bot: Bot) -> float:
    """Over distinct messages, generated with another seed than training's."""
    catalog = SoftKnowledgeBase(bot.schema, bot.definition.tables)
    generator = ExampleGenerator(bot.schema, Lexicon(bot.schema, catalog), None, 1)
    texts = list(dict.fromkeys(each.text for each in generator.generate(MESSAGES)))
    seconds = []
    for first in range(0, len(texts), TURNS):
        conversation = bot.conversation()
        for text in texts[first : first + TURNS]:
            started = time.perf_counter()
            conversation.say(text)
            seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)
