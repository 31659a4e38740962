"""Scripted conversations on tables that nothing in the package was written for."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from slotwise.bench.bots import init_bot, load_timed
from slotwise.bench.run import BenchResult, Run
from slotwise.errors import SlotwiseError
from slotwise.runtime.bot import Bot
from slotwise.testing.run import describe, run_scripts
from slotwise.testing.script import TestScript, read_script

SCRIPT = "conversations.yml"


@dataclass(frozen=True)
class UnseenTable:
    name: str
    table: Path
    script: TestScript


@dataclass(frozen=True)
class _Score:
    """Of one conversation. It stops at its first wrong turn, so the later ones count as wrong."""

    right: int
    turns: int


def strangers(run: Run) -> BenchResult:
    scores: dict[str, list[_Score]] = {}
    seconds = 0.0
    for stranger in read_strangers(run.data, "worked" if run.validation else "scored"):
        folder = run.scratch / stranger.name
        init_bot(folder, stranger.table, run)
        bot, trained = load_timed(folder, run.progress)
        seconds += trained
        scores[stranger.name] = _score(bot, stranger, show_failures=run.validation)

    metrics = _shares([score for table in scores.values() for score in table])
    for name, table in scores.items():
        metrics |= {f"{name}_{metric}": share for metric, share in _shares(table).items()}
    return BenchResult(metrics, seconds)


def read_strangers(data: Path, half: str) -> list[UnseenTable]:
    """`data` is `benchmarks/strangers`, or a folder that holds it."""
    for root in (data, data / "strangers", data / "benchmarks" / "strangers"):
        if scripts := sorted((root / half).glob(f"*/{SCRIPT}")):
            return [_read_stranger(script.parent) for script in scripts]
    raise SlotwiseError(f"found no {half} tables in {data}; give --data benchmarks/strangers")


def _read_stranger(folder: Path) -> UnseenTable:
    tables = [path for path in folder.iterdir() if path.stem == folder.name]
    if len(tables) != 1:
        raise SlotwiseError(f"{folder} should hold one table, named as in {folder.name}.csv")
    return UnseenTable(folder.name, tables[0], read_script(folder / SCRIPT))


def _score(bot: Bot, stranger: UnseenTable, *, show_failures: bool) -> list[_Score]:
    scores = []
    results = run_scripts(bot, [stranger.script])
    for scenario, result in zip(stranger.script.file.conversations, results, strict=True):
        turns = len(scenario.turns)
        right = len(result.failure.transcript) - 1 if result.failure else turns
        scores.append(_Score(right, turns))
        if result.failure and show_failures:
            print(describe(result), file=sys.stderr)
    return scores


def _shares(scores: Sequence[_Score]) -> dict[str, float]:
    shares = {
        "conversations_right": sum(each.right == each.turns for each in scores) / len(scores),
        "turns_right": sum(each.right for each in scores) / sum(each.turns for each in scores),
    }
    return {name: round(100 * share, 1) for name, share in shares.items()}
