"""Schema-Guided Dialogue (Rastogi et al., 2020), as bot files and logged dialogs.

A service is a form. Its slots that take any value are of the type `name`, which keeps a value as
it was said, as the corpus does.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from slotwise.bench.corpora.files import cached, each_file, missing, sources
from slotwise.dialog.acts import Say, User
from slotwise.dialog.logged import Goals, LoggedBotAct, LoggedDialog, LoggedTurn, LoggedUserAct

Json = dict[str, Any]

DONTCARE = "dontcare"
_FILES = ("schema.json", *(f"dialogues_{number:03}.json" for number in range(1, 128)))
_BOT_ACTS = {
    "REQUEST": Say.ASK,
    "CONFIRM": Say.CONFIRM,
    "OFFER": Say.PROPOSE,
    "INFORM": Say.ANSWER,
    "NOTIFY_FAILURE": Say.FAILED,
    "OFFER_INTENT": Say.RETRY,  # "shall I go on and ...?"
    "REQ_MORE": Say.ANYTHING_ELSE,
}
USER_ACTS = {
    **dict.fromkeys(("AFFIRM", "AFFIRM_INTENT", "SELECT"), User.AFFIRM),
    **dict.fromkeys(("NEGATE", "NEGATE_INTENT"), User.DENY),
    "INFORM": User.INFORM,
    "INFORM_INTENT": User.START,
    "REQUEST": User.REQUEST,
    "REQUEST_ALTS": User.ALTERNATIVES,
    "THANK_YOU": User.THANK,
    "GOODBYE": User.BYE,
}


class SgdSplit:
    def __init__(self, data: Path, split: str) -> None:
        folder = data / "sgd"
        # The training shards of an older release have no user acts.
        files = [
            path
            for path in sources(folder, _FILES)
            if split in (path.parent.name, path.name.partition(".")[0])
        ]
        if not files:
            raise missing(folder, f"{split}/schema.json")
        self._cache = cached("sgd-1", files, lambda draft: _parse(files, draft))
        services = json.loads((self._cache / "schema.json").read_bytes())
        self.slots = {each["service_name"]: _tracked_slots(each) for each in services}
        self._abouts = {each["service_name"]: _about(each) for each in services}

    def dialogs(self) -> Iterator[Json]:
        with (self._cache / "dialogs.jsonl").open(encoding="utf-8") as lines:
            yield from map(json.loads, lines)

    def bot_file(self, services: Sequence[str]) -> Json:
        tasks = {
            name: {
                "about": self._abouts[name],
                "slots": {slot: _section(each) for slot, each in self.slots[name].items()},
            }
            for name in services
        }
        return {"tasks": tasks}

    def logged(self, dialog: Json) -> LoggedDialog:
        """With the labels: `state`, and the user's acts as `meaning`."""
        turns = []
        goals: Goals = {}
        for system, user in turn_pairs(dialog):
            prompt = system["utterance"] if system else None
            told = system["frames"] if system else ()
            for frame in user["frames"]:
                name = frame["service"]
                goals[name] = self._goal(frame, [user["utterance"], prompt], goals.get(name, {}))
            turns.append(
                LoggedTurn(
                    system=prompt,
                    acts=[act for frame in told for act in self._told(frame)],
                    user=user["utterance"],
                    meaning=[act for frame in user["frames"] for act in self._meant(frame)],
                    state={name: goal for name, goal in goals.items() if goal},
                )
            )
        return LoggedDialog(turns=turns)

    def _goal(self, frame: Json, texts: Sequence[str | None], before: Json) -> Json:
        """Of a value's wordings, the one that was said last."""
        goal = {}
        for slot, wordings in frame["state"]["slot_values"].items():
            longest = sorted(wordings, key=len, reverse=True)
            said = [each for text in texts for each in longest if each in (text or "")]
            kept = [each for each in wordings if each == before.get(slot)]
            goal[slot] = self._value(frame["service"], slot, [*said, *kept, *wordings][0])
        return goal

    def _told(self, frame: Json) -> Iterator[LoggedBotAct]:
        name = frame["service"]
        for act in frame["actions"]:
            if kind := _BOT_ACTS.get(act["act"]):
                slot, value = self._slot_and_value(name, act)
                is_plain = value is not None and not isinstance(value, dict)
                values = {slot: value} if slot and is_plain else {}
                yield LoggedBotAct(act=kind, task=name, slot=slot, values=values)

    def _meant(self, frame: Json) -> Iterator[LoggedUserAct]:
        name = frame["service"]
        for act in frame["actions"]:
            slot, value = self._slot_and_value(name, act)
            yield LoggedUserAct(act=USER_ACTS[act["act"]], task=name, slot=slot, value=value)

    def _slot_and_value(self, service: str, act: Json) -> tuple[str | None, Any]:
        """Neither, if the slot is not one that is tracked."""
        slot = act["slot"]
        if slot not in self.slots[service]:
            return None, None
        return slot, self._value(service, slot, act["values"][0]) if act["values"] else None

    def _value(self, service: str, slot: str, text: str) -> Any:
        kind = _section(self.slots[service][slot])["type"]
        if text == DONTCARE:
            return {DONTCARE: True}
        if kind == "boolean":
            return text == "True"
        return int(text) if kind == "integer" else text


def turn_pairs(dialog: Json) -> Iterator[tuple[Json | None, Json]]:
    """Each of the user's turns, after the system's turn that led to it. The first has none."""
    turns = dialog["turns"]
    return zip([None, *turns[1::2]], turns[::2], strict=False)


def _parse(files: Sequence[Path], folder: Path) -> None:
    with (folder / "dialogs.jsonl").open("w", encoding="utf-8") as lines:
        for path, content in each_file(files, _FILES):
            if path.name == "schema.json":
                (folder / path.name).write_bytes(content)
                continue
            for dialog in json.loads(content):
                for frame in (frame for turn in dialog["turns"] for frame in turn["frames"]):
                    frame.pop("service_results", None)
                print(json.dumps(dialog), file=lines)


def _tracked_slots(service: Json) -> Mapping[str, Json]:
    """Those that some intent takes. The others are only ever results."""
    taken = {
        slot
        for intent in service["intents"]
        for slot in (*intent["required_slots"], *intent["optional_slots"])
    }
    return {slot["name"]: slot for slot in service["slots"] if slot["name"] in taken}


def _about(service: Json) -> str:
    return ", or ".join(intent["description"].lower() for intent in service["intents"])


def _section(slot: Json) -> Json:
    values, words = slot["possible_values"], {"also": [slot["description"]]}
    if not slot["is_categorical"]:
        return {"type": "name", **words}
    if set(values) == {"True", "False"}:
        return {"type": "boolean", **words}
    if all(value.isdigit() for value in values):
        numbers = sorted(map(int, values))
        return {"type": "integer", "min": numbers[0], "max": numbers[-1], **words}
    return {"type": "category", "values": values, **words}
