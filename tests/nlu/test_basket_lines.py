"""The parts of a message, as the tagger finds them, become the right lines."""

import re

import pytest

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import NoneOf, exactly
from slotwise.dialog.schema import Search, Slot
from slotwise.language import ENGLISH
from slotwise.nlu.basket_lines import basket_edits
from slotwise.values import SlotType

SHOP = Search("shop", "", "", "", Slot("row", SlotType.ROW, ""), {}, variant_by=("size", "colour"))
MARK = re.compile(r"\[(.*?)\]\((\w+)( not)?\)")


def edits(marked, kind=User.ADD):
    parts = []
    while found := MARK.search(marked):
        words, column, span = found[1], found[2], (found.start(), found.start() + len(found[1]))
        if column == "count":
            parts.append(UserAct(User.SET_QUANTITY, "shop", count=int(words), span=span))
        elif column == "row":
            act = User.REJECT if found[3] else User.CHOOSE
            parts.append(UserAct(act, "shop", column, exactly(words), span=span))
        else:
            wish = NoneOf((words,)) if found[3] else exactly(words)
            parts.append(UserAct(User.INFORM, "shop", column, wish, span=span))
        marked = marked[: found.start()] + words + marked[found.end() :]
    return [
        " ".join(map(str, filter(None, [act.type, act.count, *wishes(act)])))
        for act in basket_edits(kind, parts, SHOP, marked, ENGLISH.words)
    ]


def wishes(act):
    return [each.as_json() for each in (act.constraint, *dict(act.variant).values()) if each]


@pytest.mark.parametrize(
    ("marked", "lines"),
    [
        ("a [mug](row) and [2](count) [tee](row)", ["add mug", "add 2 tee"]),
        ("[tee](row) in [S](size), a [red](colour) [mug](row)", ["add tee S", "add mug red"]),
        ("the [tee](row), [S](size), x [3](count)", ["add 3 tee S"]),
        (
            "[2](count) [tee](row) in [S](size) and [1](count) in [L](size)",
            ["add 2 tee S", "add 1 tee L"],
        ),
        ("[2](count) [tee](row) and a [wool](fabric) [hat](kind)", ["add 2 tee", "add wool hat"]),
        ("swap the [tee](row not) for a [mug](row)", ["remove tee", "add mug"]),
        ("drop the [hat](kind not) and add a [mug](row)", ["remove hat", "add mug"]),
        ("add it", ["add"]),
    ],
)
def test_each_part_goes_to_its_own_line(marked, lines):
    assert edits(marked) == lines


def test_a_row_with_no_quantity_is_added_to_what_there_is():
    marked = "i'd like [2](count) [tee](row) and a [mug](row)"
    assert edits(marked, User.SET_QUANTITY) == ["set_quantity 2 tee", "add mug"]
