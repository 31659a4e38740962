"""Which of a slot's known values a span names."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.language.tokens import plain
from slotwise.lexicon.index import Lexicon
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import Span
from slotwise.values import Value


def spelt_values(span: Span, task: str, features: MatchedMessage) -> tuple[Value, ...]:
    """The values that the span spells out in full, with no telling word left over."""
    values, covered = _whole_matches(span, task, features)
    return values if covered.issuperset(_telling(span, features)) else ()


def named_values(
    span: Span, task: str, features: MatchedMessage, lexicon: Lexicon
) -> tuple[Value, ...]:
    """The values that the span spells out, or else those that it is a part of, or holds."""
    if spelt := spelt_values(span, task, features):
        return spelt
    telling = _telling(span, features)
    votes: Counter[Value] = Counter()
    words = {lexicon.language.words.stem(features.words[i]): features.words[i] for i in telling}
    parts = [
        [e.value for e in lexicon.containing(word).get(span.label, ()) if e.task == task]
        for word in words.values()
    ]
    for values in parts:
        votes.update(value for value in values if value is not None)
    # The slot's own name may stand in the span, as in "the Gonville hotel".
    needed = sum(
        bool(values) or word not in lexicon.vague[task]
        for word, values in zip(words, parts, strict=True)
    )
    meant = tuple(value for value, count in votes.items() if count >= needed)
    return meant or _whole_matches(span, task, features)[0]


def joined_by_values(spans: Sequence[Span], features: MatchedMessage) -> list[Span]:
    """Spans that are pieces of one known value of their slot become that one value."""
    joined, tokens = list(spans), features.tokens
    for match in features.matches:
        start, end = tokens[match.start].start, tokens[match.end - 1].end
        pieces = [span for span in joined if span.start < end and start < span.end]
        is_own = all(
            span.label == match.entry.label and start <= span.start and span.end <= end
            for span in pieces
        )
        if pieces and is_own and match.entry.value is not None:
            at = joined.index(pieces[0])
            joined[at : at + len(pieces)] = [replace(pieces[0], start=start, end=end)]
    return joined


def _inside(span: Span, features: MatchedMessage) -> list[int]:
    return [i for i, token in enumerate(features.tokens) if span.start <= token.start < span.end]


def _telling(span: Span, features: MatchedMessage) -> list[int]:
    words, function_words = features.words, features.lexicon.language.words.function_words
    return [
        i
        for i in _inside(span, features)
        if words[i][0].isalnum() and words[i] not in function_words
    ]


def _whole_matches(
    span: Span, task: str, features: MatchedMessage
) -> tuple[tuple[Value, ...], set[int]]:
    """The values matched in the span, and the tokens that they and the slot's names cover."""
    inside = set(_inside(span, features))
    whole = [
        match
        for match in features.matches
        if (match.entry.label, match.entry.task) == (span.label, task)
        and not inside.isdisjoint(range(match.start, match.end))
    ]
    values = (match.entry.value for match in whole if match.entry.value is not None)
    return tuple(dict.fromkeys(values)), {
        i for match in whole for i in range(match.start, match.end)
    }


def misspelt_value(text: str, values: list[Value]) -> Value | None:
    """One slip can make another real word, which the speller has left alone: "cheat", "tai"."""
    near = process.extractOne(
        plain(text), values, scorer=OSA.distance, score_cutoff=1, processor=_plain
    )
    return (
        near[0]
        if near and len(text) > 2 and _plain(near[0])[0] == plain(text)[0] and text.isalpha()
        else None
    )


def _plain(value: Value) -> str:
    return plain(str(value))
