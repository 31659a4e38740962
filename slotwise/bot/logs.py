"""Logged dialogs: reading them, and replaying them through understanding and tracking."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from slotwise.bot.bot import Bot
from slotwise.bot.reply import goals_of
from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.events import AgendaChanged, BeliefUpdated, Decided
from slotwise.dialog.fold import fold
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError, suggest

Goals = dict[str, dict[str, Any]]


class LoggedTurn(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    system: str | None = None
    asked: list[str] = []
    user: str
    state: Goals | None = None
    requested: list[str] | None = None


class LoggedDialog(BaseModel):
    model_config = ConfigDict(extra="allow")

    turns: list[LoggedTurn]


def read_dialogs(path: Path) -> Iterator[LoggedDialog]:
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    yield _parse(line, f"{path}:{number}")
    except OSError as error:
        raise SlotwiseError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SlotwiseError(f"{path} is not UTF-8: save it again in that encoding") from error


def _parse(line: str, place: str) -> LoggedDialog:
    try:
        return LoggedDialog.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise SlotwiseError(
            f"{place}: {f'{where}: ' if where else ''}{first['msg']}; each line is one dialog, "
            'such as {"turns": [{"user": "hello"}]}'
        ) from None


def track(bot: Bot, dialog: LoggedDialog) -> LoggedDialog:
    """The dialog with the bot's own `state` and `requested` on every turn. No action runs."""
    state, turns, now = State(), [], datetime.now(UTC)
    for turn in dialog.turns:
        questions = tuple(_question(bot, state, slot, turn.user) for slot in turn.asked)
        if questions and (task := questions[-1].task):
            state = fold(state, AgendaChanged((*(n for n in state.stack if n != task), task)))
        state = fold(state, Decided(questions))
        state = bot.bus.run(state, bot.hear(turn.user, now, 0), until=BeliefUpdated).state
        found = {"state": goals_of(bot.schema, state), "requested": state.requested}
        turns.append(turn.model_copy(update=found))
    return dialog.model_copy(update={"turns": turns})


def _question(bot: Bot, state: State, slot: str, said: str) -> BotAct:
    tasks = bot.schema.tasks
    for name in (*reversed(state.stack), *tasks):
        if slot in tasks[name].columns:
            return BotAct(Say.ASK if slot in tasks[name].slots else Say.WHICH_ROW, name, slot)
    slots = dict.fromkeys(each for task in tasks.values() for each in task.slots)
    raise SlotwiseError(f"the turn {said!r} has '{slot}' in `asked`; {suggest(slot, slots)}")


@dataclass
class Accuracy:
    """Tallies the turns whose whole state, and whose requests, are as labelled."""

    states: int = 0
    right_states: int = 0
    requests: int = 0
    right_requests: int = 0

    def add(self, labelled: LoggedDialog, tracked: LoggedDialog) -> None:
        for gold, found in zip(labelled.turns, tracked.turns, strict=True):
            if gold.state is not None:
                self.states += 1
                self.right_states += _comparable(gold.state) == _comparable(found.state)
            if gold.requested is not None:
                self.requests += 1
                self.right_requests += set(gold.requested) == set(found.requested or ())

    def metrics(self) -> dict[str, float]:
        tallies = {
            "joint_goal": (self.right_states, self.states),
            "requested": (self.right_requests, self.requests),
        }
        return {name: round(100 * right / of, 2) for name, (right, of) in tallies.items() if of}


def _comparable(value: Any) -> Any:
    """Letter case, the order of alternatives and tasks with no slots make no difference."""
    if isinstance(value, Mapping):
        return frozenset((key, _comparable(each)) for key, each in value.items() if each != {})
    if isinstance(value, list):
        return frozenset(map(_comparable, value))
    return value.casefold() if isinstance(value, str) else value
