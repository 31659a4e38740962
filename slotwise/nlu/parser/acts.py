"""From one request of a message to its dialog acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import exactly, values_in
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.tokens import words_in
from slotwise.nlu.answers import plain_answer
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.interpreter import Interpreter
from slotwise.nlu.labels import PLAIN, QUANTITY, TEXT, Operator, Span, label_for, start_intent
from slotwise.nlu.linking import joined_by_values
from slotwise.nlu.model import Prediction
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
from slotwise.nlu.parser.model import ScoredClause
from slotwise.nlu.parser.requests import ASKING, DOUBTFUL, SURE, Request, RequestFinder
from slotwise.nlu.reactions import ReactionClassifier
from slotwise.values import SlotType

GUESS = 0.5  # a command that is less likely is only the least unlikely reading of noise
WHOLE_FITS = 1.5  # the score at which a description meets a clause that has no span for it


class ActMaker:
    """One message, in the state that it was said in."""

    def __init__(
        self, text: str, message: MatchedMessage, state: State, schema: Schema, catalog: Catalog
    ) -> None:
        self._text, self._message, self._state = text, message, state
        self._schema, self._catalog = schema, catalog
        self._linker = Linker(text, message, state, schema, catalog)
        self.finder = RequestFinder(text, self._linker, state, schema)
        self._form = self.finder.form

    def answer(
        self, clauses: Sequence[ScoredClause], reactions: ReactionClassifier
    ) -> list[UserAct]:
        """If the whole message is plainly the value that was asked for."""
        spans = [span.links[0] for clause in clauses for span in clause.spans]
        tagged = self._prediction(self._text, PLAIN, None, spans)
        span = plain_answer(tagged, self._state, self._schema, reactions, trusts_names=True)
        if not span:
            return []
        others = [each for each in spans if not each.overlaps(span) and each.label != span.label]
        return self._interpreter(replace(tagged, spans=[span, *others])).acts()

    def acts(self, clauses: Request) -> list[UserAct]:
        intent, words = clauses[0].intent, self.finder.words_of(clauses)
        if intent is Is.NO and self.finder.is_spelt(clauses, DOUBTFUL):  # "no, large"
            rest = replace(clauses[0], intents={Is.FILL if self._form else Is.FIND: 1.0})
            return [UserAct(User.DENY), *self.acts([rest])]
        if intent in BARE and intent not in (Is.YES, Is.NO) and clauses[0].intents[intent] < GUESS:
            return []
        if intent in BARE:
            return [UserAct(BARE[intent])]
        may_be_wish = any(each.prose for each in self._schema.searches.values())
        is_off = intent is Is.OFF and clauses[0].intents[intent] > SURE * may_be_wish
        if is_off and not self._schema.has_documents:
            return []
        if intent is Is.POLICY and self._names_a_column(clauses):
            intent = Is.ASK
        if intent in ASKING or not self._schema.tasks:
            return [UserAct(User.QUESTION, name=words)]
        task = self._task(clauses[0])
        search = self._schema.searches.get(task or "") or self._state.topic(self._schema)
        spans = joined_by_values(self._linker.spans(clauses, search), self._message)
        kind = self._kind(intent, task, spans, words)
        acts = self._interpreter(self._prediction(self._alone(clauses), kind, task, spans)).acts()
        acts += self._of_texts(spans, search, words) if search else ()
        acts = [self._with_earlier(act, words) for act in acts]
        if self.finder.is_bare_name(clauses[0]) and intent not in OF_A_FORM:
            acts += self._asked_again(words)
        if intent is Is.FIND and self._turns_down_basket(words):
            return [UserAct(User.DENY), *acts]
        if intent in OF_A_BOOKING:
            return self._of_booking(OF_A_BOOKING[intent], task, acts)
        if intent is Is.FIND and search and search.privacy and self._state.active != search.name:
            return [UserAct(User.START, search.name), *acts]
        return acts or self._unspecific(intent, task, words)

    def guesses(self, clauses: Request) -> Iterator[UserAct]:
        links = [link for clause in clauses for span in clause.spans for link in span.links]
        links = [each for each in links if each.label in self._message.lexicon.slots]
        if links and clauses[0].intent in WITH_SPANS:
            task = self._task(clauses[0])
            prediction = self._prediction(self._alone(clauses), PLAIN, task, ())
            yield from self._interpreter(replace(prediction, doubtful=lambda: links)).guesses()

    def _turns_down_basket(self, words: str) -> bool:
        """Asked whether that is everything, "no, large" corrects the last line."""
        question, (first, comma, _) = self._state.question, words.lower().partition(",")
        is_no = comma and first.strip() in self._schema.language.words.denials
        return bool(is_no and question and question.type is Say.CHECK_OUT)

    def _names_a_column(self, clauses: Request) -> bool:
        """What neither an FAQ nor a document can answer may be about the rows under discussion."""
        is_about_rows = self._state.topic(self._schema) and not self._schema.has_documents
        return bool(is_about_rows and self.finder.is_spelt(clauses, least=0))

    def _task(self, clause: ScoredClause) -> str | None:
        schema = self._schema
        if clause.intent is Is.FILL and self._form:
            return self._form.name
        kinds = schema.forms if clause.intent in OF_A_FORM else schema.searches
        if clause.intent in OF_A_BASKET:
            kinds = schema.baskets or kinds
        errands = [name for name, form in schema.forms.items() if form.manages]
        names = (name for name in clause.tasks if name in (kinds or schema.tasks))
        return next((name for name in names if name not in errands or len(clause.tasks) == 1), None)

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
        """ "Three mugs" is a line's new number, and "three more" or "three red" an addition."""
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

    def _alone(self, clauses: Request) -> str:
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
