"""Task-oriented assistants from a table: `Bot.load(path).conversation().say("hello")`.

The public API is what this module and `slotwise.stages` export. Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from slotwise.errors import SlotwiseError

if TYPE_CHECKING:
    from slotwise.actions.functions import ActionResult, OrderLine, Record
    from slotwise.dialog.history import dump_events, load_events
    from slotwise.dialog.reply import Reply
    from slotwise.dialog.schema import Annotation
    from slotwise.nlu.understanding import Labelled, Parse, Understanding
    from slotwise.runtime.bot import Bot, Conversation
    from slotwise.server.client import Client
    from slotwise.testing.contract import check_stages
    from slotwise.testing.simulation import make_environment

__all__ = [
    "ActionResult",
    "Annotation",
    "Bot",
    "Client",
    "Conversation",
    "Labelled",
    "OrderLine",
    "Parse",
    "Record",
    "Reply",
    "SlotwiseError",
    "Understanding",
    "check_stages",
    "dump_events",
    "load_events",
    "make_environment",
]

_HOMES = {
    "ActionResult": "actions.functions",
    "Annotation": "dialog.schema",
    "Bot": "runtime.bot",
    "Client": "server.client",
    "Conversation": "runtime.bot",
    "Labelled": "nlu.understanding",
    "OrderLine": "actions.functions",
    "Parse": "nlu.understanding",
    "Record": "actions.functions",
    "Reply": "dialog.reply",
    "Understanding": "nlu.understanding",
    "check_stages": "testing.contract",
    "dump_events": "dialog.history",
    "load_events": "dialog.history",
    "make_environment": "testing.simulation",
}


def __getattr__(name: str) -> Any:
    # On first use, so that `slotwise --help` does not wait for the runtime.
    if name in _HOMES:
        return getattr(import_module(f"slotwise.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'slotwise' has no attribute '{name}'")
