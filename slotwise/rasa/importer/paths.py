"""The ways through stories that are joined by checkpoints, or that branch with `or`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product, takewhile

from slotwise.rasa.importer.project import Node, text_of
from slotwise.rasa.importer.report import Report

MOST_PATHS = 200  # from one story


def paths_of(stories: Sequence[Node], report: Report) -> Iterator[tuple[Node, list[list[Node]]]]:
    """Each story that opens with no checkpoint, and the ways on from it through the others."""
    reached: set[int] = set()

    def onward(story: Node, seen: frozenset[int]) -> Iterator[list[Node]]:
        reached.add(id(story))
        steps = [step for step in story.nodes("steps") if "checkpoint" not in step]
        exits = _checkpoints(reversed(story.nodes("steps")))
        sequels = [
            (other, entry)
            for other in stories
            for name, entry in _checkpoints(other.nodes("steps")).items()
            if name in exits and id(other) not in seen
        ]
        if not sequels:
            yield steps
        for other, entry in sequels:
            for rest in onward(other, seen | {id(other)}):
                yield [*steps, *_conditions(entry), *rest]

    for story in stories:
        if _checkpoints(story.nodes("steps")):
            continue
        every = (each for path in onward(story, frozenset([id(story)])) for each in _choices(path))
        paths = list(islice(every, MOST_PATHS + 1))
        if len(paths) > MOST_PATHS:
            report.approximate(story.place(), f"only its first {MOST_PATHS} paths are kept")
        yield story, paths[:MOST_PATHS]
    for story in stories:
        if id(story) not in reached:
            report.leave_out(story.place(), "no story leads to its checkpoint")


def _checkpoints(steps: Iterable[Node]) -> dict[str, Node]:
    """Those that come before any other step."""
    leading = takewhile(lambda step: "checkpoint" in step, steps)
    return {text_of(step["checkpoint"]): step for step in leading}


def _conditions(checkpoint: Node) -> list[Node]:
    return [Node(slot_was_set=checkpoint["slot_was_set"])] if "slot_was_set" in checkpoint else []


def _choices(path: list[Node]) -> Iterator[list[Node]]:
    """An `or` of plain intents stays one step. Any other gives a path for each of its options."""
    options = [
        step.nodes("or") if any(each.keys() != {"intent"} for each in step.nodes("or")) else [step]
        for step in path
    ]
    return map(list, product(*options))
