"""A turn as the neural tracker's input. Training and serving both come through here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import (
    AllOf,
    Constraint,
    DontCare,
    Either,
    NoneOf,
    OneOf,
    Range,
    values_in,
)
from slotwise.dialog.events import Understood
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.dst.candidates import (
    MOVE_OF,
    MOVES,
    Candidate,
    CandidateProposer,
    Exchange,
    Sign,
    understood_values,
)
from slotwise.dst.focus import evidence_of
from slotwise.lexicon.index import Lexicon
from slotwise.lexicon.similarity import Phrase, Terms, WordBag
from slotwise.neural.encoder import hashed_trigrams
from slotwise.neural.runtime import Floats
from slotwise.values import SlotType, Value

BUCKETS = 8192  # of hashed words and trigrams; 0 is padding
GRAMS = 6
DESCRIPTION = 8
MOST_TASKS = 3
FLOOR = 0.01  # how likely the untrained network finds what the focus tracker rules out

# Trained weights depend on these orders: add at the end.
_KINDS = (type(None), OneOf, AllOf, NoneOf, Range, DontCare)
_TYPES = tuple(
    map(
        SlotType,
        ["category", "list", "boolean", "integer", "number", "date", "time", "name", "text"],
    )
)
_SLOT_ACTS = (User.INFORM, User.FORGET, User.SAME, User.REQUEST, User.OPTIONS, User.LOWEST)
_TURN_ACTS = (
    *(*_SLOT_ACTS, User.HIGHEST, User.CHOOSE, User.START, User.FAQ, User.ALTERNATIVES),
    *(User.LIST, User.DESCRIBE, User.AFFIRM, User.DENY, User.RESTART, User.CANCEL, User.GREET),
    *(User.THANK, User.BYE),
)
_SIGNS = Sign.MOVE + len(MOVES)
_OF_SLOT = len(_TYPES) + len(_SLOT_ACTS) + len(MOVES) + 13
_OF_TURN = len(_TURN_ACTS) + len(MOVES) + 6
FACTS = _SIGNS + (len(_KINDS) + 4) + 4 + 2 + Sign.DENIED + _OF_SLOT + _OF_TURN
MARKS = 4  # on each token: the candidate's value, its slot's name, a rival value, a tagged span


@dataclass(frozen=True, slots=True)
class Option:
    """What one of the network's scores is for."""

    task: str
    slot: str
    constraint: Constraint | None = None
    is_request: bool = False  # weighed alone; the others share their slot's belief


@dataclass(frozen=True)
class TurnFeatures:
    options: Sequence[Option]
    inputs: dict[str, NDArray[Any]]
    support: Floats  # for each option, the strongest sign of it in the belief or in this turn
    focused: Floats  # and its chance by the focus tracker


class TurnFeaturizer:
    def __init__(self, schema: Schema, catalog: Catalog) -> None:
        self.schema, self.catalog = schema, catalog
        self.lexicon = Lexicon(schema, catalog)
        self.terms = {name: self.lexicon.terms(task) for name, task in schema.tasks.items()}

    def __call__(self, event: Understood, state: State) -> TurnFeatures | None:
        """None where there is nothing to weigh."""
        turn = _Turn(self, event, state)
        return turn.features() if turn.options else None


