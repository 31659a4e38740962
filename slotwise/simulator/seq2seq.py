"""The seq2seq user, on ONNX Runtime."""

from random import Random

import numpy as np
from onnxruntime import InferenceSession

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.neural.runtime import Floats
from slotwise.simulator.features import END, MOST_ACTS, acts_of, features_of, token_of
from slotwise.simulator.pursuit import YES_OR_NO, Pursuit

NETWORK_FILE = "user.onnx"
WIDTH = 64
BARRED = -1e4


class Seq2SeqUser:
    def __init__(self, rng: Random, session: InferenceSession) -> None:
        self._session, self._rng = session, np.random.default_rng(rng.getrandbits(32))
        self.relaxes = rng.random() < 0.5
        self._pursuit: Pursuit | None = None

    def speak(self, pursuit: Pursuit) -> tuple[UserAct, ...]:
        return self.guess(pursuit, 1, honest=True)[0]

    def guess(self, pursuit: Pursuit, count: int, *, honest: bool) -> list[tuple[UserAct, ...]]:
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


def _bars(pursuit: Pursuit, tokens: int) -> Floats:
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
