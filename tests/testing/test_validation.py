"""Examples in files, and `slotwise test --nlu`."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from slotwise import SlotwiseError
from slotwise.config.definition import load_definition

BOT = """\
encoder: none
tasks:
  order:
    slots: {item: {lookup: [pen, {file: items.txt}]}}
    examples: {file: order.txt}
faq:
  hours:
    examples: [when do you open, what are your hours, are you open late, Your hours?, your hours]
    answer: a
  "<closing>": {examples: [when do you close, are you open late, closing time], answer: b}
  parking: {examples: [where can i park], answer: c}
"""
ORDERS = "# Orders\norder a [pen](item)\n\n  order a [lamp](item) \n"
ORDERS += "order one [desk](item)\norder my [mug](item)\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "bot.yml").write_text(BOT)
    (tmp_path / "items.txt").write_text("oak desk\nlamp\n")
    (tmp_path / "order.txt").write_bytes(("\ufeff" + ORDERS.replace("\n", "\r\n")).encode())
    return tmp_path


def test_examples_and_lookups_come_from_files(folder):
    order = load_definition(folder).schema.tasks["order"]
    assert [each.text for each in order.examples][:2] == ["order a pen", "order a lamp"]
    assert order.slots["item"].lookup == ("pen", "oak desk", "lamp")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fine\n\nsome [ink](itme)", r"order\.txt:3: .*did you mean 'item'"),
        ("some [ink](item", r"order\.txt:1: a mark is not closed"),
        ("\n", r"bot\.yml:5: .*order\.txt is empty"),
    ],
)
def test_a_mistake_in_a_file_gives_its_line(folder, text, message):
    (folder / "order.txt").write_text(text)
    with pytest.raises(SlotwiseError, match=message):
        load_definition(folder)


def test_the_report_names_what_is_wrong_with_the_examples(folder):
    ran = subprocess.run(
        [sys.executable, "-m", "slotwise", "test", folder, "--nlu"], capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    for expected in (
        "on 11 held-out examples",
        "<closing> taken for hours",
        "'are you open late' is in hours and <closing>",
        "'your hours' is in hours more than once",
        "only one example:\n  parking",
    ):
        assert expected in ran.stdout
    assert "<closing>" in set(ElementTree.parse(folder / "confusion.svg").getroot().itertext())
