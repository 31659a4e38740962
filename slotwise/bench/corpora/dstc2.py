"""Reads DSTC2 in its original layout, a call at a time, less the parts that go unused."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, TypeVar

from pydantic import AliasPath, BaseModel, ConfigDict, Field, ValidationError

from slotwise.bench.corpora.files import cached, each_file, missing, sources
from slotwise.dialog.logged import first_fault
from slotwise.errors import SlotwiseError

VERSION = 2  # changes with what is cached
SPLITS = ("train", "dev", "test")

_ONTOLOGY = "ontology_dstc2.json"
_LISTS = tuple(f"dstc2_{split}.flist" for split in SPLITS)

Part = TypeVar("Part", bound=BaseModel)


def _at(*path: str) -> Any:
    return Field(validation_alias=AliasPath(*path))


class _CallModel(BaseModel):
    """Read from the corpus by its paths, and from the cache by its names."""

    model_config = ConfigDict(populate_by_name=True, coerce_numbers_to_str=True)


class CallAct(_CallModel):
    act: str
    slots: list[tuple[str, str]]


class AsrHypothesis(_CallModel):
    text: Annotated[str, _at("asr-hyp")]
    score: float  # a log probability


class SluHypothesis(_CallModel):
    acts: Annotated[list[CallAct], _at("slu-hyp")]
    score: float


class CallTurn(_CallModel):
    system: Annotated[str, _at("output", "transcript")]
    acts: Annotated[list[CallAct], _at("output", "dialog-acts")]
    asr: Annotated[list[AsrHypothesis], _at("input", "live", "asr-hyps")]
    slu: Annotated[list[SluHypothesis], _at("input", "live", "slu-hyps")]


class TurnLabel(_CallModel):
    goal: Annotated[dict[str, str], _at("goal-labels")]
    method: Annotated[str, _at("method-label")]
    requested: Annotated[list[str], _at("requested-slots")]  # by this message, and no earlier one
    acts: Annotated[list[CallAct], _at("semantics", "json")] = []


class Log(_CallModel):
    id: Annotated[str, _at("session-id")]
    turns: list[CallTurn]


class Task(_CallModel):
    """What the caller was asked to find."""

    constraints: list[tuple[str, str]] = []
    requests: Annotated[list[str], _at("request-slots")] = []


class CallLabels(_CallModel):
    turns: list[TurnLabel]
    task: Annotated[Task, _at("task-information", "goal")] = Task()


class Ontology(_CallModel):
    informable: dict[str, list[str]]
    requestable: list[str]
    method: list[str]


@dataclass(frozen=True)
class Call:
    id: str
    turns: list[CallTurn]
    labels: list[TurnLabel]
    task: Task


def pairs(acts: list[CallAct], *kinds: str) -> Iterator[tuple[str, str]]:
    """The slots and values in the acts of these kinds. A request's is ("slot", the slot)."""
    return (pair for act in acts if act.act in kinds for pair in act.slots)


_PARTS: dict[str, type[BaseModel]] = {
    "log.json": Log,
    "label.json": CallLabels,
    _ONTOLOGY: Ontology,
}

_FILES = (*_LISTS, *_PARTS)


@dataclass(frozen=True)
class Split:
    """Its calls in the order of its file list. Only one is held in memory."""

    name: str  # as a track file's `dataset`
    folders: list[Path]

    def __len__(self) -> int:
        return len(self.folders)

    def __iter__(self) -> Iterator[Call]:
        for folder in self.folders:
            log = Log.model_validate_json((folder / "log.json").read_bytes())
            labels = CallLabels.model_validate_json((folder / "label.json").read_bytes())
            if len(log.turns) != len(labels.turns):
                raise SlotwiseError(
                    f"call {log.id} has {len(log.turns)} turns in log.json and "
                    f"{len(labels.turns)} in label.json: get the corpus afresh"
                )
            yield Call(log.id, log.turns, labels.turns, labels.task)


class Dstc2Corpus:
    def __init__(self, data: Path) -> None:
        self._source = data / "dstc2"
        files = sources(self._source, _FILES)
        if not files:
            raise missing(self._source, _ONTOLOGY)
        self._cache = cached(f"dstc2-{VERSION}", files, lambda draft: _condense(files, draft))
        self.ontology = Ontology.model_validate_json(self._file(_ONTOLOGY).read_bytes())

    def split(self, name: str) -> Split:
        listed = self._file(f"dstc2_{name}.flist").read_text(encoding="utf-8-sig").split()
        calls = [PurePosixPath(line).name for line in listed]
        for call in calls:
            self._file(f"{call}/log.json")
            self._file(f"{call}/label.json")
        return Split(f"dstc2_{name}", [self._cache / call for call in calls])

    def _file(self, name: str) -> Path:
        if not (self._cache / name).is_file():
            raise missing(self._source, name)
        return self._cache / name


def _condense(files: list[Path], cache: Path) -> None:
    """Nineteen twentieths of the corpus is white space and batch recognition."""
    for path, content in each_file(files, _FILES):
        is_of_call = path.name not in (_ONTOLOGY, *_LISTS)
        target = cache / (path.parent.name if is_of_call else "") / path.name
        if target.exists() or path.parent.name == "..":
            continue
        if part := _PARTS.get(path.name):
            content = _parse(part, content, path).model_dump_json().encode()
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(content)


def _parse(part: type[Part], content: bytes, path: PurePosixPath) -> Part:
    try:
        return part.model_validate_json(content)
    except ValidationError as error:
        raise SlotwiseError(f"{path}: {first_fault(error)}; get the corpus afresh") from None
