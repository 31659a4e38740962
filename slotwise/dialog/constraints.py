"""What a user can want of one slot, and how a new wish amends an old one."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

# Dates and times are ISO 8601 strings, which order as the things they stand for.
Value = bool | int | float | str
Cell = Value | tuple[str, ...] | None


def items_of(cell: Cell) -> tuple[Value, ...]:
    """The values in a cell: none if it is empty, several if it is a list."""
    if cell is None:
        return ()
    return cell if isinstance(cell, tuple) else (cell,)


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
class DontCare:
    kind: Literal["dontcare"] = "dontcare"

    def admits(self, cell: Cell) -> bool:
        return True

    def as_json(self) -> Any:
        return {"dontcare": True}


Constraint = Annotated[OneOf | AllOf | NoneOf | Range | DontCare, Field(discriminator="kind")]
_CONSTRAINT: TypeAdapter[Constraint] = TypeAdapter(Constraint)


def parse_constraint(written: Any) -> Constraint | None:
    """The inverse of `as_json`, or None for anything else."""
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


def values_in(constraint: Constraint | None) -> tuple[Value, ...]:
    """The values that a constraint speaks of, as wishes, exclusions or bounds."""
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
    return new
