"""The SC-LSTM as a stage. Where nothing that it says passes the check, the template speaks."""

import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np

from slotwise.dialog.schema import ENUMERATED, Schema, SlotType
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.data import load
from slotwise.language.tokens import words_in
from slotwise.nlg.lines import Line
from slotwise.nlg.sclstm.checking import faults_of, joints_of
from slotwise.nlg.sclstm.decoding import NETWORK_FILE, Decoder
from slotwise.nlg.sclstm.lines import meaning_of, text_of
from slotwise.nlg.templates import TemplateGenerator

CANDIDATES = 6
SPREAD = 0.15  # of the noise on their costs, so that the likeliest does not always win


class LearnedGenerator(TemplateGenerator):
    def __init__(self, schema: Schema, catalog: Catalog, model: Path) -> None:
        super().__init__(schema)
        self._decoder = Decoder(model / NETWORK_FILE)
        values = {
            str(value).lower()
            for search in schema.searches.values()
            for name, slot in search.columns.items()
            if slot.type in (*ENUMERATED, SlotType.ROW)
            for value in catalog.values(search.name, name)
        }
        # The general wordings state no fact, even where a table has "Other" or "Good" as a value.
        self._values = values - set(words_in(str(load("wordings")["lines"])))

    def reword(self, line: Line, state: State) -> tuple[str | None, bool]:
        if line.name not in self._decoder.acts:
            return None, False
        meaning, seed = meaning_of(line), state.message.seed if state.message else 0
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
            if is_fluent and not any(faults_of(sentence, judged, self._values)):
                return text_of(sentence, meaning), False
        return None, True
