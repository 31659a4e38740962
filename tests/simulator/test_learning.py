import statistics
from functools import partial

import numpy as np
import pytest
import torch
from gymnasium.utils.env_checker import check_env

from slotwise import make_environment
from slotwise.config.definition import load_definition
from slotwise.neural.export import exported_weights
from slotwise.neural.progress import silent
from slotwise.neural.runtime import POLICY, USER
from slotwise.policy.learned_strategy import LearnedChooser, move_of, policy_input_of
from slotwise.policy.strategy import MoveKind, RuleChooser
from slotwise.runtime.bot import Bot
from slotwise.simulator.dialog import Reward
from slotwise.simulator.environment import SimulatedEnvironment
from slotwise.simulator.gym import GymEnvironment
from slotwise.simulator.workers import rollout_workers
from slotwise.training.bot import train
from slotwise.training.reinforcement import policy as imitation
from slotwise.training.reinforcement.network import PolicyNetwork
from slotwise.training.reinforcement.policy import train_policy
from slotwise.training.reinforcement.rollouts import scores_of


def environment_of(bot, user=None, rates=(0.3,), **reward):
    return SimulatedEnvironment(bot.schema, bot.tables, user, rates, Reward(**reward))


def situations_of(environment, seeds):
    found = []
    for seed in seeds:
        environment.play(
            seed, lambda situation: found.append(situation) or RuleChooser()(situation)
        )
    return found


@pytest.mark.parametrize("learner", ["ppo", "dqn", "bbq"])
def test_each_learner_improves_on_the_rules_that_it_starts_from(
    lamps, learner, tmp_path, monkeypatch
):
    monkeypatch.setattr(imitation, "DIALOGS", 300)
    reward = {"success": 0, "wrong_offer": -10}  # far from what the rules were written for
    with rollout_workers(lambda: [environment_of(lamps, USER, [0], **reward)]) as workers:
        train_policy(
            workers, learner, 3000 if learner == "ppo" else 1000, tmp_path / "policy.onnx", silent
        )
    evaluation, learned = (
        environment_of(lamps, USER, [0], **reward),
        LearnedChooser(tmp_path / "policy.onnx"),
    )
    gains = [
        evaluation.play(s, learned).reward - evaluation.play(s, RuleChooser()).reward
        for s in range(300)
    ]
    assert statistics.fmean(gains) > 0.2


def test_the_exported_policy_agrees_with_its_network(lamps):
    network, choose = PolicyNetwork(), LearnedChooser(POLICY)
    network.load_state_dict(exported_weights(POLICY))
    for situation in situations_of(environment_of(lamps), range(30)):
        view = policy_input_of(situation)
        assert choose(situation) == move_of(situation, int(scores_of(network, view).argmax()))
        plain, padded = scores_of(network, view), scores_of(network, view.padded(9))
        torch.testing.assert_close(plain[view.allowed], padded[view.padded(9).allowed])


def test_no_move_is_allowed_that_would_seem_deaf(lamps):
    for situation in situations_of(environment_of(lamps, rates=[0]), range(150)):
        task = situation.state.task(situation.search.name)
        moves = [move_of(situation, n) for n in np.flatnonzero(policy_input_of(situation).allowed)]
        questions = [move for move in moves if move.kind is not MoveKind.PRESENT]
        assert moves and {move.kind for move in questions} <= {MoveKind.ASK}
        assert not {move.slot for move in questions} & {*task.constraints, *task.asked}
        assert not (questions and situation.lookup.count <= 1)


def test_the_environment_passes_the_checker_and_pays_out_the_dialogs_reward(lamps):
    environment = GymEnvironment(environment_of(lamps, USER, wrong_offer=0))
    check_env(environment, skip_render_check=True)
    environment.reset(seed=1)
    total, is_over = 0, False
    while not is_over:
        _, reward, is_over, _, info = environment.step(environment.action_space.n - 1)
        total += reward
    assert info == {"success": True} and 0 < total <= 18


def test_a_bots_folder_makes_an_environment(make_lamps):
    environment = make_environment(make_lamps(), user="agenda")
    observation, info = environment.reset(seed=0)
    assert observation in environment.observation_space
    assert info["goal"][0]["task"] == "find_lamp"


def test_training_on_ray_gives_the_same_policy(lamps, tmp_path, monkeypatch):
    monkeypatch.setattr(imitation, "DIALOGS", 50)
    make = partial(SimulatedEnvironment, lamps.schema, lamps.tables, USER, [0.3], Reward())
    for address in (None, "local"):
        with rollout_workers(lambda: [make()], address) as workers:
            train_policy(workers, "ppo", 250, tmp_path / f"{address}.onnx", silent)
    assert (tmp_path / "None.onnx").read_bytes() == (tmp_path / "local.onnx").read_bytes()


def test_a_new_reward_trains_the_policy_and_keeps_the_other_stages(make_lamps):
    folder = make_lamps()
    first = train(load_definition(folder))
    assert (first.folder / "policy.onnx").read_bytes() == POLICY.read_bytes()
    with (folder / "bot.yml").open("a") as file:
        print("reward: {wrong_offer: -5}\nlearning: {dialogs: 250}", file=file)
    second = train(load_definition(folder))
    assert (second.folder / "policy.onnx").read_bytes() != POLICY.read_bytes()
    assert (second.folder / "dst.onnx").read_bytes() == (first.folder / "dst.onnx").read_bytes()


def test_the_shipped_policy_asks_before_it_offers_and_offers_a_lone_match(lamps, talk_to):
    talk = talk_to(Bot.load(lamps.folder))
    assert talk.acts("/find_lamp").startswith("ask:")
    (table,) = lamps.tables.values()
    cheapest = min(table.columns["price"].values)
    assert talk.acts(f'/inform{{"price": {cheapest}}}') == "offer"
