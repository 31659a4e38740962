"""The example bots, each copied out of the checkout and trained once.

Set SLOTWISE_TEST_BOTS to a folder to keep the trained copies between runs. A kept model is
retrained when its bot file changes, but not when the training code does: delete it then.
"""

import os
import shutil
from pathlib import Path

import pytest

from slotwise.bot.bot import Bot

EXAMPLES = Path(__file__).parents[1] / "examples"


def trained_copy(name, tmp_path_factory):
    kept = os.environ.get("SLOTWISE_TEST_BOTS")
    folder = (Path(kept) if kept else tmp_path_factory.mktemp("bots")) / name
    shutil.rmtree(folder / "tests", ignore_errors=True)
    made_by_use = shutil.ignore_patterns("model", "*.db*", "__pycache__")
    shutil.copytree(EXAMPLES / name, folder, ignore=made_by_use, dirs_exist_ok=True)
    Bot.load(folder)
    return folder


@pytest.fixture(scope="session")
def dining_folder(tmp_path_factory):
    return trained_copy("dining", tmp_path_factory)


@pytest.fixture(scope="session")
def travel_folder(tmp_path_factory):
    return trained_copy("travel", tmp_path_factory)
