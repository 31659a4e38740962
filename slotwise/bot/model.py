"""A bot's trained model on disk: a manifest, and the folder of weights that it names.

Training fills a new folder and then replaces the manifest in one step, so a training that fails
or is interrupted leaves the last model as it was.
"""

import hashlib
import secrets
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from slotwise.bot.definition import Definition
from slotwise.bot.dialogs import dialog_files, training_dialogs
from slotwise.bot.learning import learn_policy, refine_user
from slotwise.bot.pipeline import stages_for_tracking
from slotwise.bot.wordings import fit_wording, wordings_file
from slotwise.dialog.logged import LoggedDialog
from slotwise.dst.neural import NETWORK_FILE as TRACKER_FILE
from slotwise.dst.neural import UNTAUGHT_FILE
from slotwise.errors import SlotwiseError
from slotwise.kb.lookup import SoftKnowledgeBase
from slotwise.neural.progress import Progress, silent
from slotwise.neural.shipped import TRACKER
from slotwise.nlg.sclstm.decoding import NETWORK_FILE as GENERATOR_FILE
from slotwise.nlu.intents import examples_of
from slotwise.nlu.inventory import Pinned, outline
from slotwise.nlu.presets import Recipe
from slotwise.policy.learned import NETWORK_FILE as POLICY_FILE
from slotwise.simulator.seq2seq import NETWORK_FILE as USER_FILE

FORMAT = 1  # changes with the files, or with the features that the weights were trained on

# The part that each file belongs to. The rest are "nlu".
_PARTS = {
    TRACKER_FILE: "dst",
    UNTAUGHT_FILE: "dst",
    USER_FILE: "user",
    POLICY_FILE: "policy",
    GENERATOR_FILE: "nlg",
}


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


def train(
    definition: Definition,
    progress: Progress = silent,
    *,
    force: bool = False,
    ray: str | None = None,
) -> Model:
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
                _fit(definition, model.folder, progress, force, ray)
            _publish(definition, model)
    except OSError as error:
        raise SlotwiseError(
            f"cannot write the model to {root}: {error.strerror or error}"
        ) from error
    except ModuleNotFoundError as error:
        raise SlotwiseError(
            f"the bot needs training, and this install has no {error.name}: run `slotwise train` "
            "where Slotwise is installed in full, and copy the bot's folder here"
        ) from error
    return model


def adopt(definition: Definition, weights: Path) -> None:
    """Publish a copy of these files as the bot's model."""
    from filelock import FileLock

    root, version = manifest_path(definition.folder).parent, secrets.token_hex(6)
    with FileLock(root / ".lock"):
        _publish(definition, Model(version, shutil.copytree(weights, root / version)))


def recipe_of(definition: Definition) -> Recipe:
    """An encoder's folder may be named relative to the bot's."""
    encoder = definition.file.encoder
    if encoder and (definition.folder / encoder).is_dir():
        encoder = str(definition.folder / encoder)
    return Recipe(definition.file.preset, encoder, definition.file.pretrained)


def _fit(
    definition: Definition, folder: Path, progress: Progress, force: bool, ray: str | None
) -> None:
    dialogs = training_dialogs(definition)
    parts: Mapping[str, Callable[[], None]] = {
        "nlu": lambda: _fit_understanding(definition, folder, progress),
        "nlg": lambda: fit_wording(definition, folder, progress),
        "dst": lambda: _fit_tracker(definition, dialogs, folder, progress),
        "user": lambda: refine_user(definition, dialogs, folder, progress),
        "policy": lambda: learn_policy(definition, folder, progress, ray),
    }
    folder.mkdir()
    try:
        for part, digest in _inputs(definition).items():
            if kept := None if force else _model_for(definition, {part: digest}):
                for name in _sizes(kept.folder):
                    if _PARTS.get(name, "nlu") == part:
                        (folder / name).parent.mkdir(exist_ok=True)
                        shutil.copyfile(kept.folder / name, folder / name)
            else:
                parts[part]()
    except BaseException:
        shutil.rmtree(folder)
        raise


def _fit_understanding(definition: Definition, folder: Path, progress: Progress) -> None:
    schema = definition.schema
    is_learned = schema.described.tasks or examples_of(schema) or not schema.has_flows
    if definition.file.pipeline.nlu in ("joint", "intents") and is_learned:
        from slotwise.training.understanding import train_understanding

        kb = SoftKnowledgeBase(definition.schema, definition.tables)
        train_understanding(definition.schema, kb, recipe_of(definition), folder, progress)


def _fit_tracker(
    definition: Definition, dialogs: Sequence[LoggedDialog], folder: Path, progress: Progress
) -> None:
    schema, pretrained = definition.schema, definition.file.pretrained
    if definition.file.pipeline.dst != "neural":
        return
    if pretrained and not dialogs:
        shutil.copyfile(TRACKER, folder / TRACKER_FILE)
        (folder / UNTAUGHT_FILE).touch()
        return
    from slotwise.training.tracking import train_tracker

    kb = SoftKnowledgeBase(schema, definition.tables)
    stages = stages_for_tracking(definition, kb, folder)
    train_tracker(schema, kb, stages, dialogs, folder, progress, pretrained=pretrained)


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
    pipeline, logs = file.pipeline, hashlib.sha256()
    for path in dialog_files(definition):
        logs.update(path.read_bytes())
    reading = (file.preset, file.encoder, file.pretrained, pipeline.nlu, outline(definition.schema))
    reward = Pinned("RewardSection", dict(file.reward))
    learning = Pinned("LearningSection", dict(file.learning))
    inputs = {
        "nlu": reading,
        "nlg": (reading, pipeline.nlg, [path.read_bytes() for path in wordings_file(definition)]),
        "dst": (reading, pipeline.dst == "neural", logs.digest()),
        "user": (reading, logs.digest()),
        "policy": (reading, logs.digest(), pipeline.policy, reward, learning),
    }
    return {part: hashlib.sha256(repr(each).encode()).hexdigest() for part, each in inputs.items()}


def _sizes(folder: Path) -> dict[str, int]:
    files = (file for file in folder.rglob("[!.]*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.stat().st_size for file in files}
