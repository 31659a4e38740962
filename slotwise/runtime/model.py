"""A bot's trained model on disk: a manifest, and the folder of weights that it names.

Training fills a new folder and then replaces the manifest in one step, so a training that fails
or is interrupted leaves the last model as it was.
"""

import hashlib
import json
import secrets
import shutil
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field, ValidationError

from slotwise.config.definition import Definition
from slotwise.config.logged_dialogs import dialog_files
from slotwise.config.wordings import wordings_file
from slotwise.dialog.schema import Schema, Search
from slotwise.errors import SlotwiseError

FORMAT = 2  # changes with the files, or the weights' inputs; in 1, every model had a tagger


class _Manifest(BaseModel):
    format: int
    version: str = Field(pattern=r"^\w+$")
    inputs: dict[str, str]  # for each stage, a digest of all that its weights depend on
    files: dict[str, int]  # to their sizes
    checksums: dict[str, int] | None = None  # of the files; version 0.1 wrote none


@dataclass(frozen=True)
class Model:
    version: str
    folder: Path


def manifest_path(bot_folder: Path) -> Path:
    """Every `slotwise train` that succeeds replaces this file, and nothing else does."""
    return bot_folder / "model" / "manifest.json"


def current_model(definition: Definition) -> Model | None:
    """The trained model, unless it is missing, damaged, or was trained for another schema."""
    return model_for(definition, input_digests(definition))


def model_for(definition: Definition, inputs: Mapping[str, str]) -> Model | None:
    path = manifest_path(definition.folder)
    try:
        manifest = _Manifest.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return None
    if manifest.format > FORMAT:
        raise SlotwiseError(
            f"{path} is in format {manifest.format}, and this Slotwise reads up to {FORMAT}: "
            "upgrade Slotwise, or run `slotwise train --force`"
        )
    folder = path.parent / manifest.version
    fresh = inputs.items() <= manifest.inputs.items() and file_sizes(folder) == manifest.files
    return Model(manifest.version, folder) if fresh and _is_sound(folder, manifest) else None


def _is_sound(folder: Path, manifest: _Manifest) -> bool:
    """Without checksums, all that can be told is whether each file opens."""
    from slotwise.neural.runtime import open_session

    try:
        if manifest.checksums is not None:
            return _checksums(folder) == manifest.checksums
        for path in (folder / name for name in manifest.files):
            if path.suffix == ".onnx":
                open_session(path)
            elif path.suffix == ".json":
                json.loads(path.read_bytes())
            elif path.suffix == ".npz":
                with zipfile.ZipFile(path) as arrays:
                    if arrays.testzip():
                        return False
    except Exception:  # each library has its own
        return False
    return True


def _checksums(folder: Path) -> dict[str, int]:
    return {name: zlib.crc32((folder / name).read_bytes()) for name in file_sizes(folder)}


def adopt(definition: Definition, weights: Path) -> None:
    """Publish a copy of these files as the bot's model."""
    from filelock import FileLock

    root, version = manifest_path(definition.folder).parent, secrets.token_hex(6)
    with FileLock(root / ".lock"):
        publish(definition, Model(version, shutil.copytree(weights, root / version)))


def publish(definition: Definition, model: Model) -> None:
    path = manifest_path(definition.folder)
    manifest = _Manifest(
        format=FORMAT,
        version=model.version,
        inputs=input_digests(definition),
        files=file_sizes(model.folder),
        checksums=_checksums(model.folder),
    )
    draft = path.with_suffix(".new")
    draft.write_text(manifest.model_dump_json(indent=2), encoding="utf-8")
    # The model that is replaced stays until the next time, as a process may be opening it.
    previous = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
    draft.replace(path)
    for old in path.parent.glob("[0-9a-f]" * len(model.version)):
        if old != model.folder and old.name not in previous:
            shutil.rmtree(old)


def input_digests(definition: Definition) -> dict[str, str]:
    """Rows are left out: the model reads them afresh at each start, and needs no retraining."""
    file = definition.file
    pipeline, logs = file.pipeline, hashlib.sha256()
    for path in dialog_files(definition):
        logs.update(path.read_bytes())
    reading: tuple[object, ...] = (
        file.preset,
        file.encoder,
        file.pretrained,
        pipeline.nlu,
        outline(definition.schema),
    )
    if any(each.schema.is_multilingual for each in definition.by_language.values()):
        languages = definition.by_language.items()
        reading += ([(c, e.schema.is_multilingual, outline(e.schema)) for c, e in languages],)
    reward = Pinned("RewardSection", dict(file.reward))
    learning = Pinned("LearningSection", dict(file.learning))
    inputs = {
        "nlu": reading,
        "nlg": (reading, pipeline.nlg, [path.read_bytes() for path in wordings_file(definition)]),
        "dst": (reading, pipeline.dst == "neural", logs.digest()),
        "user": (reading, logs.digest()),
        "policy": (reading, logs.digest(), pipeline.policy, reward, learning),
    }
    if file.documents:
        inputs["encoder"] = reading
    return {part: hashlib.sha256(repr(each).encode()).hexdigest() for part, each in inputs.items()}


def file_sizes(folder: Path) -> dict[str, int]:
    files = (file for file in folder.rglob("[!.]*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.stat().st_size for file in files}


class Pinned(NamedTuple):
    """Prints as a class of this name would, so that renaming the class changes no digest."""

    name: str
    fields: Mapping[str, object]

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(f'{k}={v!r}' for k, v in self.fields.items())})"


def outline(schema: Schema) -> object:
    """The parts of a schema that the model learns from. A change to any other needs no training."""
    tasks = [
        (
            (task.name, task.about, task.noun if isinstance(task, Search) else None),
            [
                (each.text, [(a.slot, a.start, a.end) for a in each.annotations])
                for each in task.examples
            ],
            [
                (name, slot.type.value, slot.about, slot.also, slot.source, name in task.slots)
                for name, slot in task.columns.items()
            ],
            [(dict(slot.values), slot.lookup, slot.pattern) for slot in task.slots.values()],
        )
        for task in schema.described.tasks.values()
    ]
    faq = [(each.name, [example.text for example in each.examples]) for each in schema.faq.values()]
    # Each of these brings its own kinds of message. A bot with none keeps the outline that it had.
    kinds = [
        *(["documents"] if schema.has_documents else []),
        *(("basket", name, schema.searches[name].group_by) for name in schema.baskets),
        *(("private", name) for name, search in schema.searches.items() if search.privacy),
        *(("out of scope", each.text) for each in schema.out_of_scope),
    ]
    if not schema.has_flows:
        return [*tasks, *kinds], faq
    entities = {name: Pinned("Entity", vars(each)) for name, each in schema.script.entities.items()}
    return (schema.script.intents, entities, *tasks, *kinds), faq
