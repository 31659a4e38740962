"""The logged dialogs in a bot's folder, which its tracker and its simulated user learn from."""

from collections.abc import Iterator
from pathlib import Path

from slotwise.config.definition import Definition
from slotwise.dialog.acts import User
from slotwise.dialog.constraints import parse_constraint, values_in
from slotwise.dialog.logged import LoggedDialog, LoggedTurn, prompted, read_dialogs, stated_acts
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError, blaming, require


def dialog_files(definition: Definition) -> list[Path]:
    return sorted((definition.folder / "dialogs").glob("[!.]*.jsonl"))


def training_dialogs(definition: Definition) -> list[LoggedDialog]:
    """For the tracker and the simulated user, which have nothing to learn without states."""
    dialogs = list(logged_dialogs(definition))
    is_labelled = any(turn.state is not None for dialog in dialogs for turn in dialog.turns)
    return dialogs if is_labelled else []


def logged_dialogs(definition: Definition) -> Iterator[LoggedDialog]:
    schema = definition.schema
    for path in dialog_files(definition):
        for place, dialog in read_dialogs(path):
            for number, turn in enumerate(dialog.turns, 1):
                with blaming(f"{place}: turn {number}"):
                    stated_acts(schema, prompted(schema, State(), turn), turn)
                    _check_labels(schema, turn)
            yield dialog.in_zone(definition.local_time)


def _check_labels(schema: Schema, turn: LoggedTurn) -> None:
    """A misspelt slot would teach the tracker that nothing was said."""
    for name, goal in (turn.state or {}).items():
        require(name, schema.tasks, "the bot has no task")
        slots = schema.tasks[name].slots
        for slot, written in goal.items():
            require(slot, slots, f"{name} has no slot")
            if name in schema.forms:
                continue  # a form holds what it could not read, until it has refused it
            for value in values_in(parse_constraint(written)):
                if not slots[slot].holds(value):
                    raise SlotwiseError(
                        f"{slot} is of type {slots[slot].type}, and {value!r} is not; "
                        "write it as `slotwise track` prints it"
                    )
    for act in turn.meaning or ():
        if act.act is User.FAQ and act.name:
            require(act.name, schema.faq, "the bot has no FAQ")
    columns = [column for task in schema.tasks.values() for column in task.columns]
    for column in turn.requested or ():
        require(column, columns, "the bot has no column")