class _Turn:
    def __init__(self, owner: TurnFeaturizer, event: Understood, state: State) -> None:
        self._schema, self._terms, self._state = owner.schema, owner.terms, state
        self._exchange = Exchange(
            None if event.stated else state.message, state.said, owner.lexicon
        )
        self._evidence = evidence_of(owner.schema, state)
        self._heard, self._guesses = _by_slot(state.heard), _by_slot(event.guesses)
        self._understood = understood_values((*event.guesses, *state.heard))
        self._previous = (state.before or state.progress).stack[-1:]
        self.options: list[Option] = []
        self._candidates: list[Candidate] = []
        for task in self._tasks():
            self._propose(task)

    def _tasks(self) -> list[str]:
        """Those that the message may be about, likeliest first."""
        state = self._state
        guessed = {task: acts[0].score for (task, slot), acts in self._guesses.items() if not slot}
        names = [
            *(task for task, _ in (*self._evidence, *self._heard) if task),
            *state.stack[-1:],
            *sorted(guessed, key=lambda task: -guessed[task]),
            *(task for task in self._previous if task in state.stack),
        ]
        return list(dict.fromkeys(filter(None, names or self._schema.searches)))[:MOST_TASKS]

    def _propose(self, task: str) -> None:
        others = list(self._held_elsewhere(task))
        for name in self._schema.tasks[task].slots:
            if self._terms[task][name].slot.source:
                continue  # the policy fills it, from its search
            proposer = CandidateProposer(task, self._terms[task][name], self._state)
            proposer.from_evidence(self._evidence.get((task, name), {}))
            proposer.from_acts(self._heard[task, name], self._guesses[task, name])
            proposer.from_words(self._exchange)
            proposer.from_system()
            proposer.from_other_tasks(others)
            proposer.note_values(self._understood)
            for constraint, candidate in proposer.candidates.items():
                self.options.append(Option(task, name, constraint))
                self._candidates.append(candidate)
        for name in self._terms[task]:
            candidate = Candidate()
            for sign, acts in ((Sign.FOCUS, self._heard), (Sign.GUESS, self._guesses)):
                for act in (act for act in acts[task, name] if act.type is User.REQUEST):
                    candidate.note(sign, act.score)
                    candidate.spans += [(act.span, act.score)] if act.span else []
            if task in self._schema.searches or candidate.signs:
                self.options.append(Option(task, name, is_request=True))
                self._candidates.append(candidate)

    def _held_elsewhere(self, task: str) -> Iterator[tuple[Terms, Value, bool]]:
        others = [name for name in reversed(self._state.stack) if name != task]
        for other in others:
            for name, constraint in self._state.task(other).constraints.items():
                if isinstance(constraint, OneOf) and not isinstance(constraint.values[0], bool):
                    yield self._terms[other][name], constraint.values[0], other == others[0]

    def features(self) -> TurnFeatures:
        options, exchange = self.options, self._exchange
        slots = _numbered((each.task, each.slot) for each in options)
        slot_of = np.array([slots[each.task, each.slot] for each in options])
        terms = [self._terms[task][name] for task, name in slots]
        values = [values_in(each.constraint)[:4] for each in options]
        phrases = [
            sum(map(terms[slot].phrases, own), ())
            for own, slot in zip(values, slot_of.tolist(), strict=True)
        ]
        names = [each.names for each in terms]
        heard, said = _marks(exchange.user, exchange.heard, phrases, names, slot_of)
        prompt, prompted = _marks(exchange.system, exchange.prompt, phrases, names, slot_of)
        signs = np.zeros((len(options), _SIGNS), np.float32)
        for row, candidate in enumerate(self._candidates):
            for sign, strength in candidate.signs.items():
                signs[row, sign] = min(strength, 1)
            for span, score in candidate.spans:
                heard[row, 0, exchange.inside(span), 3] = score
        is_request = np.array([each.is_request for each in options])
        logs = np.log(signs[:, : Sign.DENIED] + FLOOR)
        facts = [
            signs,
            np.array([*map(_kind, options, values)]),
            np.hstack([said, prompted]),
            heard[..., :2].max(axis=2).transpose(0, 2, 1) @ exchange.weights,
            logs / 4,
            self._slots_facts(slots)[slot_of],
        ]
        kin = [str(own).casefold() if own else row for row, own in enumerate(values)]
        descriptions = [
            hashed
            for slot, own, each in zip(slot_of.tolist(), values, self._candidates, strict=True)
            for hashed in (
                _hashed(terms[slot].description),
                _hashed(terms[slot].phrase_of(str(own[0])) if own else ()),
                _hashed(each.source.description if each.source else ()),
            )
        ]
        inputs = {
            "heard": _grams(exchange.user)[exchange.heard],
            "weights": exchange.weights,
            "heard_marks": heard,
            "prompt": _grams(exchange.system)[exchange.prompt],
            "prompt_marks": prompt,
            "descriptions": np.concatenate(descriptions).reshape(len(options), 3, DESCRIPTION),
            "facts": np.hstack(facts, dtype=np.float32),
            "slots": np.where(is_request, len(slots) + slot_of, slot_of),
            "kin": np.array([*map(_numbered(kin).get, kin)]),
            "base": logs[:, Sign.FOCUS] - is_request * np.log(1 + FLOOR - signs[:, Sign.FOCUS]),
        }
        support = np.hstack([signs[:, : Sign.DENIED], signs[:, Sign.MOVE :], said[:, :1]])
        return TurnFeatures(options, inputs, support.max(axis=1), signs[:, Sign.FOCUS])

    def _slots_facts(self, slots: Collection[tuple[str, str]]) -> Floats:
        """For each slot: what is known of it, of its task and of the turn."""
        tasks = {task: self._task_facts(task) for task in {task for task, _ in slots}}
        own = np.array([self._slot_facts(task, name) + tasks[task] for task, name in slots])
        turn = np.broadcast_to(self._turn_facts(), (len(own), _OF_TURN))
        return np.concatenate([own, turn], axis=1, dtype=np.float32)

    def _slot_facts(self, task: str, name: str) -> list[float]:
        state, terms = self._state, self._terms[task][name]
        held = state.task(task)
        belief, moves = held.beliefs.get(name), [0.0] * len(MOVES)
        for act in state.decided:
            cells = act.rows[0].cells if act.rows else act.filled
            if act.type in MOVE_OF and act.task == task and (act.slot == name or name in cells):
                moves[MOVE_OF[act.type]] = 1
        return [
            *[terms.slot.type is each for each in _TYPES],
            *_totals(self._heard[task, name], _SLOT_ACTS),
            *moves,
            *(1 - belief.unsaid if belief else 0, name in held.asked, bool(terms.few)),
            *_totals(self._guesses[task, name], (User.INFORM, User.REQUEST)),
        ]

    def _task_facts(self, task: str) -> list[float]:
        state = self._state
        return [
            *(task in self._schema.forms, task == state.active, task in self._previous),
            *(task in (state.before or state.progress).stack, bool(state.task(task).constraints)),
            *_totals(self._guesses[task, None], (User.START,)),
            *_totals(self._heard[task, None], (User.START,)),
            any(act.task == task for act in state.decided),
        ]

    def _turn_facts(self) -> Floats:
        state, exchange = self._state, self._exchange
        says = {act.type for act in state.decided}
        facts = [
            *_totals(state.heard, _TURN_ACTS),
            *(not says.isdisjoint(move) for move in MOVES),
            *(Say.ANYTHING_ELSE in says, Say.NOT_UNDERSTOOD in says, not says, state.turn <= 1),
            *(bool(exchange.user.index), exchange.weights[0]),
        ]
        return np.array(facts, np.float32)


