"""What a builder can change in the bot file so that a message is read better."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from slotwise.dialog.acts import LIKELY, Say, User
from slotwise.dialog.constraints import values_in
from slotwise.dialog.events import Understood
from slotwise.dialog.flows import UNCLEAR
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.nlu.labels import NAMING, TEXT
from slotwise.runtime.bot import Bot
from slotwise.server.inspection.changes import Changes
from slotwise.server.inspection.reading import Link, ReadClause, ReadSpan
from slotwise.values import ENUMERATED, SlotType

_UNANSWERED = (Say.NOT_UNDERSTOOD, Say.UNKNOWN, Say.NO_SUCH_COLUMN)


class Advice(NamedTuple):
    why: str
    change: str | None = None  # YAML, with capitals for what the builder must fill in


class Adviser:
    """For one turn, from the state that it ended in."""

    def __init__(self, bot: Bot, state: State) -> None:
        self._file, self._schema, self._state = bot.definition.file, bot.schema_for(state), state
        self._catalog, self._changes = cast(Catalog, bot.bus.stages["kb"]), Changes(bot.definition)
        self._text = state.message.text if state.message else ""
        self._said = {act.type for act in state.decided}
        heard = [act for act in state.heard if act.score > LIKELY]
        self._is_lost = not heard or any(
            (act.type, act.name) == (User.INTENT, UNCLEAR) for act in heard
        )

    def advice(self, understood: Understood, clauses: Sequence[ReadClause]) -> list[Advice]:
        if not self._text.strip():
            return []
        if understood.stated:
            why = "This payload names no act, task, FAQ or intent, or has a field that is no slot."
            return [Advice(why)] if self._is_lost else []
        if self._is_lost and self._file.pipeline.nlu == "payloads":
            return [Advice("This bot reads only payloads. Remove `nlu: payloads` to read words.")]
        spans = [span for clause in clauses for span in clause.spans]
        found = [*self._of_values(), *self._of_spans(spans), *self._of_message(clauses)]
        return list({each.change: each for each in found if each.change}.values())

    def for_link(self, span: ReadSpan, link: Link) -> str | None:
        """The change after which the span's words would spell what the link says."""
        words, tasks = self._text[slice(*span.span)], self._schema.tasks
        owners = (
            name
            for name in (*reversed(self._state.stack), *tasks)
            if name in tasks and (slot := tasks[name].columns.get(link.slot)) and not slot.source
        )
        if not (task := next(owners, None)):
            return None
        slot = tasks[task].columns[link.slot]
        if link.operator not in NAMING or slot.type is SlotType.BOOLEAN:
            is_name = not any(map(str.isdigit, words)) and words.casefold() != slot.about.casefold()
            return self._changes.slot_name(task, slot.name, words) if is_name else None
        # Where no listed value fits, a tagger gives the words themselves.
        is_listed = isinstance(link.value, str) and link.value.casefold() != words.casefold()
        return self._changes.synonym(task, slot.name, link.value if is_listed else "VALUE", words)

    def _of_values(self) -> Iterator[Advice]:
        for act in self._state.decided:
            if act.type is Say.TAKEN_AS and act.task and act.slot and act.values:
                for value in values_in(act.constraint)[:1]:
                    words = str(act.values[0])
                    why = f"“{words}” was taken to mean {value}. A synonym settles what it means."
                    yield Advice(why, self._changes.synonym(act.task, act.slot, value, words))
        is_unmatched = not self._said.isdisjoint((Say.NO_MATCH, Say.NEAR_MISS))
        for heard in self._state.heard if is_unmatched else ():
            search = self._schema.searches.get(heard.task or "")
            slot = search.slots.get(heard.slot or "") if search else None
            if not (search and slot and slot.type in ENUMERATED) or search.privacy:
                continue
            known = self._catalog.values(search.name, slot.name)
            for value in (each for each in values_in(heard.constraint) if each not in known):
                why = f"No row has “{value}” as its {slot.name}. If it is another word for a value:"
                change = self._changes.synonym(search.name, slot.name, "VALUE", str(value))
                yield Advice(why, change)

    def _of_spans(self, spans: Sequence[ReadSpan]) -> Iterator[Advice]:
        is_unanswered = not self._said.isdisjoint(_UNANSWERED)
        for span in spans:
            is_used = span.taken and not (span.taken.slot == TEXT and is_unanswered)
            if is_used or self._is_word_for_a_row(span):
                continue
            changes = ((link, self.for_link(span, link)) for link in span.links)
            for link, change in [each for each in changes if each[1]][:1]:
                words = self._text[slice(*span.span)]
                yield Advice(f"No column took “{words}”. If it is about {link.slot}:", change)

    def _is_word_for_a_row(self, span: ReadSpan) -> bool:
        words = self._schema.language.words
        nouns = words.stems(" ".join(each.noun for each in self._schema.searches.values()))
        return nouns.issuperset(map(words.stem, words.telling(self._text[slice(*span.span)])))

    def _of_message(self, clauses: Sequence[ReadClause]) -> Iterator[Advice]:
        if not self._is_lost and self._said.isdisjoint(_UNANSWERED):
            return
        text, topic = self._text.strip(), self._state.topic(self._schema)
        if topic and any(act.type in (User.REQUEST, User.QUESTION) for act in self._state.heard):
            why = "If the table has a column that answers it, let the bot show that column:"
            yield Advice(why, self._changes.new_answer(topic.name))
        for name in self._likeliest(clauses):
            why = f"If the message is meant for {name}, give it as an example:"
            yield Advice(why, self._changes.example(name, text))
        yield Advice("If it needs an answer of its own, add an FAQ:", self._changes.new_faq(text))

    def _likeliest(self, clauses: Sequence[ReadClause]) -> list[str]:
        """The FAQs that the bot hesitated between, or else the nearest intent or task."""
        if faqs := [act.name for act in self._state.heard if act.type is User.FAQ and act.name]:
            return faqs
        own = self._schema.script.intents
        names = [name for each in clauses for name in each.intents if name in own]
        names += [name for each in clauses for name in each.tasks]
        names += [*reversed(self._state.stack), *self._schema.described.tasks]
        forms = self._schema.forms
        return [(forms[name].manages or name) if name in forms else name for name in names[:1]]
