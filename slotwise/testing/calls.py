"""The calls of a scripted conversation: faked where the script says so, and otherwise real."""

from collections import Counter
from collections.abc import Mapping, Sequence

from slotwise.actions.runner import ActionRunner, History
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.state import State
from slotwise.testing.script import Fake, FakeMessage

Fakes = Mapping[str, Sequence[Fake]]


def name_of(call: CallRequested) -> str:
    """What a script calls it: a `save_to` goes by the name of its form."""
    return call.action or call.task or ""


class ScriptedActions:
    """An action's fakes answer its calls in order, and the last one answers all the rest."""

    def __init__(self, real: ActionRunner, fakes: Fakes) -> None:
        self._real = real
        self._lasting = _Answers(fakes)
        self._this_turn = _Answers({})

    def begin_turn(self, fakes: Fakes) -> None:
        self._this_turn = _Answers(fakes)

    def perform(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished:
        fake = self._this_turn.take(name_of(call)) or self._lasting.take(name_of(call))
        if fake is None:
            return self._real.perform(call, state, conversation_id, history)
        messages = tuple(_message(each) for each in fake.messages)
        return CallFinished(call, messages=messages, **fake.model_dump(exclude={"messages"}))


class _Answers:
    def __init__(self, fakes: Fakes) -> None:
        self._fakes = fakes
        self._taken: Counter[str] = Counter()

    def take(self, name: str) -> Fake | None:
        if not (fakes := self._fakes.get(name)):
            return None
        self._taken[name] += 1
        return fakes[min(self._taken[name], len(fakes)) - 1]


def _message(fake: FakeMessage) -> Message:
    buttons = tuple(Button(each.title, each.payload or each.title) for each in fake.buttons)
    return Message(buttons=buttons, **fake.model_dump(exclude={"buttons"}))
