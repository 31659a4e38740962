"""From the parser's clauses to dialog acts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import exactly, values_in
from slotwise.dialog.events import Understood
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.tokens import words_in
from slotwise.lexicon.index import Lexicon
from slotwise.neural.runtime import parser_folder
from slotwise.nlu.answers import admitted, plain_answer
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.context import context_of, move_of
from slotwise.nlu.interpreter import Interpreter
from slotwise.nlu.labels import PLAIN, QUANTITY, TEXT, Operator, Span, label_for, start_intent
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
from slotwise.values import SlotType

PLAINLY = 0.3  # the margin at which an FAQ overrules any other reading
CLEARLY = 0.15  # and that at which it overrules one that no column bears out
SLIGHTLY = 0.05  # and a question that names no column
NEARLY = 0.1  # short of the limit by less, the user is asked which of two FAQs they meant
DOUBTFUL = 0.55  # the chance of an intent
FAINT = 0.3  # that of a span
SURE = 0.8  # of an intent, for it to stand against other signs
WHOLE_FITS = 1.5  # the score at which a description meets a clause that has no span for it
TIED = 0.02  # margins so close leave it open which of two FAQs is meant

_ASKING = (Is.POLICY, Is.OFF)
_WORDED = (User.FAQ, User.QUESTION, User.WISH)  # acts that only a text can answer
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
            return Understood(tuple(answer), is_final=True, is_parsed=True)
        acts: list[UserAct] = []
        guesses: list[UserAct] = []
        for clauses in _requests([*map(reading.in_context, parse.clauses)]):
            faq = self._as_faq(reading.words_of(clauses), self._least_margin(reading, clauses))
            acts += faq or reading.acts(clauses)
            guesses += reading.guesses(clauses)
        acts = _together(acts) or self._as_faq(text, CLEARLY if schema.tasks else 0)
        acts = reading.checked(acts, parse.clauses)
        return Understood(tuple(acts), guesses=tuple(guesses), is_final=True, is_parsed=True)

    def _least_margin(self, reading: "_Reading", clauses: Sequence[ScoredClause]) -> float:
        """The better that a clause is accounted for, the more like an FAQ it has to be."""
        intent = clauses[0].intent
        if intent in _ASKING or not (self._schema.tasks or intent in BARE):
            return 0
        is_vague = not reading.has_values(clauses) and intent not in (Is.YES, Is.NO)
        if is_vague and (clauses[0].intents[intent] < DOUBTFUL or intent in (Is.FILL, Is.WHY)):
            return 0 if intent is Is.WHY else SLIGHTLY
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
        self._catalog = catalog
        self._text, self._message, self._state, self._schema = text, message, state, schema
        self._form = next((schema.forms[n] for n in state.stack[::-1] if n in schema.forms), None)

    def words_of(self, clauses: Sequence[ScoredClause]) -> str:
        return " ".join(self._text[each.start : each.end] for each in clauses)

    def is_spelt(self, clauses: Sequence[ScoredClause]) -> bool:
        spans = (span for clause in clauses for span in clause.spans if span.chance > FAINT)
        return any(self._linker.is_spelt(span.links[0]) for span in spans)

    def has_values(self, clauses: Sequence[ScoredClause]) -> bool:
        return any(span.links[0].label != TEXT for clause in clauses for span in clause.spans)

    def _is_bare_name(self, clause: ScoredClause) -> bool:
        """Whether it has a row's name, and no other telling word."""
        links = [each.links[0] for each in clause.spans]
        if len(links) != 1 or not links[0].label.endswith(SlotType.ROW):
            return False
        rest = self._text[clause.start : links[0].start] + self._text[links[0].end : clause.end]
        return not self._schema.language.words.telling(rest)

    def in_context(self, clause: ScoredClause) -> ScoredClause:
        """Without the intents that this bot has no use for, if the clause is about its table."""
        schema, ruled_out = self._schema, set[str]()
        if opened := self._as_opener(clause):
            return opened
        if clause.intent is Is.MINE and (private := self._private_search(clause)):
            return replace(clause, intents={Is.FIND: 1.0}, tasks={private: 1.0})
        has_own = any(each.privacy for each in schema.searches.values()) or self._state.done
        if not (has_own or self._form or any(form.manage for form in schema.forms.values())):
            ruled_out |= {*OF_A_BOOKING} if self.is_spelt([clause]) else set()
        if not schema.baskets and clause.intent in OF_A_BASKET:
            topic = self._state.topic(schema)
            has_row = any(each.links[0].label.endswith(SlotType.ROW) for each in clause.spans)
            has_row |= bool(self._form or (topic and self._state.task(topic.name).offer))
            is_taking = clause.intent is Is.ADD and has_row and not self._is_bare_name(clause)
            if is_taking and schema.forms:
                return replace(clause, intents={Is.FILL if self._form else Is.START: 1.0})
            ruled_out |= {*OF_A_BASKET}
        if clause.intent is Is.CHAT and clause.intents[Is.CHAT] < DOUBTFUL:
            ruled_out |= {Is.CHAT} if self.is_spelt([clause]) else set()
        if clause.intent is Is.POLICY and clause.intents[Is.POLICY] < SURE:
            ruled_out |= {Is.POLICY, Is.OFF, Is.CHAT} if self.is_spelt([clause]) else set()
        return replace(
            clause, intents={k: p for k, p in clause.intents.items() if k not in ruled_out}
        )

    def _as_opener(self, clause: ScoredClause) -> ScoredClause | None:
        """A form's `about`, word for word, starts it even if it sounds like another command."""
        text, language = self.words_of([clause]), self._schema.language
        said = " ".join(words_in(text))
        is_negated = any(map(language.wordings.is_negation, text.lower().split()))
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

    def checked(self, acts: list[UserAct], clauses: Sequence[ScoredClause]) -> list[UserAct]:
        """The reaction classifier judges a message whole, so not one that has several parts."""
        acts = admitted(acts, self._message, self._text, self._state, self._schema)
        check = ReactionCheck(self._text, self._state, self._schema)
        is_searching = any(act.task in self._schema.searches and act.slot for act in acts)
        is_borne_out = len(clauses) > 1 or (is_searching and self.is_spelt(clauses))
        is_start = not self._state.done and clauses[0].intents.get(Is.START, 0) > SURE
        is_plain = is_borne_out or is_start or any(act.type in _WORDED for act in acts)
        revised = check.of_forms(acts) if is_plain else check.revised(acts)
        return acts if revised is None else [*revised]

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
        may_be_wish = any(each.prose for each in self._schema.searches.values())
        is_off = intent is Is.OFF and clauses[0].intents[intent] > SURE * may_be_wish
        if is_off and not self._schema.has_documents:
            return []
        if intent in _ASKING or not self._schema.tasks:
            return [UserAct(User.QUESTION, name=words)]
        task = self._task(clauses[0])
        search = self._schema.searches.get(task or "") or self._state.topic(self._schema)
        spans = joined_by_values(self._linker.spans(clauses, search), self._message)
        kind = self._kind(intent, task, spans, words)
        acts = self._interpreter(self._prediction(self._alone(clauses), kind, task, spans)).acts()
        acts += self._of_texts(spans, search, words) if search else ()
        acts = [self._with_earlier(act, words) for act in acts]
        if self._is_bare_name(clauses[0]) and intent not in OF_A_FORM:
            acts += self._asked_again(words)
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
        errands = [name for name, form in schema.forms.items() if form.manages]
        names = (name for name in clause.tasks if name in (kinds or schema.tasks))
        return next((name for name in names if name not in errands), None)

    def _kind(
        self, intent: ClauseIntent, task: str | None, spans: Sequence[Span], words: str
    ) -> str:
        """The intent as the interpreter knows it."""
        if intent is Is.START and task:
            return start_intent(task)
        if intent in OF_A_BASKET and task in self._schema.baskets:
            is_new_number = intent is Is.ADD and self._sets_a_number(task or "", spans, words)
            return PLAIN if is_new_number else OF_A_BASKET[intent]
        if intent is Is.DESCRIBE and any(each.operator is Operator.REQUEST for each in spans):
            return PLAIN
        return LEADING.get(intent, PLAIN) if self._schema.searches else PLAIN

    def _sets_a_number(self, search: str, spans: Sequence[Span], words: str) -> bool:
        """ "Three mugs" is the new number of a line, and "three more" or "three red" an addition."""
        schema, labels = self._schema, {span.label for span in spans}
        variants = {label_for(schema, search, each) for each in schema.searches[search].variant_by}
        has_lines = self._state.task(schema.baskets[search].name).basket.lines
        is_added = labels & variants or schema.language.words.additives & {*words_in(words)}
        return bool(QUANTITY in labels and has_lines and not is_added)

    def _of_texts(self, spans: Sequence[Span], search: Search, words: str) -> list[UserAct]:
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
        if not (wish := ", ".join(wished)):
            return acts
        is_missed = len(wished) == len(spans) and not self._catalog.described(search.name, wish)
        if is_missed and self._catalog.described(search.name, words) > WHOLE_FITS:
            wish = words
        return [*acts, UserAct(User.WISH, search.name, name=wish)]

    def _with_earlier(self, act: UserAct, words: str) -> UserAct:
        """ "A lift as well" adds to what a list must hold."""
        task = self._schema.searches.get(act.task or "")
        slot = task.slots.get(act.slot or "") if task else None
        if not (task and slot and slot.type is SlotType.LIST and act.constraint):
            return act
        both = self._state.task(task.name).constraints.get(slot.name), act.constraint
        is_added = not self._schema.language.words.additives.isdisjoint(words_in(words))
        if is_added and all(each == exactly(values_in(each)) for each in both):
            values = dict.fromkeys(value for each in both for value in values_in(each))
            return replace(act, constraint=exactly(tuple(values)))
        return act

    def _asked_again(self, words: str) -> list[UserAct]:
        """After a question about one row, "and the other?" asks the same."""
        answers = (act for act in self._state.decided if act.type is Say.ANSWER)
        is_question = self._schema.language.words.is_question(words)
        return [UserAct(User.REQUEST, act.task, act.slot) for act in answers if is_question]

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
        if intent is not Is.FIND or not task:
            return []
        is_wish = (
            task in self._schema.searches and self._catalog.described(task, words) > WHOLE_FITS
        )
        return [UserAct(User.WISH, task, name=words) if is_wish else UserAct(User.START, task)]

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
