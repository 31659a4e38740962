"""Simulated users with a bot's folder: in this process, behind a server, or for Gymnasium."""

import json
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from slotwise.config.definition import Definition, load_definition
from slotwise.errors import SlotwiseError
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.nlu.payloads import MEANING
from slotwise.runtime.bot import Bot
from slotwise.runtime.model import current_model
from slotwise.simulator.channel import CLOCK, Channel
from slotwise.simulator.dialog import Episode, SimulatedDialog, SimulationSettings, UserInput
from slotwise.simulator.environment import user_of
from slotwise.simulator.error_model import ErrorModel
from slotwise.simulator.goal_progress import SystemTurn
from slotwise.simulator.goals import GoalSampler
from slotwise.training.reinforcement.for_bots import environment_of, reward_of, user_network

if TYPE_CHECKING:
    from slotwise.simulator.gym import GymEnvironment


RULES = "rules"


class Connection(Protocol):
    def say(self, text: str) -> Mapping[str, Any]: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class SimulationOptions:
    """`bot` gives the goals and the user. A `rival`, another bot or RULES, talks in its place."""

    bot: Path
    user: Literal["agenda", "seq2seq"]
    on: Literal["acts", "text"]
    error_rate: float
    rival: str | None = None
    connect: Callable[[], Connection] | None = None
    forms: bool = True


class Simulation:
    """Each bot must have been trained."""

    def __init__(self, options: SimulationOptions) -> None:
        definition = load_definition(options.bot)
        schema, tables, model = definition.schema, definition.tables, current_model(definition)
        if any(table.live and table.size > len(table) for table in tables.values()):
            raise SlotwiseError(
                "a user's success is judged from the whole table, and a live one is not at hand; "
                "simulate a copy of the bot that has `live: false`"
            )
        if schema.has_flows and not schema.described.tasks:
            raise SlotwiseError(
                "simulated users cannot follow flows; use `slotwise test` for this bot"
            )
        schema = schema.described
        today = date.today() if options.connect else CLOCK.date()
        network = user_network(model.folder if model else None)
        self._connect = options.connect
        self._bot = None if options.connect else _bot_under_test(definition, options.rival)
        self._settings = SimulationSettings(
            schema,
            tables,
            GoalSampler(schema, tables, today, forms=options.forms),
            user_of(network if options.user == "seq2seq" else None),
            ErrorModel(schema, SoftKnowledgeBase(schema, tables)) if options.on == "acts" else None,
            options.error_rate,
            reward_of(definition),
        )

    def play(self, seed: int) -> Episode:
        dialog = SimulatedDialog(self._settings, seed)
        if self._bot:
            return dialog.run(Channel(self._bot.schema, self._bot.bus, worded=True))
        assert self._connect
        with closing(self._connect()) as connection:
            return dialog.run(lambda message: _prompt(connection.say(text_of(message))))


def text_of(message: UserInput) -> str:
    """Acts go as a payload."""
    if isinstance(message, str):
        return message
    acts = [
        {"act": act.type, "task": act.task, "slot": act.slot, "score": act.score}
        | {"value": act.constraint and act.constraint.as_json()}
        for act in message
    ]
    given = [{key: value for key, value in act.items() if value is not None} for act in acts]
    return f"/{MEANING}{json.dumps({'acts': given}, ensure_ascii=False, separators=(',', ':'))}"


def _prompt(frame: Mapping[str, Any]) -> SystemTurn:
    return SystemTurn(frame["acts"], frame["offer"], frame["state"], frame["text"])


def _bot_under_test(own: Definition, rival: str | None) -> Bot:
    definition = own if rival in (None, RULES) else load_definition(Path(str(rival)))
    for name, task in own.schema.tasks.items():
        other = definition.schema.tasks.get(name)
        if not (
            other
            and task.slots.keys() <= other.slots.keys()
            and task.columns.keys() <= other.columns.keys()
        ):
            raise SlotwiseError(
                f"{rival} cannot be given the same goals: it needs the task '{name}', with "
                f"{', '.join(task.columns)}"
            )
    model = current_model(definition)
    if model is None:
        raise SlotwiseError(f"{definition.folder} has changed; run `slotwise train` on it")
    if rival == RULES:
        pipeline = definition.file.pipeline.model_copy(update={"policy": RULES})
        definition = replace(
            definition, file=definition.file.model_copy(update={"pipeline": pipeline})
        )
    return Bot(definition, model)


def make_environment(
    path: str | PathLike[str], *, user: Literal["seq2seq", "agenda"] = "seq2seq"
) -> "GymEnvironment":
    """The choices of the bot's policy, with simulated users. The bot need not be trained."""
    try:
        from slotwise.simulator.gym import GymEnvironment
    except ModuleNotFoundError as error:
        raise SlotwiseError("an environment needs Gymnasium: pip install gymnasium") from error
    if user not in ("seq2seq", "agenda"):
        raise SlotwiseError(f"there is no user '{user}'; choose seq2seq or agenda")
    definition = load_definition(Path(path))
    if not any(search.slots for search in definition.schema.searches.values()):
        raise SlotwiseError("a policy has nothing to choose here; give the bot a search with slots")
    model = current_model(definition)
    network = user_network(model.folder if model else None) if user == "seq2seq" else None
    return GymEnvironment(environment_of(definition, network)())
