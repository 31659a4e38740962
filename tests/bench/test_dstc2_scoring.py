import csv
import json
import lzma

import pytest

from slotwise.bench.corpora.dstc2 import Dstc2Corpus
from slotwise.bench.dstc2.benchmark import dstc2
from slotwise.bench.dstc2.scoring import TrackerScores
from slotwise.bench.dstc2.trackfile import aligned, read_track
from slotwise.bench.run import Run
from slotwise.errors import SlotwiseError
from slotwise.neural.progress import silent


@pytest.fixture
def perfect(tiny):
    """The track of a tracker that knows the labels."""
    sessions = [
        {
            "session-id": call.id,
            "turns": [
                {
                    "goal-labels": {slot: {value: 1} for slot, value in label.goal.items()},
                    "method-label": {label.method: 1},
                    "requested-slots": dict.fromkeys(label.requested, 1),
                }
                for label in call.labels
            ],
        }
        for call in Dstc2Corpus(tiny).split("test")
    ]
    return {"dataset": "dstc2_test", "wall-time": 1.5, "sessions": sessions}


@pytest.fixture
def score(bench, tmp_path):
    def run(track):
        (tmp_path / "track.json").write_text(json.dumps(track))
        return bench("dstc2", "--score", tmp_path / "track.json")

    return run


def test_the_labels_score_perfectly_in_any_order_of_calls(perfect, score):
    perfect["sessions"].reverse()
    metrics = score(perfect)
    assert {value for name, value in metrics.items() if "l2" in name} == {0}
    assert {value for name, value in metrics.items() if "l2" not in name} == {100}


def test_schedule_2_leaves_out_a_turn_before_anything_was_heard(perfect, score):
    perfect["sessions"][1]["turns"][0]["goal-labels"] = {"food": {"thai": 1}}
    metrics = score(perfect)
    assert (metrics["joint_goal"], metrics["joint_goal_schedule1"]) == (100, 85.71)
    assert metrics["joint_l2_schedule1"] == round(2 / 7, 4)


def test_the_joint_goal_is_a_product_unless_it_is_listed(perfect, score):
    turn = perfect["sessions"][1]["turns"][2]
    turn["goal-labels"] = {"food": {"thai": 0.6, "greek": 0.4}, "area": {"dontcare": 0.75}}
    distance = (1 - 0.45) ** 2 + 0.15**2 + 0.3**2 + 0.1**2
    metrics = score(perfect)
    assert (metrics["joint_goal"], metrics["joint_l2"]) == (100, round(distance / 6, 4))

    turn["goal-labels-joint"] = [{"slots": {"food": "thai", "area": "dontcare"}, "score": 0.4}]
    metrics = score(perfect)
    assert (metrics["joint_goal"], metrics["joint_l2"]) == (83.33, round(2 * 0.6**2 / 6, 4))
    assert metrics["food"] == 100


