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
        """An act's score adds up over the guesses that it was found in."""
        found: dict[UserAct, UserAct] = {}
        for guess in event.hypotheses or (Hypothesis(event.text, 1.0),):
            for act in self._acts(guess.text, state):
                key = replace(act, span=None, score=0)
                earlier = found.get(
                    key, replace(key, span=act.span if guess.text == event.text else None)
                )
                found[key] = replace(earlier, score=earlier.score + guess.score * act.score)
        yield Understood(tuple(found.values()), stated=is_payload(event.text))

    def _acts(self, text: str, state: State) -> list[UserAct]:
        if len(text) > MAX_MESSAGE or not tokenize(text):
            return []
        if (stated := payload_acts(text, self._schema, self._lexicon, state)) is not None:
            return stated
        prediction = self.model.read(text, self._context(state))
        return Interpreter(prediction, state, self._schema, self._lexicon).acts()

    def _context(self, state: State) -> Context:
        question = state.question
        asked = tuple(
            label_for(self._schema, act.task, act.slot)
            for act in state.decided
            if act.type is Say.ASK and act.task and act.slot
        )
        # Every other question wants a yes or a no.
        kind = question.type if question and question.type in QUESTION_KINDS else Say.CONFIRM
        return Context(kind if question else None, asked, state.active, state.earlier)
