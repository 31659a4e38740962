"""The rows that a conversation holds: how a form takes one, and what is said if it changes."""

from dataclasses import replace

from slotwise.dialog.acts import BotAct, Say, User
from slotwise.dialog.events import SlotsSet
from slotwise.dialog.row_references import STATISTICS
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Form, Search, Slot
from slotwise.dialog.variants import full_name, in_order, open_column
from slotwise.policy.plan import Plan
from slotwise.policy.search import has_new_constraints, lacks_variant, offer_another
from slotwise.values import Cell

_QUESTIONS = (User.REQUEST, User.QUESTION, User.DESCRIBE, User.COMPARE, User.EXPLAIN, *STATISTICS)


def take_rows(plan: Plan) -> None:
    """Fill, or empty, the active form's slots that hold a row. Once a turn, before any call."""
    form = plan.form
    if not form or plan.results:
        return
    for name in dict.fromkeys(e.source for e in form.slots.values() if e.source and not e.many):
        search, slot = plan.schema.searches[name], _slot_in_question(plan, form, name)
        if (row := _meant_row(plan, form, slot, search)) and _is_settled(plan, search, row):
            plan.publish(SlotsSet(form.name, {slot.name: _value(search, row)}, {slot.name: row}))
        elif slot.name in plan.state.task(form.name).rows and _wants_another(plan, search):
            plan.publish(SlotsSet(form.name, {slot.name: None}))


def took_choice(plan: Plan, search: Search) -> bool:
    """Whether the row that the message names went into a form, leaving nothing to say of it."""
    state, chosen = plan.state, plan.lookups[search.name].chosen
    if len(chosen) != 1 or _is_asking(plan, search):
        return False
    held = state.task(plan.form.name).rows.values() if plan.form else ()
    label = _value(search, chosen[0])
    return chosen[0] in held or any(label in each.call.values.values() for each in state.calls)


def is_choosing(plan: Plan, form: Form, search: Search) -> bool:
    """Whether the message names a row for the form, and not only in order to ask about it."""
    only_asking = _is_asking(plan, search) and not plan.state.acts(User.START, task=form.name)
    return bool(plan.state.acts(User.CHOOSE, task=search.name)) and not only_asking


def ask_for_row(plan: Plan, form: Form, slot: Slot) -> None:
    """Propose the row under discussion, or else ask for one."""
    assert slot.source
    of_search = (act for act in plan.acts if act.task == slot.source)
    shown = [act for act in of_search if act.rows and act.type is not Say.GONE]
    declined = plan.asked(form.name, Say.PROPOSE) and plan.state.acts(User.DENY)
    if shown:
        is_only_free = shown[-1].manner == "free" and len(shown[-1].rows) == 1
        is_list = shown[-1].type in (
            Say.LIST,
            Say.NEAR_MISS,
            Say.COMPARE,
            Say.AVERAGE,
            Say.RANGE,
            Say.TOTAL,
        )
        row = None if is_list and not is_only_free else shown[-1].rows[0]
    elif declined and plan.state.task(slot.source).constraints and plan.lookups[slot.source].unseen:
        row = offer_another(plan, plan.schema.searches[slot.source])
    elif (
        declined
        or plan.asked(form.name, Say.ASK)
        or slot.name in plan.state.changed(form.name)
        or plan.state.basket_news
    ):
        row = None
    else:
        row = plan.lookups[slot.source].offer
    is_free = row and row.key not in plan.lookups[slot.source].full
    if (
        row
        and not slot.many
        and (column := _open_column(plan, plan.schema.searches[slot.source], row))
    ):
        if shown and (last := shown[-1]).type is Say.DESCRIBE:  # or it would name the choices too
            plan.acts[plan.acts.index(last)] = replace(last, manner="brief")
        plan.put_choices(Say.ASK, slot.source, column.name, in_order(column, row))
    elif row and is_free and row not in plan.state.task(form.name).rows.values():
        plan.say(Say.PROPOSE, form.name, slot.name, rows=(row,))
    else:
        plan.say(Say.ASK, form.name, slot.name)


def _value(search: Search, row: Row) -> Cell:
    """What a form's slot holds of its row."""
    return full_name(search, row) if search.variant_by else row.cells[search.label.name] or row.key


def _is_settled(plan: Plan, search: Search, row: Row) -> bool:
    return not (_open_column(plan, search, row) or lacks_variant(plan, search, row))


def _open_column(plan: Plan, search: Search, row: Row) -> Slot | None:
    return open_column(search, row, plan.state.task(search.name).constraints)


