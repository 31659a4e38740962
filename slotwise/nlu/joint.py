"""The understanding stage: the joint BiLSTM on ONNX Runtime."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from slotwise.dialog.acts import Say, UserAct
from slotwise.dialog.events import MAX_MESSAGE, Hypothesis, Understood, UserSaid
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.tokens import tokenize
from slotwise.neural.encoder import load_encoder
from slotwise.neural.runtime import open_session
from slotwise.nlu.decoding import decode
from slotwise.nlu.features import Features, Featurizer
from slotwise.nlu.interpreting import Interpreter
from slotwise.nlu.labels import QUESTION_KINDS, Context, Labels, Reading
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.payloads import payload_acts

NETWORK_FILE = "nlu.onnx"
WORDS_FILE = "words.json"


class JointUnderstanding:
    subscribes = (UserSaid,)
    publishes = (Understood,)

    def __init__(self, schema: Schema, catalog: Catalog, model: Path) -> None:
        self._labels = Labels(schema)
        self._lexicon = Lexicon(self._labels, catalog)
        common_words = json.loads((model / WORDS_FILE).read_bytes())
        self._featurize = Featurizer(self._labels, self._lexicon, load_encoder(model), common_words)
        self._session = open_session(model / NETWORK_FILE)

    def handle(self, event: UserSaid, state: State) -> Iterator[Understood]:
        """An act's score is the total of the guesses that it was found in."""
        found: dict[UserAct, UserAct] = {}
        for guess in event.hypotheses or (Hypothesis(event.text, 1.0),):
            for act in self._acts(guess.text, state):
                key = replace(act, span=None)
                earlier = found.get(key, replace(act if guess.text == event.text else key, score=0))
                found[key] = replace(earlier, score=earlier.score + guess.score)
        yield Understood(tuple(found.values()))

    def read(self, text: str, context: Context) -> tuple[Reading, Features]:
        features = self._featurize(text, context)
        scores = self._session.run(
            None, {name: each[None] for name, each in features.inputs.items()}
        )
        return decode(text, features.tokens, scores, self._labels), features

    def _acts(self, text: str, state: State) -> list[UserAct]:
        if len(text) > MAX_MESSAGE or not tokenize(text):
            return []
        if (stated := payload_acts(text, self._labels.schema, state)) is not None:
            return stated
        reading, features = self.read(text, self._context(state))
        return Interpreter(reading, features, state, self._labels, self._lexicon).acts()

    def _context(self, state: State) -> Context:
        question = state.question
        asked = tuple(
            self._labels.label_for(act.task, act.slot)
            for act in state.decided
            if act.type is Say.ASK and act.task and act.slot
        )
        # Every other question wants a yes or a no.
        kind = question.type if question and question.type in QUESTION_KINDS else Say.CONFIRM
        return Context(kind if question else None, asked, state.active)
