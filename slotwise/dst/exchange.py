"""The words of one turn: the system's, and each guess at the user's."""

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.events import MAX_MESSAGE, BotSaid, Hypothesis, UserSaid
from slotwise.dst.mentions import Words, normal
from slotwise.language.tokens import tokenize

LONGEST = 48  # tokens of a message's start, and of a prompt's end, that the tracker reads


class Exchange:
    """Without a message, as for a simulated user, it is all padding."""

    def __init__(self, message: UserSaid | None, said: BotSaid | None) -> None:
        text = message.text if message else ""
        guesses = (message.hypotheses if message else ()) or (Hypothesis(text, 1.0),)
        tokens = [tokenize(each.text[:MAX_MESSAGE])[:LONGEST] for each in guesses]
        heard = [[normal(token.text) for token in each] for each in tokens]
        prompt = tokenize(said.text[-MAX_MESSAGE:])[-LONGEST:] if said and text else []
        prompted = [normal(token.text) for token in prompt]

        self.weights = np.array([each.score for each in guesses], np.float32)
        self.user, self.system = Words(word for each in heard for word in each), Words(prompted)
        self.heard = _positions(heard, self.user)
        self.prompt = _positions([prompted], self.system)
        self._starts = [token.start for token in tokens[0]]

    def inside(self, span: tuple[int, int]) -> list[int]:
        """The tokens of the best guess that a span covers."""
        return [index for index, start in enumerate(self._starts) if span[0] <= start < span[1]]


def _positions(lines: list[list[str]], words: Words) -> NDArray[np.intp]:
    """Each token's place among the distinct words. Padding is one place past them."""
    positions = np.full((len(lines), max(1, *map(len, lines))), len(words.index))
    for row, line in zip(positions, lines, strict=True):
        row[: len(line)] = [words.index[word] for word in line]
    return positions
