"""The challenge's format for a tracker's output: its shape, and what makes a file valid."""

import json
import lzma
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from slotwise.bench.corpora.dstc2 import Call, Ontology
from slotwise.errors import SlotwiseError, suggest

SLACK = 1e-3  # what a tracker's rounding may add to a sum of probabilities

Chance = Annotated[float, Field(ge=-SLACK, le=1 + SLACK, strict=True)]


def _as(name: str, **options: Any) -> Any:
    return Field(validation_alias=name, serialization_alias=name, **options)


class _TrackModel(BaseModel):
    model_config = ConfigDict(populate_by_name=True, allow_inf_nan=False)


class JointGoal(_TrackModel):
    slots: dict[str, str]
    score: Chance


class Tracked(_TrackModel):
    """One turn. The mass that a distribution leaves over is that nothing was said."""

    goal: Annotated[dict[str, dict[str, Chance]], _as("goal-labels")]
    joint: Annotated[list[JointGoal] | None, _as("goal-labels-joint")] = None  # or independent
    method: Annotated[dict[str, Chance], _as("method-label")]
    requested: Annotated[dict[str, Chance], _as("requested-slots")]


class TrackedCall(_TrackModel):
    id: Annotated[str, _as("session-id")]
    turns: list[Tracked]


class Track(_TrackModel):
    dataset: str
    wall_time: Annotated[float, _as("wall-time", ge=0)]
    sessions: list[TrackedCall]


def write_track(path: Path, track: Track) -> None:
    path.write_text(track.model_dump_json(by_alias=True, exclude_none=True), encoding="utf-8")


def read_track(path: Path) -> Track:
    try:
        content = path.read_bytes()
        written = json.loads(lzma.decompress(content) if path.suffix == ".xz" else content)
    except OSError as error:
        raise SlotwiseError(f"cannot read it: {error.strerror}") from error
    except (ValueError, lzma.LZMAError) as error:
        raise SlotwiseError(f"it is not JSON, plain or as .xz: {error}") from None
    try:
        return Track.model_validate(written)
    except ValidationError as error:
        first = error.errors()[0]
        raise SlotwiseError(_explain(written, first["loc"], first["type"], first["msg"])) from None


def aligned(
    track: Track, calls: Iterable[Call], ontology: Ontology
) -> Iterator[tuple[Call, list[Tracked]]]:
    """Each call with its output, once that is found valid. The file may have them in any order."""
    for name, count in Counter(session.id for session in track.sessions).most_common(1):
        if count > 1:
            raise SlotwiseError(f"call {name} is there {count} times; keep one")
    outputs = {session.id: session.turns for session in track.sessions}
    for call in calls:
        if (turns := outputs.pop(call.id, None)) is None:
            raise SlotwiseError(f"call {call.id} of {track.dataset} is missing, from turn 0 on")
        if len(turns) != len(call.turns):
            first = min(len(turns), len(call.turns))
            problem = "is missing" if first == len(turns) else "is one too many"
            raise SlotwiseError(
                f"call {call.id}, turn {first} {problem}: the call has {len(call.turns)} turns, "
                f"and the file {len(turns)}"
            )
        for number, turn in enumerate(turns):
            for problem in _problems(turn, ontology):
                raise SlotwiseError(f"call {call.id}, turn {number}: {problem}")
        yield call, turns
    for name in outputs:
        raise SlotwiseError(f"call {name} is not in {track.dataset}; remove it")


def _problems(turn: Tracked, ontology: Ontology) -> Iterator[str]:
    """A value outside the ontology is no mistake in the file: it is scored as a wrong answer."""
    joint = turn.joint or []
    for field, names, known in (
        ("goal-labels", turn.goal, ontology.informable),
        ("goal-labels-joint", [slot for each in joint for slot in each.slots], ontology.informable),
        ("method-label", turn.method, ontology.method),
        ("requested-slots", turn.requested, ontology.requestable),
    ):
        for name in names:
            if name not in known:
                yield f"{field} has '{name}', which the ontology lacks; {suggest(name, known)}"
    if len({frozenset(each.slots.items()) for each in joint}) < len(joint):
        yield "goal-labels-joint lists the same goal twice; add up their scores"
    sums: Mapping[str, float] = {
        **{f"goal-labels.{slot}": sum(each.values()) for slot, each in turn.goal.items()},
        "goal-labels-joint": sum(each.score for each in joint),
        "method-label": sum(turn.method.values()),
    }
    for field, total in sums.items():
        if total > 1 + SLACK:
            yield f"the probabilities in {field} add up to {total:.4g}, which is past 1"


def _explain(written: Any, at: tuple[str | int, ...], kind: str, message: str) -> str:
    places = []
    if len(at) > 1 and at[0] == "sessions":
        session = written["sessions"][at[1]]
        name = session.get("session-id") if isinstance(session, dict) else None
        places.append(f"call {name}" if name else f"sessions[{at[1]}]")
        at = at[2:]
    if len(at) > 1 and at[0] == "turns":
        places.append(f"turn {at[1]}")
        at = at[2:]
    problem = {
        "missing": "is missing",
        "model_type": "should be a JSON object",
        "less_than_equal": "is a probability past 1",
        "greater_than_equal": "is below 0",
    }.get(kind, message.removeprefix("Input "))
    field = ".".join(map(str, at)) or "it"
    return f"{', '.join(places)}: {field} {problem}" if places else f"{field} {problem}"
