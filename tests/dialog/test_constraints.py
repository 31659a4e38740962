import pytest

from slotwise.dialog.constraints import AllOf, DontCare, NoneOf, OneOf, Range, amend


@pytest.mark.parametrize(
    ("constraint", "admitted", "refused"),
    [
        (OneOf(("a", "b")), ["b", ("c", "a")], ["c", None]),
        (OneOf((0,)), [0], [1, None]),
        (AllOf(("a", "b")), [("b", "c", "a")], [("a",), None]),
        (NoneOf(("a",)), ["b", ("b",)], ["a", ("a", "b"), None]),
        (Range(min=0, below=2), [0, 1.9], [-1, 2, None]),
        (Range(above="09:00", max="10:30"), ["09:55", "10:30"], ["09:00", "10:31"]),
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
        (Range(min=5), DontCare(), {"dontcare": True}),
        (None, OneOf(("a", "b")), {"any": ["a", "b"]}),
    ],
)
def test_a_new_wish_adds_to_the_old_unless_they_conflict(old, new, wanted):
    assert amend(old, new).as_json() == wanted
