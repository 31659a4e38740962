"""What a learner needs of the dialogs that it learns from."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Stage
from slotwise.kb.table import Table
from slotwise.policy.choices import Chooser, Situation
from slotwise.policy.features import View
from slotwise.simulator.dialog import Message
from slotwise.simulator.pursuit import Prompt


class Bout(Protocol):
    """One dialog. Until `message` is None, send it to the bot and pass the reply to `hear`."""

    @property
    def message(self) -> Message | None: ...

    @property
    def rewards(self) -> Sequence[float]: ...

    @property
    def stake(self) -> float:
        """The size of a reward that matters, by which a learner scales them all."""
        ...

    def hear(self, reply: Prompt) -> None: ...


class Arena(Protocol):
    schema: Schema
    tables: Mapping[str, Table]
    stages: Mapping[str, Stage]  # all but the policy
    places: int  # how many rows of a ranking count

    def begin(
        self, seed: int, choose: Chooser, **stages: Stage
    ) -> tuple[Bout, Callable[[Message], Prompt]]:
        """`stages` take the places of its own."""
        ...

    def view(self, situation: Situation) -> View: ...
