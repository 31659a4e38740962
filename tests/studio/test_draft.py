import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from slotwise import Bot, SlotwiseError
from slotwise.config.definition import load_definition
from slotwise.runtime.model import current_model
from slotwise.studio import rehearsal
from slotwise.studio.draft import Draft
from slotwise.studio.edits import AddForm, ChangeColumn, Reading, Remove, SetFaq, add_file
from slotwise.studio.saved_rows import saved_rows
from slotwise.studio.suggestions import suggestions
from slotwise.studio.teaching import DropTest, Teach

SEARCH = "find_restaurant"
HOURS = SetFaq(questions=["what are your office hours"], answer="Nine to five.")


def said(bot, message):
    with rehearsal.rehearsed(bot) as conversation:
        return conversation.say(message)


def reopened(draft):
    with draft.opened():
        return draft


def test_an_edit_reaches_users_only_when_it_is_published_and_can_be_rolled_back(draft, folder):
    before = (folder / "bot.yml").read_text()
    HOURS.apply(draft)
    assert said(draft.bot(), "what are your office hours").text == "Nine to five."
    assert (folder / "bot.yml").read_text() == before

    assert rehearsal.publish(draft) == ["bot.yml"]
    assert (folder / "bot.yml").read_text().startswith(before)
    assert current_model(load_definition(folder))
    assert "office_hours" in Bot.load(folder).schema.faq
    assert draft.changed() == []

    draft.roll_back()
    assert (folder / "bot.yml").read_text() == before
    assert current_model(load_definition(folder))
    assert reopened(draft).changed() == ["bot.yml"]
    draft.undo()
    assert draft.changed() == []


def test_an_edit_that_would_break_the_bot_is_refused_and_writes_nothing(draft):
    with pytest.raises(SlotwiseError, match="there is no search"):
        Remove(part="tasks", name=SEARCH).apply(draft)
    assert (draft.changed(), draft.edits) == ([], [])


def test_columns_are_renamed_moved_and_hidden(draft):
    ChangeColumn(task=SEARCH, column="phone", role="hidden").apply(draft)
    ChangeColumn(task=SEARCH, column="area", role="answer", about="district").apply(draft)
    search = draft.bot().schema.searches[SEARCH]
    assert "phone" not in search.columns
    assert search.answers["area"].about == "district"
    draft.undo()
    assert draft.bot().schema.searches[SEARCH].slots["area"].about == "part of town"


def test_hiding_one_of_the_inferred_columns_keeps_the_others(tmp_path):
    (tmp_path / "pens.csv").write_text("name,colour,cost\nA1,red,2\nB2,red,3\nC3,blue,4\n")
    (tmp_path / "bot.yml").write_text(
        "tables: {pens: {file: pens.csv}}\ntasks: {find: {search: pens}}"
    )
    with (draft := Draft(tmp_path)).opened():
        ChangeColumn(task="find", column="cost", role="hidden").apply(draft)
        assert [*draft.bot().schema.searches["find"].columns] == ["name", "colour"]


def test_rows_that_are_edited_meanwhile_show_in_the_draft_and_are_not_overwritten(draft, folder):
    HOURS.apply(draft)
    table = folder / "restaurants.csv"
    table.write_text(rows := table.read_text().replace("Basil & Brick", "Basil & Slate"))
    assert "Basil & Slate" in said(reopened(draft).bot(), "tell me about Basil & Slate").text
    draft.publish()
    assert table.read_text() == rows


def test_a_bot_file_that_was_changed_in_both_places_is_not_overwritten_unasked(draft, folder):
    HOURS.apply(draft)
    with (folder / "bot.yml").open("a") as file:
        print("# by hand", file=file)
    with pytest.raises(SlotwiseError, match="also been changed outside the draft"):
        reopened(draft).publish()
    draft.discard()
    assert (draft.folder / "bot.yml").read_text().endswith("# by hand\n")


