import pytest

from slotwise.dialog.schema import Form, Schema, Slot
from slotwise.language import ENGLISH
from slotwise.language.tokens import tokenize
from slotwise.lexicon.index import Lexicon, Speller
from slotwise.values import SlotType

VALUES = [
    "C",
    "C++",
    "C#",
    "guesthouse",
    "Crème Brûlée",
    "寿司",
    "Москва",
    "हिन्दी",
    "$$",
    "$$$",
    "expensive",
]
SLOT = Slot("x", SlotType.CATEGORY, "x", values=dict.fromkeys(VALUES, ()))
LEXICON = Lexicon(Schema("", {"f": Form("f", "f", {"x": SLOT})}))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("i know c++ well", "C++"),
        ("c# please", "C#"),
        ("plain c", "C"),
        ("any guest houses", "guesthouse"),
        ("CREME BRULEE", "Crème Brûlée"),
        ("寿司が食べたい", "寿司"),
        ("в москва", "Москва"),
        ("in हिन्दी", "हिन्दी"),
        ("$$$ is fine", "$$$"),
        ("somewhere pricey", "expensive"),
    ],
)
def test_a_value_is_matched_however_it_is_written(text, value):
    assert [match.entry.value for match in LEXICON.matches([t.text for t in tokenize(text)])] == [
        value
    ]


def test_the_speller_mends_slips_and_leaves_real_words():
    speller = Speller(["west", "italian"], {"best"}.__contains__, ENGLISH)
    assert [speller.mend(word) for word in ("wset", "itallain", "best", "corsican")] == [
        "west",
        "italian",
        "best",
        "corsican",
    ]
