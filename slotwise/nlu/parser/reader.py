"""From the parser's clauses to dialog acts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.events import Understood
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.lexicon.index import Lexicon
from slotwise.neural.runtime import parser_folder
from slotwise.nlu.answers import plain_answer
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.context import context_of, move_of
from slotwise.nlu.interpreter import Interpreter
from slotwise.nlu.labels import PLAIN, TEXT, Operator, Span, start_intent
from slotwise.nlu.linking import joined_by_values
from slotwise.nlu.model import Prediction
from slotwise.nlu.parser.faq import FaqMatch, FaqMatcher
from slotwise.nlu.parser.labels import (
    BARE,
    LEADING,
    OF_A_BASKET,
    OF_A_BOOKING,
    OF_A_FORM,
    REFERENCE,
    WITH_SPANS,
    ClauseIntent,
    Is,
)
from slotwise.nlu.parser.links import Linker
from slotwise.nlu.parser.model import ClauseParser, ScoredClause
from slotwise.nlu.reaction_check import ReactionCheck

PLAINLY = 0.3  # the margin at which an FAQ overrules any other reading
CLEARLY = 0.15  # and that at which it overrules one that no column bears out
SLIGHTLY = 0.05  # and a question that names no column
NEARLY = 0.1  # short of the limit by less, the user is asked which of two FAQs they meant
DOUBTFUL = 0.6  # the chance of an intent
SURE = 0.8  # of an intent, for it to stand against other signs
TIED = 0.02  # margins so close leave it open which of two FAQs is meant

_ASKING = (Is.POLICY, Is.OFF)
_COURTESIES = (User.GREET, User.THANK, User.BYE)


class ClauseReader:
    def __init__(self, schema: Schema, lexicon: Lexicon, catalog: Catalog, model: Path) -> None:
        self._catalog = catalog
        folder = parser_folder(model)
        assert folder
        self._schema, self.model = schema, ClauseParser(folder, schema, lexicon)
        self._faq = FaqMatcher.load(model) if schema.faq else None

    def read(self, text: str, state: State) -> Understood:
        schema = self._schema
        parse = self.model.parse(text, move_of(schema, state), context_of(schema, state))
        reading = _Reading(text, parse.message, state, schema, self._catalog)
        if answer := reading.answer(parse.clauses):
            return Understood(tuple(answer), is_final=True, is_parsed=True, clauses=parse.clauses)
        acts: list[UserAct] = []
        guesses: list[UserAct] = []
        for clauses in _requests([*map(reading.in_context, parse.clauses)]):
            faq = self._as_faq(reading.words_of(clauses), self._least_margin(reading, clauses))
            acts += faq or reading.acts(clauses)
            guesses += reading.guesses(clauses)
        acts = _together(acts) or self._as_faq(text, CLEARLY if schema.tasks else 0)
        if state.done or any(name in schema.forms for name in state.stack):
            revised = ReactionCheck(text, state, schema).of_forms(acts)
            acts = acts if revised is None else [*revised]
        understood = Understood(tuple(acts), guesses=tuple(guesses), is_final=True, is_parsed=True)
        return replace(understood, clauses=parse.clauses)

    def _least_margin(self, reading: "_Reading", clauses: Sequence[ScoredClause]) -> float:
        """The better that a clause is accounted for, the more like an FAQ it has to be."""
        intent = clauses[0].intent
        if intent in _ASKING or not (self._schema.tasks or intent in BARE):
            return 0
        if intent in (Is.FILL, Is.YES, Is.NO) and self._schema.tasks:
            return math.inf
        if intent in BARE or intent is Is.START or reading.is_spelt(clauses):
            return PLAINLY
        return SLIGHTLY if intent is Is.ASK else CLEARLY

    def _as_faq(self, words: str, least: float) -> list[UserAct]:
        if not self._faq or least == math.inf:
            return []
        matches = self._faq.best(self.model.sentence_of(words.split()))
        if not least and len(matches) == 2 and -NEARLY < matches[0].margin <= 0:
            return _either(matches)
        matches = [each for each in matches if each.margin > least]
        if len(matches) == 2 and matches[0].margin - matches[1].margin < TIED:
            return _either(matches)
        return [UserAct(User.FAQ, name=each.name) for each in matches[:1]]


def _either(matches: Sequence[FaqMatch]) -> list[UserAct]:
    """As acts too weak for either to be acted on."""
    return [UserAct(User.FAQ, name=each.name, score=0.5) for each in matches]


def _requests(clauses: Sequence[ScoredClause]) -> list[list[ScoredClause]]:
    """Clauses that give values to one task are one request, so that its values are merged."""
    groups: dict[object, list[ScoredClause]] = {}
    meant = [each for each in clauses if each.intent is not Is.CHAT]
    # Beside a plain request, a doubtful clause is more likely a remark than a command.
    sure = [each for each in meant if each.spans or each.intents[each.intent] > DOUBTFUL]
    for clause in [e for e in meant if e in sure or e.intent in _ASKING] if sure else meant:
        is_telling = clause.intent in (Is.FIND, Is.FILL)
        key = (clause.intent, next(iter(clause.tasks))) if is_telling else clause.start
        groups.setdefault(key, []).append(clause)
    return list(groups.values())


def _together(acts: Sequence[UserAct]) -> list[UserAct]:
    """Beside a request, a courtesy or a hesitation needs no answer of its own."""
    has_request = any(act.task or act.name for act in acts)
    unanswered = (*_COURTESIES, User.HESITATE, User.HELP) if has_request else ()
    return [act for act in dict.fromkeys(acts) if act.type not in unanswered]


class _Reading:
    """One message, in the state that it was said in."""

    def __init__(
        self, text: str, message: MatchedMessage, state: State, schema: Schema, catalog: Catalog
    ) -> None:
        self._linker = Linker(text, message, state, schema, catalog)
        self._text, self._message, self._state, self._schema = text, message, state, schema
        self._form = next((schema.forms[n] for n in state.stack[::-1] if n in schema.forms), None)

    def words_of(self, clauses: Sequence[ScoredClause]) -> str:
        return " ".join(self._text[each.start : each.end] for each in clauses)

    def is_spelt(self, clauses: Sequence[ScoredClause]) -> bool:
        spans = (span for clause in clauses for span in clause.spans)
        return any(self._linker.is_spelt(span.links[0]) for span in spans)

    def in_context(self, clause: ScoredClause) -> ScoredClause:
        """Without the intents that this bot has no use for, if the clause is about its table."""
        schema, ruled_out = self._schema, set[str]()
        if clause.intent is Is.MINE and (private := self._private_search(clause)):
            return replace(clause, intents={Is.FIND: 1.0}, tasks={private: 1.0})
        has_own = any(each.privacy for each in schema.searches.values()) or self._state.done
        if not (has_own or self._form or any(form.manage for form in schema.forms.values())):
            ruled_out |= {*OF_A_BOOKING} if self.is_spelt([clause]) else set()
        if not schema.baskets and clause.intent in OF_A_BASKET:
            is_booking = clause.intent is Is.ADD and schema.forms and not self._form
            return replace(
                clause,
                intents={Is.START if is_booking else Is.FILL if self._form else Is.FIND: 1.0},
            )
        if clause.intent is Is.POLICY and clause.intents[Is.POLICY] < SURE:
            ruled_out |= {Is.POLICY, Is.OFF, Is.CHAT} if self.is_spelt([clause]) else set()
        return replace(
            clause, intents={k: p for k, p in clause.intents.items() if k not in ruled_out}
        )

    def _private_search(self, clause: ScoredClause) -> str | None:
        """That of the user's own rows, if the clause names it or no form keeps any."""
        searches, words = self._schema.searches, self._schema.language.words
        said = words.stems(self.words_of([clause]))
        private = [searches[e] for e in clause.tasks if e in searches and searches[e].privacy]
        named = [each for each in private if said & words.stems(each.noun)]
        has_rival = self._state.done or any(form.manage for form in self._schema.forms.values())
        return next((each.name for each in (named if named or has_rival else private)), None)

    def answer(self, clauses: Sequence[ScoredClause]) -> list[UserAct]:
        """If the whole message is plainly the value that was asked for."""
        spans = [span.links[0] for clause in clauses for span in clause.spans]
        tagged = self._prediction(self._text, PLAIN, None, spans)
        if not (span := plain_answer(tagged, self._state, self._schema, trusts_names=True)):
            return []
        others = [each for each in spans if not each.overlaps(span) and each.label != span.label]
        return self._interpreter(replace(tagged, spans=[span, *others])).acts()

    def acts(self, clauses: Sequence[ScoredClause]) -> list[UserAct]:
        intent, words = clauses[0].intent, self.words_of(clauses)
        if intent in BARE:
            return [UserAct(BARE[intent])]
        is_off = intent is Is.OFF and clauses[0].intents[intent] > SURE
        if is_off and not self._schema.has_documents:
            return []
        if intent in _ASKING or not self._schema.tasks:
            return [UserAct(User.QUESTION, name=words)]
        task = self._task(clauses[0])
        search = self._schema.searches.get(task or "") or self._state.topic(self._schema)
        spans = joined_by_values(self._linker.spans(clauses, search), self._message)
        kind = self._kind(intent, task, spans)
        acts = self._interpreter(self._prediction(self._alone(clauses), kind, task, spans)).acts()
        acts += self._of_texts(spans, search) if search else ()
        if intent in OF_A_BOOKING:
            return self._of_booking(OF_A_BOOKING[intent], task, acts)
        if intent is Is.FIND and search and search.privacy and self._state.active != search.name:
            return [UserAct(User.START, search.name), *acts]
        return acts or self._unspecific(intent, task, words)

    def guesses(self, clauses: Sequence[ScoredClause]) -> Iterator[UserAct]:
        links = [link for clause in clauses for span in clause.spans for link in span.links]
        links = [each for each in links if each.label in self._message.lexicon.slots]
        if links and clauses[0].intent in WITH_SPANS:
            task = self._task(clauses[0])
            prediction = self._prediction(self._alone(clauses), PLAIN, task, ())
            yield from self._interpreter(replace(prediction, doubtful=lambda: links)).guesses()

    def _task(self, clause: ScoredClause) -> str | None:
        schema = self._schema
        if clause.intent is Is.FILL and self._form:
            return self._form.name
        kinds = schema.forms if clause.intent in OF_A_FORM else schema.searches
        if clause.intent in OF_A_BASKET:
            kinds = schema.baskets or kinds
        return next((name for name in clause.tasks if name in (kinds or schema.tasks)), None)

    def _kind(self, intent: ClauseIntent, task: str | None, spans: Sequence[Span]) -> str:
        """The intent as the interpreter knows it."""
        if intent is Is.START and task:
            return start_intent(task)
        if intent in OF_A_BASKET and task in self._schema.baskets:
            return OF_A_BASKET[intent]
        return LEADING.get(intent, PLAIN) if self._schema.searches else PLAIN

    def _of_texts(self, spans: Sequence[Span], search: Search) -> list[UserAct]:
        """The questions that only the rows' text or a document can answer, and one wish."""
        acts, wished = [], []
        for span in (each for each in spans if each.label == TEXT):
            own, place = self._text[span.start : span.end], (span.start, span.end)
            if span.operator is Operator.REQUEST:
                acts.append(UserAct(User.QUESTION, search.name, name=own, span=place))
            elif span.operator in (Operator.FORGET, Operator.DONTCARE):
                acts.append(UserAct(User.WISH, search.name))
            elif span.operator is not Operator.NOT:
                wished.append(own)
        return [*acts, UserAct(User.WISH, search.name, name=", ".join(wished))] if wished else acts

    def _of_booking(self, kind: User, task: str | None, acts: list[UserAct]) -> list[UserAct]:
        form = self._schema.forms.get(task or "")
        if not form:
            return acts
        form = self._schema.forms[form.manages or form.name]
        if form is self._form and not form.manage and not self._state.done:
            return [UserAct(User.CANCEL)] if kind is User.REVOKE else acts or [UserAct(User.RECAP)]
        if form.manage:
            return [UserAct(kind, form.name), *(a for a in acts if a.type is not User.REQUEST)]
        return [UserAct(kind if kind is User.RECALL else User.AMEND, form.name)]

    def _unspecific(self, intent: ClauseIntent, task: str | None, words: str) -> list[UserAct]:
        """A request with nothing in it that a column can use."""
        if intent is Is.ASK:
            return [UserAct(User.QUESTION, task, name=words)]
        if intent in (Is.PICK, Is.ADD):
            return [UserAct(User.AFFIRM)]
        return [UserAct(User.START, task)] if intent is Is.FIND and task else []

    def _alone(self, clauses: Sequence[ScoredClause]) -> str:
        """The message with the other clauses blanked, so that the grammar finds nothing in them."""
        kept = [" "] * len(self._text)
        for clause in clauses:
            kept[clause.start : clause.end] = self._text[clause.start : clause.end]
        return "".join(kept)

    def _prediction(
        self, text: str, kind: str, task: str | None, spans: Sequence[Span]
    ) -> Prediction:
        linked = [each for each in spans if each.label not in (TEXT, REFERENCE)]
        return Prediction(text, {kind: 1.0}, True, {task or "": 1.0}, None, linked, self._message)

    def _interpreter(self, prediction: Prediction) -> Interpreter:
        return Interpreter(prediction, self._state, self._schema, self._message.lexicon)
