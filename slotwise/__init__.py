"""Task-oriented assistants from a table: `Bot.load(path).conversation().say("hello")`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from slotwise.errors import SlotwiseError

if TYPE_CHECKING:
    from slotwise.bot.bot import Bot
    from slotwise.bot.conversation import Conversation
    from slotwise.dialog.reply import Reply
    from slotwise.nlu.standalone import Labelled, Understanding

__all__ = ["Bot", "Conversation", "Labelled", "Reply", "SlotwiseError", "Understanding"]

_HOMES = {
    "Bot": "bot.bot",
    "Conversation": "bot.conversation",
    "Reply": "dialog.reply",
    "Labelled": "nlu.standalone",
    "Understanding": "nlu.standalone",
}


def __getattr__(name: str) -> Any:
    # On first use, so that `slotwise --help` does not wait for the runtime.
    if name in _HOMES:
        return getattr(import_module(f"slotwise.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'slotwise' has no attribute '{name}'")
