"""What a search owes the user: answers first, then an offer or a question."""

from slotwise.dialog.acts import Say, User
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.rows import Lookup, Row
from slotwise.dialog.schema import ENUMERATED, ORDERED, Search
from slotwise.policy.plan import Plan
from slotwise.policy.questions import best_question

SURE_ENOUGH = 0.6
WORTH_CHECKING = 0.3
OPTIONS_SHOWN = 25
HINTS_SHOWN = 5

_OF_THE_TOPIC = (User.ALTERNATIVES, User.LIST, User.COUNT, User.DESCRIBE)
_NEW_WISHES = (User.START, User.INFORM, User.SAME, User.FORGET, User.LOWEST, User.HIGHEST)


def is_addressed(plan: Plan, search: Search) -> bool:
    """Whether the message said or asked anything of this search."""
    state = plan.state
    return bool(
        any(act.task == search.name for act in state.heard if act.score > WORTH_CHECKING)
        or state.changed(search.name)
        or (state.topic(plan.schema) is search and state.acts(*_OF_THE_TOPIC))
    )


def has_new_wishes(plan: Plan, search: Search) -> bool:
    state = plan.state
    return bool(state.changed(search.name) or state.acts(*_NEW_WISHES, task=search.name))


def respond(plan: Plan, search: Search) -> None:
    state, lookup = plan.state, plan.lookups[search.name]
    options = state.acts(User.OPTIONS, task=search.name)
    if options and not lookup.count:
        plan.say(Say.NO_MATCH, search.name)
    for slot in (act.slot for act in options if act.slot):
        values = lookup.options[slot]
        if search.columns[slot].type in ORDERED and len(values) > 2 * HINTS_SHOWN:
            plan.say(
                Say.OPTIONS, search.name, slot, values=(min(values), max(values)), name="range"
            )
        else:
            plan.say(
                Say.OPTIONS, search.name, slot, values=values[:OPTIONS_SHOWN], count=len(values)
            )

    if state.acts(User.CHOOSE, task=search.name):
        row = _take_choice(plan, search, lookup)
    elif _check_doubt(plan, search) or (options and not (lookup.count and state.requested)):
        return
    else:
        row = _find_row(plan, search, lookup)
    if row:
        if state.acts(User.DESCRIBE) and not state.requested and not plan.says(Say.DESCRIBE):
            plan.acts = [act for act in plan.acts if act.type is not Say.OFFER]
            plan.say(Say.DESCRIBE, search.name, rows=(row,))
        for slot in (name for name in state.requested if name in search.columns):
            plan.say(Say.ANSWER, search.name, slot, rows=(row,))


def advance(plan: Plan, search: Search) -> None:
    """Take the search a step on: say that nothing matches, ask, or offer the best row."""
    task, lookup = plan.state.task(search.name), plan.lookups[search.name]
    if not lookup.count:
        _say_no_match(plan, search, lookup)
    elif not task.sort and (slot := best_question(search, task, lookup)):
        if task.constraints:
            plan.say(Say.COUNT, search.name, count=lookup.count)
        values = lookup.options.get(slot.name, ()) if slot.type in ENUMERATED else ()
        plan.say(Say.ASK, search.name, slot.name, values=values[:HINTS_SHOWN], count=len(values))
    else:
        plan.say(Say.OFFER, search.name, rows=lookup.best[:1], count=lookup.count)


def restate(plan: Plan, search: Search) -> None:
    """Say where the search stands, after a step back."""
    if offer := plan.lookups[search.name].offer:
        plan.say(Say.DESCRIBE, search.name, rows=(offer,))
    else:
        advance(plan, search)


def _take_choice(plan: Plan, search: Search, lookup: Lookup) -> Row | None:
    if len(lookup.chosen) == 1:
        if not plan.state.requested:
            plan.say(Say.DESCRIBE, search.name, rows=lookup.chosen)
        return lookup.chosen[0]
    if lookup.chosen:
        plan.say(Say.LIST, search.name, rows=lookup.chosen, name="named")
        plan.say(Say.WHICH_ROW, search.name)
    else:
        named = plan.state.acts(User.CHOOSE, task=search.name)[0].constraint
        plan.say(
            Say.NO_SUCH_ROW, search.name, values=named.values if isinstance(named, OneOf) else ()
        )
    return None


def _check_doubt(plan: Plan, search: Search) -> bool:
    """Ask before acting on something that may have been misheard."""
    beliefs = plan.state.task(search.name).beliefs
    for act in plan.state.heard:
        belief = beliefs.get(act.slot or "") if act.task == search.name else None
        if act.type is User.INFORM and belief and WORTH_CHECKING < belief.confidence < SURE_ENOUGH:
            plan.say(Say.CHECK, search.name, act.slot, constraint=belief.weights[0][0])
            return True
    return False


def _find_row(plan: Plan, search: Search, lookup: Lookup) -> Row | None:
    """Do what the message asks of the matches, and give the row that its questions are about."""
    state, task = plan.state, plan.state.task(search.name)
    fresh, curious = has_new_wishes(plan, search), state.requested or state.acts(User.DESCRIBE)
    if state.acts(User.COUNT) and lookup.count:
        plan.say(Say.COUNT, search.name, count=lookup.count)
    elif state.acts(User.LIST) and lookup.count:
        plan.say(Say.LIST, search.name, rows=lookup.best, count=lookup.count)
    elif state.acts(User.ALTERNATIVES) and task.shown:
        return offer_another(plan, search)
    elif curious and not fresh and lookup.offer:
        return lookup.offer
    elif curious and not fresh and len(task.listed) != 1 and (task.listed or not task.constraints):
        if lookup.count == 1:
            return lookup.best[0]
        plan.say(Say.WHICH_ROW, search.name)
    elif lookup.count and (curious or state.acts(User.ALTERNATIVES)):
        plan.say(Say.OFFER, search.name, rows=lookup.best[:1], count=lookup.count)
        return lookup.best[0]
    else:
        advance(plan, search)
    return None


def offer_another(plan: Plan, search: Search) -> Row | None:
    task, lookup = plan.state.task(search.name), plan.lookups[search.name]
    if not lookup.count:
        _say_no_match(plan, search, lookup)
    elif not lookup.unseen:
        plan.say(Say.NO_MORE, search.name, count=lookup.count)
        return lookup.offer
    elif task.listed and not task.offer:
        left = lookup.count - len(task.shown)
        plan.say(Say.LIST, search.name, rows=lookup.unseen, count=left, name="more")
    else:
        plan.say(Say.OFFER, search.name, rows=lookup.unseen[:1], name="another")
        return lookup.unseen[0]
    return None


def _say_no_match(plan: Plan, search: Search, lookup: Lookup) -> None:
    plan.say(Say.NO_MATCH, search.name)
    if lookup.nearest:
        plan.say(Say.NEAR_MISS, search.name, rows=lookup.nearest)
