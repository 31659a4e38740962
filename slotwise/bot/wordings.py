"""The pairs of act and sentence in a bot's folder, and the generator that learns from them."""

import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from pydantic import Field

from slotwise.bot.definition import Definition
from slotwise.bot.document import Document
from slotwise.bot.literals import typed
from slotwise.bot.sections import Scalar, Section
from slotwise.dialog.schema import Schema, Slot
from slotwise.errors import SlotwiseError, suggest
from slotwise.language.data import load
from slotwise.neural.progress import Progress
from slotwise.neural.shipped import GENERATOR
from slotwise.nlg.lines import Line
from slotwise.nlg.sclstm.checking import faults_of
from slotwise.nlg.sclstm.decoding import NETWORK_FILE
from slotwise.nlg.sclstm.lines import fields_of, meaning_of, tokens_of
from slotwise.nlg.sclstm.meaning import Form, Hole, Meaning, Sentence

FILE_NAME = "wordings.yml"
GENERAL = 3_000  # sentences beside the bot's own, so that it forgets no line
OWN_SHARE = 0.3
EPOCHS = 2  # from the shipped weights
EPOCHS_AFRESH = 8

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
    for document in map(Document, wordings_file(definition)):
        for number, pair in enumerate(document.parse(_File).pairs):
            with document.blaming(("pairs", number)):
                lesson = _read(pair, definition.schema)
            yield lesson


def fit_wording(definition: Definition, folder: Path, progress: Progress) -> None:
    if definition.file.pipeline.nlg != "sclstm":
        return
    pretrained = definition.file.pretrained
    own = list(own_pairs(definition))
    if pretrained and not own:
        shutil.copyfile(GENERATOR, folder / NETWORK_FILE)
        return
    from slotwise.nlg.sclstm.fitting import fit_generator
    from slotwise.training.wording import general_pairs

    slots = [slot for task in definition.schema.searches.values() for slot in task.columns.values()]
    repeats = max(round(OWN_SHARE * GENERAL / max(len(own), 1)), 1)
    pairs = [*general_pairs(slots, GENERAL), *own * repeats]
    start = GENERATOR if pretrained else None
    epochs = EPOCHS if pretrained else EPOCHS_AFRESH
    fit_generator(pairs, epochs, folder / NETWORK_FILE, progress, start=start)


def _read(pair: _Pair, schema: Schema) -> tuple[Meaning, Sentence]:
    """Searches may share a column's name, so the pair need only be right for one of them."""
    searches = schema.searches.values()
    every = {name: slot for search in searches for name, slot in search.columns.items()}
    errors = []
    for columns in (every, *({**every, **search.columns} for search in searches)):
        try:
            meaning = _meaning(pair, columns)
            return meaning, _sentence(pair.text, meaning)
        except SlotwiseError as error:
            errors.append(error)
    raise errors[0]


def _sentence(text: str, meaning: Meaning) -> Sentence:
    sentence = _with_holes(_tokens(text), meaning)
    for fault in faults_of(sentence, meaning):
        if advice := _ADVICE.get(fault.split()[0]):
            raise SlotwiseError(f"the text is wrong in the {fault}: {advice}")
    return sentence


def _meaning(pair: _Pair, columns: Mapping[str, Slot]) -> Meaning:
    acts = load("wordings")["lines"]
    if pair.act not in acts:
        raise SlotwiseError(f"the generator has no act '{pair.act}'; {suggest(pair.act, acts)}")
    fields, facts = fields_of(pair.act), []
    for name, value in pair.values.items():
        if name not in fields:
            if name not in columns or not {"details", "be"} & {*fields}:
                raise SlotwiseError(
                    f"{pair.act} takes no '{name}'; {suggest(name, [*fields, *columns])}"
                )
            facts.append((columns[name], typed(value, columns[name].type)))
    values = dict.fromkeys(fields, "") | pair.values
    meaning = meaning_of(Line(pair.act, values, facts=tuple(facts)))
    for part in meaning.parts:
        if not part.texts[Form.VALUE]:
            raise SlotwiseError(f"{pair.act} needs '{part.description}' among its `values`")
    return meaning


def _with_holes(tokens: list[str], meaning: Meaning) -> Sentence:
    """The longest value first, lest a short one be found inside it."""
    sentence: list[str | Hole] = [*tokens]
    texts = {
        index: _tokens(part.texts[Form.VALUE].lower()) for index, part in enumerate(meaning.parts)
    }
    for index, sought in sorted(texts.items(), key=lambda pair: -len(pair[1])):
        words = [token.lower() if isinstance(token, str) else None for token in sentence]
        places = (at for at in range(len(words)) if words[at : at + len(sought)] == sought)
        if (at := next(places, None)) is not None:
            sentence[at : at + len(sought)] = [Hole(index, Form.VALUE)]
    return sentence


def _tokens(text: str) -> list[str]:
    """An accent may be saved apart from its letter, and would then split its word."""
    return tokens_of(unicodedata.normalize("NFC", text))
