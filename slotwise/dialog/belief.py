"""How sure the bot is of what the user wants."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import itemgetter

from slotwise.dialog.constraints import Constraint


@dataclass(frozen=True, slots=True)
class Belief:
    """A sparse distribution over one slot's constraints, likeliest first.

    The mass that is left over is the chance that the user has not said.
    """

    weights: tuple[tuple[Constraint, float], ...] = ()

    @classmethod
    def of(cls, weights: Mapping[Constraint, float]) -> "Belief":
        return cls(tuple(sorted(weights.items(), key=lambda pair: -pair[1])))

    @classmethod
    def certain(cls, constraint: Constraint) -> "Belief":
        return cls(((constraint, 1.0),))

    @property
    def unsaid(self) -> float:
        return max(0.0, 1.0 - sum(map(itemgetter(1), self.weights)))

    @property
    def confidence(self) -> float:
        return self.weights[0][1] if self.weights else 0.0

    @property
    def likeliest(self) -> Constraint | None:
        """The best constraint, unless it is likelier that nothing was said."""
        if self.weights and (self.weights[0][1] > 0.5 or self.confidence > self.unsaid):
            return self.weights[0][0]
        return None
