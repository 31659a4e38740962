from hypothesis import example, given, settings
from hypothesis import strategies as st

from slotwise.language import ENGLISH
from slotwise.language.chart import MOST_PARTS
from slotwise.language.dates import Period
from slotwise.language.grammar import Grammar, PhraseKind
from slotwise.language.numbers import Amount
from slotwise.language.times import DAY, Clock

PIECES = [
    *("0", "1", "31", "9999", "٣", "²", ".", ",", "-", "/", ":", "'", "×", "£", " ", " ", " "),
    *("a", "half", "and", "million", "hour", "m", "next", "may", "friday", "to", "pm", "last"),
    *("in", "years", "ago", "or", "at", "tonight", "utc", "+", "more", "th", "after", "of"),
]
SALADS = st.builds(str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(PIECES)))


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.text() | SALADS)
@example("two \ud800")
def test_any_text_gives_valid_phrases(text):
    for phrase in ENGLISH.grammar.parse(text).candidates:
        value = phrase.value
        assert 0 <= phrase.start < phrase.end <= len(text)
        assert not isinstance(value, Period) or value.first <= value.last
        assert not isinstance(value, Amount) or abs(value.value) < float("inf")
        assert not isinstance(value, Clock) or all(0 <= each < 2 * DAY for each in value.readings)
        assert phrase.kind is not PhraseKind.POSITION or value is None or int(value) != 0


def test_a_message_lists_its_phrases():
    text = "may I book for 2 adults and 1 child tomorrow at 7pm, under £40 or on 30 february"
    found = [
        (p.kind, text[p.start : p.end], bool(p.value)) for p in ENGLISH.grammar.parse(text).phrases
    ]
    assert found == [
        (PhraseKind.AMOUNT, "2 adults and 1 child", True),
        (PhraseKind.MOMENT, "tomorrow at 7pm", True),
        (PhraseKind.AMOUNT, "£40", True),
        (PhraseKind.DATE, "on 30 february", False),
    ]


def test_work_is_limited_but_a_long_message_is_read():
    assert ENGLISH.grammar.parse("1-" * MOST_PARTS).candidates == []
    assert len(ENGLISH.grammar.parse("We hope to come on 3 June with my aunt. " * 50).phrases) == 50


def test_another_language_is_only_data():
    german = {
        **dict.fromkeys(["courtesies", "fillers", "prepositions"], ""),
        **{"nouns": {}, "not_units": [], "misspelt": []},
        "Digit": {"drei": 3, "acht": 8},
        "Amount": {"Digit und zwanzig": "digit + 20"},
        "Time": {"halb Digit": "past(dial(digit), -30)"},
    }
    grammar = Grammar([german], ENGLISH.units, frozenset())
    assert grammar.number("drei und zwanzig") == 23
    assert grammar.read("halb acht", PhraseKind.TIME) == Clock((19 * 60 + 30, 7 * 60 + 30))
