"""Settles which of a message's clauses ask for something, and what each asks of this bot."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from slotwise.dialog.bookings import REFERENCE
from slotwise.dialog.schema import Errand, Schema
from slotwise.dialog.state import State
from slotwise.language.tokens import words_in
from slotwise.nlu.labels import TEXT, Operator
from slotwise.nlu.parser.labels import (
    OF_A_BASKET,
    OF_A_BOOKING,
    Is,
)
from slotwise.nlu.parser.links import Linker
from slotwise.nlu.parser.model import ScoredClause
from slotwise.values import SlotType

DOUBTFUL = 0.55  # the chance of an intent
SURE = 0.8  # of an intent, for it to stand against other signs
FAINT = 0.3  # the chance of a span

ASKING = (Is.POLICY, Is.OFF)
_ERRANDS = {Is.MINE: Errand.SEE, Is.CHANGE_MINE: Errand.CHANGE, Is.CANCEL_MINE: Errand.CANCEL}

Request = Sequence[ScoredClause]


class RequestFinder:
    """One message, in the state that it was said in."""

    def __init__(self, text: str, linker: Linker, state: State, schema: Schema) -> None:
        self._text, self._linker, self._state, self._schema = text, linker, state, schema
        self.form = next((schema.forms[n] for n in state.stack[::-1] if n in schema.forms), None)

    def requests(
        self, clauses: Sequence[ScoredClause], opened: Callable[[ScoredClause], str | None]
    ) -> list[list[ScoredClause]]:
        """`opened` gives the task, if any, of which a clause is an example."""
        return _requests([self._as_opener(e, opened) or self._in_context(e) for e in clauses])

    def words_of(self, clauses: Request) -> str:
        return " ".join(self._text[each.start : each.end] for each in clauses)

    def is_spelt(self, clauses: Request, least: float = FAINT) -> bool:
        spans = (span for clause in clauses for span in clause.spans if span.chance > least)
        return any(self._linker.is_spelt(span.links[0]) for span in spans)

    def is_bare_name(self, clause: ScoredClause) -> bool:
        """Whether it has a row's name, and no other telling word."""
        links = [each.links[0] for each in clause.spans]
        if len(links) != 1 or not links[0].label.endswith(SlotType.ROW):
            return False
        rest = self._text[clause.start : links[0].start] + self._text[links[0].end : clause.end]
        return not self._schema.language.words.telling(rest)

    def _in_context(self, clause: ScoredClause) -> ScoredClause:
        """Without the intents that this bot has no use for, if the clause is about its table."""
        schema, ruled_out = self._schema, set[str]()
        if not schema.forms and clause.intent in (Is.START, Is.FILL):
            return replace(clause, intents={Is.FIND: 1.0})
        has_value = any(
            each.chance > DOUBTFUL or each.links[0].label.endswith((SlotType.DATE, SlotType.TIME))
            for each in clause.spans
        )
        if self.form and clause.intent is Is.BYE and has_value:  # "see you on Friday"
            return replace(clause, intents={Is.FILL: 1.0})
        if clause.intent is Is.MINE and (private := self._private_search(clause)):
            return replace(clause, intents={Is.FIND: 1.0}, tasks={private: 1.0})
        has_own = any(each.privacy for each in schema.searches.values()) or self._state.done
        if not (has_own or self.form or any(form.manage for form in schema.forms.values())):
            is_likely = sum(clause.intents.get(each, 0) for each in OF_A_BOOKING) > SURE
            ruled_out |= set() if is_likely and not self.is_spelt([clause]) else {*OF_A_BOOKING}
        if not schema.baskets and clause.intent in OF_A_BASKET:
            topic = self._state.topic(schema)
            has_row = any(each.links[0].label.endswith(SlotType.ROW) for each in clause.spans)
            has_row |= bool(self.form or (topic and self._state.task(topic.name).offer))
            is_taking = clause.intent is Is.ADD and has_row and not self.is_bare_name(clause)
            if is_taking and schema.forms:
                return replace(clause, intents={Is.FILL if self.form else Is.START: 1.0})
            others = {k: p for k, p in clause.intents.items() if k not in OF_A_BASKET}
            return self._in_context(replace(clause, intents=others))
        taking = {Is.START, Is.FILL, Is.ADD}
        is_doubtful = sum(clause.intents.get(each, 0) for each in taking) < DOUBTFUL
        if clause.intent is Is.START and schema.searches and is_doubtful:
            ruled_out |= taking  # a form that nobody asked for is hard to get out of
        if clause.intent is Is.START and self._has_reference(clause):
            ruled_out |= {*clause.intents} - (self._errands_named(clause) or {*OF_A_BOOKING})
        is_vague = not clause.spans and clause.intents[clause.intent] < DOUBTFUL
        if clause.intent is Is.FIND and is_vague and schema.has_documents:
            is_question = schema.language.words.is_question(self.words_of([clause]))
            ruled_out |= {*clause.intents} - {Is.POLICY} if is_question else set()
        if clause.intent is Is.CHAT and clause.intents[Is.CHAT] < DOUBTFUL:
            ruled_out |= {Is.CHAT} if self.is_spelt([clause]) else set()
        if clause.intent is Is.POLICY and clause.intents[Is.POLICY] < SURE:
            ruled_out |= {Is.POLICY, Is.OFF, Is.CHAT} if self.is_spelt([clause]) else set()
        return replace(
            clause, intents={k: p for k, p in clause.intents.items() if k not in ruled_out}
        )

    def _has_reference(self, clause: ScoredClause) -> bool:
        """Who gives a booking's reference is not making one."""
        errands = (form for form in self._schema.forms.values() if form.manages)
        patterns = [form.slots[REFERENCE].pattern or "" for form in errands]
        given = (each.links[0] for each in clause.spans if each.chance > SURE)
        return any(
            each.label.startswith(f"{REFERENCE}:")
            and re.fullmatch(pattern, self._text[each.start : each.end], re.IGNORECASE)
            for each in given
            for pattern in patterns
        )

    def _errands_named(self, clause: ScoredClause) -> set[str]:
        """Those whose own verb it has, as the bot would say it."""
        language = self._schema.language
        said = language.words.stems(self.words_of([clause]))
        abouts = {intent: language.phrases.errands[each][0] for intent, each in _ERRANDS.items()}
        verbs = {
            intent: language.words.stems(re.sub("{.*}", "", e)) for intent, e in abouts.items()
        }
        return {intent for intent, own in verbs.items() if own <= said}

    def _as_opener(
        self, clause: ScoredClause, opened: Callable[[ScoredClause], str | None]
    ) -> ScoredClause | None:
        """A task's example, or a form's `about`, starts it whatever else it sounds like."""
        text, language = self.words_of([clause]), self._schema.language
        said = " ".join(words_in(text))
        is_negated = any(map(language.wordings.is_negation, text.lower().split()))
        is_negated |= not (language.words.negators | language.words.denials).isdisjoint(
            said.split()
        )
        if not is_negated and (task := opened(clause)):
            intent = Is.START if task in self._schema.forms else Is.FIND
            # The example's own words are no free text and no question.
            spans = [
                each
                for each in clause.spans
                if not each.links[0].label.endswith((TEXT, SlotType.TEXT))
                if each.links[0].operator is not Operator.REQUEST
            ]
            return replace(clause, intents={intent: 1.0}, tasks={task: 1.0}, spans=spans)
        if is_negated or language.words.is_question(text):
            return None
        for form in (each for each in self._schema.forms.values() if not each.manages):
            about = words_in(form.about)
            if len(about) > 1 and f" {' '.join(about)} " in f" {said} ":
                spans = [
                    each
                    for each in clause.spans
                    if not {*words_in(self._text[each.links[0].start : each.links[0].end])}
                    <= {*about}
                ]
                return replace(clause, intents={Is.START: 1.0}, tasks={form.name: 1.0}, spans=spans)
        return None

    def _private_search(self, clause: ScoredClause) -> str | None:
        """That of the user's own rows, if the clause names it or no form keeps any."""
        searches, words = self._schema.searches, self._schema.language.words
        said = words.stems(self.words_of([clause]))
        private = [searches[e] for e in clause.tasks if e in searches and searches[e].privacy]
        named = [each for each in private if said & words.stems(each.noun)]
        has_rival = self._state.done or any(form.manage for form in self._schema.forms.values())
        return next((each.name for each in (named if named or has_rival else private)), None)


def _requests(clauses: Sequence[ScoredClause]) -> list[list[ScoredClause]]:
    """Clauses that give values to one task are one request, so that its values are merged."""
    groups: dict[object, list[ScoredClause]] = {}
    meant = [each for each in clauses if each.intent is not Is.CHAT]
    if [each.intent for each in meant[:2]] == [Is.REJECT, Is.ASK] and not meant[0].spans:
        meant = meant[1:]  # who asks about a row has not turned it down: "never mind, how much?"
    if any(each.intent is Is.STOP and each.intents[Is.STOP] > SURE for each in meant):
        meant = [each for each in meant if each.intent is not Is.FILL]
    # Beside a plain request, a doubtful clause is more likely a remark than a command.
    sure = [
        each
        for each in meant
        if each.intents[each.intent] > DOUBTFUL or any(e.chance > FAINT for e in each.spans)
    ]
    for clause in [e for e in meant if e in sure or e.intent in ASKING] if sure else meant:
        is_telling = clause.intent in (Is.FIND, Is.FILL)
        key = (clause.intent, next(iter(clause.tasks))) if is_telling else clause.start
        groups.setdefault(key, []).append(clause)
    return list(groups.values())
