"""What a scripted turn does and expects in a bot with flows."""

from collections.abc import Iterator

from slotwise.bot.conversation import Conversation
from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.events import CallRequested, Decided, Event, Marked
from slotwise.dialog.mappings import intent_of
from slotwise.dialog.script import NO_FORM, Do
from slotwise.testing.expectations import Difference, difference
from slotwise.testing.script import Turn


def flow_differences(turn: Turn, conversation: Conversation, earlier: int) -> Iterator[Difference]:
    """First finishes the turn's forms. `earlier` events were there before its message."""
    if turn.intent:
        yield from difference("intent", turn.intent, intent_of(conversation.state))
    for form in turn.finish:
        if conversation.state.active == form:
            conversation.mean(UserAct(User.FINISH))
    if turn.steps is not None:
        taken = [name for event in conversation.events[earlier:] for name in _steps(event)]
        yield from difference("steps", turn.steps, taken)
    if turn.form:
        found = conversation.state.open_form(conversation.schema)
        yield from difference("form", turn.form, found or NO_FORM)


def _steps(event: Event) -> Iterator[str | None]:
    match event:
        case Marked(mark=mark) if mark.do is Do.SAY:
            yield mark.name
        case CallRequested(purpose="follow_up"):
            yield event.action
        case Decided():
            asides = (Say.FAQ, Say.NOT_UNDERSTOOD, Say.CANCELLED)
            yield from (act.name or f"@{act.type}" for act in event.acts if act.type in asides)
