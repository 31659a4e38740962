"""One dialog between a simulated user and a bot."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Any, Protocol

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import exactly
from slotwise.dialog.logged import comparable
from slotwise.dialog.schema import Schema, Search
from slotwise.simulator.evaluator import is_true_booking, is_true_row
from slotwise.simulator.goal_progress import BotMove, GoalProgress
from slotwise.simulator.goals import Errands, Goal, Goals
from slotwise.simulator.noise import Recogniser
from slotwise.simulator.typist import Typist
from slotwise.tables.table import Table

PATIENCE = (4, 5)  # replies that repeat the last or are of no use, before a user leaves

Message = str | tuple[UserAct, ...]

_GOING_ON = (User.INFORM, User.REQUEST, User.ALTERNATIVES)


class SimulatedUser(Protocol):
    relaxes: bool

    def speak(self, pursuit: GoalProgress) -> tuple[UserAct, ...]: ...


@dataclass(frozen=True)
class Reward:
    success: float = 20
    turn: float = -1
    wrong_offer: float = -1  # a row that the user has to turn down
    most_turns: int = 25  # for each task of a goal


class Cause(StrEnum):
    MISUNDERSTOOD = "the bot held something other than what the user said"
    NOT_UNDERSTOOD = "the bot did not understand"
    UNHELPFUL = "the bot repeated itself, or said nothing of use"
    HANDED_OFF = "the bot gave up"
    TOO_LONG = "it took too many turns"
    FALSE_ROW = "the bot gave a row that the table does not bear out"
    WRONG_BOOKING = "the form was carried out with a wrong value"


@dataclass(frozen=True)
class SimulationSettings:
    """All that decides a dialog, but for the bot and the seed."""

    schema: Schema
    tables: Mapping[str, Table]
    goals: Goals
    user: Callable[[Random], SimulatedUser]
    recogniser: Recogniser | None  # with none, the user types
    error_rate: float = 0
    reward: Reward = field(default_factory=Reward)


@dataclass(frozen=True)
class SimulatedTurn:
    task: str
    meant: tuple[UserAct, ...]
    message: Message
    told: Mapping[str, Any]  # of that task, so far
    reply: BotMove
    reward: float


@dataclass
class Episode:
    seed: int
    goal: Errands
    turns: list[SimulatedTurn] = field(default_factory=list)
    failure: Cause | None = None

    @property
    def reward(self) -> float:
        return sum(turn.reward for turn in self.turns)


class Dialog:
    """Until `message` is None, send it to the bot and pass the reply to `hear`."""

    def __init__(self, setting: SimulationSettings, seed: int) -> None:
        # Each has its own stream, so that two bots meet the same goal and the same kind of user.
        goal, manner, self._rng = (Random(f"{seed} {each}") for each in ("goal", "user", "noise"))
        self._setting, self._user = setting, setting.user(manner)
        self._patience = manner.choice(PATIENCE)
        self.episode = Episode(seed, setting.goals(goal))
        self._errands, self._found = list(self.episode.goal), dict[str, Any]()
        self._is_leaving = False
        self._pursuit = self._take_up(self._errands.pop(0))
        self.message: Message | None = None
        self._speak()

    @property
    def rewards(self) -> list[float]:
        return [turn.reward for turn in self.episode.turns]

    @property
    def stake(self) -> float:
        reward = self._setting.reward
        return max(abs(reward.success) / 2, abs(reward.wrong_offer), abs(reward.turn)) or 1

    def run(self, bot: Callable[[Message], BotMove]) -> Episode:
        while self.message is not None:
            self.hear(bot(self.message))
        return self.episode

    def hear(self, reply: BotMove) -> None:
        pursuit, turns, reward = self._pursuit, self.episode.turns, self._setting.reward
        is_repeat = bool(turns) and _gist(turns[-1].reply) == _gist(reply)
        is_useful = pursuit.hear(reply)
        if is_repeat or not is_useful:
            self._patience -= 1
        is_wrong = Say.OFFER in pursuit.kinds and not (pursuit.offer or pursuit.changed_mind)
        earned = reward.success if self._is_leaving else reward.wrong_offer * is_wrong
        told = {slot: wish.as_json() for slot, wish in pursuit.told.items()}
        assert self.message is not None
        task = pursuit.errand.task
        turns.append(
            SimulatedTurn(task, self._meant, self.message, told, reply, reward.turn + earned)
        )
        self.message = None
        if not self._is_leaving:
            self.episode.failure = self._reason_to_leave(turns[-1])
            if not self.episode.failure:
                self._speak()

    def _reason_to_leave(self, turn: SimulatedTurn) -> Cause | None:
        if Say.HAND_OFF in self._pursuit.kinds:
            return Cause.HANDED_OFF
        if len(self.episode.turns) >= self._setting.reward.most_turns * len(self.episode.goal):
            return Cause.TOO_LONG
        if self._patience > 0 or self._pursuit.is_done:
            return None
        if Say.NOT_UNDERSTOOD in self._pursuit.kinds:
            return Cause.NOT_UNDERSTOOD
        is_astray = comparable(turn.reply.state.get(turn.task, {})) != comparable(turn.told)
        return Cause.MISUNDERSTOOD if is_astray else Cause.UNHELPFUL

    def _speak(self) -> None:
        pursuit, setting = self._pursuit, self._setting
        acts = self._user.speak(pursuit)
        if pursuit.is_done and not any(act.type in _GOING_ON for act in acts):
            self.episode.failure = self._verdict()
            if self.episode.failure:
                return
            if self._errands:
                self._pursuit = self._take_up(self._errands.pop(0))
                self._speak()
                return
            acts, self._is_leaving = (UserAct(User.THANK), UserAct(User.BYE)), True
        pursuit.say(acts)
        self._meant = self._addressed(acts)
        if setting.recogniser:
            task = pursuit.errand.task
            self.message = setting.recogniser.hear(self._meant, task, setting.error_rate, self._rng)
        else:
            typist = Typist(setting.schema, self._rng)
            self.message = typist.type(self._meant, pursuit.asked, setting.error_rate)

    def _addressed(self, acts: tuple[UserAct, ...]) -> tuple[UserAct, ...]:
        """With the task and the row named, where the bot needs to be told them."""
        pursuit, schema = self._pursuit, self._setting.schema
        task = schema.tasks[pursuit.errand.task]
        named = [] if pursuit.is_taken_up and acts else [UserAct(User.START, task.name)]
        if isinstance(task, Search) and pursuit.offer and Say.WHICH_ROW in pursuit.kinds:
            named.append(_choice(task, pursuit.offer[task.label.name]))
        for act in acts:
            source = task.columns[act.slot].source if act.slot else None
            named.append(_choice(schema.searches[source], self._found[source]) if source else act)
        return tuple(named)

    def _take_up(self, errand: Goal) -> GoalProgress:
        task, relaxes = self._setting.schema.tasks[errand.task], self._user.relaxes
        if isinstance(task, Search):
            return GoalProgress(errand, list(task.slots), list(task.answers), relaxes=relaxes)
        found = {n: self._found[slot.source] for n, slot in task.slots.items() if slot.source}
        rows = {name: exactly(label) for name, label in found.items() if label is not None}
        errand = replace(errand, wishes={**errand.wishes, **rows})
        pursuit = GoalProgress(errand, list(task.slots), is_form=True)
        pursuit.told |= rows  # "book it" needs no name
        return pursuit

    def _verdict(self) -> Cause | None:
        pursuit, setting = self._pursuit, self._setting
        task = setting.schema.tasks[pursuit.errand.task]
        if not isinstance(task, Search):
            is_true = is_true_booking(pursuit.booked or {}, pursuit.wishes)
            return None if is_true else Cause.WRONG_BOOKING
        assert pursuit.offer
        self._found[task.name] = pursuit.offer[task.label.name]
        claimed = {name: pursuit.offer[name] for name in (task.label.name, *pursuit.answered)}
        is_true = is_true_row(setting.tables[task.table], task.label.name, claimed, pursuit.wishes)
        return None if is_true else Cause.FALSE_ROW


def _choice(search: Search, name: Any) -> UserAct:
    return UserAct(User.CHOOSE, search.name, search.label.name, exactly(str(name)))


def _gist(reply: BotMove) -> object:
    """What a user hears of it. Counts and apologies name the wishes, so those count too."""
    is_question = reply.acts and reply.acts[-1]["act"] in (Say.ASK, Say.CHECK)
    return reply.acts[-1:] if is_question else (reply.acts, reply.offer or reply.state)
