"""The exported joint BiLSTM, on ONNX Runtime, and the decoding of its scores."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from slotwise.dialog.acts import User
from slotwise.language.tokens import Token
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import load_encoder
from slotwise.neural.runtime import Floats, open_session
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.features import MessageFeaturizer, SlotSimilarity
from slotwise.nlu.labels import OUT_OF_SCOPE, STANCES, Context, Labels, Operator, Span
from slotwise.nlu.scope import Scope
from slotwise.values import SlotType

NETWORK_FILE = "nlu.onnx"
INPUTS = ("words", "sentence", "earlier", "grams", "shapes", "clues")
OUTPUTS = ("labels", "operators", "begins", "intent", "stance", "domain")

SPAN_ODDS = 10  # the most that a span counts for, as a stray remark may well hold a value

_EXTRAS_FILE = "nlu.npz"

KEENNESS = 3.0
GUESSES = 3
CONCEIVABLE = 0.01

_OPERATORS = list(Operator)


@dataclass(frozen=True)
class Prediction:
    text: str
    intents: Mapping[str, float]  # likeliest first
    in_scope: bool  # whether the message is like enough to the first intent's examples
    domains: Mapping[str, float]
    stance: User | None
    spans: Sequence[Span]
    features: MatchedMessage
    doubtful: Callable[[], Sequence[Span]] = tuple


class JointModel:
    def __init__(self, folder: Path, labels: Labels, lexicon: Lexicon) -> None:
        with np.load(folder / _EXTRAS_FILE) as extras:
            self._common_words = extras["common_words"].tolist()
            self._intents = extras["intents"].tolist()  # a later release may know of more
            self._scope = Scope(extras["centres"], extras["axes"], float(extras["limit"]))
            self._similarity = SlotSimilarity(extras["meanings"], extras["owners"])
            self._as_typed = bool(extras.get("as_typed", False))
        self.encoder = load_encoder(folder)
        self._session = open_session(folder / NETWORK_FILE)
        shapes = {each.name: each.shape for each in self._session.get_inputs()}
        self._labels = labels.first(shapes["clues"][2])
        self.use(lexicon)

    def use(self, lexicon: Lexicon) -> None:
        self._featurize = MessageFeaturizer(
            self._labels,
            lexicon,
            self.encoder,
            self._common_words,
            self._similarity,
            as_typed=self._as_typed,
        )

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
    folder: Path,
    labels: Labels,
    common_words: Sequence[str],
    scope: Scope,
    similarity: SlotSimilarity,
    *,
    as_typed: bool = False,
) -> None:
    words = np.array(common_words, dtype=str)
    np.savez(
        folder / _EXTRAS_FILE,
        intents=list(labels.intents),
        common_words=words,
        centres=scope.centres,
        axes=scope.axes,
        limit=scope.limit,
        meanings=similarity.vectors,
        owners=similarity.owners,
        as_typed=as_typed,
    )


def ranked(names: Iterable[str], scores: Floats) -> dict[str, float]:
    """Each name's probability, likeliest first."""
    chances = np.exp(log_softmax(scores)).tolist()
    return dict(sorted(zip(names, chances, strict=True), key=lambda pair: -pair[1]))


def spans_of(
    tokens: Sequence[Token], labels: Floats, operators: Floats, begins: Floats, names: Sequence[str]
) -> list[Span]:
    chances = log_softmax(labels)
    return [
        Span(
            names[label - 1],
            _OPERATORS[int(operators[start:end].sum(axis=0).argmax())],
            tokens[start].start,
            tokens[end - 1].end,
            float(np.exp(chances[start:end, label]).mean()),
        )
        for start, end, label in reversed(list(best_runs(chances, begins)))
    ]


def doubtful_spans(
    tokens: Sequence[Token], labels: Floats, operators: Floats, begins: Floats, names: Sequence[str]
) -> list[Span]:
    """The spans of a decoding that is keener to find some, each under its few likeliest labels."""
    chances = log_softmax(labels)
    keen = chances - KEENNESS * (np.arange(chances.shape[1]) == 0)
    runs = {run[:2]: None for each in (chances, keen) for run in best_runs(each, begins)}
    spans = []
    for start, end in runs:
        means = np.exp(chances[start:end, 1:]).mean(axis=0)
        operator = _OPERATORS[int(operators[start:end].sum(axis=0).argmax())]
        spans += [
            Span(
                names[label],
                operator,
                tokens[start].start,
                tokens[end - 1].end,
                float(means[label]),
            )
            for label in np.argsort(-means)[:GUESSES]
            if means[label] > CONCEIVABLE
        ]
    return spans


def best_runs(chances: Floats, begins: Floats) -> Iterator[tuple[int, int, int]]:
    """The likeliest spans, last first, where a span must open with a beginning and keep its label.

    This is Viterbi's algorithm over begin, inside and outside tags. Label 0 is outside.
    """
    # Another label can only lose by covering a token, unless it beats "outside" somewhere.
    labels = np.flatnonzero((chances > chances[:, :1]).any(axis=0)).tolist()
    opening = (-np.logaddexp(0, -begins)).tolist()
    continuing = (-np.logaddexp(0, begins)).tolist()
    best = {0: 0.0} | dict.fromkeys(labels, -math.inf)
    steps = []
    for own, opens, continues in zip(chances.tolist(), opening, continuing, strict=True):
        leader = max(best, key=best.__getitem__)
        anew = best[leader] + opens
        steps.append((leader, {label for label in labels if best[label] + continues > anew}))
        inside = {label: own[label] + max(anew, best[label] + continues) for label in labels}
        best = {0: own[0] + best[leader]} | inside
    label, end = max(best, key=best.__getitem__), len(chances)
    for position, (before, continued) in reversed(list(enumerate(steps))):
        if label in continued:
            continue
        if label:
            yield position, end, label
        label, end = before, position


def log_softmax(scores: Floats) -> Floats:
    lowered = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(lowered - np.log(np.exp(lowered).sum(axis=-1, keepdims=True)))
