"""What the parser learns from in one pass: each business's turns and meanings, varied anew."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from slotwise.dialog.acts import User
from slotwise.language import tokens
from slotwise.language.packs import BASE
from slotwise.language.tokens import tokenize
from slotwise.lexicon.index import Lexicon
from slotwise.nlu.labels import NAMING, PLAIN, Operator, Span
from slotwise.nlu.parser.labels import BARE, LEADING, BotMove, Clause, Is, ParsedMessage
from slotwise.training.data.examples import ExampleGenerator
from slotwise.values import ENUMERATED
from weights.scripts.business_bots import BusinessBot, Setting
from weights.scripts.conversations import ANY, CLAUSE, NAMING_A_VALUE, SPAN, UNLISTED

# The share of turns that are varied in each way.
MOVED = 0.3
JOINED = 0.12
REWORDED = 0.2
STACKED = 0.3  # of those, with a second value straight before: "mahogany desk"
LOWERED = 0.12
UNACCENTED = 0.2
UNPUNCTUATED = 0.15
MISTYPED = 0.1
IN_A_CLAUSE = 0.4  # the share of meanings that are put into one
GENERATED = 200  # messages for a business, of which about a third are of use
SHORT, LONGEST_GENERATED = 10, 14  # words

_ANYWHERE = {
    "find",
    "ask",
    "policy",
    "chat",
    "off",
    "human",
    "help",
    "start",
    "compare",
    "count",
    "describe",
    "list",
    "greet",
    "restart",
    "repeat",
    "cancel_mine",
}
_ADDED = ("policy", "policy", "ask", "ask", "chat", "chat", "find", "start", "greet", "thank")
_PLAIN_SLOTS = ("date", "time", "phone", "email", "name")
_ASKING = (Operator.REQUEST, Operator.OPTIONS)
_OF_ROWS: dict[str, Is] = {act: intent for intent, act in LEADING.items()}
_OF_BARE: dict[str, Is] = {act: intent for intent, act in BARE.items()}
_HARDEST = {Operator.NOT, Operator.BELOW, Operator.AT_MOST, Operator.ABOVE, Operator.AT_LEAST}
_JOINTS = (" ", " ", ". ", ", ", ". also ", ", oh and ")


class Sampler:
    def __init__(self, bot: BusinessBot, rng: random.Random) -> None:
        self._bot, self._rng, business = bot, rng, bot.business
        lines = filter(None, business.outline["meanings"].splitlines())
        self._meanings = [meaning for line in lines for meaning in business.meaning(line)]
        self._wordings: dict[str, list[tuple[str, str]]] = defaultdict(list)  # by column
        for phrase, column, value in self._meanings:
            self._wordings[column] += [(phrase, value)] if value else []
        for column, values in business.values.items():
            self._wordings[column] += [(value, value) for value in values]
        self._clauses: dict[str, list[str]] = defaultdict(list)  # by intent
        self._carriers: dict[str, list[str]] = defaultdict(list)  # with one span, by its column
        for clause in (each for line, _ in bot.lines for each in CLAUSE.finditer(line)):
            spans = SPAN.findall(clause[0])
            is_short = len(SPAN.sub("x", clause[0]).split()) <= SHORT
            if "@asked" not in clause[0] and len(clause[0].split()) > 2:
                self._clauses[clause[1]].append(clause[0].rstrip(" ,"))
            if len(spans) == 1 and clause[1] == "find" and is_short and not spans[0][3]:
                self._carriers[spans[0][1]].append(clause[0])
        forms = business.forms.values()
        self._slots = {name: kind for form in forms for name, kind in form["slots"].items()}
        tables = business.tables.values()
        self._columns = [name for table in tables for name in [*table["columns"]][1:]]

    def turns(self) -> Iterator[ParsedMessage]:
        for line, setting in self._bot.lines:
            try:
                yield self._typed(self._bot.parsed(*self._varied(line, setting)))
            except ValueError:  # a value may have brackets, which the marks cannot hold
                yield self._bot.parsed(line, setting)

    def meanings(self) -> Iterator[ParsedMessage]:
        tables = self._bot.business.tables.values()
        kinds = {name: kind for table in tables for name, kind in table["columns"].items()}
        for phrase, column, value in self._meanings:
            is_wish = value or kinds.get(column, self._slots.get(column)) == "yes/no"
            mark = (
                f"[{phrase}]({column}{f'={value}' if value else ''}{'' if is_wish else ' request'})"
            )
            line = f"{{{ANY}}}{mark}"
            if is_wish and self._carriers[column] and self._rng.random() < IN_A_CLAUSE:
                carrier = self._rng.choice(self._carriers[column])
                line = SPAN.sub(mark.replace("\\", ""), carrier)
            move = self._rng.choice([BotMove.OPEN, BotMove.OFFER, BotMove.LIST])
            try:
                yield self._bot.parsed(f"{move}> {line}", Setting())
            except ValueError:
                continue

    def generated(self) -> Iterator[ParsedMessage]:
        """Templates teach the plainest commands and bounds, which writers find too dull."""
        schema, lexicon = self._bot.schema, self._bot.candidates.lexicon
        generator = ExampleGenerator(schema, lexicon, None, self._rng.getrandbits(31))
        for message in generator.generate(GENERATED):
            spans = [_valued(each, message.text, lexicon) for each in message.spans]
            kind, operators = (
                str(message.intent).partition(":")[0],
                {e.operator for e in spans if e},
            )
            share = 1 if operators & _HARDEST else 0.25 if operators == {Operator.IS} else 0.55
            is_garbled = len(message.text.split()) > LONGEST_GENERATED
            if message.stance or is_garbled or None in spans or self._rng.random() > share:
                continue
            is_form, asks = message.domain in schema.forms, operators & {*_ASKING}
            plain = Is.FILL if is_form else Is.FIND
            starts: dict[str, Is] = {User.START: Is.START if is_form else Is.FIND}
            intents = {**starts, PLAIN: plain, **_OF_ROWS} if spans else starts | _OF_BARE
            if kind in intents and (message.domain or not spans):
                own = None if asks and kind not in _OF_ROWS else intents[kind]
                moves = [BotMove.ASK] if message.context.asked else [BotMove.OPEN, BotMove.OFFER]
                whole = Clause(own, message.domain, 0, len(message.text), (*filter(None, spans),))
                yield ParsedMessage(
                    message.text, self._rng.choice(moves), message.context, (whole,)
                )

    def _varied(self, line: str, setting: Setting) -> tuple[str, Setting]:
        rng, (context, _, marked) = self._rng, line.partition("> ")
        intents = {each[1] for each in CLAUSE.finditer(marked)}
        if rng.random() < MOVED:
            context, setting = self._moved(context, marked, intents, setting)
        if rng.random() < REWORDED:
            marked = SPAN.sub(self._reworded, marked)
        if rng.random() < JOINED and (others := self._clauses[rng.choice(_ADDED)]):
            first, second = marked, rng.choice(others)
            if second.startswith(("{chat", "{greet")) and rng.random() < 0.7:
                first, second = second, first
            language = self._bot.schema.language
            joints = [*_JOINTS[:4], f" {language.phrases.conjunction} "]
            joints += _JOINTS[4:] if language.code == BASE else ()
            joint = " " if first[-1] in ".?!" else rng.choice(joints)
            stop, _, link = joint.partition(" ")
            marked = first + stop + " " + second.replace("}", "}" + link, 1)
        return f"{context}> {marked}", setting

    def _moved(
        self, context: str, marked: str, intents: set[str], setting: Setting
    ) -> tuple[str, Setting]:
        """A real bot may have asked or offered something else than the writer had in mind."""
        rng, spans = self._rng, SPAN.findall(marked)
        plain = [name for name, kind in self._slots.items() if kind in _PLAIN_SLOTS]
        asked = context.partition(":")[2]
        if plain and intents <= {"fill", "chat"} and setting.is_filling and spans:
            kinds = {str(self._slots.get(span[1])) for span in spans}
            others = [name for name in plain if self._slots[name] not in kinds]
            is_plain = (
                kinds <= {*_PLAIN_SLOTS} and not marked.partition("}[")[2][:2].strip("]").isdigit()
            )
            return (
                f"ask:{rng.choice(others)}"
                if is_plain and others and rng.random() < 0.5
                else context,
                setting,
            )
        is_answer = "@" in marked.replace("@text", "") or any(span[1] == asked for span in spans)
        if not intents <= _ANYWHERE or (is_answer and not self._bot.business.values.get(asked)):
            return context, setting
        if plain and intents.isdisjoint({"find", "start"}) and rng.random() < 0.3:
            slot = rng.choice(list(self._slots))
            form = next(name for name, f in self._bot.business.forms.items() if slot in f["slots"])
            context = rng.choice([f"ask:{slot}", f"ask:{slot}", BotMove.CONFIRM])
            return context, replace(setting, form=form, is_filling=True)
        if "@asked" in marked:
            return context, setting
        moves = [
            BotMove.OFFER,
            BotMove.OFFER,
            BotMove.LIST,
            BotMove.NOMATCH,
            f"ask:{rng.choice(self._columns)}",
        ]
        return rng.choice(
            moves if context != BotMove.OPEN or "find" in intents else [*moves, BotMove.DONE]
        ), replace(setting, is_filling=False)

    def _reworded(self, span: re.Match[str]) -> str:
        """With another value of its column, as the table has it or in everyday words."""
        wordings = self._wordings.get(span[2])
        is_named = (span[4] or "is") in NAMING_A_VALUE or span[3]
        if not (wordings and is_named) or len(span[1].split()) > 3:
            return span[0]
        words, value = self._rng.choice(wordings)
        words = words.lower() if self._rng.random() < 0.5 and value != UNLISTED else words
        mark = f"[{words}]({span[2]}={value}{f' {span[4]}' if span[4] else ''})"
        column = self._rng.choice(self._columns)
        values = self._bot.business.values[column]
        is_stacked = values and not span[4] and span[2] != column and self._rng.random() < STACKED
        return f"[{self._rng.choice(values).lower()}]({column}) {mark}" if is_stacked else mark

    def _typed(self, parsed: ParsedMessage) -> ParsedMessage:
        """In a hurry. Every character keeps its place."""
        rng, text = self._rng, parsed.text
        if rng.random() < LOWERED and len(text.lower()) == len(text):
            text = text.lower()
        if not text.isascii() and rng.random() < UNACCENTED:
            bare = (each if each.isascii() else tokens.plain(each) for each in text)
            text = "".join(b if len(b) == 1 else e for e, b in zip(text, bare, strict=True))
        if rng.random() < UNPUNCTUATED and re.search(r"\w", text):
            text = re.sub(r"(?<=\w)[,.?!](?!\S)", " ", text)
        if rng.random() < MISTYPED and (words := list(re.finditer("[a-z]{5,}", text))):
            word = rng.choice(words)
            at = rng.randrange(word.start() + 1, word.end() - 1)
            text = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
        return replace(parsed, text=text)


def _valued(span: Span, text: str, lexicon: Lexicon) -> Span | None:
    """With the listed value that it spells. None if it should spell one, and does not."""
    slots = lexicon.slots.get(span.label, {}).values()
    if span.operator not in NAMING or not any(slot.type in ENUMERATED for slot in slots):
        return span
    matches = lexicon.matches([token.text for token in tokenize(text[span.start : span.end])])
    values = (each.entry.value for each in matches if each.entry.label == span.label)
    return next((replace(span, value=value) for value in values if value is not None), None)
