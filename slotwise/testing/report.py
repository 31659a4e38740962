"""The results of scripted conversations, for a terminal and as JUnit XML."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from textwrap import indent
from xml.etree.ElementTree import Element, ElementTree, SubElement

from slotwise.errors import SlotwiseError
from slotwise.testing.run import Failure, ScenarioResult

_TURNS_SHOWN = 4
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def describe(result: ScenarioResult) -> str:
    heading = f"{'FAIL' if result.failure else 'ok  '}  {result.path.name}: {result.name}"
    return f"{heading}\n{indent(_explain(result.failure), '      ')}" if result.failure else heading


def summarise(results: Sequence[ScenarioResult]) -> str:
    failed = _count_failed(results)
    return f"{len(results) - failed} passed, {failed} failed"


def write_junit(results: Sequence[ScenarioResult], path: Path) -> None:
    root = Element("testsuites", _totals(results))
    for file, group in groupby(results, lambda result: result.path):
        cases = list(group)
        suite = SubElement(root, "testsuite", _totals(cases), name=_for_xml(str(file)))
        for result in cases:
            names = {"classname": _for_xml(file.stem), "name": _for_xml(result.name)}
            case = SubElement(suite, "testcase", names, time=f"{result.seconds:.3f}")
            if result.failure:
                failure = SubElement(case, "failure", message=_for_xml(result.failure.summary))
                failure.text = _for_xml(_explain(result.failure))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    except OSError as error:
        raise SlotwiseError(f"cannot write {path}: {error.strerror}; name another file") from None


def _explain(failure: Failure) -> str:
    lines = [failure.summary, ""]
    for said, answered in failure.transcript[-_TURNS_SHOWN:]:
        lines += [f"user: {said}", "bot:  " + answered.replace("\n", "\n      ")]
    for difference in failure.differences:
        lines += ["", f"{difference.key} (- expected, + found)", *difference.lines]
    if failure.call_errors:
        lines += ["", *failure.call_errors]
    return "\n".join(lines) + "\n"


def _totals(results: Sequence[ScenarioResult]) -> dict[str, str]:
    return {
        "tests": str(len(results)),
        "failures": str(_count_failed(results)),
        "errors": "0",
        "time": f"{sum(result.seconds for result in results):.3f}",
    }


def _count_failed(results: Sequence[ScenarioResult]) -> int:
    return sum(result.failure is not None for result in results)


def _for_xml(text: str) -> str:
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text)
