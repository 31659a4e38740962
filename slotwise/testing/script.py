"""Files of scripted conversations: their shape, their reading, and the check of their names."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from slotwise.config.botfile import Buttons
from slotwise.config.flows import actions_in_flows
from slotwise.config.sections import Section
from slotwise.config.yaml_file import KeyPath, YamlFile
from slotwise.dialog.acts import Say
from slotwise.dialog.events import CallRequested
from slotwise.dialog.schema import Schema
from slotwise.errors import SlotwiseError, suggest

Outcome = Literal["ok", "failed", "unknown"]

_NEAR_MISS = 0.9  # of difflib's similarity


def _listed(given: Any) -> Any:
    return given if isinstance(given, list) else [given]


def _short_for(key: str) -> BeforeValidator:
    """Lets a mapping that has only this key be written as the key's value."""
    return BeforeValidator(lambda given: given if isinstance(given, dict) else {key: given})


def _verbatim(given: Any) -> Any:
    if isinstance(given, float):  # YAML has already read 19.30 as 19.3
        raise ValueError("should be text; put it in quotes")
    return given


def _moment(given: Any) -> datetime:
    try:
        return datetime.fromisoformat(str(given))
    except ValueError:
        raise ValueError("should be a date and time such as 2030-05-01 19:30") from None


