"""Several spans of one slot, as one wish."""

import re

import pytest

from slotwise.dialog.acts import User, UserAct
from slotwise.nlu.amounts import bound
from slotwise.nlu.constraints import merged
from slotwise.nlu.labels import Operator

GAP = {"either": [{"below": 13}, {"above": 40}]}


@pytest.mark.parametrize(
    ("marked", "wish"),
    [
        ("under [13 below] or over [40 above]", GAP),
        ("over [40 above], or else under [13 below]", GAP),
        ("not between [13 below] and [40 above]", GAP),
        ("not [13-40 not]", GAP),
        ("[5 is] or over [40 above]", {"either": [5, {"above": 40}]}),
        ("[70-79 is] or [90-99 or]", {"either": [{"min": 70, "max": 79}, {"min": 90, "max": 99}]}),
        ("[80-89 is] or [90-99 or]", {"min": 80, "max": 99}),
        (
            "[1 at_least] to [2 at_most] or [8 at_least] to [9 at_most]",
            {"either": [{"min": 1, "max": 2}, {"min": 8, "max": 9}]},
        ),
        ("nothing under [13 at_least] or over [40 at_most]", {"min": 13, "max": 40}),
        ("[13 at_least] or more but under [40 below]", {"min": 13, "below": 40}),
        ("[40 at_least] or more, no, under [13 below]", {"below": 13}),
        ("under [20 below] or rather under [15 below]", {"below": 15}),
        ("[4 is] or rather [5 is]", 5),
    ],
)
def test_bounds_and_alternatives(town, marked, wish):
    slot, acts, alternatives = town.schema.tasks["lodge"].slots["stars"], [], set()
    for mark in re.finditer(r"\[(\d+)-?(\d*) (\w+)\]", marked):
        constraint = bound(Operator(mark[3]), (int(mark[1]), int(mark[2] or mark[1])), slot)
        acts.append(UserAct(User.INFORM, "lodge", "stars", constraint, span=mark.span()))
        alternatives |= {mark.span()} if mark[3] == Operator.OR else set()
    (act,) = merged(acts, alternatives, town.schema, marked)
    assert act.constraint.as_json() == wish
