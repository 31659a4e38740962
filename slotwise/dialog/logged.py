"""Logged dialogs, which trackers learn from and corpora become, and their replay."""

from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from slotwise.dialog import events
from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.bus import Bus, Step
from slotwise.dialog.constraints import parse_constraint
from slotwise.dialog.fold import fold
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError, suggest
from slotwise.values import Cell

Goals = dict[str, dict[str, Any]]

_ABOUT_A_ROW = (Say.OFFER, Say.DESCRIBE, Say.ANSWER, Say.TAKE)


def _is_constraint(written: Any) -> Any:
    if written is not None and parse_constraint(written) is None:
        raise ValueError('should be a value, or a constraint such as {"not": ["a"]}')
    return written


Written = Annotated[Any, AfterValidator(_is_constraint)]  # as in a reply's `state`


class _Logged(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class LoggedBotAct(_Logged):
    act: Say
    task: str | None = None
    slot: str | None = None
    value: Written = None  # of `slot`
    values: dict[str, Cell] = {}


class LoggedUserAct(_Logged):
    act: User
    task: str | None = None
    slot: str | None = None
    value: Written = None
    name: str | None = None  # of an FAQ
    score: float = Field(default=1, ge=0, le=1)


class LoggedGuess(_Logged):
    text: str
    score: float = Field(ge=0, le=1)


class LoggedTurn(_Logged):
    system: str | None = None
    acts: list[LoggedBotAct] = []  # what `system` meant
    asked: list[str] = []
    user: str
    clock: datetime | None = None  # when `user` was said
    hypotheses: list[LoggedGuess] = []
    meaning: list[LoggedUserAct] | None = None  # if given, the bot's own understanding is not run
    state: dict[str, dict[str, Written]] | None = None
    requested: list[str] | None = None


class LoggedDialog(_Logged):
    turns: list[LoggedTurn]

    def without_meanings(self) -> "LoggedDialog":
        """So that a bot has to work out the user's acts for itself."""
        turns = [turn.model_copy(update={"meaning": None}) for turn in self.turns]
        return self.model_copy(update={"turns": turns})

    def clocks(self) -> Iterator[datetime]:
        """Each turn's: its own, the last one given, or the first. With none at all, the present."""
        clock = next((turn.clock for turn in self.turns if turn.clock), datetime.now(UTC))
        for turn in self.turns:
            clock = turn.clock or clock
            yield clock

    def in_zone(self, local_time: Callable[[datetime], datetime]) -> "LoggedDialog":
        """With a clock on every turn, in the time zone that tells what day "tomorrow" is."""
        turns = [
            turn.model_copy(update={"clock": local_time(clock)})
            for turn, clock in zip(self.turns, self.clocks(), strict=True)
        ]
        return self.model_copy(update={"turns": turns})


def read_dialogs(path: Path) -> Iterator[tuple[str, LoggedDialog]]:
    """Each dialog, with its file and line."""
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    yield f"{path}:{number}", _parse(line, f"{path}:{number}")
    except OSError as error:
        raise SlotwiseError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SlotwiseError(f"{path} is not UTF-8: save it again in that encoding") from error


def _parse(line: str, place: str) -> LoggedDialog:
    try:
        return LoggedDialog.model_validate_json(line)
    except ValidationError as error:
        raise SlotwiseError(
            f"{place}: {first_fault(error)}; each line is one dialog, "
            'such as {"turns": [{"user": "hello"}]}'
        ) from None


def first_fault(error: ValidationError) -> str:
    """As in "turns.0.user: Field required"."""
    fault = error.errors()[0]
    where = ".".join(map(str, fault["loc"]))
    return f"{where}: {fault['msg']}" if where else fault["msg"]


def comparable(value: Any) -> Any:
    """Letter case, the order of alternatives and tasks with no slots make no difference."""
    if isinstance(value, Mapping):
        return frozenset(
            (key, comparable(each)) for key, each in value.items() if each not in ({}, None)
        )
    if isinstance(value, list):
        return frozenset(map(comparable, value))
    return value.strip().casefold() if isinstance(value, str) else value


def replay_dialog(bus: Bus, schema: Schema, dialog: LoggedDialog) -> Iterator[Step]:
    """Each turn, up to its belief."""
    state, tracking = State(), bus.without("kb")
    for turn, now in zip(dialog.turns, dialog.clocks(), strict=True):
        state = prompted(schema, state, turn)
        guesses = [(each.text, each.score) for each in turn.hypotheses]
        opening: events.Event = events.UserSaid(turn.user, now, events.hypotheses_of(guesses))
        if turn.meaning is not None:
            state = fold(state, opening)
            opening = events.Understood(stated_acts(schema, state, turn))
        step = tracking.run(state, opening)
        state = step.state
        yield step


def prompted(schema: Schema, state: State, turn: LoggedTurn) -> State:
    """The state once the system has said what the log has it say."""
    known = {act.slot for act in turn.acts if act.act is Say.ASK}
    asked = [LoggedBotAct(act=Say.ASK, slot=slot) for slot in turn.asked if slot not in known]
    acts = tuple(_bot_act(schema, state, act) for act in (*turn.acts, *asked))
    for act in acts:
        if act.task and act.type in (Say.DONE, Say.CANCELLED):
            state = fold(state, events.TaskClosed(act.task))
    state = fold(fold(state, events.Decided(acts)), events.BotSaid(turn.system or ""))
    if (question := state.question) and question.type is Say.ASK and question.task:
        others = (name for name in state.stack if name != question.task)
        state = fold(state, events.AgendaChanged((*others, question.task)))
    return state


def stated_acts(schema: Schema, state: State, turn: LoggedTurn) -> tuple[UserAct, ...]:
    return tuple(_user_act(schema, state, act) for act in turn.meaning or ())


def _bot_act(schema: Schema, state: State, act: LoggedBotAct) -> BotAct:
    task = _owner(schema, state, act.task, act.slot or next(iter(act.values), None))
    kind = act.act
    if kind is Say.ASK and task and act.slot not in schema.tasks[task].slots:
        kind = Say.WHICH_ROW
    if kind in _ABOUT_A_ROW:
        return BotAct(kind, task, act.slot, rows=(Row("", act.values),))
    return BotAct(kind, task, act.slot, parse_constraint(act.value), filled=act.values)


def _user_act(schema: Schema, state: State, act: LoggedUserAct) -> UserAct:
    task = _owner(schema, state, act.task, act.slot)
    constraint = parse_constraint(act.value)
    return UserAct(act.act, task, act.slot, constraint, name=act.name, score=act.score)


def _owner(schema: Schema, state: State, task: str | None, slot: str | None) -> str | None:
    """The task that was named, or else the latest that has the slot."""
    if task is not None and task not in schema.tasks:
        raise SlotwiseError(f"the bot has no task '{task}'; {suggest(task, schema.tasks)}")
    if slot is None:
        return task
    names = [task] if task else [*reversed(state.stack), *schema.tasks]
    for name in names:
        if slot in schema.tasks[name].columns:
            return name
    slots = dict.fromkeys(each for name in names for each in schema.tasks[name].columns)
    raise SlotwiseError(f"the bot has no slot '{slot}'; {suggest(slot, slots)}")
