"""What a user can want of one slot, and how a new constraint amends an old one."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from slotwise.values import Cell, Value, items_of

# By the name of a bound. They compare arrays and SQL columns as well as values.
COMPARISONS = {"min": operator.ge, "above": operator.gt, "max": operator.le, "below": operator.lt}


@dataclass(frozen=True, slots=True)
class OneOf:
    """One value, or any of several."""

    values: tuple[Value, ...]
    kind: Literal["any"] = "any"

    def admits(self, cell: Cell) -> bool:
        return any(item in self.values for item in items_of(cell))

    def as_json(self) -> Any:
        return self.values[0] if len(self.values) == 1 else {"any": list(self.values)}


@dataclass(frozen=True, slots=True)
class AllOf:
    """Every one of several values, in a slot that holds a list."""

    values: tuple[Value, ...]
    kind: Literal["all"] = "all"

    def admits(self, cell: Cell) -> bool:
        return set(self.values) <= set(items_of(cell))

    def as_json(self) -> Any:
        return {"all": list(self.values)}


@dataclass(frozen=True, slots=True)
class NoneOf:
    values: tuple[Value, ...]
    kind: Literal["not"] = "not"

    def admits(self, cell: Cell) -> bool:
        return cell is not None and not any(item in self.values for item in items_of(cell))

    def as_json(self) -> Any:
        return {"not": list(self.values)}


@dataclass(frozen=True, slots=True)
class Range:
    """Bounds on a number, date or time. `min` and `max` are inclusive, the others strict."""

    min: Value | None = None
    above: Value | None = None
    max: Value | None = None
    below: Value | None = None
    kind: Literal["range"] = "range"

    @property
    def low(self) -> Any:
        return self.above if self.min is None else self.min

    @property
    def high(self) -> Any:
        return self.below if self.max is None else self.max

    @property
    def is_empty(self) -> bool:
        if self.low is None or self.high is None:
            return False
        return bool(self.low > self.high or (self.low == self.high and not self.admits(self.low)))

    def admits(self, cell: Any) -> bool:
        return (
            cell is not None
            and (self.min is None or cell >= self.min)
            and (self.above is None or cell > self.above)
            and (self.max is None or cell <= self.max)
            and (self.below is None or cell < self.below)
        )

    def as_json(self) -> Any:
        bounds = {"min": self.min, "above": self.above, "max": self.max, "below": self.below}
        return {name: bound for name, bound in bounds.items() if bound is not None}


@dataclass(frozen=True, slots=True)
class Either:
    """Any of several ranges and values. `union` makes one whose parts are apart and in order."""

    parts: tuple[Range | OneOf, ...]
    kind: Literal["either"] = "either"

    def admits(self, cell: Cell) -> bool:
        return any(part.admits(cell) for part in self.parts)

    def as_json(self) -> Any:
        return {"either": [part.as_json() for part in self.parts]}


@dataclass(frozen=True, slots=True)
class DontCare:
    kind: Literal["dontcare"] = "dontcare"

    def admits(self, cell: Cell) -> bool:
        return True

    def as_json(self) -> Any:
        return {"dontcare": True}


Constraint = Annotated[
    OneOf | AllOf | NoneOf | Range | Either | DontCare, Field(discriminator="kind")
]

_CONSTRAINT: TypeAdapter[Constraint] = TypeAdapter(Constraint)


def parse_constraint(written: Any) -> Constraint | None:
    """The inverse of `as_json`, or None for anything else."""
    if isinstance(written, dict) and "either" in written:
        return _parse_either(written["either"])
    fields: dict[str, Any]
    if not isinstance(written, dict):
        fields = {"kind": "any", "values": written if isinstance(written, list) else [written]}
    elif kinds := [kind for kind in ("any", "all", "not", "dontcare") if kind in written]:
        fields = {"kind": kinds[0], "values": written[kinds[0]]}
    else:
        fields = {**written, "kind": "range"}
    if "values" in fields and not fields["values"]:
        return None
    try:
        constraint = _CONSTRAINT.validate_python(fields)
    except ValidationError:
        return None
    return None if constraint == Range() else constraint


def _parse_either(written: Any) -> Constraint | None:
    if not isinstance(written, list) or any(isinstance(e, dict) and "either" in e for e in written):
        return None
    parts = [part for part in map(parse_constraint, written) if isinstance(part, Range | OneOf)]
    are_texts = {isinstance(value, str) for part in parts for value in values_in(part)}
    return union(parts) if len(parts) == len(written) and len(are_texts) == 1 else None


def values_in(constraint: Constraint | None) -> tuple[Value, ...]:
    """The values that a constraint names: those wanted, those excluded, or its bounds."""
    if isinstance(constraint, Either):
        return tuple(value for part in constraint.parts for value in values_in(part))
    if isinstance(constraint, Range):
        return items_of(constraint.low) + items_of(constraint.high)
    return () if constraint is None or isinstance(constraint, DontCare) else constraint.values


def exactly(cell: Value | tuple[Value, ...]) -> OneOf | AllOf:
    """The constraint that stands for a known value, or for a known list of them."""
    values = cell if isinstance(cell, tuple) else (cell,)
    return OneOf(values) if len(values) == 1 else AllOf(values)


def amend(old: Constraint | None, new: Constraint) -> Constraint:
    """What is wanted after `new` is said: exclusions add up, and a conflict goes to `new`."""
    match old, new:
        case NoneOf(), NoneOf():
            return NoneOf(tuple(dict.fromkeys(old.values + new.values)))
        case OneOf(), NoneOf():
            kept = tuple(value for value in old.values if value not in new.values)
            return OneOf(kept) if kept else new
        case AllOf(), NoneOf():
            kept = tuple(value for value in old.values if value not in new.values)
            return exactly(kept) if kept else new
        case Range(), Range():
            both = new
            if new.low is None:
                both = replace(both, min=old.min, above=old.above)
            if new.high is None:
                both = replace(both, max=old.max, below=old.below)
            return new if both.is_empty else both
        case Range() | Either(), Range() | Either():
            return _narrowed(old, new)
    return new


def _narrowed(old: Range | Either, new: Range | Either) -> Constraint:
    """A further limit or gap is added, unless that would cost either constraint an alternative."""
    olds, news = _ranges(old), _ranges(new)
    shared = [both for a in olds for b in news if not (both := overlap(a, b)).is_empty]
    is_open = news[0].low is None or news[-1].high is None
    return (union(shared) if is_open and len(shared) >= len(olds) + len(news) - 1 else None) or new


def union(
    constraints: Iterable[Range | OneOf | Either], successor: Callable[[Any], Value] | None = None
) -> Constraint | None:
    """The simplest constraint that admits what any of these does, or None if they admit nothing.

    On a scale with steps, `successor` gives the next value, so that 1 to 3 and 4 to 6 are one.
    """
    joined: list[Range] = []
    ranges = (each for constraint in constraints for each in _ranges(constraint))
    for each in sorted((each for each in ranges if not each.is_empty), key=_start):
        if joined and _reaches(joined[-1], each, successor):
            last = max(joined[-1], each, key=_end)
            joined[-1] = replace(joined[-1], max=last.max, below=last.below)
        else:
            joined.append(each)
    if joined == [Range()]:
        return DontCare()
    if all(each.low == each.high for each in joined):
        return OneOf(tuple(each.low for each in joined)) if joined else None
    parts = tuple(OneOf((each.low,)) if each.low == each.high else each for each in joined)
    return Either(parts) if len(parts) > 1 else parts[0]


def _ranges(constraint: Range | OneOf | Either) -> list[Range]:
    if isinstance(constraint, Either):
        return [each for part in constraint.parts for each in _ranges(part)]
    return (
        [constraint]
        if isinstance(constraint, Range)
        else [Range(min=v, max=v) for v in constraint.values]
    )


def _start(bounds: Range) -> tuple[Any, ...]:
    """Orders ranges by where they begin. One with no lower bound is first."""
    return (0,) if bounds.low is None else (1, bounds.low, bounds.min is None)


def _end(bounds: Range) -> tuple[Any, ...]:
    return (1,) if bounds.high is None else (0, bounds.high, bounds.max is not None)


def overlap(one: Range, other: Range) -> Range:
    first, last = max(one, other, key=_start), min(one, other, key=_end)
    return replace(first, max=last.max, below=last.below)


def _reaches(first: Range, later: Range, successor: Callable[[Any], Value] | None) -> bool:
    """Whether no value lies between the two."""
    if first.high is None or later.low is None or first.high > later.low:
        return True
    if first.high == later.low:
        return first.admits(first.high) or later.admits(later.low)
    return bool(successor and first.max is not None and successor(first.max) == later.min)
