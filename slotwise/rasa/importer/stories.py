"""Rules and stories as flows, and test stories as scripted tests that fake the actions."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice, product, takewhile
from typing import Any

from slotwise.config.sections import as_list
from slotwise.dialog.flows import ANY_VALUE, NO_FORM
from slotwise.rasa.importer.domain import Domain
from slotwise.rasa.importer.nlu_data import label_of, unmarked
from slotwise.rasa.importer.project import Json, Node, Project, Report, text_of
from slotwise.rasa.importer.slots import intent_named

MOST_STEPS = 60

_BUILT_IN: dict[str, Json | None] = {
    "action_listen": None,
    "action_default_fallback": {"say": "not_understood"},
    "action_deactivate_loop": {"stop": True},
    "action_deactivate_form": {"stop": True},
    "action_restart": {"restart": True},
    "action_session_start": {"restart": True},
}
_UNSUPPORTED = (
    *("action_back", "action_two_stage_fallback", "action_default_ask_affirmation"),
    *("action_default_ask_rephrase", "action_unlikely_intent", "action_revert_fallback_events"),
)

MOST_PATHS = 200  # from one story


class Unconvertible(Exception):
    def __init__(self, place: str, reason: str) -> None:
        super().__init__(reason)
        self.place = place


class Stories:
    """`answered` are the retrieval intents, whose FAQs need no flow."""

    def __init__(self, domain: Domain, answered: Collection[str], report: Report) -> None:
        self._domain, self._answered, self._report = domain, answered, report

    def flows(self, project: Project) -> Json:
        flows: Json = {}
        for kind, key in (("rule", "rules"), ("story", "stories")):
            every = [each for file in project.data for each in file.nodes(key)]
            for story, paths in paths_of(every, self._report):
                try:
                    converted = [self._flow(story, path, is_rule=kind == "rule") for path in paths]
                except Unconvertible as reason:
                    self._report.leave_out(
                        reason.place, f"the {kind} '{story.get(kind)}': {reason}"
                    )
                    continue
                self._report.converted[key] += 1
                for flow in converted:
                    if len(flow["steps"]) > 1 and flow not in flows.values():
                        flows[unused(text_of(story.get(kind)), flows)] = flow
        return flows

    def _flow(self, story: Node, path: list[Node], *, is_rule: bool) -> Json:
        conditions: Json = {}
        for each in story.nodes("condition"):
            if "active_loop" in each:
                conditions["form"] = each["active_loop"] or NO_FORM
            conditions |= self._tested(each, conditions)
        steps = self.steps(path, conditions)
        # A rule for a form's end opens by running the form, which needs no saying here.
        if steps[1:] and steps[0].get("start") and steps[0]["start"] == steps[1].get("done"):
            opening = steps.pop(0)
            if "if" in opening:
                steps[0] |= {"if": opening["if"]}
        if len(steps) > MOST_STEPS:
            raise Unconvertible(story.place(), f"it has over {MOST_STEPS} steps; split it")
        flags = {"aside": is_rule, "opens": story.get("conversation_start")}
        return {name: True for name, is_set in flags.items() if is_set} | {"steps": steps}

    def steps(self, path: Sequence[Node], conditions: Json) -> list[Json]:
        """Conditions that come between steps go on the one after them."""
        steps: list[Json] = []
        form = conditions.get("form")
        for node in path:
            if "slot_was_set" in node:
                conditions = conditions | self._tested(node, conditions)
            if step := self.step(node, form):
                form = step.get("start") or (None if step.keys() & {"done", "stop"} else form)
                if not (steps and "start" in step and step["start"] == steps[-1].get("start")):
                    steps.append(step | conditions)
                    conditions = {}
        return steps

    def step(self, node: Node, form: str | None) -> Json | None:
        """`form` is the one that is open."""
        if "or" in node or "intent" in node:
            return self._message(node.nodes("or") or [node])
        if "action" in node:
            return self._action(text_of(node["action"]), node)
        if "active_loop" in node:
            is_closing = not node["active_loop"] and form not in (None, NO_FORM)
            return {"done": form} if is_closing else None
        if "slot_was_set" in node:
            return None
        raise Unconvertible(
            node.place(), "a step with no intent or action, as in end-to-end stories; give it one"
        )

    def _message(self, options: Sequence[Node]) -> Json | None:
        names = [intent_named(each["intent"]) for each in options]
        if all(name.partition("/")[0] in self._answered for name in names):
            return None
        if len(names) > 1:
            return {"user": names}
        marks = [name for each in as_list(options[0].get("entities")) for name in _entities(each)]
        return {"user": names[0]} | ({"entities": marks} if marks else {})

    def _action(self, name: str, node: Node) -> Json | None:
        domain = self._domain
        if name in domain.forms:
            return {"start": name}
        if name.removeprefix("utter_") in self._answered:
            return None
        if name in domain.responses:
            return {"say": name}
        if name in domain.actions:
            return {"call": name}
        if name in _UNSUPPORTED or name.startswith("utter_"):
            problem = f"there is no {name} here; use a response or an action of your own"
            raise Unconvertible(node.place(), problem)
        return _BUILT_IN.get(name, {"call": name})

    def _tested(self, node: Node, so_far: Json) -> Json:
        """Rasa sees only whether a text or a list is set, and nothing of some slots."""
        tested = dict(so_far.get("if", {}))
        for name, value in slots_set(node).items():
            if self._domain.is_tested(name):
                is_exact = self._domain.slots[name]["type"] in ("bool", "categorical", "float")
                tested[name] = value if is_exact or value is None else ANY_VALUE
        return {"if": tested} if tested else {}


def slots_set(node: Node) -> Json:
    slots = Json()
    for each in as_list(node.get("slot_was_set")):
        slots |= each if isinstance(each, Node) else {each: ANY_VALUE}
    return slots


def unused(name: str, taken: Collection[str]) -> str:
    names = (f"{name} ({number})" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in names if each not in taken)


def _entities(given: Any) -> list[str]:
    if not isinstance(given, Node):
        return [text_of(given)]
    if "entity" in given:
        return [label_of(given)]
    return [label_of({**given, "entity": key}) for key in given if key not in ("role", "group")]


def paths_of(stories: Sequence[Node], report: Report) -> Iterator[tuple[Node, list[list[Node]]]]:
    """Each story that opens with no checkpoint, and the ways on from it through the others."""
    reached: set[int] = set()

    def onward(story: Node, seen: frozenset[int]) -> Iterator[list[Node]]:
        reached.add(id(story))
        steps = [step for step in story.nodes("steps") if "checkpoint" not in step]
        exits = _checkpoints(reversed(story.nodes("steps")))
        sequels = [
            (other, entry)
            for other in stories
            for name, entry in _checkpoints(other.nodes("steps")).items()
            if name in exits and id(other) not in seen
        ]
        if not sequels:
            yield steps
        for other, entry in sequels:
            for rest in onward(other, seen | {id(other)}):
                yield [*steps, *_conditions(entry), *rest]

    for story in stories:
        if _checkpoints(story.nodes("steps")):
            continue
        every = (each for path in onward(story, frozenset([id(story)])) for each in _choices(path))
        paths = list(islice(every, MOST_PATHS + 1))
        if len(paths) > MOST_PATHS:
            report.approximate(story.place(), f"only its first {MOST_PATHS} paths are kept")
        yield story, paths[:MOST_PATHS]
    for story in stories:
        if id(story) not in reached:
            report.leave_out(story.place(), "no story leads to its checkpoint")


def _checkpoints(steps: Iterable[Node]) -> dict[str, Node]:
    """Those that come before any other step."""
    leading = takewhile(lambda step: "checkpoint" in step, steps)
    return {text_of(step["checkpoint"]): step for step in leading}


def _conditions(checkpoint: Node) -> list[Node]:
    return [Node(slot_was_set=checkpoint["slot_was_set"])] if "slot_was_set" in checkpoint else []


def _choices(path: list[Node]) -> Iterator[list[Node]]:
    """An `or` of plain intents stays one step. Any other gives a path for each of its options."""
    options = [
        step.nodes("or") if any(each.keys() != {"intent"} for each in step.nodes("or")) else [step]
        for step in path
    ]
    return map(list, product(*options))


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
