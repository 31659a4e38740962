import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise import SlotwiseError
from slotwise.config.yaml_text import YamlText

FILE = """\
# opening
name: Shop  # its name
tasks:
  find:
    slots:
      food: {about: food}  # thai, greek
      area:   # north
      price: {}  # last

    # between
    answers: [address, phone]
    examples:
      - one  # first
faq:
  dogs:
    answer: |
      Yes.

# closing
"""
COMMENTS = [line[line.index("#") :] for line in FILE.splitlines() if "#" in line]
SLOTS = ("tasks", "find", "slots")


def edited(change, text=FILE):
    file = YamlText(text)
    change(file)
    return file.text


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda f: f.set(("name",), "A: b"), "name: Shop ", 'name: "A: b" '),
        (lambda f: f.set((*SLOTS, "food", "unit"), "kg"), "food}", "food, unit: kg}"),
        (lambda f: f.add((*SLOTS, "area", "also"), "zone"), "area: ", "area: {also: [zone]} "),
        (lambda f: f.set((*SLOTS, "size"), {}), "# last\n", "# last\n      size: {}\n"),
        (lambda f: f.remove((*SLOTS, "price")), "      price: {}  # last\n", ""),
        (lambda f: f.remove(("tasks", "find", "answers", "address")), "address, ", ""),
        (
            lambda f: f.set(("tasks", "find", "answers", "phone", "about"), "number"),
            "[address, phone]",
            "{address: {}, phone: {about: number}}",
        ),
        (lambda f: f.add(("tasks", "find", "examples"), "two"), "first\n", "first\n      - two\n"),
        (lambda f: f.set(("faq", "dogs", "answer"), "No."), "|\n      Yes.", "No."),
        (lambda f: f.add(("documents",), "a.md"), "Yes.\n", "Yes.\n\ndocuments: [a.md]\n"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_edit_changes_only_its_own_characters(change, old, new, newline):
    assert old in FILE
    wanted = FILE.replace(old, new, 1).replace("\n", newline)
    assert edited(change, FILE.replace("\n", newline)) == wanted


def test_names_in_a_block_list_gain_settings_and_keep_their_comments():
    text = edited(lambda f: f.set(("slots", "b", "unit"), "kg"), "slots:\n- a  # one\n- b")
    assert text == "slots:\n  a: {}  # one\n  b: {unit: kg}"


def test_the_last_entry_leaves_an_empty_mapping_since_nothing_would_mean_all():
    assert edited(lambda f: f.remove(("slots", "a")), "slots:\n  a: {}\n") == "slots: {}\n"


def test_a_file_with_nothing_but_a_comment_gains_its_first_key():
    assert edited(lambda f: f.set(("a", "b"), 1), "# to do") == "# to do\na:\n  b: 1\n"


def test_an_edit_through_an_alias_is_refused():
    with pytest.raises(SlotwiseError, match="write it out in full"):
        YamlText("a: &same {x: 1}\nb: *same\n").set(("b", "x"), 2)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(min_size=1))
def test_any_text_stays_text(words):
    file = YamlText(FILE)
    file.set(("faq", "new"), {"examples": [words], "answer": words})
    assert file.get(("faq", "new")) == {"examples": [words], "answer": words}
    assert all(comment in file.text for comment in COMMENTS)
