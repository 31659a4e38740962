"""What every benchmark is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from slotwise.errors import SlotwiseError
from slotwise.neural.progress import Progress
from slotwise.nlu.presets import PresetName

Language = Literal["en", "de", "it"]
Domain = Literal["cr", "sfr", "lap"]
Learner = Literal["ppo", "dqn", "bbq"]


@dataclass(frozen=True)
class Run:
    scratch: Path  # an empty folder, removed afterwards
    progress: Progress
    data_folder: Path | None = None
    validation: bool = False  # score the validation split, and leave the test split unseen
    preset: PresetName = "fast"
    encoder: str | None = None
    pretrained: bool = True
    shots: int | None = None
    store: str | None = None  # these two are for the server's benchmark
    workers: int = 1
    tracker: str | None = None  # as the bot file's `pipeline.dst`
    language: Language = "en"
    dialogs: int | None = None  # how many to train on, if not all
    domain: Domain | None = None  # these four are for the policy's benchmark
    environment: int = 6
    learner: Learner = "ppo"
    ray: str | None = None
    rasa: Path | None = None  # its command
    score: Path | None = None  # a track file to score, in place of tracking
    output: Path | None = None  # a folder for the predictions and the page of errors

    @property
    def data(self) -> Path:
        if self.data_folder is None:
            raise SlotwiseError("this benchmark needs a corpus: give --data DIR")
        return self.data_folder


@dataclass(frozen=True)
class Result:
    metrics: Mapping[str, float]
    train_seconds: float
