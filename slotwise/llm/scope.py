"""What a language model may be told of a bot, and which messages it may be asked about."""

from collections.abc import Sequence

from slotwise.dialog.acts import BASKET_ACTS, Say, User
from slotwise.dialog.events import MAX_MESSAGE, Understood
from slotwise.dialog.flows import UNCLEAR
from slotwise.dialog.schema import Form, Schema, Search, Slot
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.values import Value

# The model has no act for these, so it could only take them away.
_THE_BOTS_ALONE = (
    User.HUMAN, User.OFF_TOPIC, User.AMEND, User.REVOKE, User.RECALL, User.RESUME, User.ENTITY,
    *BASKET_ACTS,
)  # fmt: skip


def told_columns(task: Search | Form) -> dict[str, Slot]:
    """A slot that takes a row is filled by choosing the row."""
    return {name: slot for name, slot in task.columns.items() if not slot.source}


class LlmScope:
    """The bot without its private searches, the errands about bookings, and its flows."""

    def __init__(self, schema: Schema, catalog: Catalog) -> None:
        self.schema, self._catalog = schema, catalog
        self.searches = {name: each for name, each in schema.searches.items() if not each.privacy}
        forms = {name: each for name, each in schema.described.forms.items() if not each.manages}
        self.tasks: dict[str, Search | Form] = {**self.searches, **forms}
        self.has_secrets = len(self.tasks) < len(schema.described.tasks)

    def admits(self, text: str, own: Understood, before: State) -> bool:
        """Whether the model may be asked about a message that was said in the state `before`."""
        if own.stated or not (text.strip() and len(text) <= MAX_MESSAGE):
            return False
        kinds, question = {act.type for act in own.acts}, before.question
        is_read_back = question and question.type in (Say.CONFIRM, Say.RETRY)
        is_for_a_flow = any(act.type is User.INTENT and act.name != UNCLEAR for act in own.acts)
        if kinds & {*_THE_BOTS_ALONE} or is_for_a_flow or (is_read_back and User.AFFIRM in kinds):
            return False
        tasks: list[str | None] = [act.task for act in own.acts if act.task]
        about = {*(tasks or [before.active]), question.task if question else None}
        return about <= {None, *self.tasks} and bool(self.tasks or self.schema.faq)

    def values(self, task: Search | Form, slot: Slot, near: str = "") -> Sequence[Value]:
        """The commonest first. Of a very large column, also those that `near` seems to hold."""
        if isinstance(task, Form) or slot.name in task.answers:
            return [*slot.values]
        unlisted = self._catalog.unlisted_in(task.name, slot.name, near) if near else ()
        return [*dict.fromkeys([*self._catalog.values(task.name, slot.name), *unlisted])]
