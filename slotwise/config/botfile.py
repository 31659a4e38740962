"""The shape of `bot.yml`. The published JSON Schema is generated from these models."""

from base64 import b64decode
from difflib import get_close_matches
from typing import Annotated, Any, Literal

from pydantic import (
    Discriminator,
    Field,
    SecretStr,
    Tag,
    model_validator,
)

from slotwise.config.sections import (
    Examples,
    Lines,
    Phrases,
    Scalar,
    Scalars,
    Section,
    Synonyms,
    Text,
    Values,
    also,
    as_button,
    as_list,
    as_mapping,
    as_message,
)
from slotwise.config.translations import CODE, translatable

FILE_NAME = "bot.yml"

ColumnType = Literal[
    "category", "list", "boolean", "yes/no", "integer", "number", "date", "time",
    "email", "phone", "name", "text",
]  # fmt: skip

LanguageCode = Annotated[str, Field(pattern=f"^{CODE}$")]

LEARNERS = ("ppo", "dqn", "bbq")


class JoinSection(Section):
    table: str
    """A name in `tables:`, or another table of the same database or file."""
    through: str | None = None
    """The link table between the two, unless the database's foreign keys show it."""
    label: str | None = None
    """The column that names the other table's rows."""


def _as_join(value: Any) -> Any:
    return {"table": value} if isinstance(value, str) else value


class TableSection(Section):
    file: str | None = None
    """A CSV, TSV, XLSX, JSON, JSON Lines or SQLite file, relative to the bot's folder."""
    url: str | None = None
    """A SQLAlchemy URL, in which ${VAR} stands for an environment variable."""
    table: str | None = None
    """Which table, view or sheet, where there are several."""
    key: str | None = None
    """The column that tells rows apart."""
    group_by: str | None = None
    """Rows that have one value in this column are variants of one thing."""
    join: dict[str, Annotated[JoinSection, also(JoinSection | str, _as_join)]] = {}
    """For a foreign key, the table that it points at. Any other name gains a list."""
    language: LanguageCode | None = None
    """That of its headers and cells. If left out, English or one of the bot's, by its headers."""
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    encoding: str | None = None
    live: bool | None = None
    """Whether searches run in the database. If left out, they do past 100,000 rows."""
    timeout: float = Field(default=5, gt=0, le=600)
    """Seconds to wait for the database."""
    refresh: float = Field(default=5, gt=0)
    """The fewest seconds between two readings of a database's table, or of a large file."""

    @model_validator(mode="after")
    def _check_source(self) -> "TableSection":
        if (self.file is None) == (self.url is None):
            raise ValueError("give either `file:` or `url:`")
        if self.live and self.file:
            raise ValueError("only a database can be live; give `url: sqlite:///FILE`")
        return self


class SlotSection(Section):
    about: Text | None = None
    """The slot in plain words, as the bot says it."""
    also: Synonyms = []
    """Other words for the slot."""
    unit: str | None = None
    values: Values = {}
    """A list of values, or a mapping from each to its synonyms."""
    lookup: Lines = []
    """Values to recognise. Unlike `values`, they do not limit what a form accepts."""
    ask: Text | None = None
    """The question that asks for it."""
    why: Text | None = None
    """The answer to "why do you need that?"."""


class ColumnSection(SlotSection):
    type: ColumnType | None = None
    order: list[Scalar] = []
    """The values of a scale, lowest first."""
    capacity: bool | None = None
    """Whether an amount is met by any row that has as much or more. If left out, by its name."""


class FormSlotSection(SlotSection):
    type: Literal[ColumnType, "pattern"] | None = None
    source: str | None = Field(default=None, alias="from")
    """The search that this slot takes a row from."""
    many: bool = False
    """Whether it is a basket, which holds several rows with their quantities."""
    price: str | None = None
    """The column that a basket's total is of. By default, the one that holds money."""
    min: Scalar | None = None
    max: Scalar | None = None
    pattern: str | None = None
    """A regular expression that the whole value must match."""
    ask_with: str | None = None
    """The response or the action that asks for it."""
    optional: bool = False
    default: Scalars = []
    when: dict[str, Scalars] = {}
    """The slot is needed only while each of these other slots has one of these values."""
    remember: bool | None = None
    """Whether it is the user's own detail, to be asked only once. Names, emails and phones are."""


