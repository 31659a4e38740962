"""What a model is told of the conversation that a message comes in."""

from slotwise.dialog.acts import Say
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.nlu.labels import QUESTION_KINDS, Context, label_for
from slotwise.nlu.parser.labels import BotMove

_QUESTIONS = {
    Say.ASK: BotMove.ASK,
    Say.CONFIRM: BotMove.CONFIRM,
    Say.WHAT_TO_CHANGE: BotMove.CHANGE,
    **dict.fromkeys((Say.WHICH_ROW, Say.WHICH_INTENT), BotMove.LIST),
    Say.CHECK_OUT: BotMove.OFFER,  # people go on shopping more often than they answer it
    Say.ANYTHING_ELSE: BotMove.DONE,
}
_STATEMENTS = {
    Say.NO_MATCH: BotMove.NOMATCH,
    **dict.fromkeys((Say.LIST, Say.COMPARE, Say.OPTIONS, Say.COUNT), BotMove.LIST),
    **dict.fromkeys((Say.DONE, Say.RECEIPT, Say.STANDS, Say.BOOKING), BotMove.DONE),
}


def context_of(schema: Schema, state: State) -> Context:
    question = state.question
    asked = tuple(
        label_for(schema, act.task, act.slot)
        for act in state.decided
        if act.type is Say.ASK and act.task and act.slot
    )
    # Every other question wants a yes or a no.
    kind = question.type if question and question.type in QUESTION_KINDS else Say.CONFIRM
    task = state.active or ""
    held = tuple(label_for(schema, task, slot) for slot in state.task(task).constraints)
    return Context(kind if question else None, asked, state.active, state.earlier, held)


def move_of(schema: Schema, state: State) -> BotMove:
    if question := state.question:
        return _QUESTIONS.get(question.type, BotMove.PROPOSE)
    if stated := [_STATEMENTS[act.type] for act in state.decided if act.type in _STATEMENTS]:
        return stated[0]
    topic = state.topic(schema)
    # A log may not say what was offered, but something will have been.
    own = state.task(topic.name) if topic else None
    return BotMove.OFFER if own and (own.offer or own.constraints) else BotMove.OPEN
