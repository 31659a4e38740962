from datetime import UTC, datetime

import pytest

from slotwise.dialog import events
from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Range, exactly
from slotwise.dialog.history import replay
from slotwise.dialog.messages import Message
from slotwise.dialog.schema import Form, ResponseVariant, Schema, Search, Slot
from slotwise.values import SlotType


def slots(**types):
    return {name: Slot(name, SlotType(kind), name) for name, kind in types.items()}


@pytest.fixture(scope="session")
def schema():
    label = Slot("name", SlotType.ROW, "name")
    find = Search("find", "find", "places", "place", label, slots(price="number", day="date"))
    book = slots(
        people="integer", day="date", time="time", outside="boolean", phone="phone", extras="list"
    )
    return Schema(
        "Test",
        tasks={"find": find, "book": Form("book", "book", book, save_to="bookings")},
        responses={"utter_thanks": (ResponseVariant(Message("Thanks, {who}.")),)},
    )


@pytest.fixture(scope="session")
def perform():
    """Makes a call in a conversation where the bot asked how many, and the user has answered."""
    clock = datetime(2030, 5, 1, 12, tzinfo=UTC)
    wishes = {"price": Range(below=20), "day": exactly("2030-05-02")}
    history = [
        events.SlotsSet(None, {"member": 7}),
        events.BeliefUpdated({"find": {slot: Belief.certain(c) for slot, c in wishes.items()}}),
        events.AgendaChanged(("find", "book")),
        events.Decided((BotAct(Say.ASK, "book", "people"),)),
        events.BotSaid("How many?"),
        events.UserSaid("🎉 two, secretly", clock, metadata={"plan": "gold"}),
        events.Understood((UserAct(User.INFORM, "book", "people", exactly(2), span=(2, 5)),)),
        events.BeliefUpdated({"book": {"people": Belief.certain(exactly(2))}}),
    ]

    def perform(runner, action, purpose="submit", *, earlier=(), **values):
        call = events.CallRequested(purpose, "book", action, values)
        past = [*earlier, *history, call]
        return runner.perform(call, replay(past), "abc", lambda: past)

    return perform
