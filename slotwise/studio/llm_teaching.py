"""`slotwise teach`: a language model's lessons, each kept only if the bot is no worse for it."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from slotwise.config.botfile import SearchSection
from slotwise.config.definition import Definition
from slotwise.config.yaml_text import YamlText
from slotwise.dialog.acts import User
from slotwise.dialog.constraints import AllOf, OneOf
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.llm.lessons import ColumnNames, LessonWriter, WrittenMessage
from slotwise.neural.progress import ProgressBar
from slotwise.runtime.bot import Bot
from slotwise.studio.draft import Draft
from slotwise.studio.edits import bot_file, column_entry
from slotwise.studio.rehearsal import test_outcomes
from slotwise.studio.teaching import Synonym
from slotwise.tables.headers import doubts_in
from slotwise.testing.run import DEFAULT_CLOCK

FOLDER = "taught"
HELD_OUT = 3  # one in so many of the messages that give a value

_HEADING = "# Model-written, by `slotwise teach`. Edit or delete any line."


@dataclass(frozen=True)
class LessonOutcome:
    name: str
    size: int
    is_kept: bool
    why: str


@dataclass(frozen=True)
class _Standing:
    passing: frozenset[str]  # the bot's tests
    right: int  # of the held-out messages


@dataclass
class _Material:
    names: dict[tuple[str, str], ColumnNames] = field(default_factory=dict)  # by task and column
    synonyms: list[Synonym] = field(default_factory=list)
    examples: list[WrittenMessage] = field(default_factory=list)
    held_out: list[WrittenMessage] = field(default_factory=list)


class LlmTeacher:
    """Each lesson that is kept is one edit of the draft."""

    def __init__(self, draft: Draft) -> None:
        self._draft, bot = draft, draft.bot()
        if not (settings := bot.definition.file.llm):
            unset = (each for each in bot.definition.warnings if "llm" in each)
            raise SlotwiseError(
                next(unset, "teaching needs a language model; set `llm:` in bot.yml")
            )
        scope = bot.llm_scope(State())
        self._columns = [
            (search, slot)
            for search in scope.searches.values()
            for slot in search.columns.values()
            if slot is not search.label and slot.name not in search.prose
        ]
        if not self._columns:
            raise SlotwiseError("there is nothing to teach: the bot searches no public table")
        self.writer = LessonWriter(settings, scope)

    def teach(self, progress: ProgressBar) -> Iterator[LessonOutcome]:
        material, draft = _Material(), self._draft
        for search, slot in progress(self._columns, "Asking the model", len(self._columns)):
            self._add_column(material, search, slot)
        names = sum(bool(each.about) + len(each.also) for each in material.names.values())
        lessons = (
            ("names of columns", names, partial(_write_names, material.names)),
            ("synonyms", len(material.synonyms), partial(_write_synonyms, material.synonyms)),
            ("messages", len(material.examples), partial(_write_examples, material.examples)),
        )
        standing = _standing(draft, material.held_out)
        for name, size, write in lessons:
            if not size:
                yield LessonOutcome(name, 0, False, "the model wrote none that were new and usable")
                continue
            definition = draft.bot().definition
            try:
                with draft.editing(f"Taught {size} model-written {name}"):
                    with bot_file(draft) as text:
                        write(draft, text, definition)
                    after = _standing(draft, material.held_out)
                    why = _compared(standing, after, len(material.held_out))
            except SlotwiseError as error:
                yield LessonOutcome(name, size, False, str(error))
            else:
                standing = after
                yield LessonOutcome(name, size, True, why)

    def _add_column(self, material: _Material, search: Search, slot: Slot) -> None:
        names, task = self.writer.names(search, slot), search.name
        if not self._is_terse(search, slot):
            names = ColumnNames(also=names.also)
        material.names[task, slot.name] = names
        material.synonyms += [
            Synonym(task=task, column=slot.name, value=value, words=words)
            for value, synonyms in self.writer.synonyms(search, slot).items()
            for words in synonyms
        ]
        # A value's own spelling is the one label that does not rest on the model's word.
        values = self.writer.values(search, slot)
        material.held_out += [WrittenMessage(each, task, slot.name, each) for each in values]
        known = {each.text for each in search.examples}
        for each in self.writer.messages(search, slot):
            # By its text, so that a message is on the same side each time that it is written.
            is_held_out = not each.value or zlib.crc32(each.text.encode()) % HELD_OUT == 0
            if each.text not in known:
                (material.held_out if is_held_out else material.examples).append(each)

    def _is_terse(self, search: Search, slot: Slot) -> bool:
        """The bot says a column's `about`, so a plain header stays, as the builder's words do."""
        definition = self._draft.bot().definition
        section = definition.file.tasks[search.name]
        assert isinstance(section, SearchSection)
        entry = {**(section.slots or {}), **(section.answers or {})}.get(slot.name)
        column = definition.tables[search.table].columns[slot.name]
        doubts = doubts_in(slot.spelled_out or slot.about, column, definition.schema.language)
        return bool(doubts) and not (entry and entry.about)


def _write_names(
    names: Mapping[tuple[str, str], ColumnNames], _: Draft, text: YamlText, definition: Definition
) -> None:
    for (task, column), each in names.items():
        at = column_entry(text, definition, task, column)
        assert at
        if each.about:
            text.set((*at, "about"), each.about)
        for words in each.also:
            text.add((*at, "also"), words)


def _write_synonyms(
    synonyms: Sequence[Synonym], _: Draft, text: YamlText, definition: Definition
) -> None:
    for each in synonyms:
        each.write(text, definition, "")


def _write_examples(
    examples: Sequence[WrittenMessage], draft: Draft, text: YamlText, _: Definition
) -> None:
    for task in dict.fromkeys(each.task for each in examples):
        path = draft.touch(name := f"{FOLDER}/{task}.txt")
        old = path.read_text(encoding="utf-8").splitlines() if path.exists() else [_HEADING]
        new = dict.fromkeys(each.marked for each in examples if each.task == task)
        path.write_text("\n".join([*old, *new, ""]), encoding="utf-8")
        text.add(("tasks", task, "examples"), {"file": name})


def _standing(draft: Draft, held_out: Sequence[WrittenMessage]) -> _Standing:
    passing = frozenset(each.name for each in test_outcomes(draft) if each.verdict == "passed")
    bot = draft.bot()
    return _Standing(passing, sum(_is_understood(bot, each) for each in held_out))


def _compared(before: _Standing, after: _Standing, held_out: int) -> str:
    """Raises if it is worse."""
    if broken := sorted(before.passing - after.passing):
        raise SlotwiseError(f"the test “{broken[0]}” would fail")
    change = f"of {held_out} held-out messages, {before.right} were right and {after.right} are"
    if after.right < before.right:
        raise SlotwiseError(change)
    return change


def _is_understood(bot: Bot, message: WrittenMessage) -> bool:
    state = bot.step(State(), bot.hear(message.text, DEFAULT_CLOCK, seed=0)).state
    if message.value is None:
        return message.column in state.requested
    return any(
        isinstance(act.constraint, OneOf | AllOf)
        and [*map(str, act.constraint.values)] == [message.value]
        for act in state.acts(User.INFORM)
        if act.slot == message.column
    )
