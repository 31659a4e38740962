"""Who the user is, and what they have given to prove that a row is theirs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State
from slotwise.values import Cell

IDENTITY = "identity"  # the key of a message's metadata that has the server's verified claims
MARKS = " #-()"  # people write a number or a code with these or without them


def claims_of(state: State) -> Mapping[str, Any]:
    """What is verified of the user who sent the latest message."""
    claims = state.message.metadata.get(IDENTITY) if state.message else state.claims
    return claims if isinstance(claims, Mapping) else {}


def signed_in(state: State) -> str | None:
    """The `sub` of the user who sent the latest message."""
    subject = claims_of(state).get("sub")
    return None if subject in (None, "") else str(subject)


def plain(value: Cell) -> str:
    """A proof as it is compared. In an email address, every mark counts."""
    text = str(value).strip().lower()
    return text if "@" in text else text.translate(dict.fromkeys(map(ord, MARKS)))


def given(search: Search, state: State) -> dict[str, Cell]:
    """The parts of the proof that have one exact value. A range or a choice would be many tries."""
    said = state.task(search.name).constraints
    return {
        name: constraint.values[0]
        for name in (search.privacy.prove if search.privacy else ())
        if isinstance(constraint := said.get(name), OneOf) and len(constraint.values) == 1
        if search.slots[name].holds(constraint.values[0]) and plain(constraint.values[0])
    }


def proof_of(search: Search, state: State) -> dict[str, Cell]:
    """Empty until all of it is given."""
    parts = given(search, state)
    return parts if search.privacy and len(parts) == len(search.privacy.prove) else {}


def with_proof_acts(search: Search, state: State) -> tuple[UserAct, ...]:
    """The message's acts, as they are meant of a search whose proof singles a row out.

    Beside a proof, another column's value is a question: "has W12 been sent?" An owner can search
    all their rows again, and a guest can ask for another, so those take the proof back.
    """
    assert search.privacy
    name, prove, held = search.name, search.privacy.prove, state.task(search.name).constraints
    is_owner = bool(search.privacy.owner and signed_in(state))
    heard = [act if is_owner else _as_number(search, state, act) for act in state.heard]
    told = {act.slot for act in heard if (act.type, act.task) == (User.INFORM, name)}
    tasks = (name, None) if state.active == name else (name,)
    asked = {act.type for act in state.acts(*User) if act.task in tasks}
    if is_owner and told.isdisjoint(prove):
        is_widened = told or asked & {User.ALTERNATIVES, User.LIST, User.START}
        dropped = prove if is_widened else ()
    else:
        heard = [_as_question(search, act) for act in heard]
        dropped = tuple(slot for slot in held if slot not in prove and told & {*prove})
        dropped += prove[:1] if User.ALTERNATIVES in asked and told.isdisjoint(prove) else ()
    return (*heard, *(UserAct(User.FORGET, name, slot) for slot in dropped if slot in held))


def _as_number(search: Search, state: State, act: UserAct) -> UserAct:
    """To name a row by a number that is not the one given so far is to give that number."""
    assert search.privacy
    number = next((name for name in search.privacy.prove if search.named_by == (name,)), None)
    is_named = (act.type, act.task) == (User.CHOOSE, search.name)
    if not (number and is_named and isinstance(act.constraint, OneOf)):
        return act
    is_known = plain(act.constraint.values[0]) == plain(given(search, state).get(number, ""))
    return act if is_known else replace(act, type=User.INFORM, slot=number)


def _as_question(search: Search, act: UserAct) -> UserAct:
    is_wish = (act.type, act.task) == (User.INFORM, search.name) and act.slot in search.features
    return replace(act, type=User.REQUEST, constraint=None, name=None) if is_wish else act
