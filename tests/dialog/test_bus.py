import pytest

from slotwise.dialog.bus import MAX_EVENTS, Bus
from slotwise.dialog.events import BeliefUpdated, BotSaid, Decided, SlotsSet, Understood
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError


class Relay:
    def __init__(self, takes, gives, handle):
        self.subscribes, self.publishes, self.handle = (takes,), (gives,), handle


def setting(name):
    """Sets a slot to the number of slots that were set before it."""
    return Relay(
        Understood, SlotsSet, lambda _, state: [SlotsSet(None, {name: len(state.progress.slots)})]
    )


def test_stages_run_in_order_and_each_sees_what_the_others_did():
    step = Bus({"a": setting("a"), "b": setting("b")}).run(State(), Understood(()))
    assert step.state.progress.slots == {"a": 0, "b": 1}
    assert [type(event) for event in step.events] == [Understood, SlotsSet, SlotsSet]


def test_a_driver_can_leave_before_generation(town):
    step = town.bus.run(State(), Understood(()), until=Decided)
    assert isinstance(step.events[-1], Decided)
    assert step.state.said is None


def test_a_stage_must_fit_its_role():
    with pytest.raises(SlotwiseError, match=r"cannot be the dst stage.*BeliefUpdated"):
        Bus({"dst": setting("a")})


def test_an_undeclared_event_is_refused():
    bus = Bus({"liar": Relay(Understood, BeliefUpdated, lambda *_: [BotSaid("hi")])})
    with pytest.raises(SlotwiseError, match="the liar stage gave a BotSaid"):
        bus.run(State(), Understood(()))


def test_a_loop_is_bounded():
    bus = Bus({"echo": Relay(Understood, Understood, lambda event, _: [event])})
    with pytest.raises(SlotwiseError, match=f"{MAX_EVENTS} events.*echo"):
        bus.run(State(), Understood(()))


def test_exceptions_are_not_swallowed():
    bus = Bus({"broken": Relay(Understood, BotSaid, lambda *_: 1 / 0)})
    with pytest.raises(ZeroDivisionError):
        bus.run(State(), Understood(()))
