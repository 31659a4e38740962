"""Whether the user wants a form to go on, and whether they want it carried out."""

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.forms import filled, value_of
from slotwise.dialog.schema import Form
from slotwise.policy.plan import Plan

_SECOND_THOUGHTS = (User.DENY, User.UNDO, User.WHY, User.REPEAT, User.HUMAN, User.FORGET)


def is_engaged(plan: Plan, form: Form) -> bool:
    """Whether the user is in this form, rather than yet to say that they want it back."""
    state = plan.state
    if state.undone or state.acts(*User, task=form.name) or is_taken_up(plan, form):
        return True
    return not (state.closed or plan.asked(form.name, Say.RESUME))


def agreed_form(plan: Plan) -> Form | None:
    """The form whose values were read back, are unchanged, and have now had a plain yes."""
    state, question = plan.state, plan.state.question
    if not (question and question.task in state.stack and state.acts(User.AFFIRM)):
        return None
    form = plan.schema.forms.get(question.task or "")
    # Only a failed submission was confirmed before: a yes to retrying a check is no consent.
    resubmits = question.type is Say.RETRY and question.purpose == "submit"
    read_back = resubmits or question.type is Say.CONFIRM
    if not (form and read_back and question.filled == filled(form, state)):
        return None
    return None if any(_hedges(plan, form, act) for act in state.heard) else form


def needs_no_yes(plan: Plan, form: Form) -> bool:
    """A form with no `confirm` is carried out by the message that completes it, and only once."""
    state = plan.state
    task = state.task(form.name)
    if form.confirm or task.attempted or task.is_assumed or state.undone:
        return False
    if state.message and state.message.opinion and state.message.opinion.acts:
        return False  # a language model read the message, and cannot consent for the user
    if plan.asked(form.name, Say.CONFIRM) and not state.changed(form.name):
        return False
    return form.is_scripted or is_taken_up(plan, form)


def is_taken_up(plan: Plan, form: Form) -> bool:
    state = plan.state
    return bool(
        state.changed(form.name)
        or plan.started(form.name)
        or state.acts(User.RESUME)
        or (state.acts(User.AFFIRM) and plan.asked(form.name, Say.RESUME, Say.RETRY))
    )


def _hedges(plan: Plan, form: Form, act: UserAct) -> bool:
    """ "Yes, but ...": whatever follows may have been misheard, or may name no row."""
    if act.type is User.INFORM and act.task == form.name and act.slot:
        said = value_of(form.slots[act.slot], act.constraint)
        return said != filled(form, plan.state).get(act.slot)
    if act.type is User.CHOOSE and act.task in form.sources:
        held = {row.key for row in plan.state.task(form.name).rows.values()}
        chosen = {row.key for row in plan.lookups[act.task].chosen}
        return not (chosen and chosen <= held)
    return act.type in _SECOND_THOUGHTS
