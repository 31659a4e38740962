"""A search's part of a reply: answers first, then an offer or a question."""

from dataclasses import replace

from slotwise.dialog.acts import BASKET_ACTS, Say, User
from slotwise.dialog.constraints import Constraint, DontCare, OneOf, values_in
from slotwise.dialog.row_references import RELATIVE
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.variants import unmet_columns
from slotwise.policy import reasoning
from slotwise.policy.plan import Plan
from slotwise.policy.quotes import drop_unmet_wish
from slotwise.policy.strategy import SURE_ENOUGH, WORTH_CHECKING, MoveKind, Situation, doubted_slot
from slotwise.values import ENUMERATED, ORDERED

OPTIONS_SHOWN = 25
HINTS_SHOWN = 5

_OF_THE_TOPIC = (User.ALTERNATIVES, User.LIST, User.COUNT, User.DESCRIBE)
_NEW_CONSTRAINTS = (
    User.START,
    User.INFORM,
    User.SAME,
    User.FORGET,
    User.LOWEST,
    User.HIGHEST,
    User.REJECT,
    User.WISH,
    *RELATIVE,
)
# These want a row at once, and no further question.
_IMPATIENT = (User.REJECT, User.TOP, *RELATIVE)


def is_addressed(plan: Plan, search: Search) -> bool:
    """Whether the message said or asked anything of this search."""
    state = plan.state
    return bool(
        any(act.type not in BASKET_ACTS for act in state.acts(*User, task=search.name))
        or (search.name in state.stack and state.changed(search.name))
        or _is_in_doubt(plan, search)
        or (state.topic(plan.schema) is search and state.acts(*_OF_THE_TOPIC))
    )


def has_new_constraints(plan: Plan, search: Search) -> bool:
    state = plan.state
    return bool(state.changed(search.name) or state.acts(*_NEW_CONSTRAINTS, task=search.name))


def respond(plan: Plan, search: Search) -> None:
    drop_unmet_wish(plan, search)
    state = plan.state
    for act in state.acts(User.INFORM, task=search.name):
        if act.slot and act.name and not act.constraint:  # words that gave the slot no value
            said = OneOf((act.name,))
            plan.say(Say.REFUSE, search.name, act.slot, constraint=said, reason="type")
        elif act.slot and act.name and len(values_in(act.constraint)) == 1:
            plan.say(
                Say.TAKEN_AS, search.name, act.slot, constraint=act.constraint, values=(act.name,)
            )
    wanted = [act.slot for act in state.acts(User.OPTIONS, task=search.name) if act.slot]
    for name in wanted:
        _list_options(plan, search, search.columns[name])
    if not _is_in_doubt(plan, search) and reasoning.respond(plan, search, _requested(plan, search)):
        return
    if state.acts(User.CHOOSE, task=search.name):
        _answer(plan, search, _take_choice(plan, search))
    elif _is_in_doubt(plan, search):
        advance(plan, search)
    elif not wanted or _requested(plan, search):
        _answer(plan, search, _find_row(plan, search))


def advance(plan: Plan, search: Search) -> None:
    """Make the move that the chooser picks."""
    task, lookup = plan.state.task(search.name), plan.lookups[search.name]
    if search.privacy:
        _show_own(plan, search)
        return
    kind, slot = plan.choose(Situation(search, plan.state, lookup))
    likeliest = [each for each, _ in task.beliefs[slot].weights] if slot in task.beliefs else []
    if kind is MoveKind.CHECK:
        plan.say(Say.CHECK, search.name, slot, constraint=likeliest[0])
    elif kind is MoveKind.EITHER:
        _ask_either(plan, search, slot, likeliest)
    elif kind is MoveKind.ASK and not task.wish:  # a wish has ranked the rows already
        changed = [task.constraints.get(name) for name in plan.state.changed(search.name)]
        is_narrowed = task.constraints and not all(isinstance(each, DontCare) for each in changed)
        if is_narrowed and slot not in task.constraints and lookup.count:
            plan.say(Say.COUNT, search.name, count=lookup.count)
        ask(plan, search, search.slots[slot])
    else:
        _present(plan, search)


