"""Writes a new bot's folder from a document, or from a folder of them."""

import json
import shutil
from pathlib import Path

from slotwise.config.botfile import FILE_NAME
from slotwise.config.documents import Document, document_files, read_documents
from slotwise.config.init import ignore_outputs
from slotwise.config.languages import language_named
from slotwise.documents.formats import READERS
from slotwise.errors import SlotwiseError
from slotwise.files import named_path, writing
from slotwise.language import ENGLISH, Language

_DELIMITERS = ",;|\t"
_BOT_FILE = """\
# Edit freely: `slotwise check` shows how this file and its documents are read.
format: 1
name: {name}

# Files, or folders of them. An edit is picked up while the bot runs.
documents: [{entry}]
"""


def is_document(source: str, language: Language = ENGLISH) -> bool:
    """A .txt file is a table if its first lines have equally many cells, or it has no sentences."""
    path = named_path(source)
    if "://" in source or path.suffix.lower() != ".txt" or not path.is_file():
        return "://" not in source and (path.suffix.lower() in READERS or path.is_dir())
    with path.open(encoding="utf-8", errors="replace") as file:
        opening = file.read(10_000)
    lines = opening.splitlines()[:5]
    is_grid = any(all(mark in line for line in lines) for mark in _DELIMITERS)
    return not is_grid and len(language.words.sentences(opening)) > 1


def create_document_bot(folder: Path, source: str, code: str | None = None) -> dict[str, Document]:
    """Nothing is written unless every document can be read."""
    path = named_path(source).resolve()
    files = document_files([path.name], path.parent)
    documents = read_documents(files, language_named(code, folder) if code else ENGLISH)
    new = {folder / name: file for name, file in files.items() if (folder / name).resolve() != file}
    if taken := next((each for each in (folder / FILE_NAME, *new) if each.exists()), None):
        raise SlotwiseError(f"{taken} already exists; choose another folder, or remove it")
    name, entry = (json.dumps(each, ensure_ascii=False) for each in (path.stem, path.name))
    text = _BOT_FILE.format(name=name, entry=entry) + (f"languages: [{code}]\n" if code else "")
    with writing(folder, "choose another folder"):
        folder.mkdir(parents=True, exist_ok=True)
        for copy, file in new.items():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        ignore_outputs(folder / ".gitignore")
        (folder / FILE_NAME).write_text(text, encoding="utf-8")
    return documents
