"""Reads a message with a tagger that was trained for the bot, and checks what it finds."""

from dataclasses import replace
from pathlib import Path

from slotwise.dialog.acts import LIKELY, User, UserAct
from slotwise.dialog.events import Understood
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.lexicon.index import Lexicon
from slotwise.nlu.answers import admitted
from slotwise.nlu.context import context_of
from slotwise.nlu.grounding import Grounding
from slotwise.nlu.interpreter import Interpreter
from slotwise.nlu.labels import Context, labels_of
from slotwise.nlu.model import JointModel
from slotwise.nlu.reaction_check import ReactionCheck
from slotwise.nlu.reactions import ReactionClassifier

SURE = 0.8  # of a form, to start it from what was tagged as a question


class TaggerReader:
    def __init__(
        self, schema: Schema, lexicon: Lexicon, model: Path, reactions: ReactionClassifier
    ) -> None:
        self._reactions = reactions
        self._schema, self.model = schema, JointModel(model, labels_of(schema), lexicon)

    def read(self, text: str, state: State) -> Understood:
        tagged = self.model.read(text, context_of(self._schema, state))
        grounding = Grounding(tagged, state, self._schema, self._reactions)
        prediction = grounding.prediction
        interpreter = Interpreter(prediction, state, self._schema, tagged.features.lexicon)
        found = interpreter.acts()
        acts = admitted(found, tagged.features, text, state, self._schema, self._reactions)
        acts = [self._read_alone(act, text) for act in acts]
        if grounding.has_unknown and UserAct(User.REQUEST) not in acts:
            acts.append(UserAct(User.REQUEST))
        check = ReactionCheck(text, state, self._schema, self._reactions)
        if not grounding.is_answer and (revised := check.revised(acts)) is not None:
            return Understood(tuple(revised), is_final=True)
        is_final = prediction is not tagged or acts != found or acts == [UserAct(User.REQUEST)]
        return Understood(tuple(acts), guesses=tuple(interpreter.guesses()), is_final=is_final)

    def _read_alone(self, act: UserAct, text: str) -> UserAct:
        """A message has one intent, so a question beside another request is read again alone."""
        if act.type is not User.QUESTION or not act.span:
            return act
        alone = self.model.read(text[slice(*act.span)], Context())
        intent, chance = next(iter(alone.intents.items()))
        kind, _, name = intent.partition(":")
        if kind == User.FAQ and alone.in_scope and chance > LIKELY:
            return UserAct(User.FAQ, name=name)
        if kind == User.START and name in self._schema.forms and chance > SURE:
            return UserAct(User.START, name)
        return replace(act, task=None) if kind == User.QUESTION else act
