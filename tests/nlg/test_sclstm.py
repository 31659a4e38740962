import re

import numpy as np
import pytest
import torch

from slotwise.bench.wording import has_same_facts, misattributes
from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH
from slotwise.neural.export import exported_weights
from slotwise.neural.runtime import GENERATOR, open_session
from slotwise.nlg.sclstm import generator
from slotwise.nlg.sclstm.generator import WIDTH, Decoder
from slotwise.nlg.sclstm.meaning import (
    Hole,
    HoleForm,
    Meaning,
    MeaningPart,
    Stance,
    faults_of,
    traits_of,
)
from slotwise.training.generator import GeneratorNetwork

LEARNED = {"policy: rules}": "policy: rules, nlg: sclstm}"}
TALK = [
    '/find{"food": "italian"}',
    '/request{"slot": "phone"}',
    "/alternatives",
    '/find{"food": "x"}',
]
PRICE = MeaningPart(
    "price", "number", texts={HoleForm.VALUE: "£9"}, cues=("price",), needs_name=True
)


def dogs(stance):
    return MeaningPart("dogs", "boolean", stance, cues=("dogs",))


@pytest.fixture(scope="module")
def varied(build_town):
    return build_town(replace=LEARNED)


def texts(bot, seed):
    conversation = bot.conversation(seed=seed)
    return [conversation.say(message).text for message in TALK]


@pytest.mark.parametrize(
    ("text", "part", "faults"),
    [
        ("the price is _", PRICE, []),
        ("the price is low", PRICE, ["count of price"]),
        ("price _ or _", PRICE, ["count of price"]),
        ("it is _", PRICE, ["name of price"]),
        ("the price is not _", PRICE, ["polarity"]),
        ("the price is _ for two", PRICE, ["number"]),
        ("the price is _ in Old Town", PRICE, ["value"]),
        ("it allows dogs", dogs(Stance.YES), []),
        ("it allows dogs", dogs(Stance.NO), ["polarity of dogs"]),
        ("dogs are not allowed", dogs(Stance.NO), []),
        ("it doesn't allow dogs", dogs(Stance.YES), ["polarity of dogs"]),
        ("if dogs do not matter", dogs(Stance.DONTCARE), []),
        ("if you want dogs", dogs(Stance.DONTCARE), ["polarity of dogs"]),
    ],
)
def test_the_check(text, part, faults):
    sentence = [Hole(0, HoleForm.VALUE) if word == "_" else word for word in text.split()]
    assert (
        list(faults_of(sentence, Meaning("offer", (part,), False), ENGLISH.wordings, {"old town"}))
        == faults
    )


def test_even_an_act_that_it_never_learned_has_each_value_once():
    parts = tuple(MeaningPart(f"slot {n}", "new", texts={HoleForm.VALUE: str(n)}) for n in range(4))
    drawn = Decoder(GENERATOR).candidates(Meaning("sing", parts), 30, 30, np.random.default_rng(0))
    holes = {tuple(sorted(t.part for t in each if isinstance(t, Hole))) for each, _ in drawn}
    assert holes == {(0, 1, 2, 3)}


def test_wording_varies_with_the_seed_and_facts_do_not(varied, town):
    values = re.compile("Roma|Forno|Vigna|italian|north|south|west")
    truth, talks = texts(town, 0), [texts(varied, seed) for seed in range(20)]
    assert talks[3] == texts(varied, 3)
    assert all(len(set(wordings)) > 2 for wordings in zip(*talks, strict=True))
    for talk in talks:
        assert all(map(has_same_facts, talk, truth, [values] * len(TALK))), talk


def test_the_fact_check_of_the_benchmark_can_fail():
    values, truth = re.compile("Roma|Otto"), "Roma costs £16."
    assert has_same_facts("For £16, try Roma.", truth, values)
    for wrong in ("Otto costs £16.", "Roma costs £61.", "Roma does not cost £16."):
        assert not has_same_facts(wrong, truth, values)


