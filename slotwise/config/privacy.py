"""What a search's `private` changes in how its columns are read and asked for."""

from dataclasses import replace

from slotwise.config.botfile import BotFile, ColumnSection, SearchSection
from slotwise.config.joins import sections_behind
from slotwise.config.yaml_file import YamlFile
from slotwise.dialog.schema import Slot
from slotwise.language import Language
from slotwise.language.packs import BASE
from slotwise.tables.table import Column
from slotwise.values import SHAPED, SlotType

TYPED_PROOFS = (SlotType.DATE, *SHAPED)  # any other is compared as text

# Any code, and not the shape of this table's, of which the trained model must know nothing.
_CODE = r"#?[A-Z]{0,3}-?[0-9]{3,10}|[A-Z0-9]{2,4}-[A-Z0-9]{4,6}|[A-Z]{1,3}[0-9][A-Z0-9]{0,8}"


def private_tables(file: BotFile, document: YamlFile) -> set[str]:
    """Refuses a bot in which a public search could show their rows, even through a join."""
    searches = {name: each for name, each in file.tasks.items() if isinstance(each, SearchSection)}
    private = {each.search for each in searches.values() if each.private}
    for name, search in searches.items():
        shown = sorted(private & {*sections_behind(search.search, file.tables)})
        if shown and not search.private:
            raise document.error(
                ("tasks", name),
                f"would show anyone the rows of '{shown[0]}', which another search keeps private; "
                "make this one private too, or list the table again under another name",
            )
    return private


def with_proofs(section: SearchSection) -> SearchSection:
    """With the columns of its proof among its slots, so that a message can give them."""
    prove = section.private.prove if section.private else []
    answers = dict(section.answers or {})
    proofs = {name: answers.pop(name, ColumnSection()) for name in prove}
    update = {"slots": proofs | (section.slots or {}), "answers": answers}
    return section.model_copy(update=update) if prove else section


def as_proof(slot: Slot, column: Column, noun: str, language: Language) -> Slot:
    words = language.tables
    if slot.type not in TYPED_PROOFS:
        texts = [str(value) for value in column.values[:200]]
        if words.ends_with(slot.name, "id", "code", "numbering") and " " not in "".join(texts):
            slot = replace(slot, type=SlotType.PATTERN, pattern=_CODE)
        elif not words.ends_with(slot.name, "label"):
            slot = replace(slot, type=SlotType.TEXT)
    if words.is_just(slot.about, "id", "numbering"):
        slot = replace(
            slot, about=f"{noun} {slot.about}", also=(*slot.also, slot.about), spelled_out=None
        )
    return slot


def with_proof_question(slot: Slot, noun: str, language: Language) -> Slot:
    name = slot.about if language.code == BASE else slot.spelled_out or slot.about
    ask = language.nouns.fill(language.replies["ask_own"], {"slot": language.nouns.spelled(name)})
    why = language.nouns.fill(language.replies["why_proof"], {"noun": noun})
    return replace(slot, ask=slot.ask or ask, why=slot.why or why)
