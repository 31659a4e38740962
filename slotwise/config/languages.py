"""A bot's languages: their packs, and the names of its columns and slots in each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from babel.localedata import exists

from slotwise.config.botfile import BotFile, FormSection, SearchSection, SlotSection, TableSection
from slotwise.config.privacy import with_proof_question
from slotwise.config.table_sources import read_source, stamp_of
from slotwise.config.translations import language_of_text, said_texts
from slotwise.dialog.schema import Form, Schema, Search, Slot, Task
from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH, Language, language_of
from slotwise.language.identifier import LanguageIdentifier
from slotwise.language.packs import BASE, OWN_FOLDER, Pack, shipped_codes
from slotwise.language.tables import parts_of
from slotwise.tables.grid import NoRows

PLAINLY = 5.0  # log odds


def language_named(code: str, folder: Path) -> Language:
    """With the files that the bot's folder has for it."""
    own = folder / OWN_FOLDER / code
    if not exists(code):
        raise SlotwiseError(f"there is no language '{code}'; use its ISO code, such as es or de")
    if files := sorted(own.glob("*.yml")):
        language = language_of(Pack(code, own, stamp_of(files)))
        language.check()
        return language
    if code not in shipped_codes():
        raise SlotwiseError(
            f"there is no pack for '{code}'; Slotwise has {', '.join(shipped_codes())}, "
            f"and you can write one in {OWN_FOLDER}/{code}/, beside the bot file"
        )
    return language_of(Pack(code))


def table_language(source: TableSection, folder: Path, codes: Sequence[str]) -> str:
    """The first of these, unless its headers are plainly in another or in English."""
    if not {*codes} - {BASE}:
        return BASE
    try:
        headers = read_source(source, folder, ENGLISH).columns
    except NoRows as error:
        headers = error.grid.columns
    words = " ".join(part.lower() for header in headers for part in parts_of(header))
    odds = LanguageIdentifier({BASE, *codes}).odds(words)
    best = next(iter(odds))
    return best if odds[best] - odds.get(codes[0], odds[BASE]) > PLAINLY else codes[0]


def search_in(
    language: Language, search: Search, section: SearchSection, first: Language, own: Language
) -> Search:
    """Its names are in `own`, which is its table's language, unless the builder says otherwise."""
    is_given = language_of_text(section.noun, own.code) == language.code
    noun = language.translated(search.noun, language if is_given else own)
    noun = noun or (search.noun if is_given else language.tables.default_noun)
    entries = {**(section.slots or {}), **(section.answers or {})}
    slots = {n: _slot_in(language, each, entries.get(n), own) for n, each in search.columns.items()}
    for name in search.privacy.prove if search.privacy else ():
        slots[name] = with_proof_question(slots[name], noun, language)
    # One that `init` wrote is in the table's language, and a task's bare name is taken for English.
    usual = (
        own.code if section.about == search_about(search.noun, own, search.privacy) else first.code
    )
    is_said = (language_of_text(section.about, usual) if section.about else BASE) == language.code
    return replace(
        search,
        about=search.about if is_said else search_about(noun, language, search.privacy),
        noun=noun,
        also=() if noun == search.noun else (search.noun,),
        label=slots[search.label.name],
        slots={name: slots[name] for name in search.slots},
        answers={name: slots[name] for name in search.answers},
    )


def search_about(noun: str, language: Language, privacy: object) -> str:
    nouns, words = language.nouns, language.tables
    about = words.private_about if privacy else words.search_about
    return about.format(a_noun=nouns.with_article(noun), nouns=nouns.plural(nouns.spelled(noun)))


def form_in(language: Language, form: Form, section: FormSection, first: Language) -> Form:
    slots = form.slots.items()
    return replace(
        form, slots={n: _slot_in(language, s, section.slots[n], first) for n, s in slots}
    )


def _slot_in(language: Language, slot: Slot, entry: SlotSection | None, usual: Language) -> Slot:
    if slot.per:
        slot = replace(slot, per=language.translated(slot.per, usual) or slot.per)
    if entry and entry.about and language_of_text(entry.about, usual.code) == language.code:
        return slot
    if name := language.translated(slot.spelled_out or slot.about, usual):
        return replace(slot, spelled_out=name)
    return replace(slot, is_foreign=usual.code != language.code)


def gaps_in(schema: Schema, file: BotFile, first: str) -> Iterator[str]:
    """What users of one language will read in another, or with no grammar."""
    language = schema.language
    yield from (f"its pack lacks {each}" for each in language.pack.lacking())
    for at, text in said_texts(file):
        if language_of_text(text, first) != language.code and not _has_stand_in(at, schema):
            yield f"no text for {'.'.join(map(str, at))}"
    for name, task in schema.described.tasks.items():
        if name in file.tasks:
            is_unnamed = not file.tasks[name].about and language.code != first
            yield from (
                f"no text for tasks.{name}.{e}" for e in _unnamed(task, is_unnamed, language)
            )
    nouns = f"{OWN_FOLDER}/{language.code}/nouns.yml"
    for noun in (e.noun for e in schema.searches.values() if not language.nouns.knows(e.noun)):
        yield f"the gender of '{noun}' is not known; add it to {nouns}"


def _unnamed(task: Task, lacks_about: bool, language: Language) -> Iterator[str]:
    """The keys of the names that the glossary could not translate."""
    yield from (f"slots.{name}.about" for name, slot in task.slots.items() if slot.is_foreign)
    if isinstance(task, Search):
        yield from (f"answers.{n}.about" for n, slot in task.answers.items() if slot.is_foreign)
        yield from ["noun"] if task.also and task.noun == language.tables.default_noun else []
    elif lacks_about:
        yield "about"


def _has_stand_in(at: Sequence[str | int], schema: Schema) -> bool:
    """The pack words a search's `about`, and its glossary may have the name of a row or a slot."""
    is_search = at[0] == "tasks" and at[1] in schema.searches
    return (is_search and len(at) == 3) or (at[0] == "tasks" and at[4:] == ("about",))
