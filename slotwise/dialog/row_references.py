"""Settles which rows a message is about: "compare them", "cheaper than that", "is it in blue?".

After this, a CHOOSE may give its row by key, in `name`. A relative request has its own row, given
in any of the ways that a CHOOSE has, and a superlative that ranks a few rows is a COMPARE.
"""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.dialog.acts import LIKELY, Say, User, UserAct
from slotwise.dialog.constraints import values_in
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.state import State
from slotwise.language.tokens import words_in
from slotwise.values import NUMERIC, ORDERED

MOST_COMPARED = 5

RELATIVE = (User.LESS, User.MORE, User.SIMILAR)
STATISTICS = (User.AVERAGE, User.RANGE, User.TOTAL)

_OF_THE_TOPIC = (User.COMPARE, User.SIMILAR, User.REJECT, User.TOP, User.EXPLAIN)
_OF_THE_MATCHES = (User.LIST, User.COUNT, User.ALTERNATIVES)
_SUPERLATIVES = {User.LESS: User.LOWEST, User.MORE: User.HIGHEST}
_RANKING = (*_SUPERLATIVES, *_SUPERLATIVES.values())
_CONSTRAINING = (User.INFORM, User.SAME, User.FORGET, User.WISH)
# A message with no other acts than these can be about the variants of one thing.
_OF_ONE_THING = (
    *_CONSTRAINING,
    User.CHOOSE,
    User.REQUEST,
    User.OPTIONS,
    User.DESCRIBE,
    User.START,
    User.SIMILAR,
)

Acts = list[UserAct]


def settle_rows(schema: Schema, state: State, implied: Sequence[UserAct]) -> tuple[UserAct, ...]:
    topic = state.topic(schema)
    heard = [_of_topic(act, topic, state) for act in state.heard] if topic else [*state.heard]
    for search in schema.searches.values():
        own = [act for act in heard if act.task == search.name and act.score > LIKELY]
        unsaid = [act for act in implied if act.task == search.name]
        acts = [_answerable(search, act) for act in own]
        acts = _against_a_row(search, state, _of_several(search, state, acts))
        if (acts := _of_one_thing(search, state, acts, unsaid)) != own:
            heard = [act for act in heard if act not in own] + acts
    return tuple(heard)


def with_plural_question(schema: Schema, state: State) -> tuple[UserAct, ...]:
    """After a list, "what do they cost?" is of all its rows, and "what does it cost?" is not."""
    search, words = state.topic(schema), schema.language.words
    if not (search and state.message and state.acts(User.REQUEST, task=search.name)):
        return state.heard
    task, said = state.task(search.name), words_in(state.message.text)
    were_several = (task.listed and not task.offer) or any(
        act.task == search.name and act.rows[1:] for act in state.decided
    )
    is_plural = not words.plural_signs.isdisjoint(said) and words.singular_signs.isdisjoint(said)
    is_bare = all(act.type is User.REQUEST for act in state.acts(*User, task=search.name))
    if were_several and is_plural and is_bare and not state.acts(*_OF_THE_MATCHES):
        return (*state.heard, UserAct(User.COMPARE, search.name))
    return state.heard


def _of_topic(act: UserAct, topic: Search, state: State) -> UserAct:
    just_offered = not state.question and any(each.type is Say.OFFER for each in state.decided)
    if act.type is User.WHY and just_offered:
        act = replace(act, type=User.EXPLAIN)
    return replace(act, task=topic.name) if act.type in _OF_THE_TOPIC and not act.task else act


def _answerable(search: Search, act: UserAct) -> UserAct:
    """Dates have a range but no average, and colours have neither."""
    slot = search.columns.get(act.slot or "")
    if act.type not in STATISTICS or not slot or slot.type in NUMERIC:
        return act
    return replace(act, type=User.RANGE if slot.type in ORDERED else User.OPTIONS)


