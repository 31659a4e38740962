"""A running bot, while its table's file is being saved."""

import threading
import time

import pytest
from openpyxl import Workbook

from slotwise import Bot

INNS = "name,area,price\nRoma,north,£22\nOtto,south,£30\nKiln,south,£41\n"
PRICES = [22, 30, 41]


def load(path):
    (path.parent / "bot.yml").write_text(
        f"tables: {{inns: {{file: {path.name}}}}}\ntasks: {{find: {{search: inns}}}}\n"
        "pipeline: {nlu: payloads, dst: focus, policy: rules}"
    )
    return Bot.load(path.parent)


def prices(bot):
    """After a turn, and any reading that it began."""
    bot.conversation().say("/find")
    for thread in threading.enumerate():
        if thread.name == "slotwise-tables":
            thread.join()
    return bot.definition.tables["inns"].columns["price"].cells(slice(None))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "inns.csv").write_text(INNS, "utf-8")
    return tmp_path / "inns.csv"


def test_a_file_that_stops_inside_a_row_is_not_taken(path, caplog):
    bot, whole = load(path), INNS.encode()
    for size in range(len(whole) - 1):
        if not whole[:size].endswith(b"\n"):
            path.write_bytes(whole[:size])
            assert prices(bot) == PRICES, whole[:size]
    assert "half written" in caplog.text
    path.write_text(INNS.replace("22", "25"), "utf-8")
    assert prices(bot) == [25, 30, 41]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (INNS, INNS + "Moss,east,£9", [*PRICES, 9]),
        (INNS, INNS + "Moss,ea", PRICES),
        (INNS, INNS.replace("22", "2").strip(), [2, 30, 41]),
        (INNS.strip(), INNS.replace("41", "4").strip(), [22, 30, 4]),
        (INNS + "\nAsk us", INNS.replace("22", "2") + "\nAsk us", [2, 30, 41]),
    ],
)
def test_a_whole_last_row_needs_no_line_break(path, before, after, expected):
    path.write_text(before, "utf-8")
    bot = load(path)
    path.write_text(after, "utf-8")
    assert prices(bot) == expected


def test_a_cell_that_an_edit_breaks_is_reported(path, caplog):
    bot = load(path)
    path.write_text(INNS.replace("£22", "#REF!"), "utf-8")
    assert prices(bot) == [None, 30, 41] and "#REF!" in caplog.text


def test_a_file_is_taken_only_once_it_is_still(path, monkeypatch):
    bot, lines, pauses = load(path), INNS.replace("22", "25").splitlines(keepends=True), []

    def write_on(seconds):
        pauses.append(seconds)
        with path.open("a", encoding="utf-8") as file:
            file.writelines(lines[len(pauses) + 1 :][:1])

    path.write_text("".join(lines[:2]), "utf-8")
    monkeypatch.setattr("slotwise.runtime.saved_files.STILL", 60)
    monkeypatch.setattr(time, "sleep", write_on)
    assert [prices(bot) for _ in range(3)] == [PRICES, PRICES, [25, 30, 41]]
    assert min(pauses) > 30


def test_a_served_turn_does_not_wait_for_a_file(path, monkeypatch):
    bot, is_still = load(path), threading.Event()
    bot.waits_for_files = False
    monkeypatch.setattr(time, "sleep", lambda _: is_still.wait(30))
    path.write_text(INNS + "Moss,east,£9\n", "utf-8")
    assert bot.conversation().say("/find").matches == 3
    is_still.set()
    assert prices(bot) == [*PRICES, 9]


def test_a_workbook_that_is_cut_short_leaves_the_rows_as_they_were(tmp_path, caplog):
    path, workbook = tmp_path / "inns.xlsx", Workbook()
    for line in INNS.splitlines():
        workbook.active.append(line.split(","))
    workbook.save(path)
    bot, whole = load(path), path.read_bytes()
    for damaged in (whole[:-30], whole[:2000] + bytes(500) + whole[2500:], b""):
        path.write_bytes(damaged)
        assert prices(bot) == PRICES
    assert caplog.text.count("cut short") == 3
    workbook.active["C2"] = "£25"
    workbook.save(path)
    assert prices(bot) == [25, 30, 41]
