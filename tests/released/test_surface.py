"""What programs may rely on. A line of `surface.txt` may be added or widened, and never removed.

To write that file again: `python tests/released/test_surface.py > tests/released/surface.txt`.
"""

import inspect
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path

import typer

import slotwise
import slotwise.stages
from slotwise.cli import app
from slotwise.server.protocol import Code

HERE = Path(__file__).parent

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


def test_the_surface_is_as_it_was_pinned():
    assert list(surface()) == (HERE / "surface.txt").read_text().splitlines()


def test_the_references_name_all_of_it():
    docs = HERE.parent.parent / "docs"
    named = set(re.findall(r"`([\w-]+)`", (docs / "python.md").read_text(encoding="utf-8")))
    assert named >= {*slotwise.__all__, *slotwise.stages.__all__}
    reference = (docs / "commands.md").read_text(encoding="utf-8")
    for name, options in commands():
        assert f"| `{name} " in reference
        assert [each for each in options if each[0] == "-" and f"`{each}`" not in reference] == []


if __name__ == "__main__":
    print(*surface(), sep="\n")