def test_a_request_is_scored_until_the_system_answers_it(perfect, score):
    perfect["sessions"][1]["turns"][4]["requested-slots"] = {"phone": 1}
    assert score(perfect)["requested"] == 100
    perfect["sessions"][1]["turns"][3]["requested-slots"] = {"phone": 0.4}
    metrics = score(perfect)
    assert (metrics["requested"], metrics["requested_l2"]) == (0, 0.72)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("goal-labels", {"food": {"thai": 0.7, "greek": 0.4}}, "goal-labels.food add up to 1.1"),
        ("goal-labels", {"food": {"thai": 1.5}}, "goal-labels.food.thai is a probability past 1"),
        ("goal-labels", {"food": {"thai": -0.5}}, "is below 0"),
        ("goal-labels", {"food": {"thai": float("nan")}}, "finite number"),
        ("goal-labels", {"food": {"thai": "0,5"}}, "valid number"),
        ("goal-labels", {"fod": {"thai": 1}}, "did you mean 'food'"),
        ("goal-labels-joint", [{"slots": {}, "score": 0.2}] * 2, "the same goal twice"),
        ("method-label", {"none": 0.6, "byname": 0.6}, "method-label add up to 1.2"),
        ("requested-slots", {"phone": 2}, "past 1"),
        ("requested-slots", {"fax": 1}, "'fax', which the ontology lacks"),
    ],
)
def test_a_bad_turn_is_named_with_its_call(perfect, score, field, value, message):
    perfect["sessions"][1]["turns"][3][field] = value
    with pytest.raises(SlotwiseError, match=rf"track\.json: call long, turn 3: .*{message}"):
        score(perfect)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda calls: calls.pop(), "call long of dstc2_test is missing"),
        (lambda calls: calls[1]["turns"].pop(), "call long, turn 4 is missing"),
        (lambda calls: calls[0]["turns"].extend(calls[1]["turns"]), "turn 2 is one too many"),
        (lambda calls: calls[0]["turns"][1].pop("method-label"), "turn 1: method-label is missing"),
        (lambda calls: calls.append(calls[0]), "call misheard is there 2 times"),
        (lambda calls: calls.append({"session-id": "x", "turns": []}), "call x is not in"),
        (lambda calls: calls.append(7), r"sessions\[2\]: it should be a JSON object"),
    ],
)
def test_the_file_must_have_each_call_and_turn_once(perfect, score, spoil, message):
    spoil(perfect["sessions"])
    with pytest.raises(SlotwiseError, match=message):
        score(perfect)


def test_the_file_must_be_a_track_of_a_known_split(perfect, score, bench, tmp_path):
    with pytest.raises(SlotwiseError, match="did you mean 'dstc2_test'"):
        score(perfect | {"dataset": "dstc3_test"})
    with pytest.raises(SlotwiseError, match="should be a JSON object"):
        score([])
    with pytest.raises(SlotwiseError, match="cannot read it"):
        bench("dstc2", "--score", tmp_path / "absent.json")
    (tmp_path / "cut.json").write_text(json.dumps(perfect)[:90])
    with pytest.raises(SlotwiseError, match=r"not JSON.*line 1"):
        bench("dstc2", "--score", tmp_path / "cut.json")


def test_a_track_may_be_compressed(perfect, bench, tmp_path):
    (tmp_path / "track.json.xz").write_bytes(lzma.compress(json.dumps(perfect).encode()))
    assert bench("dstc2", "--score", tmp_path / "track.json.xz")["joint_goal"] == 100


@pytest.mark.parametrize("tracker", ["focus", "baseline"])
def test_the_scorer_agrees_with_the_official_one(corpora, tracker):
    golden = corpora / "dstc2" / "golden"
    if not golden.is_dir():
        pytest.skip(f"{golden} is missing")
    corpus, track = Dstc2Corpus(corpora), read_track(golden / f"{tracker}_test.track.json.xz")
    scores = TrackerScores(corpus.ontology)
    for call, outputs in aligned(track, corpus.split("test"), corpus.ontology):
        scores.add(call, outputs)
    lines = (golden / f"{tracker}_test.score.csv").read_text().splitlines()
    official = {
        (part, int(schedule), stat): (int(count), pytest.approx(float(value), abs=1e-6))
        for part, stat, schedule, scheme, count, value in csv.reader(lines, skipinitialspace=True)
        if stat in ("acc", "l2") and scheme == "a" and value != "-"
        if part not in ("all", "goal.joint_independent")
    }
    assert len(official) == 62
    assert official == {
        (*key, stat): (cell.count, value)
        for key, cell in scores.cells.items()
        for stat, value in (("acc", cell.accuracy), ("l2", cell.l2))
    }


def test_the_focus_baseline_has_its_published_score(corpora, tmp_path):
    metrics = dstc2(Run(tmp_path, silent, corpora, tracker="focus")).metrics
    assert (round(metrics["joint_goal"], 1), round(metrics["joint_l2"], 3)) == (71.9, 0.464)
