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
from slotwise.server.inbox import Inbox
from slotwise.server.store import ConversationHead
from slotwise.values import SHAPED

_AWAY = BotAct(Say.NOBODY_THERE)

Run = Callable[[State, Event], Step]


class HandOffs:
    """For one turn's bot."""

    def __init__(self, inbox: Inbox, schema: Schema, run: Run) -> None:
        self._inbox, self._schema, self._run = inbox, schema, run

    def step(
        self, head: ConversationHead, event: Event, now: float
    ) -> tuple[ConversationHead, Step]:
        if isinstance(event, UserSaid) and head.handed_at is not None:
            for_person = (event, Understood((UserAct(User.HUMAN),)))
            if head.person and self._inbox.presence().get(head.person):
                silence = (*for_person, Decided(()), BotSaid(""))
                return head, Step(replay(silence, head.state), silence, {})
            if contact := self._contact_in(event.text, head):
                head = replace(head, person=None, contact=contact)
                return head, self._saying(head.state, for_person, BotAct(Say.CONTACT_TAKEN))
            if head.person:  # who has left without handing it back
                return replace(head, person=None), self._saying(head.state, for_person, _AWAY)
        step = self._run(head.state, event)
        if not any(isinstance(each, HandedOff) for each in step.events):
            return head, step
        head = replace(head, handed_at=head.handed_at or now)
        if step.state.pending or not self._is_unattended():
            return head, step
        decided = next(at for at, each in enumerate(step.events) if isinstance(each, Decided))
        return head, self._saying(head.state, step.events[:decided], *step.state.decided, _AWAY)

    def _is_unattended(self) -> bool:
        """A bot whose inbox nobody uses, or that has its own words, may hand off in another way."""
        presence = self._inbox.presence()
        is_ours = presence and Say.HAND_OFF not in self._schema.responses
        return bool(is_ours and not any(presence.values()))

    def _contact_in(self, text: str, head: ConversationHead) -> str | None:
        """If it answers the request for one, or the message is nothing else."""
        pattern = "|".join(shape.regex for shape in SHAPED.values() if shape.is_personal)
        found = [each[0] for each in re.finditer(pattern, text)]
        if not found or head.state.asked_slot(self._schema):
            return None
        is_bare = not self._schema.language.words.telling(re.sub(pattern, " ", text))
        is_wanted = head.person or _AWAY in head.state.decided
        return ", ".join(found) if is_wanted or (is_bare and self._is_unattended()) else None

    def _saying(self, state: State, events: tuple[Event, ...], *acts: BotAct) -> Step:
        before = Step(replay(events, state), events, {})
        return before.then(self._run(before.state, Decided(acts)))
