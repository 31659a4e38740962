"""What a scripted turn does and expects in a bot with flows."""

from collections.abc import Iterator

from slotwise.bot.conversation import Conversation
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.events import Marked
from slotwise.dialog.script import NO_FORM, Do
from slotwise.flows.filling import intent_of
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
        marks = (event.mark for event in conversation.events[earlier:] if isinstance(event, Marked))
        taken = [mark.name for mark in marks if mark.do in (Do.SAY, Do.CALL, Do.ASIDE)]
        yield from difference("steps", turn.steps, taken)
    if turn.form:
        yield from difference("form", turn.form, conversation.state.active or NO_FORM)