Columns = Annotated[
    dict[str, ColumnSection], also(dict[str, ColumnSection | None] | list[str], as_mapping)
]


class TaskSection(Section):
    about: Text | None = None
    """What a user wants when they start it, such as "book a table"."""
    examples: Examples = []
    """Messages that start it, with slots marked as in "a table for [two](people)"."""


class PrivateSection(Section):
    owner: str | None = None
    """The column that holds the `sub` of the signed-in user whose row it is."""
    prove: Phrases = []
    """The columns that anyone else must give exactly."""

    @model_validator(mode="after")
    def _check_way_in(self) -> "PrivateSection":
        if not (self.owner or self.prove):
            raise ValueError("lets nobody see a row; give it `owner:`, `prove:` or both")
        return self


class SearchSection(TaskSection):
    search: str
    """The table to search."""
    noun: Text | None = None
    """What one row is, in the singular."""
    label: Phrases = []
    """The column that names a row, or several that do so together."""
    slots: Columns | None = None
    """Columns to search by."""
    answers: Columns | None = None
    """Further columns that a user may ask for. No others are ever shown."""
    private: PrivateSection | None = None
    """Shows each row only to the user whose row it is."""

    @model_validator(mode="before")
    @classmethod
    def _keep_private(cls, given: Any) -> Any:
        """A bare `private:` must not be taken as left out, which would show every row."""
        is_bare = isinstance(given, dict) and given.get("private", {}) is None
        return {**given, "private": {}} if is_bare else given


class CapacitySection(Section):
    limit: Annotated[float, Field(ge=0)] | str
    """How much there is: a number, or the column of the row that has it."""
    per: Phrases = []
    """Rows that agree in these slots share the limit."""
    takes: str | None = None
    """The slot that says how much a row takes. One, if left out."""
    during: Phrases = []
    """The slot of the first day, and that of the number of nights or of the day of leaving."""
    starts: Phrases = []
    """The row's date column, and perhaps its time column. From then on, it is not offered."""


class ManageSection(Section):
    prove: Phrases = []
    """The slots that a user must give with the reference, unless the row is known to be theirs."""
    noun: Text | None = None
    """What one saved row is. The singular of `save_to`, if left out."""
    change: str | None = None
    """An action that makes a change, in place of the bot's own SQL."""
    cancel: str | None = None
    """Likewise for a cancellation."""


class FormSection(TaskSection):
    slots: dict[str, FormSlotSection] = {}
    confirm: bool = False
    """Whether to read everything back, and wait for a yes."""
    action: str | None = None
    """What runs once the slots are filled: a function, as module:function or by its name in
    actions.py, or a rasa-sdk action."""
    save_to: str | None = None
    """The SQL table to add a row to."""
    validation: str | None = Field(default=None, alias="validate")
    """The function, or the rasa-sdk FormValidationAction, that checks new values."""
    capacity: CapacitySection | None = None
    """How much may be booked. What is full is not offered."""
    manage: ManageSection | None = None
    """Lets users see, change and cancel what they have booked."""


def _kind_of_task(task: Any) -> str:
    """A task with a misspelt `search:` should still be corrected as a search."""
    keys = list(map(str, task)) if isinstance(task, dict) else []
    is_search = {"label", "answers", "noun"} & {*keys} or get_close_matches("search", keys, 1, 0.8)
    return "<search>" if is_search or isinstance(task, SearchSection) else "<form>"


AnyTask = Annotated[
    Annotated[SearchSection, Tag("<search>")] | Annotated[FormSection, Tag("<form>")],
    Discriminator(_kind_of_task),
]


class ButtonSection(Section):
    title: Text
    payload: str | None = None
    """Sent as the user's message when the button is pressed. The title, if left out."""
    extras: dict[str, Any] = {}
    """Further keys for a client to read, such as `url`."""


Buttons = list[Annotated[ButtonSection, also(ButtonSection | Text, as_button)]]


class FaqSection(Section):
    examples: Annotated[Lines, Field(min_length=1), translatable(Lines)]
    answer: Annotated[str, Field(min_length=1), translatable(str)]
    buttons: Buttons = []
    image: str | None = None


