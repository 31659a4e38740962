"""Trains whichever parts of a bot's model are missing or stale."""

import logging
import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from slotwise.config.definition import Definition
from slotwise.config.logged_dialogs import logged_dialogs, training_dialogs
from slotwise.config.wordings import own_pairs
from slotwise.dialog.logged import LoggedDialog
from slotwise.dst.neural import NETWORK_FILE as TRACKER_FILE
from slotwise.dst.neural import UNTAUGHT_FILE
from slotwise.errors import SlotwiseError, lacking
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.language.packs import BASE
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import MODEL_FILE as ENCODER_FILE
from slotwise.neural.encoder import sentence_encoder
from slotwise.neural.hub import WEIGHTS_FILE, hub_name
from slotwise.neural.progress import ProgressBar, silent
from slotwise.neural.runtime import (
    GENERATOR,
    MULTILINGUAL_ENCODER,
    OWN_PARSER,
    PARSER,
    SHIPPED_PARSER,
    TRACKER,
    parser_folder,
)
from slotwise.nlg.sclstm.generator import NETWORK_FILE as GENERATOR_FILE
from slotwise.nlu.intents import examples_of
from slotwise.nlu.out_of_scope import fit_out_of_scope
from slotwise.nlu.parser.faq import FAQ_FILE, OPENERS_FILE, FaqMatcher
from slotwise.nlu.parser.model import ClauseParser
from slotwise.nlu.presets import DEFAULT_ENCODER, Recipe
from slotwise.nlu.stage import joint_folder, understanding_folder
from slotwise.policy.learned_strategy import NETWORK_FILE as POLICY_FILE
from slotwise.runtime.model import (
    Model,
    current_model,
    file_sizes,
    input_digests,
    manifest_path,
    model_for,
    publish,
)
from slotwise.runtime.pipeline import stages_for_tracking
from slotwise.simulator.seq2seq_user import NETWORK_FILE as USER_FILE
from slotwise.training.data.pooled_examples import with_examples_of
from slotwise.training.parser.corrections import Corrector, faq_examples
from slotwise.training.reinforcement.for_bots import learn_policy, refine_user

# The part that each file belongs to. The rest are "nlu".
_PARTS = {
    TRACKER_FILE: "dst",
    UNTAUGHT_FILE: "dst",
    USER_FILE: "user",
    POLICY_FILE: "policy",
    GENERATOR_FILE: "nlg",
}
_LEARNED = ("joint", "intents")  # the understanding stages that have a model
GENERAL_SENTENCES = 3_000  # beside the bot's own, so that it forgets no line
OWN_SHARE = 0.3
GENERATOR_EPOCHS = 2  # from the shipped weights
GENERATOR_EPOCHS_AFRESH = 8

logger = logging.getLogger(__name__)


