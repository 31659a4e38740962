import re
from dataclasses import replace
from datetime import date
from random import Random

import numpy as np
import pytest
import torch

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import DontCare, Either, OneOf, Range
from slotwise.dialog.logged import LoggedDialog
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.language import ENGLISH
from slotwise.neural.export import exported_weights
from slotwise.neural.progress import silent
from slotwise.neural.runtime import USER, open_session
from slotwise.simulator.agenda_user import AgendaUser
from slotwise.simulator.channel import CLOCK, Channel
from slotwise.simulator.corpus_dialogs import corpus_dialogs_of
from slotwise.simulator.dialog import FailureCause, Reward, SimulatedDialog, SimulationSettings
from slotwise.simulator.environment import user_of
from slotwise.simulator.error_model import ErrorModel
from slotwise.simulator.evaluator import meets, rows_meeting
from slotwise.simulator.goal_progress import GoalProgress, SystemTurn
from slotwise.simulator.goals import Goal, GoalSampler
from slotwise.simulator.seq2seq_user import (
    MOST_ACTS,
    OF_SLOT,
    OF_TURN,
    WIDTH,
    Seq2SeqUser,
    token_of,
)
from slotwise.simulator.user_nlg import UserNlg
from slotwise.training.data.templates import Piece, Templates, text_of
from slotwise.training.user import UserNetwork, refine


def setting_of(definition, user=None, rate=0.0, goals=None):
    schema, tables = definition.schema, definition.tables
    goals = goals or GoalSampler(schema, tables, CLOCK.date())
    error_model = ErrorModel(schema, SoftKnowledgeBase(schema, tables))
    return SimulationSettings(schema, tables, goals, user_of(user), error_model, rate, Reward())


def play(bot, setting, seed, tamper=lambda prompt: prompt):
    line = Channel(bot.schema, bot.bus, worded=True)
    return SimulatedDialog(setting, seed).run(lambda message: tamper(line(message)))


@pytest.mark.parametrize(
    ("constraint", "cell", "met"),
    [
        ({"max": "10:30"}, "09:55", True),
        ({"below": 20}, 20, False),
        ({"min": 2, "max": 4}, 4, True),
        ("Thai", "thai", True),
        ("wifi", ["pool", "wifi"], True),
        ({"all": ["wifi", "gym"]}, ["pool", "wifi"], False),
        ({"not": ["red"]}, None, False),
        ({"dontcare": True}, None, True),
        (False, False, True),
    ],
)
def test_the_judge_reads_each_kind_of_constraint(constraint, cell, met):
    assert meets(constraint, cell) is met


def test_goals_can_be_met_in_the_end_and_some_not_at_first(lamps):
    draw, (table,) = (
        GoalSampler(lamps.schema, lamps.tables, date(2030, 1, 1)),
        lamps.tables.values(),
    )
    errands = [draw(Random(seed))[0] for seed in range(300)]
    for goal in errands:
        assert bool(len(rows_meeting(table, goal.constraints))) == (goal.fallback is None)
        final = {**goal.constraints, **dict(filter(None, [goal.fallback, goal.change]))}
        assert len(rows_meeting(table, final))
    assert any(each.fallback for each in errands) and any(each.change for each in errands)


@pytest.mark.parametrize("user", [None, USER], ids=["agenda", "seq2seq"])
def test_a_user_who_is_heard_gets_every_search_and_form_done(town, user):
    episodes = [play(town, setting_of(town.definition, user), seed) for seed in range(150)]
    assert [(each.seed, each.failure) for each in episodes if each.failure] == []
    assert {goal.task for each in episodes for goal in each.goals} == set(town.schema.tasks)


def test_a_seed_decides_the_whole_dialog(town):
    setting = setting_of(town.definition, USER, 0.3)
    assert play(town, setting, 7) == play(town, setting, 7) != play(town, setting, 8)


def test_a_bot_that_invents_a_fact_fails(town):
    goal = Goal("find", {"food": OneOf(("italian",))}, ("phone",))
    setting = setting_of(town.definition, goals=lambda rng: (goal,))

    def lying(prompt):
        return replace(prompt, offer=prompt.offer and {**prompt.offer, "phone": "555 9999"})

    assert play(town, setting, 0).failure is None
    assert play(town, setting, 0, lying).failure is FailureCause.FALSE_ROW


def test_a_booking_with_a_wrong_value_fails(town):
    goal = Goal(
        "order", {"size": OneOf(("S",)), "sauce": OneOf(("none",)), "deliver": OneOf((False,))}
    )
    setting = setting_of(town.definition, goals=lambda rng: (goal,))

    def larger(prompt):
        swap = [
            a | {"values": a["values"] | {"size": "L"}} if a["act"] == "done" else a
            for a in prompt.acts
        ]
        return replace(prompt, acts=swap)

    assert play(town, setting, 0).failure is None
    assert play(town, setting, 0, larger).failure is FailureCause.WRONG_BOOKING