def test_a_database_is_never_published(draft, folder):
    def book(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript("CREATE TABLE IF NOT EXISTS b(x); INSERT INTO b VALUES (1)")

    book(folder / "bookings.db")
    book(reopened(draft).folder / "bookings.db")
    assert draft.changed() == []


def test_a_test_that_fails_stops_a_publication(draft):
    Teach(message="can my spaniel come", mend={"kind": "example", "name": "dogs"}).apply(draft)
    Remove(part="faq", name="dogs").apply(draft)
    with pytest.raises(SlotwiseError, match="fails; mend the draft"):
        rehearsal.publish(draft)
    DropTest(name="can my spaniel come").apply(draft)
    assert not (draft.folder / rehearsal.TAUGHT).exists()


def test_a_newer_copy_replaces_a_table_wherever_it_is_kept(tmp_path):
    (tmp_path / "bot/data").mkdir(parents=True)
    (tmp_path / "bot/data/pens.csv").write_text("name,colour\nA1,red\nB2,red\nC3,blue\n")
    (tmp_path / "bot/bot.yml").write_text(
        "tables: {pens: {file: data/pens.csv}}\ntasks: {find: {search: pens}}"
    )
    (tmp_path / "pens.csv").write_bytes("name,colour\nA1,rosé\nB2,rosé\nC3,red\n".encode("cp1252"))
    with (draft := Draft(tmp_path / "bot")).opened():
        assert add_file(draft, tmp_path / "pens.csv", Reading(encoding="cp1252")).startswith(
            "Replaced"
        )
        assert draft.changed() == ["bot.yml", "data/pens.csv"]
        assert "rosé" in draft.bot().definition.tables["pens"].tally("colour").items


def test_a_rollback_to_a_bot_that_no_longer_loads_changes_nothing(draft, folder):
    ChangeColumn(task=SEARCH, column="phone", role="hidden").apply(draft)
    draft.publish()
    table = folder / "restaurants.csv"
    table.write_text(table.read_text().replace("phone", "tel", 1))
    with pytest.raises(SlotwiseError, match="phone"):
        draft.roll_back()
    assert current_model(load_definition(folder)) and draft.can_roll_back


def test_a_second_table_and_a_document_join_the_bot(draft, tmp_path):
    (tmp_path / "hotels.csv").write_text("hotel,stars\nQuay,3\nMill,4\nPark,4\n")
    (tmp_path / "rules.md").write_text("# Smoking\n\nSmoking is not allowed indoors.\n")
    for name in ("hotels.csv", "rules.md"):
        add_file(draft, tmp_path / name, Reading())
    AddForm(
        about="book a stay",
        search="find_hotel",
        fields=[{"about": "arrival day", "type": "date"}],
        limit=1,
    ).apply(draft)
    assert "not allowed" in said(draft.bot(), "is smoking allowed indoors?").text
    assert [*draft.bot().schema.forms["book_stay"].slots] == ["hotel", "arrival_day"]
    assert draft.changed() == ["bot.yml", "hotels.csv", "rules.md"]
    draft.discard()
    assert not (draft.folder / "hotels.csv").exists()


@pytest.mark.parametrize("name", ["actions.py", ".env.csv", "bot.yml", "saved.db"])
def test_no_code_or_hidden_file_is_taken(draft, name):
    with pytest.raises(SlotwiseError, match="cannot take a file called"):
        add_file(draft, Path(name), Reading())


@pytest.mark.parametrize(
    ("message", "mend", "later", "check"),
    [
        (
            "i want some zaab",
            {"kind": "synonym", "task": SEARCH, "column": "food", "value": "thai", "words": "zaab"},
            "any zaab in the centre?",
            lambda reply: reply.state[SEARCH]["food"] == "thai",
        ),
        (
            "what is their dog and bone",
            {"kind": "synonym", "task": SEARCH, "column": "phone", "words": "dog and bone"},
            "give me the dog and bone",
            lambda reply: reply.requested == ["phone"],
        ),
        (
            "do you sell gift vouchers",
            {"kind": "new_faq", "answer": "Vouchers are at the desk."},
            "can i buy a gift voucher",
            lambda reply: reply.text == "Vouchers are at the desk.",
        ),
        (
            "can you recommend a thai cookbook",
            {"kind": "out_of_scope"},
            "could you recommend a good thai cookbook?",
            lambda reply: not reply.state and reply.acts[0]["act"] == "not_understood",
        ),
    ],
)
def test_teaching_mends_like_messages_and_adds_a_test_that_needs_the_mend(
    draft, folder, message, mend, later, check
):
    Teach(message=message, mend=mend).apply(draft)
    assert check(said(draft.bot(), later))
    assert said(draft.bot(), "thai food please").state == {SEARCH: {"food": "thai"}}

    def verdict():
        return next(e.verdict for e in rehearsal.test_outcomes(draft) if e.name == message)

    assert verdict() == "passed"
    (draft.folder / "bot.yml").write_text((folder / "bot.yml").read_text())
    assert verdict() == "failed"


def test_a_mend_that_does_not_take_is_refused(draft):
    mend = {"kind": "synonym", "task": SEARCH, "column": "food", "value": "thai", "words": "zaab"}
    with pytest.raises(SlotwiseError, match="would not mend it"):
        Teach(message="hello", mend=mend).apply(draft)
    assert draft.changed() == []


@pytest.mark.parametrize(
    ("message", "likely"),
    [
        ("i fancy some tacos", "“tacos” means mexican"),
        ("is my labrador welcome", "an example of dogs"),
        ("do you sell gift vouchers", "a new FAQ"),
        ("who won the football last night", "out of scope"),
    ],
)
def test_the_likely_mend_is_among_the_first_suggestions(dining_folder, message, likely):
    assert likely in [*map(str, suggestions(Bot.load(dining_folder), message))][:2]


def test_a_booking_still_counts_once_its_table_has_gained_ids(tmp_path):
    pens, draft = tmp_path / "pens.csv", Draft(tmp_path / "bot")
    for heading, ids in (("", ("", "", "")), ("id,", ("7,", "8,", "9,"))):
        pens.write_text("{}pen,colour\n{}Alto,red\n{}Brio,red\n{}Coda,blue\n".format(heading, *ids))
        with draft.opened():
            add_file(draft, pens, Reading())
            if not heading:
                fields = [{"about": "day", "type": "date"}]
                AddForm(about="hire", search="find_pen", fields=fields, limit=1).apply(draft)
            draft.publish()
        conversation = Bot.load(draft.live).conversation()
        conversation.say('/hire{"pen": "Alto", "day": "2040-01-02"}')
        conversation.say("/affirm")
    assert saved_rows(load_definition(draft.live), "bookings").total == 1


def test_a_table_that_is_removed_can_be_added_again(draft, tmp_path):
    (hotels := tmp_path / "hotels.csv").write_text("hotel,stars\nQuay,3\nMill,4\nPark,4\n")
    add_file(draft, hotels, Reading())
    Remove(part="tasks", name="find_hotel").apply(draft)
    assert not draft.bot().definition.warnings
    assert add_file(draft, hotels, Reading()) == "Added hotels.csv"
