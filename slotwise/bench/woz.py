"""WOZ 2.0, tracked by the bot that `slotwise init` makes of its table."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from slotwise.bench.bots import LEARNED, init_bot, load_timed, tracker_speed, write_dialogs
from slotwise.bench.corpora.woz import WozCorpus
from slotwise.bench.error_analysis import Mistakes
from slotwise.bench.run import BenchResult, Run
from slotwise.config.botfile import FILE_NAME
from slotwise.dialog.logged import LoggedDialog, replay_dialog
from slotwise.dialog.reply import goals_of
from slotwise.errors import SlotwiseError, require
from slotwise.language.packs import shipped_codes
from slotwise.neural.runtime import MULTILINGUAL_ENCODER
from slotwise.runtime.bot import Bot
from slotwise.testing.scores import Accuracy


def woz2(run: Run) -> BenchResult:
    bot, seconds = load_timed(prepare(run), run.progress)
    return BenchResult(score_bot(run, bot), seconds)


def cold_start(run: Run) -> BenchResult:
    """With no dialog to learn from, and of the system's acts only the slots that it asked for."""
    init_bot(run.scratch / "bot", _table(run, WozCorpus(run.data)), run)
    bot, seconds = load_timed(run.scratch / "bot", run.progress)
    dialogs = _held_out(run, bot)
    for turn in (turn for dialog in dialogs for turn in dialog.turns):
        turn.acts = []
    return BenchResult(_score(run, bot, dialogs), seconds)


def prepare(run: Run) -> Path:
    """Write the bot's folder, untrained."""
    run = replace(run, tracker=run.tracker or LEARNED)
    learns = run.tracker == LEARNED
    if run.dialogs and not learns:
        raise SlotwiseError(
            f"--tracker {run.tracker} cannot go with --dialogs {run.dialogs}: only the {LEARNED} "
            "tracker learns from dialogs"
        )
    corpus, folder = WozCorpus(run.data, run.language), run.scratch / "bot"
    require(run.language, ("en", "de", "it"), "WOZ 2.0 has no language")
    has_pack = run.language in shipped_codes()
    if not has_pack:
        run = replace(run, encoder=run.encoder or MULTILINGUAL_ENCODER)
    file = init_bot(folder, _table(run, corpus), run)
    if has_pack:
        file["languages"] = [run.language]
    ((task, search),) = file["tasks"].items()
    _add_ontology(search, corpus)
    YAML().dump(file, folder / FILE_NAME)

    dialogs = corpus.dialogs("train", task) if learns else []
    if (run.dialogs or 0) > len(dialogs):
        raise SlotwiseError(f"--dialogs is at most {len(dialogs)}, the whole training split")
    write_dialogs(folder / "dialogs" / "train.jsonl", dialogs[: run.dialogs])
    return folder


def _table(run: Run, corpus: WozCorpus) -> Path:
    path = run.scratch / "restaurants.json"
    path.write_text(json.dumps(corpus.table()), encoding="utf-8")
    return path


def score_bot(run: Run, bot: Bot) -> dict[str, float]:
    return _score(run, bot, _held_out(run, bot))


def _add_ontology(search: dict[str, Any], corpus: WozCorpus) -> None:
    """As published trackers are, the bot is told the ontology: values that no row has, too."""
    for role in ("slots", "answers"):
        written = search[role] if isinstance(search[role], dict) else dict.fromkeys(search[role])
        search[role] = {}
        for column, settings in written.items():
            entry = {**(settings or {}), "also": [corpus.names[column]]}
            if column in corpus.values:
                entry["lookup"] = corpus.values[column]
            search[role][column] = entry


def _held_out(run: Run, bot: Bot) -> list[LoggedDialog]:
    (task,) = bot.schema.tasks
    return WozCorpus(run.data, run.language).dialogs("validate" if run.validation else "test", task)


def _score(run: Run, bot: Bot, dialogs: list[LoggedDialog]) -> dict[str, float]:
    accuracy, mistakes = Accuracy(), Mistakes()
    predictions, seconds = [], []
    for number, dialog in enumerate(run.progress(dialogs, "Tracking", len(dialogs))):
        tracked = dialog.model_copy(deep=True)
        steps = replay_dialog(bot.bus, bot.schema, dialog)
        for turn, step in zip(tracked.turns, steps, strict=True):
            turn.state, turn.requested = goals_of(bot.schema, step.state), step.state.requested
            seconds.append(step.seconds["dst"])
        accuracy.add(dialog, tracked)
        mistakes.add(f"dialog {number}", dialog, tracked)
        predictions.append(tracked)
    if run.output:
        write_dialogs(run.output / "predictions.jsonl", predictions)
        mistakes.write(run.output, f"Errors on WOZ 2.0 ({run.language})")
    return accuracy.metrics() | tracker_speed(seconds)
