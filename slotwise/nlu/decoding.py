"""From the network's scores to an intent, a stance and spans."""

from collections.abc import Iterator, Sequence

import numpy as np

from slotwise.language.tokens import Token
from slotwise.neural.runtime import Floats
from slotwise.nlu.labels import STANCES, Labels, Operator, Reading, Span

_OPERATORS = list(Operator)


def decode(text: str, tokens: Sequence[Token], scores: Sequence[Floats], labels: Labels) -> Reading:
    label, operator, begins, intent, stance = (each[0] for each in scores)
    chances = _softmax(label)
    spans = []
    for start, end in _runs(chances, begins[:, 0]):
        own = chances[start:end].mean(axis=0)
        spans.append(
            Span(
                labels.names[int(own[1:].argmax())],
                _OPERATORS[int(operator[start:end].sum(axis=0).argmax())],
                tokens[start].start,
                tokens[end - 1].end,
                float(own[1:].max()),
            )
        )
    return Reading(
        text, list(labels.intents)[intent.argmax()], STANCES[stance.argmax()], tuple(spans)
    )


def _runs(chances: Floats, begins: Floats) -> Iterator[tuple[int, int]]:
    """Runs of labelled tokens. One ends where the model says that another begins."""
    start = None
    for position, inside in enumerate([*(chances[:, 0] < 0.5), False]):
        if start is not None and (not inside or begins[position] > 0):
            yield start, position
            start = None
        if inside and start is None:
            start = position


def _softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
