import pytest

from slotwise.bench.bots import definition_of
from slotwise.bench.infobot.game import SLOTS, GameUser, bot_file, read_films
from slotwise.simulator.goal_progress import SystemTurn


@pytest.fixture(scope="module")
def game(corpora, tmp_path_factory):
    folder, films = tmp_path_factory.mktemp("films"), read_films(corpora)
    return definition_of(bot_file(films, folder / "films.json"), folder / "bot"), films


def test_the_agent_has_428_films_with_a_fifth_of_their_cells_blank(game):
    table = game[0].tables["films"]
    blank = sum(len(table) - table.columns[slot].filled for slot in SLOTS)
    assert (len(table), blank) == (428, round(0.2 * 428 * 6))


@pytest.mark.parametrize(("rank", "reward"), [(0, 2), (4, 0.4), (None, -1)])
def test_informing_earns_by_the_targets_rank(game, rank, reward):
    user = GameUser(game[0].schema, game[1], 0)
    user.hear(SystemTurn([{"act": "ask", "slot": "year"}]))
    user._ranking = [str(user._film["id"]) if place == rank else "other" for place in range(5)]
    user.hear(SystemTurn([{"act": "offer"}]))
    assert (user.rewards, user.message) == ([-0.1, pytest.approx(reward)], None)


def test_the_tenth_action_fails(game):
    user = GameUser(game[0].schema, game[1], 0)
    while user.message:
        user.hear(SystemTurn([{"act": "ask", "slot": "genre"}]))
    assert user.rewards == [-0.1] * 9 + [-1]
