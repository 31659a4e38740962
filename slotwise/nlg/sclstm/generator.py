"""The SC-LSTM as a stage. Where nothing that it says passes the check, the template speaks."""

import json
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np

from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.tokens import words_in
from slotwise.neural.runtime import open_session
from slotwise.nlg.phrases import Line
from slotwise.nlg.sclstm.lines import meaning_of, text_of
from slotwise.nlg.sclstm.meaning import (
    Hole,
    HoleForm,
    Meaning,
    Sentence,
    faults_of,
    joints_of,
    traits_of,
)
from slotwise.nlg.templates import TemplateGenerator
from slotwise.values import ENUMERATED, SlotType

CANDIDATES = 6
SPREAD = 0.15  # of the noise on their costs, so that the likeliest does not always win

NETWORK_FILE = "nlg.onnx"
WIDTH = 192
END, UNKNOWN = 0, 1  # the first two words; END also begins a sentence
LONGEST = 70
UNLIKELY = 3.5  # a token this far below the best, in log chance, is never drawn


class LearnedGenerator(TemplateGenerator):
    def __init__(self, schema: Schema, catalog: Catalog, model: Path) -> None:
        super().__init__(schema)
        self._decoder = Decoder(model / NETWORK_FILE)
        self._searches, self._catalog = schema.searches.values(), catalog
        self.reindex()

    def reindex(self) -> None:
        values = {
            str(value).lower()
            for search in self._searches
            for name, slot in search.columns.items()
            if slot.type in (*ENUMERATED, SlotType.ROW)
            for value in self._catalog.values(search.name, name)
        }
        # The general wordings state no fact, even where a table has "Other" or "Good" as a value.
        self._values = values - set(words_in(str(self._schema.language.wordings.lines)))

    def reword(self, line: Line, state: State) -> tuple[str | None, bool]:
        # Its sentences call a column "the ..." and "its ...", which suits only some names.
        is_awkward = line.variant or not all(self._phraser.is_noun(slot) for slot, _ in line.facts)
        if line.name not in self._decoder.acts or is_awkward:
            return None, False
        language = self._schema.language
        meaning, seed = meaning_of(line, language), state.message.seed if state.message else 0
        rng = np.random.default_rng(zlib.crc32(f"{seed} {state.turn} {line.name}".encode()))
        parts = (
            replace(part, needs_name=False)
            if part.description in self._decoder.self_evident
            else part
            for part in meaning.parts
        )
        judged = replace(meaning, parts=tuple(parts))
        drawn = self._decoder.candidates(meaning, CANDIDATES, CANDIDATES, rng)
        for sentence, _ in sorted(drawn, key=lambda each: each[1] + SPREAD * rng.gumbel()):
            # Neighbours that it never saw together are a garbled sentence, or two fields swapped.
            is_fluent = self._decoder.joints.issuperset(joints_of(sentence, meaning))
            if is_fluent and not any(faults_of(sentence, judged, language.wordings, self._values)):
                return text_of(sentence, meaning), False
        return None, True


class Decoder:
    def __init__(self, network: Path) -> None:
        self._session = open_session(network)
        known = json.loads(self._session.get_modelmeta().custom_metadata_map["known"])
        self.words: list[str] = known["words"]
        self.joints: frozenset[str] = frozenset(known["joints"])
        self.acts: frozenset[str] = frozenset(known["acts"])
        # The slots whose values its training sentences gave without their names.
        self.self_evident: frozenset[str] = frozenset(known["self_evident"])

    def candidates(
        self, meaning: Meaning, beam: int, count: int, rng: np.random.Generator | None = None
    ) -> list[tuple[Sentence, float]]:
        """Sentences, each with its cost a token, the cheapest first.

        With `rng` each line of the beam is drawn at random, and otherwise they are the likeliest.
        """
        parts, size = meaning.parts, len(self.words)
        holes = [Hole(index, form) for index in range(len(parts)) for form in HoleForm]
        tokens: list[str | Hole] = [*self.words, *holes]
        lines = beam if rng else 1
        # For each line: the holes that it may yet use, and the parts that it must yet say.
        free = np.array([hole.form in parts[hole.part].texts for hole in holes], np.bool_)
        free = np.tile(free.reshape(-1, len(HoleForm)), (lines, 1, 1))
        owed = np.tile(np.array([part.needs_hole for part in parts], np.bool_), (lines, 1))
        given = {"traits": traits_of(meaning)[None], "token": np.full(lines, END)}
        given["memory"] = np.zeros((lines, 2 * WIDTH), np.float32)
        given["unsaid"] = np.ones((lines, len(parts) + 1), np.float32)
        paths: list[tuple[int, ...]] = [()] * lines
        costs, finished = np.zeros(lines), dict[tuple[int, ...], float]()
        for length in range(1, LONGEST):
            logs, memory, unsaid = self._session.run(None, given)
            logs[:, UNKNOWN] = logs[owed.any(axis=1), END] = -np.inf
            logs[:, size:][~free.reshape(len(logs), -1)] = -np.inf
            totals = costs[:, None] - logs
            if rng:
                logs[logs < logs.max(axis=1, keepdims=True) - UNLIKELY] = -np.inf
                rows, chosen = np.arange(len(logs)), (logs + rng.gumbel(size=logs.shape)).argmax(1)
            else:
                best = np.argpartition(totals, beam, axis=None)[:beam]
                rows, chosen = np.divmod(best[np.isfinite(totals.flat[best])], logs.shape[1])
            for row in rows[chosen == END].tolist():
                finished[paths[row]] = totals[row, END] / length
            rows, chosen = rows[chosen != END], chosen[chosen != END]
            if len(finished) >= count or not len(rows):
                break
            paths = [(*paths[r], token) for r, token in zip(rows, chosen.tolist(), strict=True)]
            costs, free, owed = totals[rows, chosen], free[rows], owed[rows]
            for line in np.flatnonzero(chosen >= size):
                part, form = holes[chosen[line] - size]
                if form is HoleForm.NAME:
                    free[line, part, HoleForm.NAME] = False
                else:
                    free[line, part, [HoleForm.VALUE, HoleForm.PHRASE]] = owed[line, part] = False
            given |= {"token": chosen, "memory": memory[rows], "unsaid": unsaid[rows]}
        ranked = sorted(finished, key=finished.__getitem__)[:count]
        return [([tokens[each] for each in path], float(finished[path])) for path in ranked]
