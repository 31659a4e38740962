"""From the network's scores to spans and rankings."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from slotwise.language.tokens import Token
from slotwise.neural.runtime import Floats
from slotwise.nlu.labels import Operator, Span

KEENNESS = 3.0
GUESSES = 3
CONCEIVABLE = 0.01

_OPERATORS = list(Operator)


def ranked(names: Iterable[str], scores: Floats) -> dict[str, float]:
    """Each name's probability, likeliest first."""
    chances = np.exp(_log_softmax(scores)).tolist()
    return dict(sorted(zip(names, chances, strict=True), key=lambda pair: -pair[1]))


def spans_of(
    tokens: Sequence[Token], labels: Floats, operators: Floats, begins: Floats, names: Sequence[str]
) -> list[Span]:
    chances = _log_softmax(labels)
    return [
        Span(
            names[label - 1],
            _OPERATORS[int(operators[start:end].sum(axis=0).argmax())],
            tokens[start].start,
            tokens[end - 1].end,
            float(np.exp(chances[start:end, label]).mean()),
        )
        for start, end, label in reversed(list(_best_runs(chances, begins)))
    ]


def doubtful_spans(
    tokens: Sequence[Token], labels: Floats, operators: Floats, begins: Floats, names: Sequence[str]
) -> list[Span]:
    """The spans of a decoding that is keener to find some, each under its few likeliest labels."""
    chances = _log_softmax(labels)
    keen = chances - KEENNESS * (np.arange(chances.shape[1]) == 0)
    runs = {run[:2]: None for each in (chances, keen) for run in _best_runs(each, begins)}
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


def _best_runs(chances: Floats, begins: Floats) -> Iterator[tuple[int, int, int]]:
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


def _log_softmax(scores: Floats) -> Floats:
    lowered = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(lowered - np.log(np.exp(lowered).sum(axis=-1, keepdims=True)))