class VariantSection(Section):
    text: Text = ""
    buttons: Buttons = []
    image: str | None = None
    custom: Any = None
    extras: dict[str, Any] = {}
    """What Rasa's channels can show: an `attachment`, `elements`, or `buttons` with no payload."""
    when: dict[str, Scalar | None] = {}
    """This variant is used only while each of these slots has this value."""

    @model_validator(mode="after")
    def _check_content(self) -> "VariantSection":
        if not (self.text or self.buttons or self.image or self.custom or self.extras):
            raise ValueError("has nothing to say; give it `text:`")
        return self


Wording = Annotated[VariantSection, also(VariantSection | Text, as_message)]

Wordings = Annotated[list[Wording], Field(min_length=1), also(list[Wording] | Wording, as_list)]
Response = Annotated[Wordings, translatable(Wordings)]


class IntentSection(Section):
    examples: Examples = []
    """With entities marked, as in "to [Oslo](city)". With none, only a button can send it."""


class EntitySection(Section):
    type: (
        Literal["number", "money", "time", "email", "phone", "url", "name", "listed", "pattern"]
        | None
    ) = None
    """How it is found. If left out, it is learned from the examples."""
    values: Values = {}
    lookup: Lines = []
    pattern: str | None = None


class SourceSection(Section):
    entity: str | None = None
    text: bool = False
    """The whole message."""
    value: Any = None
    intent: Phrases = []
    unless: Phrases = []
    """Intents with which it does not apply."""
    form: str | None = None
    asked: str | None = None
    """Only in answer to the question for this slot."""
    opening: bool = False
    """Only in the message that starts a form."""


class SharedSlotSection(Section):
    initial: Any = None
    many: bool = False
    """Whether it holds a list."""
    sources: list[SourceSection] = Field(default=[], alias="from")
    domain: dict[str, Any] = {}
    """What rasa-sdk actions find of it in their `domain`, such as its `type` and `values`."""


_KINDS = ("user", "say", "call", "start", "done", "stop", "restart")


class StepSection(Section):
    user: Phrases = []
    say: str | None = None
    call: str | None = None
    start: str | None = None
    done: str | None = None
    stop: bool = False
    restart: bool = False
    entities: Phrases = []
    slots: dict[str, Scalar | None] = Field(default={}, alias="if")
    """What these slots must hold just before it: a value, "*" for any, or null."""
    form: str | None = None
    """The form that must be open just before it, or none."""

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in _KINDS if getattr(self, kind)]

    @model_validator(mode="after")
    def _check_kind(self) -> "StepSection":
        if len(self.kinds) != 1:
            raise ValueError(f"a step has just one of: {', '.join(_KINDS)}")
        return self


class FlowSection(Section):
    steps: Annotated[list[StepSection], Field(min_length=1, max_length=60)]
    aside: bool = False
    """Whether other flows go on after it as though it had not been."""
    opens: bool = False
    """Whether it can only open a conversation."""


class HooksSection(Section):
    """Actions that are called outside any flow."""

    start: str | None = None
    message: Phrases = []
    fallback: str | None = None


class PipelineSection(Section):
    """Each stage is a built-in name, an entry point or an import path."""

    nlu: str = "joint"
    dst: str = "neural"
    policy: str = "ppo"
    nlg: str = "template"
    extra: Phrases = []
    """Import paths of further stages."""


class RewardSection(Section):
    """What a simulated dialog earns, and so what a learned policy works for."""

    success: float = 20
    turn: float = -1
    wrong_offer: float = -1
    """For each row offered that the user has to turn down."""
    most_turns: int = Field(default=25, ge=1, le=200)
    """For each task of a user's goal."""


class LearningSection(Section):
    dialogs: int | None = Field(default=None, ge=0, le=1_000_000)
    """Simulated dialogs to train the policy on. 0 with the shipped one, and otherwise 4,000."""
    error_rates: list[Annotated[float, Field(ge=0, le=1)]] = Field(
        default=[0, 0.15, 0.3], min_length=1
    )
    """Each dialog is misheard at one of these rates."""


class BasicAuthSection(Section):
    username: str
    password: str


class ActionsSection(Section):
    url: str | None = None
    """The webhook of an action server. Without it, actions come from the bot's actions.py."""
    params: dict[str, str] = Field(default={}, repr=False)
    """Added to the webhook's query. Here and below, ${VAR} stands for an environment variable."""
    headers: dict[str, str] = Field(default={}, repr=False)
    basic_auth: BasicAuthSection | None = Field(default=None, repr=False)
    timeout: float = Field(default=10, gt=0)
    """In seconds."""
    optional: bool = False
    """Whether the bot runs, with a warning, when its actions' code cannot be loaded."""


