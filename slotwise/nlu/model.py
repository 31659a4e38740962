"""The exported joint BiLSTM, on ONNX Runtime."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from slotwise.dialog.acts import User
from slotwise.dialog.schema import SlotType
from slotwise.neural.encoder import load_encoder
from slotwise.neural.runtime import Floats, open_session
from slotwise.nlu.decoding import doubtful_spans, ranked, spans_of
from slotwise.nlu.features import Features, Featurizer
from slotwise.nlu.inventory import OUT_OF_SCOPE
from slotwise.nlu.labels import STANCES, Context, Labels, Span
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.meanings import Meanings
from slotwise.nlu.scope import Scope

NETWORK_FILE = "nlu.onnx"
INPUTS = ("words", "sentence", "earlier", "grams", "shapes", "clues")
OUTPUTS = ("labels", "operators", "begins", "intent", "stance", "domain")

SPAN_ODDS = 10  # the most that a span counts for, as a stray remark may well hold a value

_EXTRAS_FILE = "nlu.npz"


@dataclass(frozen=True)
class Prediction:
    text: str
    intents: Mapping[str, float]  # likeliest first
    in_scope: bool  # whether the message is like enough to the first intent's examples
    domains: Mapping[str, float]
    stance: User | None
    spans: Sequence[Span]
    features: Features
    doubtful: Callable[[], Sequence[Span]] = tuple


class JointModel:
    def __init__(self, folder: Path, labels: Labels, lexicon: Lexicon) -> None:
        with np.load(folder / _EXTRAS_FILE) as extras:
            common_words = extras["common_words"].tolist()
            self._intents = extras["intents"].tolist()  # a later release may know of more
            self._scope = Scope(extras["centres"], extras["axes"], float(extras["limit"]))
            meanings = Meanings(extras["meanings"], extras["owners"])
        self._labels = labels
        self.encoder = load_encoder(folder)
        self._featurize = Featurizer(labels, lexicon, self.encoder, common_words, meanings)
        self._session = open_session(folder / NETWORK_FILE)

    def read(self, text: str, context: Context) -> Prediction:
        """`text` must have at least one token."""
        features = self._featurize(text, context)
        outputs = self._session.run(OUTPUTS, {name: features.inputs[name][None] for name in INPUTS})
        labels, operators, begins, intent, stance, domain = (each[0] for each in outputs)
        if OUT_OF_SCOPE in self._intents:
            intent[self._intents.index(OUT_OF_SCOPE)] += _says_nothing(labels, stance)
        self._keep_names_whole(labels, begins)
        tagging = features.tokens, labels, operators, begins, self._labels.names
        return Prediction(
            text=text,
            intents=ranked(self._intents, intent),
            in_scope=self._scope.admits(int(intent.argmax()), features.encoding.sentence),
            domains=ranked(self._labels.domains, domain),
            stance=STANCES[stance.argmax()],
            spans=spans_of(*tagging),
            features=features,
            doubtful=lambda: doubtful_spans(*tagging),
        )

    def _keep_names_whole(self, labels: Floats, begins: Floats) -> None:
        """A given name and a family name side by side are one person's."""
        best = labels.argmax(axis=1).tolist()
        for position, (before, own) in enumerate(pairwise(best), 1):
            if before == own > 0 and self._labels.names[own - 1].endswith(f":{SlotType.NAME}"):
                begins[position] = -abs(begins[position])


def _says_nothing(labels: Floats, stance: Floats) -> float:
    """The log chance of no yes, no no and no span, as in every message that is out of scope."""
    no_stance = stance[STANCES.index(None)] - np.logaddexp.reduce(stance)
    no_span = np.min(labels[:, 0] - np.logaddexp.reduce(labels, axis=1))
    return float(no_stance + max(no_span, -np.log(SPAN_ODDS)))


def save_extras(
    folder: Path, labels: Labels, common_words: Sequence[str], scope: Scope, meanings: Meanings
) -> None:
    words = np.array(common_words, dtype=str)
    np.savez(
        folder / _EXTRAS_FILE,
        intents=list(labels.intents),
        common_words=words,
        centres=scope.centres,
        axes=scope.axes,
        limit=scope.limit,
        meanings=meanings.vectors,
        owners=meanings.owners,
    )
