"""Additions to a bot file, as YAML that its builder can merge into it."""

from collections.abc import Mapping
from io import StringIO
from typing import Any

from ruamel.yaml import YAML

from slotwise.config.botfile import SearchSection, SlotSection
from slotwise.config.definition import Definition
from slotwise.values import ENUMERATED, Value


class Changes:
    """Each method gives None where the bot file has no place for the change.

    Slots and values that the file lists by name alone, or leaves to be inferred, are all written
    out, since a mapping with only one of them would drop the others.
    """

    def __init__(self, definition: Definition) -> None:
        self._file, self._schema = definition.file, definition.schema

    def example(self, name: str, words: str) -> str | None:
        """Of a task, an FAQ or an intent."""
        homes = (key for key in ("tasks", "faq", "intents") if name in getattr(self._file, key))
        return next((_yaml({key: {name: {"examples": [words]}}}) for key in homes), None)

    def new_faq(self, words: str) -> str:
        return _yaml({"faq": {"NAME": {"examples": [words], "answer": "ANSWER"}}})

    def new_answer(self, task: str) -> str | None:
        if not (search := self._schema.searches.get(task)):
            return None
        section = self._file.tasks[task]
        is_mapping = isinstance(section, SearchSection) and _has_settings(section.answers)
        answers = {"COLUMN": {}} if is_mapping else [*search.answers, "COLUMN"]
        return _yaml({"tasks": {task: {"answers": answers}}})

    def slot_name(self, task: str, slot: str, words: str) -> str | None:
        return self._of_slot(task, slot, {"also": [words]})

    def synonym(self, task: str, slot: str, value: Value, words: str) -> str | None:
        section = self._file.tasks.get(task)
        if not section or self._schema.tasks[task].columns[slot].type not in ENUMERATED:
            return None
        listed = (section.slots or {}).get(slot, SlotSection()).values
        if not listed and task in self._schema.forms:
            return None  # `values` would make the form refuse every other value
        others: dict[Any, list[str]] = {} if any(listed.values()) else {e: [] for e in listed}
        return self._of_slot(task, slot, {"values": others | {value: [words]}})

    def _of_slot(self, task: str, slot: str, settings: Mapping[str, Any]) -> str | None:
        if not (section := self._file.tasks.get(task)):
            return None
        search = self._schema.searches.get(task)
        groups = {"slots": self._schema.tasks[task].slots, "answers": search and search.answers}
        key = next((key for key, slots in groups.items() if slots and slot in slots), None)
        if not key:
            return None
        bare = () if _has_settings(getattr(section, key)) else groups[key] or ()
        change: dict[str, Any] = {key: {**{name: {} for name in bare}, slot: settings}}
        if section.slots is None and search and search.answers:
            change.setdefault("answers", [*search.answers])  # inferred only while the slots are
        return _yaml({"tasks": {task: change}})


def _has_settings(sections: Mapping[str, SlotSection] | None) -> bool:
    return any(each.model_fields_set for each in (sections or {}).values())


def _yaml(change: Mapping[str, Any]) -> str:
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.dump(change, text)
    return text.getvalue()
