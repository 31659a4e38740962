"""The policy that follows flows, and fills in the forms that they start.

It runs again after each call, and finds its place from the marks that this turn has made.
"""

import re
from collections.abc import Container, Iterator, Mapping
from typing import Any

from slotwise.dialog import events
from slotwise.dialog.acts import User
from slotwise.dialog.fold import fold
from slotwise.dialog.schema import Form, Schema
from slotwise.dialog.script import AWAITED, Do, Mark, Step
from slotwise.dialog.state import State
from slotwise.flows.filling import intent_of, opens_session, said_values
from slotwise.flows.matching import Matcher
from slotwise.flows.replying import CANCELLED, NOT_UNDERSTOOD, acts_of

MOST_STEPS = 25  # in a turn: flows and actions can lead to each other for ever


class FlowPolicy:
    subscribes = (events.Matched,)
    publishes = (
        *(events.Decided, events.CallRequested, events.Marked),
        *(events.AgendaChanged, events.SlotsSet, events.Restarted),
    )

    def __init__(self, schema: Schema) -> None:
        assert schema.script
        self.schema, self.script, self.matcher = schema, schema.script, Matcher(schema.script.flows)
        steps = (step for flow in self.script.flows for step in flow.steps)
        self.watched = {slot for step in steps for slot in step.slots}
        self.watched.update(re.findall(r"\{([\w-]+)\}", repr(schema.responses)))

    def handle(self, event: events.Matched, state: State) -> Iterator[events.Event]:
        turn = _Turn(self, state)
        while not turn.state.pending and len(turn.marks) < MOST_STEPS and turn.go_on():
            pass
        yield from turn.events
        if not turn.state.pending:
            acts = acts_of(self.schema, turn.marks, state.calls)
            if turn.marks and turn.marks[-1].do is Do.RESTART:
                yield events.Restarted()
            yield events.Decided(acts)


