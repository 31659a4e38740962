"""Messages that state their meaning outright, as buttons do: `/book_table{"people": 2}`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from slotwise.dialog.acts import BASKET_ACTS, User, UserAct
from slotwise.dialog.bookings import ERRANDS, errand_meant
from slotwise.dialog.constraints import (
    AllOf,
    Either,
    NoneOf,
    OneOf,
    Range,
    parse_constraint,
    values_in,
)
from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.logged import LoggedUserAct
from slotwise.dialog.schema import Schema, Search, Slot
from slotwise.dialog.state import State
from slotwise.lexicon.index import Lexicon
from slotwise.nlu.amounts import SlotReader
from slotwise.values import ORDERED, SlotType

MEANING = "meaning"

_ACTS = TypeAdapter(list[LoggedUserAct])
_PAYLOAD = re.compile(r"\s*/([\w./+-]+)\s*(\{.*\})?\s*", re.DOTALL)
_NEED_MORE = {User.INFORM, User.CHOOSE, User.START, User.FAQ, User.INTENT, User.ENTITY, User.FINISH}
_NEED_A_SLOT = (
    User.REQUEST, User.OPTIONS, User.FORGET, User.SAME, User.LOWEST, User.HIGHEST,
    User.LESS, User.MORE, User.AVERAGE, User.RANGE, User.TOTAL,
)  # fmt: skip
_OF_A_SEARCH = (User.COMPARE, User.SIMILAR, User.REJECT, User.TOP)
# The fields of a search's payloads that name a column, and the act that each stands for.
_COLUMN_FIELDS = {"slot": User.REQUEST, "lowest": User.LOWEST, "highest": User.HIGHEST}


def split_payload(text: str) -> tuple[str, dict[str, Any]] | None:
    """Its name and its fields. One whose JSON is broken has neither."""
    if not (found := _match(text)):
        return None
    name, body = found[1], found[2] or "{}"
    if body.startswith("{{"):  # as a response's template escapes its braces
        body = body[1:-1]
    try:
        return name, from_json(body, allow_inf_nan=False)
    except ValueError:
        return "", {}


def _match(text: str) -> re.Match[str] | None:
    return _PAYLOAD.fullmatch(text) if len(text) <= MAX_MESSAGE else None


def payload_acts(text: str, schema: Schema, lexicon: Lexicon, state: State) -> list[UserAct] | None:
    """None if the text is no payload. The name is a task, an FAQ, an act, or only a label."""
    if not (payload := split_payload(text)):
        return None
    name, fields = payload
    is_the_bots = name in schema.tasks or name in schema.faq
    if name == MEANING and not is_the_bots:
        return list(_meant(fields.get("acts"), schema, lexicon, state))
    tasks = [each for each in (name, str(fields.get("task"))) if each in schema.tasks]
    if name == User.AMEND and (change := errand_meant(schema, state, UserAct(User.AMEND))):
        tasks.append(str(change.manages))  # so that `name` is the guest's, and not a room's
    tasks += [*reversed(state.stack), *schema.tasks]

    def owner_of(column: str) -> str | None:
        return next((task for task in tasks if column in schema.tasks[task].columns), None)

    if name in BASKET_ACTS and schema.baskets and not is_the_bots:
        search = next(schema.searches[each] for each in tasks if each in schema.baskets)
        if name == User.BASKET:
            return [UserAct(User.BASKET, search.name)]
        lines = (each for each in _listed(fields.get("lines", fields)) if isinstance(each, dict))
        edits = [(User(name), each) for each in lines]
        edits += [(User.ADD, each) for each in [fields.get("instead")] if isinstance(each, dict)]
        return [_edit(kind, search, each, schema, lexicon, state) for kind, each in edits]
    if name in (*_NEED_A_SLOT, *_OF_A_SEARCH) and not is_the_bots:
        slot = str(fields.pop("slot", None)) if name in _NEED_A_SLOT else None
        owner = owner_of(slot) if slot else next((t for t in tasks if t in schema.searches), None)
        if owner is None:
            return []
        acts = _with_details(UserAct(User(name), owner, slot), fields, schema)
        acts = [_respelled(act, schema, lexicon) for act in acts]
        tasks.insert(0, owner)
    else:
        acts = list(_named_act(name, fields, schema, state))
    for key, value in fields.items():
        owner = owner_of(key)
        if owner is not None and (act := _slot_act(schema, owner, key, value, state)):
            acts.append(_respelled(act, schema, lexicon))
    return acts


def _with_details(act: UserAct, fields: dict[str, Any], schema: Schema) -> list[UserAct]:
    """An act, with those for the `rows` and columns that it is about. Takes the fields it uses."""
    search = schema.searches.get(act.task or "")
    if not search:
        return [act]
    if act.type is User.TOP and isinstance(count := fields.pop("count", None), int) and count > 0:
        act = replace(act, count=count)
    kind = User.REJECT if act.type is User.REJECT else User.CHOOSE
    rows = [
        UserAct(kind, search.name, position=row)
        if isinstance(row, int)
        else UserAct(kind, search.name, search.label.name, OneOf((str(row),)))
        for row in _listed(fields.pop("rows", []))
    ]
    columns = [
        UserAct(meaning, search.name, str(column))
        for key, meaning in _COLUMN_FIELDS.items()
        for column in _listed(fields.pop(key, []))
        if str(column) in search.columns
    ]
    return [*([] if rows and kind is User.REJECT else [act]), *rows, *columns]


def _edit(
    kind: User, search: Search, line: dict[str, Any], schema: Schema, lexicon: Lexicon, state: State
) -> UserAct:
    """A line of a basket: its `row`, by name or position, its `count`, and its variant's cells."""
    row, count = line.get("row", line.get(search.label.name)), line.get("count")
    said = (_slot_act(schema, search.name, n, line[n], state) for n in search.slots if n in line)
    wishes = (_respelled(act, schema, lexicon) for act in said if act)
    act = UserAct(
        kind,
        search.name,
        count=None if count is None else count if isinstance(count, int) else -1,
        variant=tuple((act.slot, act.constraint) for act in wishes if act.slot and act.constraint),
    )
    if row is None or isinstance(row, int):
        return replace(act, position=row)
    named = replace(act, slot=search.label.name, constraint=OneOf((str(row),)))
    return _respelled(named, schema, lexicon)


