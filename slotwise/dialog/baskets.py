"""Settles what a message does to a basket.

An answer completes the edit that waited for it, "I'll take it" is an edit too, and "that's all"
checks out. Later stages then see only whole edits, one act for each line.
"""

from dataclasses import replace

from slotwise.dialog.acts import BASKET_EDITS, LIKELY, Say, User, UserAct, Variant
from slotwise.dialog.constraints import values_in
from slotwise.dialog.schema import Form, Schema, Search
from slotwise.dialog.state import State
from slotwise.values import Cell

MOST_LINES = 50
MOST_OF_ONE = 9_999

_ASKING = (User.REQUEST, User.OPTIONS, User.DESCRIBE, User.QUESTION, User.COMPARE)
_REFUSING = (User.DENY, User.CANCEL, User.REVOKE)

Acts = list[UserAct]


def with_edits(schema: Schema, state: State) -> tuple[UserAct, ...]:
    acts = list(state.heard)
    for source, form in () if state.acts(User.UNDO, User.RESTART) else schema.baskets.items():
        search, likely = schema.searches[source], [act for act in acts if act.score > LIKELY]
        settle = _with_waiting if state.task(form.name).basket.waiting else _with_implied
        if (settled := settle(form, search, state, likely)) != likely:
            acts = settled
    return tuple(acts)


def names_a_row(act: UserAct) -> bool:
    return bool(act.constraint or act.position or act.name)


def was_about_basket(state: State, search: Search) -> bool:
    """Whether the last reply told what is in it."""
    told = (act for act in state.decided if act.type in (Say.BASKET, Say.SUBTOTAL))
    return any(act.task == search.name for act in told)


def _with_waiting(form: Form, search: Search, state: State, acts: Acts) -> Acts:
    """To give an edit up is to add none of it. A question in passing leaves it waiting."""
    basket = state.task(form.name).basket
    (first, *later), question = basket.waiting, basket.question
    assert question
    own, columns = _of(acts, search), {*search.variant_by, question.slot}
    said = [act for act in _of(own, search, User.INFORM) if act.slot in columns]
    chosen = [] if question.slot else _of(own, search, User.CHOOSE)
    edits = _of(own, search, *BASKET_EDITS)
    thing = {row.cells[search.label.name] for row in question.rows}
    again = [act for act in edits if not (thing and _names_other(act, thing))]
    is_asking = _is_asking(acts)
    if again and (first.type is User.REMOVE or again[0].type is not User.REMOVE):
        return [*(_completed(first, act) for act in again), *later, *_without(acts, again)]
    if (said or chosen) and not is_asking:
        answer = replace(chosen[0] if chosen else UserAct(first.type), type=first.type)
        answer = replace(answer, variant=_variant_of(said))
        used = [*said, *chosen, *_of(own, search, User.START), *_of(acts, None, User.DENY)]
        return [_completed(first, answer), *later, *_without(acts, used)]
    if edits and not again:
        return [first, *later, *acts]
    if refusals := again or [act for act in acts if act.type in _REFUSING]:
        return [_given_up(search), *later, *_without(acts, refusals)]
    elsewhere = [act for act in acts if act.task not in (None, form.name)]
    turns_away = any(act.type is not User.BASKET for act in elsewhere) and not is_asking
    if turns_away or _of(acts, None, User.ALTERNATIVES, User.LIST):
        return [_given_up(search), *acts]
    return acts


def _with_implied(form: Form, search: Search, state: State, acts: Acts) -> Acts:
    if _of(acts, search, *BASKET_EDITS):
        return acts
    for reading in (_taking, _correcting, _finishing):
        if settled := reading(form, search, state, acts):
            return settled
    return acts


