"""Loads a bot folder's file and tables: everything about a bot that is not learned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from slotwise.config.baskets import with_baskets
from slotwise.config.bookings import capacity_columns, ready_webhook, with_bookings
from slotwise.config.botfile import (
    FILE_NAME,
    ActionsSection,
    BotFile,
    FormSection,
    PipelineSection,
    SearchSection,
    TableSection,
)
from slotwise.config.chat import with_chat
from slotwise.config.documents import Document, document_files, read_documents
from slotwise.config.flows import with_flows
from slotwise.config.forms import build_form
from slotwise.config.joins import sections_behind
from slotwise.config.languages import form_in, language_named, search_in, table_language
from slotwise.config.llm import ready_llm
from slotwise.config.privacy import private_tables
from slotwise.config.searches import TableReader
from slotwise.config.table_sources import Stamp, database_url, expand
from slotwise.config.texts import build_faq, build_response, examples_of
from slotwise.config.translations import LanguageChoice
from slotwise.config.yaml_file import YamlFile
from slotwise.dialog.schema import Schema, Task
from slotwise.errors import SlotwiseError, suggest
from slotwise.language import Language
from slotwise.language.dates import is_locale, locale_of_zone
from slotwise.language.packs import BASE
from slotwise.tables.table import Table

# A bot that has only flows has nothing for a tracker or a policy to learn.
_UNLEARNED: dict[str, Any] = {"nlu": "intents", "dst": "focus", "policy": "flows"}


@dataclass(frozen=True)
class Definition:
    folder: Path  # absolute
    file: BotFile  # with `database` and `actions` ready to use
    schema: Schema
    tables: Mapping[str, Table]  # those that are searched, with the columns that may be shown
    document: YamlFile
    stamps: Mapping[str, Stamp]  # of the tables' files, as they were read
    documents: Mapping[str, Document] = field(default_factory=dict)  # by the names of their files
    translations: tuple["Definition", ...] = ()  # the same bot in each of its further languages

    @property
    def by_language(self) -> dict[str, "Definition"]:
        others = (replace(each, tables=self.tables) for each in self.translations)
        return {each.schema.language.code: each for each in (self, *others)}

    @property
    def warnings(self) -> Sequence[str]:
        return self.document.warnings

    def local_time(self, now: datetime) -> datetime:
        """In the bot's time zone. A time that has no zone is taken to be in it already."""
        zone = ZoneInfo(self.file.timezone) if self.file.timezone else None
        return now.astimezone(zone) if now.tzinfo or not zone else now.replace(tzinfo=zone)

    def error(self, at: Sequence[str | int], message: str) -> SlotwiseError:
        """An error that names the line of a key, such as `("pipeline", "dst")`."""
        return self.document.error(at, message)


def load_definition(folder: Path) -> Definition:
    """Takes a bot's folder, or the path of its bot file."""
    path = folder if folder.is_file() else folder / FILE_NAME
    if not path.is_file() or path.suffix not in (".yml", ".yaml"):
        raise SlotwiseError(
            f"{folder} is not a bot: a bot is a folder with a {FILE_NAME}; "
            "make one with `slotwise init BOT --from FILE`"
        )
    reader = _BotReader(path)
    first, *others = map(reader.definition_in, reader.languages)
    return replace(first, translations=tuple(others))