def test_a_value_under_another_slots_name_is_caught_by_both_checks():
    texts = {HoleForm.VALUE: "x", HoleForm.PHRASE: "x", HoleForm.NAME: "x"}
    meaning = Meaning(
        "offer", tuple(MeaningPart(n, "", texts=texts, needs_name=True) for n in "ab")
    )
    for values, faults in (((0, 1), set()), ((1, 0), {"pairing"})):
        pairs = [
            (Hole(n, HoleForm.NAME), "is", Hole(v, HoleForm.VALUE)) for n, v in enumerate(values)
        ]
        assert {"pairing"} & set(
            faults_of([*pairs[0], "and", *pairs[1]], meaning, ENGLISH.wordings)
        ) == faults
    cells = {"price": "£9", "area": "north"}
    assert misattributes("Its price is north, and its area is £9.", cells)
    assert not misattributes("Its price is £9, and its area is north.", cells)


def test_values_go_in_as_they_are(build_town):
    name = "{row} <unk> . not 7"
    bot = build_town(
        replace=LEARNED, files={"hotels.csv": f"name,area,stars,price\n{name},North,3,cheap"}
    )
    assert bot.conversation().say("/lodge").text.count(name) == 1


def test_a_builders_own_wording_wins(build_town):
    bot = build_town(replace=LEARNED, add="responses: {bye: Ciao.}")
    assert {bot.conversation(seed=seed).say("/bye").text for seed in range(5)} == {"Ciao."}


def test_where_no_candidate_passes_the_template_speaks_and_it_is_counted(varied, town, monkeypatch):
    monkeypatch.setattr(generator, "faults_of", lambda *_: ["value"])
    conversation = varied.conversation()
    assert conversation.say("/bye").text == town.conversation().say("/bye").text
    assert conversation.state.said.fallbacks == 1


def test_it_learns_a_bots_own_pairs(build_town):
    pair = "{act: answer, values: {row: Forno, phone: 555 0102}, text: Ring Forno on 555 0102!}"
    bot = build_town(replace=LEARNED, files={"wordings.yml": f"pairs: [{pair}]"})

    def answers(slot):
        for seed in range(20):
            conversation = bot.conversation(seed=seed)
            conversation.say('/find{"name": "Roma"}')
            yield conversation.say(f'/request{{"slot": "{slot}"}}').text

    assert any(text.startswith("Ring Roma on 555 0101!") for text in answers("phone"))
    assert all("north" in text and "Ring" not in text for text in answers("area"))


@pytest.mark.parametrize(
    ("pair", "error"),
    [
        ("{act: anwser, text: x}", "did you mean 'answer'"),
        ("{act: count, text: x}", "count needs 'found'"),
        (
            "{act: count, values: {found: 3 inns}, text: I have some.}",
            "say each of its values once",
        ),
        ("{act: bye, text: See you at 5.}", "a number that is none of its values"),
    ],
)
def test_a_pair_that_is_wrong_is_refused_with_its_line(build_town, pair, error):
    with pytest.raises(SlotwiseError, match=rf"wordings.yml:2: .*{error}"):
        build_town(replace=LEARNED, files={"wordings.yml": f"pairs:\n  - {pair}"})


def test_the_exported_generator_agrees_with_its_network():
    size = len(Decoder(GENERATOR).words)
    network = GeneratorNetwork(size).eval()
    network.load_state_dict(exported_weights(GENERATOR))
    given = {
        "traits": traits_of(Meaning("answer", (PRICE, dogs(Stance.NO), PRICE)))[None],
        "token": np.array([5, size, size + 5]),
        "memory": np.random.default_rng(0).random((3, 2 * WIDTH), np.float32),
        "unsaid": np.ones((3, 4), np.float32),
    }
    own = network(*map(torch.from_numpy, given.values()))
    for served, wanted in zip(open_session(GENERATOR).run(None, given), own, strict=True):
        np.testing.assert_allclose(served, wanted.detach(), atol=1e-3)
