"""The grammar of a yes/no column's name: a thing has parking, is vegan, or takes cards."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from slotwise.language.data import load


@dataclass(frozen=True)
class Feature:
    form: Literal["noun", "adjective", "verb"]
    text: str  # "pets allowed", "for business", "takes cards"
    core: str  # "pets", "business", "cards"

    @property
    def infinitive(self) -> str:
        verb, _, rest = self.text.partition(" ")
        return f"{load('vocabulary')['features']['verbs'].get(verb, verb)} {rest}".strip()


@cache
def feature_of(about: str) -> Feature:
    grammar = load("vocabulary")["features"]
    words = about.rstrip("?").split() or [about]
    first, last = words[0].lower(), words[-1].lower()
    form: Literal["noun", "adjective", "verb"] = "noun"
    if first in grammar["have"].split() and len(words) > 1:
        words = words[1:]
    elif first in grammar["be"].split() and len(words) > 1:
        form, words = "adjective", words[1:]
    elif first in grammar["verbs"]:
        form = "verb"
    elif (
        first in grammar["leading"].split()
        or last in grammar["adjectives"].split()
        or (len(words) == 1 and last.endswith(tuple(grammar["endings"].split())))
    ):
        form = "adjective"
    padding = {*grammar["padding"].split(), *grammar["verbs"]}
    core = [word for word in words if word.lower() not in padding]
    return Feature(form, " ".join(words), " ".join(core or words))
