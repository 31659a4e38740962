"""The neural belief tracker as a stage."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from pathlib import Path

import numpy as np

from slotwise.dialog.acts import BASKET_EDITS, LIKELY, User, UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint, amend
from slotwise.dialog.events import BeliefUpdated, Understood
from slotwise.dialog.references import ambiguous_intents
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.dst.features import TurnFeatures, TurnFeaturizer
from slotwise.dst.focus import NEGLIGIBLE, FocusTracker
from slotwise.neural.runtime import open_session

NETWORK_FILE = "dst.onnx"
UNTAUGHT_FILE = "dst.untaught"  # empty; beside a tracker that has seen none of the bot's logs
NOTICEABLE = 0.01  # a smaller change of belief is not worth storing

Beliefs = Mapping[tuple[str, str], Belief]

# The network has not learned these acts, and would take the words in them for constraints.
_UNWEIGHED = (
    *(User.UNDO, User.CANCEL, User.HESITATE, User.RECALL, User.AMEND, User.REVOKE),
    *(User.WISH, User.QUESTION, User.COMPARE, User.LESS, User.MORE, User.SIMILAR, User.REJECT),
    *(User.AVERAGE, User.RANGE, User.TOTAL, User.TOP, User.EXPLAIN, User.RECAP),
    *(*BASKET_EDITS, User.BASKET, User.OFF_TOPIC),
)


class NeuralTracker:
    subscribes = (Understood,)
    publishes = (BeliefUpdated,)

    def __init__(self, schema: Schema, catalog: Catalog, model: Path) -> None:
        self.featurize = TurnFeaturizer(schema, catalog)
        self._session = open_session(model / NETWORK_FILE)
        self._focus = FocusTracker(schema, catalog)
        # Until it has learned from a real recogniser's logs, it trusts the first guess too much.
        self._is_taught = not (model / UNTAUGHT_FILE).exists()

    def reindex(self) -> None:
        self.featurize = TurnFeaturizer(self.featurize.schema, self.featurize.catalog)

    def reloaded(self, model: Path) -> "NeuralTracker":
        other = copy(self)
        other._session = open_session(model / NETWORK_FILE)
        return other

    def handle(self, event: Understood, state: State) -> Iterator[BeliefUpdated]:
        is_spoken = state.message and len(state.message.hypotheses) > 1
        is_taught = self._is_taught
        by_rule = is_settled(event, state, is_taught=is_taught) or (is_spoken and not is_taught)
        if by_rule or not (features := self.featurize(event, state)):
            yield from self._focus.handle(event, state)
        else:
            yield from self.weigh(features, state)

    def weigh(self, features: TurnFeatures, state: State) -> Iterator[BeliefUpdated]:
        (scores,) = self._session.run(None, {k: v[None] for k, v in features.inputs.items()})
        beliefs, requests = _distributions(features, scores[0].astype(np.float64))
        heard = _revised(state, beliefs, requests)
        changes: dict[str, dict[str, Belief]] = defaultdict(dict)
        for (task, slot), belief in beliefs.items():
            if _differs(state.task(task).beliefs.get(slot, Belief()), belief):
                changes[task][slot] = belief
        yield BeliefUpdated(dict(changes), heard)


def is_settled(event: Understood, state: State, *, is_taught: bool = True) -> bool:
    """Whether the acts leave nothing to weigh: they are a button's, or are about no slot.

    Once it has learned from logs, the tracker may also overrule a reading that was checked.
    """
    is_checked = event.is_final and not (is_taught and event.acts)
    is_sure = (event.stated or is_checked) and all(act.score == 1 for act in event.acts)
    acts = (*event.acts, *state.heard)  # as they were said, and with their references resolved
    is_unweighed = any(act.type in _UNWEIGHED and act.score > LIKELY for act in acts)
    return bool(is_sure or is_unweighed or ambiguous_intents(state.heard))


def _distributions(features: TurnFeatures, scores: np.ndarray) -> tuple[Beliefs, list[UserAct]]:
    slots, odds = features.inputs["slots"], np.exp(scores.clip(-30, 30))
    totals = np.bincount(slots, odds)[slots]
    weights: dict[tuple[str, str], dict[Constraint, float]] = {}
    requests = []
    for option, own, total in zip(features.options, odds.tolist(), totals.tolist(), strict=True):
        chance = round(own / (total + option.is_request), 4)
        if option.is_request and chance > NOTICEABLE:
            requests.append(UserAct(User.REQUEST, option.task, option.slot, score=chance))
        elif not option.is_request:
            held = weights.setdefault((option.task, option.slot), {})
            if option.constraint and chance > NEGLIGIBLE:
                held[option.constraint] = own / total
    return {key: Belief.of(each) for key, each in weights.items()}, requests


def _revised(state: State, beliefs: Beliefs, requests: list[UserAct]) -> tuple[UserAct, ...]:
    """The message's acts as the tracker now sees them, so that the reply fits the belief."""
    asked = {(act.task, act.slot): act for act in requests}
    acts = []
    for act in state.heard:
        belief = beliefs.get((act.task or "", act.slot or ""))
        if act.type is User.REQUEST and act.task and act.slot:
            if weighed := asked.pop((act.task, act.slot), None):
                acts.append(replace(act, score=weighed.score))
        elif act.type is User.INFORM and act.constraint and belief:
            # A constraint bears the act out if saying it again would change nothing.
            borne = sum(p for each, p in belief.weights if amend(each, act.constraint) == each)
            acts.append(replace(act, score=min(borne, 1.0)))
        else:
            acts.append(act)
    covered = {(a.task, a.slot) for a in acts if a.score > LIKELY and a.type is not User.REQUEST}
    for (task, slot), belief in beliefs.items():
        new, old = belief.likeliest, state.task(task).constraints.get(slot)
        if new and new != old and (task, slot) not in covered:
            acts.append(UserAct(User.INFORM, task, slot, new, score=belief.confidence))
    return (*acts, *asked.values())


def _differs(old: Belief, new: Belief) -> bool:
    before, after = dict(old.weights), dict(new.weights)
    moved = (abs(before.get(each, 0) - after.get(each, 0)) for each in before.keys() | after.keys())
    return old.likeliest != new.likeliest or any(each > NOTICEABLE for each in moved)
