"""Finds what runs each action that a bot file names, and checks that it fits."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from slotwise.actions.bot_code import BotCode
from slotwise.actions.functions import (
    Function,
    FunctionActions,
    find_functions,
    signature_faults,
    takes,
)
from slotwise.actions.runner import ActionRunner, Provider
from slotwise.actions.threads import Workers
from slotwise.config.botfile import ActionsSection
from slotwise.config.definition import Definition
from slotwise.config.flows import actions_in_flows
from slotwise.config.yaml_file import KeyPath
from slotwise.dialog.bookings import REFERENCE
from slotwise.dialog.schema import Form, Schema, Slot
from slotwise.errors import SlotwiseError, suggest
from slotwise.values import SlotType


def attach_actions(definition: Definition) -> tuple[Definition, ActionRunner]:
    """A form takes the rasa-sdk action `validate_<its name>` as its validator, if there is one."""
    file, schema, folder = definition.file, definition.schema, definition.folder
    webhook = (file.webhook.url, file.webhook.key) if file.webhook else None
    try:
        runner = load_actions(schema, folder, file.actions, file.database, webhook)
    except SlotwiseError as error:
        if not file.actions.optional:
            raise
        definition.document.warn(("actions",), f"{error}. Until then, every call fails")
        timeout, database = file.actions.timeout, file.database
        return definition, ActionRunner(
            schema, folder, timeout=timeout, database=database, webhook=webhook
        )
    _warn_of_missing_actions(definition, runner.names)
    for provider in runner.providers:
        if isinstance(provider, FunctionActions):
            _check_functions(definition, provider.functions)
    return _with_validators(definition, runner.names or frozenset()), runner


def _with_validators(definition: Definition, actions: frozenset[str]) -> Definition:
    schema = definition.schema
    validated = {
        name: replace(form, validate=f"validate_{name}")
        for name, form in schema.forms.items()
        if not form.validate and f"validate_{name}" in actions
    }
    return replace(
        definition,
        schema=replace(schema, tasks={**schema.tasks, **validated}),
        translations=tuple(_with_validators(each, actions) for each in definition.translations),
    )


def load_actions(
    schema: Schema,
    folder: Path,
    settings: ActionsSection,
    database: str | None = None,
    webhook: tuple[str, bytes] | None = None,
) -> ActionRunner:
    workers = Workers()
    providers = workers.submit(partial(_providers, schema, folder, settings)).result()
    return ActionRunner(
        schema,
        folder,
        providers,
        workers=workers,
        timeout=settings.timeout,
        database=database,
        webhook=webhook,
    )


def _providers(schema: Schema, folder: Path, settings: ActionsSection) -> list[Provider]:
    """Each library is imported only by a bot that uses it, so that the others start quickly."""
    code = BotCode(folder, settings.timeout)
    modules = [] if settings.url else code.action_modules()  # or else they are the server's
    sdk: list[Provider] = []
    if settings.url:
        from slotwise.rasa.sdk.adapter import SdkActions
        from slotwise.rasa.sdk.webhook import Webhook

        login = settings.basic_auth
        auth = (login.username, login.password) if login else None
        webhook = Webhook(settings.url, settings.timeout, settings.params, settings.headers, auth)
        sdk.append(SdkActions(schema, webhook))
    elif modules and "rasa_sdk" in sys.modules:  # as it is once the code has defined an `Action`
        from slotwise.rasa.sdk.adapter import SdkActions
        from slotwise.rasa.sdk.local import LocalServer

        sdk.append(SdkActions(schema, LocalServer(code, modules)))
    taken = {name for each in sdk for name in each.names or ()}
    names = sorted({name for _, name, _ in _named(schema)} - taken)
    return [FunctionActions(schema, code, find_functions(names, code, modules)), *sdk]


def _named(schema: Schema) -> Iterator[tuple[KeyPath, str, Form | None]]:
    """Each action that the bot file names: where, and for which form."""
    for form in schema.forms.values():
        for key, name in (("action", form.action), ("validate", form.validate)):
            if name:
                yield ("tasks", form.name, key), name, form
        if manage := form.manage:
            known = Slot(REFERENCE, SlotType.TEXT, REFERENCE)
            labels = {
                n: replace(s, type=SlotType.TEXT, many=False)
                for n, s in form.slots.items()
                if s.source
            }
            for key, name, own in (
                ("change", manage.change, {}),
                ("cancel", manage.cancel, labels),
            ):
                if name:
                    given = replace(form, slots={**form.slots, **own, REFERENCE: known})
                    yield ("tasks", form.name, "manage", key), name, given
    yield from ((("flows",), name, None) for name in sorted(actions_in_flows(schema)))


def _warn_of_missing_actions(definition: Definition, known: frozenset[str] | None) -> None:
    """`known` is None behind a webhook, which is not asked until there is a call to make."""
    schema, warn = definition.schema, definition.document.warn
    for name, task in schema.forms.items():
        if not (task.has_effect or task.is_scripted):
            warn(("tasks", name), "cannot be carried out; give it an `action` or a `save_to`")
    if known is None:
        return
    advice = "write it, or set `actions: {url: ...}`"
    for at, name, form in _named(schema):
        if name in known:
            continue
        if form and ":" not in name:
            warn(at, f"actions.py has no '{name}'; {suggest(name, known) if known else advice}")
        else:
            warn(at, f"nothing runs '{name}', so calling it fails; {advice}")


def _check_functions(definition: Definition, functions: Mapping[str, Function]) -> None:
    schema, faults = definition.schema, []
    for at, name, form in _named(schema):
        if not (function := functions.get(name)):
            continue
        for problem in signature_faults(function, schema, form):
            faults.append(str(definition.error(at, f"{name} {problem}")))
        slots = form.slots if form and not form.is_scripted and at[-1] == "action" else ()
        if unused := [slot for slot in slots if not takes(function, slot)]:
            problem = f"{name} does not take {', '.join(unused)}; add each, or `**others`"
            definition.document.warn(at, problem)
    if faults:
        raise SlotwiseError("\n".join(faults))
