"""A simulated user orders one of one thing, in any variant, so a basket is to them one row."""

import re
from dataclasses import replace
from typing import Any

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import DontCare
from slotwise.dialog.schema import Form, Task
from slotwise.simulator.goal_progress import SystemTurn


def as_one_row(task: Task, reply: SystemTurn, found: dict[str, Any]) -> SystemTurn:
    """A basket that holds just one of what the user found is given as that row's label."""
    if not (isinstance(task, Form) and (slot := task.basket)):
        return reply
    label = found.get(slot.source or "")
    only_that = re.compile(rf"1 . {re.escape(str(label))}( \([^()]*\))?")
    acts = [
        {**act, "values": {**act["values"], slot.name: label}}
        if only_that.fullmatch(str(act.get("values", {}).get(slot.name)))
        else act
        for act in reply.acts
    ]
    return replace(reply, acts=acts)


def at_the_basket(task: Task, reply: SystemTurn) -> tuple[UserAct, ...]:
    """The answer to "which size?" or "is that everything?", if the reply ends with one."""
    if not (isinstance(task, Form) and task.basket and reply.acts):
        return ()
    last = reply.acts[-1]
    if (last["act"], last.get("task")) == (Say.ASK, task.basket.source):
        return (UserAct(User.INFORM, last["task"], last["slot"], DontCare()),)
    is_done = (last["act"], last.get("task")) == (Say.CHECK_OUT, task.name)
    return (UserAct(User.START, task.name),) if is_done else ()
