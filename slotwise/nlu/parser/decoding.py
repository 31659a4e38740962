"""From the tagger's scores for each word to a message's clauses and spans, as runs of words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz

from slotwise.dialog.schema import Schema, Search
from slotwise.language.grammar import PhraseKind
from slotwise.language.tokens import words_in
from slotwise.lexicon.index import Match
from slotwise.neural.runtime import Floats
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import TEXT, Operator, Span
from slotwise.nlu.model import best_runs, log_softmax, ranked
from slotwise.nlu.parser.labels import INTENTS, WITH_SPANS, Is
from slotwise.values import NUMERIC, ORDERED, SHAPED, SlotType

INSIDE, BEGINS, OPENS = range(3)  # the tagger's edges: of a span, of its first word, of a clause
LONGEST_DOUBLE = 60  # words, of a clause that is tried as two requests
MOST_SPANS = 30  # of a message

# The least log odds of being in a span.
SPELT = -2.5  # for words that spell a known value, a date, a time or a count
SOUGHT = -6.0  # for the same in a clause that finds or fills
LONE = -3.0  # for the likeliest word of a request that would otherwise say nothing
UNLIKE_ASKING = 6.0  # is taken from the log odds of an intent that cannot ask for a column
OTHER_WORDS = 1  # telling ones, in a clause that is taken to ask for the columns that it names
COGNATE = 72  # of 100, in likeness of spelling
STRAY = 0.1  # how often a clause that should have no spans seems to have one

Run = tuple[int, int]

_HAS_SPANS = np.array([intent in WITH_SPANS for intent in INTENTS])
# Writers were asked for plenty of every intent, so the rare ones are rarer than the tagger thinks.
_RARE = (Is.SIMILAR, Is.REJECT, Is.ADD, Is.REMOVE, Is.MINE, Is.WHY, Is.HUMAN, Is.UNDO, Is.RESTART)
_PRIORS = np.array([-0.7 * (intent in _RARE) for intent in INTENTS])
_ASKING = (Is.ASK, Is.DESCRIBE, Is.POLICY)
_TAKES_NO_QUESTION = np.array(
    [each not in (Is.ASK, Is.FIND, Is.COMPARE, Is.POLICY, Is.MINE) for each in INTENTS]
)
_TELLING = (Is.FIND, Is.FILL, Is.START, Is.OTHER, Is.SIMILAR, Is.LIST)


class ClauseDecoder:
    """The tagger never sees the table, so what the lexicon and the grammar find is weighed in."""

    def __init__(
        self, text: str, message: MatchedMessage, schema: Schema, intents: Floats, edges: Floats
    ) -> None:
        self._text, self._message, self._edges = text, message, edges
        self._words, self._grammar = schema.language.words, schema.language.grammar
        self._nouns = self._words.stems(" ".join(each.noun for each in schema.searches.values()))
        self._schema = schema
        self._searches = schema.searches
        self._wholes = _apart(self._whole_values())
        # The numbers that stand straight before the name of what they count, with its label.
        # The shortest name wins: "4 nights" counts `nights`, and not `price per night`.
        self.counted = {
            match.start - 1: match.entry.label
            for match in sorted(message.matches, key=lambda each: -len(each.entry.label))
            if self._is_number(match.start - 1) and self._is_count_noun(match)
        }
        self.clauses = {
            run: ranked(INTENTS, intents[slice(*run)].mean(axis=0) + self._intent_odds(run))
            for clause in _clause_runs(intents, edges)
            for run in self._by_search(clause)
        }

    def intent_at(self, run: Run) -> str:
        return next(next(iter(own)) for (_, end), own in self.clauses.items() if run[0] < end)

    def span_runs(self) -> list[Run]:
        phrases = _apart(self._phrases())
        return [run for each in self.clauses for run in self._runs_in(each, phrases)][:MOST_SPANS]

    def parted(self, runs: Sequence[Run], links: Sequence[Span]) -> list[Run]:
        """A value inside a longer span is a span of its own: "the cheapest fern"."""
        parts: list[Run] = []
        for (start, stop), link in zip(runs, links, strict=True):
            spelt = {(each.start, each.end) for each in self._message.matches}
            inner = [run for run in self._wholes if run in spelt and start <= run[0] < stop]
            if not inner and link.operator in (Operator.LOWEST, Operator.HIGHEST):
                inner = self._superlatives_in((start, stop), link.label)
            if not inner or link.label == TEXT:
                parts.append((start, stop))
                continue
            cuts = sorted({start, stop, *(edge for run in inner for edge in run)})
            pieces = [run for run in pairwise(cuts) if run in inner or self._tells(run)]
            # A feature is wanted or not by the words around it: "no sauce", "nut free".
            is_feature = link.label.endswith(SlotType.BOOLEAN) or link.operator is Operator.NOT
            is_named = any(
                each.entry.label == link.label and start <= each.start < stop
                for each in self._message.matches
                if each.entry.value is None and link.value is not None
            )
            parts += [(start, stop)] if (is_feature or is_named) and len(inner) == 1 else pieces
        return parts[:MOST_SPANS]

    def _superlatives_in(self, run: Run, label: str) -> list[Run]:
        """What stands beside one may be a value in other words."""
        names = (each for each in self._message.matches if each.entry.label == label)
        own = _apart((e.start, e.end) for e in names if run[0] <= e.start and e.end <= run[1])
        concepts = self._message.lexicon.concepts
        slots = self._message.lexicon.slots.get(label, {}).items()
        known = (concepts[task][slot.name] for task, slot in slots)
        keys = {self._words.loose_key(e) for each in known for e in (*each.lowest, *each.highest)}
        said = self._message.words
        return [e for e in own if self._words.loose_key(" ".join(said[slice(*e)])) in keys][:1]

    def _intent_odds(self, clause: Run) -> Floats:
        """A plain span speaks against the intents that have none, and a value against OFF."""
        no_span = 1 / (1 + np.exp(self._edges[slice(*clause), INSIDE].max()))
        odds = _PRIORS + np.where(_HAS_SPANS, 0, np.log(STRAY + no_span))
        signs = sum(
            clause[0] <= start < clause[1] for start, _ in (*self._wholes, *self._columns_named)
        )
        signs += 2 * any(
            is_cognate(word, search, self._schema)
            for word in self._message.words[slice(*clause)]
            for search in self._searches.values()
        ) or not self._nouns.isdisjoint(map(self._words.stem, self._message.words[slice(*clause)]))
        odds[INTENTS.index(Is.OFF)] += min(signs, 2) ** 2 * np.log(STRAY)
        if self._asked_for(clause):
            odds -= UNLIKE_ASKING * _TAKES_NO_QUESTION
        return np.asarray(odds, np.float32)

    def _runs_in(self, clause: Run, phrases: Sequence[Run]) -> Iterator[Run]:
        """No span cuts one of the whole values, or holds two of them."""
        (first, end), intent = clause, self.intent_at(clause)
        odds, begins = self._edges[:, INSIDE].copy(), self._edges[:, BEGINS] > 0
        odds[:first] = odds[end:] = -np.inf
        inside = odds > 0
        least = SOUGHT if intent in _TELLING and (intent == Is.START or not inside.any()) else SPELT
        for run in (*self._wholes, *(each for each in phrases if not inside[slice(*each)].any())):
            if first <= run[0] < end and odds[slice(*run)].max() > least:
                begins[run[0]] |= not inside[run[0]]
                inside[slice(*run)], begins[run[0] + 1 : run[1]] = True, False
        for start, stop in self._asked_for(clause):
            inside[start:stop], begins[start : stop + 1] = True, True
            begins[start + 1 : stop] = False
        for start, stop in self._columns_named if intent in _ASKING else ():
            if odds[start:stop].max() > SOUGHT and not inside[start:stop].any():
                inside[start:stop], begins[start] = True, True
        if intent in (Is.FIND, Is.ASK, Is.FILL):
            # A question needs a span beside the name of the row that it is about.
            for run in self._wholes if intent == Is.ASK else ():
                odds[slice(*run)] = -np.inf
            if not (inside & np.isfinite(odds)).any():
                inside |= odds > max(odds.max() - 1, LONE)
        for place in self.counted:
            begins[place] |= not self._is_number(place - 1)
        for before, after in pairwise(sorted(self._wholes)):
            if inside[before[0] : after[1]].all() and not begins[before[1] : after[0] + 1].any():
                begins[after[0]] = True
        return map(self._trimmed, _runs(inside, begins))

    def _trimmed(self, run: Run) -> Run:
        """Without the function words around an amount, which may be the cue of a bound."""
        start, stop = run
        if any(self._message.words[at].isdigit() for at in range(*run)):
            tokens = self._message.tokens
            telling = [
                at
                for at in range(*run)
                if self._tells((at, at + 1)) or (at and tokens[at].start == tokens[at - 1].end)
            ]
            start, stop = telling[0], telling[-1] + 1
        return start, stop

    @cached_property
    def _columns_named(self) -> list[Run]:
        """But not by the word for a row, which says nothing of what is asked."""
        return _apart(
            (each.start, each.end)
            for each in self._message.matches
            if each.entry.value is None and not each.entry.label.endswith(SlotType.ROW)
            if self._tells((each.start, each.end))
        )

    def _asked_for(self, clause: Run) -> list[Run]:
        """A column that can be neither searched nor filled is named only to ask for it."""
        own = [each for each in self._message.matches if clause[0] <= each.start < clause[1]]
        named = _apart(
            (each.start, each.end)
            for each in own
            if each.entry.value is None
            and is_only_told(each.entry.label, self._message, self._schema)
            if (each.start, each.end) in self._columns_named
        )
        matched = {at for each in own for at in range(each.start, each.end)}
        others = sum(
            self._message.tokens[at].is_word and self._tells((at, at + 1))
            for at in range(*clause)
            if at not in matched
        )
        is_question = self._words.is_question(" ".join(self._message.words[slice(*clause)]))
        return named if others <= OTHER_WORDS + is_question else []

    def searches_in(self, run: Run) -> set[str]:
        """Those of which the words give the noun, or a value that no other search has."""
        stems, searches = {*map(self._words.stem, self._message.words[slice(*run)])}, self._searches
        owners = (
            self._message.lexicon.slots.get(each.entry.label, {}).keys() & searches.keys()
            for each in self._message.matches
            if each.entry.value is not None and run[0] <= each.start < run[1]
        )
        named = {name for name, each in searches.items() if stems & self._words.stems(each.noun)}
        return named.union(*(each for each in owners if len(each) == 1))

    def _by_search(self, clause: Run) -> list[Run]:
        """ "A hotel in the north and a museum in the south" is two requests."""
        first, end = clause
        is_double = end - first <= LONGEST_DOUBLE and len(self.searches_in(clause)) > 1
        for at in range(first + 1, end - 1) if is_double else ():
            if self._message.words[at] in self._words.conjunctions:
                before, after = self.searches_in((first, at)), self.searches_in((at, end))
                if before and after and before.isdisjoint(after):
                    return [(first, at), (at, end)]
        return [clause]

    def _whole_values(self) -> Iterator[Run]:
        """The runs that are one value by their shape or their spelling."""
        for shape in SHAPED.values():
            yield from (self._run(*each.span()) for each in re.finditer(shape.regex, self._text))
        for match in self._message.matches:
            is_value = match.entry.value is not None or match.entry.label.endswith(SlotType.BOOLEAN)
            if is_value and self._tells((match.start, match.end)):
                yield match.start, match.end

    def _phrases(self) -> Iterator[Run]:
        """Dates, times, and counted things."""
        for each in self._grammar.parse(self._text).phrases:
            if each.is_sure and each.kind in (PhraseKind.DATE, PhraseKind.TIME):
                yield self._run(each.start, each.end)
        yield from ((place, place + 1) for place in self.counted)

    def _is_count_noun(self, match: Match) -> bool:
        """As "nights" is, and "cheapest" is not."""
        slots = self._message.lexicon.slots.get(match.entry.label, {}).values()
        names = (" ".join([e.about, e.unit or "", *e.also]) for e in slots if e.type in NUMERIC)
        stem = self._words.stem(self._message.words[match.start])
        return stem.startswith(
            tuple(self._words.stems(" ".join(self._words.telling(" ".join(names)))))
        )

    def _is_number(self, place: int) -> bool:
        return place >= 0 and self._grammar.number(self._message.words[place]) is not None

    def _run(self, start: int, end: int) -> Run:
        first, stop = np.searchsorted([each.start for each in self._message.tokens], (start, end))
        return int(first), int(stop)

    def _tells(self, run: Run) -> bool:
        return not self._words.function_words.issuperset(self._message.words[slice(*run)])


def is_cognate(word: str, search: Search, schema: Schema) -> bool:
    """Whether it is the word for a row in another language: a "Kajak" is a kayak."""
    nouns = words_in(" ".join(search.also or [search.noun])) if schema.is_multilingual else ()
    return any(fuzz.ratio(word, each) >= COGNATE for each in nouns)


def is_only_told(label: str, message: MatchedMessage, schema: Schema) -> bool:
    """Whether it is a column such as an address, of which the bot can only give a row's cell."""
    owners = message.lexicon.slots.get(label, {})
    return bool(owners) and all(
        task in schema.searches
        and slot.name in schema.searches[task].answers
        and slot.type not in ORDERED
        and slot.name not in schema.searches[task].prose
        for task, slot in owners.items()
    )


