"""Builds what surrounds a saved row: its `capacity`, the forms that `manage` it, its webhook."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from slotwise.config.botfile import (
    BotFile,
    CapacitySection,
    FormSection,
    ManageSection,
    WebhookSection,
)
from slotwise.config.table_sources import expand
from slotwise.config.yaml_file import YamlFile
from slotwise.dialog.bookings import REFERENCE
from slotwise.dialog.schema import Capacity, Errand, Example, Form, Management, Slot, Task
from slotwise.errors import SlotwiseError, require
from slotwise.language import Language
from slotwise.tables.table import Table
from slotwise.values import NUMERIC, SlotType

_REFERENCE_PATTERN = "[A-HJKMNP-Z2-9]{4}-[A-HJKMNP-Z2-9]{4}"
_SHORTEST_KEY = 24  # bytes, as Standard Webhooks asks
_NO_SLOT = "this task has no slot"


def capacity_columns(file: BotFile) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each column that a capacity reads and need not show: its search, its name, and where."""
    for name, task in file.tasks.items():
        if isinstance(task, FormSection) and (capacity := task.capacity):
            sources = (task.slots[each].source for each in capacity.per if each in task.slots)
            if search := next(filter(None, sources), None):
                at = ("tasks", name, "capacity")
                yield from ((search, column, (*at, "starts")) for column in capacity.starts)
                if isinstance(capacity.limit, str):
                    yield search, capacity.limit, (*at, "limit")


def ready_webhook(file: BotFile) -> WebhookSection | None:
    if not file.webhook:
        return None
    webhook = WebhookSection(url=expand(file.webhook.url), secret=expand(file.webhook.secret))
    if not webhook.url.startswith(("http://", "https://")):
        raise SlotwiseError("its `url` should be one such as https://shop.example.com/bookings")
    if not any(isinstance(task, FormSection) and task.save_to for task in file.tasks.values()):
        raise SlotwiseError("tells of saved rows, and no form has a `save_to:`; add one")
    with suppress(ValueError):
        if len(webhook.key) >= _SHORTEST_KEY:
            return webhook
    raise SlotwiseError(
        f"its `secret` should be {_SHORTEST_KEY} bytes or more, in base64; "
        "make one with `openssl rand -base64 32`"
    )


def with_bookings(
    tasks: Mapping[str, Task],
    file: BotFile,
    tables: Mapping[str, Table],
    document: YamlFile,
    language: Language,
) -> dict[str, Task]:
    """`tables` are by the name of the search."""
    built = dict(tasks)
    for name, section in file.tasks.items():
        form = tasks[name]
        if not (isinstance(section, FormSection) and isinstance(form, Form)):
            continue
        if section.capacity:
            with document.blaming(("tasks", name, "capacity")):
                form = _with_capacity(form, section.capacity, tables)
            if form.limited_search and tables[form.limited_search].hidden is not None:
                problem = "cannot be of a private search's rows; remove it, or check in an action"
                raise document.error(("tasks", name, "capacity"), problem)
            if form.limited_search and tables[form.limited_search].aliases:
                problem = "goes by its rows' keys, which an edit may change; add an `id` column"
                document.warn(("tasks", name, "capacity"), problem)
        if section.manage:
            with document.blaming(("tasks", name, "manage")):
                _check_own_table(form, tasks)
                form = replace(form, manage=_management(form, section.manage, language))
                for errand in _errand_forms(form, language):
                    if built.setdefault(errand.name, errand) is not errand:
                        raise SlotwiseError(f"needs the name '{errand.name}'; rename that task")
        built[name] = form
    return built


