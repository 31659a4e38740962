"""The state as a pure fold over events: replaying them runs no model, query or action."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, assert_never

from slotwise.dialog import events
from slotwise.dialog.acts import IN_A_SENTENCE, BotAct, Say
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import DontCare, exactly
from slotwise.dialog.flows import UNMATCHED, Do, Mark
from slotwise.dialog.privacy import claims_of
from slotwise.dialog.rows import Revision
from slotwise.dialog.state import EARLIER, Progress, State

UNDO_DEPTH = 10
ROWS_REMEMBERED = 200
MARKS_REMEMBERED = 100
DONE_REMEMBERED = 5
BOOKINGS_REMEMBERED = 20


def fold(state: State, event: events.Event) -> State:
    match event:
        case events.UserSaid():
            kept = tuple(each for each in state.reminders if not each.cancel_on_message)
            latest = (state.message.text[: events.MAX_MESSAGE],) if state.message else ()
            texts = (*state.earlier, *latest)[-EARLIER:]
            state = replace(state, language=event.language or state.language)
            return replace(state, message=event, earlier=texts, clock=event.clock, reminders=kept)
        case events.ReminderFired():
            kept = tuple(each for each in state.reminders if each.name != event.reminder.name)
            claims = claims_of(state)
            return replace(state, message=None, clock=event.clock, reminders=kept, claims=claims)
        case events.Understood():
            return replace(
                state,
                turn=state.turn + 1,
                heard=event.acts,
                implied=(),
                closed=(),
                before=state.progress,
                undone=False,
                calls=(),
                basket_news=(),
            )
        case events.Resolved():
            return replace(state, heard=event.heard, withheld=event.withheld, implied=event.implied)
        case events.AgendaChanged():
            return replace(state, progress=replace(state.progress, stack=event.stack))
        case events.TaskClosed():
            return _close(state, event)
        case events.CarriedOut():
            return replace(state, done=(*state.done, event)[-DONE_REMEMBERED:])
        case events.BookingsKnown():
            renewed = {(each.task, each.reference) for each in event.bookings}
            others = (b for b in state.bookings if (b.task, b.reference) not in renewed)
            return replace(state, bookings=(*others, *event.bookings)[-BOOKINGS_REMEMBERED:])
        case events.BookingOpened():
            return _with_task(state, event.task, booking=event.booking)
        case events.BasketChanged():
            state = _with_task(state, event.task, basket=event.basket)
            return replace(state, basket_news=state.basket_news + event.told)
        case events.Outdated():
            for task in event.tasks:
                state = _close(state, events.TaskClosed(task))
            for task, slots in event.slots.items():
                state = _set_slots(state, events.SlotsSet(task, dict.fromkeys(slots)))
                state = _with_task(state, task, sort=None)
            return replace(state, undo=(), heard=(), before=None, closed=(), decided=(), said=None)
        case events.Restarted():
            progress = replace(state.progress, stack=()) if event.keep_slots else Progress()
            undo = () if event.expired else state.undo
            trail = state.trail if event.keep_trail else ()
            return replace(
                state, progress=progress, undo=undo, trail=trail, decided=(), said=None, failures=0
            )
        case events.Undone():
            *earlier, last = state.undo
            trail = tuple(m for m in state.trail if m.turn <= last.last_step or m.do is Do.HOOK)
            return replace(
                state, progress=last, undo=tuple(earlier), trail=trail, before=None, undone=True
            )
        case events.Sorted():
            return _with_task(state, event.task, sort=event.sort, shown=())
        case events.Wished():
            return _with_task(state, event.task, wish=event.words, offer=None, listed=(), shown=())
        case events.SlotsSet():
            return _set_slots(state, event)
        case events.BeliefUpdated():
            for task, beliefs in event.changes.items():
                state = _believe(state, task, beliefs)
            return state if event.heard is None else replace(state, heard=event.heard)
        case events.Matched():
            return replace(revised(state, event.revisions), counts=event.counts)
        case events.Validated():
            return _with_task(
                state, event.task, validated=event.values, complete=event.complete, ask=event.ask
            )
        case events.CallRequested():
            if event.purpose == "submit" and event.task:
                # What a call did in the world cannot be undone, whatever comes of it.
                state = replace(_with_task(state, event.task, attempted=True), undo=(), before=None)
            return replace(state, pending=event)
        case events.CallFinished():
            return _finish_call(state, event)
        case events.Marked():
            return _mark(state, event.mark)
        case events.HandedOff() | events.QueryRequested():
            return state
        case events.Decided():
            return _decide(state, event.acts)
        case events.BotSaid():
            return replace(state, said=event)
        case _:
            assert_never(event)


def _with_task(state: State, name: str, **changes: Any) -> State:
    tasks = {**state.progress.tasks, name: replace(state.task(name), **changes)}
    return replace(state, progress=replace(state.progress, tasks=tasks))


def _believe(state: State, name: str, changes: Mapping[str, Belief]) -> State:
    old = state.task(name)
    beliefs = {slot: each for slot, each in {**old.beliefs, **changes}.items() if each.weights}
    state = _with_task(state, name, beliefs=beliefs)
    before, after = old.constraints, state.task(name).constraints
    if after == before:
        return state
    rows = {slot: row for slot, row in old.rows.items() if after.get(slot) == before.get(slot)}
    dropped = (slot for slot in before if slot not in after and slot not in old.asked)
    asked = (*old.asked, *dropped)
    return _with_task(
        state, name, offer=None, listed=(), shown=(), complete=False, rows=rows, asked=asked
    )


def revised(state: State, revisions: Mapping[str, Revision]) -> State:
    for name, revision in revisions.items():
        state = _believe(state, name, revision.beliefs)
        task = state.task(name)
        rejected = tuple(dict.fromkeys(task.rejected + revision.rejected))[-ROWS_REMEMBERED:]
        offer = None if task.offer and task.offer.key in revision.rejected else task.offer
        state = _with_task(state, name, rejected=rejected, offer=offer)
    return state


def _set_slots(state: State, event: events.SlotsSet) -> State:
    if event.task is None:
        merged = {**state.progress.slots, **event.values}
        slots = {slot: value for slot, value in merged.items() if value is not None}
        return replace(state, progress=replace(state.progress, slots=slots))
    beliefs = {
        slot: Belief() if value is None else Belief.certain(exactly(_as_cell(value)))
        for slot, value in event.values.items()
    }
    beliefs |= dict.fromkeys(event.waived, Belief.certain(DontCare()))
    state = _believe(state, event.task, beliefs)
    task = state.task(event.task)
    is_assumed = task.is_assumed or event.is_assumed
    return _with_task(state, event.task, rows={**task.rows, **event.rows}, is_assumed=is_assumed)


def _as_cell(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _close(state: State, event: events.TaskClosed) -> State:
    if event.carried_out:
        form = state.task(event.task)
        used = {*form.keys.values(), *(line.row.key for line in form.basket.lines)}
        for name, other in state.progress.tasks.items():
            if other.offer and other.offer.key in used:
                state = _with_task(state, name, offer_spent=True)
        state = replace(state, undo=(), before=None)
    tasks = {name: task for name, task in state.progress.tasks.items() if name != event.task}
    stack = tuple(name for name in state.stack if name != event.task)
    progress = replace(state.progress, tasks=tasks, stack=stack)
    return replace(state, progress=progress, closed=(*state.closed, event))


def _finish_call(state: State, event: events.CallFinished) -> State:
    call = event.call
    if call.task and call.is_right and event.outcome == "ok" and not event.is_refused:
        state = _with_task(state, call.task, validated=call.values)
    dropped = {*event.cancelled_reminders, *(each.name for each in event.reminders)}
    reminders = tuple(each for each in state.reminders if each.name not in dropped)
    return replace(
        state, pending=None, calls=(*state.calls, event), reminders=reminders + event.reminders
    )


def _mark(state: State, mark: Mark) -> State:
    """Steps that no flow is matched against are kept only for their own turn."""
    kept = (each for each in state.trail if each.turn == state.turn or each.do not in UNMATCHED)
    state = replace(state, trail=(*kept, mark)[-MARKS_REMEMBERED:])
    if mark.flow is None:
        return state
    state = replace(state, progress=replace(state.progress, last_step=mark.turn))
    return replace(state, undo=(), before=None) if mark.is_call else state


def _decide(state: State, acts: tuple[BotAct, ...]) -> State:
    types = {act.type for act in acts}
    if Say.REPEAT in types:
        return state  # the question that is repeated is still the one to answer
    for act in acts:
        if act.task:
            state = _note_act(state, act.task, act)
    undo = state.undo
    if state.before is not None and _visible_part(state.before) != _visible_part(state.progress):
        undo = (*undo, state.before)[-UNDO_DEPTH:]
    stuck = types & {Say.NOT_UNDERSTOOD, Say.REFUSE} and Say.HAND_OFF not in types
    return replace(state, decided=acts, undo=undo, failures=state.failures + 1 if stuck else 0)


def _note_act(state: State, name: str, act: BotAct) -> State:
    task = state.task(name)
    keys = tuple(row.key for row in act.rows)
    shown = tuple(dict.fromkeys(task.shown + keys))[-ROWS_REMEMBERED:]
    if act.type in (Say.COMPARE, Say.WINNER):
        # "The third one" is still that of the list from which two were compared.
        is_of_list = {*keys} <= {*task.listed} and len(keys) <= IN_A_SENTENCE
        state = _with_task(
            state, name, offer=None, listed=task.listed if is_of_list else keys, shown=shown
        )
    match act.type:
        case Say.ASK if act.rows:  # for the variant of a basket's line
            return _with_task(state, name, offer=act.rows[0])
        case Say.ASK if act.slot and act.slot not in task.asked:
            return _with_task(state, name, asked=(*task.asked, act.slot))
        case _ if act.subject:
            is_taken = act.type is Say.TAKE and any(each.carried_out for each in state.closed)
            used = (row.key for each in state.done for row in each.rows.values())
            spent = is_taken or keys[0] in used or (task.offer_spent and task.offer == act.rows[0])
            return _with_task(state, name, offer=act.rows[0], offer_spent=spent, shown=shown)
        case Say.GONE if task.offer and task.offer.key in keys:
            return _with_task(state, name, offer=None)
        case Say.ADDED | Say.RECOUNTED | Say.REMOVED:
            return _with_task(state, name, offer=act.lines[0].row, offer_spent=False)
        case Say.BASKET if act.lines:
            listed = tuple(line.row.key for line in act.lines)
            is_only = len(listed) == 1
            return _with_task(
                state, name, listed=listed, offer=act.lines[0].row if is_only else task.offer
            )
        case Say.FULL:
            for other, held in state.progress.tasks.items():
                if held.offer in act.rows:
                    state = _with_task(state, other, offer=None)
        case Say.LIST | Say.NEAR_MISS:
            offer = act.rows[0] if len(keys) == 1 and act.type is Say.LIST else None
            return _with_task(state, name, offer=offer, listed=keys, shown=shown)
    return state


def _visible_part(progress: Progress) -> object:
    """What a user would notice changing, and so what makes a turn worth undoing."""
    tasks = {
        name: (task.constraints, task.sort, task.wish, task.offer, task.rejected, task.basket)
        for name, task in progress.tasks.items()
        if task.constraints or task.offer or task.rejected or task.basket != events.Basket()
    }
    return tasks, progress.stack, progress.slots, progress.last_step
