"""What a stage of your own reads and gives."""

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import AllOf, DontCare, Either, NoneOf, OneOf, Range
from slotwise.dialog.events import (
    BeliefUpdated,
    BotSaid,
    CallFinished,
    CallRequested,
    Decided,
    HandedOff,
    Matched,
    SlotsSet,
    Understood,
    UserSaid,
)
from slotwise.dialog.messages import Button
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog, Stage
from slotwise.dialog.state import State

__all__ = [
    "AllOf",
    "Belief",
    "BeliefUpdated",
    "BotAct",
    "BotSaid",
    "Button",
    "CallFinished",
    "CallRequested",
    "Catalog",
    "Decided",
    "DontCare",
    "Either",
    "HandedOff",
    "Matched",
    "NoneOf",
    "OneOf",
    "Range",
    "Say",
    "Schema",
    "SlotsSet",
    "Stage",
    "State",
    "Understood",
    "User",
    "UserAct",
    "UserSaid",
]
