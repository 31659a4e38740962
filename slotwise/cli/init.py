"""`slotwise init`: writes a bot folder from a table, or from documents."""

import logging
import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer


def init(
    bot: Annotated[Path, typer.Argument(help="The folder to make the bot in.")],
    source: Annotated[
        str,
        typer.Option(
            "--from",
            help="A CSV, TSV, XLSX, JSON, JSONL or SQLite file, or a SQL URL; or a Markdown, "
            "text, HTML, PDF or Word file, or a folder of those.",
        ),
    ],
    table: Annotated[
        str | None, typer.Option(help="Which table or sheet, where there are several.")
    ] = None,
    decimal: Annotated[
        Literal[".", ","] | None, typer.Option(help="The decimal mark, to settle 1.234.")
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="Day or month first, to settle 03/04/2030.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="Of a text file that is not UTF-8, such as cp1252.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(help="Of the table or the documents, such as es.")
    ] = None,
) -> None:
    """Make a bot that searches a table, or answers from documents."""
    from slotwise.config.botfile import FILE_NAME
    from slotwise.config.init import create_bot
    from slotwise.config.init_documents import create_document_bot, is_document

    if is_document(source):
        documents = create_document_bot(bot, source, language)
        print(f"Wrote {bot / FILE_NAME}, which answers from:")
        for name, document in documents.items():
            print(f"  {name}: {len(document.passages):,} passages")
        print(f"Next: slotwise chat {shlex.quote(str(bot))}")
        return
    new = create_bot(
        bot,
        source,
        table,
        decimal=decimal,
        date_order=date_order,
        encoding=encoding,
        language=language,
    )
    for draft in new.drafts:
        for warning in draft.warnings:
            logging.warning(warning)
        opening = f"Wrote {bot / FILE_NAME} for" if draft is new.drafts[0] else "And for"
        named = f"'{draft.table}', " if new.drafts[1:] else ""
        print(f"{opening} {named}a table of {draft.rows:,} rows.")
        for heading, names in [
            ("Language", [draft.language.code] if draft.language.code != "en" else []),
            ("Named by", draft.roles.label),
            ("Private to", [draft.private.owner or ""] if draft.private else []),
            ("Searched by", draft.roles.slots),
            ("Answers about", draft.roles.answers),
            ("Left out", [f"{name} ({reason})" for name, reason in draft.left_out.items()]),
        ]:
            if names:
                print(f"  {heading + ':':<15}{', '.join(names)}")
    if doubts := [name for draft in new.drafts for name in draft.doubts]:
        print(f"Spell out these headers, which the file marks with CHECK: {', '.join(doubts)}")
    for variable in new.variables:
        print(f"The file holds no password or secret: set {variable} wherever the bot runs.")
    print(f"Next: slotwise chat {shlex.quote(str(bot))}")
