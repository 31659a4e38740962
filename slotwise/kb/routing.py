"""The stage that sends what no column can use to the rows' text, or to the documents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from slotwise.dialog.acts import LIKELY, User, UserAct
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.events import MAX_MESSAGE, Resolved, Understood
from slotwise.dialog.flows import UNCLEAR
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.kb.texts import Texts
from slotwise.language.tokens import tokenize, words_in
from slotwise.values import ENUMERATED, SlotType

PLAINLY = 2.0  # the score at which a text is trusted over another reading of the message
UNASKED = 1.5  # the score at which a row is offered with no other sign that one is wanted

Acts = tuple[UserAct, ...]

_COURTESIES = (User.GREET, User.THANK, User.AFFIRM, User.DENY)
_BROWSING = (User.START, User.LIST, User.ALTERNATIVES)
_VAGUE = (*_BROWSING, User.DESCRIBE, User.HELP, User.WHY)
# "How much is delivery?" and "what if I cancel?" sound like these.
_MISTAKABLE = (
    *(User.REQUEST, User.OPTIONS, User.COUNT, User.HUMAN, User.HESITATE),
    *(User.AMEND, User.REVOKE, User.RECALL),
)


class TextRouter:
    """Revises a message's acts, before the agenda and the tracker act on them."""

    subscribes = (Understood,)
    publishes = (Resolved,)

    def __init__(self, schema: Schema, catalog: Catalog, texts: Texts) -> None:
        self._schema, self._catalog, self._texts = schema, catalog, texts

    def handle(self, event: Understood, state: State) -> Iterator[Resolved]:
        if state.acts(User.OFF_TOPIC):
            return
        text = state.message.text if state.message and not event.stated else ""
        routing = _Routing(self._schema, self._catalog, self._texts, state, text)
        if event.is_parsed:
            acts = routing.parsed()
        elif state.acts(User.WISH, User.QUESTION):
            acts = tuple(map(routing.checked, state.heard))
        else:
            acts = routing.acts() if 0 < len(text) <= MAX_MESSAGE else state.heard
        if acts != state.heard:
            yield Resolved(acts, state.withheld, state.implied)


