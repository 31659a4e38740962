"""Rules and stories, as flows."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product, takewhile
from typing import Any

from slotwise.rasa.domain import Domain
from slotwise.rasa.project import Node, Project, listed, text_of
from slotwise.rasa.report import Report
from slotwise.rasa.slots import Json, intent_named
from slotwise.rasa.understanding import label_of

MOST_PATHS = 200  # through one story's checkpoints and `or`s
MOST_STEPS = 60

_BUILT_IN: dict[str, Json | None] = {
    "action_listen": None,
    "action_deactivate_loop": {"stop": True},
    "action_deactivate_form": {"stop": True},
    "action_restart": {"restart": True},
    "action_session_start": {"restart": True},
}
_UNSUPPORTED = (
    *("action_back", "action_two_stage_fallback", "action_default_ask_affirmation"),
    *("action_default_ask_rephrase", "action_unlikely_intent", "action_revert_fallback_events"),
)


class Unconvertible(Exception):
    """Its arguments are a place and a reason."""


class Stories:
    """`answered` are the retrieval intents, whose FAQs need no flow."""

    def __init__(self, domain: Domain, answered: Collection[str], report: Report) -> None:
        self._domain, self._answered, self._report = domain, answered, report

    def flows(self, project: Project) -> Json:
        flows: Json = {}
        for kind, key in (("rule", "rules"), ("story", "stories")):
            every = [each for file in project.data for each in file.nodes(key)]
            for story, paths in self.paths(every):
                try:
                    converted = [self._flow(story, path, is_rule=kind == "rule") for path in paths]
                except Unconvertible as reason:
                    self._report.leave_out(
                        reason.args[0], f"the {kind} '{story.get(kind)}': {reason.args[1]}"
                    )
                    continue
                self._report.converted[key] += 1
                for flow in converted:
                    if len(flow["steps"]) > 1 and flow not in flows.values():
                        flows[unused(text_of(story.get(kind)), flows)] = flow
        return flows

    def paths(self, stories: Sequence[Node]) -> Iterator[tuple[Node, list[list[Node]]]]:
        """Each story that opens with no checkpoint, and the ways on from it through the others."""
        reached: set[int] = set()

        def onward(story: Node, seen: frozenset[int]) -> Iterator[list[Node]]:
            reached.add(id(story))
            steps, exits = (
                [s for s in story.nodes("steps") if "checkpoint" not in s],
                _checkpoints(story, -1),
            )
            sequels = [
                (other, entry)
                for other in stories
                for name, entry in _checkpoints(other, 1).items()
                if name in exits and id(other) not in seen
            ]
            yield from [] if sequels else [steps]
            for other, entry in sequels:
                condition = (
                    [Node(slot_was_set=entry["slot_was_set"])] if "slot_was_set" in entry else []
                )
                yield from (
                    [*steps, *condition, *rest] for rest in onward(other, seen | {id(other)})
                )

        for story in (each for each in stories if not _checkpoints(each, 1)):
            every = (
                each for path in onward(story, frozenset([id(story)])) for each in _choices(path)
            )
            paths = list(islice(every, MOST_PATHS + 1))
            if paths[MOST_PATHS:]:
                self._report.approximate(
                    story.place(), f"only its first {MOST_PATHS} paths are kept"
                )
            yield story, paths[:MOST_PATHS]
        for story in (each for each in stories if id(each) not in reached):
            self._report.leave_out(story.place(), "no story leads to its checkpoint")

    def _flow(self, story: Node, path: list[Node], *, is_rule: bool) -> Json:
        conditions: Json = {}
        for each in story.nodes("condition"):
            conditions |= {"form": each["active_loop"] or "none"} if "active_loop" in each else {}
            conditions |= self._tested(each, conditions)
        steps = self.steps(path, conditions)
        # A rule for a form's end opens by running the form, which needs no saying here.
        if steps[1:] and steps[0].get("start") and steps[0]["start"] == steps[1].get("done"):
            steps = [
                steps[1] | {"if": steps[0]["if"]} if "if" in steps[0] else steps[1],
                *steps[2:],
            ]
        if len(steps) > MOST_STEPS:
            raise Unconvertible(story.place(), f"it has over {MOST_STEPS} steps; split it")
        aside = {"aside": True} if is_rule else {}
        return {
            **aside,
            **({"opens": True} if story.get("conversation_start") else {}),
            "steps": steps,
        }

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
            options = node.nodes("or") or [node]
            names = [intent_named(each["intent"]) for each in options]
            if all(name.partition("/")[0] in self._answered for name in names):
                return None
            marks = [
                name for each in listed(options[0].get("entities")) for name in _entities(each)
            ]
            user = names if names[1:] else names[0]
            return {"user": user} | ({"entities": marks} if marks and not names[1:] else {})
        if "action" in node:
            return self._action(text_of(node["action"]), node)
        if "active_loop" in node:
            return (
                {"done": form} if not node["active_loop"] and form not in (None, "none") else None
            )
        if "slot_was_set" in node:
            return None
        raise Unconvertible(
            node.place(), "a step with no intent or action, as in end-to-end stories; give it one"
        )

    def _action(self, name: str, node: Node) -> Json | None:
        domain = self._domain
        if name in domain.forms:
            return {"start": name}
        if name.removeprefix("utter_") in self._answered:
            return None
        if name in domain.responses:
            return {"say": name}
        if name not in domain.actions:
            if name == "action_default_fallback":
                return {"say": "not_understood"}
            if name in _UNSUPPORTED or name.startswith("utter_"):
                raise Unconvertible(
                    node.place(),
                    f"there is no {name} here; use a response or an action of your own",
                )
            return _BUILT_IN.get(name, {"call": name})
        return {"call": name}

    def _tested(self, node: Node, so_far: Json) -> Json:
        """Rasa sees only whether a text or a list is set, and nothing of some slots."""
        tested = dict(so_far.get("if", {}))
        for name, value in slots_set(node).items():
            if self._domain.is_tested(name):
                is_exact = self._domain.slots[name]["type"] in ("bool", "categorical", "float")
                tested[name] = value if is_exact or value is None else "*"
        return {"if": tested} if tested else {}


def slots_set(node: Node) -> Json:
    given = listed(node.get("slot_was_set"))
    return {
        k: v for each in given for k, v in (each if isinstance(each, Node) else {each: "*"}).items()
    }


def unused(name: str, taken: Collection[str]) -> str:
    names = (f"{name} ({number})" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in names if each not in taken)


def _entities(given: Any) -> list[str]:
    if not isinstance(given, Node):
        return [text_of(given)]
    names = (
        [given["entity"]] if "entity" in given else [k for k in given if k not in ("role", "group")]
    )
    return [label_of({**given, "entity": name}) for name in names]


def _checkpoints(story: Node, direction: int) -> dict[str, Node]:
    """Those that it opens with or, backwards, ends with."""
    steps = story.nodes("steps")[::direction]
    return {
        text_of(s["checkpoint"]): s for s in takewhile(lambda step: "checkpoint" in step, steps)
    }


def _choices(path: list[Node]) -> Iterator[list[Node]]:
    """An `or` of plain intents stays one step. Any other gives a path for each of its options."""
    options = [
        step.nodes("or") if any(each.keys() != {"intent"} for each in step.nodes("or")) else [step]
        for step in path
    ]
    return map(list, product(*options))
