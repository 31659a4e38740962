"""Prints the dependencies that talking and serving need, and those of the extras named."""

import re
import sys
import tomllib
from pathlib import Path

from slotwise.errors import FOR_TRAINING

project = tomllib.loads(Path(__file__).with_name("pyproject.toml").read_text("utf-8"))["project"]
extras = (each for name in sys.argv[1:] for each in project["optional-dependencies"][name])
for requirement in (*project["dependencies"], *extras):
    if re.split(r"[^\w.-]", requirement)[0] not in FOR_TRAINING:
        print(requirement)
