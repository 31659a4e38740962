"""Test stories, as scripted tests that fake the actions."""

import json
from collections.abc import Collection, Sequence

from slotwise.config.sections import as_list
from slotwise.dialog.flows import NO_FORM
from slotwise.rasa.importer.project import Json, Node, Project, text_of
from slotwise.rasa.importer.report import Report
from slotwise.rasa.importer.slots import intent_named
from slotwise.rasa.importer.stories import Stories, Unconvertible, paths_of, slots_set, unused
from slotwise.rasa.importer.understanding import unmarked


def script_of(
    project: Project, stories: Stories, actions: Collection[str], report: Report
) -> Json | None:
    scenarios: dict[str, Json] = {}
    written = [each for file in project.tests for each in file.nodes("stories")]
    for story, paths in paths_of(written, report):
        try:
            for turns in [_turns(path, stories, actions) for path in paths]:
                name = unused(text_of(story.get("story")), scenarios)
                scenarios[name] = {"name": name, "turns": turns}
            report.converted["test stories"] += 1
        except Unconvertible as reason:
            report.leave_out(reason.place, f"the test '{story.get('story')}': {reason}")
    if not scenarios:
        return None
    fakes = dict.fromkeys(sorted(actions), "ok")
    return {"format": 1, "actions": fakes, "conversations": [*scenarios.values()]}


def _turns(path: Sequence[Node], stories: Stories, actions: Collection[str]) -> list[Json]:
    turns: list[Json] = []
    form, called = None, None
    for node in path:
        if "intent" in node or "or" in node:
            turns.append({**_message(next(iter(node.nodes("or")), node)), "steps": []})
            called = None
            continue
        step = stories.step(node, form) or {}
        if step and not turns:
            raise Unconvertible(node.place(), "it opens with an action; open it with a message")
        if "slot_was_set" in node and called in actions:  # so the action's fake must set them
            fake = turns[-1].setdefault("actions", {}).setdefault(called, {"slots": {}})
            fake["slots"] |= {k: v for k, v in slots_set(node).items() if k != "requested_slot"}
        if step:
            called = step.get("call")
            turns[-1]["steps"] += [step[kind] for kind in ("say", "call") if kind in step]
        if step.keys() & {"start", "done", "stop"}:
            if "done" in step:
                turns[-1].setdefault("finish", []).append(form)
            form = step.get("start")
            turns[-1]["form"] = form or NO_FORM
    if not turns:
        raise Unconvertible(path[0].place() if path else "tests", "it has no message")
    return turns


def _message(node: Node) -> Json:
    intent = intent_named(node["intent"])
    if text := unmarked(text_of(node.get("user") or "")).strip():
        return {"user": text, "intent": intent}
    entities = Json()
    for each in as_list(node.get("entities")):
        if isinstance(each, Node):
            entities |= each
    return {"user": f"/{intent}{json.dumps(entities, ensure_ascii=False) if entities else ''}"}
