"""Labels the words of logged messages, from their acts or from how the state changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import DontCare, OneOf, parse_constraint
from slotwise.dialog.events import AgendaChanged, UserSaid
from slotwise.dialog.fold import fold
from slotwise.dialog.logged import Goals, LoggedDialog, LoggedTurn, prompted, stated_acts
from slotwise.dialog.schema import Schema, Slot
from slotwise.dialog.state import State
from slotwise.language.tokens import tokenize
from slotwise.lexicon.index import Lexicon, label_of
from slotwise.nlu.context import context_of
from slotwise.nlu.labels import ASKED, PLAIN, STANCES, LabelledMessage, Operator, Span, start_intent
from slotwise.values import ORDERED, SlotType, Value

LONGEST = 40  # tokens
SHORT = 9  # tokens of a message that says nothing but "I don't mind"

_INTENTS = (User.ALTERNATIVES, User.BYE, User.THANK, User.REQUEST)


def labelled_messages(
    schema: Schema, lexicon: Lexicon, dialog: LoggedDialog
) -> Iterator[LabelledMessage]:
    """Leaves out a message unless each of its acts can be placed: it would teach a blank."""
    for turn, state, goals, acts in turns_with_acts(schema, dialog):
        task = next((act.task for act in reversed(acts) if act.task), None)
        message = _Message(schema, lexicon, turn, state, goals)
        if 0 < len(message.tokens) <= LONGEST and (spans := message.spans(acts)) is not None:
            stance = next((act.type for act in acts if act.type in STANCES), None)
            intent = _intent(acts, spans) if acts else None
            reading = LabelledMessage(
                turn.user, intent, stance, spans, context_of(schema, state), task
            )
            yield replace(reading, is_inferred=turn.meaning is None)


def turns_with_acts(
    schema: Schema, dialog: LoggedDialog
) -> Iterator[tuple[LoggedTurn, State, Goals, tuple[UserAct, ...]]]:
    """Each turn, with the state and the goals before it, and its acts as stated or inferred."""
    state, goals = State(), Goals()
    for turn, now in zip(dialog.turns, dialog.clocks(), strict=True):
        state = fold(prompted(schema, state, turn), UserSaid(turn.user, now))
        acts = stated_acts(schema, state, turn) or tuple(_changes(goals, turn.state or {}))
        yield turn, state, goals, acts
        if task := next((act.task for act in reversed(acts) if act.task), None):
            state = fold(state, AgendaChanged((*(t for t in state.stack if t != task), task)))
        goals = turn.state or goals


def _changes(before: Goals, after: Goals) -> Iterator[UserAct]:
    for task, goal in after.items():
        if task not in before:
            yield UserAct(User.START, task)
        for slot, written in goal.items():
            if written != before.get(task, {}).get(slot):
                yield UserAct(User.INFORM, task, slot, parse_constraint(written))


def _intent(acts: Sequence[UserAct], spans: Sequence[Span]) -> str:
    if started := [act.task for act in acts if act.type is User.START and act.task]:
        return start_intent(started[-1])
    kinds = {act.type for act in acts if not act.slot}
    is_answer = not kinds.isdisjoint(STANCES) and User.BYE not in kinds
    found = (each for each in _INTENTS if each in kinds and not (each is User.THANK and is_answer))
    intent = next(found, PLAIN)
    return PLAIN if spans and intent is not User.ALTERNATIVES else str(intent)


class _Message:
    def __init__(
        self, schema: Schema, lexicon: Lexicon, turn: LoggedTurn, state: State, goals: Goals
    ) -> None:
        self._schema, self._turn, self._state = schema, turn, state
        self.tokens, self._lexicon = tokenize(turn.user), lexicon
        self._words = [token.text for token in lexicon.tokens(turn.user)]
        self._matches = lexicon.matches([token.text for token in self.tokens])
        held = (str(value) for goal in goals.values() for value in goal.values())
        self._context = " ".join([turn.system or "", *held]).casefold()

    def spans(self, acts: Sequence[UserAct]) -> tuple[Span, ...] | None:
        spans: list[Span] = []
        for act in acts:
            if act.task and act.slot:
                found = self._places(act, self._schema.tasks[act.task].columns[act.slot])
                if len(found) != 1 and (found or not self._is_carried_over(act)):
                    return None
                spans += found
        spans = sorted(set(spans), key=lambda span: span.start)
        is_apart = all(one.end <= other.start for one, other in pairwise(spans))
        return tuple(spans) if is_apart else None

    def _places(self, act: UserAct, slot: Slot) -> list[Span]:
        value = act.constraint.values[0] if isinstance(act.constraint, OneOf) else None
        if act.type is User.REQUEST:
            return self._named(slot, Operator.REQUEST)
        if isinstance(act.constraint, DontCare):
            return self._named(slot, Operator.DONTCARE) or self._shrug(slot)
        if slot.type is SlotType.BOOLEAN:
            return self._named(slot, Operator.IS if value else Operator.NOT)
        return [] if value is None else self._valued(slot, value)

    def _named(self, slot: Slot, operator: Operator) -> list[Span]:
        return self._spans(label_of(slot), operator, self._matched(slot, None)[-1:])

    def _shrug(self, slot: Slot) -> list[Span]:
        question = self._state.question
        words = [index for index, token in enumerate(self.tokens) if token.is_word]
        if question and question.slot == slot.name and words and len(self.tokens) <= SHORT:
            return self._spans(ASKED, Operator.DONTCARE, [(words[0], words[-1] + 1)])
        return []

    def _valued(self, slot: Slot, value: Value) -> list[Span]:
        wanted = [token.text for token in self._lexicon.tokens(str(value))]
        runs = [
            (start, start + len(wanted))
            for start in range(len(self._words))
            if wanted and self._words[start : start + len(wanted)] == wanted
        ]
        runs = runs or ([] if slot.type in ORDERED else self._matched(slot, value))
        return self._spans(label_of(slot), Operator.IS, runs)

    def _matched(self, slot: Slot, value: Value | None) -> list[tuple[int, int]]:
        own = (
            m for m in self._matches if (m.entry.label, m.entry.value) == (label_of(slot), value)
        )
        return list(dict.fromkeys((match.start, match.end) for match in own))

    def _spans(self, label: str, operator: Operator, runs: Sequence[tuple[int, int]]) -> list[Span]:
        tokens = self.tokens
        return [Span(label, operator, tokens[a].start, tokens[b - 1].end) for a, b in runs]

    def _is_carried_over(self, act: UserAct) -> bool:
        """From the system's words or from another task, and so rightly with no span."""
        values = act.constraint.values if isinstance(act.constraint, OneOf) else ()
        texts = [value.casefold() for value in values if isinstance(value, str)]
        return self._turn.meaning is None and any(text in self._context for text in texts)
