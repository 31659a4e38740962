"""Reads a message with the parser: each of its requests is an FAQ, or else some dialog acts."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.events import Understood
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.lexicon.index import Lexicon
from slotwise.neural.runtime import parser_folder
from slotwise.nlu.answers import admitted
from slotwise.nlu.context import context_of, move_of
from slotwise.nlu.labels import TEXT
from slotwise.nlu.parser.acts import ActMaker
from slotwise.nlu.parser.faq import FAQ_FILE, OPENERS_FILE, FaqMatch, FaqMatcher
from slotwise.nlu.parser.labels import BARE, WITH_SPANS, Is
from slotwise.nlu.parser.model import ClauseParser, ScoredClause, ScoredParse
from slotwise.nlu.parser.requests import ASKING, DOUBTFUL, SURE, Request, RequestFinder
from slotwise.nlu.reaction_check import ReactionCheck
from slotwise.nlu.reactions import ReactionClassifier

PLAINLY = 0.3  # the margin at which an FAQ overrules any other reading
CLEARLY = 0.15  # and that at which it overrules one that no column bears out
SLIGHTLY = 0.05  # and a question that names no column
NEARLY = 0.1  # short of the limit by less, the user is asked which of two FAQs they meant
ALIKE = 0.85  # the cosine at which a clause counts as one of a task's examples
TIED = 0.02  # margins so close leave it open which of two FAQs is meant

_WORDED = (User.FAQ, User.QUESTION, User.WISH)  # acts that only a text can answer
_COURTESIES = (User.GREET, User.THANK, User.BYE)


class ClauseReader:
    def __init__(
        self,
        schema: Schema,
        lexicon: Lexicon,
        catalog: Catalog,
        model: Path,
        reactions: ReactionClassifier,
    ) -> None:
        self._catalog, self._reactions = catalog, reactions
        folder = parser_folder(model)
        assert folder
        self._schema, self.model = schema, ClauseParser(folder, schema, lexicon)
        self._faq = FaqMatcher.load(model / FAQ_FILE) if schema.faq else None
        has_examples = any(task.examples for task in schema.tasks.values())
        self._openers = FaqMatcher.load(model / OPENERS_FILE) if has_examples else None
        words = (word for each in (self._faq, self._openers) if each for word in each.words)
        nouns = self._telling_stems(" ".join(each.noun for each in schema.searches.values()))
        self._example_stems = self._telling_stems(" ".join(words)) - nouns
        self._sentence = lru_cache(64)(lambda words: self.model.sentence_of(words.split()))

    def read(self, text: str, state: State) -> Understood:
        schema = self._schema
        parse = self.model.parse(text, move_of(schema, state), context_of(schema, state))
        maker = ActMaker(text, parse.message, state, schema, self._catalog)
        parsed = Understood((), is_final=True, is_parsed=True, clauses=parse.clauses)
        if answer := maker.answer(parse.clauses, self._reactions):
            return replace(parsed, acts=tuple(answer))
        acts: list[UserAct] = []
        guesses: list[UserAct] = []
        finder = maker.finder
        for clauses in finder.requests(parse.clauses, partial(self._opened, finder)):
            faq = self._as_faq(finder.words_of(clauses), self._least_margin(finder, clauses))
            acts += faq or maker.acts(clauses)
            guesses += maker.guesses(clauses)
        acts = _together(acts) or self._as_faq(text, CLEARLY if schema.tasks else 0)
        acts = self._checked(acts, text, parse, state, finder)
        return replace(parsed, acts=tuple(acts), guesses=tuple(guesses))

    def _opened(self, finder: RequestFinder, clause: ScoredClause) -> str | None:
        """The task that has nearly its words as an example."""
        if not self._openers or self._is_no_example(finder, [clause]):
            return None
        task, cosine = self._openers.nearest(self._sentence(finder.words_of([clause])))
        return task if cosine > ALIKE else None

    def _is_no_example(self, finder: RequestFinder, clauses: Request) -> bool:
        """A request that has its values and no word of any example needs no sentence vector."""
        intent = clauses[0].intent
        is_sure = intent in WITH_SPANS and clauses[0].intents[intent] > SURE
        has_values = finder.is_spelt(clauses) or (intent is Is.FILL and bool(finder.form))
        said = self._telling_stems(finder.words_of(clauses))
        return is_sure and has_values and said.isdisjoint(self._example_stems)

    def _telling_stems(self, text: str) -> set[str]:
        words = self._schema.language.words
        return {*map(words.stem, words.telling(text))}

    def _checked(
        self,
        acts: list[UserAct],
        text: str,
        parse: ScoredParse,
        state: State,
        finder: RequestFinder,
    ) -> list[UserAct]:
        """The reaction classifier judges a message whole, so not one that has several parts."""
        acts = admitted(acts, parse.message, text, state, self._schema, self._reactions)
        clauses = parse.clauses
        check = ReactionCheck(text, state, self._schema, self._reactions)
        is_searching = any(act.task in self._schema.searches and act.slot for act in acts)
        is_borne_out = len(clauses) > 1 or (is_searching and finder.is_spelt(clauses))
        is_start = not state.done and clauses[0].intents.get(Is.START, 0) > SURE
        if len(clauses) == 1 and not state.done:
            is_start = is_start or bool(self._opened(finder, clauses[0]))
        is_plain = is_borne_out or is_start or any(act.type in _WORDED for act in acts)
        revised = check.of_forms(acts) if is_plain else check.revised(acts)
        return acts if revised is None else [*revised]

    def _least_margin(self, finder: RequestFinder, clauses: Request) -> float:
        """The better that a clause is accounted for, the more like an FAQ it has to be."""
        intent = clauses[0].intent
        if intent in ASKING or not (self._schema.tasks or intent in BARE):
            return 0
        if self._is_no_example(finder, clauses):
            return math.inf
        has_values = any(span.links[0].label != TEXT for each in clauses for span in each.spans)
        is_vague = not has_values and intent not in (Is.YES, Is.NO)
        if is_vague and (clauses[0].intents[intent] < DOUBTFUL or intent in (Is.FILL, Is.WHY)):
            return 0 if intent is Is.WHY else SLIGHTLY
        if intent in (Is.FILL, Is.YES, Is.NO) and self._schema.tasks:
            return math.inf
        if intent in BARE or intent is Is.START or finder.is_spelt(clauses):
            return PLAINLY
        return SLIGHTLY if intent is Is.ASK and not has_values else CLEARLY

    def _as_faq(self, words: str, least: float) -> list[UserAct]:
        if not self._faq or least == math.inf:
            return []
        matches = self._faq.best(self._sentence(words))
        if not least and len(matches) == 2 and -NEARLY < matches[0].margin <= 0:
            return _either(matches)
        matches = [each for each in matches if each.margin > least]
        if len(matches) == 2 and matches[0].margin - matches[1].margin < TIED:
            return _either(matches)
        return [UserAct(User.FAQ, name=each.name) for each in matches[:1]]


def _either(matches: Sequence[FaqMatch]) -> list[UserAct]:
    """As acts too weak for either to be acted on."""
    return [UserAct(User.FAQ, name=each.name, score=0.5) for each in matches]


def _together(acts: Sequence[UserAct]) -> list[UserAct]:
    """Beside a request, a courtesy or a hesitation needs no answer of its own."""
    has_request = any(act.task or act.name for act in acts)
    unanswered = (*_COURTESIES, User.HESITATE, User.HELP) if has_request else ()
    return [act for act in dict.fromkeys(acts) if act.type not in unanswered]