def _compilable(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return pattern


Text = Annotated[str, BeforeValidator(_verbatim)]


Texts = Annotated[list[Text], BeforeValidator(_listed)]


Clock = Annotated[datetime, BeforeValidator(_moment)]


class FakeMessage(Section):
    text: Text = ""
    buttons: Buttons = Field(default_factory=list)
    image: str | None = None
    custom: Any = None
    response: str | None = None
    arguments: dict[str, Any] = Field(default_factory=dict)


class Fake(Section):
    """What an action is taken to have done. The fields are those of `CallFinished`."""

    outcome: Outcome = "ok"
    reference: Text | None = None
    messages: Annotated[
        list[Annotated[FakeMessage, _short_for("text")]], BeforeValidator(_listed)
    ] = Field(default_factory=list)
    slots: dict[str, Any] = Field(default_factory=dict)
    restart: bool = False
    reset_slots: bool = False
    ask: str | None = None
    complete: bool = False
    stop_form: bool = False
    start: str | None = None
    follow_up: str | None = None


Fakes = Annotated[
    list[Annotated[Fake, _short_for("outcome")]], BeforeValidator(_listed), Field(min_length=1)
]


class ExpectedAct(Section):
    act: str
    task: str | None = None
    slot: str | None = None
    name: str | None = None


class ExpectedCall(Section):
    action: str
    values: dict[str, Any] | None = None
    outcome: Outcome | None = None


class ExpectedText(Section):
    equals: Text | None = None
    contains: Texts = Field(default_factory=list)
    lacks: Texts = Field(default_factory=list)
    pattern: Annotated[Text, AfterValidator(_compilable)] | None = None


Acts = Annotated[list[Annotated[ExpectedAct, _short_for("act")]], BeforeValidator(_listed)]


Calls = Annotated[list[Annotated[ExpectedCall, _short_for("action")]], BeforeValidator(_listed)]


Rows = Annotated[list[dict[str, Any]], BeforeValidator(_listed)]


class ScriptScope(Section):
    """Holds for a file or a conversation. On a turn, a clock stays set and fakes do not."""

    clock: Clock | None = None
    actions: dict[str, Fakes] = Field(default_factory=dict)


class ScriptedTurn(ScriptScope):
    """A message, and what is expected of its reply. What is left out is not checked."""

    user: Text
    metadata: dict[str, Any] = Field(default_factory=dict)
    text: Annotated[ExpectedText, _short_for("equals")] | None = None
    acts: Acts | None = None
    state: dict[str, dict[str, Any]] | None = None
    offer: dict[str, Any] | None = None  # empty for no offer
    matches: int | None = None
    requested: Texts | None = None
    calls: Calls | None = None
    rows: Rows | None = None  # that the reply lists
    saved: dict[str, Rows] = Field(default_factory=dict)  # all of each table's, afterwards

    # For a bot with flows.
    intent: str | None = None
    finish: Texts = Field(default_factory=list)  # forms whose remaining questions are skipped
    steps: Texts | None = None  # the responses and actions, in order
    form: str | None = None  # that is open afterwards, or none

    @model_validator(mode="before")
    @classmethod
    def _keep_null_offer(cls, given: Any) -> Any:
        """A section takes null as left out, but `offer: null` expects something."""
        is_null = isinstance(given, dict) and given.get("offer", {}) is None
        return given | {"offer": {}} if is_null else given


class Scenario(ScriptScope):
    name: str
    seed: int = 0
    existing: dict[str, Rows] = Field(default_factory=dict)  # saved before it begins, by table
    turns: list[ScriptedTurn] = Field(min_length=1)


class ScriptFile(ScriptScope):
    format: Literal[1] = 1
    conversations: list[Scenario] = Field(min_length=1)


@dataclass(frozen=True)
class TestScript:
    file: ScriptFile
    document: YamlFile  # points at the file's lines


def read_scripts(paths: Iterable[Path]) -> list[TestScript]:
    """Each path is a script, or a folder of them."""
    return [read_script(file) for path in paths for file in _files(path)]


def read_script(path: Path) -> TestScript:
    document = YamlFile(path)
    return TestScript(document.parse(ScriptFile), document)


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    found = [each for each in path.glob("*") if each.suffix.lower() in (".yml", ".yaml")]
    if files := sorted(each for each in found if not each.name.startswith(".")):
        return files
    raise SlotwiseError(
        f"found no tests at {path}; write a .yml file in the bot's tests folder, "
        "or record one with `slotwise chat BOT --record BOT/tests/first.yml`"
    )


def name_of(call: CallRequested) -> str:
    """What a script calls it: a `save_to` goes by the name of its form."""
    return call.action or call.task or ""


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
        for at, scope in _scopes(script)
        for mention in _mentions(at, scope, schema, actions)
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


def _scopes(script: TestScript) -> Iterator[tuple[KeyPath, ScriptScope]]:
    yield (), script.file
    for number, scenario in enumerate(script.file.conversations):
        yield ("conversations", number), scenario
        for index, turn in enumerate(scenario.turns):
            yield ("conversations", number, "turns", index), turn


def _declared_actions(script: TestScript, schema: Schema) -> Iterable[str]:
    names: list[str | None] = [*actions_in_flows(schema)]
    for form in schema.forms.values():
        names += [form.action, form.validate, (form.save_to or form.manages) and form.name]
        names += [form.manage.change, form.manage.cancel] if form.manage else []
    for _, scope in _scopes(script):
        names += [fake.follow_up for fakes in scope.actions.values() for fake in fakes]
    return filter(None, names)


def _mentions(
    at: KeyPath, scope: ScriptScope, schema: Schema, actions: list[str]
) -> Iterator[_Mention]:
    for name, fakes in scope.actions.items():
        yield _Mention((*at, "actions", name), "action", name, actions)
        for index, fake in enumerate(fakes):
            if fake.start:
                where = (*at, "actions", name, index, "start")
                yield _Mention(where, "task", fake.start, schema.tasks)
    if isinstance(scope, ScriptedTurn):
        for index, call in enumerate(scope.calls or ()):
            yield _Mention((*at, "calls", index), "action", call.action, actions)
            for slot in call.values or ():
                where = (*at, "calls", index, "values", slot)
                yield _Mention(where, "slot", slot, _columns(schema))
        yield from _reply_mentions(at, scope, schema)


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
    listed = [name for row in turn.rows or () for name in row]
    for key, names in (("offer", turn.offer), ("requested", turn.requested), ("rows", listed)):
        for name in names or ():
            yield _Mention((*at, key, name), "column", name, columns)


def _columns(schema: Schema) -> list[str]:
    return list(dict.fromkeys(name for task in schema.tasks.values() for name in task.columns))
