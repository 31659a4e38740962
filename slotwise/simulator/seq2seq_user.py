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
        self._progress: GoalProgress | None = None

    def speak(self, progress: GoalProgress) -> tuple[UserAct, ...]:
        return self.guess(progress, 1, honest=True)[0]

    def guess(
        self, progress: GoalProgress, count: int, *, honest: bool
    ) -> list[tuple[UserAct, ...]]:
        """Take in the latest turn, and draw some things that might be said next."""
        slots, turn = features_of(progress)
        if progress is not self._progress:
            self._progress = progress
            self._memory = np.zeros((1, len(slots) + 1, WIDTH), np.float32)
        tokens = token_of(User.INFORM, len(slots))
        # The likeliest token, once this noise is added to the scores, is a fair sample.
        noises = self._rng.gumbel(size=(count, 1, MOST_ACTS, tokens)).astype(np.float32)
        if honest:
            noises += _token_mask(progress, tokens)
        given = {"slots": slots[None], "turn": turn[None], "memory": self._memory}
        drawn = [self._session.run(None, given | {"noise": noise}) for noise in noises]
        self._memory = drawn[0][1]
        return [acts_of(chosen[0].tolist(), progress) for chosen, _ in drawn]


def _token_mask(progress: GoalProgress, tokens: int) -> Floats:
    """It may say anything that is true to its goal, and does not leave before it is served."""
    is_question = bool(progress.kinds & YES_OR_NO)
    bare = {
        User.AFFIRM: is_question and not progress.wrong,
        User.DENY: is_question and progress.wrong,
        User.ALTERNATIVES: progress.kinds & {Say.OFFER, Say.ANSWER},
        User.GREET: not progress.kinds,
        User.THANK: progress.is_done,
        User.BYE: progress.is_done,
    }
    allowed = [token_of(kind) for kind, is_allowed in bare.items() if is_allowed]
    pressing = {*progress.asked, *progress.misheard}
    tellable = (
        pressing if progress.offer else {*pressing, *progress.untold} or {*progress.constraints}
    )
    for column, name in enumerate([*progress.slots, *progress.answers]):
        if name in tellable and progress.booked is None:
            allowed.append(token_of(User.INFORM, column))
        if progress.offer and name in progress.unanswered:
            allowed.append(token_of(User.REQUEST, column))
    mask = np.full((MOST_ACTS, tokens), BARRED, np.float32)
    mask[:, allowed] = 0
    mask[:, END] = 0
    if allowed and progress.kinds:  # only an opening may say no more than its task
        mask[0, END] = BARRED
    return mask


def columns_of(progress: GoalProgress) -> list[str]:
    return [*progress.slots, *progress.answers] or [""]


def features_of(progress: GoalProgress) -> tuple[Floats, Floats]:
    """Those of each column, and those of the turn."""
    untold, misheard, unanswered = progress.untold, progress.misheard, progress.unanswered
    wanted = [
        slot
        for slot, constraint in progress.constraints.items()
        if not isinstance(constraint, DontCare)
    ]
    marked: list[Iterable[str | None]] = [
        *(progress.slots, wanted, untold, untold[:1], misheard, progress.right, progress.wrong),
        *(progress.asked, progress.goal.requests, unanswered, unanswered[:1]),
        *([act.slot for act in progress.spoke if act.type is kind] for kind in ON_A_SLOT),
    ]
    index: dict[str | None, int] = {name: row for row, name in enumerate(columns_of(progress))}
    slots = np.zeros((len(index), OF_SLOT), np.float32)
    for feature, names in enumerate(marked):
        for name in names:
            if name in index:
                slots[index[name], feature] = 1
    spoke = {act.type for act in progress.spoke}
    turn = [
        *(not progress.kinds.isdisjoint(group) for group in _PROMPTS),
        *(kind in spoke for kind in (*BARE, *ON_A_SLOT)),
        *(not spoke, progress.is_form, progress.offer, progress.is_done),
        *(untold, misheard, unanswered, progress.wrong),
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


def acts_of(tokens: Iterable[int], progress: GoalProgress) -> tuple[UserAct, ...]:
    """The values come from the goal."""
    acts, columns = [], columns_of(progress)
    for token in tokens:
        if token == END:
            break
        column, kind = divmod(token - 1 - len(BARE), len(ON_A_SLOT))
        if column < 0:
            acts.append(UserAct(BARE[token - 1]))
        elif ON_A_SLOT[kind] is User.INFORM:
            acts.append(progress.inform(columns[column]))
        else:
            acts.append(progress.request(columns[column]))
    return tuple(acts)
