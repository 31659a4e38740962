"""The way in to a private search: asking for the proof, trying it, and saying how that went."""

from slotwise.dialog.acts import Say, User
from slotwise.dialog.constraints import exactly
from slotwise.dialog.events import CallRequested, SlotsSet
from slotwise.dialog.privacy import given, proof_of, signed_in
from slotwise.dialog.schema import Search
from slotwise.policy.details import known_details
from slotwise.policy.plan import Plan
from slotwise.policy.search import is_addressed
from slotwise.values import SHAPED


def try_proof(plan: Plan) -> bool:
    """A right proof and a wrong one make the same call, which counts the try or refuses it."""
    for search in (plan.schema.searches[name] for name in plan.lookups):
        proof, lookup = proof_of(search, plan.state), plan.lookups[search.name]
        is_tried = plan.state.results(search.name, "prove")
        if proof and is_shut(plan, search) and not (is_tried or lookup.is_down):
            plan.call = CallRequested("prove", search.name, None, proof, is_right=lookup.is_proved)
            return True
    return False


def stand_guard(plan: Plan, search: Search) -> bool:
    """Whether the user wants rows that they may not see yet. If so, this is all that is said."""
    if not (search.privacy and is_shut(plan, search)):
        return False
    name, prove, tries = search.name, search.privacy.prove, plan.state.results(search.name, "prove")
    if plan.lookups[name].is_down or (tries and tries[0].outcome != "ok"):
        plan.say(Say.UNAVAILABLE, name)
    elif not prove:
        plan.say(Say.SIGN_IN, name)
    elif tries:
        plan.publish(SlotsSet(name, dict.fromkeys(prove)))
        plan.say(Say.TOO_MANY_TRIES if tries[0].is_refused else Say.NOT_PROVED, name)
        if not (tries[0].is_refused or _is_owner(plan, search)):
            plan.say(Say.ASK, name, prove[0])
    else:
        _ask(plan, search, prove)
    return True


def _ask(plan: Plan, search: Search, prove: tuple[str, ...]) -> None:
    known, said = given(search, plan.state), plan.state.task(search.name).constraints
    missing = [slot for slot in prove if slot not in known]
    for name in (each for each in missing if each in said):
        plan.say(Say.REFUSE, search.name, name, reason="needed")
        plan.publish(SlotsSet(search.name, {name: None}))
    if not missing:
        return
    slot = search.slots[missing[0]]
    earlier = known_details(plan).get(slot.type) if slot.type in SHAPED else None
    # It is offered and not assumed, since a wrong try would count against it.
    if earlier and slot.holds(earlier) and not plan.asked(search.name, Say.CHECK):
        plan.say(Say.CHECK, search.name, slot.name, constraint=exactly(earlier), manner="known")
    else:
        plan.say(Say.ASK, search.name, slot.name)


def is_shut(plan: Plan, search: Search) -> bool:
    state, proof = plan.state, proof_of(search, plan.state)
    is_admitted = proof and proof == state.task(search.name).validated
    if not (search.privacy and _is_wanted(plan, search)) or is_admitted:
        return False
    # A signed-in user may still prove a row that is not theirs, as one made as a guest.
    return not _is_owner(plan, search) or bool(proof and not plan.lookups[search.name].count)


def _is_owner(plan: Plan, search: Search) -> bool:
    return bool(search.privacy and search.privacy.owner and signed_in(plan.state))


def _is_wanted(plan: Plan, search: Search) -> bool:
    """The message is about it or leads back to it, or the open form needs a row of it."""
    form = plan.form
    held = plan.state.task(form.name).rows if form else {}
    slots = form.slots.values() if form else ()
    is_needed = any(slot.source == search.name and slot.name not in held for slot in slots)
    is_resumed = plan.state.active == search.name and (
        plan.state.undone or plan.started(search.name)
    )
    is_answered = plan.asked(search.name, Say.CHECK) and plan.state.acts(User.AFFIRM, User.DENY)
    return is_addressed(plan, search) or is_needed or is_resumed or bool(is_answered)