class _Routing:
    """One message, in the state that it was said in."""

    def __init__(
        self, schema: Schema, catalog: Catalog, texts: Texts, state: State, text: str
    ) -> None:
        self._schema, self._catalog, self._texts = schema, catalog, texts
        self._state, self._text, self._words = state, text, schema.language.words
        self._only_answers = not (schema.tasks or schema.has_flows)
        self._asks = self._words.is_question(text) or self._only_answers
        self._is_seeking = not self._words.seeking_words.isdisjoint(words_in(text))
        topic = state.topic(schema)
        self._has_row = bool(state.acts(User.CHOOSE) or (topic and state.task(topic.name).offer))

    def checked(self, act: UserAct) -> UserAct:
        """A wish that no row fits is for no search, and a question leaves the agenda alone."""
        if not act.name or act.type not in (User.WISH, User.QUESTION):
            return act
        search = self._schema.searches.get(act.task or "")
        is_wish = act.type is User.WISH or not self._has_row
        if is_wish and search and (wish := self._wish(act.name, [search])):
            return replace(wish[1], span=act.span, score=act.score)
        return replace(act, task=None)

    def parsed(self) -> Acts:
        """A question about a row asks for a column that it lacks, unless some text answers it."""
        heard = self._state.heard
        acts = [self.checked(self._of_rows(act)) for act in heard]
        whole = self._texts.passage(self._text) if self._asks else None
        if whole and all(self._is_outdone(act, whole.score) for act in acts):
            return (UserAct(User.QUESTION, name=self._text),)
        is_of_row = any(
            old.task and new.type is User.QUESTION for old, new in zip(heard, acts, strict=True)
        )
        if is_of_row and not (self._has_row or self._schema.has_documents) and len(acts) == 1:
            return ()
        return (*acts, UserAct(User.REQUEST)) if is_of_row and self._has_row else tuple(acts)

    def _is_outdone(self, act: UserAct, score: float) -> bool:
        """Whether it gets the user less than a passage that fits the whole message so well."""
        if act.type is User.QUESTION and act.name:
            own = self._texts.passage(act.name)
            return not (own and own.score >= score) and self._row_score(act.name) <= 0
        is_unmet = act.type is User.WISH and act.name and not act.task
        return bool(is_unmet) or (self._only_answers and self._is_unused(act))

    def _of_rows(self, act: UserAct) -> UserAct:
        """A question that nothing answers may be a wish: "is there one that allows dogs?"."""
        words = act.name if act.type is User.QUESTION and not act.task else None
        if not words or self._texts.passage(words) or self._row_score(words) > 0:
            return act
        is_filling = self._state.open_form(self._schema)
        wish = None if is_filling else self._wish(words, [*self._schema.searches.values()])
        return wish[1] if wish and wish[0] > UNASKED else act

    def acts(self) -> Acts:
        heard = self._state.heard
        forms = (self._schema.forms.get(act.task or "") for act in heard)
        if any(act.type is User.FAQ for act in heard) or self._state.implied:
            return heard
        if any(form and form.manages for form in forms):
            return heard  # "when is my appointment?" is for no handbook, whatever that says of them
        unused = [act for act in heard if self._is_unused(act)]
        used = [act for act in heard if act not in unused]
        rest = self._apart_from(used)
        if not self._words.telling(
            reduce(self._without_noun, self._schema.searches.values(), rest)
        ):
            return heard
        if all(act.type in _COURTESIES for act in used):
            is_more = unused or not used or self._words.is_question(self._text)
            return self._routed((), rest, unused) if is_more else heard
        if any(act.type not in _VAGUE for act in unused) and not self._only_answers:
            return self._routed(used, rest, unused)
        return self._beside(used, rest) if self._asks else heard

    def _beside(self, used: Sequence[UserAct], rest: str) -> Acts:
        """A question that the tagger has a reading of, but for some words that a text answers."""
        heard, question = self._state.heard, UserAct(User.QUESTION, name=self._text)
        is_starting = any(a.type is User.START and a.task in self._schema.forms for a in used)
        if is_starting and any(act.type is User.INFORM for act in used):
            return heard  # "can I book for Tuesday?" is a request, and no question
        passage, of_rest = self._texts.passage(self._text), self._texts.passage(rest)
        if passage and of_rest and passage.text == of_rest.text and passage.score > PLAINLY:
            return (question,) if all(map(self._is_mistakable, used)) else (*heard, question)
        if all(act.type is User.START for act in used) and self._row_score(rest) > PLAINLY:
            return (question,)
        if all(act.type is User.CHOOSE for act in used):  # only the lookup has that row
            return (*heard, UserAct(User.QUESTION, name=rest, score=LIKELY))
        return heard

    def _routed(self, kept: Sequence[UserAct], words: str, unused: Sequence[UserAct]) -> Acts:
        """The better of a wish and a question; or a question that the lookup may yet answer."""
        state, schema = self._state, self._schema
        is_of_rows = kept or any(act.task for act in unused)
        passage = self._texts.passage(words) if self._asks or not is_of_rows else None
        is_doubtful = is_of_rows or not self._asks  # it may be a mere remark
        if passage and is_doubtful and passage.score < PLAINLY:
            passage = None
        wish = self._wish(words, self._searches(unused))
        if wish and not (is_of_rows or self._is_seeking) and wish[0] < UNASKED:
            wish = None
        if wish and not (passage and passage.score > wish[0]):
            return (*kept, *(act for act in unused if act.type is User.LIST), wish[1])
        question = UserAct(User.QUESTION, name=words)
        if passage:
            return (*kept, question)
        if unused and not kept and all(map(self._is_misheard_ending, unused)):
            return (question,)
        is_lost = self._asks and schema.has_documents and not state.heard
        if is_lost or UserAct(User.REQUEST) in unused:
            return (*state.heard, question)
        return (*kept, question) if self._asks and self._row_score(words) > 0 else state.heard

    def _searches(self, unused: Sequence[UserAct]) -> list[Search]:
        """Those in which the message may be looking for a row."""
        state, searches = self._state, self._schema.searches
        named = [searches[act.task] for act in unused if act.task in searches and act.task]
        if self._has_row and self._asks and not self._is_seeking:
            return []  # "is it washable?" is about this row, however washable another is
        if state.open_form(self._schema) and not (named or self._is_seeking):
            source = asked.source if (asked := state.asked_slot(self._schema)) else None
            return [searches[source]] if source else []
        return named or list(searches.values())

    def _wish(self, words: str, searches: Sequence[Search]) -> tuple[float, UserAct] | None:
        wishes = [
            (score, UserAct(User.WISH, search.name, name=wanted))
            for search in searches
            if (descriptions := self._texts.descriptions.get(search.name))
            for wanted in [self._without_noun(words, search)]
            for score in [*descriptions.fitting(wanted).values()][:1]
        ]
        return max(wishes, key=lambda pair: pair[0], default=None)

    def _row_score(self, words: str) -> float:
        topic = self._state.topic(self._schema)
        row = self._state.task(topic.name).offer if topic else None
        quote = self._texts.of_row(topic, row, words) if topic and row else None
        return quote.score if quote else 0

    def _without_noun(self, text: str, search: Search) -> str:
        """Every cake is a cake, whether or not its description says so."""
        own = self._words.stems(f"{search.noun} {search.about}") - self._words.function_words
        spans = [each[1:] for each in tokenize(text) if self._words.stem(each.text) in own]
        return _without(text, spans)

    def _apart_from(self, acts: Sequence[UserAct]) -> str:
        return _without(self._text, [act.span for act in acts if act.span])

    def _is_unused(self, act: UserAct) -> bool:
        """Whether it leaves open what the user is after, or names what no row has."""
        search = self._schema.searches.get(act.task or "")
        if self._only_answers:
            is_own = act.type in (*_COURTESIES, User.HUMAN, User.BYE, User.REPEAT)
            return not is_own or self._is_misheard_ending(act)
        if act.type in (User.INFORM, User.CHOOSE) and search and act.slot and not search.privacy:
            is_worded = search.columns[act.slot].type in (*ENUMERATED, SlotType.ROW)
            if not (is_worded and isinstance(act.constraint, OneOf)):
                return False
            said, where = act.constraint.values, (search.name, act.slot)
            known = {*self._catalog.values(*where), *self._catalog.unlisted_in(*where, self._text)}
            return known.isdisjoint(said)
        if act.type is User.INTENT:
            return act.name == UNCLEAR
        return act == UserAct(User.REQUEST) or (
            act.type in _VAGUE and act.task not in self._schema.forms
        )

    def _is_misheard_ending(self, act: UserAct) -> bool:
        """Nobody leaves on a question, and a bot that only answers has nothing to cancel."""
        if act.type is User.BYE:
            return self._text.rstrip().endswith("?")
        return act.type is User.CANCEL and self._words.is_question(self._text)

    def _is_mistakable(self, act: UserAct) -> bool:
        is_idle_stop = act.type is User.CANCEL and not self._state.active
        return act.type in (*_MISTAKABLE, *_COURTESIES) or is_idle_stop or self._only_answers


def _without(text: str, spans: Sequence[tuple[int, int]]) -> str:
    kept = (" " if any(a <= at < b for a, b in spans) else each for at, each in enumerate(text))
    return " ".join("".join(kept).split())
