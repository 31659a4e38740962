"""Slips of the finger."""

import random
import string


def mistyped(word: str, rng: random.Random) -> str:
    """`word` has three letters or more."""
    at = rng.randrange(1, len(word) - 1)
    return rng.choice(
        [
            word[:at] + word[at + 1 :],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
            word[:at] + word[at] + word[at:],
            word[:at] + rng.choice(string.ascii_lowercase) + word[at + 1 :],
        ]
    )
