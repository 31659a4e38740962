"""`slotwise bench`."""

import json
import pkgutil
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.progress import show_progress
from slotwise.errors import SlotwiseError, suggest
from slotwise.nlu.presets import PresetName

# Each takes a `Run` and gives a `Result`.
BENCHMARKS = {
    "woz2-cold": "slotwise.bench.woz:cold_start",
    **{
        name: f"slotwise.bench.understanding:{name}"
        for name in ("atis", "snips", "banking77", "hwu64", "clinc150", "restaurants8k")
    },
    "tables": "slotwise.bench.tables:tables",
    "serve": "slotwise.bench.serve:serve",
}
FEW_SHOT = ("banking77", "hwu64", "clinc150")


def bench(
    name: Annotated[str, typer.Argument(help=f"One of: {', '.join(BENCHMARKS)}.")],
    data: Annotated[
        Path | None, typer.Option(help="A folder with one folder a corpus.", envvar="SLOTWISE_DATA")
    ] = None,
    validation: Annotated[
        bool, typer.Option("--validation", help="Score the validation split.")
    ] = False,
    store: Annotated[str | None, typer.Option(help="For serve: an empty database's URL.")] = None,
    workers: Annotated[int, typer.Option(min=1, help="For serve: its processes.")] = 1,
    preset: Annotated[
        PresetName, typer.Option(help="How to train the understanding model.")
    ] = "fast",
    encoder: Annotated[str | None, typer.Option(help="A Hugging Face encoder, or none.")] = None,
    shots: Annotated[
        int | None, typer.Option(help="Train on the corpus's set of N examples an intent.", min=1)
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Train afresh, with a fixed seed, and score on a corpus."""
    from slotwise.bench.run import Run

    if name not in BENCHMARKS:
        raise SlotwiseError(f"there is no benchmark '{name}'; {suggest(name, BENCHMARKS)}")
    if (shots and name not in FEW_SHOT) or (
        name in ("serve", "tables") and (encoder or preset != "fast")
    ):
        raise SlotwiseError(
            f"--shots is for {', '.join(FEW_SHOT)}, and serve and tables take "
            "no --preset or --encoder"
        )
    with tempfile.TemporaryDirectory() as scratch:
        run = Run(
            Path(scratch), show_progress, data, validation, preset, encoder, shots, store, workers
        )
        result = pkgutil.resolve_name(BENCHMARKS[name])(run)
    seconds = round(result.train_seconds, 1)
    if as_json:
        print(json.dumps({"benchmark": name, "metrics": result.metrics, "train_seconds": seconds}))
    else:
        for metric, value in {**result.metrics, "train_seconds": seconds}.items():
            print(f"{metric:34}{value:g}")
