"""No message, however long or odd, takes more than a fixed amount of work. Work is counted."""

import random
import sys
from collections import Counter
from contextlib import contextmanager

import pytest
from onnxruntime import InferenceSession

from slotwise import Bot
from slotwise.dialog.events import MAX_MESSAGE, MOST_HYPOTHESES, hypotheses_of

PIECES = (
    *("1", "12", "1.5", "one", "hundred", "2nd", "7pm", "may", "friday", "£", "%", "km"),
    *("-", "/", ":", ",", ".", "?", '"', "@", "\n", "中", "😀"),
    *("to", "or", "and", "not", "under", "between", "thai", "parking", "phone", "book", "yes"),
)
KNOWN = ("1-", "under 5 or ")


def odd_texts(count, length=MAX_MESSAGE):
    """A few pieces over and over, with spaces or without."""
    chance = random.Random(0)
    for number in range(count):
        pieces = chance.choices(PIECES, k=chance.randint(1, 4))
        unit = "".join(piece + chance.choice(["", " ", " "]) for piece in pieces)
        yield ((KNOWN[number] if number < len(KNOWN) else unit) * length)[:length]


@contextmanager
def at_most(**limits):
    """Stops the work as soon as it has made too many `calls` of functions or `runs` of networks."""
    done, run = Counter(), InferenceSession.run.__code__

    def count(frame, event, _):
        if event == "call":
            kind = "runs" if frame.f_code is run else "calls"
            done[kind] += 1
            if done[kind] > limits[kind]:
                pytest.fail(f"over {limits[kind]:,} {kind}")

    sys.setprofile(count)
    try:
        yield
    finally:
        sys.setprofile(None)
    assert done["calls"]


def test_hypotheses_are_together_no_longer_than_a_message():
    chance = random.Random(0)
    for _ in range(200):
        longest = chance.choice([MAX_MESSAGE // MOST_HYPOTHESES, 700, MAX_MESSAGE])
        guesses = [("a" * chance.randint(1, longest), 1 / rank) for rank in range(1, 30)]
        kept = [each.text for each in hypotheses_of(chance.sample(guesses, len(guesses)))]

        assert kept == [text for text, _ in guesses[: len(kept)]]
        assert 0 < len("".join(kept)) <= MAX_MESSAGE
        assert len(kept) == MOST_HYPOTHESES or len("".join(kept)) + longest > MAX_MESSAGE


def test_the_grammar_does_bounded_work(town):
    grammar = town.schema.language.grammar
    for text in odd_texts(12):
        with at_most(calls=200_000):
            grammar.parse(text)


def test_a_turn_does_bounded_work(dining_folder):
    bot = Bot.load(dining_folder)
    bot.conversation().say("thai food for 2 on friday")
    spoken = [
        [(f"{text}{rank}", 0.1) for rank in range(MOST_HYPOTHESES)]
        for length in (MAX_MESSAGE, MAX_MESSAGE // MOST_HYPOTHESES)
        for text in odd_texts(1, length - 1)
    ]
    for message in (*odd_texts(8), *spoken):
        with at_most(calls=1_000_000, runs=100):
            assert bot.conversation().say(message).text
