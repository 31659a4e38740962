"""`slotwise bench teaching`: how much a bot gains on new conversations from mending old ones.

A script stands in for the owner. For each wrong turn it tries the studio's suggestions in order,
and keeps the first that puts the turn right. It writes no answer, so it adds no FAQ.
"""

import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from slotwise.bench.run import BenchResult, Run
from slotwise.bench.talk import FILE, TalkOutcome, TalkScript, play, share
from slotwise.errors import SlotwiseError
from slotwise.studio.draft import Draft
from slotwise.studio.suggestions import suggestions
from slotwise.studio.teaching import Teach

LESSONS = "lessons.json"


def teaching(run: Run) -> BenchResult:
    if not (files := sorted((run.data / "talk").glob(f"*/{LESSONS}"))):
        raise SlotwiseError(f"there is no {run.data / 'talk' / '*' / LESSONS}; give --data DIR")
    outcomes: dict[str, list[TalkOutcome]] = {}
    mends, started = 0, time.perf_counter()
    for file in run.progress(files, "Teaching", len(files)):
        sets = {"taught": _scripts(file), "others": _scripts(file.with_name(FILE))}
        draft = Draft(shutil.copytree(file.parent, run.scratch / file.parent.name))
        with draft.opened():
            for moment in ("before", "after"):
                if moment == "after":
                    mends += sum(_mended(draft, script) for script in sets["taught"])
                for name, scripts in sets.items():
                    played = (play(draft.bot(), script) for script in scripts)
                    outcomes.setdefault(f"{name}_{moment}", []).extend(played)
    metrics = {name: share(each.is_right for each in own) for name, own in outcomes.items()}
    counts = {"conversations": len(outcomes["others_after"]), "mends": mends}
    return BenchResult(counts | metrics, time.perf_counter() - started)


def _scripts(path: Path) -> Sequence[TalkScript]:
    return TypeAdapter(list[TalkScript]).validate_json(path.read_bytes())


def _mended(draft: Draft, script: TalkScript) -> int:
    """How many mends it took, or were of use."""
    if not (miss := play(draft.bot(), script).first_miss):
        return 0
    message = script.turns[miss.place].user
    for mend in suggestions(draft.bot(), message, miss.before):
        with suppress(SlotwiseError):  # the studio refuses a mend that does not take
            Teach(message=message, mend=mend).apply(draft)
            later = play(draft.bot(), script).first_miss
            if not later or later.place > miss.place:
                return 1 + _mended(draft, script)
            draft.undo()
    return 0
