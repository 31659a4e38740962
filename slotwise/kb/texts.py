"""All the text that a bot may quote: its documents, and its rows' descriptions."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from slotwise.dialog.acts import User
from slotwise.dialog.rows import Lookup, Quote, Row
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.state import State
from slotwise.documents.passages import Passage
from slotwise.kb.calibrations import calibrations_for
from slotwise.kb.descriptions import Descriptions
from slotwise.kb.text_index import Headed, TextIndex
from slotwise.kb.vectors import Interrupted, VectorStore
from slotwise.tables.table import MOST_DESCRIBED, Table

# A passage's lead over the next adds to its score. Where none answers, several come about as near.
MOST_LEAD = 4.0

QUICK = 1_000  # cells or passages; more are indexed in the background

logger = logging.getLogger(__name__)


class Texts:
    """While an index is being made, the one before it stays in use."""

    def __init__(self, schema: Schema, store: VectorStore) -> None:
        self._schema, self._store = schema, store
        self._calibrations = calibrations_for(schema)
        self.descriptions: dict[str, Descriptions] = {}  # by search
        self._documents: tuple[Sequence[Passage], TextIndex] | None = None
        self._tables: dict[str, Table] = {}
        self._waiting: dict[str | None, Callable[[], None]] = {}  # by search; None for documents
        self._lock = threading.Lock()

    def passage(self, question: str) -> Quote | None:
        """The one that answers it, if any does."""
        best = self.likeliest_passage(question)
        return best if best and best.score > 0 else None

    def likeliest_passage(self, question: str) -> Quote | None:
        if not self._documents:
            return None
        passages, index = self._documents
        scores = index.scores(question, self._calibrations.passages)
        best, score = passages[int(scores.argmax())], float(scores.max())
        if score == -np.inf:
            return None
        close = np.flatnonzero(scores > score - MOST_LEAD).tolist()
        rivals = [float(scores[at]) for at in close if passages[at].text != best.text]
        lead = score - max(rivals) if rivals else MOST_LEAD * (len(passages) > len(close))
        return Quote(best.text, score + lead, best.file, best.heading)

    def answers(
        self, state: State, lookups: Mapping[str, Lookup]
    ) -> dict[str, tuple[Quote, Row | None]]:
        """To the message's questions: from the row that it is about, or from a document."""
        topic, answers = state.topic(self._schema), {}
        lookup = lookups.get(topic.name) if topic else None
        row = next(iter(lookup.chosen), lookup.offer) if lookup else None
        if topic and lookup and not row and state.acts(User.INFORM, User.WISH, task=topic.name):
            row = next(iter(lookup.best), None)
        for question in state.questions:
            own = self.of_row(topic, row, question) if topic and row else None
            passage = self.passage(question)
            if own and not (passage and passage.score > own.score):
                answers[question] = own, row
            elif passage:
                answers[question] = passage, None
        return answers

    def of_row(self, search: Search, row: Row, question: str) -> Quote | None:
        descriptions = self.descriptions.get(search.name)
        return (
            descriptions.quote(row, question, self._calibrations.questions)
            if descriptions
            else None
        )

    def take_documents(self, passages: Sequence[Passage], *, wait: bool = False) -> None:
        def index() -> None:
            self._documents = passages, passage_index(passages, self._store, self._schema)

        if passages:
            self._run(None, index, wait or len(passages) <= QUICK)

    def take_tables(self, tables: Mapping[str, Table], *, wait: bool = False) -> None:
        for name, search in self._schema.searches.items():
            table = tables[search.table]
            if not search.prose or table is self._tables.get(name):
                continue
            self._tables[name] = table
            if table.size > MOST_DESCRIBED:
                logger.warning(
                    f"{table.name} has over {MOST_DESCRIBED:,} rows, so its text is not searched"
                )
                continue
            prose = table.live.prose if table.live else table
            cells = sum(len(prose.columns[column].values) for column in search.prose)
            self._run(name, partial(self._index_rows, search, prose), wait or cells <= QUICK)

    def _index_rows(self, search: Search, table: Table) -> None:
        made = Descriptions(search, table, self._store, self._schema)
        self.descriptions = {**self.descriptions, search.name: made}

    def _run(self, name: str | None, job: Callable[[], None], wait: bool) -> None:
        """One at a time, and of those that wait to make the same index, only the latest."""

        def run() -> None:
            with self._lock, suppress(Interrupted):
                self._waiting.pop(name, lambda: None)()

        self._waiting[name] = job
        if wait and not self._lock.locked():
            run()
        else:
            threading.Thread(target=run, name="slotwise-index", daemon=False).start()


def passage_index(passages: Sequence[Passage], store: VectorStore, schema: Schema) -> TextIndex:
    texts = [Headed(each.heading, each.text) for each in passages]
    name = f"documents {schema.language.code}" if schema.is_multilingual else "documents"
    return TextIndex(
        name,
        texts,
        store,
        schema.language.words,
        one_subject=True,
        has_compounds=schema.language.nouns.compounds,
    )
