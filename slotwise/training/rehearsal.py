"""Talks to a bot in generated messages, so that its tracker keeps what no log has shown it."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from slotwise.dialog.bus import Bus, Step
from slotwise.dialog.events import UserSaid
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.nlu.joint import context_of
from slotwise.nlu.labels import Reading

TURNS = (2, 7)
ANSWERING = 0.6  # how often a question gets an answer, and not another remark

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
            text = rng.choice(answers if answers and rng.random() < ANSWERING else by_question[()])
            step = bus.run(state, UserSaid(text, _CLOCK, seed=rng.getrandbits(31)))
            yield step
            if (state := step.state).pending:
                break