def _slot_in_question(plan: Plan, form: Form, source: str) -> Slot:
    """Of the slots that draw on one search, the one asked for, or else the first empty one."""
    asked = plan.state.question.slot if plan.state.question else None
    held = plan.state.task(form.name).rows
    slots = (slot for slot in form.slots.values() if slot.source == source and not slot.many)
    return min(slots, key=lambda slot: (slot.name != asked, slot.name in held))


def _meant_row(plan: Plan, form: Form, slot: Slot, search: Search) -> Row | None:
    state, lookup = plan.state, plan.lookups[search.name]
    starting = state.acts(User.START, task=form.name)
    if state.acts(User.CHOOSE, task=search.name):
        is_taken = len(lookup.chosen) == 1 and is_choosing(plan, form, search)
        return lookup.chosen[0] if is_taken else None
    if _wants_another(plan, search) or slot.name in state.task(form.name).rows:
        return None
    if proposal := plan.asked(form.name, Say.PROPOSE):
        accepted = (starting or state.acts(User.AFFIRM)) and not state.acts(User.DENY, User.UNDO)
        return proposal.rows[0] if accepted and proposal.slot == slot.name else None
    just_opened = state.before is not None and form.name not in state.before.stack
    # A row that has been booked once is proposed for a second booking, never assumed.
    return lookup.offer if just_opened and not state.task(search.name).offer_spent else None


def _is_asking(plan: Plan, search: Search) -> bool:
    """Whether a row is named in order to learn something of it."""
    which = plan.asked(search.name, Say.WHICH_ROW)
    return bool(plan.state.acts(*_QUESTIONS) or (which and which.values))


def _wants_another(plan: Plan, search: Search) -> bool:
    state = plan.state
    declined = state.topic(plan.schema) is search and state.acts(User.ALTERNATIVES)
    return bool(declined or has_new_constraints(plan, search))


def keep_choices(plan: Plan) -> None:
    """Keep the row that the message chose, if an action has since used it.

    The action may have removed it, and another row may now have its name or its place in the list.
    """
    just_done = {each.task for each in plan.state.closed if each.carried_out}
    for form in (form for form in plan.schema.forms.values() if form.name in just_done):
        rows = next((each.rows for each in reversed(plan.state.done) if each.task == form.name), {})
        for slot in (slot for slot in form.slots.values() if slot.name in rows):
            search = plan.schema.searches.get(slot.source or "")
            if search and search.name in plan.lookups and is_choosing(plan, form, search):
                lookup = replace(plan.lookups[search.name], chosen=(rows[slot.name],))
                plan.lookups = {**plan.lookups, search.name: lookup}


def note_changes(plan: Plan) -> bool:
    """Returns whether the forms' rows are as the user knows them, so that a call may be made."""
    reached = {name: lookup for name, lookup in plan.lookups.items() if not lookup.is_down}
    gone = {
        offer.key: (name, offer)
        for name, lookup in reached.items()
        if (offer := plan.state.task(name).offer) and not lookup.offer
        if not plan.state.task(name).offer_spent  # the user has it, so it is no loss to them
    }
    stands = True
    for form in (plan.schema.forms[name] for name in plan.state.stack if name in plan.schema.forms):
        for slot, row in plan.state.task(form.name).rows.items():
            source = form.slots[slot].source or ""
            now = reached[source].held.get(row.key) if source in reached else None
            if now and all(row.cells.get(name, cell) == cell for name, cell in now.cells.items()):
                if now != row:  # it was held by a former key, or by a booking's label alone
                    plan.publish(SlotsSet(form.name, {}, {slot: now}))
                continue
            stands = False
            if source not in reached:
                if form is plan.form:
                    plan.say(Say.UNAVAILABLE, source)
            elif now:
                label = _value(plan.schema.searches[source], now)
                plan.publish(SlotsSet(form.name, {slot: label}, {slot: now}))
                plan.say(Say.CHANGED, source, rows=(now,))
            else:
                plan.publish(SlotsSet(form.name, {slot: None}))
                gone[row.key] = source, row
    for name, row in gone.values():
        plan.say(Say.GONE, name, rows=(row,))
    return stands


def report_outages(plan: Plan) -> None:
    """Replace the acts about a table that did not answer with one apology."""
    down = {name for name, lookup in plan.lookups.items() if lookup.is_down}
    acts: list[BotAct] = []
    for act in plan.acts:
        if act.task not in down:
            acts.append(act)
        elif (apology := BotAct(Say.UNAVAILABLE, act.task)) not in acts:
            acts.append(apology)
    plan.acts = acts
