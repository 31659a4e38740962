"""A language: its words as a folder of data, and what can be done with them."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from pydantic import TypeAdapter

from slotwise.errors import SlotwiseError
from slotwise.language.concepts import Concept, Concepts
from slotwise.language.genders import GenderedNouns
from slotwise.language.grammar import Grammar
from slotwise.language.headings import Headings, HeadingWords
from slotwise.language.nouns import Nouns
from slotwise.language.packs import BASE, GRAMMAR, SHIPPED, Pack
from slotwise.language.phrases import DateWords, GeneratorWords, PhraseWords
from slotwise.language.tables import TableWords
from slotwise.language.tokens import plain
from slotwise.language.units import Units
from slotwise.language.words import Words

_TEXTS = TypeAdapter(dict[str, str])

Rules = Mapping[str, Sequence[str]]  # by name, the phrasings to draw one from


class Language:
    """Each part is read from its file when it is first needed. Parts are shared: change none."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.code = pack, pack.code
        self._read = cache(pack.read)

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """Sent to another process, it is read there once, however often it is sent."""
        return language_of, (self.pack,)

    def check(self) -> None:
        """Read every part now, so that a mistake in a builder's file stops no conversation."""
        for part in (e for e, kind in vars(Language).items() if isinstance(kind, cached_property)):
            try:
                getattr(self, part)
            except (ValueError, LookupError, TypeError, AttributeError, SyntaxError) as error:
                raise SlotwiseError(
                    f"the {part} of {self.pack.own} cannot be read ({error}); "
                    f"compare its files with those in {SHIPPED / BASE}"
                ) from None

    def translated(self, name: str, source: "Language") -> str | None:
        """A common name for a column or a row, by way of English."""
        english = source._in_english.get(plain(name))
        if self.code == BASE:
            return english
        is_own = source.code == self.code and english
        return None if is_own else self._glossary.get(english or name.lower())

    @cached_property
    def _glossary(self) -> Mapping[str, str]:
        return dict(self._read("glossary"))

    @cached_property
    def _in_english(self) -> Mapping[str, str]:
        return {plain(own): english for english, own in reversed([*self._glossary.items()])}

    def _meanings(self, name: str, category: str) -> dict[str, int]:
        """Of a category of the grammar that is only a list of words, such as its months."""
        rules = self._read(name)[category]
        return {word: value for words, value in rules.items() for word in words.split("|")}

    @cached_property
    def words(self) -> Words:
        return Words(**self._read("words"))

    @cached_property
    def nouns(self) -> Nouns:
        fields = self._read("nouns")
        return (GenderedNouns if "genders" in fields else Nouns)(**fields)

    @cached_property
    def headings(self) -> Headings:
        return Headings(HeadingWords(**self._read("headings")), self.words, self.nouns)

    @cached_property
    def units(self) -> Units:
        return Units(self._read("units"))

    @cached_property
    def concepts(self) -> Concepts:
        return Concepts(
            [Concept(**e) for e in self._read("concepts")], self.words, self.nouns, self.units
        )

    @cached_property
    def grammar(self) -> Grammar:
        """Of amounts, dates, times and places in a list."""
        rules = map(self._read, GRAMMAR)
        return Grammar(rules, self.units, self.words.function_words)

    @cached_property
    def multipliers(self) -> Mapping[str, int]:
        """The "k" of "£30k"."""
        return self._meanings("numbers", "Scale") | self._meanings("numbers", "MoneyScale")

    @cached_property
    def dates(self) -> DateWords:
        return DateWords(
            month_numbers=self._meanings("dates", "Month"),
            weekday_numbers=self._meanings("dates", "Weekday"),
            **self._read("dates")["written"],
        )

    @cached_property
    def tables(self) -> TableWords:
        return TableWords(**self._read("tables"), is_english=self.code == BASE)

    @cached_property
    def replies(self) -> Mapping[str, str]:
        return _TEXTS.validate_python(self._read("replies")["replies"])

    @cached_property
    def reply_variants(self) -> Mapping[str, str]:
        return _TEXTS.validate_python(self._read("replies")["variants"])

    @cached_property
    def web_chat(self) -> Mapping[str, str]:
        return _TEXTS.validate_python(self._read("web_chat"))

    @cached_property
    def phrases(self) -> PhraseWords:
        return PhraseWords(**self._read("reply_parts"))

    @cached_property
    def wordings(self) -> GeneratorWords:
        return GeneratorWords(**self._read("wordings"))

    @cached_property
    def labels(self) -> Mapping[str, Mapping[str, str]]:
        """Descriptions of the slots and intents that are no builder's own."""
        return dict(self._read("labels"))

    @cached_property
    def phrasings(self) -> Rules:
        """What training messages are drawn from."""
        files = ("training_messages", "reasoning", "free_text", "transactions", "small_talk")
        return {name: rule for file in files for name, rule in self._read(file).items()}

    @cached_property
    def frames(self) -> Mapping[str, str]:
        """How those messages are put together."""
        return dict(self._read("frames"))

    @cached_property
    def speech(self) -> Rules:
        """What a simulated user types."""
        return dict(self._read("simulated_user"))


@cache
def language_of(pack: Pack) -> Language:
    return Language(pack)


ENGLISH = language_of(Pack(BASE))
