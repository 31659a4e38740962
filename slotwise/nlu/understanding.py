"""The understanding model on its own, trained from labelled examples alone."""

import shutil
import tempfile
import weakref
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from pydantic import BaseModel, ValidationError

from slotwise.dialog.acts import Say
from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.markup import parse_example
from slotwise.dialog.schema import Annotation, Example, Form, Schema, Slot
from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH, Language
from slotwise.language.tokens import plain, tokenize, words_in
from slotwise.lexicon.index import Lexicon, label_of
from slotwise.neural.progress import ProgressBar, silent
from slotwise.nlu.labels import Context, Intent, LabelledMessage, Labels, Operator, Span
from slotwise.nlu.linking import joined_by_values, spelt_values
from slotwise.nlu.model import JointModel
from slotwise.nlu.presets import PresetName, Recipe
from slotwise.values import SlotType, Value

FORMAT = 1
_FILE = "understanding.json"
_TASK = "all"


@dataclass(frozen=True)
class Labelled:
    """An example with its context. A plain string with `[value](slot)` marks will often do."""

    text: str
    annotations: Sequence[Annotation] = ()
    asked: Sequence[str] = ()  # the slots that were just asked for
    earlier: Sequence[str] = ()  # the user's messages before this one


@dataclass(frozen=True)
class Entity:
    slot: str
    value: Value  # the text, or the value that it is a synonym of
    start: int  # in code points
    end: int


@dataclass(frozen=True)
class Parse:
    intent: str | None  # None when the message is out of scope
    confidence: float  # of the first in `ranking`
    ranking: Mapping[str, float] = field(default_factory=dict)
    domain: str | None = None
    slots: Sequence[Entity] = ()

    @property
    def annotations(self) -> list[Annotation]:
        return [Annotation(each.slot, each.start, each.end) for each in self.slots]


class _Inventory(BaseModel):
    format: int = FORMAT
    intents: list[str]
    domains: list[str]
    values: dict[str, dict[str, tuple[str, ...]]]  # for each slot, its values and their synonyms
    patterns: dict[str, str]

    def slots(self) -> dict[str, Slot]:
        return {
            name: Slot(
                name,
                SlotType.CATEGORY,
                _in_words(name),
                values=dict(values.items()),
                pattern=self.patterns.get(name),
            )
            for name, values in self.values.items()
        }

    def labels(self, examples: Mapping[str, Sequence[str]]) -> Labels:
        return Labels(
            {label_of(slot): slot.about for slot in self.slots().values()},
            {name: Intent(_in_words(name), examples.get(name, ())) for name in self.intents},
            {name: _in_words(name) for name in self.domains},
        )

    def lexicon(self, language: Language) -> Lexicon:
        return Lexicon(Schema("", {_TASK: Form(_TASK, "", self.slots())}, language=language))