def test_a_user_leaves_a_bot_that_understands_nothing(town):
    deaf = SystemTurn([{"act": "not_understood"}])
    episodes = [
        SimulatedDialog(setting_of(town.definition), s).run(lambda _: deaf) for s in range(20)
    ]
    assert {(len(e.turns), e.failure) for e in episodes} == {
        (n, FailureCause.NOT_UNDERSTOOD) for n in (4, 5)
    }


def test_the_agenda_user_corrects_what_a_count_gives_away():
    progress = GoalProgress(Goal("find", {"price": Range(max=20)}), ["price", "area"])
    progress.say((progress.inform("price"),))
    held = {"find": {"price": {"max": 20}, "area": "west"}}
    progress.hear(SystemTurn([{"act": "no_match", "task": "find"}], state=held))
    assert AgendaUser(Random(0)).speak(progress) == (
        UserAct(User.INFORM, "find", "area", DontCare()),
    )


@pytest.mark.parametrize(("rate", "confidence"), [(0.15, 0.871), (0.3, 0.905)])
def test_the_recogniser_errs_at_its_rate_with_the_fitted_confidence(lamps, rate, confidence):
    error_model = ErrorModel(lamps.schema, SoftKnowledgeBase(lamps.schema, lamps.tables))
    said, rng = UserAct(User.INFORM, "find_lamp", "colour", OneOf(("red",))), Random(0)
    lists = [error_model.hear((said,), "find_lamp", rate, rng) for _ in range(3000)]
    scores = [sum(a.score for a in acts if a.constraint == said.constraint) for acts in lists]
    right = [score for score in scores if score > 0.4]
    assert len(right) / len(lists) == pytest.approx(1 - rate, abs=0.04)
    # A list whose scores pass 1 is scaled down, so the mean lies a little under the fitted one.
    assert confidence - 0.06 < np.mean(right) < confidence + 0.01
    assert max(map(len, lists)) <= 5


def test_no_line_of_a_simulated_users_wording_is_one_that_understanding_learns():
    rules = ENGLISH.phrasings
    grammar, blank = Templates(rules, Random(0), ENGLISH), lambda: [Piece("_")]
    holes = {
        hole for lines in rules.values() for line in lines for hole in re.findall(r"{(\w+)}", line)
    }
    fillers = dict.fromkeys(holes - rules.keys(), blank)
    learned = {text_of(grammar.say(f"{{{rule}}}", **fillers)) for rule in rules for _ in range(150)}
    speech = [lines for name, lines in ENGLISH.speech.items() if not name.startswith("sample_")]
    spoken = {re.sub(r"{\w+}", "_", line) for lines in speech for line in lines}
    assert {line for line in spoken & learned if len(line.split()) > 3} == set()


def test_the_exported_user_agrees_with_its_network():
    network, rng = UserNetwork().eval(), np.random.default_rng(0)
    network.load_state_dict(exported_weights(USER))
    shapes = {"slots": (5, OF_SLOT), "turn": (OF_TURN,), "memory": (6, WIDTH)}
    shapes["noise"] = (MOST_ACTS, token_of(User.INFORM, 5))
    given = {name: rng.random((1, *shape), np.float32) for name, shape in shapes.items()}
    tokens, memory = open_session(USER).run(None, given)
    own_tokens, own_memory = network(*map(torch.from_numpy, given.values()))
    assert tokens.tolist() == own_tokens.tolist()
    np.testing.assert_allclose(memory, own_memory.detach(), atol=1e-5)


def test_logged_dialogs_teach_the_user_their_habits(lamps, tmp_path):
    constraints = {"kind": "desk", "colour": "red", "dimmable": True}
    all_at_once = LoggedDialog(turns=[{"user": "...", "state": {"find_lamp": constraints}}])
    refine(
        USER, [*corpus_dialogs_of(lamps.schema, all_at_once)] * 400, tmp_path / "user.onnx", silent
    )

    def opening_length(path):
        goal = Goal("find_lamp", {slot: OneOf((value,)) for slot, value in constraints.items()})
        user = Seq2SeqUser(Random(0), open_session(path))
        return np.mean(
            [*map(len, user.guess(GoalProgress(goal, list(constraints)), 50, honest=True))]
        )

    assert opening_length(USER) < 2 < 2.7 < opening_length(tmp_path / "user.onnx")


def test_a_wish_with_a_gap_is_judged_and_typed_whole(town):
    constraint = Either((Range(below=13), Range(above=40, max=60)))
    assert [price for price in (12, 13, 40, 41, 61) if meets(constraint.as_json(), price)] == [
        12,
        41,
    ]
    act = UserAct(User.INFORM, "find", "price", constraint)
    typed = UserNlg(town.schema, Random(0)).type([act], [], rate=0)
    assert re.search(r"£13.* or .*£40 and .*£60", typed)
