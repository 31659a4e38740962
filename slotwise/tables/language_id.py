"""Tells which language a table is written in."""

from collections.abc import Sequence

from slotwise.language import Language
from slotwise.language.tables import parts_of
from slotwise.language.tokens import words_in
from slotwise.tables.grid import Grid

SAMPLED = 50  # rows
LEAST_LEAD = 2  # over the first language


def language_of_grid(grid: Grid, languages: Sequence[Language]) -> Language:
    """Each column has a vote by its header, and one by its cells. In doubt, it is the first."""
    votes = dict.fromkeys(languages, 0)
    for header, cells in grid.columns.items():
        named = words_in(" ".join(parts_of(header)))
        texts = {each for each in cells[:SAMPLED] if isinstance(each, str)}
        # Names are in any language, so only words in lower case count, or a bare yes or no.
        said = [word for text in texts for word in text.split() if word.islower() or word == text]
        written = words_in(" ".join(said))
        for counts in (
            {each: len(each.header_words.intersection(named)) for each in languages},
            {each: len(each.cell_words.intersection(written)) for each in languages},
        ):
            leaders = [each for each, count in counts.items() if count == max(counts.values())]
            votes |= {each: votes[each] + 1 for each in leaders}
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] - votes[languages[0]] >= LEAST_LEAD else languages[0]
