"""Saves live conversations and failed simulations as scripted tests."""

import shutil
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter, SafeRepresenter

from slotwise.dialog.acts import User
from slotwise.dialog.events import CallFinished, Event, UserSaid
from slotwise.dialog.reply import Reply
from slotwise.dialog.schema import Schema
from slotwise.errors import SlotwiseError
from slotwise.files import writing
from slotwise.simulator.channel import CLOCK
from slotwise.simulator.dialog import Episode, SimulatedTurn
from slotwise.testing.script import Fake, name_of, read_script
from slotwise.testing.simulation import text_of

_FINISHED = TypeAdapter(CallFinished)


class ScriptWriter:
    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._load()  # a file that is no script is refused before anything is said

    def names(self) -> list[str]:
        return [each["name"] for each in self._load()["conversations"]]

    def put(self, *conversations: dict[str, Any]) -> None:
        """Each replaces the one of its name, or else goes last."""
        script = self._load()
        held = script["conversations"]
        for each in conversations:
            names = [other["name"] for other in held]
            if each["name"] in names:
                held[names.index(each["name"])] = each
            else:
                held.append(each)
        self._write(script)

    def drop(self, name: str) -> None:
        """The file goes with its last conversation."""
        script = self._load()
        del script["conversations"][self.names().index(name)]
        if script["conversations"]:
            self._write(script)
        else:
            self._path.unlink()

    def _load(self) -> Any:
        if self._path.exists() and not self._path.is_file():
            raise SlotwiseError(f"{self._path} is not a file; record to one such as first.yml")
        if not self._path.exists() or self._path.stat().st_size == 0:
            return {"format": 1, "conversations": []}
        try:
            read_script(self._path)
        except SlotwiseError as error:
            raise SlotwiseError(
                f"cannot add a recording to {self._path}; mend it, or name a new file\n{error}"
            ) from None
        return _yaml().load(self._path)

    def _write(self, script: Any) -> None:
        draft = self._path.with_name(f".{self._path.name}.draft")
        with writing(self._path, "name another file"):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            _yaml().dump(script, draft)
            if self._path.exists():
                shutil.copymode(self._path, draft)
            draft.replace(self._path)


def inline(value: Any) -> Any:
    """`value` as plain JSON, to be written on one line."""
    plain = to_jsonable_python(value)
    if not isinstance(plain, dict | list):
        return plain
    styled = CommentedMap(plain) if isinstance(plain, dict) else CommentedSeq(plain)
    styled.fa.set_flow_style()
    return styled


class _Representer(RoundTripRepresenter):
    def represent_text(self, text: str) -> Any:
        # Left to itself, ruamel.yaml writes "[:)]" and some line breaks that it cannot read back.
        is_plain = text.isprintable() and not text.startswith((":", "?"))
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if is_plain else '"')


_Representer.add_representer(str, _Representer.represent_text)

_Representer.add_representer(type(None), SafeRepresenter.represent_none)  # `null`, not a blank


def _yaml() -> YAML:
    """Keeps the comments and quotes of what it loads."""
    yaml = YAML()
    yaml.Representer = _Representer
    yaml.preserve_quotes = True
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


class Recorder:
    """Adds one conversation to a script, after any that the file already has."""

    def __init__(self, path: Path) -> None:
        self._script = ScriptWriter(path)
        self._conversation: dict[str, Any] = {}
        self._clock: datetime | None = None

    def add(self, text: str, reply: Reply, events: Sequence[Event]) -> None:
        """`events` ends with this turn's, and may hold the earlier ones too."""
        said = next(event for event in reversed(events) if isinstance(event, UserSaid))
        start = max(index for index, event in enumerate(events) if event is said)
        calls = [event for event in events[start:] if isinstance(event, CallFinished)]
        turn = {
            "user": text,
            **self._new_clock(said.clock),
            **({"metadata": inline(said.metadata)} if said.metadata else {}),
            **_expectations(reply.as_json()),
            **_calls(calls),
        }
        if not self._conversation:
            names = self._script.names()
            name = next(name for n in count(1) if (name := f"recording {n}") not in names)
            self._conversation = {"name": name, "seed": said.seed, "turns": []}
        self._conversation["turns"].append(turn)
        self._script.put(self._conversation)

    def _new_clock(self, clock: datetime) -> dict[str, str]:
        # With no offset, so that the test reads the same dates in any machine's time zone.
        minute = clock.replace(second=0, microsecond=0, tzinfo=None)
        moved, self._clock = minute != self._clock, minute
        return {"clock": minute.isoformat(" ", "minutes")} if moved else {}


def _expectations(reply: dict[str, Any]) -> dict[str, Any]:
    acts = [
        {"act": act["act"], "slot": act["slot"]} if act.get("slot") else act["act"]
        for act in reply["acts"]
    ]
    expected = {"text": reply["text"], "acts": acts, "state": reply["state"]}
    if reply["matches"] is not None:
        expected |= {"matches": reply["matches"], "offer": reply["offer"]}
    if reply["requested"]:
        expected["requested"] = reply["requested"]
    return {key: inline(value) for key, value in expected.items()}


def _calls(calls: Sequence[CallFinished]) -> dict[str, Any]:
    """The calls as expectations, and their outcomes as fakes."""
    if not calls:
        return {"calls": []}
    fakes: dict[str, list[Any]] = {}
    for each in calls:
        fake = _FINISHED.dump_python(each, include=set(Fake.model_fields), exclude_defaults=True)
        fakes.setdefault(name_of(each.call), []).append(inline(fake))
    return {
        "calls": [inline({"action": name_of(c.call), "values": c.call.values}) for c in calls],
        "actions": {name: each if len(each) > 1 else each[0] for name, each in fakes.items()},
    }


def scenario_of(schema: Schema, episode: Episode) -> dict[str, Any]:
    """Each typed turn expects what the user had said so far. A misheard act cannot be expected to
    be put right at once, so on acts only the last turn does."""
    assert episode.failure
    turns = []
    for turn in episode.turns:
        is_checked = isinstance(turn.message, str) or turn is episode.turns[-1]
        expected = dict(_expected(schema, turn)) if is_checked else {}
        turns.append({"user": text_of(turn.message), **expected})
    forms = schema.forms.values()
    actions = [each for form in forms for each in (form.action or form.name, form.validate) if each]
    return {
        "name": f"seed {episode.seed}: {episode.failure}",
        "clock": f"{CLOCK:%Y-%m-%d %H:%M}",
        **({"actions": inline(dict.fromkeys(actions, "ok"))} if actions else {}),
        "turns": turns,
    }


def _expected(schema: Schema, turn: SimulatedTurn) -> Iterator[tuple[str, Any]]:
    if turn.task in turn.reply.state or turn.task in schema.searches:
        yield "state", inline({turn.task: turn.told})
    if requested := [act.slot for act in turn.meant if act.type is User.REQUEST]:
        yield "requested", inline(requested)
