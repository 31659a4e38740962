"""What a bot can talk about. Built from the bot file and its tables, and read by every stage."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import cached_property

from slotwise.dialog.flows import FlowStep, Script
from slotwise.dialog.messages import Button, Message
from slotwise.language import ENGLISH, Language
from slotwise.values import NUMERIC, SHAPED, Cell, SlotType, Value

_WELL_FORMED = {
    **{kind: shape.valid or shape.regex for kind, shape in SHAPED.items()},
    SlotType.TIME: r"([01]\d|2[0-4]):[0-5]\d(:[0-5]\d)?",
    SlotType.NAME: r"(?=.*[^\W\d_])[^\x00-\x1f\x7f]+",
    SlotType.TEXT: r"(?=\s*\S)[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]+",
}


def _is_iso_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


@dataclass(frozen=True)
class Slot:
    """A column of a search, or something that a form needs."""

    name: str
    type: SlotType
    about: str  # the slot in plain words, as the bot says it
    also: tuple[str, ...] = ()
    unit: str | None = None
    values: Mapping[Value, tuple[str, ...]] = field(default_factory=dict)  # to their synonyms
    order: tuple[Value, ...] = ()  # of a category that is a scale, lowest first
    lookup: tuple[str, ...] = ()  # values to recognise, which do not limit the slot
    ask: str | None = None
    why: str | None = None
    family: str | None = None  # shared by slots about one thing, as a price and a price band are
    is_familiar: bool = False  # people tend to have a preference, so it is worth asking

    # The rest matter to forms alone.
    min: Value | None = None  # a date's bound may also be words, such as "today"
    max: Value | None = None
    pattern: str | None = None
    source: str | None = None
    ask_with: str | None = None  # a response or an action
    optional: bool = False
    default: Cell = None
    when: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    many: bool = False  # it is a basket: rows of `source`, with quantities
    price: str | None = None  # the column that a basket's total is of
    detail: str | None = None  # which of the user's own details it is, if it is remembered

    spelled_out: str | None = None  # said in place of an `about` that the builder did not give
    is_capacity: bool = False  # of a search: an amount is met by any row that has as much or more
    per: str | None = None  # said after each amount, as the night of "£50 per night" is
    is_foreign: bool = False  # its name is in another language than the conversation

    def is_kin(self, other: "Slot") -> bool:
        return self.family is not None and self.family == other.family

    def holds(self, value: object) -> bool:
        """Whether a value is of this slot's type. What was said but could not be read is not."""
        if self.type is SlotType.BOOLEAN or isinstance(value, bool):
            return self.type is SlotType.BOOLEAN and isinstance(value, bool)
        if self.type in NUMERIC:
            return isinstance(value, int | float) and abs(value) < 2**63
        if self.type is SlotType.DATE:
            return isinstance(value, str) and _is_iso_date(value)
        shape = _WELL_FORMED.get(self.type, "(?s).+")
        return isinstance(value, str) and re.fullmatch(shape, value) is not None


@dataclass(frozen=True)
class Annotation:
    slot: str
    start: int
    end: int


@dataclass(frozen=True)
class Example:
    """A message that the builder wrote, with its slots marked in code points."""

    text: str
    annotations: tuple[Annotation, ...] = ()


@dataclass(frozen=True)
class Privacy:
    """Who may see a row of a private search."""

    owner: str | None  # the column that holds a signed-in user's `sub`
    prove: tuple[str, ...]  # the slots that anyone else must give exactly


@dataclass(frozen=True)
class Search:
    """A task that finds rows in a table."""

    name: str
    about: str
    table: str
    noun: str  # what one row is, in the singular
    label: Slot
    slots: Mapping[str, Slot]
    answers: Mapping[str, Slot] = field(default_factory=dict)
    examples: tuple[Example, ...] = ()
    named_by: tuple[str, ...] = ()  # the columns that its label is made of, if it is a made one
    privacy: Privacy | None = None
    group_by: str | None = None  # rows with one value in this column are variants of one thing
    varying: tuple[str, ...] = ()  # the columns in which a thing's variants differ
    variant_by: tuple[str, ...] = ()  # those of them that name a variant, as size and colour do
    prose: tuple[str, ...] = ()  # the columns of free text
    also: tuple[str, ...] = ()  # the table's own word for a row, if `noun` is in another language

    @cached_property
    def columns(self) -> Mapping[str, Slot]:
        """All that may be shown of a row."""
        return {self.label.name: self.label, **self.slots, **self.answers}

    @cached_property
    def features(self) -> Mapping[str, Slot]:
        """What a row is described by, beyond its label. Of a user's own row, that is all of it."""
        known = (*self.named_by, *(self.privacy.prove if self.privacy else ()))
        told = {**self.slots, **(self.answers if self.privacy else {})}
        return {name: slot for name, slot in told.items() if name not in known}


@dataclass(frozen=True)
class Capacity:
    """How much a form's saved rows may take in all, among those that agree in the `per` slots."""

    limit: float | str  # or the column of a row that has it
    per: tuple[str, ...] = ()
    takes: str | None = None  # the slot that says how much; without it, each takes one
    during: tuple[str, ...] = ()  # the slots of the first day, and of the nights or the last day
    starts: tuple[str, ...] = ()  # the row's date and time, from which it cannot be had

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.per, *self.during, *filter(None, [self.takes]))))


