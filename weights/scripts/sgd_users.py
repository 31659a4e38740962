"""The users of Schema-Guided Dialogue, as goals for the seq2seq user to learn from."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from slotwise.bench.corpora.sgd import DONTCARE, USER_ACTS, Json, SgdSplit, turn_pairs
from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import DontCare, OneOf
from slotwise.simulator.corpus_dialogs import CorpusDialog, Exchange
from slotwise.simulator.goal_progress import SystemTurn

_BARE = {
    "NOTIFY_SUCCESS": Say.DONE,
    "NOTIFY_FAILURE": Say.NO_MATCH,
    "REQ_MORE": Say.ANYTHING_ELSE,
    "INFORM_COUNT": Say.COUNT,
}


def corpus_dialogs_of(split: SgdSplit, dialog: Json) -> Iterator[CorpusDialog]:
    """One for each intent that the user pursued."""
    runs = groupby(_frames(dialog), lambda pair: _intent_of(pair[0]))
    for (service, intent), run in runs:
        exchanges = list(_exchanges(service, list(run)))
        spoken = [act.slot for _, acts in exchanges for act in acts if act.slot]
        kinds = {act["act"] for prompt, _ in exchanges for act in prompt.acts}
        slots = list(split.slots[service])
        answers = [slot for slot in dict.fromkeys(spoken) if slot not in slots]
        if intent != "NONE":
            yield CorpusDialog(service, slots, answers, Say.CONFIRM in kinds, exchanges)


def _frames(dialog: Json) -> Iterator[tuple[Json, list[Json]]]:
    """Each of the user's frames, with those of its service in the system's turn before it."""
    for system, user in turn_pairs(dialog):
        told = system["frames"] if system else ()
        for frame in user["frames"]:
            yield frame, [each for each in told if each["service"] == frame["service"]]


def _intent_of(frame: Json) -> tuple[str, str]:
    return frame["service"], frame["state"]["active_intent"]


def _exchanges(service: str, run: list[tuple[Json, list[Json]]]) -> Iterator[Exchange]:
    offer = None
    for number, (frame, replies) in enumerate(run):
        # What was said before a goal began belongs to the one before.
        told = [act for reply in replies for act in reply["actions"]] if number else []
        offer = _cells(told, "OFFER") or offer
        acts = [{"task": service, **act} for act in _bot_acts(told)]
        yield SystemTurn(acts, offer), tuple(_user_acts(service, frame["actions"]))


def _cells(acts: list[Json], kind: str) -> dict[str, Any]:
    return {act["slot"]: act["canonical_values"][0] for act in acts if act["act"] == kind}


def _bot_acts(told: list[Json]) -> Iterator[Json]:
    if _cells(told, "OFFER"):
        yield {"act": Say.OFFER}
    if values := _cells(told, "CONFIRM"):
        yield {"act": Say.CONFIRM, "values": values}
    for act in told:
        if act["act"] in ("REQUEST", "INFORM"):
            yield {"act": Say.ASK if act["act"] == "REQUEST" else Say.ANSWER, "slot": act["slot"]}
        elif act["act"] in _BARE:
            yield {"act": _BARE[act["act"]]}


def _user_acts(service: str, acts: list[Json]) -> Iterator[UserAct]:
    for act in acts:
        if act["act"] == "INFORM":
            value = act["canonical_values"][0]
            constraint = DontCare() if value == DONTCARE else OneOf((value,))
            yield UserAct(User.INFORM, service, act["slot"], constraint)
        elif act["act"] == "REQUEST":
            yield UserAct(User.REQUEST, service, act["slot"])
        elif act["act"] == "SELECT":  # taking a row ends a search, as thanks do here
            yield UserAct(User.THANK)
        elif not act["act"].endswith("_INTENT"):
            yield UserAct(USER_ACTS[act["act"]])
