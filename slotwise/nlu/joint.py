"""Reads a message about searches and forms: tags it, checks the tags, and makes acts of them."""

from pathlib import Path

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.events import Understood
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.lexicon.index import Lexicon
from slotwise.nlu.consent import Review
from slotwise.nlu.grounding import Grounding
from slotwise.nlu.interpreter import Interpreter
from slotwise.nlu.labels import QUESTION_KINDS, Context, label_for, labels_of
from slotwise.nlu.model import JointModel


class JointReader:
    def __init__(self, schema: Schema, lexicon: Lexicon, model: Path) -> None:
        self._schema, self.model = schema, JointModel(model, labels_of(schema), lexicon)

    def read(self, text: str, state: State) -> Understood:
        tagged = self.model.read(text, context_of(self._schema, state))
        grounding = Grounding(tagged, state, self._schema)
        prediction = grounding.prediction
        interpreter = Interpreter(prediction, state, self._schema, tagged.features.lexicon)
        acts = interpreter.acts()
        if grounding.has_unknown and UserAct(User.REQUEST) not in acts:
            acts.append(UserAct(User.REQUEST))
        review = Review(text, state, self._schema)
        if not grounding.is_answer and (revised := review.revised(acts)) is not None:
            return Understood(tuple(revised), is_final=True)
        is_final = prediction is not tagged or acts == [UserAct(User.REQUEST)]
        return Understood(tuple(acts), guesses=tuple(interpreter.guesses()), is_final=is_final)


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
