"""The understanding stage."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from slotwise.dialog.acts import Say, UserAct
from slotwise.dialog.events import MAX_MESSAGE, Hypothesis, Understood, UserSaid
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.tokens import tokenize
from slotwise.nlu.interpreting import Interpreter
from slotwise.nlu.inventory import label_for, labels_of
from slotwise.nlu.labels import QUESTION_KINDS, Context
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.model import JointModel
from slotwise.nlu.payloads import is_payload, payload_acts


class JointUnderstanding:
    subscribes = (UserSaid,)
    publishes = (Understood,)

    def __init__(self, schema: Schema, catalog: Catalog, model: Path) -> None:
        self._schema = schema
        self._lexicon = Lexicon(schema.tasks.values(), catalog)
        self.model = JointModel(model, labels_of(schema), self._lexicon)

    def handle(self, event: UserSaid, state: State) -> Iterator[Understood]:
        """An act's score adds up over the hypotheses that it was found in."""
        found: dict[UserAct, UserAct] = {}
        guesses: tuple[UserAct, ...] = ()
        for heard in event.hypotheses or (Hypothesis(event.text, 1.0),):
            acts, interpreter = self._read(heard.text, state)
            if interpreter and heard.text == event.text:
                guesses = tuple(interpreter.guesses())
            for act in acts:
                key = replace(act, span=None, score=0)
                earlier = found.get(
                    key, replace(key, span=act.span if heard.text == event.text else None)
                )
                found[key] = replace(earlier, score=earlier.score + heard.score * act.score)
        yield Understood(tuple(found.values()), is_payload(event.text), guesses)

    def _read(self, text: str, state: State) -> tuple[list[UserAct], Interpreter | None]:
        if len(text) > MAX_MESSAGE or not tokenize(text):
            return [], None
        if (stated := payload_acts(text, self._schema, self._lexicon, state)) is not None:
            return stated, None
        prediction = self.model.read(text, context_of(self._schema, state))
        interpreter = Interpreter(prediction, state, self._schema, prediction.features.lexicon)
        return interpreter.acts(), interpreter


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