@cache
def operator_odds(intent: str) -> Floats:
    """The log odds that a clause's intent gives each operator. Only some clauses ask anything."""
    is_unlikely = [intent in _TELLING and each is Operator.REQUEST for each in Operator]
    return -3 * np.array(is_unlikely, np.float32)


def extents_of(runs: Sequence[Run], length: int) -> Floats:
    """The weights of the words in each run's mean, its ends, and the words just outside it."""
    extents = np.zeros((len(runs), 6, length), np.float32)
    for own, (start, end) in zip(extents, runs, strict=True):
        own[0, start:end], own[1, start], own[2, end - 1] = 1 / (end - start), 1, 1
        own[3, max(start - 1, 0) : start] = 1
        own[4, max(start - 3, 0) : max(start - 1, 0)] = own[5, end : end + 2] = 0.6
    return extents


def _clause_runs(intents: Floats, edges: Floats) -> Iterable[Run]:
    """Every word is in a clause. A word's intent says little more than its neighbour's does."""
    outside = np.full((len(intents), 1), -1e3, np.float32)
    runs = best_runs(np.hstack([outside, 0.5 * log_softmax(intents)]), edges[:, OPENS])
    return pairwise([*sorted({0, *(start for start, _, _ in runs)}), len(intents)])


def _runs(inside: NDArray[np.bool_], begins: NDArray[np.bool_]) -> Iterator[Run]:
    changes = np.flatnonzero(np.diff(inside, prepend=False, append=False))
    for start, stop in changes.reshape(-1, 2).tolist():
        yield from pairwise([start, *(at for at in range(start + 1, stop) if begins[at]), stop])


def _apart(runs: Iterable[Run]) -> list[Run]:
    """Of any that overlap, the longest."""
    kept: list[Run] = []
    taken: set[int] = set()
    for start, stop in sorted(runs, key=lambda run: run[0] - run[1]):
        if start < stop and taken.isdisjoint(range(start, stop)):
            kept.append((start, stop))
            taken.update(range(start, stop))
    return kept
