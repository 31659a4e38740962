"""What an intent to compare rows, or to sum them up, makes of the acts of a message's spans."""

from collections.abc import Iterable, Mapping, Sequence

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.schema import Search
from slotwise.language.concepts import Concept
from slotwise.values import ORDERED

OF_ROWS = (User.COMPARE, User.SIMILAR, User.REJECT)
FIGURES = (User.AVERAGE, User.RANGE, User.TOTAL)

MOST_COMPARED = 5
MONEY = "money"  # as the language's units call that kind

_NAMING_A_COLUMN = (User.REQUEST, User.OPTIONS, User.LOWEST, User.HIGHEST)


def without_stray_top(kind: str, acts: Sequence[UserAct]) -> list[UserAct]:
    """A number is one of rows only beside a ranking or a list, and not in "we need 7 seats"."""
    is_ranked = any(act.type in (User.LOWEST, User.HIGHEST) for act in acts)
    is_of_rows = is_ranked or kind in (User.LIST, User.COMPARE)
    return [act for act in acts if is_of_rows or act.type is not User.TOP]


def of_rows(kind: User, acts: Sequence[UserAct], search: Search) -> list[UserAct]:
    """With the intent's own act, unless the message says which row it turns down or turns to."""
    if kind is User.REJECT and any(act.type in (User.REJECT, User.CHOOSE) for act in acts):
        return list(acts)
    kinds = {act.type for act in acts}
    if kind is User.SIMILAR and kinds == {User.SAME}:  # it says itself what is to stay
        return [UserAct(User.ALTERNATIVES, search.name), *acts]
    top = next((act for act in acts if act.type is User.TOP), None)
    if kind is User.COMPARE and top and top.count:  # "the first two"
        places = range(1, min(top.count, MOST_COMPARED) + 1)
        rows = [UserAct(User.CHOOSE, search.name, position=place) for place in places]
        acts = [*(act for act in acts if act is not top and not act.position), *rows]
    return [UserAct(kind, search.name), *acts]


def with_figure(
    kind: User,
    acts: Sequence[UserAct],
    guesses: Iterable[UserAct],
    search: Search,
    concepts: Mapping[str, Concept],
) -> list[UserAct]:
    """Its column is the one that was asked about, or that nearly was, or else the price."""

    def as_figure(act: UserAct) -> UserAct:
        slot = search.columns.get(act.slot or "") if act.task == search.name else None
        is_scale = slot and (slot.order or slot.type in ORDERED)
        is_named = is_scale and act.type in _NAMING_A_COLUMN
        return UserAct(kind, act.task, act.slot) if is_named else act

    found = list(dict.fromkeys(map(as_figure, acts)))
    if any(act.type is kind for act in found):
        return found
    prices = (name for name, each in concepts.items() if each.measures == MONEY and each.leads)
    others = sorted(guesses, key=lambda act: -act.score)
    others += [UserAct(User.REQUEST, search.name, name) for name in prices]
    figures = (act for act in map(as_figure, others) if act.type is kind)
    return [*found, next(figures, UserAct(User.REQUEST))]