class _BotReader:
    """Reads the file once for each language, and the tables once for all."""

    def __init__(self, path: Path) -> None:
        self._folder, self._document = path.parent.resolve(), YamlFile(path)
        file = self._document.parse(BotFile)
        _check_timezone(file.timezone, self._document)
        with self._document.blaming(("languages",)):
            codes = dict.fromkeys(file.languages)
            self.languages = [language_named(code, self._folder) for code in codes]
        self._readers = dict(self._table_readers(file))
        self._tables: dict[str, Table] = {}

    def definition_in(self, language: Language) -> Definition:
        folder, document, first = self._folder, self._document, self.languages[0]
        file = document.parse(BotFile, LanguageChoice(language.code, first.code))
        file = _with_urls_resolved(file, folder, document)
        tasks = self._tasks(file, language)
        own = [language, first, *(each.language for each in self._readers.values())]
        schema = Schema(
            name=file.name or folder.name,
            tasks=tasks,
            faq={name: build_faq(name, section, document) for name, section in file.faq.items()},
            responses={
                name: build_response(name, sections, tasks, self._tables, document, first)
                for name, sections in file.responses.items()
            },
            locale=_locale(file, document) or (None if language.code == BASE else language.code),
            language=language,
            has_documents=bool(file.documents),
            out_of_scope=examples_of(document, ("out_of_scope",), file.out_of_scope, ()),
            is_multilingual=any(each.code != BASE for each in own),
        )
        schema = with_chat(with_flows(schema, file, document), file.chat, folder, document)
        if schema.has_flows and not schema.described.tasks:
            named = file.pipeline.model_dump(exclude_unset=True)
            file = file.model_copy(update={"pipeline": PipelineSection(**_UNLEARNED | named)})
        with document.blaming(("documents",)):
            documents = read_documents(document_files(file.documents, folder), language, folder)
        stamps = {name: each.source.stamp for name, each in self._readers.items()}
        return Definition(folder, file, schema, self._tables, document, stamps, documents)

    def _tasks(self, file: BotFile, language: Language) -> dict[str, Task]:
        document, first, searches = self._document, self.languages[0], {}
        for table, reader in self._readers.items():
            sections = _searches_of(table, file)
            built = reader.searches(sections)
            if table not in self._tables:
                self._tables[table] = reader.table([*built.values()])
            for name, search in built.items():
                searches[name] = search_in(language, search, sections[name], first, reader.language)
        tasks: dict[str, Task] = {
            name: form_in(language, build_form(name, each, searches, document, first), each, first)
            if isinstance(each, FormSection)
            else searches[name]
            for name, each in file.tasks.items()
        }
        searched = {name: self._tables[search.table] for name, search in searches.items()}
        tasks = with_bookings(tasks, file, searched, document, language)
        return with_baskets(tasks, document, language)

    def _table_readers(self, file: BotFile) -> Iterator[tuple[str, TableReader]]:
        document = self._document
        for name, task in file.tasks.items():
            if isinstance(task, SearchSection) and task.search not in file.tables:
                problem = f"`tables:` has no '{task.search}'; {suggest(task.search, file.tables)}"
                raise document.error(("tasks", name, "search"), problem)
        private = private_tables(file, document)
        searched = [name for name in file.tables if _searches_of(name, file)]
        joined = {each for name in searched for each in sections_behind(name, file.tables)}
        for name in file.tables:
            if name not in searched:
                if name not in joined:
                    document.warn(
                        ("tables", name), f"is not used; add a task with `search: {name}`"
                    )
                continue
            with document.blaming(("tables", name)):
                language = self._table_language(file.tables[name])
            reader = TableReader(
                name, file.tables, self._folder, document, language, is_private=name in private
            )
            for search, column, at in capacity_columns(file):
                if search in _searches_of(name, file):
                    reader.read_unshown(at, column)
                    if at[-1] == "limit":
                        reader.read_as_count(column)
            yield name, reader

    def _table_language(self, section: TableSection) -> Language:
        codes = [each.code for each in self.languages]
        code = section.language or table_language(section, self._folder, codes)
        return language_named(code, self._folder)


def _searches_of(table: str, file: BotFile) -> dict[str, SearchSection]:
    tasks = file.tasks.items()
    return {
        n: task for n, task in tasks if isinstance(task, SearchSection) and task.search == table
    }


def _with_urls_resolved(file: BotFile, folder: Path, document: YamlFile) -> BotFile:
    with document.blaming(("database",)):
        database = database_url(file.database, folder) if file.database else None
    with document.blaming(("actions", "url")):
        webhook = expand(file.actions.url) if file.actions.url else None
        if webhook and not webhook.startswith(("http://", "https://")):
            raise SlotwiseError("should be a URL such as http://localhost:5055/webhook")
    resolved: dict[str, object] = {"url": webhook}
    for key, given in file.actions.model_dump(include={"params", "headers", "basic_auth"}).items():
        with document.blaming(("actions", key)):
            resolved[key] = given and {name: expand(each) for name, each in given.items()}
    actions = ActionsSection.model_validate(file.actions.model_dump() | resolved)
    with document.blaming(("webhook",)):
        told = ready_webhook(file)
    ready = {"database": database, "actions": actions, "webhook": told}
    return file.model_copy(update=ready | {"llm": ready_llm(file, document)})


def _check_timezone(name: str | None, document: YamlFile) -> None:
    if name is None:
        return
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        zones = sorted(available_timezones())
        cities = [zone for zone in zones if zone.lower().endswith(name.lower().replace(" ", "_"))]
        advice = suggest(name, cities or zones)
        if len(advice) > 200:
            advice = "use a name such as Europe/London"
        raise document.error(("timezone",), f"there is no time zone '{name}'; {advice}") from None


def _locale(file: BotFile, document: YamlFile) -> str | None:
    if file.locale and not is_locale(file.locale):
        problem = f"there is no locale '{file.locale}'; use a name such as en_GB or en_US"
        raise document.error(("locale",), problem)
    return file.locale or (locale_of_zone(file.timezone) if file.timezone else None)
