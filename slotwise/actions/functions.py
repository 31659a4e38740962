"""Actions that are plain Python functions: what they are given, and what they may return."""

import copy
import inspect
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import date, time
from decimal import Decimal
from functools import partial
from inspect import Parameter, formatannotation, signature
from types import ModuleType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic_core import to_jsonable_python

from slotwise.actions.bot_code import BotCode
from slotwise.actions.runner import History
from slotwise.dialog.bookings import REFERENCE
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.dialog.forms import filled
from slotwise.dialog.messages import Message
from slotwise.dialog.rows import BasketLine, Row
from slotwise.dialog.schema import Form, Schema, Search, Slot
from slotwise.dialog.state import State
from slotwise.errors import CallError, suggest
from slotwise.values import SlotType

Function = Callable[..., Any]

_IMPORT_PATH = re.compile(r"(\w+(?:\.\w+)*):(\w+)")

METADATA = "metadata"  # the one parameter that need not be a slot


class Record(dict[str, Any]):
    """A table's row: its cells by column, and the `key` that tells it from every other."""

    def __init__(self, key: str, cells: Mapping[str, Any]) -> None:
        super().__init__(cells)
        self.key = key


@dataclass(frozen=True)
class OrderLine:
    """One line of a basket. Its money is None if the row has no price."""

    row: Record
    name: str  # the row's label, and what tells it from the other variants
    quantity: int
    price: Decimal | None
    amount: Decimal | None


@dataclass(frozen=True)
class ActionResult:
    """What an action returns when text is not enough."""

    text: str = ""
    _: KW_ONLY
    response: str | None = None  # from the bot file, said before `text`
    slots: Mapping[str, Any] = field(default_factory=dict)  # None empties a slot
    reference: str | None = None
    failed: bool = False


_PYTHON_TYPES: Mapping[SlotType, type] = {
    SlotType.LIST: list,
    SlotType.BOOLEAN: bool,
    SlotType.INTEGER: int,
    SlotType.NUMBER: float,
    SlotType.DATE: date,
    SlotType.TIME: time,
    SlotType.ROW: Record,
}


def to_python(slot: Slot, value: Any) -> Any:
    if isinstance(value, tuple):
        return list(value)
    if not slot.holds(value):  # an empty cell, or a value that a validator chose
        return value
    match slot.type:
        case SlotType.DATE:
            return date.fromisoformat(value)
        case SlotType.TIME:
            return time.fromisoformat(re.sub("^24", "00", value))
        case SlotType.INTEGER:
            return int(value)
    return value


def record_of(search: Search, row: Row) -> Record:
    columns = search.columns.items()
    return Record(row.key, {name: to_python(each, row.cells.get(name)) for name, each in columns})


def order_lines(search: Search, lines: Iterable[BasketLine]) -> list[OrderLine]:
    return [
        OrderLine(
            record_of(search, line.row), line.name, line.quantity, line.unit_price, line.amount
        )
        for line in lines
    ]


def to_stored(value: Any) -> Any:
    """As the state holds it. Raises `ValueError` for what JSON cannot."""
    if isinstance(value, time):
        return value.strftime("%H:%M:%S" if value.second else "%H:%M")
    return to_jsonable_python(value)


def find_functions(
    names: Iterable[str], code: BotCode, modules: Sequence[ModuleType]
) -> dict[str, Function]:
    """Those of the names that are `module:function`, or a function in one of `modules`."""
    found = {}
    for name in names:
        path = _IMPORT_PATH.fullmatch(name)
        homes, attribute = ([code.module(path[1])], path[2]) if path else (modules, name)
        candidates = (vars(home)[attribute] for home in homes if home and attribute in vars(home))
        if function := next(filter(_is_function, candidates), None):
            found[name] = function
    return found


def _is_function(candidate: Any) -> bool:
    return inspect.isfunction(inspect.unwrap(candidate))  # perhaps under a decorator


def shared_slots(schema: Schema) -> list[str]:
    """The conversation's own, which a function that belongs to no form may take."""
    own = (name for form in schema.forms.values() if form.is_scripted for name in form.slots)
    return list(dict.fromkeys([*schema.script.slots, *own]))


