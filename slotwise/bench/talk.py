"""`slotwise bench talk`: conversations as customers type them, scored by their outcomes alone."""

import shutil
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import median
from typing import Any, NamedTuple

from pydantic import BaseModel, TypeAdapter

from slotwise.bench.bots import load_timed
from slotwise.bench.run import BenchResult, Run
from slotwise.bench.second_opinions import JudgedTurn, add_llm, doubt_metrics, judged, usage_metrics
from slotwise.dialog.reply import Reply
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.runtime.bot import Bot, Conversation
from slotwise.testing.saved_rows import own_database, saved_rows

CLOCK = datetime(2030, 5, 1, 10)
FILE = "conversations.json"

_NOT_KNOWING = {"not_understood", "no_such_column", "unknown"}
_DOUBTING = {*_NOT_KNOWING, "check", "refuse", "which_row", "which_intent"}


class TalkTurn(BaseModel, extra="forbid"):
    user: str
    shows: list[str] = []
    says: list[list[str]] = []
    asks: list[str] = []
    unknown: bool = False


class TalkScript(BaseModel, extra="forbid"):
    kind: str
    turns: list[TalkTurn]
    saved: list[dict[str, Any]] = []


class Miss(NamedTuple):
    place: int  # of the turn
    before: State


@dataclass(frozen=True)
class TalkOutcome:
    kind: str
    is_right: bool
    is_silently_wrong: bool
    unmeant_bookings: int
    transcript: Sequence[str]
    first_miss: Miss | None
    seconds: Sequence[float]  # of processor time, for each turn
    turns: Sequence[JudgedTurn]


def talk(run: Run) -> BenchResult:
    if not (files := sorted((run.data / "talk").glob(f"*/{FILE}"))):
        raise SlotwiseError(f"there is no {run.data / 'talk' / '*' / FILE}; give --data DIR")
    outcomes, unaided, seconds = [], [], 0.0
    for file in files:
        folder = shutil.copytree(file.parent, run.scratch / file.parent.name)
        if run.llm:
            add_llm(folder, run.llm, run.llm_model)
        bot, trained = load_timed(folder, run.progress)
        seconds += trained
        scripts = TypeAdapter(list[TalkScript]).validate_json(file.read_bytes())
        own = [play(bot, script) for script in scripts]
        unaided += own
        outcomes += [play(bot, each, second_opinions=True) for each in scripts] if run.llm else own
    for wrong in (each for each in outcomes if run.validation and not each.is_right):
        print(wrong.kind, *wrong.transcript, "", sep="\n", file=sys.stderr)
    metrics = {
        "conversations": len(outcomes),
        "right": share(each.is_right for each in outcomes),
        "silently_wrong": share(each.is_silently_wrong for each in outcomes),
        "unmeant_bookings": sum(each.unmeant_bookings for each in outcomes),
    }
    metrics["turn_ms"] = round(1000 * median(s for each in outcomes for s in each.seconds), 1)
    for kind in dict.fromkeys(each.kind for each in outcomes):
        metrics[f"{kind}_right"] = share(each.is_right for each in outcomes if each.kind == kind)
    metrics |= doubt_metrics([turn for each in unaided for turn in each.turns])
    if run.llm:
        metrics["right_without_llm"] = share(each.is_right for each in unaided)
        metrics |= usage_metrics([turn for each in outcomes for turn in each.turns])
    return BenchResult(metrics, seconds)


def play(bot: Bot, script: TalkScript, *, second_opinions: bool = False) -> TalkOutcome:
    """It is silently wrong if its first wrong reply shows no doubt, or a booking was not meant."""
    transcript, wrong, seconds, turns, first_miss = [], [], [], [], None
    with own_database(bot):
        conversation = bot.conversation(
            clock=lambda: CLOCK, seed=0, second_opinions=second_opinions
        )
        for place, turn in enumerate(script.turns):
            earlier = len(conversation.events)
            before, started = conversation.state, time.process_time()
            reply = conversation.say(turn.user)
            seconds.append(time.process_time() - started)
            events = conversation.events[earlier:]
            is_right = _holds(turn, reply, conversation, bot, script.kind == "compare")
            turns.append(judged(bot, before, events, is_right=is_right))
            if not is_right:
                wrong.append(reply)
                first_miss = first_miss or Miss(place, before)
            transcript += [f"  > {turn.user}", f"  {' ' if is_right else '!'} {reply.text}"]
        tables = {form.save_to for form in bot.schema.forms.values() if form.save_to}
        unmeant, missing = [row for table in tables for row in saved_rows(bot, table)], 0
    for meant in script.saved:
        row = next((each for each in unmeant if _is_same_row(meant, each)), None)
        unmeant, missing = [each for each in unmeant if each is not row], missing + (row is None)
    is_silent = bool(unmeant or (wrong and _DOUBTING.isdisjoint(_acts(wrong[0]))))
    is_right = not (wrong or unmeant or missing)
    return TalkOutcome(
        script.kind, is_right, is_silent, len(unmeant), transcript, first_miss, seconds, turns
    )


def _holds(
    turn: TalkTurn, reply: Reply, conversation: Conversation, bot: Bot, is_comparison: bool
) -> bool:
    (search,) = bot.schema.searches.values()
    text = _plain(reply.text)
    labels = bot.definition.tables[search.table].tally(search.label.name)
    names = [*map(_plain, labels.commonest())]
    first = min((name for name in names if name in text), key=text.index, default=None)
    winners = [*map(_plain, turn.says[0])] if is_comparison and len(turn.says) == 1 else []
    return (
        (not turn.shows or _shown(reply, conversation).get(search.label.name) in turn.shows)
        and all(any(_plain(each) in text for each in choices) for choices in turn.says)
        and (set(winners).isdisjoint(names) or first in winners)
        and set(turn.asks) <= set(reply.requested)
        and not (turn.unknown and _NOT_KNOWING.isdisjoint(_acts(reply)))
    )


def _shown(reply: Reply, conversation: Conversation) -> Mapping[str, Any]:
    """The row that is offered or listed first. A bot that asks instead is told to list, once."""
    if "ask" in _acts(reply) and not (reply.rows or "offer" in _acts(reply)):
        reply = conversation.say("/list")
    return {} if "near_miss" in _acts(reply) else next(iter(reply.rows), reply.offer or {})


def _acts(reply: Reply) -> set[str]:
    return {each["act"] for each in reply.acts}


def _is_same_row(meant: Mapping[str, Any], row: Mapping[str, Any]) -> bool:
    return all(_plain(row.get(column)) == _plain(cell) for column, cell in meant.items())


def _plain(value: object) -> str:
    return str(value).lower().replace(",", "")


def share(flags: Iterable[bool]) -> float:
    counted = list(flags)
    return round(100 * sum(counted) / len(counted), 1)