def _present(plan: Plan, search: Search) -> Row | None:
    """Offer the best match that the user has not turned down."""
    state, lookup = plan.state, plan.lookups[search.name]
    is_rejecting = state.acts(User.REJECT, task=search.name)
    wants_first = state.acts(User.LOWEST, User.HIGHEST, task=search.name) and not is_rejecting
    left = [row for row in lookup.best if wants_first or row.key not in lookup.passed_over]
    if not lookup.best:
        _say_no_match(plan, search)
    elif not left and not lookup.unseen:
        plan.say(Say.NO_MORE, search.name, count=lookup.count)
    else:
        is_moving_on = is_rejecting and not state.task(search.name).listed
        row = (lookup.unseen or left)[0] if is_moving_on or not left else left[0]
        manner = None if row == lookup.best[0] else "besides"
        plan.say(Say.OFFER, search.name, rows=(row,), count=lookup.count, manner=manner)
        return row
    return None


def _show_own(plan: Plan, search: Search) -> None:
    """A user's own rows are few, so they are shown and not narrowed down."""
    lookup = plan.lookups[search.name]
    if lookup.count > 1:
        plan.say(Say.LIST, search.name, rows=lookup.best, count=lookup.count)
    elif lookup.count:
        plan.say(Say.DESCRIBE, search.name, rows=lookup.best)
    else:
        _say_no_match(plan, search)


def ask(plan: Plan, search: Search, slot: Slot) -> None:
    values = plan.lookups[search.name].options.get(slot.name, ())
    is_first = slot.name not in plan.state.task(search.name).constraints
    hints = values if slot.type in ENUMERATED and is_first else ()
    plan.put_choices(Say.ASK, search.name, slot.name, hints, HINTS_SHOWN)
    if hints and plan.lookups[search.name].is_sampled:  # so there may be more
        plan.acts[-1] = replace(plan.acts[-1], count=None)


def resume(plan: Plan, search: Search) -> None:
    """Take the search up again, after a message that was about something else."""
    question = plan.asked(search.name, Say.ASK, Say.CHECK)
    is_doubt = question and question.type is Say.CHECK and question.manner != "known"
    if plan.state.undone:
        _restate(plan, search)
    elif plan.started(search.name) or is_doubt:
        advance(plan, search)
    elif question and question.slot and not plan.says(Say.WELCOME):
        ask(plan, search, search.slots[question.slot])


def _restate(plan: Plan, search: Search) -> None:
    """Say where the search stands, after a step back."""
    if offer := plan.lookups[search.name].offer:
        plan.say(Say.DESCRIBE, search.name, rows=(offer,))
    else:
        advance(plan, search)


def offer_another(plan: Plan, search: Search) -> Row | None:
    task, lookup = plan.state.task(search.name), plan.lookups[search.name]
    if not lookup.count:
        _say_no_match(plan, search)
    elif not lookup.unseen:
        plan.say(Say.NO_MORE, search.name, count=lookup.count)
        return lookup.offer
    elif task.listed and not task.offer:
        plan.say(Say.LIST, search.name, rows=lookup.unseen, count=lookup.left, manner="more")
    else:
        plan.say(Say.OFFER, search.name, rows=lookup.unseen[:1], manner="another")
        return lookup.unseen[0]
    return None


def _ask_either(plan: Plan, search: Search, slot: str, likeliest: list[Constraint]) -> None:
    """Each is named by its first value, which "a" and "a or b" have in common."""
    first, second = (values_in(each)[0] for each in likeliest[:2])
    if str(first).casefold() == str(second).casefold():
        ask(plan, search, search.slots[slot])
    else:
        plan.put_choices(Say.ASK, search.name, slot, (first, second), manner="either")


def _requested(plan: Plan, search: Search) -> list[str]:
    """The columns asked about now, or before the bot had to ask which row was meant."""
    names = [act.slot for act in plan.state.acts(User.REQUEST, task=search.name) if act.slot]
    which = plan.asked(search.name, Say.WHICH_ROW)
    is_reply = plan.state.acts(User.CHOOSE, task=search.name) or plan.state.acts(User.LIST)
    if which and not names and is_reply:
        return [name for name in search.columns if name in which.values]
    return list(dict.fromkeys(names))


def _ask_which(plan: Plan, search: Search) -> None:
    plan.say(Say.WHICH_ROW, search.name, values=tuple(_requested(plan, search)))


def _is_in_doubt(plan: Plan, search: Search) -> bool:
    """What may have been misheard is settled before any question is answered on it."""
    return doubted_slot(search, plan.state, WORTH_CHECKING, SURE_ENOUGH) is not None


