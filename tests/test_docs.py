"""Does what the README and the tutorial say, block by block.

After its language, a block may have `file=PATH` or `append=PATH`, or `bot=FOLDER` for a transcript.
"""

import os
import re
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import httpx
import pytest

from slotwise import Bot

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FRIDAY = datetime(2026, 12, 25, 12)

_BLOCK = re.compile(r"^```(\w+)(?: (\w+)=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)


class Reader:
    def __init__(self, folder, servers):
        self.folder, self._servers = folder, servers
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self._options = {"cwd": folder, "env": os.environ | {"PATH": path}, "encoding": "utf-8"}

    def follow(self, page):
        """Returns all that was printed."""
        text = page.read_text(encoding="utf-8").replace("8000", str(self.port))
        return "".join(self._do(*block) or "" for block in _BLOCK.findall(text))

    def _do(self, language, verb, path, body):
        if verb == "bot":
            assert self._transcript(path, body) == body
        elif verb:
            (self.folder / path).parent.mkdir(exist_ok=True)
            mode = {"file": "w", "append": "a"}[verb]
            with (self.folder / path).open(mode, encoding="utf-8") as file:
                file.write(body)
        elif language == "python":
            return self._run(["python", "-c", body])
        else:
            assert language == "sh"
            return "".join(self._type(line) for line in body.splitlines())
        return None

    def _type(self, line):
        command = shlex.split(line, comments=True)
        if command[0] == "make":  # this test is run by one of them
            return self._run(["make", "--dry-run", "--directory", ROOT, command[1]])
        if command[0] == "source":
            return ""
        if command[1] != "serve":
            return self._run(command)
        port = [] if "--port" in command else ["--port", str(self.port)]
        server = subprocess.Popen([*command, *port], stdout=subprocess.PIPE, **self._options)
        self._servers.enter_context(server)
        self._servers.callback(server.terminate)
        assert server.stdout.readline().startswith("Serving on")
        return ""

    def _run(self, command):
        done = subprocess.run(command, input="", capture_output=True, **self._options)
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        return done.stdout

    def _transcript(self, bot, shown):
        conversation = Bot.load(self.folder / bot).conversation(clock=lambda: FRIDAY, seed=0)
        messages = re.findall(r"^> (.*)", shown, re.MULTILINE)
        return "".join(f"> {each}\n{conversation.say(each).text}\n" for each in messages)


@pytest.fixture
def reader(tmp_path):
    with ExitStack() as servers:
        yield Reader(tmp_path, servers)


def test_the_readme(reader, dining_folder, travel_folder):
    (reader.folder / "examples").mkdir()
    for example in (dining_folder, travel_folder):
        (reader.folder / "examples" / example.name).symlink_to(example)
    printed = reader.follow(ROOT / "README.md")
    assert "book_room" in printed
    assert "harbour" in printed


def test_the_tutorial(reader):
    printed = reader.follow(ROOT / "docs" / "tutorial.md")
    assert "1 passed" in printed
    assert "'Name': 'Pigeon'" in printed
    (script,) = re.findall(r'src="(.*?)"', (reader.folder / "site/index.html").read_text())
    assert httpx.get(script, trust_env=False).status_code == 200


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"
