"""A turn's steps as what the bot says."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.events import CallFinished
from slotwise.dialog.messages import Message
from slotwise.dialog.schema import Schema
from slotwise.dialog.script import Do, Mark

# The names of asides that are no FAQ.
NOT_UNDERSTOOD, CANCELLED = "@not_understood", "@cancelled"


def acts_of(
    schema: Schema, marks: Sequence[Mark], calls: Sequence[CallFinished]
) -> tuple[BotAct, ...]:
    results = iter(calls)
    return tuple(
        act
        for mark in marks
        for act in _acts(schema, mark, next(results) if mark.is_call else None)
    )


def _acts(schema: Schema, mark: Mark, result: CallFinished | None) -> Iterator[BotAct]:
    def said(message: Message) -> BotAct:
        """With the slots as they then stood: a later step may have emptied them."""
        known = {name: str(value) for name, value in mark.slots.items()}
        arguments = {**known, **message.arguments} if message.response else {}
        return BotAct(Say.MESSAGE, message=replace(message, arguments=arguments))

    if result:
        yield from map(said, result.messages)
        if result.outcome != "ok":
            yield BotAct(Say.UNCERTAIN if result.outcome == "unknown" else Say.FAILED)
    if mark.do is Do.SAY:
        yield said(Message(response=mark.name))
    elif mark.do is Do.ASK and mark.form:
        slot = schema.forms[mark.form].slots.get(mark.name)
        if slot and slot.ask_with and not result:
            yield said(Message(response=slot.ask_with))
        yield BotAct(
            Say.ASK, mark.form, mark.name, name="told" if not slot or slot.ask_with else None
        )
    elif mark.do is Do.ASIDE and not result:
        own = {
            NOT_UNDERSTOOD: BotAct(Say.NOT_UNDERSTOOD),
            CANCELLED: BotAct(Say.CANCELLED, mark.form),
        }
        yield own.get(mark.name) or BotAct(Say.FAQ, name=mark.name)
