"""“This meant…”: a mend in the bot file, and a scripted test that keeps it mended."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from slotwise.config.definition import Definition
from slotwise.config.yaml_text import YamlText
from slotwise.dialog.acts import User
from slotwise.dialog.constraints import values_in
from slotwise.dialog.reply import Reply
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError, require
from slotwise.studio.draft import Draft
from slotwise.studio.edits import Edit, SetFaq, Words, as_example, bot_file, column_entry
from slotwise.studio.rehearsal import TAUGHT, rehearsed
from slotwise.testing.recording import ScriptWriter, inline
from slotwise.testing.run import DEFAULT_CLOCK
from slotwise.values import ENUMERATED


class _Mend(BaseModel):
    model_config = Edit.model_config

    def expected(self, reply: Reply) -> dict[str, Any]:
        named = (
            {key: act[key] for key in ("act", "task", "name") if key in act} for act in reply.acts
        )
        return {"acts": [*named]}


class Synonym(_Mend):
    """Of a column's value or, with none, of the column itself."""

    kind: Literal["synonym"] = "synonym"
    task: str
    column: str
    value: str | None = None
    words: Words

    def __str__(self) -> str:
        return f"“{self.words}” means {self.value or f'the column {self.column}'}"

    def write(self, text: YamlText, definition: Definition, message: str) -> None:
        require(self.task, definition.file.tasks, "the bot has no task")
        task = definition.schema.tasks[self.task]
        require(self.column, task.columns, f"{self.task} has no column")
        slot, at = task.columns[self.column], column_entry(text, definition, self.task, self.column)
        assert at
        if self.value is None:
            return text.add((*at, "also"), self.words)
        search = definition.schema.searches.get(self.task)
        values = definition.tables[search.table].tally(slot.name).items if search else slot.values
        listed = [*map(str, values)] if slot.type in ENUMERATED else []
        require(self.value, listed, f"{self.column} has no value")
        spellings = (e for e in text.get((*at, "values")) or () if str(e) == self.value)
        return text.add((*at, "values", next(spellings, self.value)), self.words)

    def holds(self, state: State) -> bool:
        own = [act for act in state.acts(*User, task=self.task) if act.slot == self.column]
        values = {str(value) for act in own for value in values_in(act.constraint)}
        return self.value in values if self.value else bool(own)

    def expected(self, reply: Reply) -> dict[str, Any]:
        if self.column in reply.requested:
            return {"requested": reply.requested}
        is_held = self.column in reply.state.get(self.task, ())
        return {"state": reply.state} if is_held else super().expected(reply)


class NewExample(_Mend):
    kind: Literal["example"] = "example"
    name: str  # of a task, an FAQ or an intent

    def __str__(self) -> str:
        return f"an example of {self.name}"

    def write(self, text: YamlText, definition: Definition, message: str) -> None:
        parts = ("intents", "faq", "tasks")
        homes = {name: part for part in parts for name in getattr(definition.file, part)}
        require(self.name, homes, "the bot has no task, FAQ or intent")
        text.add((homes[self.name], self.name, "examples"), as_example(message))

    def holds(self, state: State) -> bool:
        return any(self.name in (act.task, act.name) for act in state.acts(*User))


class NewFaq(_Mend):
    kind: Literal["new_faq"] = "new_faq"
    answer: str = ""

    def __str__(self) -> str:
        return "a new FAQ"

    def write(self, text: YamlText, definition: Definition, message: str) -> None:
        if not self.answer:
            raise SlotwiseError("a new FAQ needs an answer; write one")
        SetFaq(questions=[message], answer=self.answer).write(text, definition)

    def holds(self, state: State) -> bool:
        return bool(state.said and self.answer in state.said.text)


class OffTopic(_Mend):
    kind: Literal["out_of_scope"] = "out_of_scope"

    def __str__(self) -> str:
        return "out of scope"

    def write(self, text: YamlText, definition: Definition, message: str) -> None:
        text.add(("out_of_scope",), as_example(message))

    def holds(self, state: State) -> bool:
        return bool(state.acts(User.OFF_TOPIC))


Mend = Annotated[Synonym | NewExample | NewFaq | OffTopic, Field(discriminator="kind")]


class DropTest(Edit):
    """Of those that teaching has added."""

    kind: Literal["drop_test"] = "drop_test"
    name: str

    @property
    def title(self) -> str:
        return f"Dropped the test “{self.name}”"

    def apply(self, draft: Draft) -> str:
        with draft.editing(self.title):
            script = ScriptWriter(draft.touch(TAUGHT))
            require(self.name, script.names(), f"{TAUGHT} has no test")
            script.drop(self.name)
        return self.title


class Teach(Edit):
    """The test holds this message alone, so no other words of the customer's reach the folder."""

    kind: Literal["teach"] = "teach"
    message: Words
    mend: Mend

    @property
    def title(self) -> str:
        return f"Taught “{self.message}”: {self.mend}"

    def apply(self, draft: Draft) -> str:
        definition = draft.bot().definition
        with draft.editing(self.title):
            with bot_file(draft) as text:
                self.mend.write(text, definition, self.message)
            with rehearsed(draft.bot(), DEFAULT_CLOCK) as conversation:
                reply = conversation.say(self.message)
            if not self.mend.holds(conversation.state):
                raise SlotwiseError(
                    f"that would not mend it, since the bot would still reply “{reply.text}”; "
                    "cut the message down to the part that matters, or choose other words of it"
                )
            expected = {key: inline(each) for key, each in self.mend.expected(reply).items()}
            turn = {"user": self.message, **expected}
            ScriptWriter(draft.touch(TAUGHT)).put({"name": self.message, "turns": [turn]})
        return self.title
