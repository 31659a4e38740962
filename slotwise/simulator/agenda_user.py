"""The agenda-based user (Schatzmann et al., 2007), with the behaviours of PyDial's benchmark.

It is kept for evaluation: no policy trains against it, and no figure is mended by changing it.
"""

from dataclasses import replace
from random import Random

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import DontCare
from slotwise.simulator.goal_progress import YES_OR_NO, GoalProgress

THIS = "this"  # the name of an act that leaves its slot unsaid, as in "I don't care"

# Each user's chance of each behaviour is drawn from its range, in this order.
_BEHAVIOURS = {
    "add": (0.2, 0.7),  # another item of the agenda, to an inform or a yes
    "greet": (0.3, 0.7),
    "relax": (0.5, 0.8),
    "mention_change": (0.4, 0.6),
    "alternative": (0.01, 0.3),
    "confirm": (0.01, 0.3),
    "add_request": (0.2, 0.4),
    "omit_slot": (0.7, 0.9),
}


class AgendaUser:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._chances = {name: rng.uniform(*span) for name, span in _BEHAVIOURS.items()}
        self.relaxes = self._does("relax")

    def speak(self, progress: GoalProgress) -> tuple[UserAct, ...]:
        """Nothing, once it has what it came for."""
        agenda = [*map(progress.inform, dict.fromkeys([*progress.misheard, *progress.untold]))]
        if progress.booked is not None:
            return ()
        if not progress.kinds:
            greeting = [UserAct(User.GREET)] if self._does("greet") else []
            return (*greeting, *agenda[:1], *self._more(agenda[1:]))
        if progress.kinds & YES_OR_NO:
            if corrections := [act for act in agenda if act.slot in progress.wrong]:
                return (UserAct(User.DENY), *corrections)
            return (UserAct(User.AFFIRM), *self._more(agenda))
        if progress.asked:
            rest = [act for act in agenda if act.slot not in progress.asked]
            return (*(self._answer(progress, slot) for slot in progress.asked), *self._more(rest))
        if progress.offer:
            return self._request_details(progress)
        if progress.changed_mind and Say.NO_MATCH not in progress.kinds:
            mentioned = agenda[:1] if self._does("mention_change") else []
            return (UserAct(User.ALTERNATIVES), *mentioned)
        agenda = agenda or [*map(progress.inform, self._some(list(progress.constraints)))]
        return (*agenda[:1], *self._more(agenda[1:]))

    def _answer(self, progress: GoalProgress, slot: str) -> UserAct:
        act = progress.inform(slot)
        is_terse = isinstance(act.constraint, DontCare) and self._does("omit_slot")
        return replace(act, name=THIS) if is_terse else act

    def _request_details(self, progress: GoalProgress) -> tuple[UserAct, ...]:
        if Say.OFFER in progress.kinds and self._does("alternative"):
            return (UserAct(User.ALTERNATIVES),)
        if Say.OFFER in progress.kinds and progress.constraints and self._does("confirm"):
            return tuple(map(progress.request, self._some(list(progress.constraints))))
        requests = [*map(progress.request, progress.unanswered)]
        return (*requests[:1], *self._more(requests[1:], "add_request"))

    def _more(self, agenda: list[UserAct], behaviour: str = "add") -> list[UserAct]:
        count = 0
        while count < len(agenda) and self._does(behaviour):
            count += 1
        return agenda[:count]

    def _some(self, slots: list[str]) -> list[str]:
        return self._rng.sample(slots, min(len(slots), 1))

    def _does(self, behaviour: str) -> bool:
        return self._rng.random() < self._chances[behaviour]
