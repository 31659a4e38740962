import pytest

from slotwise.bench.error_analysis import MistakeKind, Mistakes
from slotwise.dialog.logged import LoggedDialog, LoggedTurn


def dialog(values):
    """A letter for each turn's value, and a dash for none."""
    states = [{"task": {} if value == "-" else {"slot": value}} for value in values]
    return LoggedDialog(turns=[LoggedTurn(user="", state=state) for state in states])


@pytest.mark.parametrize(
    ("true", "found", "expected"),
    [
        ("-ab", "-AB", {}),
        ("aaa", "--a", {MistakeKind.MISSED: [2]}),
        ("---", "a-a", {MistakeKind.INVENTED: [1, 1]}),
        ("aaa", "bbb", {MistakeKind.CONFUSED: [3]}),
        ("abb", "aaa", {MistakeKind.STALE: [2]}),
        ("aaa", "ab-", {MistakeKind.DROPPED: [1], MistakeKind.MISSED: [1]}),
    ],
)
def test_a_mistake_is_counted_once_with_the_turns_that_it_lasted(true, found, expected):
    mistakes = Mistakes()
    mistakes.add("d", dialog(true), dialog(found))
    assert {kind: [m.lasted for m in each] for kind, each in mistakes.by_kind.items()} == expected


def test_requests_are_missed_or_invented():
    mistakes = Mistakes()
    sides = [LoggedDialog(turns=[LoggedTurn(user="", requested=[*each])]) for each in ("ab", "bc")]
    mistakes.add("d", *sides)
    found = {kind: each.slot for kind, (each,) in mistakes.by_kind.items()}
    assert found == {MistakeKind.MISSED_REQUEST: "a", MistakeKind.INVENTED_REQUEST: "c"}
