"""Scores for predictions of intents and spans, out of 100."""

from collections.abc import Iterable, Sequence

import numpy as np

from slotwise.dialog.schema import Annotation

BINS = 10


def share(outcomes: Iterable[bool]) -> float:
    return round(100 * float(np.mean(list(outcomes))), 2)


def span_f1(
    pairs: Iterable[tuple[Iterable[Annotation], Iterable[Annotation]]], slot: str | None = None
) -> float:
    """Over each message's true and found spans. A span counts if its slot and both ends agree."""
    agreed = total = 0
    for pair in pairs:
        true, found = ({span for span in spans if slot in (None, span.slot)} for spans in pair)
        agreed += len(true & found)
        total += len(true) + len(found)
    return round(200 * agreed / total, 2) if total else 100.0


def calibration_error(confidences: Sequence[float], right: Sequence[bool]) -> float:
    """The mean gap between confidence and accuracy, over ten bins of equal width."""
    bins = np.minimum((np.array(confidences) * BINS).astype(int), BINS - 1)
    gaps = np.bincount(bins, np.array(confidences) - np.array(right))
    return round(100 * float(np.abs(gaps).sum()) / len(right), 2)
