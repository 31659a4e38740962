"""The figures behind the studio's charts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from slotwise.config.definition import Definition
from slotwise.studio.review import MOST_CONVERSATIONS, Reviewed, Symptom

MOST_BARS = 10


def figures_of(definition: Definition, reviewed: Sequence[Reviewed], days: int) -> dict[str, Any]:
    """A conversation counts on the day of its last message."""
    today, tasks = definition.local_time(datetime.now(UTC)).date(), definition.schema.tasks
    every, troubled = (
        Counter(definition.local_time(each.active_at).date() for each in own)
        for own in (reviewed, [each for each in reviewed if each.troubles])
    )
    finished = [tasks[e].about if e in tasks else e for each in reviewed for e in each.finished]

    def subjects(sign: Symptom) -> list[tuple[str, int]]:
        own = ({e.subject for e in each.troubles if e.sign is sign} for each in reviewed)
        return _commonest(subject for each in own for subject in each if subject)

    return {
        "conversations": len(reviewed),
        "is_partial": len(reviewed) == MOST_CONVERSATIONS,
        "troubled": troubled.total(),
        "finished": len(finished),
        "handed_off": sum(any(e.sign is Symptom.HANDED_OFF for e in r.troubles) for r in reviewed),
        "by_day": [
            {"day": day, "conversations": every[day], "troubled": troubled[day]}
            for day in (today - timedelta(back) for back in reversed(range(days)))
        ],
        "tasks": _commonest(finished),
        "abandoned": subjects(Symptom.ABANDONED),
        "lacked": subjects(Symptom.NO_MATCH),
    }


def _commonest(names: Iterable[str]) -> list[tuple[str, int]]:
    return Counter(names).most_common(MOST_BARS)
