"""What the policy has decided so far in one of its runs."""

from collections.abc import Mapping, Sequence
from typing import Any

from slotwise.dialog.acts import BotAct, Manner, Purpose, Say, User, UserAct
from slotwise.dialog.capacity import Vacancy
from slotwise.dialog.constraints import exactly
from slotwise.dialog.events import CallFinished, CallRequested, Event, Marked, Matched
from slotwise.dialog.flow_matching import FlowMatcher
from slotwise.dialog.flows import UNMATCHED, Do, Mark
from slotwise.dialog.fold import fold
from slotwise.dialog.schema import Form, Schema
from slotwise.dialog.state import QUESTIONS, State
from slotwise.policy.strategy import Chooser
from slotwise.values import Cell, Value

CHOICES_SHOWN = 8

# A form that is changing or cancelling a booking says these of that booking.
_OF_THE_BOOKING = (Say.CONFIRM, Say.WHAT_TO_CHANGE, Say.FAILED, Say.RESUME)


class Plan:
    """The acts and events chosen so far. `state` already includes the events."""

    def __init__(
        self,
        schema: Schema,
        state: State,
        matched: Matched,
        choose: Chooser,
        matcher: FlowMatcher,
    ) -> None:
        self.schema, self.state, self.lookups = schema, state, matched.lookups
        self.answers = matched.answers
        self.choose, self.matcher, self._vacancies = choose, matcher, matched.vacancies
        self.acts: list[BotAct] = []
        self.events: list[Event] = []
        self.call: CallRequested | None = None  # to be made before the bot replies
        self.may_submit = True  # unless a row is no longer as the user knows it

    @property
    def has_failed(self) -> bool:
        return bool(self.state.calls) and self.state.calls[-1].outcome != "ok"

    @property
    def results(self) -> list[CallFinished]:
        """This turn's calls, less the hooks and look-ups, which leave the message still to do."""
        unseen = ("hook", "look_up", "prove")
        return [each for each in self.state.calls if each.call.purpose not in unseen]

    @property
    def steps(self) -> list[Mark]:
        """Those that flows have taken in this turn."""
        return [mark for mark in self.state.marks if mark.do not in UNMATCHED]

    @property
    def has_intent(self) -> bool:
        """Whether the message was read as one of the builder's intents, however unclearly."""
        return self.schema.has_flows and any(act.type is User.INTENT for act in self.state.heard)

    @property
    def is_for_flows(self) -> bool:
        return self.has_intent or any(mark.do is not Do.DONE for mark in self.steps)

    def started(self, task: str) -> bool:
        """Whether the user, an action or a flow has started a task in this turn."""
        return bool(
            self.state.acts(User.START, task=task)
            or any(result.start == task for result in self.state.calls)
            or any((mark.do, mark.name) == (Do.START, task) for mark in self.steps)
        )

    @property
    def form(self) -> Form | None:
        """The active task, if it is a form."""
        return self.schema.forms.get(self.state.active or "")

    @property
    def asks(self) -> bool:
        return self.says(*QUESTIONS)

    @property
    def is_silent(self) -> bool:
        """Taking a row is an act with no words."""
        return all(act.type is Say.TAKE for act in self.acts)

    def vacancy(self, form: Form) -> Vacancy | None:
        key = self.state.task(form.name).keys.get(form.limited_slot or "", "")
        return self.vacancies(form).get(key)

    def vacancies(self, form: Form) -> Mapping[str, Vacancy]:
        """By the key of each row that the form holds, or may take in this turn."""
        return self._vacancies.get(form.name, {})

    def says(self, *types: Say) -> bool:
        return any(act.type in types for act in self.acts)

    def asked(self, task: str | None, *types: Say) -> BotAct | None:
        """The bot's last question, if it was about this task and of one of these types."""
        question = self.state.question
        return question if question and question.task == task and question.type in types else None

    def say(self, type: Say, task: str | None = None, slot: str | None = None, **more: Any) -> None:
        if task and type in _OF_THE_BOOKING:
            more["booking"] = self.state.task(task).booking
        self.acts.append(BotAct(type, task, slot, **more))

    def put_choices(
        self,
        type: Say,
        task: str,
        slot: str,
        values: Sequence[Value],
        most: int = CHOICES_SHOWN,
        manner: Manner | None = None,
    ) -> None:
        """Say an act that names some of a slot's values, for the user to pick by position."""
        shown = tuple(values[:most])
        source = self.schema.searches.get(self.schema.tasks[task].slots[slot].source or "")
        options = tuple(
            UserAct(User.CHOOSE, source.name, source.label.name, exactly(value))
            if source
            else UserAct(User.INFORM, task, slot, exactly(value))
            for value in shown
        )
        self.say(type, task, slot, values=shown, count=len(values), options=options, manner=manner)

    def publish(self, event: Event) -> None:
        self.events.append(event)
        self.state = fold(self.state, event)

    def mark(self, do: Do, name: str, **more: Any) -> None:
        """A hook belongs to no flow, so an undo leaves its mark alone."""
        fields = {"flow": None if do is Do.HOOK else "", **more}
        self.publish(Marked(self.matcher.mark(self.state, do, name, **fields)))

    def request(
        self,
        purpose: Purpose,
        task: str | None,
        action: str | None,
        values: Mapping[str, Cell] | None = None,
        **more: Any,
    ) -> bool:
        self.call = CallRequested(purpose, task, action, values or {}, **more)
        return True
