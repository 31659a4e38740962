"""Talks to a bot in generated messages, so that its tracker keeps what no log has shown it."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from slotwise.dialog.bus import Bus, Step
from slotwise.dialog.events import UserSaid, hypotheses_of
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.kb.querying import run_with_queries
from slotwise.nlu.joint import context_of
from slotwise.nlu.labels import Reading

TURNS = (2, 7)
ANSWERING = 0.6  # how often a question gets an answer, and not another remark
SPOKEN = 0.2  # the share of messages that come as a recogniser's guesses

_CLOCK = datetime(2030, 1, 1, 12, tzinfo=UTC)


def rehearse(
    bus: Bus, schema: Schema, readings: Iterable[Reading], rng: random.Random
) -> Iterator[Step]:
    """Conversations without end. No action runs: a call ends its conversation."""
    by_question: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for reading in readings:
        by_question[reading.context.asked].append(reading.text)
    while True:
        state = State()
        for _ in range(rng.randint(*TURNS)):
            answers = by_question.get(context_of(schema, state).asked)
            texts = answers if answers and rng.random() < ANSWERING else by_question[()]
            step = run_with_queries(bus, state, _said(texts, rng))
            yield step
            if (state := step.state).pending:
                break


def _said(texts: Sequence[str], rng: random.Random) -> UserSaid:
    if rng.random() > SPOKEN:
        return UserSaid(rng.choice(texts), _CLOCK, seed=rng.getrandbits(31))
    rivals = rng.choices(texts, k=2)
    guesses = hypotheses_of([(rng.choice(rivals), rng.random()) for _ in range(rng.randint(1, 4))])
    return UserSaid(guesses[0].text, _CLOCK, guesses, seed=rng.getrandbits(31))
