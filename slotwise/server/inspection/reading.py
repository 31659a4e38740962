"""How a message was read, in one shape for the parser, a tagger and a builder's own intents."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from slotwise.dialog.acts import LIKELY, User, UserAct
from slotwise.dialog.constraints import Constraint, OneOf, values_in
from slotwise.dialog.events import Understood
from slotwise.dialog.flows import UNCLEAR
from slotwise.dialog.state import State
from slotwise.nlu.labels import ASKED, TEXT, Operator, Span
from slotwise.nlu.parser.model import ScoredClause

SHOWN = 4  # of a clause's intents, and of its tasks
FAINT = 0.005

Extent = tuple[int, int]


@dataclass(frozen=True)
class Link:
    """One thing that some words may mean."""

    slot: str  # or a label that stands for no column, such as "@text"
    operator: str
    value: Any  # as JSON; None if the words are to be read as they are spelt
    chance: float


@dataclass(frozen=True)
class ReadSpan:
    span: Extent
    links: Sequence[Link]  # likeliest first
    taken: Link | None  # the one that the message's acts bear out


@dataclass(frozen=True)
class ReadClause:
    span: Extent
    intents: Mapping[str, float]  # likeliest first, as are the tasks
    tasks: Mapping[str, float]
    spans: Sequence[ReadSpan]


def clauses_of(understood: Understood, state: State) -> list[ReadClause]:
    if not state.message or understood.stated:
        return []
    if understood.clauses:
        return [_parsed(each, state) for each in understood.clauses]
    whole = _tagged(understood, state)
    return [whole] if whole.intents or whole.tasks or whole.spans else []


def _overlap(one: Extent | None, other: Extent) -> bool:
    return one is not None and one[0] < other[1] and other[0] < one[1]


def _parsed(clause: ScoredClause, state: State) -> ReadClause:
    spans = [
        _read((each.links[0].start, each.links[0].end), map(_linked, each.links), state)
        for each in clause.spans
    ]
    return ReadClause((clause.start, clause.end), _best(clause.intents), _best(clause.tasks), spans)


def _linked(span: Span) -> Link:
    return Link(span.label.rsplit(":", 1)[0], span.operator, span.value, span.score)


def _tagged(understood: Understood, state: State) -> ReadClause:
    """A model that has no clauses gives its runners-up as guesses, or as weak acts."""
    assert state.message
    links: dict[Extent, dict[str, Link]] = defaultdict(dict)
    for act in sorted(understood.guesses, key=lambda each: -each.score):
        if act.span and act.slot:
            links[act.span].setdefault(act.slot, _guessed(act))
    intents = {
        act.name: act.score
        for act in understood.acts
        if act.type in (User.INTENT, User.FAQ) and act.name and act.name != UNCLEAR
    }
    tasks = {e.task: e.score for e in understood.guesses if e.type is User.START and e.task}
    spans = [_read(span, own.values(), state) for span, own in sorted(links.items())]
    return ReadClause((0, len(state.message.text)), _best(intents), _best(tasks), spans)


def _guessed(act: UserAct) -> Link:
    operator = Operator.IS if act.type in (User.INFORM, User.CHOOSE) else act.type
    return Link(act.slot or "", operator, act.constraint and act.constraint.as_json(), act.score)


def _best(chances: Mapping[str, float]) -> dict[str, float]:
    ranked = sorted(chances.items(), key=lambda pair: -pair[1])
    return {str(name): chance for name, chance in ranked[:SHOWN] if chance > FAINT}


def _read(span: Extent, links: Iterable[Link], state: State) -> ReadSpan:
    assert state.message
    links, words = sorted(links, key=lambda each: -each.chance), state.message.text[slice(*span)]
    acts = [act for act in state.heard if act.score > LIKELY]
    own = [act for act in acts if _overlap(act.span, span)]
    taken = (
        next((link for link in links for act in own if link.slot == act.slot), None)
        or next((link for link in links for act in acts if _is_part(link, act)), None)
        or next((link for link in links if link.slot == TEXT and _is_sought(words, acts)), None)
        or next((link for link in links if _is_unslotted(link, own, acts)), None)
    )
    return ReadSpan(span, links, taken)


def _is_part(link: Link, act: UserAct) -> bool:
    """An act that several spans went into, as those of a range do, keeps only the first's place."""
    constraint = dict(act.variant).get(link.slot) if act.slot != link.slot else act.constraint
    if not constraint or (act.span and not act.variant and _is_single(constraint)):
        return False
    if isinstance(link.value, str | bool):
        return link.value in values_in(constraint)
    return link.chance > LIKELY


def _is_single(constraint: Constraint) -> bool:
    return isinstance(constraint, OneOf) and len(constraint.values) == 1


def _is_sought(words: str, acts: Sequence[UserAct]) -> bool:
    return any(words in (act.name or "") for act in acts if act.type in (User.WISH, User.QUESTION))


def _is_unslotted(link: Link, own: Sequence[UserAct], acts: Sequence[UserAct]) -> bool:
    """Whether it stands for no column, and gave a position, a count or the answer asked for."""
    is_counted = link.slot != ASKED and any(act.count is not None for act in acts)
    return link.slot.startswith("@") and link.slot != TEXT and (bool(own) or is_counted)
