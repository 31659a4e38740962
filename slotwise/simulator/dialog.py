"""One dialog between a simulated user and a bot."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Any, Protocol

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import exactly, values_in
from slotwise.dialog.logged import comparable
from slotwise.dialog.schema import Schema, Search, Task
from slotwise.simulator.baskets import as_one_row, at_the_basket
from slotwise.simulator.error_model import ErrorModel
from slotwise.simulator.evaluator import is_true_booking, is_true_row
from slotwise.simulator.goal_progress import GoalProgress, SystemTurn
from slotwise.simulator.goals import Goal, GoalSource, UserGoals
from slotwise.simulator.user_nlg import UserNlg
from slotwise.tables.table import Table

PATIENCE = (4, 5)  # replies that repeat the last or are of no use, before a user leaves

UserInput = str | tuple[UserAct, ...]

_GOING_ON = (User.INFORM, User.REQUEST, User.ALTERNATIVES)


class SimulatedUser(Protocol):
    relaxes: bool

    def speak(self, progress: GoalProgress) -> tuple[UserAct, ...]: ...


@dataclass(frozen=True)
class Reward:
    success: float = 20
    turn: float = -1
    wrong_offer: float = -1  # a row that the user has to turn down
    most_turns: int = 25  # for each task of a goal


class FailureCause(StrEnum):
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
    goals: GoalSource
    user: Callable[[Random], SimulatedUser]
    error_model: ErrorModel | None  # with none, the user types
    error_rate: float = 0
    reward: Reward = field(default_factory=Reward)


@dataclass(frozen=True)
class SimulatedTurn:
    task: str
    meant: tuple[UserAct, ...]
    message: UserInput
    told: Mapping[str, Any]  # of that task, so far
    reply: SystemTurn
    reward: float


@dataclass
class Episode:
    seed: int
    goals: UserGoals
    turns: list[SimulatedTurn] = field(default_factory=list)
    failure: FailureCause | None = None

    @property
    def reward(self) -> float:
        return sum(turn.reward for turn in self.turns)


class SimulatedDialog:
    """Until `message` is None, send it to the bot and pass the reply to `hear`."""

    def __init__(self, settings: SimulationSettings, seed: int) -> None:
        # Each has its own stream, so that two bots meet the same goal and the same kind of user.
        wants, manner, self._rng = (Random(f"{seed} {each}") for each in ("goal", "user", "noise"))
        self._settings, self._user = settings, settings.user(manner)
        self._patience = manner.choice(PATIENCE)
        self.episode = Episode(seed, settings.goals(wants))
        self._goals, self._found = list(self.episode.goals), dict[str, Any]()
        self._is_leaving = False
        self._progress = self._start_goal(self._goals.pop(0))
        self.message: UserInput | None = None
        self._speak()

    @property
    def rewards(self) -> list[float]:
        return [turn.reward for turn in self.episode.turns]

    @property
    def stake(self) -> float:
        reward = self._settings.reward
        return max(abs(reward.success) / 2, abs(reward.wrong_offer), abs(reward.turn)) or 1

    @property
    def _task(self) -> Task:
        return self._settings.schema.tasks[self._progress.goal.task]

    def run(self, bot: Callable[[UserInput], SystemTurn]) -> Episode:
        while self.message is not None:
            self.hear(bot(self.message))
        return self.episode

    def hear(self, reply: SystemTurn) -> None:
        progress, turns, reward = self._progress, self.episode.turns, self._settings.reward
        is_repeat = bool(turns) and _gist(turns[-1].reply) == _gist(reply)
        is_useful = progress.hear(as_one_row(self._task, reply, self._found))
        if is_repeat or not is_useful:
            self._patience -= 1
        is_wrong = Say.OFFER in progress.kinds and not (progress.offer or progress.changed_mind)
        earned = reward.success if self._is_leaving else reward.wrong_offer * is_wrong
        told = {slot: constraint.as_json() for slot, constraint in progress.told.items()}
        assert self.message is not None
        task = progress.goal.task
        turns.append(
            SimulatedTurn(task, self._meant, self.message, told, reply, reward.turn + earned)
        )
        self.message = None
        if not self._is_leaving:
            self.episode.failure = self._reason_to_leave(turns[-1])
            if not self.episode.failure:
                self._speak()

    def _reason_to_leave(self, turn: SimulatedTurn) -> FailureCause | None:
        if Say.HAND_OFF in self._progress.kinds:
            return FailureCause.HANDED_OFF
        if len(self.episode.turns) >= self._settings.reward.most_turns * len(self.episode.goals):
            return FailureCause.TOO_LONG
        if self._patience > 0 or self._progress.is_done:
            return None
        if Say.NOT_UNDERSTOOD in self._progress.kinds:
            return FailureCause.NOT_UNDERSTOOD
        is_astray = comparable(turn.reply.state.get(turn.task, {})) != comparable(turn.told)
        return FailureCause.MISUNDERSTOOD if is_astray else FailureCause.UNHELPFUL

    def _speak(self) -> None:
        progress, settings = self._progress, self._settings
        turns = [turn for turn in self.episode.turns[-1:] if turn.task == progress.goal.task]
        aside = at_the_basket(self._task, turns[0].reply) if turns else ()
        acts = aside or self._user.speak(progress)
        if progress.is_done and not any(act.type in _GOING_ON for act in acts):
            self.episode.failure = self._verdict()
            if self.episode.failure:
                return
            if self._goals:
                self._progress = self._start_goal(self._goals.pop(0))
                self._speak()
                return
            acts, self._is_leaving = (UserAct(User.THANK), UserAct(User.BYE)), True
        progress.say(() if aside else acts)
        self._meant = aside or self._addressed(acts)
        if settings.error_model:
            task = progress.goal.task
            self.message = settings.error_model.hear(
                self._meant, task, settings.error_rate, self._rng
            )
        else:
            nlg = UserNlg(settings.schema, self._rng)
            self.message = nlg.type(self._meant, progress.asked, settings.error_rate)

    def _addressed(self, acts: tuple[UserAct, ...]) -> tuple[UserAct, ...]:
        """With the task and the row named, where the bot needs to be told them."""
        progress, schema = self._progress, self._settings.schema
        task = schema.tasks[progress.goal.task]
        named = (
            []
            if progress.is_taken_up and acts
            else [UserAct(User.START, progress.goal.errand or task.name)]
        )
        if isinstance(task, Search) and progress.offer and Say.WHICH_ROW in progress.kinds:
            named.append(_choice(task, progress.offer[task.label.name]))
        for act in acts:
            source = task.columns[act.slot].source if act.slot else None
            named.append(_choice(schema.searches[source], self._found[source]) if source else act)
        return tuple(named)

    def _start_goal(self, goal: Goal) -> GoalProgress:
        task, relaxes = self._settings.schema.tasks[goal.task], self._user.relaxes
        if isinstance(task, Search):
            return GoalProgress(goal, list(task.slots), list(task.answers), relaxes=relaxes)
        if goal.errand:
            return self._start_errand(goal, task)
        found = {n: self._found[slot.source] for n, slot in task.slots.items() if slot.source}
        rows = {name: exactly(label) for name, label in found.items() if label is not None}
        goal = replace(goal, constraints={**goal.constraints, **rows})
        progress = GoalProgress(goal, list(task.slots), is_form=True)
        progress.told |= rows  # "book it" needs no name
        return progress

    def _start_errand(self, goal: Goal, form: Task) -> GoalProgress:
        """The bot has been told all that stays as it was booked."""
        booked = {} if form.name == goal.errand else self._progress.constraints
        goal = replace(goal, constraints={**booked, **goal.constraints})
        for name, slot in form.slots.items():
            if slot.source:
                self._found[slot.source] = values_in(goal.constraints[name])[0]
        progress = GoalProgress(goal, list(form.slots), is_form=True)
        if (
            booked and goal.constraints == booked
        ):  # the row that was drawn is the one that they have
            progress.booked = progress.amended = self._progress.booked
        else:
            progress.told |= booked
        return progress

    def _verdict(self) -> FailureCause | None:
        progress, settings = self._progress, self._settings
        task = settings.schema.tasks[progress.goal.task]
        if not isinstance(task, Search):
            is_true = is_true_booking(progress.booked or {}, progress.constraints)
            is_of_booking = bool(progress.amended) == bool(progress.goal.errand)
            return None if is_true and is_of_booking else FailureCause.WRONG_BOOKING
        assert progress.offer
        self._found[task.name] = progress.offer[task.label.name]
        claimed = {name: progress.offer[name] for name in (task.label.name, *progress.answered)}
        is_true = is_true_row(
            settings.tables[task.table], task.label.name, claimed, progress.constraints
        )
        return None if is_true else FailureCause.FALSE_ROW


def _choice(search: Search, name: Any) -> UserAct:
    return UserAct(User.CHOOSE, search.name, search.label.name, exactly(str(name)))


def _gist(reply: SystemTurn) -> object:
    """What a user hears of it. Counts and apologies name the constraints, so those count too."""
    is_question = reply.acts and reply.acts[-1]["act"] in (Say.ASK, Say.CHECK)
    return reply.acts[-1:] if is_question else (reply.acts, reply.offer or reply.state)
