import os
import random
from pathlib import Path

import pytest
from seqeval.metrics import f1_score

from slotwise.bench import woz
from slotwise.bench.corpora import labelled
from slotwise.bench.run import Run
from slotwise.errors import SlotwiseError
from slotwise.neural.progress import silent
from slotwise.testing.scores import calibration_error, span_f1

DATA = os.environ.get("SLOTWISE_DATA")
needs_data = pytest.mark.skipif(not DATA, reason="SLOTWISE_DATA is not set")


@pytest.mark.parametrize("seed", range(10))
def test_slot_f1_agrees_with_seqeval(seed):
    rng, tags = random.Random(seed), ["O", "O", "B-a", "I-a", "B-b", "I-b"]
    true = [rng.choices(tags, k=8) for _ in range(30)]
    found = [[rng.choice(tags) if rng.random() < 0.2 else tag for tag in line] for line in true]
    spans = [
        [labelled.from_tags(["w"] * 8, line).annotations for line in side] for side in (true, found)
    ]
    assert span_f1(zip(*spans, strict=True)) == pytest.approx(
        100 * f1_score(true, found), abs=0.006
    )


def test_calibration_error_is_the_gap_between_confidence_and_accuracy():
    assert calibration_error([0.75] * 4, [True, True, True, False]) == 0
    assert calibration_error([1.0, 1.0, 0.25, 0.25], [True, False, False, False]) == 37.5


def test_a_missing_corpus_names_the_file(tmp_path):
    with pytest.raises(SlotwiseError, match=r"has no train\.csv"):
        labelled.hwu64(Run(tmp_path, silent, tmp_path))


@needs_data
@pytest.mark.parametrize(
    ("read", "shots", "sizes"),
    [
        (lambda run: labelled.tagged(run, "atis"), None, (4478, 893)),
        (lambda run: labelled.tagged(run, "snips"), None, (13084, 700)),
        (labelled.banking77, 10, (770, 3080)),
        (labelled.banking77, None, (10003, 3080)),
        (labelled.hwu64, 10, (640, 1076)),
        (labelled.clinc150, None, (15000, 5500)),
        (labelled.restaurants8k, None, (8198, 3731)),
    ],
)
def test_the_corpora_have_their_published_sizes(read, shots, sizes, tmp_path):
    assert tuple(map(len, read(Run(tmp_path, silent, Path(DATA), shots=shots)))) == sizes


@needs_data
def test_a_bot_made_from_the_table_alone_tracks_woz(tmp_path):
    result = woz.cold_start(Run(tmp_path, silent, Path(DATA), validation=True))
    assert result.metrics["joint_goal"] > 82
