"""Signs of trouble in stored conversations, and the groups that like ones fall into."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any

import numpy as np
from rapidfuzz import fuzz

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.constraints import values_in
from slotwise.dialog.events import CallFinished, Decided, HandedOff, Understood
from slotwise.language import language_of
from slotwise.language.packs import BASE, Pack
from slotwise.language.tokens import words_in
from slotwise.nlu.payloads import split_payload
from slotwise.server.archive import Archive, ArchivedTurn
from slotwise.studio.suggestions import sentence_of

MOST_CONVERSATIONS = 2_000
MOST_GROUPED = 600  # messages, the latest, since each has to be encoded
IDLE = 1800  # seconds, after which an open form counts as abandoned
ALIKE = 0.6  # the cosine at which two messages fall into one group
REWORDED = 70  # the likeness in words, out of 100, at which a message repeats the one before


class Symptom(StrEnum):
    """The gravest first."""

    RATED_DOWN = auto()
    HANDED_OFF = auto()
    NOT_UNDERSTOOD = auto()
    CORRECTED = auto()
    REPHRASED = auto()
    ABANDONED = auto()
    NO_MATCH = auto()
    SECOND_OPINION = auto()
    UNSURE = auto()


WEIGHTS = dict(zip(Symptom, (5, 4, 3, 3, 2, 2, 2, 2, 1), strict=True))

_OF_ACTS = {
    **dict.fromkeys(
        (Say.NOT_UNDERSTOOD, Say.UNKNOWN, Say.NO_SUCH_COLUMN, Say.REFUSE), Symptom.NOT_UNDERSTOOD
    ),
    **dict.fromkeys((Say.NO_MATCH, Say.NO_SUCH_ROW, Say.WISH_DROPPED), Symptom.NO_MATCH),
    **dict.fromkeys((Say.CHECK, Say.WHICH_INTENT, Say.TAKEN_AS), Symptom.UNSURE),
}


@dataclass(frozen=True)
class Trouble:
    conversation: str
    seq: int
    sign: Symptom
    said: str
    reply: str
    subject: str | None = None  # what groups it, if not its words: what was lacked, or where


@dataclass(frozen=True)
class Reviewed:
    id: str
    active_at: datetime
    turns: int
    opening: str
    troubles: Sequence[Trouble]
    finished: Sequence[str]  # the forms that were carried out

    @property
    def score(self) -> int:
        return sum(WEIGHTS[each.sign] for each in self.troubles)


@dataclass(frozen=True)
class Group:
    title: str
    signs: Sequence[Symptom]
    conversations: int
    troubles: Sequence[Trouble]


class Review:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._reviewed = lru_cache(2 * MOST_CONVERSATIONS)(self._read)

    def conversations(self, forms: Iterable[str], days: float) -> list[Reviewed]:
        """The latest first."""
        now, names, rated = time.time(), frozenset(forms), defaultdict(set)
        for conversation, seq in self._archive.rated_down():
            rated[conversation].add(seq)
        return [
            self._reviewed(each.id, each.active_at, names, idle > IDLE, frozenset(rated[each.id]))
            for each in self._archive.summaries(most=MOST_CONVERSATIONS)
            if (idle := now - each.active_at.timestamp()) < days * 86_400
        ]

    def _read(
        self, id: str, active_at: datetime, forms: frozenset[str], is_idle: bool, _rated: object
    ) -> Reviewed:
        turns = self._archive.exchanges(id)
        calls = (each for turn in turns for each in turn.events if isinstance(each, CallFinished))
        finished = [
            e.call.task or "" for e in calls if (e.call.purpose, e.outcome) == ("submit", "ok")
        ]
        typed = (text for turn in turns if (text := _typed(turn)))
        troubles = troubles_in(id, turns, forms, is_idle=is_idle)
        return Reviewed(id, active_at, len(turns), next(typed, ""), troubles, finished)


def troubles_in(
    conversation: str, turns: Sequence[ArchivedTurn], forms: Iterable[str], *, is_idle: bool
) -> list[Trouble]:
    own = [each for each in turns if each.reply and not each.reply.get("person")]
    found: dict[tuple[int, Symptom], Trouble] = {}
    for at, turn in enumerate(own):
        before, after = own[at - 1] if at else None, own[at + 1] if own[at + 1 :] else None
        signs = [*_shown_by(turn), *_abandoned(before, turn, {*forms}, is_idle and not after)]
        signs += _shown_by_next(before, turn, after) if after else ()
        for sign, subject in signs:
            reply = turn.reply["text"] if turn.reply else ""
            trouble = Trouble(conversation, turn.seq, sign, _typed(turn), reply, subject)
            found.setdefault((turn.seq, sign), trouble)
    return [*found.values()]


def groups_of(reviewed: Sequence[Reviewed]) -> list[Group]:
    """The commonest first. A turn is in one group, however many signs it has."""
    by_subject: dict[str, list[Trouble]] = defaultdict(list)
    by_words: dict[str, list[Trouble]] = defaultdict(list)
    for troubles in _by_turn(reviewed):
        if named := next((each for each in troubles if each.subject), None):
            by_subject[named.subject or ""] += troubles
        elif troubles[0].said and len(by_words) < MOST_GROUPED:
            by_words[troubles[0].said] += troubles
    clusters: dict[str, list[Trouble]] = {}
    for said in sorted(by_words, key=lambda said: -len(by_words[said])):
        near = [float(sentence_of(said) @ sentence_of(title)) for title in clusters]
        title = [*clusters][int(np.argmax(near))] if max(near, default=0) > ALIKE else said
        clusters.setdefault(title, []).extend(by_words[said])
    groups = [
        Group(
            title,
            [sign for sign in Symptom if any(each.sign is sign for each in own)],
            len({each.conversation for each in own}),
            [*{(each.conversation, each.seq): each for each in own}.values()],
        )
        for title, own in (*by_subject.items(), *clusters.items())
    ]
    return sorted(groups, key=lambda each: (-each.conversations, -WEIGHTS[each.signs[0]]))


def _by_turn(reviewed: Sequence[Reviewed]) -> Iterable[list[Trouble]]:
    turns = defaultdict(list)
    for trouble in (trouble for each in reviewed for trouble in each.troubles):
        turns[trouble.conversation, trouble.seq].append(trouble)
    return turns.values()


def _shown_by(turn: ArchivedTurn) -> Iterator[tuple[Symptom, str | None]]:
    if turn.helpful is False:
        yield Symptom.RATED_DOWN, None
    if any(isinstance(each, HandedOff) for each in turn.events):
        yield Symptom.HANDED_OFF, None if _typed(turn) else "Asked for a person"
    if turn.said and turn.said.opinion and turn.said.opinion.acts:
        yield Symptom.SECOND_OPINION, None
    for act in _decided(turn):
        sign = _OF_ACTS.get(act.type)
        if sign and act.manner != "known" and act.reason != "off_topic" and not act.rows:
            yield sign, _lacked(turn, act) if sign is Symptom.NO_MATCH else None
    if any(act.type is User.WISH and act.name for act in _heard(turn)):
        is_unmet = any(act.type is Say.UNKNOWN for act in _decided(turn))
        yield from [(Symptom.NO_MATCH, _lacked(turn, None))] if is_unmet else ()


def _lacked(turn: ArchivedTurn, act: BotAct | None) -> str | None:
    """What the message asked for in vain. If one value is in no row, that alone."""
    if act and act.type is Say.NO_SUCH_ROW:
        return ", ".join(map(str, act.values)).lower() or None
    listed = {each.slot for each in _decided(turn) if each.type is Say.OPTIONS}
    wishes = [
        f"{each.slot}: {', '.join(map(str, values))}" if values else each.name
        for each in _heard(turn)
        for values in [values_in(each.constraint)]
        if each.type in (User.INFORM, User.WISH) and (not listed or each.slot in listed)
    ]
    return "; ".join(filter(None, wishes)).lower() or None


def _shown_by_next(
    before: ArchivedTurn | None, turn: ArchivedTurn, after: ArchivedTurn
) -> Iterator[tuple[Symptom, None]]:
    """A change of mind is no trouble, so a changed value counts only after a no."""
    if not (said := _typed(turn)):
        return
    old, new, later = (_goals(each) for each in (before, turn, after))
    taken = {key: value for key, value in new.items() if old.get(key) != value}
    changed = [value for key, value in taken.items() if later.get(key) != value]
    kinds = {act.type for act in _heard(after)}
    words = language_of(Pack((after.reply or {}).get("language", BASE))).words
    is_denied = User.DENY in kinds or not words.denials.isdisjoint(words_in(_typed(after))[:1])
    if User.UNDO in kinds or (changed and is_denied):
        yield Symptom.CORRECTED, None
    first, second = (" ".join(words.telling(each)) for each in (said, _typed(after)))
    is_new_wish = changed and User.INFORM in kinds
    if first and not is_new_wish and fuzz.token_sort_ratio(first, second) >= REWORDED:
        yield Symptom.REPHRASED, None


def _abandoned(
    before: ArchivedTurn | None, turn: ArchivedTurn, forms: set[str], is_last_word: bool
) -> Iterator[tuple[Symptom, str]]:
    is_dropped = any(e.type is Say.CANCELLED and e.task in forms for e in _decided(turn))
    asking = before if is_dropped else turn if is_last_word else None
    for act in _decided(asking) if asking else ():
        if act.task in forms and act.type in (Say.ASK, Say.CONFIRM, Say.WHAT_TO_CHANGE):
            yield (
                Symptom.ABANDONED,
                f"{act.task}, at {act.slot or 'the read-back'}".replace("_", " "),
            )


def _goals(turn: ArchivedTurn | None) -> Mapping[tuple[str, str], Any]:
    goals = turn.reply["state"] if turn and turn.reply else {}
    return {(task, slot): value for task, own in goals.items() for slot, value in own.items()}


def _typed(turn: ArchivedTurn) -> str:
    """Nothing for a button's payload."""
    return turn.said.text if turn.said and not split_payload(turn.said.text) else ""


def _heard(turn: ArchivedTurn) -> list[UserAct]:
    return [act for each in turn.events if isinstance(each, Understood) for act in each.acts]


def _decided(turn: ArchivedTurn) -> list[BotAct]:
    return [act for each in turn.events if isinstance(each, Decided) for act in each.acts]