class WebhookSection(Section):
    url: str
    """Where each saved, changed or cancelled row is posted. Both keys may use ${VAR}."""
    secret: str = Field(repr=False)
    """What signs each message: 24 bytes or more, in base64."""

    @property
    def key(self) -> bytes:
        return b64decode(self.secret.removeprefix("whsec_"), validate=True)


class LlmSection(Section):
    url: str
    """An OpenAI-compatible endpoint, such as http://localhost:11434/v1."""
    model: str
    key: SecretStr | None = None
    """Write "${LLM_KEY}". Here and above, ${VAR} stands for an environment variable."""
    threshold: float = Field(default=0.45, ge=0, le=1)
    """The least doubt at which a message is sent. 0 sends every one, and 1 only dead ends."""
    timeout: float = Field(default=5, gt=0, le=600)
    """Seconds to wait for a second opinion."""
    daily_calls: int = Field(default=1000, ge=0)
    """The most second opinions in a UTC day. With 0, the model is only a teacher."""
    max_tokens: int = Field(default=500, ge=1)
    """The longest answer. A model that reasons first needs more."""


class SessionSection(Section):
    expire_after: float | None = Field(default=None, gt=0)
    """Seconds of silence after which a conversation starts afresh."""
    carry_over: bool = False
    """Whether slots are kept when it does."""


class ChatSection(Section):
    title: Text | None = None
    """The web chat's heading. The bot's name, if left out."""
    color: str = "#1f5f8b"
    """In hexadecimal, and in quotes."""
    avatar: str | None = None
    """A picture's address, or its file in the bot's folder."""
    greeting: Text | None = None
    """What the web chat opens with, and the reply to "hello"."""
    starters: Buttons | None = None
    """The ways to start that a greeting offers. The tasks and FAQs, if left out."""


class BotFile(Section):
    """A Slotwise bot."""

    format: Literal[1] = 1
    name: str | None = None
    timezone: str | None = None
    """An IANA name, such as Europe/London. The machine's own, if left out."""
    locale: str | None = None
    """Such as en_GB. It says whether the day or the month comes first. By default, the zone's."""
    languages: Annotated[list[LanguageCode], also(list[str] | str, as_list)] = Field(
        default=["en"], min_length=1
    )
    """Those that the bot speaks, such as [en, es]. It opens in the first."""
    tables: dict[str, TableSection] = {}
    documents: Annotated[Phrases, translatable(Phrases)] = []
    """Markdown, text, HTML, PDF and Word files, or folders of them, to answer questions from."""
    tasks: dict[str, AnyTask] = {}
    faq: dict[str, FaqSection] = {}
    out_of_scope: Examples = []
    """Messages that the bot cannot help with, however like a request they sound."""
    intents: dict[str, IntentSection] = {}
    entities: dict[str, EntitySection] = {}
    slots: dict[str, SharedSlotSection] = {}
    flows: dict[str, FlowSection] = {}
    hooks: HooksSection = Field(default_factory=HooksSection)
    responses: dict[str, Response] = {}
    """Replacements for the bot's own wordings, and responses that actions name."""
    chat: ChatSection = Field(default_factory=ChatSection)
    preset: Literal["fast", "accurate"] = "fast"
    """`accurate` fine-tunes a larger encoder, which takes minutes."""
    encoder: str | None = None
    """A Hugging Face model, its folder, or "none". The preset's own, if left out."""
    pretrained: bool = True
    """Whether training starts from the weights that ship with Slotwise."""
    pipeline: PipelineSection = Field(default_factory=PipelineSection)
    reward: RewardSection = Field(default_factory=RewardSection)
    learning: LearningSection = Field(default_factory=LearningSection)
    actions: ActionsSection = Field(default_factory=ActionsSection)
    database: str | None = None
    """The SQLAlchemy URL that `save_to` writes to. A SQLite file in the folder, if left out."""
    session: SessionSection = Field(default_factory=SessionSection)
    webhook: WebhookSection | None = None
    llm: LlmSection | None = None
    """A language model, for second opinions and for `slotwise teach`."""