def _with_capacity(form: Form, section: CapacitySection, tables: Mapping[str, Table]) -> Form:
    if not form.save_to:
        raise SlotwiseError("counts the rows of the form's own table; give the form a `save_to:`")
    limit, per, during, starts = section.limit, section.per, section.during, section.starts
    capacity = Capacity(limit, tuple(per), section.takes, tuple(during), tuple(starts))
    for name in capacity.slots:
        require(name, form.slots, _NO_SLOT)
        if form.slots[name].when or (form.slots[name].optional and not form.slots[name].default):
            raise SlotwiseError(f"needs '{name}' always; remove that slot's `optional` or `when`")
    kinds = [form.slots[name].type for name in during]
    is_range = kinds in ([SlotType.DATE] * 2, [SlotType.DATE, SlotType.INTEGER])
    if during and not (is_range and during[0] != during[1]):
        raise SlotwiseError("`during` is two slots: a date, then a number of nights or a date")
    if section.takes and form.slots[section.takes].type not in NUMERIC:
        raise SlotwiseError("`takes` should name a slot of `type: integer` or `type: number`")
    # Nobody makes room by booking less than one, or stays for no night.
    counts = (form.slots[name] for name in (section.takes, *during[1:]) if name)
    least = {
        slot.name: replace(slot, min=int(slot.type is SlotType.INTEGER))
        for slot in counts
        if slot.type in NUMERIC and (slot.min is None or float(slot.min) < 0)
    }
    form = replace(form, capacity=capacity, slots={**form.slots, **least})
    if isinstance(limit, str) or starts:
        if not form.limited_search:
            raise SlotwiseError("names a column, so `per` needs a slot that is `from:` a search")
        columns = tables[form.limited_search].columns
        if isinstance(limit, str) and columns[limit].type not in NUMERIC:
            raise SlotwiseError(f"the column '{limit}' should hold numbers, to be a `limit`")
        if [columns[name].type for name in starts] != [SlotType.DATE, SlotType.TIME][: len(starts)]:
            raise SlotwiseError("`starts` is a column of dates, and then perhaps one of times")
    return form


def _check_own_table(form: Form, tasks: Mapping[str, Task]) -> None:
    """A saved row does not say which form made it, so another's would pass for this one's."""
    for other in (each for each in tasks.values() if isinstance(each, Form) and each.save_to):
        is_shared = str(other.save_to).lower() == str(form.save_to).lower()
        if is_shared and other.slots.keys() != form.slots.keys():
            raise SlotwiseError(
                f"would also reach the rows that '{other.name}' saves to '{form.save_to}'; "
                "give each form its own `save_to:`"
            )


def _management(form: Form, section: ManageSection, language: Language) -> Management:
    if not form.save_to and (section.prove or not (section.change and section.cancel)):
        raise SlotwiseError(
            "needs the form's `save_to:`; or, with no `prove`, actions for `change` and `cancel`"
        )
    if REFERENCE in form.slots:
        raise SlotwiseError(f"needs the name '{REFERENCE}' for itself; rename that slot")
    for name in section.prove:
        require(name, form.slots, _NO_SLOT)
        if form.slots[name].source:
            raise SlotwiseError(f"'{name}' is a row, which anyone can see; prove with an email")
    saved = language.tables.words_of(form.save_to.rpartition(".")[2]) if form.save_to else None
    noun = language.nouns.singular(saved or "")
    noun = section.noun or language.translated(noun, language) or noun
    if not (section.noun or (noun and language.nouns.knows(noun))):
        noun = language.phrases.templates["booking"]
    return Management(noun, tuple(section.prove), section.change, section.cancel)


def _errand_forms(form: Form, language: Language) -> Iterator[Form]:
    assert form.manage
    noun, phrases = form.manage.noun, language.phrases
    words = {"noun": noun, "a_noun": language.nouns.with_article(noun)}
    reference = Slot(
        REFERENCE,
        SlotType.PATTERN,
        phrases.templates["reference"],
        ask=phrases.templates["ask_reference"].format(**words) if form.save_to else None,
        pattern=_REFERENCE_PATTERN if form.save_to else r"\S*\d\S*",
    )
    proof = {
        name: Slot(
            *(name, slot.type, slot.about, slot.also, slot.unit, slot.values),
            pattern=slot.pattern,
            spelled_out=slot.spelled_out,
            is_foreign=slot.is_foreign,
        )
        for name in form.manage.prove
        for slot in [form.slots[name]]
    }
    for errand in Errand:
        about, *examples = (each.format(**words) for each in phrases.errands[errand])
        yield Form(
            f"{form.name}.{errand}",
            about,
            {REFERENCE: reference, **proof},
            confirm=True,
            examples=tuple(map(Example, examples)),
            manages=form.name,
            errand=errand,
        )
