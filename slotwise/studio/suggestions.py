"""The likely mends for a misread message, by what the parser weighed and by likeness of meaning."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache

import numpy as np

from slotwise.dialog.acts import User
from slotwise.dialog.constraints import values_in
from slotwise.dialog.events import Understood, UserSaid
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import State
from slotwise.kb.vectors import Embed, embedder
from slotwise.neural.encoder import Encoder, sentence_encoder
from slotwise.neural.runtime import PARSER, Floats
from slotwise.nlu.labels import NAMING
from slotwise.nlu.parser.labels import Is
from slotwise.nlu.stage import understanding_folder
from slotwise.runtime.bot import Bot
from slotwise.server.inspection.reading import ReadClause, ReadSpan, clauses_of
from slotwise.studio.teaching import Mend, NewExample, NewFaq, OffTopic, Synonym
from slotwise.values import ENUMERATED, SlotType

SHOWN = 5
MOST_VALUES = 100  # of a column
# Each score is a cosine, or what stands in for one, plus this much of the parser's own chance.
OF_LINK, OF_INTENT = 0.3, 0.5
AS_NEW_FAQ, AS_TASK, AS_OFF_TOPIC = 0.25, 0.1, 0.2

Scored = tuple[float, Mend]


def suggestions(
    bot: Bot, message: str, before: State | None = None, stored: UserSaid | None = None
) -> list[Mend]:
    """The likeliest first. `before` is the state in which it was said, and `stored` its event."""
    said = bot.hear(message, before.clock if before else datetime.now(UTC), seed=0)
    step = bot.step(before or State(), said)
    understood = next(each for each in step.events if isinstance(each, Understood))
    clauses = clauses_of(understood, step.state) or [ReadClause((0, len(message)), {}, {}, ())]
    schema = bot.schema_for(step.state)
    embed: Embed = sentence_of
    if schema.is_multilingual:
        embed = cache(embedder(understanding_folder(schema, bot.model.folder)))
    scored = [*_of_message(bot, embed, message, clauses)]
    for search in (each for each in bot.schema.searches.values() if not each.privacy):
        for span in (span for clause in clauses for span in clause.spans):
            scored += _of_words(bot, embed, search, message[slice(*span.span)], span)
    own = (mend for _, mend in sorted(scored, key=lambda pair: -pair[0]))
    ranked = {str(mend): mend for mend in (*(_of_opinion(bot, stored) if stored else ()), *own)}
    return [*ranked.values()][:SHOWN]


def values_of(bot: Bot, search: Search, slot: Slot) -> list[str]:
    """Those that can be given a synonym, the commonest first."""
    if slot.type not in ENUMERATED or slot.name not in search.slots:
        return []
    return [*map(str, bot.definition.tables[search.table].tally(slot.name).commonest(MOST_VALUES))]


@lru_cache(20_000)
def sentence_of(text: str) -> Floats:
    return _encoder().encode(text.split() or ["?"]).sentence


@cache
def _encoder() -> Encoder:
    return sentence_encoder(PARSER)


def _of_opinion(bot: Bot, said: UserSaid) -> Iterator[Mend]:
    """The mends after which the bot would read the message as a language model did."""
    for act in said.opinion.acts if said.opinion else ():
        words, values = said.text[slice(*act.span)] if act.span else "", values_in(act.constraint)
        search = bot.schema.searches.get(act.task or "")
        if act.type in (User.FAQ, User.START) and (name := act.name or act.task):
            yield NewExample(name=name)
        elif search and act.slot and words and act.slot != search.label.name:
            if act.name and len(values) == 1:
                yield Synonym(task=search.name, column=act.slot, value=str(values[0]), words=words)
            elif act.type is User.REQUEST or values == (True,):
                yield Synonym(task=search.name, column=act.slot, words=words)


def _of_message(
    bot: Bot, embed: Embed, message: str, clauses: list[ReadClause]
) -> Iterator[Scored]:
    def chance(*intents: str) -> float:
        return OF_INTENT * max(sum(e.intents.get(each, 0) for each in intents) for e in clauses)

    schema, sentence = bot.schema, embed(message)
    yield AS_NEW_FAQ + chance(Is.POLICY), NewFaq()
    yield AS_OFF_TOPIC + 2 * chance(Is.OFF), OffTopic()
    examples: Mapping[str, Sequence[str]] = {
        **{name: [e.text for e in each.examples] for name, each in schema.faq.items()},
        **schema.script.intents,
    }
    for name, texts in examples.items():
        nearest = max((float(sentence @ embed(each)) for each in texts[:50]), default=0)
        yield nearest + 0.7 * chance(Is.POLICY, Is.ASK, name), NewExample(name=name)
    for name in schema.described.tasks.keys() & bot.definition.file.tasks.keys():
        near = float(sentence @ embed(schema.tasks[name].about)) / 2
        yield AS_TASK + near + chance(Is.START) * (name in schema.forms), NewExample(name=name)


def _of_words(
    bot: Bot, embed: Embed, search: Search, words: str, span: ReadSpan
) -> Iterator[Scored]:
    """Nothing for words that spell a value, an amount or a row's name already."""
    link, sentence, stems = span.links[0], embed(words), bot.schema.language.words.stems
    if any(map(str.isdigit, words)) or link.slot == search.label.name:
        return
    if span.taken and span.taken.value is not None and stems(words) == stems(str(link.value)):
        return
    for slot in (*search.slots.values(), *search.answers.values()):
        chance = OF_LINK * sum(each.chance for each in span.links if each.slot == slot.name)
        values = values_of(bot, search, slot) if link.operator in NAMING else []
        near = [float(sentence @ embed(value)) for value in values]
        for at in np.argsort(near)[-2:].tolist():
            mend = Synonym(task=search.name, column=slot.name, value=values[at], words=words)
            yield near[at] + chance, mend
        is_name = link.operator not in NAMING or slot.type is SlotType.BOOLEAN
        if is_name and slot.name not in search.prose and stems(words) != stems(slot.about):
            mend = Synonym(task=search.name, column=slot.name, words=words)
            yield float(sentence @ embed(slot.about)) + chance, mend
