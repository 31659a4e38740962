"""A bot's choices as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from slotwise.policy.learned_strategy import OF_SEARCH, OF_SLOT, ON_A_SLOT, move_of, policy_input_of
from slotwise.policy.strategy import Move, Situation
from slotwise.simulator.dialog import FailureCause
from slotwise.simulator.environment import SimulatedEnvironment

Observation = dict[str, NDArray[Any]]


class _Undecided(Exception):
    """Breaks a turn off, to be run again once the agent has chosen."""


class GymEnvironment(gymnasium.Env[Observation, np.int64]):
    """A step is one choice, and its reward is that of every turn up to the next choice.

    An action that is not allowed stands for the last one that is.
    """

    def __init__(self, environment: SimulatedEnvironment) -> None:
        self._environment = environment
        self._slots = max(1, *(len(each.slots) for each in environment.schema.searches.values()))
        self.action_space = spaces.Discrete(moves := len(ON_A_SLOT) * self._slots + 1)
        views: spaces.Space[Any] = spaces.Dict(
            slots=spaces.Box(0, 100, (self._slots, OF_SLOT)),
            search=spaces.Box(0, 100, (OF_SEARCH,)),
            allowed=spaces.MultiBinary(moves),
        )
        self.observation_space = views

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._chosen: list[Move] = []  # in the turn that is under way
        self._paid = 0.0
        while True:  # a dialog that offers no choice is no episode
            own = int(self.np_random.integers(2**31))
            self._dialog, self._channel = self._environment.begin(own, self._choose)
            if self._play_on():
                goals = [goal.as_json() for goal in self._dialog.episode.goals]
                return self._observation(), {"goal": goals}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        allowed = np.flatnonzero(self._observation()["allowed"])
        self._chosen.append(
            move_of(self._situation, int(action if action in allowed else allowed[-1]))
        )
        is_over, episode = not self._play_on(), self._dialog.episode
        reward, self._paid = episode.reward - self._paid, episode.reward
        is_cut = episode.failure is FailureCause.TOO_LONG
        info = {"success": not episode.failure} if is_over else {}
        return self._observation(), reward, is_over and not is_cut, is_cut, info

    def _play_on(self) -> bool:
        """Returns whether there is a choice to make."""
        while (message := self._dialog.message) is not None:
            self._replay = iter(self._chosen)
            try:
                self._dialog.hear(self._channel(message))
            except _Undecided:
                return True
            self._chosen = []
        return False

    def _choose(self, situation: Situation) -> Move:
        self._situation = situation
        if move := next(self._replay, None):
            return move
        raise _Undecided

    def _observation(self) -> Observation:
        view = policy_input_of(self._situation).padded(self._slots)
        return {**view._asdict(), "allowed": view.allowed.astype(np.int8)}
