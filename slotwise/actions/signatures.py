"""Whether a function's parameters fit the slots that it will be given."""

from collections.abc import Callable, Collection, Iterator
from inspect import Parameter, formatannotation, signature
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from slotwise.actions.values import python_type
from slotwise.dialog.schema import Form
from slotwise.errors import suggest

METADATA = "metadata"  # the one parameter that need not be a slot


def named_parameters(function: Callable[..., Any]) -> dict[str, Parameter]:
    parameters = signature(function).parameters.items()
    starred = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return {name: each for name, each in parameters if each.kind not in starred}


def takes_any_name(function: Callable[..., Any]) -> bool:
    parameters = signature(function).parameters.values()
    return any(each.kind is Parameter.VAR_KEYWORD for each in parameters)


def wrong_names(function: Callable[..., Any], slots: Collection[str]) -> Iterator[str]:
    for name, parameter in named_parameters(function).items():
        if name not in (*slots, METADATA):
            yield f"takes '{name}', which is no slot; {suggest(name, [*slots, METADATA])}"
        elif parameter.kind is Parameter.POSITIONAL_ONLY:
            yield f"takes '{name}' by position, and is given it by name; remove the `/`"


def wrong_types(function: Callable[..., Any], form: Form) -> Iterator[str]:
    try:
        hints = get_type_hints(function)
    except (NameError, TypeError):  # as where a type is imported only for a type checker
        hints = {}
    for name, parameter in named_parameters(function).items():
        if not (slot := form.slots.get(name)):
            continue
        given = python_type(slot)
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
