"""What a language model writes about a table: names for its columns, synonyms and messages.

An answer is only a proposal. Whatever is not in the form that was asked for is left out.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, RootModel

from slotwise.config.botfile import LlmSection
from slotwise.dialog.schema import Search, Slot
from slotwise.llm.endpoint import ChatPrompt, Endpoint, in_background, strict_object
from slotwise.llm.masking import Mask
from slotwise.llm.prompt import LISTED, describe_column, instructions
from slotwise.llm.scope import LlmScope
from slotwise.values import ENUMERATED

VALUES_A_CALL = 7
MOST_PHRASES = 3  # for one column or value
LEAST_PATIENCE = 120  # seconds; nobody is waiting for a reply

Answer = TypeVar("Answer", bound=BaseModel)

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT, "maxItems": MOST_PHRASES}
# Neither takes a character that the bot file would read as a mark, a placeholder or a comment.
_PHRASE = re.compile(r"\w[\w'’&/-]*( [\w'’&/-]+){0,4}")
_MESSAGE = re.compile(r"[^\W_][^][{}\x00-\x1f]{2,200}")


class ColumnNames(BaseModel):
    about: str = ""
    also: list[str] = []


class _Wish(BaseModel):
    message: str
    words: str


class _Questions(BaseModel):
    questions: list[str]


@dataclass(frozen=True)
class WrittenMessage:
    """It asks for a row with this value, or with none, for a row's column."""

    text: str
    task: str
    column: str
    value: str | None = None
    words: str = ""  # that give the value

    @property
    def marked(self) -> str:
        """As an example in a bot file."""
        found = _find(self.words, self.text)
        assert found
        return f"{self.text[: found.start()]}[{found[0]}]({self.column}){self.text[found.end() :]}"


class LessonWriter:
    def __init__(self, settings: LlmSection, scope: LlmScope) -> None:
        self._endpoint, self._scope = Endpoint(settings), scope
        self._patience = max(settings.timeout, LEAST_PATIENCE)
        self.calls = self.tokens = 0

    def values(self, search: Search, slot: Slot) -> list[str]:
        """Those that can be taught, the commonest first."""
        is_listed = slot.type in ENUMERATED and slot.name in search.slots
        values = map(str, self._scope.values(search, slot)[:LISTED] if is_listed else ())
        return [each for each in values if Mask().hide(each) == each]

    def names(self, search: Search, slot: Slot) -> ColumnNames:
        schema = strict_object(about=_TEXT, also=_TEXTS)
        names = self._ask("header", search, slot, ColumnNames, schema) or ColumnNames()
        taken = [word for each in search.columns.values() for word in (each.about, *each.also)]
        about = next(iter(_phrases([names.about], taken)), "")
        values = self.values(search, slot)  # "red wine" names a value, and not its column
        also = (each for each in names.also if not any(_find(value, each) for value in values))
        return ColumnNames(about=about, also=_phrases(also, [*taken, about]))

    def synonyms(self, search: Search, slot: Slot) -> dict[str, list[str]]:
        """No word gets two meanings: one that is a value or a synonym already is left out."""
        slots = search.slots.values()
        taken = [str(value) for each in slots for value in self.values(search, each)]
        taken += [word for each in slots for words in each.values.values() for word in words]
        found = {}
        for values in self._batches(search, slot):
            schema = strict_object(**dict.fromkeys(values, _TEXTS))
            answer = self._ask("synonyms", search, slot, RootModel[dict[str, list[str]]], schema)
            for value in values:
                found[value] = _phrases(answer.root.get(value, ()) if answer else (), taken)
                taken += found[value]
        return found

    def messages(self, search: Search, slot: Slot) -> list[WrittenMessage]:
        schema = strict_object(questions=_TEXTS)
        asked = self._ask("questions", search, slot, _Questions, schema)
        questions = asked.questions[:MOST_PHRASES] if asked else ()
        written = [WrittenMessage(each, search.name, slot.name) for each in questions]
        for values in self._batches(search, slot):
            wish = strict_object(message=_TEXT, words=_TEXT)
            schema = strict_object(**dict.fromkeys(values, wish))
            answer = self._ask("wishes", search, slot, RootModel[dict[str, _Wish]], schema)
            written += [
                WrittenMessage(each.message, search.name, slot.name, value, each.words)
                for value, each in (answer.root.items() if answer else ())
                if value in values and each.words.strip() and _find(each.words, each.message)
            ]
        return [each for each in written if _MESSAGE.fullmatch(each.text)]

    def _batches(self, search: Search, slot: Slot) -> list[list[str]]:
        values = self.values(search, slot)
        return [values[at : at + VALUES_A_CALL] for at in range(0, len(values), VALUES_A_CALL)]

    def _ask(
        self, kind: str, search: Search, slot: Slot, shape: type[Answer], schema: Mapping[str, Any]
    ) -> Answer | None:
        told, about = instructions(), describe_column(self._scope, search, slot)
        column = f"Each row of a table is one {search.noun}. It has the column {about}"
        request = told[kind].format(
            column=column, noun=search.noun, values=", ".join(schema["properties"])
        )
        system = told["teacher"].format(language=self._scope.schema.language.code)
        prompt = ChatPrompt([("system", system), ("user", Mask().hide(request))], schema)
        completion = in_background(self._endpoint.complete(prompt, self._patience)).result()
        self.calls += 1
        self.tokens += completion.prompt_tokens + completion.completion_tokens
        return completion.parsed(shape)


def _find(words: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text, re.IGNORECASE)


def _phrases(proposed: Iterable[str], taken: Sequence[str]) -> list[str]:
    known = {each.casefold() for each in taken}
    fresh = {each.strip().casefold(): each.strip() for each in proposed}
    kept = [each for key, each in fresh.items() if key not in known and _PHRASE.fullmatch(each)]
    return kept[:MOST_PHRASES]