def _listed(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [written]


def _meant(written: Any, schema: Schema, lexicon: Lexicon, state: State) -> Iterator[UserAct]:
    """Scored acts, as a logged dialog's `meaning` has them. One that fits no task is left out."""
    try:
        acts = _ACTS.validate_python(written)
    except ValidationError:
        return
    for each in acts:
        task = schema.tasks.get(each.task or "")
        act = None
        if task and each.slot in task.columns and each.act in _NEED_A_SLOT:
            act = UserAct(each.act, task.name, each.slot)
        elif task and each.slot and each.slot in task.columns and each.value is not None:
            act = _slot_act(schema, task.name, each.slot, each.value, state)
        elif each.act not in _NEED_A_SLOT:
            name = task.name if task and each.act is User.START else each.act
            act = next(_named_act(name, {}, schema, state), None)
        if act:
            yield replace(_respelled(act, schema, lexicon), score=each.score)


def _respelled(act: UserAct, schema: Schema, lexicon: Lexicon) -> UserAct:
    if not (act.task and act.slot and isinstance(act.constraint, OneOf | AllOf | NoneOf)):
        return act
    slot = schema.tasks[act.task].columns[act.slot]
    values = tuple(lexicon.spelled(act.task, slot, value) for value in act.constraint.values)
    return replace(act, constraint=replace(act.constraint, values=values))


def _named_act(
    name: str, fields: dict[str, Any], schema: Schema, state: State
) -> Iterator[UserAct]:
    topic = state.topic(schema)
    if name in schema.tasks:
        yield UserAct(User.START, name)
    elif name in schema.faq:
        yield UserAct(User.FAQ, name=name)
    elif name == User.CHOOSE and isinstance(position := fields.get("position"), int):
        yield UserAct(User.CHOOSE, topic.name if topic else None, position=position)
    elif name in (User.WISH, User.QUESTION):
        task = str(fields.get("task"))
        search = schema.searches.get(task, topic if name == User.WISH else None)
        words = str(fields.get("text") or "").strip() or None
        if search if name == User.WISH else words:
            yield UserAct(User(name), search.name if search else None, name=words)
    elif name in ERRANDS:
        task = str(fields.get("task"))
        yield UserAct(User(name), task if task in schema.forms else None)
    elif name in set(User) - {*_NEED_MORE, *BASKET_ACTS}:
        yield UserAct(User(name))


def _slot_act(schema: Schema, name: str, key: str, value: Any, state: State) -> UserAct | None:
    task = schema.tasks[name]
    slot = task.columns[key]
    if slot.type is SlotType.ROW and value is not None:
        search = schema.searches[slot.source or name]
        return UserAct(User.CHOOSE, search.name, search.label.name, OneOf((str(value),)))
    if key not in task.slots:
        return None
    if value is None:
        return UserAct(User.FORGET, name, key)
    constraint = parse_constraint(_typed(slot, value, schema, state))
    fits = all(map(slot.holds, values_in(constraint)))
    if isinstance(constraint, Range | Either):
        usable = fits and slot.type in ORDERED
    else:
        usable = fits or not isinstance(task, Search)
    return UserAct(User.INFORM, name, key, constraint) if constraint and usable else None


def _typed(slot: Slot, value: Any, schema: Schema, state: State) -> Any:
    """A button may give a number, a date or a yes as text."""
    if isinstance(value, str) and slot.type in ORDERED:
        read = SlotReader(slot, schema, state.clock).read(value)
        return value if read is None else read
    if isinstance(value, str) and slot.type is SlotType.BOOLEAN:
        return {"true": True, "false": False}.get(value.lower(), value)
    return value
