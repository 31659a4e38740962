"""The constraints that a slot might have after this turn, and what speaks for each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint, DontCare, OneOf, amend, values_in
from slotwise.dialog.events import MAX_MESSAGE, BotSaid, Hypothesis, UserSaid
from slotwise.dialog.state import State
from slotwise.dst.focus import focused
from slotwise.lexicon.index import Lexicon
from slotwise.lexicon.similarity import Terms, WordBag
from slotwise.values import ENUMERATED, Value, items_of

LONGEST = 48  # tokens of a message's start, and of a prompt's end, that the tracker reads

MENTIONS = 3  # values of a slot to take from each speaker's words
HALF_SAID = 0.45
HELD = 5  # of the focus tracker's constraints
BORROWED = 6

# What the system can do with a value. Any other act says nothing of one.
MOVES = (
    (Say.ASK, Say.CHOICES, Say.EXAMPLES, Say.OPTIONS),
    (Say.CHECK,),
    (Say.PROPOSE,),
    (Say.CONFIRM, Say.NOTED, Say.RECALL),
    (Say.NO_MATCH, Say.NEAR_MISS, Say.REFUSE, Say.FAILED),
    (Say.OFFER, Say.DESCRIBE, Say.ANSWER, Say.TAKE, Say.LIST, Say.DONE),
)
MOVE_OF = {say: index for index, move in enumerate(MOVES) for say in move}


class Exchange:
    """Without a message, as for a simulated user, it is all padding."""

    def __init__(self, message: UserSaid | None, said: BotSaid | None, lexicon: Lexicon) -> None:
        text = message.text if message else ""
        guesses = (message.hypotheses if message else ()) or (Hypothesis(text, 1.0),)
        tokens = [lexicon.tokens(each.text[:MAX_MESSAGE])[:LONGEST] for each in guesses]
        heard = [[token.text for token in each] for each in tokens]
        prompt = lexicon.tokens(said.text[-MAX_MESSAGE:])[-LONGEST:] if said and text else []
        prompted = [token.text for token in prompt]

        self.weights = np.array([each.score for each in guesses], np.float32)
        self.user, self.system = lexicon.bag(chain(*heard)), lexicon.bag(prompted)
        self.heard = _positions(heard, self.user)
        self.prompt = _positions([prompted], self.system)
        self._starts = [token.start for token in tokens[0]]

    def inside(self, span: tuple[int, int]) -> list[int]:
        """The tokens of the best guess that a span covers."""
        return [index for index, start in enumerate(self._starts) if span[0] <= start < span[1]]


def _positions(lines: list[list[str]], words: WordBag) -> NDArray[np.intp]:
    """Each token's place among the distinct words. Padding is one place past them."""
    positions = np.full((len(lines), max(1, *map(len, lines))), len(words.index))
    for row, line in zip(positions, lines, strict=True):
        row[: len(line)] = [words.index[word] for word in line]
    return positions


class Sign(IntEnum):
    """How strongly something speaks for a candidate. None depends on which slot it is."""

    BEFORE = 0
    FOCUS = auto()  # what the focus tracker would now believe
    EVIDENCE = auto()
    GUESS = auto()
    DENIED = auto()
    RIVAL_EVIDENCE = auto()  # the same value was understood for another slot
    PART_OF_ACT = auto()
    KNOWN = auto()
    HELD_BY_SIBLING = auto()
    HELD_ELSEWHERE = auto()  # by another task
    HELD_RECENTLY = auto()
    HELD_BY_TWIN = auto()  # how alike the two slots' descriptions are
    SHOWN_EARLIER = auto()
    MOVE = auto()  # the first of one for each of MOVES


@dataclass(slots=True)
class Candidate:
    signs: dict[int, float] = field(default_factory=dict)
    spans: list[tuple[tuple[int, int], float]] = field(default_factory=list)
    source: Terms | None = None  # the slot of another task that it is borrowed from

    def note(self, sign: int, strength: float = 1.0) -> None:
        if strength > self.signs.get(sign, 0.0):
            self.signs[sign] = strength