def _taking(form: Form, search: Search, state: State, acts: Acts) -> Acts | None:
    """A row goes in wherever a slot of one row would take it."""
    question, held = state.question, state.task(search.name)
    is_wanted = (
        question and form.basket and (question.task, question.slot) == (form.name, form.basket.name)
    )
    starts, said = _of(acts, form, User.START), _of(acts, search, User.INFORM)
    variant = _variant_of([act for act in said if act.slot in search.variant_by])
    take = UserAct(User.SET_QUANTITY, search.name, variant=variant)
    if chosen := _of(acts, search, User.CHOOSE):
        edits = [replace(act, type=take.type, variant=variant) for act in chosen]
        is_taken = starts or (is_wanted and not _is_asking(acts))
        return [*edits, *_without(acts, [*chosen, *said])] if is_taken else None
    if len(variant) < len(_of(acts, search)) or _of(acts, None, User.DENY):
        return None  # the user is looking for another
    if is_wanted and question and question.rows and (starts or _of(acts, None, User.AFFIRM)):
        return [replace(take, name=question.rows[0].key), *_without(acts, said)]
    is_new = form.name not in state.stack and not state.task(form.name).basket.lines
    is_on_offer = held.offer and not held.offer_spent
    return [take, *_without(acts, said)] if starts and is_new and is_on_offer else None


def _correcting(form: Form, search: Search, state: State, acts: Acts) -> Acts | None:
    """ "No, large" and "no, make the jacket large" swap a line for another variant."""
    asked, is_no = _asked(form, state), _of(acts, None, User.DENY)
    said = _of(acts, search, User.INFORM, User.CHOOSE)
    variant = _variant_of([act for act in said if act.slot in search.variant_by])
    which = _variant_of([act for act in said if act.slot not in search.variant_by])
    is_refusal = is_no and (asked or was_about_basket(state, search))
    corrects = is_refusal or asked is Say.WHAT_TO_CHANGE or (asked is Say.CONFIRM and not which)
    rows = [line.row for line in state.task(form.name).basket.lines]
    rows = [row for row in rows if all(wish.admits(row.cells.get(name)) for name, wish in which)]
    is_plain = len(variant) + len(which) == len(said) and not _is_asking(acts)
    if not (corrects and variant and is_plain and rows) or (which and len(rows) > 1):
        return None
    old = UserAct(User.REMOVE, search.name, name=rows[0].key if len(rows) == 1 else None)
    used = [*said, *is_no, *_of(acts, search, User.START)]
    return [old, replace(old, type=User.ADD, variant=variant), *_without(acts, used)]


def _finishing(form: Form, search: Search, state: State, acts: Acts) -> Acts | None:
    """While the user browses, "that's all" checks out. "No more" may be that too, or a stop."""
    if not state.task(form.name).basket.lines:
        return None
    is_all = _asked(form, state) is Say.CHECK_OUT and _of(acts, None, User.AFFIRM)
    if state.question and state.question.type is Say.ANYTHING_ELSE:
        is_all = _of(acts, None, User.DENY)
    if is_all and not any(act.task for act in acts):
        return [UserAct(User.START, form.name)]
    is_of_basket = _asked(form, state) or was_about_basket(state, search)
    if form.name in state.stack or not is_of_basket:
        return None
    stops = _of(acts, None, User.CANCEL)
    return [UserAct(User.HESITATE, form.name), *_without(acts, stops)] if stops else None


def _asked(form: Form, state: State) -> Say | None:
    return state.question.type if state.question and state.question.task == form.name else None


def _is_asking(acts: Acts) -> bool:
    return any(act.type in _ASKING for act in acts)


def _completed(edit: UserAct, answer: UserAct) -> UserAct:
    row = answer if names_a_row(answer) and not edit.name else edit
    return replace(
        row,
        type=edit.type if answer.count is None else answer.type,
        task=edit.task,
        count=edit.count if answer.count is None else answer.count,
        variant=tuple((dict(edit.variant) | dict(answer.variant)).items()),
    )


def _given_up(search: Search) -> UserAct:
    return UserAct(User.ADD, search.name, count=0)


def _names_other(act: UserAct, names: set[Cell]) -> bool:
    return names_a_row(act) and names.isdisjoint(values_in(act.constraint))


def _variant_of(said: Acts) -> Variant:
    return tuple((act.slot, act.constraint) for act in said if act.slot and act.constraint)


def _of(acts: Acts, task: Search | Form | None, *types: User) -> Acts:
    name = task.name if task else None
    return [act for act in acts if act.task == name and (not types or act.type in types)]


def _without(acts: Acts, used: Acts) -> Acts:
    return [act for act in acts if act not in used]
