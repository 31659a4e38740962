"""Logged dialogs: what `track` replays, what a tracker learns from, and what corpora become."""

from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from slotwise.dialog.acts import Say, User
from slotwise.dialog.constraints import Cell, parse_constraint
from slotwise.errors import SlotwiseError

Goals = dict[str, dict[str, Any]]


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