def _of_several(search: Search, state: State, acts: Acts) -> Acts:
    """A comparison, or one question about several rows, gets a COMPARE and all of its rows."""
    chosen, ranking = _of_type(acts, User.CHOOSE), _of_type(acts, *_RANKING)
    named = sum(len(values_in(act.constraint)) or 1 for act in chosen)
    question = state.question
    was_asked = question and question.task == search.name and question.manner == "several"
    is_of_last = not (chosen or _of_type(acts, *_CONSTRAINING, User.TOP) or state.acts(User.LIST))
    if not (
        _of_type(acts, User.COMPARE)
        or (chosen and was_asked)
        or (named > 1 and (ranking or _of_type(acts, User.REQUEST)))
        or (len(chosen) > 1 and state.acts(User.DESCRIBE))
        or (is_of_last and _of_type(acts, User.REQUEST) and not ranking and _side_by_side(state))
    ):
        return acts
    offer = state.task(search.name).offer
    keys = _last_rows(search, state) if is_of_last else [offer.key] if named == 1 and offer else []
    rest = [act for act in acts if act.type is not User.COMPARE]
    if ranking and not (named + len(keys) > 1 and len(keys) <= MOST_COMPARED):
        return rest  # with no few rows to pick from, it is asked of all the matches
    comparisons = [
        replace(act, type=User.COMPARE, name=_SUPERLATIVES.get(act.type, act.type))
        for act in ranking
    ]
    return [
        *(comparisons or [UserAct(User.COMPARE, search.name)]),
        *(UserAct(User.CHOOSE, search.name, name=key) for key in keys),
        *(act for act in rest if act not in ranking),
    ]


def _side_by_side(state: State) -> bool:
    return any(act.type is Say.COMPARE or act.manner == "top" for act in state.decided)


def _last_rows(search: Search, state: State) -> Sequence[str]:
    """What "them" means: the rows just compared or listed, or else the last two discussed."""
    task = state.task(search.name)
    for act in reversed(state.decided):
        if act.task == search.name and len(act.rows) > 1:
            return [row.key for row in act.rows]
    if not task.offer or task.offer.key in task.listed:
        return task.listed
    label = search.label.name
    earlier = (each.tasks[search.name].offer for each in state.undo if search.name in each.tasks)
    others = [row.key for row in earlier if row and row.cells.get(label) != task.offer.cells[label]]
    return [others[-1], task.offer.key] if others else []


def _against_a_row(search: Search, state: State, acts: Acts) -> Acts:
    """With no row to go by, "cheaper" is "the cheapest"."""
    if not _of_type(acts, *RELATIVE, User.REJECT):
        return acts
    offer = state.task(search.name).offer
    row = UserAct(User.CHOOSE, name=offer.key) if offer else None
    chosen = _of_type(acts, User.CHOOSE)[:1] if _of_type(acts, *RELATIVE) else []
    settled = []
    for act in (act for act in acts if act not in chosen):
        slot = search.slots.get(act.slot or "")
        is_measured = slot and (slot.order or slot.type in ORDERED)
        meant = chosen[0] if chosen and act.type is not User.REJECT else row
        needs_row = act.type in (*RELATIVE, User.REJECT) and not _gives_row(act)
        if act.type in _SUPERLATIVES and not (meant and is_measured):
            act = replace(act, type=_SUPERLATIVES[act.type])
        elif needs_row and meant:
            act = replace(
                act, constraint=meant.constraint, position=meant.position, name=meant.name
            )
        elif needs_row and act.type is User.REJECT:  # none of those in a list
            act = replace(act, type=User.ALTERNATIVES)
        settled.append(_by_key(search, state, act))
    return settled


def _of_one_thing(search: Search, state: State, acts: Acts, implied: Acts) -> Acts:
    """A size or a colour is wanted of the thing under discussion, and starts no new search."""
    spoken_of = {act.slot for act in _of_type(acts + implied, *_CONSTRAINING, User.OPTIONS)}
    is_of_variants = spoken_of & {*search.variant_by} or _of_type(acts, User.REQUEST)
    if not (spoken_of and is_of_variants and spoken_of <= {*search.varying}):
        return acts
    if state.acts(*_OF_THE_MATCHES) or any(act.type not in _OF_ONE_THING for act in acts):
        return acts
    acts = [
        replace(act, type=User.CHOOSE, slot=None) if act.type is User.SIMILAR else act
        for act in acts
    ]
    chosen = [*filter(_gives_row, _of_type(acts, User.CHOOSE))]
    if not chosen and (offer := state.task(search.name).offer):
        chosen = [UserAct(User.CHOOSE, search.name, name=offer.key)]
    return [
        *(_by_key(search, state, act) for act in chosen),
        *(
            replace(act, type=User.REQUEST) if chosen and act.type is User.OPTIONS else act
            for act in acts
            if act.type is not User.CHOOSE
        ),
    ]


def _by_key(search: Search, state: State, act: UserAct) -> UserAct:
    """A place in the list is settled now, since a new constraint does away with the list."""
    listed = state.task(search.name).listed
    if not act.position or abs(act.position) > len(listed):
        return act
    return replace(act, position=None, name=listed[act.position - (act.position > 0)])


def _gives_row(act: UserAct) -> bool:
    return bool(act.constraint or act.position or act.name)


def _of_type(acts: Acts, *types: User) -> Acts:
    return [act for act in acts if act.type in types]
