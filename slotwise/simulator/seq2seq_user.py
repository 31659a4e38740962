"""The seq2seq user, on ONNX Runtime. No feature names a slot, so it suits any table."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
from onnxruntime import InferenceSession

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import DontCare
from slotwise.neural.runtime import Floats
from slotwise.simulator.goal_progress import YES_OR_NO, GoalProgress

NETWORK_FILE = "user.onnx"
WIDTH = 64
BARRED = -1e4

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


class Seq2SeqUser:
    def __init__(self, rng: Random, session: InferenceSession) -> None:
        self._session, self._rng = session, np.random.default_rng(rng.getrandbits(32))
        self.relaxes = rng.random() < 0.5
        self._pursuit: GoalProgress | None = None

    def speak(self, pursuit: GoalProgress) -> tuple[UserAct, ...]:
        return self.guess(pursuit, 1, honest=True)[0]

    def guess(
        self, pursuit: GoalProgress, count: int, *, honest: bool
    ) -> list[tuple[UserAct, ...]]:
        """Take in the latest turn, and draw some things that might be said next."""
        slots, turn = features_of(pursuit)
        if pursuit is not self._pursuit:
            self._pursuit = pursuit
            self._memory = np.zeros((1, len(slots) + 1, WIDTH), np.float32)
        tokens = token_of(User.INFORM, len(slots))
        # The likeliest token, once this noise is added to the scores, is a fair sample.
        noises = self._rng.gumbel(size=(count, 1, MOST_ACTS, tokens)).astype(np.float32)
        if honest:
            noises += _bars(pursuit, tokens)
        given = {"slots": slots[None], "turn": turn[None], "memory": self._memory}
        drawn = [self._session.run(None, given | {"noise": noise}) for noise in noises]
        self._memory = drawn[0][1]
        return [acts_of(chosen[0].tolist(), pursuit) for chosen, _ in drawn]


def _bars(pursuit: GoalProgress, tokens: int) -> Floats:
    """It may say anything that is true to its goal, and does not leave before it is served."""
    is_question = bool(pursuit.kinds & YES_OR_NO)
    bare = {
        User.AFFIRM: is_question and not pursuit.wrong,
        User.DENY: is_question and pursuit.wrong,
        User.ALTERNATIVES: pursuit.kinds & {Say.OFFER, Say.ANSWER},
        User.GREET: not pursuit.kinds,
        User.THANK: pursuit.is_done,
        User.BYE: pursuit.is_done,
    }
    allowed = [token_of(kind) for kind, is_allowed in bare.items() if is_allowed]
    pressing = {*pursuit.asked, *pursuit.misheld}
    tellable = pressing if pursuit.offer else {*pressing, *pursuit.untold} or {*pursuit.wishes}
    for column, name in enumerate([*pursuit.slots, *pursuit.answers]):
        if name in tellable and pursuit.booked is None:
            allowed.append(token_of(User.INFORM, column))
        if pursuit.offer and name in pursuit.unanswered:
            allowed.append(token_of(User.REQUEST, column))
    bars = np.full((MOST_ACTS, tokens), BARRED, np.float32)
    bars[:, allowed] = 0
    bars[:, END] = 0
    if allowed and pursuit.kinds:  # only an opening may say no more than its task
        bars[0, END] = BARRED
    return bars


def columns_of(pursuit: GoalProgress) -> list[str]:
    return [*pursuit.slots, *pursuit.answers] or [""]


def features_of(pursuit: GoalProgress) -> tuple[Floats, Floats]:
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


def acts_of(tokens: Iterable[int], pursuit: GoalProgress) -> tuple[UserAct, ...]:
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
