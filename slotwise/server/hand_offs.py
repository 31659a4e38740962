"""What a hand-off does to a turn: the bot falls silent for a person, or takes a contact."""

import re
from collections.abc import Callable
from dataclasses import replace

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.bus import Step
from slotwise.dialog.events import BotSaid, Decided, Event, HandedOff, Understood, UserSaid
from slotwise.dialog.history import replay
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.server.inbox import Inbox, is_relayed
from slotwise.server.store import ConversationHead
from slotwise.values import SHAPED

_AWAY, _TAKEN = BotAct(Say.NOBODY_THERE), BotAct(Say.CONTACT_TAKEN)

Run = Callable[[State, Event], Step]


class HandOffs:
    """For one turn's bot."""

    def __init__(self, inbox: Inbox, schema: Schema, run: Run) -> None:
        self._inbox, self._schema, self._run = inbox, schema, run

    def step(
        self, head: ConversationHead, event: Event, now: float
    ) -> tuple[ConversationHead, Step]:
        if head.held_until <= now:
            head = replace(head, person=None)
        if isinstance(event, UserSaid) and head.handed_at is not None:
            for_person = (event, Understood((UserAct(User.HUMAN),)))
            if head.person and self._inbox.presence().get(head.person):
                silence = (*for_person, Decided(()), BotSaid(""))
                return head, Step(replay(silence, head.state), silence, {})
            if contact := self._contact_in(event.text, head):
                known = dict.fromkeys([*(head.contact or "").split(", "), *contact])
                head = replace(head, person=None, contact=", ".join([*filter(None, known)][-4:]))
                return head, self._saying(head.state, for_person, _TAKEN)
            if head.person:  # who has left without handing it back
                return replace(head, person=None), self._saying(head.state, for_person, _AWAY)
        step = self._run(head.state, event)
        if not any(isinstance(each, HandedOff) for each in step.events):
            return head, step
        head = replace(head, handed_at=head.handed_at or now)
        if step.state.pending or not self._is_unattended(step.state):
            return head, step
        decided = next(at for at, each in enumerate(step.events) if isinstance(each, Decided))
        return head, self._saying(head.state, step.events[:decided], *step.state.decided, _AWAY)

    def _is_unattended(self, state: State) -> bool:
        """A bot whose inbox nobody uses, or that has its own words, may hand off in another way."""
        presence = self._inbox.presence()
        is_ours = presence and Say.HAND_OFF not in self._schema.responses
        return bool(is_ours and (is_relayed(state) or not any(presence.values())))

    def _contact_in(self, text: str, head: ConversationHead) -> list[str]:
        """If it answers the request for one, or the message is nothing else."""
        pattern = "|".join(shape.regex for shape in SHAPED.values() if shape.is_personal)
        found = [each[0] for each in re.finditer(pattern, text)]
        if not found or head.state.question:
            return []
        is_bare = not self._schema.language.words.telling(re.sub(pattern, " ", text))
        is_wanted = head.person or _AWAY in head.state.decided or _TAKEN in head.state.decided
        return found if is_wanted or (is_bare and self._is_unattended(head.state)) else []

    def _saying(self, state: State, events: tuple[Event, ...], *acts: BotAct) -> Step:
        before = Step(replay(events, state), events, {})
        return before.then(self._run(before.state, Decided(acts)))
