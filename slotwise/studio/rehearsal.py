"""Tries a draft with no effect on the world: a chat, its tests, and a replay of real turns."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from difflib import unified_diff
from pathlib import Path

from slotwise.actions.runner import History
from slotwise.config.botfile import FILE_NAME
from slotwise.config.definition import load_definition
from slotwise.dialog.events import CallFinished, CallRequested, UserSaid
from slotwise.dialog.history import replay
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.runtime.bot import Bot, Conversation
from slotwise.runtime.model import current_model
from slotwise.server.archive import Archive, ArchivedTurn
from slotwise.studio.draft import Draft
from slotwise.testing.run import describe, run_scripts
from slotwise.testing.saved_rows import own_database
from slotwise.testing.script import name_of, read_scripts

CONVERSATIONS, TURNS = 50, 300  # the most that are replayed
TAUGHT = "tests/taught.yml"  # these tests need no action
DIFF_LINES, DIFF_BYTES = 200, 200_000


class _NoActions:
    """Saves rows where the bot is told to, and takes every action to have gone well."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.skipped: list[str] = []

    def perform(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished:
        if call.action is None:
            return self._bot.actions.perform(call, state, conversation_id, history)
        self.skipped.append(call.action)
        return CallFinished(call, "ok")


@contextmanager
def rehearsed(bot: Bot, now: datetime | None = None) -> Iterator[Conversation]:
    with own_database(bot):
        moment = now or datetime.now(UTC)
        yield bot.conversation(
            clock=lambda: moment, actions=_NoActions(bot), seed=0, second_opinions=False
        )


@dataclass(frozen=True)
class TestOutcome:
    name: str
    verdict: str  # "passed", "failed", or "unchecked" if it failed for want of a real action
    report: str
    is_taught: bool = False


@dataclass(frozen=True)
class ChangedReply:
    conversation: str
    seq: int
    said: str
    before: str
    after: str


@dataclass(frozen=True)
class Preview:
    files: dict[str, str]  # each with its differences
    conflicts: Sequence[str]
    tests: Sequence[TestOutcome]
    replayed: int  # turns
    changes: Sequence[ChangedReply]

    @property
    def has_failures(self) -> bool:
        return any(each.verdict == "failed" for each in self.tests)


def preview(draft: Draft, archive: Archive | None) -> Preview:
    bot, replayed, changes = draft.bot(), 0, []
    with ExitStack() as scratch:
        if live := _live_bot(draft.live):
            scratch.enter_context(own_database(live))
        scratch.enter_context(own_database(bot))
        for conversation, turn, said, state in _recent_turns(archive) if archive else ():
            stored = turn.reply["text"] if turn.reply else ""
            before, after = _reply(live, state, said) if live else stored, _reply(bot, state, said)
            replayed += 1
            if before != after:
                changes.append(ChangedReply(conversation, turn.seq, said.text, before, after))
    files = {name: difference(draft, name) for name in draft.changed()}
    return Preview(files, draft.conflicts(), [*test_outcomes(draft)], replayed, changes)


def publish(draft: Draft, *, anyway: bool = False, overwrite: bool = False) -> list[str]:
    """`anyway` overrides failing tests, and `overwrite` changes made outside the draft."""
    failed = [each.name for each in test_outcomes(draft) if each.verdict == "failed"]
    if failed and not anyway:
        raise SlotwiseError(f"the test “{failed[0]}” fails; mend the draft, or publish it anyway")
    return draft.publish(overwrite=overwrite)


def test_outcomes(draft: Draft) -> Iterator[TestOutcome]:
    bot, folder = draft.bot(), draft.folder / "tests"
    if not any(folder.glob("[!.]*.y*ml")):
        return
    actions = _NoActions(bot)
    try:
        for result in run_scripts(bot, read_scripts([folder]), actions):
            is_taught = result.path == draft.folder / TAUGHT
            verdict = "unchecked" if actions.skipped and not is_taught else "failed"
            verdict = verdict if result.failure else "passed"
            report = describe(result).replace(f"{folder.parent}/", "") if result.failure else ""
            yield TestOutcome(result.name, verdict, report, is_taught)
            actions.skipped.clear()
    except SlotwiseError as error:  # a script names what the draft no longer has
        yield TestOutcome(folder.name, "failed", str(error).replace(f"{folder.parent}/", ""))


def difference(draft: Draft, name: str) -> str:
    """Empty for a file that is large, or no text."""
    paths = draft.live / name, draft.folder / name
    if any(each.exists() and each.stat().st_size > DIFF_BYTES for each in paths):
        return ""
    try:
        old, new = (e.read_text("utf-8-sig").splitlines() if e.exists() else [] for e in paths)
    except UnicodeError:
        return ""
    return "\n".join([*unified_diff(old, new, n=2, lineterm="")][2 : 2 + DIFF_LINES])


def turns_with_states(turns: Sequence[ArchivedTurn]) -> Iterator[tuple[ArchivedTurn, State]]:
    """Each with the state in which its message was said."""
    state = State()
    for turn in turns:
        opening = turn.events.index(turn.said) if turn.said else 0
        yield turn, replay(turn.events[:opening], state)
        state = replay(turn.events, state)


def _recent_turns(archive: Archive) -> list[tuple[str, ArchivedTurn, UserSaid, State]]:
    found: list[tuple[str, ArchivedTurn, UserSaid, State]] = []
    for summary in archive.summaries(most=CONVERSATIONS):
        for turn, state in turns_with_states(archive.exchanges(summary.id)[: TURNS - len(found)]):
            if turn.said and turn.reply and not turn.reply.get("person"):
                found.append((summary.id, turn, turn.said, state))
    return found


def _reply(bot: Bot, state: State, said: UserSaid) -> str:
    """It stops at a call, which is only described. It shows the bot's own reading."""
    step = bot.step(state, replace(said, opinion=None))
    if call := step.state.pending:
        values = ", ".join(f"{slot}: {value}" for slot, value in call.values.items())
        return f"[calls {name_of(call)}{f' with {values}' if values else ''}]"
    return step.state.said.text if step.state.said else ""


def _live_bot(folder: Path) -> Bot | None:
    """To train it would change what users get. Without it, the stored replies stand in."""
    try:
        definition = load_definition(folder / FILE_NAME)
    except SlotwiseError:
        return None
    model = current_model(definition)
    return Bot(definition, model) if model else None
