"""Calls as logged dialogs: the challenge's dialog acts and labels in this framework's terms."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from slotwise.bench.bots import write_dialogs
from slotwise.bench.corpora.dstc2 import AsrHypothesis, Call, CallAct, CallTurn, Ontology, pairs
from slotwise.config.botfile import FILE_NAME
from slotwise.dialog.acts import Say, User
from slotwise.dialog.logged import (
    Goals,
    LoggedBotAct,
    LoggedDialog,
    LoggedGuess,
    LoggedTurn,
    LoggedUserAct,
)

TASK = "find_restaurant"
METHOD = "method"  # tracked as one more slot
NO_METHOD = "none"
DONTCARE = "dontcare"

_BARE_BOT_ACTS = {
    "welcomemsg": Say.GREET,
    "repeat": Say.NOT_UNDERSTOOD,  # it asks the user to repeat
    "reqmore": Say.ANYTHING_ELSE,
    "confirm-domain": Say.CONFIRM,
}
_VALUED_BOT_ACTS = {
    "expl-conf": Say.CHECK,
    "impl-conf": Say.NOTED,
    "select": Say.PROPOSE,
    "canthelp": Say.NO_MATCH,
}
BARE_USER_ACTS = {
    "affirm": User.AFFIRM,
    "negate": User.DENY,
    "reqalts": User.ALTERNATIVES,
    "reqmore": User.DESCRIBE,
    "repeat": User.REPEAT,
    "hello": User.GREET,
    "thankyou": User.THANK,
    "bye": User.BYE,
    "help": User.HELP,
}

_Meant = tuple[User, str | None, str | None]  # with its slot and value

LABEL = "venue"  # `name` is a slot here, which a label cannot be
_TABLE = "restaurants"
_ABOUT = {"addr": "address", "signature": "signature dish", "pricerange": "price range"}


def unlabelled(call: Call) -> LoggedDialog:
    """All that a tracker may see: the system's side, and live recognition and understanding."""
    return LoggedDialog(turns=[_logged(turn) for turn in call.turns])


def labelled(call: Call) -> LoggedDialog:
    dialog = unlabelled(call)
    for logged, label in zip(dialog.turns, call.labels, strict=True):
        logged.state, logged.requested = state_of(label.goal, label.method), label.requested
    return dialog


def state_of(goal: Mapping[str, str], method: str) -> Goals:
    slots = {slot: _written(value) for slot, value in goal.items()}
    return {TASK: slots if method == NO_METHOD else slots | {METHOD: method}}


def topic(turn: CallTurn) -> str | None:
    """The slot that the system asked about, which a user's act calls `this`.

    As for the challenge's baselines, a slot that the system only checks is not one.
    """
    asked = [
        value if slot == "slot" else slot for slot, value in pairs(turn.acts, "request", "select")
    ]
    return asked[-1] if asked else None


def method_of(acts: list[CallAct]) -> str | None:
    """The way of searching that a message points to, by the challenge's definition."""
    kinds = {act.act for act in acts}
    if "reqalts" in kinds:
        return "byalternatives"
    if "bye" in kinds:
        return "finished"
    if "inform" in kinds:
        return "byname" if "name" in dict(pairs(acts, "inform")) else "byconstraints"
    return None


def _logged(turn: CallTurn) -> LoggedTurn:
    guesses = _guesses(turn.asr)
    return LoggedTurn(
        system=turn.system,
        acts=list(bot_acts(turn)),
        user=guesses[0].text if guesses else "",
        hypotheses=guesses,
        meaning=_meaning(turn),
    )


def _guesses(asr: list[AsrHypothesis]) -> list[LoggedGuess]:
    ranked = sorted(asr, key=lambda each: -each.score)
    odds = [math.exp(each.score - ranked[0].score) for each in ranked]
    return [
        LoggedGuess(text=each.text, score=round(own / sum(odds), 6))
        for each, own in zip(ranked, odds, strict=True)
    ]


