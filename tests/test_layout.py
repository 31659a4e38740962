import ast
from collections import defaultdict
from pathlib import Path

import slotwise


def test_no_two_classes_share_a_name():
    package, homes = Path(slotwise.__file__).parent, defaultdict(list)
    for path in package.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path.relative_to(package).as_posix())
    assert "Bot" in homes
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
