from datetime import datetime
from typing import get_args
from zoneinfo import ZoneInfo

import pytest

from slotwise.dialog import events
from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import AllOf, DontCare, Either, NoneOf, OneOf, Range
from slotwise.dialog.flows import Do, Mark
from slotwise.dialog.history import FORMAT, dump_events, dump_state, load_events
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.rows import BasketLine, Booking, Row, Sort
from slotwise.errors import SlotwiseError

NOW = datetime(2030, 5, 1, 12, tzinfo=ZoneInfo("Asia/Tokyo"))
CELLS = {"zero": 0, "no": False, "digits": "007", "real": 2.0, "list": ("a",), "empty": None}
CONSTRAINTS = [OneOf((0, "0")), AllOf(("a",)), NoneOf((False,)), Range(above=1.5), DontCare()]
CONSTRAINTS.append(Either((Range(below=1), OneOf((2,)))))
ROW = Row("7", CELLS)
ACT = UserAct(User.INFORM, "task", "slot", CONSTRAINTS[0], span=(1, 2), score=0.7)
LINE = BasketLine(ROW, "Mug (blue)", 2, 8.2)
EDIT = UserAct(User.ADD, "task", count=2, variant=(("slot", CONSTRAINTS[0]),))
CALL = events.CallRequested("submit", "task", "action", CELLS)
REMINDER = events.Reminder("name", NOW, "task", {"slot": [1]})
EVENTS = [
    events.UserSaid("🌵", NOW, (events.Hypothesis("🌵", 0.5),), {"plan": ["gold"]}, 3, "v1"),
    events.ReminderFired(REMINDER, NOW),
    events.Understood((ACT,)),
    events.Resolved((ACT,), (ACT,), (ACT,)),
    events.CarriedOut("task", CELLS, {"slot": ROW}, "R7", is_certain=False),
    events.AgendaChanged(("task",)),
    events.TaskClosed("task", carried_out=True),
    events.Outdated(("task",), {"other": ("slot",)}),
    events.Restarted(keep_slots=True),
    events.Undone(),
    events.Marked(Mark(Do.USER, "greet", 1, {"name": "Al"}, "form", ("name",))),
    events.QueryRequested(),
    events.Wished("find", "by the sea"),
    events.Sorted("task", Sort("slot", descending=True)),
    events.SlotsSet(None, {"slot": {"any": [1]}}, {"slot": ROW}),
    events.BeliefUpdated({"task": {"slot": Belief.of(dict.fromkeys(CONSTRAINTS, 0.125))}}),
    events.Matched({"task": 3}),
    CALL,
    events.CallFinished(CALL, "ok", messages=(Message("hi"),), reminders=(REMINDER,)),
    events.Validated("task", CELLS, ask="slot"),
    events.HandedOff("stuck"),
    events.BookingsKnown((Booking("task", "K7QM-4XRT", CELLS, {"slot": "7"}, True),)),
    events.BookingOpened("task", Booking("task", "K7QM-4XRT", CELLS)),
    events.BasketChanged(
        "task", events.Basket((LINE,), (EDIT,)), (BotAct(Say.ADDED, lines=(LINE,)),)
    ),
    events.Decided((BotAct(Say.OFFER, rows=(ROW,), filled=CELLS, options=(ACT,)),)),
    events.BotSaid("hi", (Button("Yes", "/affirm"),), ("a.png",), ({"a": 1},)),
]


def test_every_kind_of_event_is_covered_here():
    assert {type(event) for event in EVENTS} == set(get_args(events.Event))


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.kind)
def test_round_trip(event):
    stored = dump_events([event])
    assert load_events(stored) == [event]
    assert dump_events(load_events(stored)) == stored  # equality alone takes 0 for false


def test_lookups_are_never_stored(talk):
    talk.say('/find{"food": "thai"}')
    [live] = [each for each in talk.conversation.events if isinstance(each, events.Matched)]
    [stored] = load_events(dump_events([live]))
    assert live.lookups
    assert (stored.lookups, stored.counts) == ({}, {"find": 2})


def test_a_newer_format_asks_for_an_upgrade():
    with pytest.raises(SlotwiseError, match="upgrade Slotwise"):
        load_events(f'{{"format": {FORMAT + 1}, "events": [{{"kind": "new"}}]}}')


def test_the_state_does_not_grow_with_the_conversation(talk):
    def size_after_100_turns():
        talk.say(*['/find{"food": "thai"}', "/list", '/find{"food": "italian"}', "/list"] * 25)
        return len(dump_state(talk.conversation.state))

    assert size_after_100_turns() == size_after_100_turns()
