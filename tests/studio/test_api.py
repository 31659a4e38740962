import io
import time

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from slotwise.cli import app

BOOKING = (
    '/book_table{"restaurant": "Basil & Brick", "people": 2, "day": "2040-05-02", "time": "19:00"'
)


@pytest.fixture
def shop(shop, folder):
    """The servers of these tests serve the dining example."""
    shop.folder = folder
    return shop


@pytest.fixture
def studio(folder, open_studio, clock):
    clock.now = time.time() - 7200
    return open_studio(folder)


def test_everything_needs_the_key_and_no_other_site_gets_in(studio, serve):
    paths = ("/", "/studio.js", "/api/draft", "/api/inbox", "/api/saved/bookings/export")
    for path in paths:
        assert studio.get(path, headers={"Authorization": "Bearer no"}).status_code == 401
        assert studio.get(path, headers={"Origin": "http://127.0.0.1:1"}).status_code == 403
        assert studio.get(path, headers={"Sec-Fetch-Site": "same-site"}).status_code == 403
        assert studio.get(path).status_code == 200
    server = serve()
    assert {server.http.get(path).status_code for path in paths[1:]} == {404}


@pytest.mark.parametrize("name", ["../up.csv", "a/b.csv", "..\\up.csv", "actions.py"])
def test_an_upload_stays_in_the_folder_and_is_never_code(studio, name):
    answer = studio.post("/api/files", params={"name": name}, content=b"a,b\n1,2\n")
    assert "cannot take a file" in answer.json()["error"]
    assert studio.get("/api/draft").json()["changed"] == []


def test_a_file_that_cannot_be_read_is_named_and_not_kept(studio):
    answer = studio.post("/api/files", params={"name": "stock.xlsx"}, content=b"no workbook")
    assert answer.status_code == 400
    assert "stock.xlsx" in answer.json()["error"] and ".draft" not in answer.json()["error"]
    assert studio.get("/api/draft").json()["changed"] == []


def test_like_failures_are_grouped_and_every_sign_is_seen(studio, serve):
    server = serve()
    for messages in (
        ["who won the football"],
        ["who won the football match last night"],
        ["who is winning the football"],
        ['/find_restaurant{"food": "martian"}'],
        ['/find_restaurant{"food": "martian"}', "/human"],
        ["thai food", "/undo"],
        ['/book_table{"restaurant": "Basil & Brick"}'],
        ["can I bring my dog", "can I bring my dogs?"],
        ["thai food", "make it italian", "thanks"],
    ):
        user = server.connect()
        for message in messages:
            user.say(message)
    (rated := server.connect()).say("is there a booking fee")
    server.http.post("/api/rate", json={"token": rated.token, "seq": 1, "helpful": False})

    review = studio.get("/api/review").json()
    groups = [(e["conversations"], *e["signs"]) for e in review["groups"]]
    assert groups[:2] == [(3, "not_understood"), (2, "no_match")]
    lone = {"rated_down", "handed_off", "corrected", "rephrased", "abandoned"}
    assert sorted(groups[2:]) == sorted((1, sign) for sign in lone)
    assert [len(each["troubles"]) for each in review["conversations"]] == [2, *[1] * 8, 0]
    figures = studio.get("/api/overview").json()
    assert figures["lacked"] == [["food: martian", 2]]
    assert figures["abandoned"] == [["book table, at people", 1]]


def test_the_preview_shows_the_replies_that_would_change_and_books_nothing(studio, serve):
    user = serve().connect()
    for message in ("is there a booking fee", BOOKING + ', "name": "Lin"}', "/affirm"):
        user.say(message)
    change = {
        "kind": "faq",
        "name": "deposit",
        "questions": ["is there a booking fee"],
        "answer": "£5.",
    }
    studio.post("/api/edits", json=change).raise_for_status()
    preview = studio.get("/api/preview").json()
    assert preview["replayed"] == 3
    assert [(each["said"], each["after"]) for each in preview["changes"]] == [
        ("is there a booking fee", "£5.")
    ]
    assert "+    answer: " in preview["files"]["bot.yml"]
    assert studio.get("/api/saved/bookings").json()["total"] == 1


def test_no_action_is_called_by_the_chat_or_by_a_test(open_studio, tmp_path):
    from tests.server.conftest import Shop

    own = Shop(tmp_path / "own")
    (own.folder / "tests").mkdir()
    turn = "{user: /add, text: {contains: only the real action says this}}"
    (own.folder / "tests/add.yml").write_text(f"conversations: [{{name: adds, turns: [{turn}]}}]")
    studio = open_studio(own.folder)
    assert studio.post("/api/chat", json=["/add"]).status_code == 200
    assert studio.get("/api/preview").json()["tests"][0]["verdict"] == "unchecked"
    assert not [*own.folder.rglob("calls.jsonl")]


def test_an_export_keeps_users_text_as_text(studio, serve):
    user = serve().connect()
    user.say(BOOKING + ', "name": "=HYPERLINK(1)"}')
    user.say("/affirm")
    header, row = load_workbook(io.BytesIO(studio.get("/api/saved/bookings/export").content)).active
    cells = {name.value: cell for name, cell in zip(header, row, strict=True)}
    assert (cells["name"].value, cells["name"].data_type) == ("=HYPERLINK(1)", "s")
    assert cells["people"].value == 2


def test_the_command_line_does_what_the_studio_does(tmp_path):
    def run(command, *options):
        result = CliRunner().invoke(app, ["draft", command, str(tmp_path / "bot"), *options])
        assert result.exit_code == 0, (result.output, result.exception)
        return result.output

    (tmp_path / "pens.csv").write_text("pen,colour,cost\nAlto,red,2\nBrio,red,3\nCoda,blue,4\n")
    run("add", str(tmp_path / "pens.csv"))
    run("column", "cost", "--role", "hidden")
    run("form", "order a pen", "--search", "find_pen", "--field", "your name:name")
    run("publish")
    run("introduce", "--name", "Pens")
    run("faq", "--question", "do you deliver", "--answer", "We do.")
    assert "Undid" in run("undo")
    assert "means red" in run("teach", "a vermilion one")
    run("teach", "a vermilion one", "--words", "vermilion", "--means", "colour=red")
    assert "passed: a vermilion one" in run("check")
    run("publish")
    assert "red: [vermilion]" in (tmp_path / "bot/bot.yml").read_text()
    run("rollback")
    run("discard")
    assert "vermilion" not in (tmp_path / "bot/.draft/bot.yml").read_text()
    assert not (tmp_path / "bot/tests/taught.yml").exists()
