"""The pairs of act and sentence in a bot's folder, which its generator learns from."""

import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from pydantic import Field

from slotwise.config.definition import Definition
from slotwise.config.literals import typed
from slotwise.config.sections import Scalar, Section
from slotwise.config.yaml_file import YamlFile
from slotwise.dialog.schema import Schema, Slot
from slotwise.errors import SlotwiseError, require, suggest
from slotwise.language import Language
from slotwise.nlg.phrases import Line
from slotwise.nlg.sclstm.lines import fields_of, meaning_of, tokens_of
from slotwise.nlg.sclstm.meaning import Hole, HoleForm, Meaning, Sentence, faults_of

FILE_NAME = "wordings.yml"

_ADVICE = {
    "count": "say each of its values once, as it is written there",
    "polarity": "its yes or no does not agree with the act",
    "number": "it has a number that is none of its values",
}


class _Pair(Section):
    act: str
    values: dict[str, Scalar] = Field(default_factory=dict)
    text: str


class _File(Section):
    format: Literal[1] = 1
    pairs: list[_Pair] = Field(default_factory=list, max_length=50_000)


def wordings_file(definition: Definition) -> list[Path]:
    path = definition.folder / FILE_NAME
    return [path] if definition.file.pipeline.nlg == "sclstm" and path.is_file() else []


def own_pairs(definition: Definition) -> Iterator[tuple[Meaning, Sentence]]:
    for document in map(YamlFile, wordings_file(definition)):
        for number, pair in enumerate(document.parse(_File).pairs):
            with document.blaming(("pairs", number)):
                learned = _read(pair, definition.schema)
            yield learned


def _read(pair: _Pair, schema: Schema) -> tuple[Meaning, Sentence]:
    """Searches may share a column's name, so the pair need only be right for one of them."""
    searches = schema.searches.values()
    every = {name: slot for search in searches for name, slot in search.columns.items()}
    errors = []
    for columns in (every, *({**every, **search.columns} for search in searches)):
        try:
            meaning = _meaning(pair, columns, schema.language)
            return meaning, _sentence(pair.text, meaning, schema.language)
        except SlotwiseError as error:
            errors.append(error)
    raise errors[0]


def _sentence(text: str, meaning: Meaning, language: Language) -> Sentence:
    sentence = _with_holes(_tokens(text), meaning)
    for fault in faults_of(sentence, meaning, language.wordings):
        if advice := _ADVICE.get(fault.split()[0]):
            raise SlotwiseError(f"the text is wrong in the {fault}: {advice}")
    return sentence


def _meaning(pair: _Pair, columns: Mapping[str, Slot], language: Language) -> Meaning:
    acts = language.wordings.lines
    require(pair.act, acts, "the generator has no act")
    fields, facts = fields_of(language.replies[pair.act]), []
    for name, value in pair.values.items():
        if name not in fields:
            if name not in columns or not {"details", "be"} & {*fields}:
                raise SlotwiseError(
                    f"{pair.act} takes no '{name}'; {suggest(name, [*fields, *columns])}"
                )
            facts.append((columns[name], typed(value, columns[name].type, language)))
    values = dict.fromkeys(fields, "") | pair.values
    meaning = meaning_of(Line(pair.act, values, facts=tuple(facts)), language)
    for part in meaning.parts:
        if not part.texts[HoleForm.VALUE]:
            raise SlotwiseError(f"{pair.act} needs '{part.description}' among its `values`")
    return meaning


def _with_holes(tokens: list[str], meaning: Meaning) -> Sentence:
    """The longest value first, lest a short one be found inside it."""
    sentence: list[str | Hole] = [*tokens]
    texts = {
        index: _tokens(part.texts[HoleForm.VALUE].lower())
        for index, part in enumerate(meaning.parts)
    }
    for index, sought in sorted(texts.items(), key=lambda pair: -len(pair[1])):
        words = [token.lower() if isinstance(token, str) else None for token in sentence]
        places = (at for at in range(len(words)) if words[at : at + len(sought)] == sought)
        if (at := next(places, None)) is not None:
            sentence[at : at + len(sought)] = [Hole(index, HoleForm.VALUE)]
    return sentence


def _tokens(text: str) -> list[str]:
    """An accent may be saved apart from its letter, and would then split its word."""
    return tokens_of(unicodedata.normalize("NFC", text))
