"""The understanding stage: a message, typed, spoken or from a button, as scored acts."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.events import MAX_MESSAGE, Understood, UserSaid
from slotwise.dialog.flows import UNCLEAR
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.tokens import tokenize
from slotwise.lexicon.index import Lexicon
from slotwise.neural.runtime import parser_folder
from slotwise.nlu.intents import OTHER_TASKS, IntentReader
from slotwise.nlu.out_of_scope import OutOfScope
from slotwise.nlu.parser.reader import ClauseReader
from slotwise.nlu.payloads import payload_acts, split_payload
from slotwise.nlu.reaction_check import ReactionCheck
from slotwise.nlu.reactions import ReactionClassifier, english_classifier
from slotwise.nlu.shaped_values import ShapedAnswer
from slotwise.nlu.tagger_reader import TaggerReader

SURE = 0.8  # of an intent, to take a message away from the task that is under way
MULTILINGUAL_FOLDER = "multilingual"
TASKS_FOLDER = "tasks"  # of a model that has the builder's intents at its top


class UnderstandingStage:
    """Searches and forms are understood from their descriptions, and flows from their examples.

    With no `model`, only payloads are understood.
    """

    subscribes = (UserSaid,)
    publishes = (Understood,)

    def __init__(self, schema: Schema, catalog: Catalog, model: Path | None = None) -> None:
        self._schema, self._described, self._catalog = schema, schema.described, catalog
        self._lexicon = Lexicon(self._described, catalog)
        self.joint: ClauseReader | TaggerReader | None = None
        self._reactions: ReactionClassifier | None = None
        self._out_of_scope: OutOfScope | None = None
        model = model and understanding_folder(schema, model)
        if model:
            self._open(model)
        self._intents = IntentReader(schema, model, self._reactions) if schema.has_flows else None

    def _open(self, model: Path) -> None:
        schema, described, lexicon = self._schema, self._described, self._lexicon
        parser = parser_folder(model)
        reactions = ReactionClassifier(parser) if schema.is_multilingual else english_classifier()
        if described.tasks or not schema.has_flows:
            self.joint = (
                ClauseReader(described, lexicon, self._catalog, model, reactions)
                if parser
                else TaggerReader(described, lexicon, joint_folder(schema, model), reactions)
            )
        self._reactions = reactions
        self._out_of_scope = OutOfScope(model) if schema.out_of_scope else None

    def reindex(self) -> None:
        self._lexicon = Lexicon(self._described, self._catalog)
        if self.joint:
            self.joint.model.use(self._lexicon)

    def handle(self, event: UserSaid, state: State) -> Iterator[Understood]:
        """An act's score adds up over the hypotheses that it was found in."""
        if event.opinion and event.opinion.acts:
            yield Understood(event.opinion.acts, is_final=True, is_parsed=True)
            return
        best = self._read(event.text, state)
        if not event.hypotheses or any(act.type is User.INTENT for act in best.acts):
            yield best
            return
        found: dict[UserAct, UserAct] = {}
        for heard in event.hypotheses:
            is_best = heard.text == event.text
            for act in (best if is_best else self._read(heard.text, state)).acts:
                key = replace(act, span=None, score=0)
                earlier = found.get(key, replace(key, span=act.span if is_best else None))
                found[key] = replace(earlier, score=earlier.score + heard.score * act.score)
        yield replace(best, acts=tuple(found.values()))

    def _read(self, text: str, state: State) -> Understood:
        if len(text) > MAX_MESSAGE:
            return Understood(())
        if split_payload(text):
            return Understood(tuple(self._stated(text, state)), stated=True)
        if self._out_of_scope and self._out_of_scope.holds(text):
            return Understood((UserAct(User.OFF_TOPIC),), is_final=True)
        if not (self._intents and self._reactions):
            return self._for_tasks(text, state)
        acts = self._intents.read(text, state)
        if self.joint and self._may_be_for_tasks(acts, state):
            for_tasks = self._for_tasks(text, state)
            if for_tasks.acts and (_answers(for_tasks, state) or not self._opens_flow(acts[0])):
                return for_tasks
            if not self._opens_flow(acts[0]):
                acts = [UserAct(User.INTENT, name=UNCLEAR)]
        acts = [replace(act, name=UNCLEAR) if act.name == OTHER_TASKS else act for act in acts]
        check = ReactionCheck(text, state, self._schema, self._reactions)
        return Understood(tuple(check.of_flows(acts)), is_final=True)

    def _for_tasks(self, text: str, state: State) -> Understood:
        if not (self.joint and tokenize(text)):
            return Understood(())
        state, read = self._seen_by_tasks(state), self.joint.read
        shaped = ShapedAnswer(text, state, self._described)
        if answer := shaped.plain():
            return Understood((answer,), is_final=True)
        understood = read(text, state)
        acts = shaped.revised(understood.acts, lambda rest: read(rest, state).acts)
        revised = Understood(acts, is_final=True, clauses=understood.clauses)
        return understood if acts == understood.acts else revised

    def _stated(self, text: str, state: State) -> list[UserAct]:
        """The builder's names come first, except in a button's answer to the bot's own question."""
        name, fields = split_payload(text) or ("", {})
        is_answer = name in (User.AFFIRM, User.DENY) and _is_own_question(self._schema, state)
        is_builders = name in (*self._schema.script.intents, *self._schema.faq) and not is_answer
        acts = payload_acts(text, self._described, self._lexicon, self._seen_by_tasks(state))
        if self._intents and (is_builders or not acts):
            return list(self._intents.stated(name, fields))
        return acts or []

    def _may_be_for_tasks(self, acts: list[UserAct], state: State) -> bool:
        """A message goes to the task that is under way, unless it is plainly for another."""
        assert self._intents
        intent, form = acts[0], self._schema.forms.get(state.active or "")
        if form and form.is_scripted:
            is_plain = intent.name == OTHER_TASKS and intent.score >= SURE
            return is_plain and not self._intents.answers(acts, state)
        is_flows_turn = state.trail and state.trail[-1].turn == state.turn and not state.question
        is_under_way = state.active in self._described.tasks and not is_flows_turn
        return is_under_way or intent.name in (OTHER_TASKS, UNCLEAR)

    def _opens_flow(self, intent: UserAct) -> bool:
        is_opener = any(intent.name in flow.steps[0].names for flow in self._schema.flows.values())
        is_sure = intent.score >= SURE and intent.name != UNCLEAR
        return is_sure and (is_opener or intent.type is User.FAQ)

    def _seen_by_tasks(self, state: State) -> State:
        """Without the flows and their forms, of which the joint model knows nothing."""
        if not self._intents:
            return state
        known = (None, *self._described.tasks)
        stack = tuple(name for name in state.stack if name in known)
        decided = tuple(act for act in state.decided if act.task in known)
        return replace(state, progress=replace(state.progress, stack=stack), decided=decided)


def understanding_folder(schema: Schema, model: Path) -> Path:
    """One serves all the languages that are read with the multilingual encoder."""
    return model / MULTILINGUAL_FOLDER if schema.is_multilingual else model


def joint_folder(schema: Schema, model: Path) -> Path:
    return model / TASKS_FOLDER if schema.has_flows else model


def _is_own_question(schema: Schema, state: State) -> bool:
    question = state.question
    form = schema.forms.get(question.task or "") if question else None
    return bool(question and not (question.type is Say.ASK and form and form.is_scripted))


def _answers(understood: Understood, state: State) -> bool:
    question = state.question
    return question is not None and any(
        act.type in (User.AFFIRM, User.DENY) or (act.slot and act.slot == question.slot)
        for act in understood.acts
    )
