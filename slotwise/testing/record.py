"""Saves a live conversation as a scripted test."""

from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from slotwise.dialog.events import CallFinished, Event, UserSaid
from slotwise.dialog.reply import Reply
from slotwise.testing.calls import name_of
from slotwise.testing.script import Fake
from slotwise.testing.writing import ScriptWriter, inline

_FINISHED = TypeAdapter(CallFinished)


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
