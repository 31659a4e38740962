import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotwise.dialog.constraints import (
    AllOf,
    DontCare,
    Either,
    NoneOf,
    OneOf,
    Range,
    amend,
    parse_constraint,
    union,
)

GAP = Either((Range(below=13), Range(above=40)))
POINTS = st.integers(0, 6)
PARTS = st.builds(OneOf, st.tuples(POINTS)) | st.builds(
    lambda low, high: Range(**low, **high),
    st.dictionaries(st.sampled_from(["min", "above"]), POINTS, max_size=1),
    st.dictionaries(st.sampled_from(["max", "below"]), POINTS, max_size=1),
)


@pytest.mark.parametrize(
    ("constraint", "admitted", "refused"),
    [
        (OneOf(("a", "b")), ["b", ("c", "a")], ["c", None]),
        (OneOf((0,)), [0], [1, None]),
        (AllOf(("a", "b")), [("b", "c", "a")], [("a",), None]),
        (NoneOf(("a",)), ["b", ("b",)], ["a", ("a", "b"), None]),
        (Range(min=0, below=2), [0, 1.9], [-1, 2, None]),
        (Range(above="09:00", max="10:30"), ["09:55", "10:30"], ["09:00", "10:31"]),
        (GAP, [12, 41], [13, 40, None]),
        (DontCare(), ["a", None], []),
    ],
)
def test_admits(constraint, admitted, refused):
    assert [cell for cell in admitted + refused if constraint.admits(cell)] == admitted


@pytest.mark.parametrize(
    ("old", "new", "wanted"),
    [
        (NoneOf(("a",)), NoneOf(("b",)), {"not": ["a", "b"]}),
        (NoneOf(("a",)), OneOf(("a",)), "a"),
        (OneOf(("a", "b")), NoneOf(("a",)), "b"),
        (OneOf(("a",)), NoneOf(("a",)), {"not": ["a"]}),
        (AllOf(("a", "b", "c")), NoneOf(("a",)), {"all": ["b", "c"]}),
        (Range(min=1), Range(below=5), {"min": 1, "below": 5}),
        (Range(min=1, max=9), Range(above=3), {"above": 3, "max": 9}),
        (Range(min=5), Range(below=5), {"below": 5}),
        (GAP, Range(max=60), {"either": [{"below": 13}, {"above": 40, "max": 60}]}),
        (Range(max=60), GAP, {"either": [{"below": 13}, {"above": 40, "max": 60}]}),
        (GAP, Range(below=20), {"below": 20}),
        (GAP, Range(min=10, max=50), {"min": 10, "max": 50}),
        (Range(below=20), GAP, GAP.as_json()),
        (Either((Range(below=10), Range(above=35))), GAP, GAP.as_json()),
        (
            Either((Range(below=1), Range(above=2))),
            GAP,
            {"either": [{"below": 1}, {"above": 2, "below": 13}, {"above": 40}]},
        ),
        (Range(min=5), DontCare(), {"dontcare": True}),
        (None, OneOf(("a", "b")), {"any": ["a", "b"]}),
    ],
)
def test_a_new_wish_adds_to_the_old_unless_they_conflict(old, new, wanted):
    assert amend(old, new).as_json() == wanted


@given(st.lists(PARTS, min_size=1, max_size=4))
def test_a_union_admits_what_its_parts_do_and_is_read_back(parts):
    whole, cells = union(parts), [half / 2 for half in range(-2, 15)]
    admitted = [cell for cell in cells if any(part.admits(cell) for part in parts)]
    assert [cell for cell in cells if whole and whole.admits(cell)] == admitted
    assert whole is None or parse_constraint(whole.as_json()) == whole


@pytest.mark.parametrize(
    "parts",
    [[], 3, [{"below": 3}, "a"], [{"not": [1]}, 2], [{"either": [1, 2]}], [{"min": 2, "max": 1}]],
)
def test_a_malformed_union_is_no_constraint(parts):
    assert parse_constraint({"either": parts}) is None
