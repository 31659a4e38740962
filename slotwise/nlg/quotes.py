"""The lines that quote a document or a row, or say that neither has the answer."""

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.schema import Slot
from slotwise.nlg.phrases import Line, line


def quote_line(act: BotAct, slot: Slot | None, previous: BotAct | None) -> Line:
    if not (quote := act.quote):
        return line("unknown_wish", words=act.values[0]) if act.values else line("unknown")
    if not slot:
        return line("passage", text=quote.text, heading=quote.heading, file=quote.file)
    is_just_named = previous and previous.type is Say.OFFER and not act.rows
    reply = "quote_also" if is_just_named else "quote"
    return line(reply, text=quote.text, row=quote.row)
