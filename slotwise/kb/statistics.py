"""The average, range and total of a column, over the matches or the rows that were named."""

import math
from collections import Counter
from collections.abc import Sequence

from slotwise.dialog.row_references import STATISTICS
from slotwise.dialog.rows import Row, Statistics
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State
from slotwise.kb.ranking import SearchableRows
from slotwise.tables.table import Tally
from slotwise.values import NUMERIC, items_of


def statistics_of(
    search: Search, rows: SearchableRows, state: State, chosen: Sequence[Row]
) -> dict[str, Statistics]:
    """Of each column that was asked about, unless none of its cells is known.

    A thing counts once, but for a column in which variants differ, as their stock does.
    """
    found = {}
    for name in {act.slot for act in state.acts(*STATISTICS, task=search.name) if act.slot}:
        is_of_variants = name in search.varying
        if chosen:
            counted = [
                each for row in chosen for each in (is_of_variants and row.variants) or [row]
            ]
            tally = Tally.of(Counter(item for row in counted for item in items_of(row.cells[name])))
        else:
            constraints = state.task(search.name).constraints
            tally = rows.tally(name, constraints, by_thing=not is_of_variants)
        pairs = [pair for pair in zip(tally.items, tally.counts.tolist(), strict=True) if pair[1]]
        if pairs:
            is_numeric = search.columns[name].type in NUMERIC
            total = math.fsum(value * count for value, count in pairs) if is_numeric else 0
            found[name] = Statistics(int(tally.counts.sum()), min(pairs)[0], max(pairs)[0], total)
    return found
