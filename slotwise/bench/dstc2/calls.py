"""A call as the corpus has it, less its transcripts and batch recognition, which go unused."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AliasPath, BaseModel, ConfigDict, Field


def _at(*path: str) -> Any:
    return Field(validation_alias=AliasPath(*path))


class _Part(BaseModel):
    """Read from the corpus by its paths, and from the cache by its names."""

    model_config = ConfigDict(populate_by_name=True, coerce_numbers_to_str=True)


class Act(_Part):
    act: str
    slots: list[tuple[str, str]]


class Heard(_Part):
    text: Annotated[str, _at("asr-hyp")]
    score: float  # a log probability


class Reading(_Part):
    acts: Annotated[list[Act], _at("slu-hyp")]
    score: float


class Turn(_Part):
    system: Annotated[str, _at("output", "transcript")]
    acts: Annotated[list[Act], _at("output", "dialog-acts")]
    asr: Annotated[list[Heard], _at("input", "live", "asr-hyps")]
    slu: Annotated[list[Reading], _at("input", "live", "slu-hyps")]


class Label(_Part):
    goal: Annotated[dict[str, str], _at("goal-labels")]
    method: Annotated[str, _at("method-label")]
    requested: Annotated[list[str], _at("requested-slots")]  # by this message, and no earlier one
    acts: Annotated[list[Act], _at("semantics", "json")] = []


class Log(_Part):
    id: Annotated[str, _at("session-id")]
    turns: list[Turn]


class Task(_Part):
    """What the caller was asked to find."""

    constraints: list[tuple[str, str]] = []
    requests: Annotated[list[str], _at("request-slots")] = []


class Labels(_Part):
    turns: list[Label]
    task: Annotated[Task, _at("task-information", "goal")] = Task()


class Ontology(_Part):
    informable: dict[str, list[str]]
    requestable: list[str]
    method: list[str]


@dataclass(frozen=True)
class Call:
    id: str
    turns: list[Turn]
    labels: list[Label]
    task: Task


def pairs(acts: list[Act], *kinds: str) -> Iterator[tuple[str, str]]:
    """The slots and values in the acts of these kinds. A request's is ("slot", the slot)."""
    return (pair for act in acts if act.act in kinds for pair in act.slots)
