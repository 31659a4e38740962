"""From the tagger's scores for each word to a message's clauses and spans, as runs of words."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from slotwise.language.grammar import PhraseKind
from slotwise.neural.runtime import Floats
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import TEXT, Operator, Span
from slotwise.nlu.model import best_runs, log_softmax
from slotwise.nlu.parser.labels import INTENTS, WITH_SPANS, Is
from slotwise.values import SHAPED

INSIDE, BEGINS, OPENS = range(3)  # the tagger's edges: of a span, of its first word, of a clause

# The least log odds of being in a span.
SPELT = -2.5  # for words that spell a known value, a date or a time
LONE = -3.0  # for the likeliest word of a request that would otherwise say nothing
STRAY = 0.1  # how often a clause that should have no spans seems to have one

Run = tuple[int, int]

_HAS_SPANS = np.array([intent in WITH_SPANS for intent in INTENTS])
_OF_A_SCALE = (Operator.LOWEST, Operator.HIGHEST, Operator.LESS, Operator.MORE)
_NEEDS_A_SPAN = (Is.FIND, Is.ASK, Is.FILL)


def clause_runs(intents: Floats, edges: Floats) -> list[Run]:
    """Every word is in a clause. A word's intent says little more than its neighbour's does."""
    outside = np.full((len(intents), 1), -1e3, np.float32)
    runs = best_runs(np.hstack([outside, 0.5 * log_softmax(intents)]), edges[:, OPENS])
    starts = sorted({0, *(start for start, _, _ in runs)})
    return list(pairwise([*starts, len(intents)]))


def intent_scores(intents: Floats, edges: Floats, clause: Run, wholes: Sequence[Run]) -> Floats:
    """A plain span speaks against the intents that have none."""
    no_span = 1 / (1 + np.exp(edges[slice(*clause), INSIDE].max()))
    against = np.where(_HAS_SPANS, 0, np.log(STRAY + no_span))
    if any(clause[0] <= start < clause[1] for start, _ in wholes):
        against[INTENTS.index(Is.OFF)] += np.log(STRAY)  # only the table tells what is off topic
    return np.asarray(intents[slice(*clause)].mean(axis=0) + against)


def whole_values(text: str, message: MatchedMessage) -> list[Run]:
    """The runs that are one value by their spelling or their shape. None overlaps another."""
    starts = [token.start for token in message.tokens]
    shaped = (each.span() for shape in SHAPED.values() for each in re.finditer(shape.regex, text))
    runs = [(int(a), int(b)) for a, b in (np.searchsorted(starts, each) for each in shaped)]
    function_words = message.lexicon.language.words.function_words
    runs += [
        (match.start, match.end)
        for match in message.matches
        if match.entry.value is not None or match.entry.label.endswith(":boolean")
        if not function_words.issuperset(message.words[match.start : match.end])
    ]
    return _apart(sorted(runs, key=lambda run: run[0] - run[1]))


def moments(text: str, message: MatchedMessage) -> list[Run]:
    starts = [token.start for token in message.tokens]
    phrases = message.lexicon.language.grammar.parse(text).phrases
    sure = (e for e in phrases if e.is_sure and e.kind in (PhraseKind.DATE, PhraseKind.TIME))
    runs = [np.searchsorted(starts, (each.start, each.end)).tolist() for each in sure]
    return _apart(sorted(((a, b) for a, b in runs), key=lambda run: run[0] - run[1]))


def span_runs(
    edges: Floats, clause: Run, intent: str, wholes: Sequence[Run], dated: Sequence[Run]
) -> list[Run]:
    """No span cuts one of the whole values, or holds two of them."""
    first, end = clause
    odds, begins = edges[:, INSIDE].copy(), edges[:, BEGINS] > 0
    odds[:first] = odds[end:] = -np.inf
    inside = odds > 0
    for start, stop in (*wholes, *(each for each in dated if not inside[slice(*each)].any())):
        if first <= start < end and odds[start:stop].max() > SPELT:
            inside[start:stop], begins[start + 1 : stop] = True, False
    if intent in _NEEDS_A_SPAN and (odds > LONE).any() and not _has_own(inside, wholes, intent):
        for start, stop in wholes if intent is Is.ASK else ():
            odds[start:stop] = -np.inf
        inside |= odds > max(odds.max() - 1, LONE)
    for before, after in pairwise(sorted(wholes)):
        if inside[before[0] : after[1]].all() and not begins[before[1] : after[0] + 1].any():
            begins[after[0]] = True
    return list(_runs(inside, begins))


def parted(
    runs: Sequence[Run], links: Sequence[Span], message: MatchedMessage, wholes: Sequence[Run]
) -> list[Run]:
    """A value inside a span about another column is a span of its own: "the cheapest fern"."""
    parts: list[Run] = []
    function_words = message.lexicon.language.words.function_words
    for (start, stop), link in zip(runs, links, strict=True):
        inner = {
            (each.start, each.end): each.entry.label
            for each in message.matches
            if (each.start, each.end) in wholes and start <= each.start and each.end <= stop
        }
        is_about_scale = link.operator in _OF_A_SCALE
        if not inner or (link.label in inner.values() and not is_about_scale) or link.label == TEXT:
            parts.append((start, stop))
            continue
        cuts = sorted({start, stop, *(edge for run in inner for edge in run)})
        parts += [
            (a, b)
            for a, b in pairwise(cuts)
            if (a, b) in inner or not function_words.issuperset(message.words[a:b])
        ]
    return parts


@cache
def operator_odds(intent: str) -> Floats:
    """The log odds that a clause's intent gives each operator. Only some clauses ask anything."""
    is_asking = intent not in (Is.FIND, Is.FILL, Is.START, Is.OTHER, Is.SIMILAR, Is.LIST)
    return np.array(
        [0 if is_asking or e is not Operator.REQUEST else -3 for e in Operator], np.float32
    )


def _has_own(inside: Floats, wholes: Sequence[Run], intent: str) -> bool:
    """A question needs a span beside the name of the row that it is about."""
    others = inside.copy()
    for start, stop in wholes if intent is Is.ASK else ():
        others[start:stop] = False
    return bool(others.any())


def _runs(inside: Floats, begins: Floats) -> Iterator[Run]:
    changes = np.flatnonzero(np.diff(inside, prepend=False, append=False))
    for start, stop in changes.reshape(-1, 2).tolist():
        yield from pairwise([start, *(at for at in range(start + 1, stop) if begins[at]), stop])


def _apart(runs: Sequence[Run]) -> list[Run]:
    kept: list[Run] = []
    for start, stop in runs:
        if start < stop and all(stop <= a or b <= start for a, b in kept):
            kept.append((start, stop))
    return kept
