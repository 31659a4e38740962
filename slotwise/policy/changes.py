"""Rows that have changed or gone under a conversation, and tables that cannot be reached."""

from dataclasses import replace

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.events import SlotsSet
from slotwise.policy import rows as taking
from slotwise.policy.plan import Plan


def keep_choices(plan: Plan) -> None:
    """A row that the message chose and an action then used is not looked for again: the action
    may have removed it, and another may have its name or its place in the list."""
    just_done = {each.task for each in plan.state.closed if each.carried_out}
    for form in (form for form in plan.schema.forms.values() if form.name in just_done):
        rows = next((each.rows for each in reversed(plan.state.done) if each.task == form.name), {})
        for slot in (slot for slot in form.slots.values() if slot.name in rows):
            search = plan.schema.searches.get(slot.source or "")
            if search and search.name in plan.lookups and taking.is_choosing(plan, form, search):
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
                continue
            stands = False
            if source not in reached:
                if form is plan.form:
                    plan.say(Say.UNAVAILABLE, source)
            elif now:
                label = now.cells[plan.schema.searches[source].label.name]
                plan.publish(SlotsSet(form.name, {slot: label or now.key}, {slot: now}))
                plan.say(Say.CHANGED, source, rows=(now,))
            else:
                plan.publish(SlotsSet(form.name, {slot: None}))
                gone[row.key] = source, row
    for name, row in gone.values():
        plan.say(Say.GONE, name, rows=(row,))
    return stands


def admit_outages(plan: Plan) -> None:
    """Whatever was to be said of a table that did not answer gives way to one apology."""
    down = {name for name, lookup in plan.lookups.items() if lookup.is_down}
    acts: list[BotAct] = []
    for act in plan.acts:
        if act.task not in down:
            acts.append(act)
        elif (apology := BotAct(Say.UNAVAILABLE, act.task)) not in acts:
            acts.append(apology)
    plan.acts = acts
