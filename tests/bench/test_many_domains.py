"""MultiWOZ and Schema-Guided Dialogue, on corpora made up here in their layouts."""

import json

import pytest

from slotwise.bench import multiwoz, sgd
from slotwise.bench.corpora.multiwoz import bot_file, read_split
from slotwise.bench.corpora.sgd import SgdSplit
from slotwise.bench.run import Run
from slotwise.neural.progress import silent
from weights.scripts import rebuild

TOWNS = ("ely", "diss", "hove", "ware", "bath", "york")
CITIES = ("Oslo", "Porto", "Lyon", "Cork", "Graz", "Turin")
SLOTS = {"city": {"is_categorical": False}, "seats": {"is_categorical": True}}


def service(name):
    slots = [
        {"name": "city", "description": "Where to", "is_categorical": False, "possible_values": []}
    ]
    intents = [{"description": "Go away", "required_slots": ["city"], "optional_slots": {}}]
    return {"service_name": name, "slots": slots, "intents": intents}


def guided(name, city, remark=""):
    def said(text, act, values, state=None):
        actions = [{"act": act, "slot": "city", "values": values}]
        frame = {"service": name, "actions": actions, "state": {"slot_values": state}}
        return {"utterance": text, "frames": [frame]}

    turns = [
        said(f"take me to {city}{remark}", "INFORM", [city], {"city": [city]}),
        said("How about Bern?", "OFFER", ["Bern"]),
        said("fine", "SELECT", [], {"city": ["Berne", "Bern"]}),
        said("Good.", "GOODBYE", []),
    ]
    return {"services": [name], "turns": turns}


@pytest.fixture
def data(tmp_path):
    for split, names in {"train": ["Bus_1"], "dev": ["Bus_1", "Bus_2"]}.items():
        folder = tmp_path / "data/sgd" / split
        folder.mkdir(parents=True)
        dialogs = [guided(name, city) for name in names for city in CITIES * 10]
        dialogs.append(guided("Bus_1", "Nice", " for dinner"))
        (folder / "schema.json").write_text(json.dumps([*map(service, names)]))
        (folder / "dialogues_001.json").write_text(json.dumps(dialogs))
    (tmp_path / "data/multiwoz").mkdir()
    for split, towns in {"train": TOWNS * 40, "test": ("ely", "soham")}.items():
        lines = ["# id\tturn\tlast\tsystem\tuser\ttrain-destination\thotel-parking\thotel-type\t"]
        for number, town in enumerate(towns):
            parking = "do not care" if number % 2 else "true"
            lines += [
                f"{number}\t0\tFalse\t\ta train to {town}\t{town}\tnone\tnone",
                f"{number}\t1\tTrue\tok\tand a guest house\t{town}\t{parking}\tfalse",
            ]
        (tmp_path / f"data/multiwoz/{split}.tsv").write_text("\n".join(lines))
    return tmp_path / "data"


def test_multiwoz_labels_become_states_and_only_training_gives_values(data):
    assert read_split(data, "test")[1].turns[1].state == {
        "train": {"destination": "soham"},
        "hotel": {"parking": {"dontcare": True}, "type": "guest house"},
    }
    slots = bot_file(read_split(data, "train"))["tasks"]["train"]["slots"]
    assert slots["destination"]["lookup"] == [*TOWNS]


def test_a_value_that_the_system_offered_is_logged_as_it_was_said(data):
    split = SgdSplit(data, "train")
    _, second = split.logged(next(split.dialogs())).turns
    assert [(act.act, act.values) for act in second.acts] == [("propose", {"city": "Bern"})]
    assert second.state == {"Bus_1": {"city": "Bern"}}


@pytest.mark.parametrize(
    ("goal", "score"),
    [
        ({"city": "york new", "seats": 2}, 1),
        ({"city": "NYC", "seats": 2}, 1),
        ({"city": "new yor", "seats": 2}, 0.93),
        ({"city": "NYC", "seats": 22}, 0),
        ({"city": "NYC"}, 0),
    ],
)
def test_only_an_open_value_gets_part_marks(goal, score):
    labels = {"city": ["New York", "NYC"], "seats": ["2"]}
    assert sgd.frame_score(goal, labels, SLOTS) == score


def test_training_on_one_service_carries_over_to_another(data, tmp_path):
    metrics = sgd.sgd(Run(tmp_path / "scratch", silent, data)).metrics
    assert metrics["seen_joint_goal"] > 80
    assert metrics["unseen_joint_goal"] > 80


def test_multiwoz_is_trained_and_scored(data, tmp_path):
    assert multiwoz.multiwoz(Run(tmp_path / "scratch", silent, data)).metrics["joint_goal"] >= 50


def test_the_shipped_weights_learn_from_no_dialog_that_mentions_dining(data, tmp_path):
    (tmp_path / "tables.yml").write_text("{}")
    teachers = rebuild.teachers_of(data, tmp_path, tmp_path / "scratch")
    dialogs = [each for t in teachers for each in (*t.for_understanding, *t.for_tracking)]
    assert len(dialogs) == 300
    assert not any("dinner" in dialog.model_dump_json() for dialog in dialogs)


def test_the_corpora_have_their_published_sizes(corpora):
    assert sum(len(dialog.turns) for dialog in read_split(corpora, "test")) == 7368
    assert sum(1 for _ in SgdSplit(corpora, "dev").dialogs()) == 2482
