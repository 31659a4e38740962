"""The neural tracker in the town, whose understanding takes no words: all that is tracked from
a message here was learned from the logs."""

import itertools
import json
import shutil
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import torch

from slotwise import Bot, SlotwiseError
from slotwise.config.definition import load_definition
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import exactly
from slotwise.dialog.events import Understood
from slotwise.dialog.logged import LoggedDialog
from slotwise.dst.features import TurnFeaturizer
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.neural.export import exported_weights
from slotwise.neural.runtime import PARSER, TRACKER, parser_folder
from slotwise.runtime.model import current_model
from slotwise.testing.scores import track
from slotwise.training.dst.network import TrackerNetwork

TOWN = Path(__file__).parents[1] / "town"
NEURAL = {"dst: focus": "dst: neural"}
OPENINGS = ("i fancy", "we fancy", "tonight i fancy", "i think i fancy", "oh i fancy")


def town_with(folder, dialogs, add=""):
    shutil.copytree(TOWN, folder)
    text = (folder / "bot.yml").read_text().replace("dst: focus", "dst: neural")
    (folder / "bot.yml").write_text(text + add)
    (folder / "dialogs").mkdir()
    (folder / "dialogs/logs.jsonl").write_text("\n".join(map(json.dumps, dialogs)))
    return folder


def turn(user, **goal):
    return {"user": user, "meaning": [], "state": {"find": goal}}


def logs():
    pairs = itertools.permutations(("italian", "thai"), 2)
    for (food, other), opening, area in itertools.product(pairs, OPENINGS, ("north", "south")):
        turns = [
            turn(f"{opening} {food}", food=food),
            turn(f"my aunt hates {other}", food=food),
            turn(f"{opening} the {area}", food=food, area=area),
            turn("surprise me", food={"dontcare": True}, area=area),
        ]
        yield from [{"turns": turns}] * 6


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    return Bot.load(town_with(tmp_path_factory.mktemp("taught") / "bot", logs()))


def states(bot, *turns):
    dialog = LoggedDialog(turns=[{"meaning": [], **each} for each in turns])
    return [each.state.get("find") for each in track(bot, dialog).turns]


def test_it_learns_wordings_from_logs_and_applies_them_to_values_that_they_lack(taught):
    said = ("i fancy chinese", "my aunt hates thai", "we fancy the east", "surprise me")
    assert states(taught, *({"user": each} for each in said)) == [
        {"food": "chinese"},
        {"food": "chinese"},
        {"food": "chinese", "area": "east"},
        {"food": {"dontcare": True}, "area": "east"},
    ]


def test_it_weighs_the_whole_n_best_list(taught):
    texts = {"i fancy tie": 0.3, "i fancy italian": 0.25, "oh i fancy italian": 0.25}
    guesses = [{"text": text, "score": score} for text, score in texts.items()]
    assert states(taught, {"user": "i fancy tie", "hypotheses": guesses}) == [{"food": "italian"}]


def test_the_shipped_tracker_keeps_ranges_and_exclusions_from_acts_alone(build_town):
    bot = build_town(replace=NEURAL)
    wishes = [("food", {"not": ["thai"]}), ("price", {"below": 30}), ("price", {"min": 15})]
    turns = [
        {"user": "", "meaning": [{"act": "inform", "task": "find", "slot": slot, "value": value}]}
        for slot, value in [*wishes, ("area", {"any": ["north", "east"]})]
    ]
    assert states(bot, *turns)[-1] == {
        "food": {"not": ["thai"]},
        "price": {"min": 15, "below": 30},
        "area": {"any": ["north", "east"]},
    }


@pytest.mark.parametrize("text", ["thai", "somewhere thai up north , and not too dear please"])
def test_torch_and_onnx_agree(town, talk, text):
    talk.say('/lodge{"area": "north"}', text)
    catalog = SoftKnowledgeBase(town.schema, load_definition(TOWN).tables)
    event = Understood((UserAct(User.INFORM, "find", "food", exactly("thai"), score=0.7),))
    features = TurnFeaturizer(town.schema, catalog)(event, talk.mean(*event.acts))
    inputs = {name: each[None] for name, each in features.inputs.items()}
    network = TrackerNetwork().eval()
    network.load_state_dict(exported_weights(TRACKER))
    with torch.no_grad():
        original = network(**{name: torch.from_numpy(each) for name, each in inputs.items()})
    (exported,) = onnxruntime.InferenceSession(TRACKER).run(None, inputs)
    np.testing.assert_allclose(original.numpy(), exported, atol=1e-3)


def test_new_logs_retrain_the_tracker_and_keep_the_understanding(
    dining_folder, tmp_path, monkeypatch
):
    monkeypatch.setattr("slotwise.training.dst.rounds.GENERATED_TURNS", 50)
    folder = shutil.copytree(dining_folder, tmp_path / "bot")
    before = current_model(load_definition(folder)).folder
    with (folder / "bot.yml").open("a") as file:
        print("pipeline: {dst: neural}", file=file)
    (folder / "dialogs").mkdir()
    said = {"user": "italian please", "state": {"find_restaurant": {"food": "italian"}}}
    (folder / "dialogs/logs.jsonl").write_text(json.dumps({"turns": [said]}))
    assert current_model(load_definition(folder)) is None

    titles = set()
    bot = Bot.load(folder, progress=lambda items, title, total: titles.add(title) or items)
    after = current_model(load_definition(folder)).folder
    assert "Training" not in titles
    assert parser_folder(after) == parser_folder(before) == PARSER
    assert (after / "dst.onnx").read_bytes() != TRACKER.read_bytes()
    assert bot.conversation().say("not thai").state == {
        "find_restaurant": {"food": {"not": ["thai"]}}
    }


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ({"state": {"fnd": {}}}, "logs.jsonl:2: turn 1: the bot has no task 'fnd'; did you mean"),
        ({"state": {"find": {"fod": "thai"}}}, "find has no slot 'fod'; did you mean 'food'"),
        ({"state": {"find": {"price": "low"}}}, "price is of type number"),
        ({"state": {"find": {"food": {"neither": 1}}}}, "should be a value, or a constraint"),
        ({"requested": ["phon"]}, "no column 'phon'"),
    ],
)
def test_a_mistake_in_the_logs_is_named_with_its_line(tmp_path, labels, message):
    dialogs = [{"turns": [turn("hi")]}, {"turns": [{"user": "hi", **labels}]}]
    with pytest.raises(SlotwiseError, match=message):
        Bot.load(town_with(tmp_path / "bot", dialogs))


def test_with_neither_shipped_weights_nor_logs_it_follows_the_acts(tmp_path):
    folder = town_with(tmp_path / "bot", [], add="pretrained: false\nlearning: {dialogs: 50}\n")
    reply = Bot.load(folder).conversation().say('/find{"food": "thai"}')
    assert reply.state == {"find": {"food": "thai"}}
