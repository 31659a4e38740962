"""What the bot says that belongs to no task: courtesies, help, and which task was meant."""

from collections import Counter
from collections.abc import Iterator, Sequence

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.messages import Button
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.language.tokens import words_in
from slotwise.nlg.phrases import Line, Phraser, line
from slotwise.values import ENUMERATED

NAMED_IN_HELP = 6

_OPENINGS = (Say.GREET, Say.NOT_UNDERSTOOD, Say.RESTARTED)


def general_lines(phraser: Phraser, schema: Schema, act: BotAct, state: State) -> Iterator[Line]:
    buttons = tuple(_intent_buttons(schema, act.options))
    quoted = phraser.quoted(button.title for button in buttons)
    match act.type:
        case Say.NOT_UNDERSTOOD if state.message and len(state.message.text) > MAX_MESSAGE:
            yield line("too_long", limit=phraser.language.phrases.figures(MAX_MESSAGE))
        case Say.NOT_UNDERSTOOD if act.reason == "off_topic":
            yield line("off_topic")
            yield from _help(phraser, schema.described, state) if state.decided == (act,) else ()
        case Say.HAND_OFF if any(each.type is Say.NOBODY_THERE for each in state.decided):
            pass
        case Say.FAILED:
            yield line("failed_step")
        case Say.DONE:  # of a task that the bot lost while its call was under way
            yield line("done_bare")
        case Say.NO_SUCH_COLUMN:
            yield line("no_response")
        case Say.CANNOT_AMEND:
            yield Line(act.type, buttons=(Button(phraser.piece("ask_person"), f"/{User.HUMAN}"),))
        case Say.HAND_OFF if act.reason == "stuck" and "hand_off" not in schema.responses:
            yield line("hand_off_stuck")
        case Say.EXAMPLES | Say.CHOICES if act.manner == "yes_no":
            yield line("choices_yes_no")
        case Say.WHICH_INTENT | Say.EXAMPLES | Say.CHOICES if buttons:
            yield Line(act.type, {"values": quoted}, buttons)
        case Say.HELP | Say.EXAMPLES | Say.CHOICES:
            yield from [*_help(phraser, schema.described, state)] or [line("no_response")]
        case _:
            yield line(act.type)
            # Alone, these would leave the user wondering what to say next.
            if (
                act.type in _OPENINGS
                and state.decided == (act,)
                and act.type not in schema.responses
            ):
                yield from _help(phraser, schema.described, state)


def _intent_buttons(schema: Schema, intents: Sequence[UserAct]) -> Iterator[Button]:
    """Each is titled in words that none of the others has, or else by its name."""
    wordings = [_wordings(schema, intent) for intent in intents]
    owners = Counter(words for own in wordings for words in own)
    for intent, own in zip(intents, wordings, strict=True):
        name = intent.task or intent.name or ""
        telling = (text for words, text in own.items() if owners[words] == 1)
        yield Button(next(telling, name.replace("_", " ")), f"/{name}")


def _wordings(schema: Schema, intent: UserAct) -> dict[tuple[str, ...], str]:
    """The builder's own, best first, by their bare words."""
    if intent.task:
        texts = [schema.tasks[intent.task].about]
    else:
        texts = [example.text.rstrip("?") for example in schema.faq[intent.name or ""].examples]
    wordings: dict[tuple[str, ...], str] = {}
    for text in texts:
        wordings.setdefault(tuple(words_in(text)), text)
    return wordings


def _help(phraser: Phraser, schema: Schema, state: State) -> Iterator[Line]:
    if schema.tasks:
        errands = {name for name, form in schema.forms.items() if form.manages}
        abouts = [task.about for name, task in schema.tasks.items() if name not in errands]
        yield line("help", tasks=phraser.any_of(abouts))
    if nouns := [form.manage.noun for form in schema.forms.values() if form.manage]:
        sure = (phraser.noun(each, otherwise=phraser.piece("booking")) for each in nouns)
        named = map(phraser.with_article, dict.fromkeys(sure))
        yield line("help_manage", a_noun=phraser.any_of(named))
    search = state.topic(schema)
    if search and search.slots and (len(schema.searches) == 1 or search.name in state.stack):
        slots = sorted(search.slots.values(), key=lambda slot: slot.type not in ENUMERATED)
        names = [phraser.name(slot) for slot in slots]
        yield line("help_search", slots=phraser.any_of(names[:NAMED_IN_HELP]))
    if schema.has_documents and not schema.tasks:
        yield line("help_documents")
    elif schema.faq and not schema.searches:
        topics = [name.replace("_", " ") for name in schema.faq]
        yield line("help_faq", topics=phraser.all_of(topics[:NAMED_IN_HELP]))