def train(
    definition: Definition,
    progress: ProgressBar = silent,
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
            force = force or is_outdated(definition)
            model = None if force else current_model(definition)
            if model is None:
                version = secrets.token_hex(6)
                model = Model(version, root / version)
                _fit(definition, model.folder, progress, force, ray)
            publish(definition, model)
    except OSError as error:
        raise SlotwiseError(
            f"cannot write the model to {root}: {error.strerror or error}"
        ) from error
    except ModuleNotFoundError as error:
        raise SlotwiseError(
            f"the bot needs training, and {lacking(error)}, or run `slotwise train` where "
            "Slotwise is installed in full, and copy the bot's folder here"
        ) from error
    return model


def is_outdated(definition: Definition) -> bool:
    """Whether an earlier release gave it a tagger of its own, where the parser would now serve."""
    model = model_for(definition, {})
    is_english = not definition.schema.is_multilingual
    return bool(
        model and is_english and uses_parser(definition) and not parser_folder(model.folder)
    )


def recipe_of(definition: Definition) -> Recipe:
    """An encoder's folder may be named relative to the bot's."""
    encoder = definition.file.encoder
    if encoder and (definition.folder / encoder).is_dir():
        encoder = str(definition.folder / encoder)
    if definition.schema.is_multilingual:
        encoder = encoder or MULTILINGUAL_ENCODER
    return Recipe(definition.file.preset, encoder, definition.file.pretrained)


def _fit(
    definition: Definition, folder: Path, progress: ProgressBar, force: bool, ray: str | None
) -> None:
    dialogs = training_dialogs(definition)
    parts: Mapping[str, Callable[[], None]] = {
        "nlu": lambda: _fit_understandings(definition, folder, progress),
        "encoder": lambda: _add_encoder(definition, folder, progress),
        "nlg": lambda: _fit_generator(definition, folder, progress),
        "dst": lambda: _fit_tracker(definition, dialogs, folder, progress),
        "user": lambda: refine_user(definition, dialogs, folder, progress),
        "policy": lambda: learn_policy(definition, folder, progress, ray),
    }
    folder.mkdir()
    try:
        digests = input_digests(definition)
        for part in digests:
            # The parser learns from the logs too, of which the user's digest takes account.
            needed = (part, "user") if part == "nlu" and uses_parser(definition) else (part,)
            if kept := None if force else model_for(definition, {k: digests[k] for k in needed}):
                for name in file_sizes(kept.folder):
                    if _PARTS.get(name, "nlu") == part:
                        (folder / name).parent.mkdir(parents=True, exist_ok=True)
                        shutil.copyfile(kept.folder / name, folder / name)
            else:
                parts[part]()
    except BaseException:
        shutil.rmtree(folder)
        raise


def _fit_understandings(definition: Definition, folder: Path, progress: ProgressBar) -> None:
    for each in _by_encoder(definition):
        if each.file.pipeline.nlu in _LEARNED:
            _fit_understanding(each, understanding_folder(each.schema, folder), progress)


def _by_encoder(definition: Definition) -> Iterator[Definition]:
    """The bot in English, and once for all other languages, with the examples of each."""
    languages = [*definition.by_language.values()]
    yield from (each for each in languages if not each.schema.is_multilingual)
    if first := next((each for each in languages if each.schema.is_multilingual), None):
        yield replace(first, schema=with_examples_of(first.schema, [e.schema for e in languages]))


def _fit_understanding(definition: Definition, folder: Path, progress: ProgressBar) -> None:
    schema = definition.schema
    kb, recipe = SoftKnowledgeBase(schema, definition.tables), recipe_of(definition)
    if schema.has_flows and examples_of(schema):
        from slotwise.training.nlu.bot_model import train_intents

        train_intents(schema, kb, recipe, folder, progress)
    if schema.is_multilingual:  # even flows need its check of consent
        from slotwise.neural.multilingual import copy_multilingual_parser

        copy_multilingual_parser(folder / OWN_PARSER, recipe.encoder, progress)
    if uses_parser(definition):
        _fit_parser(definition, kb, folder, progress)
    elif schema.described.tasks or not schema.has_flows:
        from slotwise.training.nlu.bot_model import train_tagger

        if recipe.pretrained and recipe.encoder and Path(recipe.encoder).is_dir():
            _warn_unless_default(recipe.encoder)
        (own := joint_folder(schema, folder)).mkdir(exist_ok=True)
        train_tagger(schema.described, kb, recipe, own, progress)
    if schema.out_of_scope:
        fit_out_of_scope(schema, folder)


def _warn_unless_default(folder: str) -> None:
    if hub_name(folder) != DEFAULT_ENCODER:
        logger.warning(
            f"{folder} does not hold the {WEIGHTS_FILE} of {DEFAULT_ENCODER}, which the shipped "
            "weights need, so the bot learns from scratch and will understand less"
        )


def uses_parser(definition: Definition) -> bool:
    """Whether its searches, forms and FAQs are read by the shipped parser."""
    schema, file = definition.schema, definition.file
    fitting = [DEFAULT_ENCODER, *([MULTILINGUAL_ENCODER] if file.languages != [BASE] else [])]
    fits = hub_name(recipe_of(definition).encoder or DEFAULT_ENCODER) in fitting
    is_default = schema.is_multilingual or (file.pretrained and file.preset == "fast" and fits)
    is_needed = schema.described.tasks or not schema.has_flows
    return bool(is_default and is_needed and file.pipeline.nlu in _LEARNED)


def _fit_parser(
    definition: Definition, kb: SoftKnowledgeBase, folder: Path, progress: ProgressBar
) -> None:
    schema, dialogs = definition.schema.described, list(logged_dialogs(definition))
    tasks = [task for task in schema.tasks.values() if task.examples]
    openers = {task.name: [each.text for each in task.examples] for task in tasks}
    parser = folder / OWN_PARSER if schema.is_multilingual else PARSER
    for name, examples in ((FAQ_FILE, faq_examples(schema, dialogs)), (OPENERS_FILE, openers)):
        if examples:
            FaqMatcher.fit(examples, sentence_encoder(parser)).save(folder / name)
    if dialogs or any(each.annotations for task in tasks for each in task.examples):
        lexicon = Lexicon(schema, kb)
        corrector = Corrector(schema, ClauseParser(parser, schema, lexicon))
        known, missed = corrector.sorted_out(dialogs, progress)
        if missed:
            from slotwise.training.parser.adaptation import adapt

            adapt(corrector, known, missed, parser, folder / OWN_PARSER, progress)
            return
    (folder / SHIPPED_PARSER).touch()


def _add_encoder(definition: Definition, folder: Path, progress: ProgressBar) -> None:
    """Documents need one, even where no understanding model has brought its own."""
    name = recipe_of(definition).encoder or DEFAULT_ENCODER
    is_needed = name != "none" and not definition.schema.is_multilingual
    if is_needed and not ((folder / ENCODER_FILE).exists() or parser_folder(folder)):
        from slotwise.neural.pretrained import copy_encoder, fetch_encoder

        copy_encoder(fetch_encoder(name, progress), folder)


def _fit_tracker(
    definition: Definition, dialogs: Sequence[LoggedDialog], folder: Path, progress: ProgressBar
) -> None:
    schema, pretrained = definition.schema, definition.file.pretrained
    if definition.file.pipeline.dst != "neural":
        return
    if pretrained and not dialogs:
        shutil.copyfile(TRACKER, folder / TRACKER_FILE)
        (folder / UNTAUGHT_FILE).touch()
        return
    from slotwise.training.dst.rounds import train_tracker

    kb = SoftKnowledgeBase(schema, definition.tables)
    stages = stages_for_tracking(definition, kb, folder)
    train_tracker(schema, kb, stages, dialogs, folder, progress, pretrained=pretrained)


def _fit_generator(definition: Definition, folder: Path, progress: ProgressBar) -> None:
    if definition.file.pipeline.nlg != "sclstm" or BASE not in definition.by_language:
        return
    definition = definition.by_language[BASE]
    pretrained = definition.file.pretrained
    own = list(own_pairs(definition))
    if pretrained and not own:
        shutil.copyfile(GENERATOR, folder / GENERATOR_FILE)
        return
    from slotwise.training.data.generator_pairs import general_pairs
    from slotwise.training.generator import fit_generator

    slots = [slot for task in definition.schema.searches.values() for slot in task.columns.values()]
    repeats = max(round(OWN_SHARE * GENERAL_SENTENCES / max(len(own), 1)), 1)
    language = definition.schema.language
    pairs = [*general_pairs(slots, GENERAL_SENTENCES, language), *own * repeats]
    start = GENERATOR if pretrained else None
    epochs = GENERATOR_EPOCHS if pretrained else GENERATOR_EPOCHS_AFRESH
    fit_generator(pairs, language, epochs, folder / GENERATOR_FILE, progress, start=start)
