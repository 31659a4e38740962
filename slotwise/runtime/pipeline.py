"""Builds the stages that a bot file names, and checks that they fit together."""

import pkgutil
from collections.abc import Callable, Container, Iterator, Mapping
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from slotwise.actions.bot_code import PrivatePackage
from slotwise.config.botfile import LEARNERS
from slotwise.config.definition import Definition
from slotwise.config.documents import Document, passages_in
from slotwise.config.logged_dialogs import training_dialogs
from slotwise.config.wordings import own_pairs
from slotwise.dialog.bus import Bus
from slotwise.dialog.references import References
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog, IndexesValues, Stage
from slotwise.dst.agenda import Agenda
from slotwise.dst.focus import FocusTracker
from slotwise.dst.neural import NeuralTracker
from slotwise.dst.upkeep import Upkeep
from slotwise.errors import SlotwiseError, suggest
from slotwise.kb.routing import TextRouter
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.kb.texts import Texts
from slotwise.kb.vectors import VectorStore, embedder
from slotwise.language.packs import BASE
from slotwise.neural.progress import ProgressBar, silent
from slotwise.nlg.sclstm.generator import LearnedGenerator
from slotwise.nlg.templates import TemplateGenerator
from slotwise.nlu.stage import UnderstandingStage, understanding_folder
from slotwise.policy.learned_strategy import NETWORK_FILE as POLICY_FILE
from slotwise.policy.learned_strategy import LearnedChooser
from slotwise.policy.stage import DialogPolicy
from slotwise.policy.strategy import RuleChooser
from slotwise.runtime.actions import attach_actions

_BUILT_IN: Mapping[str, Mapping[str, Callable[[Schema, Catalog, Path], Stage]]] = {
    "nlu": {
        **dict.fromkeys(["joint", "intents"], UnderstandingStage),
        "payloads": lambda schema, catalog, model: UnderstandingStage(schema, catalog),
    },
    "dst": {
        "focus": lambda schema, catalog, model: FocusTracker(schema, catalog),
        "neural": NeuralTracker,
    },
    "policy": {
        **dict.fromkeys(
            ["rules", "flows"], lambda schema, catalog, model: DialogPolicy(schema, RuleChooser())
        ),
        **dict.fromkeys(
            LEARNERS,
            lambda schema, catalog, model: DialogPolicy(
                schema, LearnedChooser(model / POLICY_FILE)
            ),
        ),
    },
    "nlg": {
        "template": lambda schema, catalog, model: TemplateGenerator(schema),
        "sclstm": lambda schema, catalog, model: (
            LearnedGenerator(schema, catalog, model)
            if schema.language.code == BASE  # the only one that it has learned
            else TemplateGenerator(schema)
        ),
    },
}


def assemble_each(
    definition: Definition, model: Path, progress: ProgressBar = silent
) -> dict[str, Bus]:
    """A bus for each language. They share the indexes of the tables."""
    first, *others = definition.by_language.values()
    buses = {first.schema.language.code: (bus := assemble(first, model, progress))}
    for each in others:
        buses[each.schema.language.code] = assemble(each, model, progress, knowledge_base(bus))
    return buses


def assemble(
    definition: Definition,
    model: Path,
    progress: ProgressBar = silent,
    twin: SoftKnowledgeBase | None = None,
) -> Bus:
    texts = texts_of(definition, model, progress)
    kb = SoftKnowledgeBase(definition.schema, definition.tables, texts)
    kb.take(definition.tables, twin)
    routing = TextRouter(definition.schema, kb, texts)
    return Bus({**stages_of(definition, kb, model), "routing": routing})


def texts_of(definition: Definition, model: Path, progress: ProgressBar = silent) -> Texts:
    """With the documents indexed."""
    vectors = understanding_folder(definition.schema, definition.folder / "model" / "vectors")
    embed = embedder(understanding_folder(definition.schema, model))
    texts = Texts(definition.schema, VectorStore(embed, vectors, progress))
    texts.take_documents(passages_in(definition.documents), wait=True)
    return texts


def knowledge_base(bus: Bus) -> SoftKnowledgeBase:
    kb = bus.stages["kb"]
    assert isinstance(kb, SoftKnowledgeBase)
    return kb


