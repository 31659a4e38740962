"""Finds the names in a script that the bot does not have, before any conversation is run."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from slotwise.config.flows import actions_in_flows
from slotwise.config.yaml_file import KeyPath
from slotwise.dialog.acts import Say
from slotwise.dialog.schema import Schema
from slotwise.errors import SlotwiseError, suggest
from slotwise.testing.script import ScriptedTurn, Setting, TestScript

_NEAR_MISS = 0.9  # of difflib's similarity


@dataclass(frozen=True)
class _Mention:
    at: KeyPath
    kind: str
    name: str
    valid: Collection[str]


def check_names(script: TestScript, schema: Schema, local_actions: frozenset[str] | None) -> None:
    """`local_actions` is None behind a webhook, where only a likely misspelling is refused."""
    actions = sorted({*_declared_actions(script, schema), *(local_actions or ())})
    mentions = [
        mention
        for at, setting in _settings(script)
        for mention in _mentions(at, setting, schema, actions)
    ]
    faults = []
    for each in mentions:
        may_be_remote = each.kind == "action" and local_actions is None
        if may_be_remote and not get_close_matches(each.name, actions, cutoff=_NEAR_MISS):
            continue
        if each.name not in each.valid:
            problem = f"there is no {each.kind} '{each.name}'; {suggest(each.name, each.valid)}"
            faults.append(str(script.document.error(each.at, problem)))
    if faults:
        raise SlotwiseError("\n".join(faults))


def _settings(script: TestScript) -> Iterator[tuple[KeyPath, Setting]]:
    yield (), script.file
    for number, scenario in enumerate(script.file.conversations):
        yield ("conversations", number), scenario
        for index, turn in enumerate(scenario.turns):
            yield ("conversations", number, "turns", index), turn


def _declared_actions(script: TestScript, schema: Schema) -> Iterable[str]:
    names: list[str | None] = [*actions_in_flows(schema)]
    for form in schema.forms.values():
        names += [form.action, form.validate, form.save_to and form.name]
    for _, setting in _settings(script):
        names += [fake.follow_up for fakes in setting.actions.values() for fake in fakes]
    return filter(None, names)


def _mentions(
    at: KeyPath, setting: Setting, schema: Schema, actions: list[str]
) -> Iterator[_Mention]:
    for name, fakes in setting.actions.items():
        yield _Mention((*at, "actions", name), "action", name, actions)
        for index, fake in enumerate(fakes):
            if fake.start:
                where = (*at, "actions", name, index, "start")
                yield _Mention(where, "task", fake.start, schema.tasks)
    if isinstance(setting, ScriptedTurn):
        for index, call in enumerate(setting.calls or ()):
            yield _Mention((*at, "calls", index), "action", call.action, actions)
            for slot in call.values or ():
                where = (*at, "calls", index, "values", slot)
                yield _Mention(where, "slot", slot, _columns(schema))
        yield from _reply_mentions(at, setting, schema)


def _reply_mentions(at: KeyPath, turn: ScriptedTurn, schema: Schema) -> Iterator[_Mention]:
    columns = _columns(schema)
    for task, slots in (turn.state or {}).items():
        yield _Mention((*at, "state", task), "task", task, schema.tasks)
        for slot in slots if task in schema.tasks else ():
            yield _Mention((*at, "state", task, slot), "slot", slot, schema.tasks[task].columns)
    for index, act in enumerate(turn.acts or ()):
        yield _Mention((*at, "acts", index), "act", act.act, list(Say))
        if act.task:
            yield _Mention((*at, "acts", index, "task"), "task", act.task, schema.tasks)
        if act.slot:
            yield _Mention((*at, "acts", index, "slot"), "slot", act.slot, columns)
    for key, names in (("offer", turn.offer), ("requested", turn.requested)):
        for name in names or ():
            yield _Mention((*at, key, name), "column", name, columns)


def _columns(schema: Schema) -> list[str]:
    return list(dict.fromkeys(name for task in schema.tasks.values() for name in task.columns))
