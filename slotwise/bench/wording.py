"""`slotwise bench wording`: the shipped generator beside the templates, on unseen tables."""

import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from slotwise.bench.bots import init_bot
from slotwise.bench.run import BenchResult, Run
from slotwise.bench.tables import table_sources
from slotwise.dialog.events import BotSaid, Decided
from slotwise.dialog.schema import Search
from slotwise.dialog.stages import Stage
from slotwise.dialog.state import State
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.nlg.phrases import Phraser
from slotwise.nlg.templates import TemplateGenerator
from slotwise.policy.strategy import RuleChooser
from slotwise.runtime.bot import Bot
from slotwise.training.reinforcement.for_bots import environment_of

DIALOGS = 200  # on each of five tables

_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
_DENIAL = re.compile(r"\b(no|not|cannot|without|never|none)\b|n't")


@dataclass(frozen=True)
class _Reply:
    said: BotSaid  # by the generator
    plain: BotSaid  # by the templates
    seconds: float  # that the generator took


@dataclass
class _ComparedGenerators:
    """A stage that words each decision with the generator, and with the templates too."""

    learned: Stage
    templates: Stage
    search: Search
    phraser: Phraser
    misattributed: int = 0
    replies: list[_Reply] = field(default_factory=list)

    subscribes = (Decided,)
    publishes = (BotSaid,)

    def handle(self, event: Decided, state: State) -> Iterator[BotSaid]:
        started = time.perf_counter()
        (said,) = self.learned.handle(event, state)
        seconds = time.perf_counter() - started
        (plain,) = self.templates.handle(event, state)
        assert isinstance(said, BotSaid) and isinstance(plain, BotSaid)
        for row in {act.rows[0].key: act.rows[0] for act in event.acts if act.rows}.values():
            cells = {
                self.phraser.name(slot): self.phraser.value(slot, row.cells[name])
                for name, slot in self.search.columns.items()
            }
            self.misattributed += misattributes(said.text, cells)
        self.replies.append(_Reply(said, plain, seconds))
        yield said


def wording(run: Run) -> BenchResult:
    replies: list[_Reply] = []
    wrong = 0
    sources = table_sources(run)
    for name in run.progress(sources, "Simulating", len(sources)):
        init_bot(run.scratch / name, sources[name], run, nlu="payloads", nlg="sclstm")
        bot = Bot.load(run.scratch / name)
        (search,) = bot.schema.searches.values()
        both = _ComparedGenerators(
            bot.bus.stages["nlg"],
            TemplateGenerator(bot.schema),
            search,
            Phraser(bot.schema.language),
        )
        environment = environment_of(bot.definition, None)()
        for seed in range(DIALOGS):
            dialog, channel = environment.begin(seed, RuleChooser(), nlg=both)
            dialog.run(channel)
        values = _values(bot, search)
        wrong += both.misattributed + sum(
            not has_same_facts(each.said.text, each.plain.text, values) for each in both.replies
        )
        replies += both.replies
    texts = [each.said.text for each in replies]
    if run.output:
        (run.output / "replies.txt").write_text("\n\n".join(texts), "utf-8")
    metrics = {
        "replies": len(replies),
        "wrong_facts": wrong,
        "fallbacks": 100 * statistics.fmean(each.said.fallbacks > 0 for each in replies),
        "reply_ms": 1000 * statistics.median(each.seconds for each in replies),
        **_variety("", texts),
        **_variety("template_", [each.plain.text for each in replies]),
    }
    return BenchResult({name: round(figure, 2) for name, figure in metrics.items()}, 0)


def has_same_facts(text: str, truth: str, values: re.Pattern[str]) -> bool:
    """From the text alone: the same numbers and values, and a denial only if truth has one."""

    def facts(reply: str) -> object:
        named = Counter(values.findall(reply))
        return Counter(_NUMBER.findall(reply)), named, bool(_DENIAL.search(reply.lower()))

    return facts(text) == facts(truth)


def misattributes(text: str, cells: Mapping[str, str]) -> bool:
    """Whether it says "its price is" or the like, and goes on with anything but the price."""
    names = "|".join(map(re.escape, sorted(cells, key=len, reverse=True)))
    claims = re.finditer(rf"\b(?:[Ii]ts|[Tt]he) ({names}) (?:is|are) ", text)
    return any(not text.startswith(cells[claim[1]], claim.end()) for claim in claims)


def _values(bot: Bot, search: Search) -> re.Pattern[str]:
    """Finds any of the table's texts."""
    catalog = SoftKnowledgeBase(bot.schema, bot.definition.tables)
    values = (value for name in search.columns for value in catalog.values(search.name, name))
    texts = {value for value in values if isinstance(value, str)}
    longest_first = map(re.escape, sorted(texts, key=len, reverse=True))
    return re.compile(rf"(?<!\w)(?:{'|'.join(longest_first)})(?!\w)")


def _variety(prefix: str, texts: Sequence[str]) -> dict[str, float]:
    bigrams = {pair for text in texts for pair in pairwise(text.split())}
    return {
        f"{prefix}distinct_replies": 100 * len(set(texts)) / len(texts),
        f"{prefix}distinct_bigrams": len(bigrams),
    }