def _list_options(plan: Plan, search: Search, slot: Slot) -> None:
    lookup = plan.lookups[search.name]
    values = lookup.options[slot.name]
    if not (values or lookup.count):
        _say_no_match(plan, search)
    elif slot.type in ORDERED and len(values) > 2 * HINTS_SHOWN:
        extremes = min(values), max(values)
        plan.say(Say.OPTIONS, search.name, slot.name, values=extremes, manner="range")
    else:
        shown = values[:OPTIONS_SHOWN]
        plan.say(Say.OPTIONS, search.name, slot.name, values=shown, count=len(values))


def _take_choice(plan: Plan, search: Search) -> Row | None:
    chosen = plan.lookups[search.name].chosen
    if len(chosen) == 1:
        return _take_variant(plan, search, chosen[0]) if search.group_by else chosen[0]
    if chosen:
        plan.say(Say.LIST, search.name, rows=chosen, manner="named")
        _ask_which(plan, search)
    else:
        named = plan.state.acts(User.CHOOSE, task=search.name)[0].constraint
        names = named.values if isinstance(named, OneOf) else ()
        plan.say(Say.NO_SUCH_ROW, search.name, values=names)
    return None


def lacks_variant(plan: Plan, search: Search, row: Row) -> bool:
    """Whether the message wants a size or a colour, and the thing does not come so."""
    state = plan.state
    said = {act.slot for act in state.acts(User.INFORM, task=search.name)} & {*search.varying}
    unmet = unmet_columns(search, row, state.task(search.name).constraints)
    return bool(said) and any(name in said or row.spread(name) for name in unmet)


def _take_variant(plan: Plan, search: Search, row: Row) -> Row | None:
    """If the thing does not come as it is wanted, says so, and offers what does."""
    state, lookup = plan.state, plan.lookups[search.name]
    is_browsing = lookup.count and not (plan.form or _requested(plan, search))
    if lacks_variant(plan, search, row):
        plan.say(Say.NO_VARIANT, search.name, rows=(row,))
        return _present(plan, search) if is_browsing else None
    is_kept = state.acts(User.CHOOSE, task=search.name)[0].name
    if is_browsing and is_kept and row in lookup.best and not state.task(search.name).sort:
        # It may have been a new search, so the user hears of the other matches too.
        plan.say(Say.OFFER, search.name, rows=(row,), count=lookup.count)
    return row


def _find_row(plan: Plan, search: Search) -> Row | None:
    """Do what the message asks of the matches, and give the row that its questions are about."""
    state, task, lookup = plan.state, plan.state.task(search.name), plan.lookups[search.name]
    curious = _requested(plan, search) or state.acts(User.DESCRIBE)
    follows_up = curious and not has_new_constraints(plan, search)
    if follows_up and task.offer and not lookup.offer and not state.acts(User.ALTERNATIVES):
        if task.offer_spent:
            return task.offer  # an action took it out of the table for this user
        advance(plan, search)  # the question was about a row that is gone
    elif state.acts(User.LIST) and lookup.count:
        plan.say(Say.LIST, search.name, rows=lookup.best, count=lookup.count)
    elif state.acts(User.COUNT) and lookup.count and not curious:
        plan.say(Say.COUNT, search.name, count=lookup.count)
    elif state.acts(User.ALTERNATIVES) and task.shown:
        return offer_another(plan, search)
    elif follows_up and lookup.offer:
        return lookup.offer
    elif follows_up and lookup.count != 1 and (task.listed or not task.constraints):
        _ask_which(plan, search)
    elif lookup.count and (curious or state.acts(User.ALTERNATIVES, *_IMPATIENT)):
        return _present(plan, search)
    else:
        advance(plan, search)
    return None


def _answer(plan: Plan, search: Search, row: Row | None) -> None:
    """Answer the message's questions about a row, or else describe it, unless an offer just has."""
    if row is None:
        return
    requested = _requested(plan, search)
    for slot in requested:
        plan.say(Say.ANSWER, search.name, slot, rows=(row,))
    if not (requested or plan.says(Say.OFFER, Say.NO_MORE, Say.QUOTE)):
        plan.say(Say.DESCRIBE, search.name, rows=(row,))
        is_own = any(row in each.rows.values() for each in plan.state.done)
        if row.key in plan.lookups[search.name].full and not is_own:
            plan.say(Say.FULL, search.name, rows=(row,))


def _say_no_match(plan: Plan, search: Search) -> None:
    lookup = plan.lookups[search.name]
    plan.say(Say.NO_MATCH, search.name)
    for slot, values in lookup.instead.items():
        plan.say(Say.OPTIONS, search.name, slot, values=values, count=len(values))
    if lookup.nearest:
        plan.say(Say.NEAR_MISS, search.name, rows=lookup.nearest)
