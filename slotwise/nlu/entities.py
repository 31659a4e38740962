"""Entities that are found by their shape, with no examples to learn them from."""

import re
from collections.abc import Iterator
from datetime import MAXYEAR, MINYEAR, datetime, time
from typing import NamedTuple

from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.flows import EntityDefinition
from slotwise.dialog.schema import Schema
from slotwise.language.dates import Frame, Period, is_day_first
from slotwise.language.grammar import Grammar, Phrase, PhraseKind, Phrases, apart
from slotwise.language.numbers import Alternatives, Amount, Between
from slotwise.language.times import Clock, Daypart, Moment
from slotwise.language.tokens import tokenize
from slotwise.language.units import Units
from slotwise.values import SHAPED, Value

_PATTERNS = {
    **{kind.value: shape.regex for kind, shape in SHAPED.items()},
    "url": r"\b(?:https?://|www\.)[^\s,]*[^\s.,?!]",
}


class Found(NamedTuple):
    value: Value
    start: int
    end: int
    detail: str | None = None  # the currency of an amount, or the grain of a time


def found_in(
    text: str, entity: EntityDefinition, now: datetime, schema: Schema, *, is_asked: bool
) -> Iterator[Found]:
    language = schema.language
    if entity.type in ("number", "money", "time"):
        parse = language.grammar.parse(
            text, Frame(now.date(), day_first=is_day_first(schema.locale))
        )
        is_time = entity.type == "time"
        yield from (
            _moments(parse, now, is_asked)
            if is_time
            else _amounts(parse, entity.type, language.units)
        )
    elif entity.type == "name":
        yield from _names(text, is_asked, language.grammar)
    elif pattern := entity.pattern or _PATTERNS.get(entity.type or ""):
        for match in re.finditer(pattern, text, re.IGNORECASE):
            if match[0]:
                yield Found(match[0], *match.span())


def _amounts(parse: Phrases, type: str, units: Units) -> Iterator[Found]:
    """Each number or sum of money on its own: the bot's flows say which slot takes which."""
    phrases = [each for each in parse.candidates if each.is_sure and isinstance(each.value, Amount)]
    if type == "money":
        phrases = [each for each in phrases if units.is_currency(each.value.unit)]
    else:
        phrases = [each for each in phrases if not (each.value.unit or each.value.of_people)]
    for each in apart(phrases):
        yield Found(each.value.value, each.start, each.end, each.value.unit)


def _moments(parse: Phrases, now: datetime, is_asked: bool) -> Iterator[Found]:
    """A bare number is no time, and "may" alone is no month, unless a time was asked for."""

    def counts(phrase: Phrase) -> bool:
        words = {each.text for each in parse.tokens if phrase.overlaps(each.start, each.end)}
        inside = {each.kind for each in parse.touching(phrase.start, phrase.end)}
        is_number = inside == {PhraseKind.AMOUNT}
        is_named = isinstance(phrase.value, Period) and not (
            is_number or words <= parse.grammar.function_words
        )
        return phrase.is_sure or is_named or (is_asked and not parse.outside(phrase))

    whole = parse.around(0, MAX_MESSAGE, PhraseKind.MOMENT, PhraseKind.DATE, PhraseKind.TIME)
    for phrase in apart(filter(counts, whole)):
        if found := _instant(phrase.value, now):
            yield Found(
                found[0].isoformat(timespec="milliseconds"), phrase.start, phrase.end, found[1]
            )


def _instant(said: object, now: datetime) -> tuple[datetime, str] | None:
    """When it begins, and its grain. A choice or a change is no one time."""
    day, hour = (said.day, said.time) if isinstance(said, Moment) else (said, said)
    day, hour = (each.first if isinstance(each, Between) else each for each in (day, hour))
    first = day.first if isinstance(day, Period) else now.date()
    if isinstance(day, Alternatives) or first.year in (MINYEAR, MAXYEAR):
        return None
    if isinstance(hour, Clock):
        return hour.instants(first, now)[0], "minute"
    if isinstance(day, Period) and isinstance(hour, Period | Daypart):
        return datetime.combine(first, time(), now.tzinfo), _grain(day)
    return None


def _grain(period: Period) -> str:
    days = (period.last - period.first).days
    if days == 0:
        return "day"
    if days < 20:
        return "week"
    return "month" if days < 99 else "year"


def _names(text: str, is_asked: bool, grammar: Grammar) -> Iterator[Found]:
    """Words in capitals that open no sentence, or a short answer to a question for a name."""
    tokens = [token for token in tokenize(text) if token.is_word]
    is_bare = 0 < len(tokens) <= 3 and grammar.function_words.isdisjoint(
        each.text for each in tokens
    )
    if is_asked and is_bare and all(token.text.isalpha() for token in tokens):
        yield Found(text[tokens[0].start : tokens[-1].end], tokens[0].start, tokens[-1].end)
        return
    for found in re.finditer(r"(?<=[\w,] )[A-Z][a-z]+(?:[ '-][A-Z][a-z]+)*", text):
        if found[0].lower() not in grammar.function_words and not grammar.read(
            found[0], PhraseKind.DATE
        ):
            yield Found(found[0], *found.span())
