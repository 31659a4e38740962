"""What a user knows of one goal as a dialog goes on. Either kind of user decides from this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import Constraint, DontCare
from slotwise.dialog.logged import comparable
from slotwise.simulator.evaluator import broken, meets
from slotwise.simulator.goals import Goal

_ABOUT_A_ROW = {Say.OFFER, Say.DESCRIBE, Say.ANSWER}
_NAMING_THE_CONSTRAINTS = {Say.COUNT, Say.NO_MATCH, Say.NO_MORE}
_READING_BACK = {Say.CONFIRM, Say.NOTED, Say.RETRY}
YES_OR_NO = {Say.CHECK, Say.CONFIRM, Say.PROPOSE, Say.RETRY, Say.RESUME}


@dataclass(frozen=True)
class SystemTurn:
    """What a user is shown of a reply. The fields are those of a reply's JSON."""

    acts: Sequence[Mapping[str, Any]] = ()
    offer: Mapping[str, Any] | None = None
    state: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    text: str = ""


class GoalProgress:
    """`slots` can be constrained, and `answers` only asked about.

    One who `relaxes` gives a constraint up where nothing matches, and does not change it.
    """

    def __init__(
        self,
        goal: Goal,
        slots: Sequence[str],
        answers: Sequence[str] = (),
        *,
        is_form: bool = False,
        relaxes: bool = False,
    ) -> None:
        self.goal, self.slots, self.answers, self.is_form = goal, slots, answers, is_form
        self.constraints = dict(goal.constraints)
        self.told: dict[str, Constraint] = {}
        self.offer: Mapping[str, Any] | None = None  # only a row that suits
        self.answered: set[str] = set()
        self.booked: Mapping[str, Any] | None = None
        self.amended: Mapping[str, Any] | None = None  # the booking that was changed or cancelled
        self.spoke: tuple[UserAct, ...] = ()
        self.is_taken_up = False  # the bot has said something of this task

        # Of the latest reply.
        self.kinds: set[str] = set()
        self.asked: list[str] = []
        self.right: set[str] = set()
        self.wrong: set[str] = set()
        self.changed_mind = False

        self._misheard: dict[str, None] = {}
        self._held: Mapping[str, Any] = {}
        self._change, self._fallback = goal.change, goal.fallback
        if relaxes and goal.fallback:
            self._fallback = goal.fallback[0], DontCare()

    def constraint(self, slot: str) -> Constraint:
        return self.constraints.get(slot, DontCare())

    @property
    def misheard(self) -> list[str]:
        """The slots that the bot has wrong, or that are no longer wanted as they were told."""
        stale = (
            slot for slot, constraint in self.told.items() if constraint != self.constraint(slot)
        )
        return list(dict.fromkeys([*self._misheard, *stale]))

    @property
    def untold(self) -> list[str]:
        return [
            slot for slot in self.constraints if slot not in self.told and slot not in self.right
        ]

    @property
    def unanswered(self) -> list[str]:
        return [slot for slot in self.goal.requests if slot not in self.answered]

    @property
    def is_done(self) -> bool:
        return self.booked is not None or bool(self.offer and not self.unanswered)

    def inform(self, slot: str) -> UserAct:
        return UserAct(User.INFORM, self.goal.task, slot, self.constraint(slot))

    def request(self, slot: str) -> UserAct:
        return UserAct(User.REQUEST, self.goal.task, slot)

    def say(self, acts: tuple[UserAct, ...]) -> None:
        self.spoke = acts
        for act in acts:
            if act.type is User.INFORM and act.slot and act.constraint:
                self.told[act.slot] = act.constraint
                self._misheard.pop(act.slot, None)

    def hear(self, prompt: SystemTurn) -> bool:
        """Returns whether the reply was of any use."""
        task = self.goal.task
        own = [act for act in prompt.acts if act.get("task") == task]
        self.kinds = {act["act"] for act in prompt.acts if act.get("task") in (None, task)}
        self.asked, self.right, self.wrong, self.changed_mind = [], set(), set(), False
        self.is_taken_up |= bool(own)
        for act in own:
            self._note(act, prompt)
        if self.kinds & _NAMING_THE_CONSTRAINTS:
            for slot, held in prompt.state.get(task, {}).items():
                if held != DontCare().as_json():
                    self._weigh(slot, held)
        is_vain = Say.NO_MATCH in self.kinds and not self.wrong
        if is_vain and self._fallback:
            self._reconsider(*self._fallback)
            self._fallback = None
        if self.offer and self._change:
            self._reconsider(*self._change)
            self._change = None
        if Say.NOT_UNDERSTOOD in self.kinds:
            for lost in self.spoke:
                self.told.pop(lost.slot or "", None)
        self._misheard |= dict.fromkeys(slot for slot in self.slots if slot in self.wrong)
        self._held = prompt.state.get(task, {})
        is_lost = Say.NOT_UNDERSTOOD in self.kinds or (is_vain and not self.changed_mind)
        return bool(own) and not is_lost

    def _note(self, act: Mapping[str, Any], prompt: SystemTurn) -> None:
        kind, slot = act["act"], act.get("slot", "")
        if kind == Say.ASK:
            self.asked.append(slot)
        elif kind == Say.CHECK:
            self._weigh(slot, act.get("value"))
        elif kind == Say.REFUSE:
            self.wrong.add(slot)
        elif kind == Say.PROPOSE and self.is_form:
            is_right = any(
                meets(self.constraint(slot).as_json(), c) for c in (prompt.offer or {}).values()
            )
            (self.right if is_right else self.wrong).add(slot)
        elif kind in _READING_BACK:
            cells = act.get("values", {})
            faults = broken(self.constraints, cells)
            self.wrong.update(faults)
            self.right.update(name for name in cells if name not in faults)
        elif kind in _ABOUT_A_ROW and prompt.offer:
            self._consider(prompt.offer)
            if self.offer and kind == Say.ANSWER:
                self.answered.add(slot)
        elif kind == Say.DONE:
            self.booked, self.amended = act.get("values", {}), act.get("booking")
        elif kind == Say.MESSAGE and self.is_form and self.goal.task not in prompt.state:
            # An action spoke for itself, and the form is gone.
            self.booked = {
                **{s: constraint.as_json() for s, constraint in self.told.items()},
                **self._held,
            }

    def _weigh(self, slot: str, held: Any) -> None:
        is_right = comparable(held) == comparable(self.constraint(slot).as_json())
        (self.right if is_right else self.wrong).add(slot)

    def _consider(self, row: Mapping[str, Any]) -> None:
        if row != self.offer:
            self.answered = set()
        faults = broken(self.constraints, row)
        self.wrong.update(faults)
        self.offer = None if faults else row

    def _reconsider(self, slot: str, constraint: Constraint) -> None:
        self.constraints[slot] = constraint
        self.changed_mind = True
        if not self.offer or broken(self.constraints, self.offer):
            self.offer, self.answered = None, set()
            self.wrong.add(slot)
