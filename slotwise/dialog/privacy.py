"""Who the user is, and what they have given to prove that a row is theirs."""

from collections.abc import Iterator, Mapping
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


def with_proof_acts(search: Search, state: State) -> Iterator[UserAct]:
    """The message's acts, with what they mean for the proof.

    To name a row by its number is to give that number, and to ask for others is to take it back.
    """
    assert search.privacy
    prove, known = search.privacy.prove, given(search, state)
    is_owner = search.privacy.owner and signed_in(state)
    number = next((name for name in prove if search.named_by == (name,)), None)
    heard = list(state.heard)
    for at, act in enumerate(heard if number and not is_owner else ()):
        if (act.type, act.task) == (User.CHOOSE, search.name) and isinstance(act.constraint, OneOf):
            is_known = plain(act.constraint.values[0]) == plain(known.get(str(number), ""))
            heard[at] = act if is_known else replace(act, type=User.INFORM, slot=number)
    yield from heard
    widening = (User.ALTERNATIVES, User.LIST, User.START) if is_owner else (User.ALTERNATIVES,)
    owners = (search.name, None) if state.active == search.name else (search.name,)
    is_widened = any(act.task in owners for act in state.acts(*widening))
    if is_widened and not any(act.type is User.INFORM and act.slot in prove for act in heard):
        dropped = [name for name in known if is_owner or name == prove[0]]
        yield from (UserAct(User.FORGET, search.name, name) for name in dropped)
