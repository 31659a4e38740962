"""`slotwise bench simulator`: how well a user's next acts are foreseen from their goal and call."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import torch

from slotwise.bench.corpora.dstc2 import Call, CallAct, CallTurn, Dstc2Corpus, Ontology, pairs
from slotwise.bench.dstc2.dialogs import BARE_USER_ACTS, DONTCARE, TASK, bot_acts, topic
from slotwise.bench.run import BenchResult, Run
from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import Constraint, DontCare, OneOf
from slotwise.neural.runtime import open_session
from slotwise.simulator.agenda_user import AgendaUser
from slotwise.simulator.corpus_dialogs import CorpusDialog
from slotwise.simulator.goal_progress import SystemTurn
from slotwise.simulator.goals import Goal
from slotwise.simulator.seq2seq_user import NETWORK_FILE, Seq2SeqUser
from slotwise.training.user import UserNetwork, export_user, fit_user

EPOCHS = 20
RATE = 8e-3
DRAWS = 20
THRESHOLDS = [step / 20 for step in range(1, 20)]

Pair = tuple[str, str | None]  # an act in the corpus's words, and its slot
Meant = tuple[str, str | None, str]  # the same, with its value
Chances = Mapping[Pair, float]

_NAMES = {kind: name for name, kind in BARE_USER_ACTS.items()}


@dataclass(frozen=True)
class Case:
    corpus_dialog: CorpusDialog
    prompts: Sequence[frozenset[Pair]]
    said: Sequence[frozenset[Pair]]


def simulator(run: Run) -> BenchResult:
    corpus = Dstc2Corpus(run.data)
    train, dev, scored = (
        [_case(call, corpus.ontology) for call in corpus.split(name)]
        for name in ("train", "dev", "dev" if run.validation else "test")
    )
    started = time.perf_counter()
    torch.manual_seed(0)
    network = UserNetwork()
    fit_user(network, (case.corpus_dialog for case in train), EPOCHS, RATE, run.progress)
    export_user(network, run.scratch / NETWORK_FILE)
    seconds = time.perf_counter() - started
    session = open_session(run.scratch / NETWORK_FILE)
    rng = Random(0)

    def learned(case: Case) -> Iterator[Chances]:
        user = Seq2SeqUser(rng, session)
        for progress, _ in case.corpus_dialog.replay():
            yield _shares(user.guess(progress, DRAWS, honest=False))

    def agenda(case: Case) -> Iterator[Chances]:
        users = [AgendaUser(rng) for _ in range(DRAWS)]
        leaving = [UserAct(User.THANK), UserAct(User.BYE)]
        for progress, _ in case.corpus_dialog.replay():
            yield _shares([user.speak(progress) or leaving for user in users])

    guessers = {"act_f1": learned, "agenda_act_f1": agenda, "bigram_act_f1": _bigram(train)}
    metrics = {}
    for name, guess in run.progress(guessers.items(), "Scoring", len(guessers)):
        tuning = _guessed(guess, dev)
        turns = _guessed(guess, scored)
        best = max(THRESHOLDS, key=lambda threshold: micro_f1(tuning, threshold))
        metrics[name] = round(100 * micro_f1(turns, best), 2)
    return BenchResult(metrics, seconds)


def micro_f1(turns: Iterable[tuple[Chances, frozenset[Pair]]], threshold: float) -> float:
    hits = total = 0
    for chances, said in turns:
        guessed = {pair for pair, chance in chances.items() if chance >= threshold}
        hits += len(guessed & said)
        total += len(guessed) + len(said)
    return 2 * hits / max(total, 1)


def _guessed(
    guess: Callable[[Case], Iterable[Chances]], cases: Sequence[Case]
) -> list[tuple[Chances, frozenset[Pair]]]:
    return [turn for case in cases for turn in zip(guess(case), case.said, strict=True)]


def _shares(draws: Sequence[Sequence[UserAct]]) -> Chances:
    counts = Counter(
        (_NAMES.get(act.type, act.type.value), act.slot) for acts in draws for act in acts
    )
    return {pair: count / len(draws) for pair, count in counts.items()}


def _bigram(train: Sequence[Case]) -> Callable[[Case], Iterator[Chances]]:
    """By the system's acts and slots; where those are new, by its acts; and else by nothing."""

    def contexts(prompt: frozenset[Pair]) -> tuple[object, ...]:
        return prompt, frozenset(act for act, _ in prompt), None

    seen: Counter[object] = Counter()
    counts: dict[object, Counter[Pair]] = defaultdict(Counter)
    for case in train:
        for prompt, said in zip(case.prompts, case.said, strict=True):
            for context in contexts(prompt):
                seen[context] += 1
                counts[context].update(said)

    def guess(case: Case) -> Iterator[Chances]:
        for prompt in case.prompts:
            context = next(each for each in contexts(prompt) if seen[each])
            yield {pair: count / seen[context] for pair, count in counts[context].items()}

    return guess


def _case(call: Call, ontology: Ontology) -> Case:
    """The goal is the task that the caller was set. No turn's labelled state is read."""
    slots = list(ontology.informable)
    constraints = {
        slot: _constraint(value) for slot, value in call.task.constraints if value != DONTCARE
    }
    goal = Goal(TASK, constraints, tuple(call.task.requests))
    said = [
        list(_meant(label.acts, turn)) for turn, label in zip(call.turns, call.labels, strict=True)
    ]
    exchanges = list(zip(_prompts(call.turns), map(_user_acts, said), strict=True))
    answers = [slot for slot in ontology.requestable if slot not in slots]
    return Case(
        CorpusDialog(TASK, slots, answers, False, exchanges, goal),
        prompts=[_without_values(_meant(turn.acts, turn)) for turn in call.turns],
        said=[_without_values(acts) for acts in said],
    )


def _without_values(acts: Iterable[Meant]) -> frozenset[Pair]:
    return frozenset((act, slot) for act, slot, _ in acts)


def _meant(acts: Sequence[CallAct], turn: CallTurn) -> Iterator[Meant]:
    for act in acts:
        if not act.slots:
            yield act.act, None, ""
        for slot, value in act.slots:
            yield act.act, {"slot": value, "this": topic(turn)}.get(slot, slot), value


def _user_acts(said: Sequence[Meant]) -> tuple[UserAct, ...]:
    acts = []
    for act, slot, value in said:
        if act in BARE_USER_ACTS:
            acts.append(UserAct(BARE_USER_ACTS[act]))
        elif act == User.INFORM:
            acts.append(UserAct(User.INFORM, TASK, slot, _constraint(value)))
        elif act == User.REQUEST:
            acts.append(UserAct(User.REQUEST, TASK, slot))
    return tuple(acts)


def _constraint(value: str) -> Constraint:
    return DontCare() if value == DONTCARE else OneOf((value,))


def _prompts(turns: Sequence[CallTurn]) -> Iterator[SystemTurn]:
    """The corpus offers a venue anew with each answer about it."""
    offer: dict[str, Any] = {}
    for turn in turns:
        acts = []
        for act in bot_acts(turn):
            if act.act is Say.GREET:
                continue
            if act.act is Say.OFFER:
                if act.values.get("name") == offer.get("name"):
                    continue
                offer = dict(act.values)
            told = {"act": act.act, "task": TASK, "slot": act.slot, "value": act.value}
            if act.act is Say.NOTED and isinstance(act.value, str):  # not "don't care"
                told["values"] = {act.slot: act.value}
            acts.append(told)
        unmet = {slot: _constraint(value).as_json() for slot, value in pairs(turn.acts, "canthelp")}
        yield SystemTurn(acts, offer, {TASK: unmet})
