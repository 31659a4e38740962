"""The forms of a noun where it has no gender, and the filling of templates."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Self

import inflection

from slotwise.language.data import LanguageData, WordSet

_PLACEHOLDER = re.compile(r"\{([^{}\"]+)\}")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class NounPhrase(str):
    """Text that remembers the noun that it is built on, so that other words can agree with it."""

    noun: str
    many: bool
    bare: str  # the text without its article

    @classmethod
    def on(cls, noun: str, text: str, *, many: bool = False) -> Self:
        phrase = cls(text)
        phrase.noun, phrase.many, phrase.bare = noun, many, text
        return phrase

    def said_as(self, text: str) -> Self:
        """With an article, which gives way to that of any form that a template asks for."""
        phrase = self.on(self.noun, text, many=self.many)
        phrase.bare = self.bare
        return phrase


class Nouns(LanguageData):
    articles: Mapping[str, re.Pattern[str]]
    complement: str
    plural_ending: str
    uncounted: WordSet
    compounds: bool = False  # whether nouns are run together

    def fill(self, template: str, values: Mapping[str, Any]) -> str:
        """Replace each known `{name}` or `{name:form}` in one pass, so braces in a value stay."""

        def filled(found: re.Match[str]) -> str:
            if found[1] in values:
                return str(values[found[1]])
            name, _, form = found[1].rpartition(":")
            text = self.in_form(values[name], form) if name in values else None
            return found[0] if text is None else text

        return _PLACEHOLDER.sub(filled, template)

    def in_form(self, value: object, form: str) -> str | None:
        """None if the language has no such form."""
        return None

    def knows(self, noun: str) -> bool:
        """Whether its grammar is sure, so that it can stand in any sentence."""
        return True

    def spelled(self, name: str) -> str:
        """With the accents and capitals that a column's header may lack."""
        return name

    def respelled(self, word: str) -> str:
        """With its own letters, if it was typed without them: "hoechstens"."""
        return word

    def with_article(self, phrase: str) -> str:
        first = phrase.split(" ")[0]
        article = next(each for each, before in self.articles.items() if before.match(first))
        return f"{article} {phrase}"

    def without_article(self, phrase: str) -> str:
        first, _, rest = phrase.partition(" ")
        return rest if rest and first in self.articles else phrase

    def head(self, noun: str) -> str:
        """The "kind" of "kind of sight"."""
        return noun.partition(self.complement)[0]

    def main_word(self, head: str) -> str:
        """The "time" of "delivery time"."""
        return head.split(" ")[-1]

    @lru_cache(maxsize=1024)  # `inflection` tries its patterns one by one
    def plural(self, noun: str, count: float = 2) -> str:
        head = self.head(noun)
        return noun if count == 1 else inflection.pluralize(head) + noun.removeprefix(head)

    @lru_cache(maxsize=1024)
    def singular(self, noun: str) -> str:
        return inflection.singularize(noun)

    def is_plural(self, noun: str) -> bool:
        last = self.head(noun).split(" ")[-1].lower()
        return last not in self.uncounted and self.singular(last) != last

    def unit_after(self, number: float, unit: str) -> str:
        if unit.istitle() and len(unit) > 4 and self.is_plural(unit.lower()):
            unit = unit.lower()  # "Grams" has its capital from a header, unlike "Mbps"
        is_one = number == 1 and unit.islower() and len(unit) > 2  # not "ms" or "Mbps"
        return self.singular(unit) if is_one else unit
