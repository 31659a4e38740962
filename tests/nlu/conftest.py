import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def copy_cheeses(tmp_path_factory):
    source = Path(__file__).with_name("cheeses")
    return lambda: shutil.copytree(source, tmp_path_factory.mktemp("cheeses") / "bot")
