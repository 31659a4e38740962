"""A bot's trained model on disk: a manifest, and the folder of weights that it names.

Training fills a new folder and then replaces the manifest in one step, so a training that fails
or is interrupted leaves the last model as it was.
"""

import hashlib
import secrets
import shutil
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from slotwise.bot.definition import Definition
from slotwise.errors import SlotwiseError
from slotwise.kb.lookup import SoftKnowledgeBase
from slotwise.neural.progress import Progress, silent
from slotwise.nlu.inventory import outline
from slotwise.nlu.presets import Recipe

FORMAT = 1  # changes with the files, or with the features that the weights were trained on


class _Manifest(BaseModel):
    format: int
    version: str = Field(pattern=r"^\w+$")
    inputs: str  # a digest of all that the weights depend on
    files: dict[str, int]  # to their sizes


@dataclass(frozen=True)
class Model:
    version: str
    folder: Path


def manifest_path(bot_folder: Path) -> Path:
    """Every `slotwise train` that succeeds replaces this file, and nothing else does."""
    return bot_folder / "model" / "manifest.json"


def current_model(definition: Definition) -> Model | None:
    """The trained model, unless it is missing, damaged, or was trained for another schema."""
    path = manifest_path(definition.folder)
    try:
        manifest = _Manifest.model_validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):
        return None
    if manifest.format > FORMAT:
        raise SlotwiseError(
            f"{path} is in format {manifest.format}, and this Slotwise reads up to {FORMAT}: "
            "upgrade Slotwise, or run `slotwise train --force`"
        )
    folder = path.parent / manifest.version
    fresh = manifest.inputs == _inputs(definition) and _sizes(folder) == manifest.files
    return Model(manifest.version, folder) if fresh else None


def train(definition: Definition, progress: Progress = silent, *, force: bool = False) -> Model:
    """Train what is missing or stale, and publish the bot to any server that is running it."""
    from filelock import FileLock

    root = manifest_path(definition.folder).parent
    try:
        root.mkdir(exist_ok=True)
        with FileLock(root / ".lock"):
            model = None if force else current_model(definition)
            if model is None:
                version = secrets.token_hex(6)
                model = Model(version, root / version)
                _fit(definition, model.folder, progress)
            _publish(definition, model)
    except OSError as error:
        raise SlotwiseError(
            f"cannot write the model to {root}: {error.strerror or error}"
        ) from error
    return model


def recipe_of(definition: Definition) -> Recipe:
    """An encoder's folder may be named relative to the bot's."""
    encoder = definition.file.encoder
    if encoder and (definition.folder / encoder).is_dir():
        encoder = str(definition.folder / encoder)
    return Recipe(definition.file.preset, encoder)


def _fit(definition: Definition, folder: Path, progress: Progress) -> None:
    folder.mkdir()
    if definition.file.pipeline.nlu != "joint":
        return
    try:
        from slotwise.training.understanding import train_understanding

        train_understanding(
            definition.schema,
            SoftKnowledgeBase(definition.schema, definition.tables),
            recipe_of(definition),
            folder,
            progress,
        )
    except BaseException:
        shutil.rmtree(folder)
        raise


def _publish(definition: Definition, model: Model) -> None:
    path = manifest_path(definition.folder)
    manifest = _Manifest(
        format=FORMAT, version=model.version, inputs=_inputs(definition), files=_sizes(model.folder)
    )
    draft = path.with_suffix(".new")
    draft.write_text(manifest.model_dump_json(indent=2), encoding="utf-8")
    # The model that is replaced stays until the next time, as a process may be opening it.
    previous = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
    draft.replace(path)
    for old in path.parent.glob("[0-9a-f]" * len(model.version)):
        if old != model.folder and old.name not in previous:
            shutil.rmtree(old)


def _inputs(definition: Definition) -> str:
    """Rows are left out: the model reads them afresh at each start, and needs no retraining."""
    file = definition.file
    described = repr((file.preset, file.encoder, file.pipeline.nlu, outline(definition.schema)))
    return hashlib.sha256(described.encode()).hexdigest()


def _sizes(folder: Path) -> dict[str, int]:
    return {file.name: file.stat().st_size for file in folder.glob("[!.]*")}
