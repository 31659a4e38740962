"""What a message's acts amount to, given the choices that the bot has just put to the user."""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.dialog.acts import LIKELY, BotAct, Say, User, UserAct

PLAUSIBLE = 0.2

Acts = tuple[UserAct, ...]

_INTENTS = (User.START, User.FAQ)


def hear(acts: Acts, reply: Sequence[BotAct], withheld: Acts) -> tuple[Acts, Acts]:
    """The acts to go by, and those to withhold until the user has said which intent they meant."""
    offered = _options(reply)
    acts = tuple(_pointed_at(act, offered) for act in acts)
    if any(act.type is Say.WHICH_INTENT for act in reply) and (meant := _settled(acts, offered)):
        rejected = {option.task for option in offered if option != meant}
        said = [act for act in acts if act.type not in _INTENTS]
        restated = {(act.task, act.slot) for act in said}
        kept = [
            act
            for act in withheld
            if act.task and act.task not in rejected and (act.task, act.slot) not in restated
        ]
        return (meant, *kept, *said), ()
    if unsure := rivals(acts):
        return unsure, tuple(act for act in acts if act.type not in _INTENTS)
    return acts, ()


def rivals(acts: Acts) -> Acts:
    """The two intents that a message could equally be, if it has no surer one."""
    best = _intents(acts)[:2]
    return best if len(best) == 2 and best[0].score <= LIKELY else ()


def _intents(acts: Acts) -> Acts:
    plausible = (act for act in acts if act.type in _INTENTS and act.score >= PLAUSIBLE)
    return tuple(sorted(plausible, key=lambda act: -act.score))


def as_option(act: UserAct) -> UserAct:
    return replace(act, span=None, score=1.0)


def _options(reply: Sequence[BotAct]) -> Acts:
    """What "the first one" can mean, unless the reply listed rows."""
    if any(act.type in (Say.LIST, Say.NEAR_MISS) for act in reply):
        return ()
    return next((act.options for act in reversed(reply) if act.options), ())


def _pointed_at(act: UserAct, offered: Acts) -> UserAct:
    if act.type is not User.CHOOSE or not act.position or not offered:
        return act
    if abs(act.position) > len(offered):
        return replace(act, task=None)
    index = act.position - 1 if act.position > 0 else act.position
    return replace(offered[index], score=act.score)


def _settled(acts: Acts, offered: Acts) -> UserAct | None:
    """Once there are only two to choose from, it is enough that one of them is ahead."""
    best = _intents(acts)
    if not best or (len(best) > 1 and best[0].score == best[1].score):
        return None
    option = as_option(best[0])
    return option if option in offered else None
