"""Tiny corpora, made up here, in the layouts of DSTC2 and WOZ 2.0."""

import json
import os
from pathlib import Path

import pytest
from typer.main import get_command

ONTOLOGY = {
    "informable": {"food": ["thai", "greek"], "area": ["north", "south"], "name": ["orchid"]},
    "requestable": ["phone", "food", "area", "name"],
    "method": ["none", "byconstraints", "byname", "finished", "byalternatives"],
}


def acts(text):
    """As in "inform:food=thai bye"."""
    parts = [each.partition(":") for each in text.split()]
    return [{"act": act, "slots": [pair.split("=")] if pair else []} for act, _, pair in parts]


def turn(system, words, slu, goal, method, requested=()):
    asr = [{"asr-hyp": words, "score": -1.0}, {"asr-hyp": "uh", "score": -1.0 - 1.0986123}]
    live = {"asr-hyps": asr, "slu-hyps": [{"slu-hyp": acts(k), "score": p} for k, p in slu.items()]}
    log = {
        "output": {"transcript": f"({system})", "dialog-acts": acts(system)},
        "input": {"live": live, "batch": {"asr-hyps": [{"asr-hyp": "OFFLINE", "score": 0}]}},
    }
    label = {"goal-labels": goal, "method-label": method, "requested-slots": list(requested)}
    return log, label | {"transcription": "TRANSCRIBED"}


WISH = {"food": "thai", "area": "dontcare"}
CALLS = {
    "long": [
        turn("welcomemsg", "hello", {"hello": 1.0}, {}, "none"),
        turn(
            "request:slot=food",
            "thai",
            {"inform:food=thai": 0.5, "affirm inform:food=thai": 0.3, "inform:food=greek": 0.2},
            {"food": "thai"},
            "byconstraints",
        ),
        turn("request:slot=area", "any", {"inform:this=dontcare": 1.0}, WISH, "byconstraints"),
        turn(
            "offer:name=orchid inform:food=thai",
            "phone",
            {"request:slot=phone": 0.9, "": 0.1},
            WISH,
            "byconstraints",
            ["phone"],
        ),
        turn("offer:name=orchid inform:phone=555", "bye", {"bye": 1.0}, WISH, "finished"),
    ],
    "misheard": [
        turn(
            "welcomemsg",
            "<script>south",
            {"inform:area=south": 0.6, "": 0.4},
            {"area": "north"},
            "byconstraints",
        ),
        turn("expl-conf:area=south", "no", {"negate": 1.0}, {"area": "north"}, "byconstraints"),
    ],
}
SPLITS = {"train": ["long"], "dev": ["misheard"], "test": ["misheard", "long"]}

WOZ_WORDS = {
    "en": "name|food|area|price range|phone|address|postcode|thai|greek|dontcare",
    "de": "name|essen|gegend|preisklasse|telefon|adresse|plz|thailändisch|griechisch|es ist egal",
}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")


def write_dstc2(folder):
    write(folder / "scripts/config/ontology_dstc2.json", ONTOLOGY)
    for split, names in SPLITS.items():
        listed = "".join(f"day/{name}\n" for name in names)
        write(folder / f"scripts/config/dstc2_{split}.flist", listed)
    for name, turns in CALLS.items():
        for file, side in zip(("log", "label"), zip(*turns, strict=True), strict=True):
            write(folder / f"data/day/{name}/{file}.json", {"session-id": name, "turns": side})


def write_woz(data):
    for language, words in WOZ_WORDS.items():
        *columns, thai, greek, dontcare = words.split("|")
        _, food, area, price, phone, *_ = columns
        informable = {food: [thai, greek], area: ["north", "south"], price: ["cheap", "dear"]}
        ontology = {"requestable": columns, "informable": informable | {"request": columns}}
        write(data / f"woz2/ontologies/ontology_dstc2_{language}.json", ontology)
        said = {
            "system_transcript": "Thai, you said? And where?",
            "system_acts": [[food, thai], area, phone],
            "transcript": "yes, anywhere, and their number",
            "turn_label": [[area, dontcare], ["request", phone]],
            "belief_state": [
                {"act": "inform", "slots": [[food, f" {thai}"]]},
                {"act": "inform", "slots": [[area, dontcare]]},
                {"act": "request", "slots": [["slot", phone]]},
            ],
        }
        for split in ("train", "validate", "test"):
            write(data / f"woz2/data/woz_{split}_{language}.json", [{"dialogue": [said]}] * 3)
    rows = [
        {"name": f"place {n}", "food": ("thai", "greek")[n % 3 > 0]}
        | {"area": ("north", "south")[n % 2]}
        | {"pricerange": ("cheap", "dear")[n // 6], "phone": f"01223 5550{n:02}"}
        | {"address": f"{n} Mill Road", "postcode": f"CB{n} 1AB"}
        for n in range(12)
    ]
    write(data / "camrest676/CamRest.json", f"# a comment\n{json.dumps(rows)}")


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """A folder for --data, with a cache of its own."""
    monkeypatch.setenv("SLOTWISE_CACHE", str(tmp_path / "cache"))
    write_dstc2(tmp_path / "tiny" / "dstc2")
    write_woz(tmp_path / "tiny")
    return tmp_path / "tiny"


@pytest.fixture(scope="session")
def corpora():
    if not os.environ.get("SLOTWISE_DATA"):
        pytest.skip("SLOTWISE_DATA is not set")
    return Path(os.environ["SLOTWISE_DATA"])


@pytest.fixture
def bench(tiny, capsys):
    """Runs the command on the tiny corpora, and gives its metrics."""
    from slotwise.cli import app

    def run(*arguments):
        line = ["bench", *map(str, arguments), "--data", str(tiny), "--json"]
        get_command(app)(line, standalone_mode=False)
        return json.loads(capsys.readouterr().out)["metrics"]

    return run
