"""What became of each part of a project."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass
class Report:
    """A place is a file of the project, and a line."""

    converted: Counter[str] = field(default_factory=Counter)
    approximated: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def approximate(self, place: str, what: str) -> None:
        self.approximated.append(f"{place}: {what}")

    def leave_out(self, place: str, what: str) -> None:
        self.left_out.append(f"{place}: {what}")

    def lines(self) -> Iterator[str]:
        yield "Converted:"
        yield from (f"- {kind}: {count}" for kind, count in self.converted.items() if count)
        for title, notes in (("Approximated:", self.approximated), ("Left out:", self.left_out)):
            yield f"\n{title}"
            yield from (f"- {note}" for note in dict.fromkeys(notes or ["nothing"]))
