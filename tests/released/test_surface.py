"""What programs may rely on.

`surface.txt` is what has been released. Nothing writes it, and today's code must keep each line.
`unreleased.txt` pins the lines that are new or wider since, so that no name is public by accident.
Running this file writes that one, and a release appends it to the other.
"""

import inspect
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path

import pytest
import typer

import slotwise
import slotwise.stages
from slotwise.cli import app
from slotwise.server.protocol import Code

HERE = Path(__file__).parent
RELEASED = (HERE / "surface.txt").read_text(encoding="utf-8").splitlines()
UNRELEASED = HERE / "unreleased.txt"

# Of these classes only the members named are public. The others are dataclasses, with their fields.
MEMBERS = {
    "Belief": "certain of likeliest confidence unsaid",
    "Bot": "load conversation",
    "Catalog": "values",
    "Client": "__init__ say close",
    "Conversation": "say say_async remind",
    "Record": "__init__",
    "Reply": "as_json",
    "SlotwiseError": "",
    "Stage": "subscribes publishes handle",
    "State": "acts task active",
    "Understanding": "train load save parse",
}


def signature(function):
    """Names, kinds and plain defaults. Annotations are spelt differently by each Python."""
    if isinstance(function, property):
        return ""
    parameters = inspect.signature(function).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    return re.sub(r"<function .*? at \w+>", "...", str(bare))


def python_api():
    for module in (slotwise, slotwise.stages):
        for name in module.__all__:
            item, path = getattr(module, name), f"{module.__name__}.{name}"
            if not inspect.isclass(item):
                yield path + signature(item)
            elif issubclass(item, Enum):
                yield f"{path}: {' '.join(item)}"
            elif is_dataclass(item):
                yield f"{path}: {' '.join(each.name for each in fields(item))}".strip()
            else:
                assert name in MEMBERS
                yield path
            for member in MEMBERS.get(name, "").split():
                yield f"{path}.{member}{signature(getattr(item, member))}"


def commands(command=None, words=()):
    command = command or typer.main.get_command(app)
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*words, name))
    if command.params:
        options = [option for each in command.params for option in each.opts + each.secondary_opts]
        yield " ".join(words), options


def surface():
    yield from python_api()
    yield from (f"$ slotwise {name}: {' '.join(options)}" for name, options in commands())
    yield f"error codes: {' '.join(Code)}"


def unreleased():
    return "".join(f"{line}\n" for line in surface() if line not in RELEASED)


def name_of(line):
    return re.split(r"[(:]", line)[0]


def keeps(new, old):
    """Whether all that could be written against the old line works with the new one."""
    if "(" in old:
        return keeps_calls(*(line.partition("(")[2][:-1].split(", ") for line in (new, old)))
    # An event's `kind` is its stored tag, which no caller gives.
    now, before = (
        [w for w in line.partition(":")[2].split() if w != "kind"] for line in (new, old)
    )
    return now[: len(before)] == before if old.startswith("slotwise.") else {*before} <= {*now}


def keeps_calls(now, before):
    added = now[len(before) :]
    return now[: len(before)] == before and all("=" in each or "*" in each for each in added)


def test_all_that_was_released_is_kept():
    today = {name_of(line): line for line in surface()}
    lost = [old for old in RELEASED if not ((new := today.get(name_of(old))) and keeps(new, old))]
    assert lost == []


@pytest.mark.parametrize(
    ("new", "old"),
    [
        ("slotwise.f(a)", "slotwise.f(a, b=1)"),
        ("slotwise.f(a, b)", "slotwise.f(a)"),
        ("slotwise.f(a=2)", "slotwise.f(a=1)"),
        ("slotwise.Row: a new b", "slotwise.Row: a b"),
        ("$ slotwise chat: bot", "$ slotwise chat: bot --json"),
    ],
)
def test_a_narrower_line_does_not_keep_a_wider_one(new, old):
    assert not keeps(new, old)


def test_what_is_new_was_meant_to_be_public():
    assert unreleased() == UNRELEASED.read_text(encoding="utf-8")


def test_the_references_name_all_of_it():
    docs = HERE.parent.parent / "docs"
    named = set(re.findall(r"`([\w-]+)`", (docs / "python.md").read_text(encoding="utf-8")))
    assert named >= {*slotwise.__all__, *slotwise.stages.__all__}
    reference = (docs / "commands.md").read_text(encoding="utf-8")
    for name, options in commands():
        assert f"| `{name} " in reference
        assert [each for each in options if each[0] == "-" and f"`{each}`" not in reference] == []


if __name__ == "__main__":
    UNRELEASED.write_text(unreleased(), encoding="utf-8")
