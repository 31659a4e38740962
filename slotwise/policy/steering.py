"""How a reply ends: with whatever the conversation now waits for."""

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Search
from slotwise.policy import filling, searching
from slotwise.policy.plan import Plan


def move_on(plan: Plan) -> None:
    if plan.form:
        filling.continue_form(plan, plan.form)
        return
    search = plan.schema.searches.get(plan.state.active or "")
    if search and not searching.is_addressed(plan, search):
        _return_to_search(plan, search)
    if plan.asks:
        return
    if waiting := _form_to_resume(plan, search):
        plan.say(Say.RESUME, waiting)
    elif plan.is_silent:
        _answer_bare_stance(plan)
    elif plan.acts[-1].type in (Say.DONE, Say.CANCELLED, Say.UNDONE):
        plan.say(Say.ANYTHING_ELSE)


def _return_to_search(plan: Plan, search: Search) -> None:
    """After a message that was about something else."""
    state = plan.state
    question = plan.asked(search.name, Say.ASK)
    started_by_action = any(result.start == search.name for result in state.calls)
    if state.undone:
        searching.restate(plan, search)
    elif started_by_action or plan.asked(search.name, Say.CHECK):
        searching.advance(plan, search)
    elif question and question.slot and not plan.says(Say.WELCOME):
        searching.ask(plan, search, search.slots[question.slot])


def _form_to_resume(plan: Plan, search: Search | None) -> str | None:
    """A form that a search interrupted, unless the user has just passed over that very offer."""
    forms = [name for name in plan.state.stack if name in plan.schema.forms]
    busy = search and searching.is_addressed(plan, search)
    return forms[-1] if forms and not (busy and plan.asked(forms[-1], Say.RESUME)) else None


def _answer_bare_stance(plan: Plan) -> None:
    """A yes or a no that answers no question of a task."""
    state, search = plan.state, plan.state.topic(plan.schema)
    wrapping_up = plan.asked(None, Say.ANYTHING_ELSE)
    just_offered = any(act.type is Say.OFFER for act in state.decided)
    if state.acts(User.DENY) and search and just_offered:
        searching.offer_another(plan, search)
    elif state.acts(User.DENY) and wrapping_up:
        plan.say(Say.BYE)
    elif wrapping_up or not (state.stack or state.calls):
        plan.say(Say.HELP)
    else:
        plan.say(Say.ANYTHING_ELSE)
