"""A row keeps its key while the table changes around it."""

import pytest

from slotwise.runtime.bot import Bot
from slotwise.tables import keys

HEADER = "name,food,area,price,parking,phone\n"
ROMA, OTTO, LOTUS = (
    "Roma,italian,north,20,yes,01223 111111\n",
    "Otto,german,south,30,no,01223 222222\n",
    "Lotus,thai,north,25,no,01223 333333\n",
)
NEW_ROMA = "Roma,pizza,west,12,no,01223 444444\n"
BOOKING = '/book{"place": "Roma", "people": 2, "day": "2030-05-02"}'


def write(bot, *rows):
    (bot.definition.folder / "places.csv").write_text(HEADER + "".join(rows))


@pytest.fixture
def bot(build_town):
    return build_town(files={"places.csv": HEADER + ROMA + OTTO + LOTUS})


def held(talk):
    return talk.conversation.state.task("book").rows["place"]


@pytest.mark.parametrize(
    "rows",
    [
        (ROMA, OTTO, LOTUS, NEW_ROMA),
        (NEW_ROMA, LOTUS, OTTO, ROMA),
        (ROMA, OTTO, LOTUS, OTTO),
        (ROMA, OTTO, LOTUS, NEW_ROMA.removeprefix("Roma")),
        (*[NEW_ROMA] * 9, ROMA),
    ],
)
def test_a_booking_goes_through_after_a_name_is_repeated(bot, talk_to, rows):
    talk = talk_to(bot)
    talk.say(BOOKING)
    write(bot, *rows)
    assert talk.acts("/affirm") == "done anything_else"
    row = talk.conversation.state.done[0].rows["place"]
    assert (row.key, row.cells["food"]) == ("Roma", "italian")


def test_and_after_a_restart(bot, talk_to):
    talk = talk_to(bot)
    talk.say(BOOKING)
    write(bot, ROMA, OTTO, LOTUS, NEW_ROMA)
    later = talk_to(Bot.load(bot.definition.folder), events=talk.conversation.events)
    assert later.acts("/affirm") == "done anything_else"


def test_a_namesake_does_not_stand_in_for_a_row_that_is_gone(bot, talk_to):
    talk = talk_to(bot)
    talk.say(BOOKING)
    write(bot, ROMA, OTTO, LOTUS, NEW_ROMA)
    talk.say("/repeat")
    write(bot, OTTO, LOTUS, NEW_ROMA)
    assert talk.acts("/affirm").startswith("gone")
    assert not talk.submitted


def test_a_row_held_by_its_digest_as_the_release_did_is_still_found(bot, talk_to, monkeypatch):
    write(bot, ROMA, OTTO, LOTUS, OTTO)
    with monkeypatch.context() as patch:
        patch.setattr(keys, "FAULTY_LABELS", 0)
        talk = talk_to(Bot.load(bot.definition.folder))
        talk.say(BOOKING)
    assert held(talk).key != "Roma"
    later = talk_to(Bot.load(bot.definition.folder), events=talk.conversation.events)
    assert later.acts("/affirm") == "done anything_else"
    assert later.conversation.state.done[0].rows["place"].key == "Roma"


@pytest.mark.parametrize("id", ["", "2"])
def test_a_row_with_a_faulty_id_leaves_the_others_theirs(build_town, id):
    rows = f"id,{HEADER}1,{ROMA}2,{OTTO}3,{LOTUS}{id},{NEW_ROMA}"
    found = build_town(files={"places.csv": rows}).definition.tables["places"].keys
    assert found[:3] == ["1", "2", "3"]
    assert len(set(found)) == 4