def bot_acts(turn: CallTurn) -> Iterator[LoggedBotAct]:
    row = {slot: value for slot, value in pairs(turn.acts, "offer", "inform") if slot != "count"}
    for act in turn.acts:
        if bare := _BARE_BOT_ACTS.get(act.act):
            yield LoggedBotAct(act=bare)
        for slot, value in act.slots:
            if kind := _VALUED_BOT_ACTS.get(act.act):
                yield LoggedBotAct(act=kind, slot=slot, value=_written(value))
            elif act.act == "request":
                yield LoggedBotAct(act=Say.ASK, slot=value)
            elif act.act == "offer":
                yield LoggedBotAct(act=Say.OFFER, values={**row})
            elif act.act == "inform" and slot in row:
                yield LoggedBotAct(act=Say.ANSWER, slot=slot, values={**row})


def _meaning(turn: CallTurn) -> list[LoggedUserAct]:
    """Each act once, with the sum of the scores of the hypotheses that have it."""
    scores: dict[_Meant, float] = defaultdict(float)
    for reading in turn.slu:
        for meant in dict.fromkeys(_user_acts(reading.acts, turn)):
            scores[meant] += reading.score
    return [
        LoggedUserAct(act=kind, slot=slot, value=_written(value), score=min(score, 1))
        for (kind, slot, value), score in sorted(scores.items(), key=lambda pair: -pair[1])
    ]


def _user_acts(acts: list[CallAct], turn: CallTurn) -> Iterator[_Meant]:
    """One hypothesis gives a slot one value: the last, which also overrules a yes to a check.

    A `confirm` ("is it cheap?") is left out, as the labels take it for no inform and no request.
    """
    this = topic(turn)
    informed = {this if slot == "this" else slot: value for slot, value in pairs(acts, "inform")}
    is_overruled = any(slot in informed for slot, _ in pairs(turn.acts, "expl-conf"))
    for act in acts:
        if (bare := BARE_USER_ACTS.get(act.act)) and not (bare is User.AFFIRM and is_overruled):
            yield bare, None, None
    yield from ((User.INFORM, slot, value) for slot, value in informed.items() if slot)
    yield from ((User.DENY, slot, value) for slot, value in pairs(acts, "deny") if slot != "this")
    yield from ((User.REQUEST, slot, None) for _, slot in pairs(acts, "request"))
    if method := method_of(acts):
        yield User.INFORM, METHOD, method


def _written(value: str | None) -> Any:
    return {DONTCARE: True} if value == DONTCARE else value


def write_bot(folder: Path, ontology: Ontology, tracker: str, training: Iterable[Call]) -> None:
    slots = ontology.informable | {METHOD: [each for each in ontology.method if each != NO_METHOD]}
    answers = [name for name in ontology.requestable if name not in slots]
    search = {
        "about": "find a restaurant",
        "search": _TABLE,
        "label": LABEL,
        "slots": {name: _column(name, "category") for name in slots},
        "answers": {name: _column(name, "text") for name in answers},
    }
    file = {
        "tables": {_TABLE: {"file": f"{_TABLE}.json"}},
        "tasks": {TASK: search},
        "pretrained": False,
        "pipeline": {"nlu": "payloads", "dst": tracker, "policy": "rules"},
    }
    folder.mkdir(parents=True, exist_ok=True)
    YAML().dump(file, folder / FILE_NAME)
    (folder / f"{_TABLE}.json").write_text(json.dumps(_rows(slots, answers)), encoding="utf-8")
    write_dialogs(folder / "dialogs" / "train.jsonl", map(labelled, training))


def _column(name: str, kind: str) -> dict[str, str]:
    return {"type": kind, "about": _ABOUT.get(name, name)}


def _rows(slots: dict[str, list[str]], answers: list[str]) -> list[dict[str, str]]:
    """The corpus has an ontology and no database, so these rows only spell out its values."""
    return [
        {name: f"{name} {row}" for name in (LABEL, *answers)}
        | {name: values[row % len(values)] for name, values in slots.items()}
        for row in range(max(map(len, slots.values())))
    ]
