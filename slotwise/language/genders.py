"""Nouns that have a gender, and the words that agree with them."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from slotwise.language.data import PhraseList, WordList, WordSet
from slotwise.language.nouns import NounPhrase, Nouns, capitalised
from slotwise.language.tokens import plain

_UNSURE = "?"  # in place of a gender
_SHORTEST_STEM = 2  # letters before an ending
_SHORTEST_PART = 3  # letters before the last noun of a compound: "Start" is no kind of "Art"
_GAP = re.compile(r"\{(\w*)\}")

Changes = Mapping[re.Pattern[str], str]


class _Noun(NamedTuple):
    gender: str
    singular: str
    plural: str
    many: bool = False
    stem: str = ""  # what stands before those in a compound

    @property
    def listed(self) -> str:
        return self.plural if self.many else self.singular

    def written(self, *, many: bool) -> str:
        own = self.plural if many else self.singular
        return self.stem + own.lower() if self.stem[-1:].isalpha() else self.stem + own


def _changed(text: str, changes: Changes) -> str:
    for pattern, replacement in changes.items():
        text = pattern.sub(replacement, text)
    return text


class GenderedNouns(Nouns):
    """A name is built on its first word. The comments in each `nouns.yml` explain the fields."""

    genders: WordList
    forms: Mapping[str, PhraseList]
    indefinite: str
    stand_in: str
    linking: WordSet
    plurals: Mapping[str, str]
    endings: Mapping[str, str]
    known: Mapping[str, str]
    cases: Mapping[str, tuple[Changes, Changes]] = Field(default_factory=dict)
    elisions: Changes = Field(default_factory=dict)
    respellings: Changes = Field(default_factory=dict)
    adjectives_follow: bool = False
    capitals: bool = False

    @model_validator(mode="after")
    def _has_only_its_genders(self) -> Self:
        for noun, entry in {**self.endings, **self.known}.items():
            if entry.partition(" ")[0] not in (*self.genders, _UNSURE):
                raise ValueError(f"'{noun}' must start with a gender: {', '.join(self.genders)}")
        return self

    def in_form(self, value: object, form: str) -> str | None:
        """A form whose name is given a capital gets one too, to open a sentence."""
        if not (choices := self.forms.get(form.lower())):
            return None
        phrase = value if isinstance(value, NounPhrase) else self._phrase(str(value), choices)
        noun, count = self._noun_of(phrase.noun), len(self.genders)
        by_gender = (phrase.many and choices[count:]) or choices[:count]
        chosen = by_gender[min(self.genders.index(noun.gender) if noun else 0, len(by_gender) - 1)]
        text = _GAP.sub(lambda gap: self._in_case(phrase, gap[1]), chosen)
        text = _changed(text, self.elisions)
        return capitalised(text) if form[0].isupper() else text

    def knows(self, noun: str) -> bool:
        return self._noun_of(noun) is not None

    def spelled(self, name: str) -> str:
        text = " ".join(map(self._spelled_word, name.split(" ")))
        return capitalised(text) if self.capitals else text

    def respelled(self, word: str) -> str:
        return _changed(word, self.respellings)

    def with_article(self, phrase: str) -> str:
        """With none, if its gender is not known."""
        if not self.knows(phrase):
            return phrase
        return self.in_form(self.spelled(phrase), self.indefinite) or phrase

    def without_article(self, phrase: str) -> str:
        first, _, rest = phrase.partition(" ")
        articles = (each.partition(" ")[0] for each in self.forms[self.indefinite])
        return rest if rest and first in articles else phrase

    def head(self, noun: str) -> str:
        words = noun.split(" ")
        links = (at for at, word in enumerate(words) if at and self._links(word))
        return " ".join(words[: next(links, None)])

    def main_word(self, head: str) -> str:
        """The "plazo" of "plazo máximo", and the "zeit" of "Lieferzeit"."""
        first = head.partition(" ")[0]
        return (noun.listed if (noun := self._look_up(first)) else first).lower()

    def plural(self, noun: str, count: float = 2) -> str:  # type: ignore[override]
        return noun if count == 1 else self._numbered(noun, many=True)

    def singular(self, noun: str) -> str:  # type: ignore[override]
        """A word that it does not know may be English, as the name of a table often is."""
        if not self.knows(noun):
            return super().singular(noun) if noun.endswith("s") else noun
        singular = self._numbered(noun, many=False)
        return singular.lower() if noun.islower() else singular

    def is_plural(self, noun: str) -> bool:
        found = self._look_up(noun.partition(" ")[0])
        return bool(found and found.many)

    def unit_after(self, number: float, unit: str) -> str:
        if not self.is_plural(unit):
            return unit
        return self.spelled(self.singular(unit.lower()) if number == 1 else unit.lower())

    def _phrase(self, text: str, choices: tuple[str, ...]) -> NounPhrase:
        """A form that is alike for all nouns, such as French "de", may take any text."""
        if choices[1:] and not self.knows(text):
            text = self.stand_in.replace("{}", text)
        return NounPhrase.on(text, text, many=self.is_plural(text))

    def _in_case(self, phrase: NounPhrase, case: str) -> str:
        if not case:
            return phrase.bare
        word = phrase.noun.partition(" ")[0]
        return phrase.bare.replace(word, _changed(word, self.cases[case][phrase.many]), 1)

    def _links(self, word: str) -> bool:
        return "".join(word.lower().replace("’", "'").partition("'")[:2]) in self.linking

    def _noun_of(self, name: str) -> _Noun | None:
        first, *others = self.head(name).split(" ")
        return self._look_up(first) if self.adjectives_follow or not others else None

    def _spelled_word(self, word: str) -> str:
        noun = self._look_up(word)
        if not noun or word[1:] != word[1:].lower():  # its capitals are meant
            return word
        text = noun.written(many=noun.many)
        return capitalised(text) if self.capitals or word[0].isupper() else text

    def _numbered(self, name: str, *, many: bool) -> str:
        head = self.head(name)
        first, *adjectives = head.split(" ")
        if not (noun := self._noun_of(name)) or noun.many == many:
            return name
        word = noun.written(many=many)
        word = capitalised(word) if self.capitals or first[0].isupper() else word
        changed = map(self._plural_of if many else self._singular_of, adjectives)
        return " ".join([word, *changed]) + name.removeprefix(head)

    def _plural_of(self, word: str) -> str:
        ending = max(filter(word.endswith, self.plurals), key=len, default=None)
        return word if ending is None else word.removesuffix(ending) + self.plurals[ending]

    def _singulars_of(self, word: str) -> Iterator[str]:
        """All that it could be the plural of, by the longest ending first."""
        for ending, plural in sorted(self.plurals.items(), key=lambda rule: -len(rule[1])):
            singular = word.removesuffix(plural) + ending
            if singular != word and self._plural_of(singular) == word:
                yield singular

    def _singular_of(self, adjective: str) -> str:
        return next(self._singulars_of(adjective), adjective)

    @lru_cache(maxsize=4096)
    def _look_up(self, word: str) -> _Noun | None:
        if not word.replace("-", "").isalpha():
            return None
        spellings = (word, self.respelled(word))
        found = (each(e) for each in (self._as_listed, self._by_ending) for e in spellings)
        noun = next(filter(None, found), None)
        return noun if noun and noun.gender != _UNSURE else None

    def _as_listed(self, word: str) -> _Noun | None:
        """The longest listed noun that it is, or that it ends in where nouns compound."""
        starts = range(len(word)) if self.compounds else [0]
        for at in starts:
            if at == 0 or at >= _SHORTEST_PART or word[at - 1] == "-":
                rest = word[at:].lower()
                if noun := self._listed.get(rest) or self._listed.get(plain(rest)):
                    return noun._replace(stem=word[:at])
        return None

    def _by_ending(self, word: str) -> _Noun | None:
        word = word.lower()
        if "-" in word:  # which of its parts decides is not sure
            return None
        for singular in (word, *self._singulars_of(word)):
            endings = filter(singular[_SHORTEST_STEM:].endswith, self.endings)
            if ending := max(endings, key=len, default=None):
                plural = self._plural_of(singular)
                return _Noun(self.endings[ending], singular, plural, many=singular != word)
        return None

    @cached_property
    def _listed(self) -> dict[str, _Noun]:
        """By each way to write them. A singular wins over a plural, and accents over none."""
        entries = ((word, *entry.partition(" ")) for word, entry in self.known.items())
        ones = [_Noun(g, word, plural or self._plural_of(word)) for word, g, _, plural in entries]
        nouns = [*(each._replace(many=True) for each in ones), *ones]
        return {key(each.listed): each for key in (plain, str.lower) for each in nouns}
