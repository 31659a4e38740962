"""A report's goals and constraints, from their JSON to words for a builder."""

from collections.abc import Mapping
from typing import Any

_BOUNDS = {"min": "at least", "above": "above", "max": "at most", "below": "below"}


def worded(constraint: Any) -> str:
    match constraint:
        case None:
            return "nothing"
        case bool():
            return "yes" if constraint else "no"
        case {"dontcare": _}:
            return "any"
        case {"any": values} | {"either": values}:
            return " or ".join(map(worded, values))
        case {"all": values} | [*values]:
            return " and ".join(map(worded, values))
        case {"not": values}:
            return f"not {' or '.join(map(worded, values))}"
        case {**bounds}:
            return " and ".join(f"{_BOUNDS[str(k)]} {worded(v)}" for k, v in bounds.items())
    return str(constraint)


def goal_in_words(goal: Mapping[str, Any]) -> str:
    wishes = f", with {_listed(goal['wishes'])}" if goal["wishes"] else ""
    sentences = [f"{goal.get('errand', goal['task'])}{wishes}."]
    if "fallback" in goal:
        sentences.append(f"If nothing matches, settles for {_listed(goal['fallback'])}.")
    if "change" in goal:
        sentences.append(f"At the first good offer, changes to {_listed(goal['change'])}.")
    if "requests" in goal:
        sentences.append(f"Asks for {' and '.join(goal['requests'])}.")
    return " ".join(sentences)


def astray_in_words(astray: Mapping[str, Mapping[str, Any]]) -> list[str]:
    return [
        f"{slot}: the user asked for {worded(each['told'])}, "
        f"and the bot holds {worded(each['held'])}"
        for slot, each in astray.items()
    ]


def _listed(constraints: Mapping[str, Any]) -> str:
    return ", ".join(f"{slot}: {worded(each)}" for slot, each in constraints.items())