@dataclass(frozen=True)
class Management:
    """How a user gets back to what a form has saved."""

    noun: str
    prove: tuple[str, ...] = ()
    change: str | None = None  # these two are actions, in place of the bot's own SQL
    cancel: str | None = None


class Errand(StrEnum):
    SEE = "see"
    CHANGE = "change"
    CANCEL = "cancel"


@dataclass(frozen=True)
class Form:
    """A task that collects slots, and then runs an action or saves a row."""

    name: str
    about: str
    slots: Mapping[str, Slot]
    confirm: bool = False
    action: str | None = None
    save_to: str | None = None
    validate: str | None = None
    examples: tuple[Example, ...] = ()
    is_scripted: bool = False  # flows start it, and its values are the conversation's own slots
    capacity: Capacity | None = None
    manage: Management | None = None
    manages: str | None = None  # the form whose bookings this one finds, for its `errand`
    errand: Errand | None = None

    @property
    def columns(self) -> Mapping[str, Slot]:
        return self.slots

    @property
    def sources(self) -> list[str]:
        """The searches that this form takes rows from."""
        return [slot.source for slot in self.slots.values() if slot.source]

    @property
    def basket(self) -> Slot | None:
        return next((slot for slot in self.slots.values() if slot.many), None)

    @property
    def has_effect(self) -> bool:
        return bool(self.action or self.save_to or self.manages)

    @property
    def limited_slot(self) -> str | None:
        """The slot whose rows the form's capacity is of."""
        per = self.capacity.per if self.capacity else ()
        return next((name for name in per if self.slots[name].source), None)

    @property
    def limited_search(self) -> str | None:
        return self.slots[self.limited_slot].source if self.limited_slot else None


@dataclass(frozen=True)
class Flow:
    """A task that follows the builder's steps. It has no slots, but uses the conversation's."""

    name: str
    about: str  # its name in the bot file
    steps: tuple[FlowStep, ...]
    is_aside: bool = False  # other flows go on after it as though it had not been
    opens: bool = False  # it matches only at the start of a conversation
    slots: Mapping[str, Slot] = field(default_factory=dict)
    columns: Mapping[str, Slot] = field(default_factory=dict)
    examples: tuple[Example, ...] = ()


Task = Search | Form | Flow


@dataclass(frozen=True)
class Faq:
    name: str
    examples: tuple[Example, ...]
    answer: Message


@dataclass(frozen=True)
class ResponseVariant:
    """One wording of a response, used while every slot in `when` has the value given."""

    message: Message
    when: Mapping[str, Value | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Schema:
    name: str
    tasks: Mapping[str, Task] = field(default_factory=dict)
    faq: Mapping[str, Faq] = field(default_factory=dict)
    responses: Mapping[str, tuple[ResponseVariant, ...]] = field(default_factory=dict)
    script: Script = field(default_factory=Script)
    locale: str | None = None  # such as "en_GB"
    language: Language = ENGLISH  # of its texts, and of its conversations
    has_documents: bool = False
    greeting: str | None = None  # these two, if the builder has written them
    starters: tuple[Button, ...] | None = None
    out_of_scope: tuple[Example, ...] = ()
    is_multilingual: bool = False  # its messages are read with the multilingual encoder

    @cached_property
    def searches(self) -> Mapping[str, Search]:
        return {name: task for name, task in self.tasks.items() if isinstance(task, Search)}

    @cached_property
    def forms(self) -> Mapping[str, Form]:
        return {name: task for name, task in self.tasks.items() if isinstance(task, Form)}

    @cached_property
    def baskets(self) -> Mapping[str, Form]:
        """The forms that have a basket, by the search that fills it."""
        return {form.basket.source or "": form for form in self.forms.values() if form.basket}

    @cached_property
    def flows(self) -> Mapping[str, Flow]:
        return {name: task for name, task in self.tasks.items() if isinstance(task, Flow)}

    @cached_property
    def has_flows(self) -> bool:
        return bool(self.flows or self.script.intents)

    @cached_property
    def described(self) -> "Schema":
        """Without the flows and their forms: the tasks that need only a description."""
        if not self.has_flows:
            return self
        scripted = {*self.flows, *(name for name, form in self.forms.items() if form.is_scripted)}
        tasks = {name: task for name, task in self.tasks.items() if name not in scripted}
        return replace(self, tasks=tasks, script=Script())

    def errand_form(self, name: str, errand: Errand) -> Form | None:
        forms = self.forms.values()
        return next((each for each in forms if (each.manages, each.errand) == (name, errand)), None)

    def leading(self, stack: tuple[str, ...], name: str) -> tuple[str, ...]:
        """An agenda with this task active, and the searches that it draws on open beneath it."""
        sources = self.forms[name].sources if name in self.forms else []
        return tuple(dict.fromkeys([*(each for each in (*stack, *sources) if each != name), name]))
