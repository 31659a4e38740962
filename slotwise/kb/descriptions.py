"""A search's free-text columns, sentence by sentence."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.acts import User
from slotwise.dialog.constraints import AllOf, OneOf, values_in
from slotwise.dialog.rows import Quote, Row
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.state import State, TaskState
from slotwise.documents.passages import sentences_in
from slotwise.kb.calibrations import calibrations_for
from slotwise.kb.ranking import SearchableRows
from slotwise.kb.text_index import Calibration, Headed, TextIndex
from slotwise.kb.vectors import VectorStore
from slotwise.neural.runtime import Floats
from slotwise.tables.table import Table
from slotwise.values import ENUMERATED

MARGIN = 5.0  # a row that scores so far below the best has only some word in common with a wish
MOST_FITTING = 10_000  # of the rows that fit one wish, the best
MOST_ALIKE = 200


class Descriptions:
    def __init__(self, search: Search, table: Table, store: VectorStore, schema: Schema) -> None:
        language, self._wishes = schema.language, calibrations_for(schema).wishes
        self._search, self._table, self._language = search, table, language
        self._numbers: dict[str, int] = {}  # of each distinct sentence
        self._cells = {name: self._numbered(name) for name in search.prose}
        sentences = [Headed("", each) for each in self._numbers]
        self.index = TextIndex(
            f"search {search.name}",
            sentences,
            store,
            language.words,
            has_compounds=language.nouns.compounds,
        )

    def meeting_wish(self, rows: SearchableRows, state: State) -> SearchableRows | None:
        """None if there is no wish, or if later constraints have left no row for it."""
        task = state.task(self._search.name)
        if not task.wish:
            return None
        fitting = rows.weighed(self.fitting(task.wish), only=True)
        is_new = state.acts(User.WISH, task=self._search.name)
        return fitting if is_new or fitting.count(task.constraints) else None

    def like_constraints(self, rows: SearchableRows, task: TaskState) -> SearchableRows:
        """Where no row has what was asked for, one whose text speaks of it is the nearer miss."""
        wanted = (each for each in task.constraints.items() if isinstance(each[1], OneOf | AllOf))
        words = " ".join(
            str(value)
            for name, constraint in wanted
            if self._search.slots[name].type in ENUMERATED
            for value in values_in(constraint)
        )
        return rows.weighed(self.fitting(words, -np.inf, MOST_ALIKE), only=False) if words else rows

    def grounds(self, rows: Iterable[Row], task: TaskState) -> dict[str, Quote]:
        quotes = ((row.key, self.quote(row, task.wish or "", self._wishes)) for row in rows)
        return {key: quote for key, quote in quotes if quote}

    def fitting(self, words: str, least: float = 0, most: int = MOST_FITTING) -> dict[str, float]:
        """The keys of the rows that score above `least`, best first, with their scores."""
        scores = self.index.scores(words, self._wishes)
        best = np.max([self._of_rows(name, scores) for name in self._cells], axis=0)
        rows = np.flatnonzero(best > max(least, best.max(initial=-np.inf) - MARGIN))
        rows = rows[np.argsort(-best[rows], kind="stable")[:most]]
        return {self._table.keys[row]: float(best[row]) for row in rows.tolist()}

    def quote(self, row: Row, words: str, calibration: Calibration) -> Quote | None:
        """The row's best sentence, if it fits. It is taken from the row as that now stands."""
        scores = self.index.scores(words, calibration)
        name = row.cells.get(self._search.label.name)
        quotes = [
            Quote(each, float(scores[self._numbers[each]]), row=str(name or row.key), column=column)
            for column in self._cells
            for each in sentences_in(str(row.cells.get(column) or ""), self._language)
            if each in self._numbers
        ]
        return max((e for e in quotes if e.score > 0), key=lambda e: e.score, default=None)

    def _numbered(self, column: str) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The sentences of all its distinct cells, and where each cell's begin."""
        numbers: list[int] = []
        starts = []
        for cell in self._table.columns[column].values:
            starts.append(len(numbers))
            own = sentences_in(str(cell), self._language) or [str(cell)]
            numbers += (self._numbers.setdefault(each, len(self._numbers)) for each in own)
        return np.array(numbers, np.intp), np.array(starts, np.intp)

    def _of_rows(self, column: str, scores: Floats) -> Floats:
        numbers, starts = self._cells[column]
        of_cells = np.maximum.reduceat(scores[numbers], starts) if len(starts) else scores[:0]
        # An empty cell's code is -1.
        return np.append(of_cells, np.float32(-np.inf))[self._table.columns[column].codes]
