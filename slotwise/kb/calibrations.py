"""When a text fits a message, for each encoder. `weights/scripts/retrieval.py` fits these."""

from typing import NamedTuple

from slotwise.dialog.schema import Schema
from slotwise.kb.text_index import Calibration


class Calibrations(NamedTuple):
    passages: Calibration
    # To pick a row out of all of them takes more than to answer from the one under discussion.
    wishes: Calibration
    questions: Calibration


# Each sign's weight for the English encoder, and for the multilingual one.
_OF_PASSAGES = {
    "whole": (6.8, 9.5),
    "heading": (-0.6, 0.8),
    "sentence": (5.9, 5.1),
    "headed_sentence": (6.6, 2.6),
    "rarest_word": (0.9, 2.0),
    "words": (0.6, -0.4),
    "background": (-8.2, -10.4),
    "typicality": (-3.0, 0.7),
    "heading_asks": (-1.5, -0.1),
}
# The multilingual `words` is above its fitted -0.8, so that a rare word alone finds its row.
_OF_ROWS = {"sentence": (18.0, 13.7), "rarest_word": (2.8, 4.0), "words": (2.8, 1.0)}


def _calibrations(encoder: int, passage: float, wish: float, question: float) -> Calibrations:
    of_passages, of_rows = (
        {sign: weights[encoder] for sign, weights in each.items()}
        for each in (_OF_PASSAGES, _OF_ROWS)
    )
    return Calibrations(
        Calibration(of_passages, passage),
        Calibration(of_rows, wish),
        Calibration(of_rows, question),
    )


IN_ENGLISH = _calibrations(0, passage=6.2, wish=7.8, question=7.0)
MULTILINGUAL = _calibrations(1, passage=6.1, wish=5.5, question=5.3)


def calibrations_for(schema: Schema) -> Calibrations:
    return MULTILINGUAL if schema.is_multilingual else IN_ENGLISH