class FunctionActions:
    def __init__(self, schema: Schema, code: BotCode, functions: Mapping[str, Function]) -> None:
        self._schema, self._code, self.functions = schema, code, functions
        self.names: frozenset[str] | None = frozenset(functions)

    def prepare(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> Callable[[], CallFinished]:
        function = self.functions[call.action or ""]
        parameters, values = named_parameters(function), self._values(call, state)
        arguments = {name: value for name, value in values.items() if takes(function, name)}
        needed = {name for name, each in parameters.items() if each.default is each.empty}
        if METADATA in parameters and METADATA not in self._slots(call):
            arguments[METADATA] = dict(state.message.metadata) if state.message else {}
        new = arguments.keys() & call.values.keys()
        if call.purpose == "validate" and not (new and needed <= arguments.keys()):
            return partial(CallFinished, call, "ok")
        # A copy, so that a function which changes a list does not change the state.
        job = partial(function, **dict.fromkeys(needed) | copy.deepcopy(arguments))
        return lambda: _finished(call, self._code.run(job), new)

    def _slots(self, call: CallRequested) -> Collection[str]:
        form = self._schema.forms.get(call.task or "")
        return shared_slots(self._schema) or (form.slots if form else ())

    def _values(self, call: CallRequested, state: State) -> dict[str, Any]:
        form = self._schema.forms.get(call.task or "")
        if not form or form.is_scripted:
            return dict(state.progress.slots)
        if form.manages and call.booking:
            slots = self._schema.forms[form.manages].slots
            saved = call.booking.values.items()
            values = {name: to_python(slots[name], cell) for name, cell in saved if name in slots}
            return values | {REFERENCE: call.booking.reference}
        task = state.task(form.name)
        # The form may also hold a value that its own limits are about to refuse.
        passed = {n: v for n, v in filled(form, state).items() if task.validated.get(n) == v}
        values = {REFERENCE: call.booking.reference} if call.booking else {}
        for name, value in {**passed, **call.values}.items():
            slot = form.slots[name]
            if not slot.source:
                values[name] = to_python(slot, value)
            elif slot.many:
                values[name] = order_lines(self._schema.searches[slot.source], task.basket.lines)
            elif name in task.rows:
                values[name] = record_of(self._schema.searches[slot.source], task.rows[name])
        return values


def _finished(call: CallRequested, returned: object, new: Collection[str]) -> CallFinished:
    """`new` are the values that a validator is seeing for the first time."""
    if returned is None:
        returned = ActionResult()
    elif isinstance(returned, str):
        refused = sorted(new) if returned and call.purpose == "validate" else ()
        returned = ActionResult(returned, slots=dict.fromkeys(refused))
    if not isinstance(returned, ActionResult):
        problem = f"it returned a {type(returned).__name__}; return None, text or an ActionResult"
        raise CallError("unknown", problem)
    try:
        slots = {str(name): to_stored(value) for name, value in returned.slots.items()}
    except (ValueError, AttributeError) as error:
        raise CallError("unknown", "it returned slots that are not JSON", str(error)) from error
    messages = (Message(response=returned.response), Message(str(returned.text or "")))
    return CallFinished(
        call,
        "failed" if returned.failed else "ok",
        messages=tuple(each for each in messages if each != Message()),
        reference=None if returned.reference is None else str(returned.reference),
        slots=slots,
    )


def named_parameters(function: Function) -> dict[str, Parameter]:
    parameters = signature(function).parameters.items()
    starred = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return {name: each for name, each in parameters if each.kind not in starred}


def takes(function: Function, name: str) -> bool:
    """Whether it has a parameter of this name, or `**others`."""
    kinds = (each.kind for each in signature(function).parameters.values())
    return name in named_parameters(function) or Parameter.VAR_KEYWORD in kinds


def signature_faults(function: Function, schema: Schema, form: Form | None) -> Iterator[str]:
    """Why the function cannot be called for this form, or with none for a flow."""
    if form and not form.is_scripted:
        yield from _wrong_names(function, form.slots)
        yield from _wrong_types(function, form)
    else:  # the conversation's slots have no types
        yield from _wrong_names(function, shared_slots(schema))


def _wrong_names(function: Function, slots: Collection[str]) -> Iterator[str]:
    for name, parameter in named_parameters(function).items():
        if name not in (*slots, METADATA):
            yield f"takes '{name}', which is no slot; {suggest(name, [*slots, METADATA])}"
        elif parameter.kind is Parameter.POSITIONAL_ONLY:
            yield f"takes '{name}' by position, and is given it by name; remove the `/`"


def _wrong_types(function: Function, form: Form) -> Iterator[str]:
    try:
        hints = get_type_hints(function)
    except (NameError, TypeError):  # as where a type is imported only for a type checker
        hints = {}
    for name, parameter in named_parameters(function).items():
        if not (slot := form.slots.get(name)):
            continue
        given = list if slot.many else _PYTHON_TYPES.get(slot.type, str)
        if not _admits(hints.get(name, Any), given):
            yield (
                f"takes '{name}' as {formatannotation(hints[name])}, "
                f"but that slot gives {given.__name__}; write `{name}: {given.__name__}`"
            )
        may_be_empty = slot.when or (slot.optional and slot.default is None)
        if may_be_empty and parameter.default is Parameter.empty:
            yield (
                f"needs '{name}', but that slot may be left empty; "
                f"write `{name}: {given.__name__} | None = None`"
            )


def _admits(hint: Any, given: type) -> bool:
    origin = get_origin(hint) or hint
    if origin in (Union, UnionType):
        return any(_admits(each, given) for each in get_args(hint))
    if origin is Literal:
        return any(isinstance(each, given) for each in get_args(hint))
    try:
        return origin is Any or issubclass(given, origin) or (given, origin) == (int, float)
    except TypeError:  # a NewType or a protocol, which only a type checker can judge
        return True