def take_documents(bus: Bus, documents: Mapping[str, Document]) -> None:
    texts = knowledge_base(bus).texts
    assert texts
    texts.take_documents(passages_in(documents))


def with_new_tables(buses: Mapping[str, Bus], definition: Definition) -> dict[str, Bus]:
    """The stages stay, with their networks. A builder's own are made anew from the catalog."""
    renewed, twin = {}, None
    for code, each in definition.by_language.items():
        bus, kb = buses[code], knowledge_base(buses[code])
        kb.take(each.tables, twin)
        own, twin = own_stages(each, kb), kb
        for name, stage in bus.stages.items():
            if name not in own and isinstance(stage, IndexesValues):
                stage.reindex()
        renewed[code] = Bus({**bus.stages, **own})
    return renewed


def stages_of(
    definition: Definition, kb: SoftKnowledgeBase, model: Path, untrained: Container[str] = ()
) -> dict[str, Stage]:
    """All but the roles whose weights `model` does not have yet."""
    schema, own = definition.schema, own_stages(definition, kb)
    named = {
        role: choices[getattr(definition.file.pipeline, role)](schema, kb, model)
        for role, choices in _BUILT_IN.items()
        if role not in own and role not in untrained
    }
    fixed: dict[str, Stage] = {"references": References(schema, kb), "agenda": Agenda(schema)}
    return {"upkeep": Upkeep(schema), **fixed, **named, **own, "kb": kb}


def stages_for_tracking(
    definition: Definition, kb: SoftKnowledgeBase, model: Path
) -> dict[str, Stage]:
    """Those among which a tracker is trained, before there is a learned policy."""
    rules = DialogPolicy(definition.schema, RuleChooser())
    return {"policy": rules, **stages_of(definition, kb, model, untrained=("dst", "policy"))}


def check_pipeline(definition: Definition) -> None:
    """Raise what loading the bot would, without needing its model."""
    attach_actions(definition)
    training_dialogs(definition)
    list(own_pairs(definition))
    own_stages(definition, SoftKnowledgeBase(definition.schema, definition.tables))


def own_stages(definition: Definition, catalog: Catalog) -> dict[str, Stage]:
    """The builder's stages, each made by a call with the schema and the catalog."""
    stages = {}
    for role, name, at in _named(definition):
        try:
            stage = _factory(role, name, definition.folder)(definition.schema, catalog)
            if not all(hasattr(stage, each) for each in ("subscribes", "publishes", "handle")):
                raise SlotwiseError(
                    f"'{name}' is no stage: it needs `subscribes`, `publishes` and `handle`"
                )
            Bus({role: stage})
        except SlotwiseError as error:
            raise definition.error(at, str(error)) from error
        except Exception as error:
            problem = (
                f"cannot make '{name}' from (schema, catalog): {type(error).__name__}: {error}"
            )
            raise definition.error(at, problem) from error
        stages[name if role == "extra" else role] = stage
    return stages


def _named(definition: Definition) -> Iterator[tuple[str, str, tuple[str | int, ...]]]:
    pipeline = definition.file.pipeline
    for role, choices in _BUILT_IN.items():
        if (name := getattr(pipeline, role)) not in choices:
            yield role, name, ("pipeline", role)
    for index, name in enumerate(pipeline.extra):
        yield "extra", name, ("pipeline", "extra", index)


def _factory(role: str, name: str, folder: Path) -> Any:
    installed = entry_points(group=f"slotwise.{role}")
    if name in installed.names:
        return installed[name].load()
    module, _, attribute = name.replace(":", ".").rpartition(".")
    if not module:
        advice = suggest(name, [*_BUILT_IN.get(role, ()), *installed.names])
        raise SlotwiseError(
            f"there is no stage '{name}'; {advice} (your own is named as module:Class)"
        )
    top = module.partition(".")[0]
    if not ((folder / f"{top}.py").is_file() or (folder / top).is_dir()):
        return pkgutil.resolve_name(name)
    package = PrivatePackage(folder)
    factory = getattr(next(package.import_all(module)), attribute)
    factory.package = package  # the folder's modules stay importable while their stage is in use
    return factory
