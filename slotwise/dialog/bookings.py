"""Whose a booking is, and which booking a message is about.

A form with `manage` has three more forms, which see, change and cancel what it saved. Each asks
for a reference and the proof, unless the booking is known to be the user's.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from slotwise.dialog.acts import LIKELY, Say, User, UserAct
from slotwise.dialog.constraints import exactly
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.dialog.privacy import plain, signed_in
from slotwise.dialog.rows import Booking
from slotwise.dialog.schema import Errand, Form, Schema
from slotwise.dialog.state import State
from slotwise.values import Cell

REFERENCE = "reference"

ERRANDS = {User.RECALL: Errand.SEE, User.AMEND: Errand.CHANGE, User.REVOKE: Errand.CANCEL}

Acts = tuple[UserAct, ...]


def booking_of(call: CallRequested, reference: str, state: State) -> Booking:
    """What a form's call saves."""
    task = state.task(call.task or "")
    return Booking(call.task or "", reference, call.values, task.keys, lines=task.basket.lines)


def own_references(form: Form, state: State) -> list[str]:
    """Those that this conversation has made or proved."""
    return [each.reference for each in state.finished if each.task == form.name and each.reference]


def is_proved(form: Form, booking: Booking, proof: Mapping[str, Cell]) -> bool:
    names = form.manage.prove if form.manage else ()
    return bool(names) and all(
        name in booking.values
        and name in proof
        and plain(booking.values[name]) == plain(proof[name])
        for name in names
    )


def look_up_in_memory(form: Form, call: CallRequested, state: State) -> CallFinished:
    """For a form that has no table: what the conversation itself has made, the latest first."""
    own = [each for each in reversed(state.bookings) if each.task == form.name]
    named = [each for each in own if call.values.get(REFERENCE) in (None, each.reference)]
    return CallFinished(call, "ok", bookings=tuple(named))


def standing(result: CallFinished) -> list[Booking]:
    return [each for each in result.bookings if not each.is_cancelled]


def with_errands(schema: Schema, state: State, is_stated: bool) -> Acts:
    """The message's acts, with a wish to see, change or cancel as the start of that form."""
    acts = state.heard
    wished = ((act, errand_meant(schema, state, act)) for act in acts if act.score > LIKELY)
    wish, errand = next(((act, form) for act, form in wished if form), (None, None))
    if not (wish and errand):
        routed = tuple(_routed(schema, state, act) for act in acts)
        return (*routed, *_still_changing(schema, state, routed))
    assert errand.manages
    rest = [act for act in acts if act is not wish and act.type is not User.START]
    is_named = any(act.slot == REFERENCE and _is_for_errand(schema, act) for act in rest)
    draft = state.task(errand.manages)
    is_begun = draft.constraints or draft.basket.lines
    if state.active == errand.manages and is_begun and not (is_named or is_stated):
        # In the middle of the form, "change the day" and "cancel it" are about the form itself.
        if errand.errand is Errand.CHANGE:
            return (UserAct(User.AMEND, errand.manages), *rest)
        if errand.errand is Errand.CANCEL and not draft.booking:
            return (UserAct(User.CANCEL),)
    if errand.name == state.active and state.task(errand.name).booking and not is_named:
        return (UserAct(User.START, errand.name), *(a for a in rest if a.type is User.AFFIRM))
    has_own = signed_in(state) or own_references(schema.forms[errand.manages], state)
    is_proof = is_named or errand.errand is not Errand.CHANGE or not has_own
    details = _details(schema, errand, rest, is_proof)
    meant = [] if is_named else _under_discussion(state, errand.manages)
    named = [UserAct(User.INFORM, errand.name, REFERENCE, exactly(each)) for each in meant]
    return (*details, *named, UserAct(User.START, errand.name))


def errand_meant(schema: Schema, state: State, act: UserAct) -> Form | None:
    """The form that sees, changes or cancels what the act is about, if it asks for that."""
    form = schema.forms.get(act.task or "")
    if act.type is User.START:
        return form if form and form.manages else None
    is_idle = not any(name in schema.forms for name in state.stack)
    is_of_booking = act.type is User.CANCEL and is_idle and _under_discussion(state)
    if not (errand := Errand.CANCEL if is_of_booking else ERRANDS.get(act.type)):
        return None
    latest = [each.task for each in state.bookings[-1:]] + [each.task for each in state.done[-1:]]
    candidates = [*latest[::-1], *reversed(state.stack), *schema.forms]
    for name in [act.task] if form else candidates:
        if meant := schema.forms.get(name or ""):
            own = schema.errand_form(meant.manages or meant.name, errand)
            if own or name in latest:  # the last thing done may be one that cannot be managed
                return own
    return None


def _details(
    schema: Schema, errand: Form, acts: list[UserAct], is_proof: bool
) -> Iterator[UserAct]:
    """An email is either the proof or the new value. Other values matter only to a change."""
    managed = schema.forms[errand.manages or ""]
    for act in acts:
        is_own = act.task == managed.name or _is_for_errand(schema, act)
        if not is_own:
            if act.type not in (User.CANCEL, *ERRANDS):
                yield act
        elif act.slot in errand.slots and is_proof:
            yield replace(act, task=errand.name)
        elif errand.errand is Errand.CHANGE and act.slot in managed.slots:
            yield replace(act, task=managed.name)


def _routed(schema: Schema, state: State, act: UserAct) -> UserAct:
    """The four forms share slots, so a value goes to the one that is open."""
    form, active = schema.forms.get(act.task or ""), schema.forms.get(state.active or "")
    if not (form and act.slot):
        return act
    family = form.manages or form.name
    active = schema.forms[family] if state.acts(User.START, task=family) else active
    if active and family == (active.manages or active.name) and act.slot in active.slots:
        return replace(act, task=active.name)
    if not form.manages:
        return act
    see = schema.errand_form(family, Errand.SEE)
    return replace(act, task=see.name if see and act.slot == REFERENCE else family)


def _still_changing(schema: Schema, state: State, acts: Acts) -> Acts:
    """A new value that comes before the proof is for the change, and opens no second booking."""
    form = schema.forms.get(state.active or "")
    if not (form and form.errand is Errand.CHANGE) or state.acts(User.START, User.CANCEL):
        return ()
    is_told = any((act.type, act.task) == (User.INFORM, form.manages) for act in acts)
    return (UserAct(User.START, form.name),) if is_told else ()


def _is_for_errand(schema: Schema, act: UserAct) -> bool:
    form = schema.forms.get(act.task or "")
    return bool(form and form.manages)


def _under_discussion(state: State, task: str | None = None) -> list[str]:
    """The reference of the booking that is being changed, or that the last reply was about."""
    if task and (booking := state.task(task).booking):
        return [booking.reference]
    told = {act.name for act in state.decided if act.type in (Say.DONE, Say.BOOKING, Say.STANDS)}
    meant = [
        each.reference
        for each in state.bookings
        if each.reference in told and task in (None, each.task) and not each.is_cancelled
    ]
    return meant if len(meant) == 1 else []
