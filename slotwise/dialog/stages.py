"""What a stage is, and what it may know of the tables."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, runtime_checkable

from slotwise.dialog import events
from slotwise.dialog.state import State
from slotwise.values import Value


class Stage(Protocol):
    """Turns an event into more events. It does no I/O and keeps nothing about a conversation."""

    @property
    def subscribes(self) -> tuple[type[events.Event], ...]: ...

    @property
    def publishes(self) -> tuple[type[events.Event], ...]: ...

    def handle(self, event: Any, state: State) -> Iterable[events.Event]:
        """`event` is of a subscribed type, and `state` already includes it."""
        ...


class Catalog(Protocol):
    """The values that the tables hold, for stages that must not depend on the knowledge base."""

    def values(self, task: str, column: str) -> Sequence[Value]:
        """A search column's distinct values, commonest first, up to some thousands.

        A list counts item by item.
        """
        ...

    def unlisted_in(self, task: str, column: str, text: str) -> Sequence[Value]:
        """Of a column that has more values than that, those that the text seems to hold."""
        ...

    def described(self, task: str, words: str) -> float:
        """How well the best of a search's descriptions fits these words. Above 0, it does."""
        ...


@runtime_checkable
class IndexesValues(Protocol):
    """A stage that keeps an index of the catalog's values, and outlives the tables behind it."""

    def reindex(self) -> None:
        """Called after the tables have changed."""
        ...
