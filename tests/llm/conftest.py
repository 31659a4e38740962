import shutil

import pytest

from tests.llm.stand_in import llm  # noqa: F401 (fixture)
from tests.server.conftest import clock, eventually, launch, serve, shop, slotwise  # noqa: F401
from tests.studio.conftest import open_studio  # noqa: F401 (fixture)


@pytest.fixture
def ask(llm, build_town, talk_to):  # noqa: F811
    """A conversation in the town, which reads no words itself, and so doubts them all."""
    return lambda **settings: talk_to(build_town(llm.section(**settings)))


@pytest.fixture
def dining_with_llm(llm, dining_folder, tmp_path):  # noqa: F811
    def copy(**settings):
        folder = shutil.copytree(dining_folder, tmp_path / "dining")
        with (folder / "bot.yml").open("a", encoding="utf-8") as file:
            file.write(llm.section(**settings))
        return folder

    return copy
