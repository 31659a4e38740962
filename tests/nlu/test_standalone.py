"""The understanding model on its own: small corpora, trained for real."""

import itertools
import subprocess
import sys

import pytest

from slotwise import Labelled, SlotwiseError, Understanding
from slotwise.dialog.schema import Annotation

CITIES = ["Oslo", "Porto", "Lyon", "Graz", "Cork", "St. Olaf's Hall", "Bergen", "Turin"]
SEND = ["send [{}](item) to [{}](city)", "🎉 ship [{}](item) to [{}](city), please"]
ITEMS = ["🌵", "a parcel", "oak desk", "the books"]
EXAMPLES = {
    "send": [frame.format(item, city) for frame in SEND for item in ITEMS for city in CITIES],
    "track": [
        *("where is my parcel", "track my order", "has my package shipped", "is my delivery late"),
        *("when will my order arrive", "delivery status please", "track the package"),
        *(f"what arrives in [{month}](month)" for month in ("May", "June", "March", "mar")),
        *(f"is my parcel coming in [{month}](month)" for month in ("April", "July", "MAR")),
    ],
    "return": [
        *("i want to return this", "how do returns work", "can i send it back", "refund my order"),
        *("i need a return label", "the item is faulty, take it back", "start a return"),
        *(f"return it to [{country}](country)" for country in ("Spain", "Peru", "mar", "Chad")),
        *(f"a refund for code [{code}](code)" for code in ("AB123", "ZX900", "KK471", "PQ338")),
    ],
}
VALUES = {
    "month": {"March": ["mar"]},
    "country": {"Morocco": ["mar"]},
    "item": ["oak desk", "oak desk lamp 40"],
}


@pytest.fixture(scope="module")
def model():
    domains = {"outgoing": ["send", "return"], "incoming": ["track"]}
    patterns = {"code": r"[A-Z]{2}\d{3}"}
    return Understanding.train(EXAMPLES, values=VALUES, patterns=patterns, domains=domains)


def slots(parse):
    return [(each.slot, each.value) for each in parse.slots]


def test_it_reads_a_message_that_it_has_not_seen(model):
    parse = model.parse("please send the lamp to Madrid")
    assert (parse.intent, parse.domain) == ("send", "outgoing")
    assert ("city", "Madrid") in slots(parse)
    assert parse.confidence == max(parse.ranking.values())
    assert sum(parse.ranking.values()) == pytest.approx(1)


def test_offsets_count_code_points_and_keep_punctuation(model):
    text = "🎉 ship 🌵 to St. Olaf's Hall, please"
    assert [text[each.start : each.end] for each in model.parse(text).slots] == [
        "🌵",
        "St. Olaf's Hall",
    ]


def test_a_lone_emoji_is_ranked_and_an_empty_message_is_not(model):
    assert set(model.parse("👌").ranking) == set(EXAMPLES)
    assert model.parse("  ").intent is None


def test_a_synonym_maps_within_its_own_slot(model):
    assert slots(model.parse("is my order coming in MAR")) == [("month", "March")]
    assert slots(model.parse("return this to mar")) == [("country", "Morocco")]


def test_the_longest_lookup_entry_is_found_once(model):
    assert slots(model.parse("send oak desk lamp 40 to Oslo")) == [
        ("item", "oak desk lamp 40"),
        ("city", "Oslo"),
    ]


def test_a_pattern_finds_a_new_code(model):
    assert slots(model.parse("a refund for code MN555")) == [("code", "MN555")]


@pytest.mark.parametrize("text", ["how tall do giraffes grow", "qqzx vvk"])
def test_unrelated_text_is_out_of_scope_with_no_such_example(model, text):
    assert model.parse(text).intent is None


def test_a_saved_model_answers_alike_and_without_torch(model, tmp_path):
    model.save(tmp_path / "saved")
    program = (
        "import sys; from slotwise import Understanding;"
        "print(Understanding.load(sys.argv[1]).parse('track it').confidence,"
        "'torch' in sys.modules)"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program, tmp_path / "saved"], capture_output=True, text=True
    )
    assert ran.stdout.split() == [str(model.parse("track it").confidence), "False"]
    with pytest.raises(SlotwiseError, match="not empty"):
        model.save(tmp_path / "saved")


def test_the_slot_asked_for_and_earlier_turns_settle_what_a_message_means():
    def number(text, slot):
        return Labelled(text, [Annotation(slot, 0, len(text))], asked=[slot])

    closings = ["cancel it", "stop that", "end it please", "get rid of it", "drop it", "cancel"]
    before = {
        "alarm": ["wake me at six", "set my alarm"],
        "order": ["where is my order", "buy a lamp"],
    }
    examples = {
        "answer": [number(str(n), slot) for n in range(1, 40) for slot in ("hour", "guests")],
        **{
            f"cancel_{thing}": [
                Labelled(a, earlier=[b]) for a, b in itertools.product(closings, texts)
            ]
            * 8
            for thing, texts in before.items()
        },
    }
    model = Understanding.train(examples, encoder="none")
    assert slots(model.parse("41", asked=["hour"])) == [("hour", "41")]
    assert slots(model.parse("41", asked=["guests"])) == [("guests", "41")]
    assert model.parse("cancel that", earlier=["set an alarm"]).intent == "cancel_alarm"
    assert model.parse("cancel that", earlier=["where is the order"]).intent == "cancel_order"


def test_fine_tuning_gives_the_model_an_encoder_of_its_own(model, tmp_path):
    small = {intent: texts[::4] for intent, texts in EXAMPLES.items()}
    tuned = Understanding.train(
        small, preset="accurate", encoder="sentence-transformers/all-MiniLM-L6-v2"
    )
    assert tuned.parse("where is my package").intent == "track"
    tuned.save(tmp_path / "tuned")
    model.save(tmp_path / "frozen")
    assert (
        len({(tmp_path / name / "encoder.onnx").read_bytes() for name in ("tuned", "frozen")}) == 2
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"examples": {}}, "no examples"),
        ({"examples": {"a": []}}, "'a' has no examples"),
        ({"examples": {"a": [" "]}}, "is empty"),
        ({"examples": {"a": ["hi"]}, "preset": "acurate"}, "did you mean 'accurate'"),
        ({"examples": {"a": ["hi"]}, "encoder": "./no/such/folder"}, "its folder.*`encoder: none`"),
    ],
)
def test_a_mistake_names_the_way_out(arguments, message):
    with pytest.raises(SlotwiseError, match=message):
        Understanding.train(**arguments)


@pytest.mark.parametrize("name", ["nlu.onnx", "nlu.npz"])
def test_a_damaged_model_says_so(model, tmp_path, name):
    model.save(tmp_path)
    (tmp_path / name).write_bytes(b"\xff" * 64)
    with pytest.raises(SlotwiseError, match="is damaged"):
        Understanding.load(tmp_path)
