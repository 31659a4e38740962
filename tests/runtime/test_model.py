"""The trained model on disk."""

import json
import shutil
import subprocess
import sys

import pytest
from huggingface_hub import hf_hub_download

from slotwise import Bot, SlotwiseError
from slotwise.config.definition import load_definition
from slotwise.neural.hub import PINS, WEIGHTS_FILE
from slotwise.nlu.presets import DEFAULT_ENCODER
from slotwise.runtime.model import current_model, manifest_path
from slotwise.training.bot import train, uses_parser


@pytest.fixture
def folder(dining_folder, tmp_path):
    return shutil.copytree(dining_folder, tmp_path / "bot")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def is_current(folder):
    return current_model(load_definition(folder)) is not None


def test_new_rows_and_new_answers_need_no_training(folder):
    edit(folder / "restaurants.csv", "Seoul Kitchen,korean", "Addis Corner,ethiopian")
    edit(folder / "bot.yml", "Dogs are welcome", "Dogs may come")
    assert is_current(folder)
    assert Bot.load(folder).conversation().say("ethiopian food").offer["name"] == "Addis Corner"


def test_a_changed_slot_or_a_damaged_file_does(folder):
    weights = next(folder.glob("model/*/dst.onnx"))
    whole = weights.read_bytes()
    weights.write_bytes(whole[:100])
    assert not is_current(folder)
    weights.write_bytes(whole)
    edit(folder / "bot.yml", "part of town", "district")
    assert not is_current(folder)


@pytest.mark.parametrize("name", ["dst.onnx", "faq.npz"])
@pytest.mark.parametrize("has_checksums", [True, False])
def test_a_damaged_file_of_the_right_size_does_too(folder, name, has_checksums):
    manifest = json.loads(manifest_path(folder).read_text())
    if not has_checksums:
        del manifest["checksums"]
        manifest_path(folder).write_text(json.dumps(manifest))
    assert is_current(folder)
    with (folder / "model" / manifest["version"] / name).open("r+b") as file:
        file.seek(manifest["files"][name] // 2 if has_checksums else 0)
        file.write(b"\xff" * 64)
    assert not is_current(folder)


@pytest.mark.parametrize("failure", [KeyboardInterrupt, MemoryError])
def test_a_training_that_stops_leaves_the_last_model(folder, failure):
    def failing(items, title, total):
        raise failure

    before = sorted(folder.glob("model/[!.]*"))
    edit(folder / "bot.yml", "i need a place to eat", '"a place to eat [thai](food)"')
    with pytest.raises(failure):
        train(load_definition(folder), failing, force=True)
    assert sorted(folder.glob("model/[!.]*")) == before
    edit(folder / "bot.yml", '"a place to eat [thai](food)"', "i need a place to eat")
    assert is_current(folder)


def test_a_later_format_is_refused(folder):
    path = manifest_path(folder)
    path.write_text(json.dumps({**json.loads(path.read_text()), "format": 99}))
    with pytest.raises(SlotwiseError, match="upgrade Slotwise"):
        Bot.load(folder)


def test_talking_to_a_trained_bot_does_not_import_torch(folder):
    program = (
        "import sys, slotwise; slotwise.Bot.load(sys.argv[1]).conversation().say('hi');"
        "print('torch' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", program, folder], capture_output=True, text=True)
    assert ran.stdout == "False\n"


def test_an_install_with_no_torch_says_where_to_train(folder):
    edit(folder / "bot.yml", "format: 1", "format: 1\npretrained: false")
    program = "import sys; sys.modules['torch'] = None; from slotwise.cli import main; main()"
    command = [sys.executable, "-c", program, "train", folder]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 2
    assert "this install has no torch" in ran.stderr


def test_loading_a_bot_leaves_no_telemetry(folder, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    program = "import sys, slotwise; slotwise.Bot.load(sys.argv[1]).conversation().say('hi')"
    subprocess.run([sys.executable, "-c", program, folder], env={"HOME": str(home)}, check=True)
    assert list(home.iterdir()) == []


def test_any_command_that_lacks_torch_says_how_to_get_it(tmp_path):
    program = "import sys; sys.modules['torch'] = None; from slotwise.cli import main; main()"
    command = [sys.executable, "-c", program, "bench", "rnnlg", "--data", tmp_path]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 2
    assert "pip install torch" in ran.stderr


def test_a_copy_of_the_default_encoder_keeps_the_shipped_parser(folder):
    (folder / "encoder").mkdir()
    weights = hf_hub_download(
        DEFAULT_ENCODER, WEIGHTS_FILE, revision=PINS[DEFAULT_ENCODER].revision
    )
    copy = shutil.copyfile(weights, folder / "encoder" / WEIGHTS_FILE)
    edit(folder / "bot.yml", "format: 1", "format: 1\nencoder: encoder")
    assert uses_parser(load_definition(folder))
    copy.write_bytes(b"another model")
    assert not uses_parser(load_definition(folder))
