import pytest

from slotwise.runtime.bot import Bot
from tests.conftest import TESTS, trained_copy


@pytest.fixture(scope="session")
def lodgings(tmp_path_factory):
    return Bot.load(trained_copy(TESTS / "languages" / "lodgings", tmp_path_factory))
