"""A basket's part of a turn. Its form is open only at the checkout, so that a user can browse."""

from slotwise.dialog.acts import BASKET_EDITS, BotAct, Say, User
from slotwise.dialog.baskets import was_about_basket
from slotwise.dialog.events import AgendaChanged, Basket
from slotwise.dialog.forms import unanswered_attempt
from slotwise.dialog.schema import Errand, Form, Search
from slotwise.policy.basket_edits import BasketEditor
from slotwise.policy.plan import Plan
from slotwise.policy.search import has_new_constraints

_CHANGES = (Say.ADDED, Say.RECOUNTED, Say.REMOVED, Say.REPRICED)


def update(plan: Plan) -> None:
    """Keep each basket true to its table, and make the message's edits, once."""
    for source, form in plan.schema.baskets.items():
        state, lookup = plan.state, plan.lookups.get(source)
        basket, edits = state.task(form.name).basket, state.acts(*BASKET_EDITS, task=source)
        if not lookup or _awaits_order(plan, form):
            continue
        if lookup.is_down:
            if edits or (basket.lines and plan.form is form):
                plan.say(Say.UNAVAILABLE, source)
                plan.may_submit = False
            continue
        editor = BasketEditor(plan, form)
        # After a call that was never answered, the stock may have gone to this very order.
        is_refused = any(each.outcome == "failed" for each in state.results(form.name, "submit"))
        editor.review(lookup.held, heed_stock=is_refused or not unanswered_attempt(form, state))
        is_first = not (plan.results or _news(plan, form))
        if is_first and _is_emptied(plan, form):
            editor.empty()
        if is_first and edits:
            editor.edit(edits, lookup.edited)
        if editor.change.basket != basket or editor.change.told:
            plan.publish(editor.change)
        if _news(plan, form) or _waits(plan, form):
            plan.may_submit &= form.name not in state.stack


def report(plan: Plan) -> None:
    for source, form in plan.schema.baskets.items():
        state, news = plan.state, _news(plan, form)
        plan.acts += news
        if _awaits_order(plan, form) and state.acts(*BASKET_EDITS, task=source):
            plan.say(Say.NOT_YET, source)
        lines = state.task(form.name).basket.lines
        is_asked = state.acts(User.BASKET, task=source)
        is_taken_back = state.undone and was_about_basket(state, plan.schema.searches[source])
        is_changed = any(act.type in _CHANGES for act in news)
        if is_asked and not plan.says(Say.BASKET):
            plan.say(Say.BASKET, source, lines=lines)
        elif _is_emptied(plan, form) or is_taken_back or (is_changed and not _waits(plan, form)):
            plan.say(Say.SUBTOTAL, source, lines=lines)


def ask_next(plan: Plan) -> bool:
    """Ask what a line lacks, or whether that is all. Returns whether it asked."""
    for source, form in plan.schema.baskets.items():
        state, basket = plan.state, plan.state.task(form.name).basket
        assert form.basket
        if basket.question and basket.question.slot in (None, *plan.schema.searches[source].slots):
            plan.acts.append(basket.question)
            return True
        if plan.asked(form.name, Say.CHECK_OUT) and state.acts(User.DENY) and plan.is_silent:
            plan.say(Say.ASK, form.name, form.basket.name)
            return True
        if state.acts(User.HESITATE, task=form.name):  # a no to this drops the basket
            plan.publish(AgendaChanged(plan.schema.leading(state.stack, form.name)))
            plan.acts = [act for act in plan.acts if act.type is not Say.WAIT]
            plan.say(Say.RESUME, form.name)
            return True
        if (
            plan.form is form
            and basket.lines
            and _is_browsing(plan, form, plan.schema.searches[source])
        ):
            plan.publish(AgendaChanged(state.stack[:-1]))
        last = plan.acts[-1] if plan.acts else None
        is_told = last and last.task == source and _is_of_basket(plan, form, last)
        is_lost = plan.asked(form.name, Say.CHECK_OUT) and plan.says(Say.NOT_UNDERSTOOD)
        if (is_told or is_lost) and not plan.form and not plan.asks:
            plan.acts.append(
                BotAct(Say.CHECK_OUT, form.name) if basket.lines else BotAct(Say.ANYTHING_ELSE)
            )
            return True
    return False


def read_out(plan: Plan, form: Form) -> None:
    """Before a read-back: every line and the total, in place of the total alone."""
    if form.basket and (lines := plan.state.task(form.name).basket.lines):
        plan.acts = [act for act in plan.acts if act.type not in (Say.BASKET, Say.SUBTOTAL)]
        plan.say(Say.BASKET, form.basket.source, lines=lines)


def warn_unordered(plan: Plan) -> None:
    """Whoever leaves might think that to fill a basket was to order it."""
    for source, form in plan.schema.baskets.items():
        task = plan.state.task(form.name)
        is_unsent = not (task.booking or unanswered_attempt(form, plan.state))
        if task.basket.lines and is_unsent and plan.acts and plan.acts[-1].type is Say.BYE:
            plan.acts.insert(-1, BotAct(Say.UNORDERED, source))


def ran_short(plan: Plan, form: Form) -> bool:
    return any(act.type is Say.SOLD_OUT for act in _news(plan, form))


def _news(plan: Plan, form: Form) -> list[BotAct]:
    return [
        act for act in plan.state.basket_news if plan.schema.baskets.get(act.task or "") is form
    ]


def _awaits_order(plan: Plan, form: Form) -> bool:
    """An order has to be found before its lines can be changed."""
    return plan.form is not None and plan.form is plan.schema.errand_form(form.name, Errand.CHANGE)


def _waits(plan: Plan, form: Form) -> bool:
    return bool(plan.state.task(form.name).basket.waiting)


def _is_emptied(plan: Plan, form: Form) -> bool:
    forgotten = plan.state.acts(User.FORGET, task=form.name)
    return any(form.slots[act.slot].many for act in forgotten if act.slot)


def _is_of_basket(plan: Plan, form: Form, act: BotAct) -> bool:
    return act.type in (Say.BASKET, Say.SUBTOTAL) or act in _news(plan, form)


def _is_browsing(plan: Plan, form: Form, search: Search) -> bool:
    """The user has put in a first line, or gone back to searching, and is not checking out."""
    state = plan.state
    if state.acts(*User, task=form.name) or state.task(form.name).booking or not state.before:
        return False
    before = state.before.tasks.get(form.name)
    was_empty = not (before.basket if before else Basket()).lines
    return was_empty or has_new_constraints(plan, search)