class CandidateProposer:
    """One slot's candidates. None stands for "not said"."""

    def __init__(self, task: str, terms: Terms, state: State) -> None:
        self._task, self._terms, self._state = task, terms, state
        self._name = terms.slot.name
        self._belief = state.task(task).beliefs.get(self._name, Belief())
        self._before = self._belief.likeliest
        self.candidates: dict[Constraint | None, Candidate] = defaultdict(Candidate)

    def from_evidence(self, evidence: Mapping[Constraint | None, float]) -> None:
        after = focused(self._belief, evidence) if evidence else self._belief
        for sign, belief in ((Sign.BEFORE, self._belief), (Sign.FOCUS, after)):
            for constraint, weight in ((None, belief.unsaid), *belief.weights[:HELD]):
                self.candidates[constraint].note(sign, weight)
        for said, strength in evidence.items():
            self.candidates[said and amend(self._before, said)].note(Sign.EVIDENCE, strength)
        self.candidates.setdefault(DontCare(), Candidate())

    def from_acts(self, heard: Iterable[UserAct], guesses: Iterable[UserAct]) -> None:
        for act in heard:
            if act.type is User.DENY and act.constraint:
                self.candidates[act.constraint].note(Sign.DENIED, act.score)
            elif act.type is User.INFORM:
                # The "not" of "not italian" may be a mistake.
                for value in values_in(act.constraint)[:MENTIONS]:
                    if candidate := self._add(value):
                        candidate.note(Sign.PART_OF_ACT, act.score)
        for act in guesses:
            if act.type is User.FORGET or (act.type is User.INFORM and act.constraint):
                candidate = self.candidates[act.constraint and amend(self._before, act.constraint)]
                candidate.note(Sign.GUESS, act.score)
                candidate.spans += [(act.span, act.score)] if act.span else []

    def from_words(self, exchange: Exchange) -> None:
        for value in (*self._terms.few, *self._mentioned(exchange.user)):
            self._add(value)
        # Where a log has the system's words and not its acts, the words stand in.
        if all(act.type is Say.ASK for act in self._state.decided):
            for value in self._mentioned(exchange.system):
                self._add(value)

    def from_system(self) -> None:
        for act in self._state.decided:
            if act.type in MOVE_OF and act.task in (None, self._task):
                for value in put_forward(act, self._name):
                    self._add(value)
                if act.slot == self._name and isinstance(act.constraint, DontCare):
                    self.candidates[act.constraint].note(Sign.MOVE + MOVE_OF[act.type])

    def from_other_tasks(self, others: Sequence[tuple[Terms, Value, bool]]) -> None:
        """`others` are the values that other tasks hold, and whether theirs was the last one."""
        mine, ranked = self._terms, []
        for terms, value, is_recent in others:
            likeness = _likeness(mine, terms)
            is_open = not mine.few and not terms.few and terms.slot.type is mine.slot.type
            if mine.known(value) is not None or (is_open and mine.slot.holds(value)):
                ranked.append((likeness + 0.2 * is_recent, likeness, is_recent, terms, value))
        ranked.sort(key=lambda each: -each[0])
        for _, likeness, is_recent, terms, value in ranked[:BORROWED]:
            if candidate := self._add(value):
                candidate.source = candidate.source or terms
                candidate.note(Sign.HELD_ELSEWHERE)
                candidate.note(Sign.HELD_RECENTLY, is_recent)
                candidate.note(Sign.HELD_BY_TWIN, likeness)

    def note_values(self, understood: Mapping[str, Mapping[tuple[str, str], float]]) -> None:
        """What is known of each candidate's value. `understood` is by value, and then by slot."""
        held, own = self._state.task(self._task), (self._task, self._name)
        valued = [(values_in(each)[:1], candidate) for each, candidate in self.candidates.items()]
        if not any(first for first, _ in valued):
            return
        moved = [
            (MOVE_OF[act.type], {_key(each) for each in _spoken_of(act, self._name)})
            for act in self._state.decided
            if act.type in MOVE_OF
        ]
        shown = held.offer.cells.get(self._name) if held.offer else None
        siblings = {
            _key(value)
            for name, constraint in held.constraints.items()
            for value in (values_in(constraint) if name != self._name else ())
        }
        for first, candidate in valued:
            for value in first:
                key = _key(value)
                rivals = [p for slot, p in understood.get(key, {}).items() if slot != own]
                candidate.note(Sign.RIVAL_EVIDENCE, max(rivals, default=0))
                candidate.note(Sign.KNOWN, self._terms.known(value) is not None)
                candidate.note(Sign.HELD_BY_SIBLING, key in siblings)
                candidate.note(Sign.SHOWN_EARLIER, key in map(_key, items_of(shown)))
                for move, values in moved:
                    candidate.note(Sign.MOVE + move, key in values)

    def _mentioned(self, words: WordBag) -> list[Value]:
        terms = self._terms
        shares = {value: words.find(terms.phrases(value))[0] for value in terms.mentioned(words)}
        best = sorted(shares, key=lambda value: (-shares[value], -len(str(value))))[:MENTIONS]
        return [value for value in best if shares[value] > HALF_SAID]

    def _add(self, value: Value) -> Candidate | None:
        known = self._terms.known(value)
        if known is not None:
            value = known
        elif isinstance(value, str) and self._terms.slot.type in ENUMERATED:
            value = value.lower()  # as understanding gives a value that the table lacks
        if not self._terms.slot.holds(value):
            return None
        spelt = (each.values[0] for each in self.candidates if isinstance(each, OneOf))
        value = next((each for each in spelt if _key(each) == _key(value)), value)
        return self.candidates[OneOf((value,))]


def put_forward(act: BotAct, slot: str) -> tuple[Value, ...]:
    """The values that an act asks the user to agree to. A row's cells are no wishes of theirs."""
    own = values_in(act.constraint) if act.slot == slot and _is_plain(act.constraint, 2) else ()
    return (*own, *items_of(act.filled.get(slot)))


def _spoken_of(act: BotAct, slot: str) -> Iterator[Value]:
    yield from put_forward(act, slot)
    yield from act.values if act.slot == slot else ()
    yield from items_of(act.rows[0].cells.get(slot)) if act.rows else ()


def _is_plain(constraint: Constraint | None, most: int = 1) -> bool:
    return isinstance(constraint, OneOf) and len(constraint.values) <= most


def _likeness(one: Terms, other: Terms) -> float:
    mine, theirs = set(one.description), set(other.description)
    return (
        1.0 if one.slot.name == other.slot.name else len(mine & theirs) / len(mine | theirs or {""})
    )


def _key(value: Value) -> str:
    return str(value).casefold()


def understood_values(acts: Iterable[UserAct]) -> dict[str, dict[tuple[str, str], float]]:
    found: dict[str, dict[tuple[str, str], float]] = defaultdict(dict)
    for act in acts:
        if act.type is User.INFORM and act.task and act.slot:
            for value in values_in(act.constraint):
                found[_key(value)][act.task, act.slot] = act.score
    return found
