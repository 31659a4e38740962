"""What every benchmark is given and gives back, and the record that is saved of a run."""

import json
import platform
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from slotwise.errors import SlotwiseError
from slotwise.neural.progress import ProgressBar
from slotwise.nlu.presets import PresetName

CorpusLanguage = Literal["en", "de", "es", "fr", "it"]
Domain = Literal["cr", "sfr", "lap"]
Learner = Literal["ppo", "dqn", "bbq"]

SEED = 0  # the one that every stage trains with

_PACKAGES = ("slotwise", "torch", "onnxruntime", "numpy")


@dataclass(frozen=True)
class Run:
    scratch: Path  # an empty folder, removed afterwards
    progress: ProgressBar
    data_folder: Path | None = None
    validation: bool = False  # score the validation split, and leave the test split unseen
    preset: PresetName = "fast"
    encoder: str | None = None
    pretrained: bool = True
    shots: int | None = None
    store: str | None = None  # these two are for the server's benchmark
    workers: int = 1
    tracker: str | None = None  # as the bot file's `pipeline.dst`
    language: CorpusLanguage = "en"
    dialogs: int | None = None  # how many to train on, if not all
    domain: Domain | None = None  # these four are for the policy's benchmark
    environment: int = 6
    learner: Learner = "ppo"
    ray: str | None = None
    rasa: Path | None = None  # its command
    score: Path | None = None  # a track file to score, in place of tracking
    output: Path | None = None  # a folder for the predictions and the page of errors
    llm: str | None = None  # these two are an endpoint's URL, and the name of its model
    llm_model: str | None = None
    minutes: float = 60  # of the soak

    @property
    def data(self) -> Path:
        if self.data_folder is None:
            raise SlotwiseError("this benchmark needs a corpus: give --data DIR")
        return self.data_folder


@dataclass(frozen=True)
class BenchResult:
    metrics: Mapping[str, float]
    train_seconds: float


@contextmanager
def saving_to(folder: Path | None) -> Iterator[None]:
    """Makes the folder at once, so that a bad name does not cost a training."""
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        if folder is None or not Path(error.filename or "").is_relative_to(folder):
            raise
        raise SlotwiseError(
            f"cannot write {error.filename}: {error.strerror}; choose another --output"
        ) from error


def write_record(folder: Path, report: Mapping[str, Any], settings: Mapping[str, Any]) -> None:
    versions = {"python": platform.python_version()} | {name: version(name) for name in _PACKAGES}
    record = {**report, "settings": settings, "seed": SEED, "versions": versions}
    (folder / "run.json").write_text(json.dumps(record, indent=2, default=str), encoding="utf-8")
