"""`slotwise bench`."""

import json
import pkgutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import typer

from slotwise.bench.run import CorpusLanguage, Domain, Learner, Run, saving_to, write_record
from slotwise.cli.options import AsJson
from slotwise.cli.terminal import show_progress
from slotwise.errors import SlotwiseError, suggest
from slotwise.nlu.presets import PresetName


class Benchmark(NamedTuple):
    function: str  # in `slotwise.bench`; it takes a `Run` and gives a `Result`
    options: tuple[str, ...]  # the fields of `Run` that it heeds, besides its data and output


_TRAINED = ("validation", "preset", "encoder")
_BOT = (*_TRAINED, "pretrained", "tracker")
BENCHMARKS = {
    "dstc2": Benchmark("dstc2.benchmark:dstc2", ("validation", "tracker", "score")),
    "woz2": Benchmark("woz:woz2", (*_BOT, "language", "dialogs")),
    "woz2-cold": Benchmark("woz:cold_start", _BOT),
    "multiwoz": Benchmark("multiwoz:multiwoz", ("validation",)),
    "sgd": Benchmark("sgd:sgd", ("validation",)),
    "strangers": Benchmark("strangers:strangers", _BOT),
    "documents": Benchmark("documents:documents", ("validation",)),
    "talk": Benchmark("talk:talk", ("validation", "llm", "llm_model")),
    "teaching": Benchmark("teaching:teaching", ()),
    "consent": Benchmark("consent:consent", ("validation",)),
    **{
        name: Benchmark(f"understanding:{name}", _TRAINED)
        for name in ("atis", "snips", "restaurants8k")
    },
    **{
        name: Benchmark(f"understanding:{name}", (*_TRAINED, "shots"))
        for name in ("banking77", "hwu64", "clinc150")
    },
    "massive": Benchmark("understanding:massive", (*_TRAINED, "language")),
    "faq": Benchmark("faq:faq", ("validation",)),
    "nlupp": Benchmark("nlupp:nlupp", ("preset", "encoder")),
    "simulator": Benchmark("simulator:simulator", ("validation",)),
    "policy": Benchmark(
        "policies:policy", ("validation", "dialogs", "domain", "environment", "learner", "ray")
    ),
    "learners": Benchmark("policies:learners", ()),
    "infobot": Benchmark("infobot.benchmark:infobot", ("validation", "dialogs", "encoder")),
    "rnnlg": Benchmark("rnnlg:rnnlg", ("validation",)),
    "wording": Benchmark("wording:wording", ()),
    "kb": Benchmark("kb:kb", ("store",)),
    "tables": Benchmark("tables:tables", ()),
    "serve": Benchmark("serve:serve", ("store", "workers")),
    "soak": Benchmark("soak:soak", ("store", "workers", "minutes")),
    "rasa": Benchmark("rasa_comparison:rasa", ("rasa",)),
}


def _takers(option: str) -> str:
    return ", ".join(name for name, each in BENCHMARKS.items() if option in each.options)


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _option(name: str, meaning: str, **settings: Any) -> Any:
    return typer.Option(_flag(name), help=f"For {_takers(name)}: {meaning}.", **settings)


def bench(
    name: Annotated[str, typer.Argument(help=f"One of: {', '.join(BENCHMARKS)}.")],
    data: Annotated[
        Path | None, typer.Option(help="A folder with one folder a corpus.", envvar="SLOTWISE_DATA")
    ] = None,
    validation: Annotated[
        bool, typer.Option("--validation", help="Score the validation split.")
    ] = False,
    preset: Annotated[
        PresetName, typer.Option(help="How to train the understanding model.")
    ] = "fast",
    encoder: Annotated[str | None, typer.Option(help="A Hugging Face encoder, or none.")] = None,
    pretrained: Annotated[
        bool, typer.Option(help=f"For {_takers('pretrained')}: start from the shipped weights.")
    ] = True,
    shots: Annotated[
        int | None, _option("shots", "train on the corpus's set of N examples an intent", min=1)
    ] = None,
    tracker: Annotated[str | None, _option("tracker", "neural, focus, or module:Class")] = None,
    score: Annotated[Path | None, _option("score", "a track file to score")] = None,
    language: Annotated[CorpusLanguage, _option("language", "the language of the users")] = "en",
    dialogs: Annotated[int | None, _option("dialogs", "train on N", min=0)] = None,
    domain: Annotated[Domain | None, _option("domain", "one alone")] = None,
    environment: Annotated[Literal[1, 3, 6], _option("environment", "PyDial's")] = 6,
    learner: Annotated[Learner, _option("learner", "how it learns")] = "ppo",
    ray: Annotated[str | None, _option("ray", "a Ray cluster's address, or local")] = None,
    store: Annotated[str | None, _option("store", "an empty database's URL")] = None,
    workers: Annotated[int, _option("workers", "its processes", min=1)] = 1,
    minutes: Annotated[float, _option("minutes", "how long it lasts", min=0.05)] = Run.minutes,
    rasa: Annotated[Path | None, _option("rasa", "the path of Rasa's own command")] = None,
    llm: Annotated[str | None, _option("llm", "a language model's URL, with LLM_KEY")] = None,
    llm_model: Annotated[str | None, _option("llm_model", "its name, if it needs one")] = None,
    output: Annotated[
        Path | None,
        typer.Option(help="A folder for the settings, and a tracker's predictions and errors."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Train, with a fixed seed, and score on a corpus."""
    options: dict[str, Any] = {
        **{"validation": validation, "preset": preset, "encoder": encoder, "shots": shots},
        **{"tracker": tracker, "score": score, "language": language, "dialogs": dialogs},
        **{"store": store, "workers": workers, "pretrained": pretrained, "rasa": rasa},
        **{"domain": domain, "environment": environment, "learner": learner, "ray": ray},
        **{"minutes": minutes, "llm": llm, "llm_model": llm_model},
    }
    benchmark = _chosen(name, options)
    if tracker:
        sys.path.append(str(Path.cwd()))  # where a researcher's own module is likeliest to be
    with tempfile.TemporaryDirectory() as scratch, saving_to(output):
        run = Run(Path(scratch), show_progress, data, output=output, **options)
        result = pkgutil.resolve_name(f"slotwise.bench.{benchmark.function}")(run)
        seconds = round(result.train_seconds, 1)
        report = {"benchmark": name, "metrics": result.metrics, "train_seconds": seconds}
        if output:
            # A database's URL may hold a password.
            settings = {key: options[key] for key in benchmark.options if key != "store"}
            write_record(output, report, {"data": data, **settings})
    if as_json:
        print(json.dumps(report))
    else:
        for metric, value in {**result.metrics, "train_seconds": seconds}.items():
            print(f"{metric:44}{value:g}")


def _chosen(name: str, options: Mapping[str, Any]) -> Benchmark:
    """An option that would be ignored is refused, lest a figure be taken for what it is not."""
    if name not in BENCHMARKS:
        raise SlotwiseError(f"there is no benchmark '{name}'; {suggest(name, BENCHMARKS)}")
    given = [option for option, value in options.items() if value != getattr(Run, option)]
    for option in given:
        if option not in BENCHMARKS[name].options:
            raise SlotwiseError(f"{name} takes no {_flag(option)}, which is for {_takers(option)}")
        if "score" in given and option != "score":
            raise SlotwiseError(
                f"--score takes no --{option}: the file is a tracker's output, and names its split"
            )
    return BENCHMARKS[name]
