"""A bot's trained model on disk: a manifest, and the folder of weights that it names.

Training fills a new folder and then replaces the manifest in one step, so a training that fails
or is interrupted leaves the last model as it was.
"""

import hashlib
import secrets
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from slotwise.bot.definition import Definition
from slotwise.bot.dialogs import dialog_files, training_dialogs
from slotwise.bot.pipeline import stages_of
from slotwise.dst.neural import NETWORK_FILE as TRACKER_FILE
from slotwise.errors import SlotwiseError
from slotwise.kb.lookup import SoftKnowledgeBase
from slotwise.neural.progress import Progress, silent
from slotwise.neural.shipped import TRACKER
from slotwise.nlu.inventory import outline
from slotwise.nlu.presets import Recipe

FORMAT = 1  # changes with the files, or with the features that the weights were trained on


class _Manifest(BaseModel):
    format: int
    version: str = Field(pattern=r"^\w+$")
    inputs: dict[str, str]  # for each stage, a digest of all that its weights depend on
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
    return _model_for(definition, _inputs(definition))


def _model_for(definition: Definition, inputs: Mapping[str, str]) -> Model | None:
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
    fresh = inputs.items() <= manifest.inputs.items() and _sizes(folder) == manifest.files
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
                _fit(definition, model.folder, progress, force)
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
    return Recipe(definition.file.preset, encoder, definition.file.pretrained)


def _fit(definition: Definition, folder: Path, progress: Progress, force: bool) -> None:
    schema, dialogs = definition.schema, training_dialogs(definition)
    kb = SoftKnowledgeBase(schema, definition.tables)
    understood = None if force else _model_for(definition, {"nlu": _inputs(definition)["nlu"]})
    folder.mkdir()
    try:
        if understood:
            all_but_tracker = shutil.ignore_patterns(TRACKER_FILE)
            shutil.copytree(understood.folder, folder, ignore=all_but_tracker, dirs_exist_ok=True)
        elif definition.file.pipeline.nlu == "joint":
            from slotwise.training.understanding import train_understanding

            train_understanding(schema, kb, recipe_of(definition), folder, progress)
        if dialogs:
            from slotwise.training.tracking import train_tracker

            stages = stages_of(definition, kb, folder, untrained=["dst"])
            train_tracker(
                schema, kb, stages, dialogs, folder, progress, pretrained=definition.file.pretrained
            )
        elif definition.file.pipeline.dst == "neural":
            shutil.copyfile(TRACKER, folder / TRACKER_FILE)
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


def _inputs(definition: Definition) -> dict[str, str]:
    """Rows are left out: the model reads them afresh at each start, and needs no retraining."""
    file = definition.file
    described = repr(
        (file.preset, file.encoder, file.pretrained, file.pipeline.nlu, outline(definition.schema))
    )
    logs = hashlib.sha256(str(file.pipeline.dst == "neural").encode())
    for path in dialog_files(definition):
        logs.update(path.read_bytes())
    return {"nlu": hashlib.sha256(described.encode()).hexdigest(), "dst": logs.hexdigest()}


def _sizes(folder: Path) -> dict[str, int]:
    return {file.name: file.stat().st_size for file in folder.glob("[!.]*")}
