"""The learned choices of a policy, on ONNX Runtime."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from slotwise.neural.runtime import open_session
from slotwise.policy.choices import Move, Situation
from slotwise.policy.features import View, move_of, view_of

NETWORK_FILE = "policy.onnx"


class LearnedChooser:
    def __init__(self, network: Path, view: Callable[[Situation], View] = view_of) -> None:
        self._session, self._view = open_session(network), view

    def __call__(self, situation: Situation) -> Move:
        view = self._view(situation)
        scores = view.allowed.astype(np.float32)
        if scores.sum() > 1:
            given = {"slots": view.slots[None], "search": view.search[None]}
            scores = np.where(view.allowed, self._session.run(["moves"], given)[0][0], -np.inf)
        return move_of(situation, int(scores.argmax()))
