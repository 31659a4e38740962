"""Replays a logged dialog through understanding and tracking. No lookup or action runs."""

from collections.abc import Iterator

from slotwise.dialog import events
from slotwise.dialog.acts import BotAct, Say, UserAct
from slotwise.dialog.bus import Bus, Step
from slotwise.dialog.constraints import parse_constraint
from slotwise.dialog.fold import fold
from slotwise.dialog.logged import LoggedBotAct, LoggedDialog, LoggedTurn, LoggedUserAct
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError, suggest

_ABOUT_A_ROW = (Say.OFFER, Say.DESCRIBE, Say.ANSWER, Say.TAKE)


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
    return UserAct(act.act, task, act.slot, parse_constraint(act.value), score=act.score)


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
