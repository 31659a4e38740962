"""Tells when a file that is being saved may be read: once it is still, and its last row whole."""

import csv
import time
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from slotwise.config.table_sources import Stamp, stamp_of
from slotwise.errors import SlotwiseError
from slotwise.tables.delimited import SAMPLE, shape_of

STILL = 1.0  # seconds


def still_stamp(files: Collection[Path]) -> Stamp | None:
    """Waits until the files have been left alone for long enough. None if they are not."""
    stamp = stamp_of(files)
    age = time.time() - max((changed for changed, _ in stamp), default=0) / 1e9
    time.sleep(min(max(STILL - age, 0), STILL))
    return stamp if stamp_of(files) == stamp else None


class Ending(NamedTuple):
    """How a CSV file ends. Some programs write no line break after the last row."""

    size: int = 0
    last_line: str = ""
    has_break: bool = True
    lacks_cells: bool = False

    @classmethod
    def of(cls, path: Path, encoding: str | None) -> "Ending":
        try:
            with path.open("rb") as file:
                head, size = file.read(SAMPLE), file.seek(0, 2)
                file.seek(max(size - SAMPLE, 0) // 4 * 4)  # where a wide character starts
                start, end = (
                    part.decode(encoding or "utf-8", "replace") for part in (head, file.read())
                )
        except OSError:
            return cls()  # reading it will say why
        line = end.rstrip("\r\n").replace("\r", "\n").rpartition("\n")[2]
        delimiter, width = shape_of(start.replace("\r", "\n"))
        is_row = line.count('"') % 2 == 0  # and not the end of a cell of several lines
        lacks_cells = is_row and len(next(csv.reader([line], delimiter=delimiter))) < width
        return cls(size, line, end.endswith(("\n", "\r")), lacks_cells)

    def check_whole(self, earlier: "Ending", name: str) -> None:
        """A cut in the last cell shows only in that the file has shrunk, and lost its break."""
        if self.has_break or self.last_line in ("", earlier.last_line):
            return
        if self.lacks_cells or (earlier.has_break and self.size < earlier.size):
            raise SlotwiseError(
                f"{name} seems to be half written, since it stops in the middle of a row; "
                "if it is whole, end it with a line break"
            )