def _marks(
    words: WordBag,
    positions: NDArray[np.intp],
    values: Sequence[Sequence[Phrase]],
    names: Sequence[Sequence[Phrase]],
    slot_of: NDArray[np.intp],
) -> tuple[Floats, Floats]:
    """Each candidate's marks on each token, and how fully its value and its slot were named."""
    by_value, value_shares = _found(words, values)
    by_name, name_shares = _found(words, names)
    of_slot = np.zeros_like(by_name)
    for row in np.flatnonzero(value_shares).tolist():
        np.maximum(of_slot[slot_of[row]], by_value[row], out=of_slot[slot_of[row]])
    marks = np.zeros((*by_value.shape, MARKS), np.float32)
    marks[..., 0], marks[..., 1] = by_value, by_name[slot_of]
    marks[..., 2] = of_slot[slot_of] - by_value
    shares = np.stack([value_shares, name_shares[slot_of]], axis=1)
    return marks.take(positions, axis=1), shares


def _found(words: WordBag, groups: Sequence[Sequence[Phrase]]) -> tuple[Floats, Floats]:
    marks = np.zeros((len(groups), len(words.index) + 1), np.float32)
    shares = np.zeros(len(groups), np.float32)
    for row, phrases in enumerate(groups if words.index else ()):
        if phrases:
            shares[row], found = words.find(phrases)
            for position, strength in found.items():
                marks[row, position] = strength
    return marks, shares


def _kind(option: Option, values: Sequence[Value]) -> Floats:
    flags = frozenset(value for value in values if isinstance(value, bool))
    kind: type = type(option.constraint)
    return _kind_row(kind, option.is_request, len(values) > 1, flags)


@cache
def _kind_row(kind: type, is_request: bool, several: bool, flags: frozenset[bool]) -> Floats:
    kind = Range if kind is Either else kind  # the weights have no place for a further kind
    kinds = [kind is each and not is_request for each in _KINDS]
    return np.array([*kinds, is_request, several, True in flags, False in flags], np.float32)


def _totals(acts: Sequence[UserAct], kinds: Sequence[User]) -> Iterable[float]:
    totals = dict.fromkeys(kinds, 0.0)
    for act in acts:
        if act.type in totals:
            totals[act.type] = min(totals[act.type] + act.score, 1.0)
    return totals.values()


def _by_slot(acts: Sequence[UserAct]) -> dict[tuple[Any, str | None], list[UserAct]]:
    grouped = defaultdict(list)
    for act in acts:
        grouped[act.task, act.slot].append(act)
    return grouped


def _numbered(keys: Iterable[Any]) -> Mapping[Any, int]:
    return {key: number for number, key in enumerate(dict.fromkeys(keys))}


def _grams(words: WordBag) -> NDArray[np.int64]:
    return np.array([*map(_word_grams, words.index), (0,) * GRAMS], np.int64)


@lru_cache(maxsize=20_000)
def _word_grams(word: str) -> tuple[int, ...]:
    """The word twice, and then its first trigrams."""
    whole, *grams = (1 + each for each in hashed_trigrams(_shape(word), BUCKETS - 1))
    return (whole, whole, *(grams * GRAMS))[:GRAMS]


def _shape(word: str) -> str:
    return word.translate(str.maketrans("123456789", "0" * 9))


@lru_cache(maxsize=20_000)
def _hashed(phrase: Phrase) -> NDArray[np.int64]:
    words = [_word_grams(word)[0] for word in phrase] or [0]
    return np.array((words * DESCRIPTION)[:DESCRIPTION], np.int64)
