"""Which of a slot's known values a span names."""

from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.dialog.constraints import Value
from slotwise.language.tokens import function_words, plain, stem
from slotwise.nlu.features import Features
from slotwise.nlu.labels import Span
from slotwise.nlu.lexicon import Lexicon

MOST_MEANT = 30


def named_values(span: Span, task: str, features: Features, lexicon: Lexicon) -> tuple[Value, ...]:
    """The values that the span spells out, or else those that it is a part of."""
    inside = {i for i, token in enumerate(features.tokens) if span.start <= token.start < span.end}
    whole = [
        match
        for match in features.matches
        if (match.entry.label, match.entry.task) == (span.label, task)
        and inside & set(range(match.start, match.end))
    ]
    spelt = tuple(dict.fromkeys(m.entry.value for m in whole if m.entry.value is not None))
    covered = {i for match in whole for i in range(match.start, match.end)}
    telling = [
        i
        for i in sorted(inside)
        if features.tokens[i].is_word and features.words[i] not in function_words()
    ]
    if spelt and covered.issuperset(telling):
        return spelt
    votes: Counter[Value] = Counter()
    words = {stem(features.words[i]): features.words[i] for i in telling}
    parts = [
        [e.value for e in lexicon.containing(word) if (e.label, e.task) == (span.label, task)]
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
    return meant[:MOST_MEANT] or spelt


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