class _Turn:
    """Each method that moves on returns whether there is more to do."""

    def __init__(self, policy: FlowPolicy, state: State) -> None:
        self._policy, self._script, self.state = policy, policy.script, state
        self.events: list[events.Event] = []

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark in self.state.trail if mark.turn == self.state.turn]

    @property
    def _form(self) -> Form | None:
        return self._policy.schema.forms.get(self.state.active or "")

    def go_on(self) -> bool:
        marks = self.marks
        last = marks[-1] if marks else None
        result = self.state.calls[-1] if last and last.is_call else None
        if result and result.outcome != "ok":
            return False
        if last is None or last.do is Do.HOOK:
            return self._run_hooks(len(marks))
        if result and (step := _step_asked_by(result)):
            return self._take(step)
        if last.do is Do.VALIDATE and self._form:
            is_answer = all(mark.do is not Do.START for mark in marks)
            return self._hear_in_form(self._form, result) if is_answer else self._ask(self._form)
        if result and result.stop_form:
            self._publish(events.AgendaChanged(()))
        if last.do is Do.ASIDE:
            return bool(self._form and self._ask(self._form))
        return last.do not in (Do.ASK, Do.RESTART) and self._follow_flows()

    def _run_hooks(self, done: int) -> bool:
        opening = self._script.on_start if len(self.state.trail) == done else None
        hooks = [*filter(None, [opening]), *self._script.on_message]
        if done < len(hooks):
            return self._call(Do.HOOK, hooks[done])
        if self.state.acts(User.RESTART):  # never an answer, so no form sees it
            return not opens_session(self._script, self.state) and self._hear()
        form = self._form
        if form and self.state.acts(User.FINISH):
            return self._finish(form)
        if form and form.validate and not self.state.acts(User.CANCEL):
            return self._validate(form, self._said())
        return self._hear_in_form(form, None) if form else self._hear()

    def _hear_in_form(self, form: Form, verdict: events.CallFinished | None) -> bool:
        said = {*self._said(), *(verdict.slots if verdict else ())}
        is_over = verdict and (verdict.complete or verdict.stop_form)
        return self._ask(form) if is_over or said & form.slots.keys() else self._hear()

    def _hear(self) -> bool:
        """A message that no flow takes leaves no mark on them."""
        state, form = self.state, self._form
        entities = tuple(act.slot or "" for act in state.acts(User.ENTITY))
        heard = self._mark_of(Do.USER, intent_of(state), entities=entities)
        match = self._policy.matcher.best([*state.trail, heard], heard)
        is_about_form = match and (match.length > 1 or match.flow.steps[0].form)
        if form and state.acts(User.CANCEL) and not is_about_form:
            self._mark(Do.ASIDE, CANCELLED)
            self._publish(events.SlotsSet(None, dict.fromkeys(form.slots)))
            self._publish(events.AgendaChanged(()))
        elif state.acts(User.FAQ):
            self._mark(Do.ASIDE, intent_of(state))
        elif match and match.next:
            self._publish(events.Marked(heard))
        elif self._script.fallback:
            self._call(Do.ASIDE, self._script.fallback)
        else:
            self._mark(Do.ASIDE, NOT_UNDERSTOOD)
        return True

    def _follow_flows(self) -> bool:
        match = self._policy.matcher.best(self.state.trail, self._mark_of(Do.ASIDE, ""))
        if match and match.next and match.next.do not in AWAITED:
            return self._take(match.next, is_aside=match.flow.is_aside)
        is_waiting = match and match.next and match.next.do is Do.USER
        return bool(self._form and not is_waiting and self._ask(self._form))

    def _take(self, step: Step, *, is_aside: bool = False) -> bool:
        name, was_open = step.names[0], self.state.active
        is_aside = is_aside and step.do is not Do.START and self.marks[-1].do is not Do.DONE
        if step.do is Do.CALL:
            return self._call(Do.CALL, name, is_aside=is_aside)
        self._mark(step.do, name, is_aside=is_aside)
        if step.do in (Do.START, Do.STOP):
            self._publish(events.AgendaChanged((name,) if step.do is Do.START else ()))
        if not (step.do is Do.START and (form := self._form)):
            return True
        if name == was_open:
            return self._ask(form)
        self._publish(
            events.SlotsSet(None, said_values(self._policy.schema, self.state, opening=True))
        )
        return self._validate(form, self.state.progress.slots) if form.validate else self._ask(form)

    def _validate(self, form: Form, values: Mapping[str, Any]) -> bool:
        cells = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in values.items()
            if name in form.slots and not isinstance(value, dict)
        }
        self._mark(Do.VALIDATE, form.name, is_call=True)
        self._publish(events.CallRequested("validate", form.name, form.validate, cells))
        return False

    def _ask(self, form: Form) -> bool:
        """For the slot that its validator wants, or else the first empty one."""
        verdict = next(reversed(self.state.results(form.name, "validate")), None)
        empty = (name for name in form.slots if name not in self.state.progress.slots)
        name = (verdict and verdict.ask) or next(empty, None)
        if not name or (verdict and (verdict.complete or verdict.stop_form)):
            return self._finish(form)
        means = form.slots[name].ask_with if name in form.slots else None
        is_call = bool(means) and means not in self._policy.schema.responses
        self._mark(Do.ASK, name, is_call=is_call)
        if is_call:
            self._publish(events.CallRequested("ask", form.name, means))
        return False

    def _finish(self, form: Form) -> bool:
        self._mark(Do.DONE, form.name)
        self._publish(events.AgendaChanged(()))
        return True

    def _call(self, do: Do, action: str, *, is_aside: bool = False) -> bool:
        self._mark(do, action, is_call=True, is_aside=is_aside)
        self._publish(events.CallRequested("hook" if do is Do.HOOK else "follow_up", None, action))
        return False

    def _said(self) -> dict[str, Any]:
        """The slots that this message filled, as any hooks have left them."""
        names = set(said_values(self._policy.schema, self.state))
        names.update(name for hook in self.state.results(None, "hook") for name in hook.slots)
        return self._slots_among(names)

    def _slots_among(self, names: Container[str]) -> dict[str, Any]:
        return {name: value for name, value in self.state.progress.slots.items() if name in names}

    def _mark(self, do: Do, name: str, **more: Any) -> None:
        self._publish(events.Marked(self._mark_of(do, name, **more)))

    def _mark_of(self, do: Do, name: str, **more: Any) -> Mark:
        slots = self._slots_among(self._policy.watched)
        return Mark(do, name, self.state.turn, slots, self.state.active, **more)

    def _publish(self, event: events.Event) -> None:
        self.events.append(event)
        self.state = fold(self.state, event)


def _step_asked_by(result: events.CallFinished) -> Step | None:
    name = result.start or result.follow_up or ""
    if result.restart:
        return Step(Do.RESTART, (name,))
    if name:
        return Step(Do.START if result.start else Do.CALL, (name,))
    return None
