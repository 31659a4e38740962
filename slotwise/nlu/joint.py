"""The understanding stage."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.events import MAX_MESSAGE, Hypothesis, Understood, UserSaid
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.tokens import tokenize
from slotwise.nlu.consent import Review
from slotwise.nlu.grounding import Grounding
from slotwise.nlu.interpreting import Interpreter
from slotwise.nlu.inventory import label_for, labels_of
from slotwise.nlu.labels import QUESTION_KINDS, Context
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.model import JointModel
from slotwise.nlu.payloads import is_payload, payload_acts
from slotwise.nlu.reactions import load_classifier


class _Meaning(NamedTuple):
    acts: Sequence[UserAct]
    guesses: Iterable[UserAct] = ()
    is_final: bool = False


class JointUnderstanding:
    subscribes = (UserSaid,)
    publishes = (Understood,)

    def __init__(self, schema: Schema, catalog: Catalog, model: Path) -> None:
        self._schema = schema
        self._lexicon = Lexicon(schema.tasks.values(), catalog)
        self.model = JointModel(model, labels_of(schema), self._lexicon)
        load_classifier()  # now, so that no turn waits for it

    def handle(self, event: UserSaid, state: State) -> Iterator[Understood]:
        """An act's score adds up over the hypotheses that it was found in."""
        found: dict[UserAct, UserAct] = {}
        best = _Meaning([])
        for heard in event.hypotheses or (Hypothesis(event.text, 1.0),):
            meaning = self._read(heard.text, state)
            is_best = heard.text == event.text
            best = meaning if is_best else best
            for act in meaning.acts:
                key = replace(act, span=None, score=0)
                earlier = found.get(key, replace(key, span=act.span if is_best else None))
                found[key] = replace(earlier, score=earlier.score + heard.score * act.score)
        acts, guesses = tuple(found.values()), tuple(best.guesses)
        yield Understood(acts, is_payload(event.text), guesses, is_final=best.is_final)

    def _read(self, text: str, state: State) -> _Meaning:
        if len(text) > MAX_MESSAGE or not tokenize(text):
            return _Meaning([])
        if (stated := payload_acts(text, self._schema, self._lexicon, state)) is not None:
            return _Meaning(stated)
        tagged = self.model.read(text, context_of(self._schema, state))
        grounding = Grounding(tagged, state, self._schema)
        prediction = grounding.prediction
        interpreter = Interpreter(prediction, state, self._schema, tagged.features.lexicon)
        acts = interpreter.acts()
        if grounding.has_unknown and UserAct(User.REQUEST) not in acts:
            acts.append(UserAct(User.REQUEST))
        review = Review(text, state, self._schema)
        if not grounding.is_answer and (revised := review.revised(acts)) is not None:
            return _Meaning(revised, is_final=True)
        is_final = prediction is not tagged or acts == [UserAct(User.REQUEST)]
        return _Meaning(acts, interpreter.guesses(), is_final)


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
