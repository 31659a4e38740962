import json
import shutil

import pytest

from slotwise.bench.corpora import dstc2 as corpus
from slotwise.bench.corpora.dstc2 import Dstc2Corpus
from slotwise.bench.dstc2 import benchmark
from slotwise.bench.dstc2.dialogs import TASK, labelled, unlabelled
from slotwise.bench.run import Run
from slotwise.config.definition import load_definition
from slotwise.config.logged_dialogs import training_dialogs
from slotwise.errors import SlotwiseError
from slotwise.neural.progress import silent


def pack(tiny, kind="xztar"):
    folder = tiny.parent / "packed" / "dstc2"
    shutil.make_archive(folder / "dstc2", kind, tiny / "dstc2")
    return folder.parent


def meaning(turn):
    return [(act.act, act.slot, act.value, round(act.score, 6)) for act in turn.meaning]


@pytest.mark.parametrize("kind", ["xztar", "gztar"])
def test_packed_or_not_the_calls_come_in_the_order_of_their_list(tiny, kind):
    calls = list(Dstc2Corpus(tiny).split("test"))
    assert [call.id for call in calls] == ["misheard", "long"]
    assert list(Dstc2Corpus(pack(tiny, kind)).split("test")) == calls


def test_the_corpus_is_parsed_again_only_if_it_or_the_reader_changes(tiny, monkeypatch):
    parsings, condense = [], corpus._condense
    monkeypatch.setattr(corpus, "_condense", lambda *given: parsings.append(condense(*given)))
    Dstc2Corpus(tiny)
    Dstc2Corpus(tiny)
    assert len(parsings) == 1
    (tiny / "dstc2/scripts/config/dstc2_test.flist").write_bytes(b"day/long\r\n\r\n")
    assert len(Dstc2Corpus(tiny).split("test")) == 1
    monkeypatch.setattr(corpus, "VERSION", 0)
    Dstc2Corpus(tiny)
    assert len(parsings) == 3


def test_a_cut_archive_is_refused_and_leaves_nothing_in_the_cache(tiny):
    archive = pack(tiny) / "dstc2/dstc2.tar.xz"
    archive.write_bytes(archive.read_bytes()[:500])
    with pytest.raises(SlotwiseError, match=r"cannot unpack .*dstc2\.tar\.xz"):
        Dstc2Corpus(archive.parents[1])
    assert not list((tiny.parent / "cache/corpora").iterdir())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "has no long/label.json"),
        ("{", "long/label.json: Invalid JSON"),
        ('{"turns": [{}]}', r"long/label.json: turns\.0\.goal-labels"),
        ('{"turns": []}', "call long has 5 turns in log.json and 0 in label.json"),
    ],
)
def test_a_damaged_call_is_named(tiny, content, message):
    path = tiny / "dstc2/data/day/long/label.json"
    path.write_text(content) if content else path.unlink()
    with pytest.raises(SlotwiseError, match=message):
        list(Dstc2Corpus(tiny).split("train"))


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(SlotwiseError, match=r"has no ontology_dstc2\.json"):
        Dstc2Corpus(tmp_path)


def test_live_input_becomes_guesses_and_scored_acts(tiny):
    (call,) = Dstc2Corpus(tiny).split("train")
    _, food, area, phone, _ = unlabelled(call).turns
    assert food.user == "thai"
    assert [each.score for each in food.hypotheses] == [0.75, 0.25]
    assert meaning(food) == [
        ("inform", "method", "byconstraints", 1),
        ("inform", "food", "thai", 0.8),
        ("affirm", None, None, 0.3),
        ("inform", "food", "greek", 0.2),
    ]
    assert ("inform", "area", {"dontcare": True}, 1) in meaning(area)
    assert meaning(phone) == [("request", "phone", None, 0.9)]
    assert [(act.act, act.slot) for act in area.acts] == [("ask", "area")]
    assert [(act.act, act.slot) for act in phone.acts] == [("offer", None), ("answer", "food")]
    assert phone.acts[0].values == {"name": "orchid", "food": "thai"}


def test_a_tracker_sees_no_label_transcript_or_batch_input(tiny):
    (call,) = Dstc2Corpus(tiny).split("train")
    assert all(turn.state is turn.requested is None for turn in unlabelled(call).turns)
    assert not any(word in labelled(call).model_dump_json() for word in ("OFFLINE", "TRANSCRIBED"))


def test_labels_become_states(tiny):
    (call,) = Dstc2Corpus(tiny).split("train")
    first, *_, last = turns = labelled(call).turns
    assert first.state == {TASK: {}}
    assert last.state == {TASK: {"food": "thai", "area": {"dontcare": True}, "method": "finished"}}
    assert [turn.requested for turn in turns] == [[], [], [], ["phone"], []]


@pytest.mark.parametrize(("validation", "lengths"), [(False, [5, 2]), (True, [5])])
def test_the_bot_learns_from_no_call_that_it_is_scored_on(tiny, tmp_path, validation, lengths):
    definition = load_definition(benchmark.prepare(Run(tmp_path, silent, tiny, validation)))
    assert (definition.file.pipeline.dst, list(definition.warnings)) == ("neural", [])
    assert [len(each.turns) for each in training_dialogs(definition)] == lengths
    rows = json.loads((definition.folder / "restaurants.json").read_text())
    assert {row["food"] for row in rows} == {"thai", "greek"}
