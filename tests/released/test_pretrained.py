"""What release 0.1 trained on its default encoder. Never edit or retrain these folders.

Each had its own copy of that encoder. It is not ours to publish, so it is put back from the cache.
"""

import json
import shutil
from pathlib import Path

import pytest

from slotwise import Bot, Understanding
from slotwise.config.definition import load_definition
from slotwise.neural.encoder import MODEL_FILE, TOKENIZER_FILE
from slotwise.neural.pretrained import copy_encoder, fetch_encoder
from slotwise.neural.runtime import parser_folder
from slotwise.runtime.model import current_model, manifest_path
from slotwise.training.bot import train

STORED = Path(__file__).parent / "0.1-pretrained"
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


def restored(name, tmp_path):
    folder = shutil.copytree(STORED / name, tmp_path / name)
    (network,) = folder.rglob("nlu.onnx")
    copy_encoder(fetch_encoder(ENCODER), network.parent)
    return folder, network.parent


def stored_bot(name, tmp_path):
    folder, model = restored(name, tmp_path)
    manifest = json.loads(manifest_path(folder).read_bytes())
    for file in (MODEL_FILE, TOKENIZER_FILE):  # another version of ONNX converts to another size
        manifest["files"][file] = (model / file).stat().st_size
    manifest_path(folder).write_text(json.dumps(manifest), encoding="utf-8")
    assert current_model(load_definition(folder))
    return Bot.load(folder)


def test_a_default_model(tmp_path):
    conversation = stored_bot("default", tmp_path).conversation()
    reply = conversation.say("a town bike under £20")
    assert reply.state == {"find_bike": {"type": "city", "price": {"below": 20}}}
    assert "Pigeon, for 2 days" in conversation.say("hire it for two days").text
    assert conversation.say("yes please").text.startswith("Hired.")


def test_an_imported_model(tmp_path):
    conversation = stored_bot("imported", tmp_path).conversation()
    assert conversation.say("hello").text == "Ahoy. Alerts?"
    assert conversation.say("no thanks").text == "No alerts then."


def test_a_saved_understanding_parses_as_it_did(tmp_path):
    parse = Understanding.load(restored("understanding", tmp_path)[0]).parse("fly me to Graz")
    assert (parse.intent, parse.confidence) == ("fly", pytest.approx(0.996, abs=0.01))
    assert [(each.slot, each.value) for each in parse.slots] == [("city", "Graz")]


def test_training_moves_a_default_model_to_the_parser(tmp_path):
    bot = stored_bot("default", tmp_path)
    assert not parser_folder(current_model(bot.definition).folder)
    assert parser_folder(train(bot.definition).folder)
    reply = Bot.load(bot.definition.folder).conversation().say("a town bike under £20")
    assert reply.state == {"find_bike": {"type": "city", "price": {"below": 20}}}