class Understanding:
    """Finds a message's intent and slots. Made by `train` or `load`."""

    def __init__(self, folder: Path, language: Language = ENGLISH) -> None:
        try:
            self._inventory = _Inventory.model_validate_json((folder / _FILE).read_bytes())
        except (OSError, ValidationError) as error:
            raise SlotwiseError(
                f"{folder} is not a folder that `Understanding.save` wrote"
            ) from error
        if self._inventory.format > FORMAT:
            raise SlotwiseError(f"{folder} was saved by a later Slotwise: upgrade this one")
        self._folder = folder
        self._slots = self._inventory.slots()
        self._labelled = {label_of(slot): slot for slot in self._slots.values()}
        labels, lexicon = self._inventory.labels({}), self._inventory.lexicon(language)
        try:
            self._model = JointModel(folder, labels, lexicon)
        except Exception as error:  # each library has its own
            raise SlotwiseError(
                f"the model in {folder} is damaged ({error}): copy or train it again"
            ) from error

    @classmethod
    def train(
        cls,
        examples: Mapping[str, Iterable[str | Labelled]],
        *,
        preset: PresetName = "fast",
        encoder: str | None = None,
        domains: Mapping[str, Iterable[str]] | None = None,
        values: Mapping[str, Iterable[str] | Mapping[str, Iterable[str]]] | None = None,
        patterns: Mapping[str, str] | None = None,
        progress: ProgressBar = silent,
        language: Language = ENGLISH,
    ) -> "Understanding":
        """`examples` and `domains` are by intent and by domain; `values` and `patterns` by slot."""
        from slotwise.training.nlu.fitting import fit_understanding

        recipe = Recipe(preset, encoder)
        labelled = {intent: _labelled(intent, given) for intent, given in examples.items()}
        if not labelled:
            raise SlotwiseError('there are no examples: give some, as in {"greet": ["hello"]}')
        domain_of = {
            intent: name for name, intents in (domains or {}).items() for intent in intents
        }
        inventory = _Inventory(
            intents=list(labelled),
            domains=list(domains or ()),
            values=_known_values(
                labelled.values(), {**dict.fromkeys(patterns or (), ()), **(values or {})}
            ),
            patterns=dict(patterns or {}),
        )
        slots = inventory.slots()
        readings = [
            LabelledMessage(
                each.text,
                intent,
                spans=tuple(
                    Span(label_of(slots[a.slot]), Operator.IS, a.start, a.end)
                    for a in each.annotations
                ),
                context=_context(slots, each.asked, each.earlier),
                domain=domain_of.get(intent),
            )
            for intent, group in labelled.items()
            for each in group
        ]
        labels = inventory.labels(
            {name: [each.text for each in group] for name, group in labelled.items()}
        )
        words = Counter(word for each in readings for word in words_in(each.text) if word.isalpha())
        folder = Path(tempfile.mkdtemp())
        try:
            common = [word for word, _ in words.most_common()]
            fit_understanding(
                readings,
                labels,
                inventory.lexicon(language),
                recipe,
                common,
                folder,
                progress,
                crf=bool(slots),
            )
            (folder / _FILE).write_text(inventory.model_dump_json(), encoding="utf-8")
            trained = cls(folder, language)
        except BaseException:
            shutil.rmtree(folder)
            raise
        weakref.finalize(trained, shutil.rmtree, folder, ignore_errors=True)
        return trained

    @classmethod
    def load(cls, folder: str | PathLike[str], *, language: Language = ENGLISH) -> "Understanding":
        return cls(Path(folder), language)

    def save(self, folder: str | PathLike[str]) -> None:
        if Path(folder).exists() and any(Path(folder).iterdir()):
            raise SlotwiseError(f"{folder} is not empty: save to a new folder")
        shutil.copytree(self._folder, folder, dirs_exist_ok=True)

    def is_common(self, word: str) -> bool:
        """Whether the encoder has this word whole."""
        return self._model.encoder.knows(word)

    def parse(self, text: str, *, asked: Sequence[str] = (), earlier: Sequence[str] = ()) -> Parse:
        if len(text) > MAX_MESSAGE:
            raise SlotwiseError(f"a message may have {MAX_MESSAGE:,} characters: split this one")
        if not tokenize(text):
            return Parse(None, 0.0)
        found = self._model.read(text, _context(self._slots, asked, earlier))
        intent, confidence = next(iter(found.intents.items()))
        entities = []
        for span in joined_by_values(found.spans, found.features):
            slot = self._labelled[span.label]
            meant = (
                each for each in spelt_values(span, _TASK, found.features) if slot.values[each]
            )
            value = next(meant, text[span.start : span.end])
            entities.append(Entity(slot.name, value, span.start, span.end))
        domain = next(iter(found.domains)) if self._inventory.domains else None
        return Parse(
            intent if found.in_scope else None, confidence, found.intents, domain, entities
        )


def _labelled(intent: str, given: Iterable[str | Labelled]) -> list[Labelled]:
    group = []
    for each in [given] if isinstance(given, str) else given:
        marked: Example | Labelled = parse_example(each) if isinstance(each, str) else each
        if not tokenize(marked.text) or len(marked.text) > MAX_MESSAGE:
            raise SlotwiseError(
                f"an example of '{intent}' is empty, or over {MAX_MESSAGE:,} characters"
            )
        group.append(
            marked if isinstance(marked, Labelled) else Labelled(marked.text, marked.annotations)
        )
    if not group:
        raise SlotwiseError(f"the intent '{intent}' has no examples: give it one, or remove it")
    return group


def _known_values(
    groups: Iterable[Sequence[Labelled]],
    given: Mapping[str, Iterable[str] | Mapping[str, Iterable[str]]],
) -> dict[str, dict[str, tuple[str, ...]]]:
    """The values given, and those marked twice or more. The others stand for unseen values."""
    marked: dict[str, Counter[str]] = defaultdict(Counter)
    for each in (each for group in groups for each in group):
        for mark in each.annotations:
            marked[mark.slot][plain(each.text[mark.start : mark.end])] += 1
    known = {}
    for slot in {**marked, **given}:
        listed = given.get(slot, ())
        own = {v: tuple(listed[v]) if isinstance(listed, Mapping) else () for v in listed}
        spelt = {plain(text) for value, others in own.items() for text in (value, *others)}
        known[slot] = own | {
            v: () for v, count in marked[slot].items() if count > 1 and v not in spelt
        }
    return known


def _context(slots: Mapping[str, Slot], asked: Sequence[str], earlier: Sequence[str]) -> Context:
    labels = tuple(label_of(slots[name]) for name in asked if name in slots)
    return Context(Say.ASK if asked else None, labels, None, tuple(earlier))


def _in_words(name: str) -> str:
    return " ".join(words_in(name)) or name
