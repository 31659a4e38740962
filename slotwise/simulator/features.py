"""A pursuit as the seq2seq user's input, and acts as its output. No feature names a slot."""

from collections.abc import Iterable, Sequence

import numpy as np

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import DontCare
from slotwise.neural.runtime import Floats
from slotwise.simulator.pursuit import Pursuit

MOST_ACTS = 6  # in a turn
OF_SLOT = 13

# Trained weights depend on these orders. A token is the end, a bare act, or an act on a slot.
END = 0
BARE = (
    *(User.AFFIRM, User.DENY, User.ALTERNATIVES, User.DESCRIBE, User.REPEAT, User.RESTART),
    *(User.GREET, User.THANK, User.BYE),
)
ON_A_SLOT = (User.INFORM, User.REQUEST)
_PROMPTS = (
    {Say.ASK, Say.WHAT_TO_CHANGE},
    {Say.CHECK, Say.CONFIRM, Say.PROPOSE, Say.RETRY, Say.RESUME},
    {Say.NOTED, Say.COUNT},
    {Say.OFFER, Say.DESCRIBE},
    {Say.ANSWER},
    {Say.NO_MATCH, Say.NO_MORE, Say.FAILED, Say.REFUSE},
    {Say.DONE},
    {Say.ANYTHING_ELSE},
    {Say.NOT_UNDERSTOOD},
)
OF_TURN = len(_PROMPTS) + len(BARE) + len(ON_A_SLOT) + 8


def columns_of(pursuit: Pursuit) -> list[str]:
    return [*pursuit.slots, *pursuit.answers] or [""]


def features_of(pursuit: Pursuit) -> tuple[Floats, Floats]:
    """Those of each column, and those of the turn."""
    untold, misheld, unanswered = pursuit.untold, pursuit.misheld, pursuit.unanswered
    wanted = [slot for slot, wish in pursuit.wishes.items() if not isinstance(wish, DontCare)]
    marked: list[Iterable[str | None]] = [
        *(pursuit.slots, wanted, untold, untold[:1], misheld, pursuit.right, pursuit.wrong),
        *(pursuit.asked, pursuit.errand.requests, unanswered, unanswered[:1]),
        *([act.slot for act in pursuit.spoke if act.type is kind] for kind in ON_A_SLOT),
    ]
    index: dict[str | None, int] = {name: row for row, name in enumerate(columns_of(pursuit))}
    slots = np.zeros((len(index), OF_SLOT), np.float32)
    for feature, names in enumerate(marked):
        for name in names:
            if name in index:
                slots[index[name], feature] = 1
    spoke = {act.type for act in pursuit.spoke}
    turn = [
        *(not pursuit.kinds.isdisjoint(group) for group in _PROMPTS),
        *(kind in spoke for kind in (*BARE, *ON_A_SLOT)),
        *(not spoke, pursuit.is_form, pursuit.offer, pursuit.is_done),
        *(untold, misheld, unanswered, pursuit.wrong),
    ]
    return slots, np.array([*map(bool, turn)], np.float32)


def token_of(kind: User, column: int = 0) -> int:
    if kind in BARE:
        return 1 + BARE.index(kind)
    return 1 + len(BARE) + len(ON_A_SLOT) * column + ON_A_SLOT.index(kind)


def tokens_of(acts: Iterable[UserAct], columns: Sequence[str]) -> list[int]:
    """Bare acts first, and the end last. Acts that have no token are left out."""
    tokens = dict.fromkeys(
        token_of(act.type, columns.index(act.slot) if act.slot in columns else 0)
        for act in sorted(acts, key=lambda act: act.type not in BARE)
        if act.type in BARE or (act.type in ON_A_SLOT and act.slot in columns)
    )
    return [*tokens, END][:MOST_ACTS]


def acts_of(tokens: Iterable[int], pursuit: Pursuit) -> tuple[UserAct, ...]:
    """The values come from the goal."""
    acts, columns = [], columns_of(pursuit)
    for token in tokens:
        if token == END:
            break
        column, kind = divmod(token - 1 - len(BARE), len(ON_A_SLOT))
        if column < 0:
            acts.append(UserAct(BARE[token - 1]))
        elif ON_A_SLOT[kind] is User.INFORM:
            acts.append(pursuit.inform(columns[column]))
        else:
            acts.append(pursuit.request(columns[column]))
    return tuple(acts)
