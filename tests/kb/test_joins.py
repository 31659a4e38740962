"""Tables that gain the columns of others, in memory and live, and labels made of several."""

from itertools import product

import pytest

from slotwise.config.definition import load_definition
from slotwise.config.init import create_bot
from slotwise.errors import SlotwiseError
from slotwise.runtime.bot import Bot

JOINS = {
    "openings": {"doctor_id": "doctors"},
    "doctors": {"site_id": "sites", "services": "services"},
}
FIND = {"find": {"search": "openings"}}
LEE = "Ada Lee, Thursday 2 May 2030, 10:00"
HOTELS = "  hotels: {file: hotels.csv}\n"


@pytest.mark.parametrize(
    ("surgery", "live"),
    [*product(["sqlite", "postgresql", "mariadb"], [False, True]), ("pgbouncer", True)],
    indirect=["surgery"],
)
def test_a_search_follows_keys_and_links(surgery, live, talk_to):
    book = {"slots": {"opening": {"from": "find"}}, "action": "action_book"}
    bot = surgery.bot(JOINS, FIND | {"book": book}, live)
    search, talk = bot.schema.searches["find"], talk_to(bot)
    assert bool(bot.definition.tables["openings"].live) == live
    assert search.named_by == ("doctor", "day", "at")
    assert not {"doctor_password", "doctor_name", "doctor_site_name"} & {*search.columns}
    assert talk.say("/list").matches == 6
    assert talk.say('/find{"doctor_services": "Physio"}').matches == 4
    assert talk.say('/find{"doctor_site": "Mill House"}').matches == 2
    offer = talk.say('/find{"at": "10:00"}').offer
    assert (offer["name"], offer["doctor_site_town"]) == (LEE, "Ely")
    assert offer["doctor_services"] == ["Massage", "Physio"]

    talk = talk_to(bot)
    talk.say(f'/book{{"opening": "{LEE}"}}')
    assert talk.conversation.state.done[0].rows["opening"].key == "2"

    surgery.run("INSERT INTO skills VALUES (3, 'P')")
    assert talk_to(bot).say('/find{"doctor_services": "Physio"}').matches == 5


@pytest.mark.parametrize(
    ("join", "cell"),
    [
        ({"table": "services", "through": "skills"}, ("Massage", "Physio")),
        ({"table": "services", "label": "code"}, ("M", "P")),
        ({"table": "openings", "label": "day"}, ("2030-05-02",)),
    ],
)
def test_a_name_that_is_no_column_gains_a_list(surgery, join, cell):
    tasks = {"find": {"search": "doctors", "slots": ["list"]}}
    column = surgery.bot({"doctors": {"list": join}}, tasks).definition.tables["doctors"].columns
    assert (column["list"].cell(0), column["list"].type) == (cell, "list")


def test_a_table_may_join_itself(surgery):
    surgery.run("ALTER TABLE doctors ADD mentor_id int", "UPDATE doctors SET mentor_id = id - 1")
    bot = surgery.bot({"doctors": {"mentor_id": "doctors"}}, {"find": {"search": "doctors"}})
    assert bot.definition.tables["doctors"].columns["mentor"].cell(1) == "Ada Lee"
    assert "name no row of doctors (such as '0')" in bot.definition.warnings[0]


def test_files_are_joined_and_read_again_when_either_changes(build_town, talk_to):
    bot = build_town(
        replace={
            HOTELS: "  hotels: {file: hotels.csv, join: {chain: chains, perks: {table: perks, "
            "through: offers}}}\n  chains: {file: chains.csv}\n  perks: {file: perks.csv}\n"
            "  offers: {file: offers.csv}\n",
            "stars: {}, price: {type: category}": "chain: {}, perks: {}",
        },
        files={
            "hotels.csv": "id,name,area,chain\n1,Crown,north,2.0\n2,Swan,south,1\n",
            "chains.csv": "id,name\n1,Rest\n2,Regal\n",
            "perks.csv": "perk_id,name\n5,pool\n6,gym\n",
            "offers.csv": "hotel_id,perk_id\n1,5\n1,6\n2,6\n",
        },
    )
    offer = talk_to(bot).say('/lodge{"perks": "pool"}').offer
    assert (offer["name"], offer["chain"], offer["perks"]) == ("Crown", "Regal", ["gym", "pool"])
    (bot.definition.folder / "chains.csv").write_text("id,name\n1,Rest\n2,Imperial\n")
    assert talk_to(bot).say('/lodge{"perks": "pool"}').offer["chain"] == "Imperial"
    assert not [each for each in bot.definition.warnings if "not used" in each]
    (bot.definition.folder / "offers.csv").write_text("hotel_id,perk_id\n")
    assert talk_to(bot).say('/lodge{"perks": "pool"}').matches == 0
    assert Bot.load(bot.definition.folder).conversation().say("/lodge").matches == 2


@pytest.mark.parametrize(
    ("join", "advice"),
    [
        ({"doctr_id": "sites"}, "did you mean 'doctor_id'"),
        ({"doctor_id": "doctrs"}, "did you mean 'doctors'"),
        ({"doctor_id": "skills"}, "skills has no id; give it a `key:`"),
        ({"doctor_id": {"table": "doctors", "label": "nam"}}, "did you mean 'name'"),
        ({"list": {"table": "services", "through": "skills"}}, "known to point at 'openings'"),
    ],
)
def test_a_join_that_cannot_be_made_says_why(surgery, join, advice):
    with pytest.raises(SlotwiseError, match=f"cannot join .*{advice}"):
        surgery.bot({"openings": join}, FIND)


@pytest.mark.parametrize("surgery", ["sqlite", "postgresql", "mariadb"], indirect=True)
def test_init_proposes_joins_a_label_and_what_is_private(surgery):
    create_bot(surgery.folder / "bot", surgery.url)
    definition = load_definition(surgery.folder / "bot")
    find, mine = definition.schema.searches.values()
    assert find.named_by == ("doctor", "day", "at")
    assert {"doctor", "day", "at", "doctor_services"} <= {*find.slots}
    assert (mine.privacy.owner, mine.privacy.prove) == ("patient_id", ("number", "patient_email"))
    assert "Quarantined" not in (surgery.folder / "bot" / "bot.yml").read_text()
    assert not definition.warnings
