"""The studio's page and its HTTP API."""

import secrets
import tempfile
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import APIRouter, Body, FastAPI, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, StringConstraints

from slotwise.config.botfile import FILE_NAME
from slotwise.config.definition import Definition, load_definition
from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.files import writing
from slotwise.server import web_chat
from slotwise.server.archive import Archive
from slotwise.server.database import Database, StoreError, store_url
from slotwise.server.inbox import Inbox, InboxError
from slotwise.server.process import bind
from slotwise.server.protocol import Refusal
from slotwise.studio import edits, rehearsal
from slotwise.studio.access import KeyGuard, failure
from slotwise.studio.draft import Draft
from slotwise.studio.outline import outline_of
from slotwise.studio.overview import figures_of
from slotwise.studio.review import Review, groups_of, troubles_in
from slotwise.studio.saved_rows import saved_rows, saved_tables, workbook_of
from slotwise.studio.suggestions import suggestions
from slotwise.studio.teaching import DropTest, Teach
from slotwise.tables.files import SeveralTables
from slotwise.testing.recording import ScriptWriter

MAX_UPLOAD = 200 * 1024 * 1024  # bytes
MAX_BODY = 2 * 1024 * 1024  # of any other request
MOST_MESSAGES = 60  # in the chat beside the draft
MOST_LISTED = 100  # groups, and conversations

_PAGE = Path(__file__).parent / "page"
_STATUSES: dict[type, int] = {
    InboxError: HTTPStatus.CONFLICT,
    StoreError: HTTPStatus.SERVICE_UNAVAILABLE,
}

Json = dict[str, Any]
Days = Annotated[int, Query(ge=1, le=366)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=80, pattern=r"^[^\x00-\x1f]+$")
]
AnyEdit = Annotated[
    edits.Introduce
    | edits.ChangeColumn
    | edits.SetFaq
    | edits.AddForm
    | edits.Remove
    | Teach
    | DropTest,
    Body(discriminator="kind"),
]


class Upload(edits.Reading):
    name: str


class Misread(BaseModel):
    message: edits.Words
    conversation: str | None = None  # with `seq`, where it was said
    seq: int | None = None


class Person(BaseModel):
    person: Name


class Presence(Person):
    is_there: bool = True


class PersonsMessage(Person):
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_MESSAGE)
    ]
    id: str | None = Field(default=None, max_length=100)


def run_studio(bot: Path, store: str | None, host: str, port: int, key: str | None) -> None:
    key = key or secrets.token_urlsafe(24)
    with bind(host, port) as listener:
        app = create_studio(bot, store, key)
        listener.listen()
        shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(
            host, f"[{host}]" if ":" in host else host
        )
        print(f"The studio is at http://{shown}:{listener.getsockname()[1]}/?key={key}", flush=True)
        # An access log would hold the key.
        config = uvicorn.Config(app, access_log=False, log_config=None, server_header=False)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def create_studio(bot: Path, store: str | None, key: str) -> FastAPI:
    guard, url = KeyGuard(key), store_url(store, bot)
    draft, database = Draft(bot, Path(url.database or "")), Database(url)
    archive, inbox, app = Archive(database), Inbox(database), FastAPI(openapi_url=None)
    inbox.open()
    for routes in (
        _building(draft, archive),
        _watching(draft, archive),
        _desk(inbox, archive),
    ):
        app.include_router(routes, prefix="/api")
    app.get("/dom.js")(lambda: FileResponse(web_chat.FOLDER / "dom.js"))
    app.get("/icon.svg")(lambda: FileResponse(web_chat.FOLDER / "icon.svg"))
    app.mount("/", StaticFiles(directory=_PAGE, html=True))

    @app.middleware("http")
    async def limit(request: Request, answer: Any) -> Any:
        most = MAX_UPLOAD if request.url.path == "/api/files" else MAX_BODY
        if "transfer-encoding" in request.headers:
            return failure("give the body's Content-Length", HTTPStatus.LENGTH_REQUIRED)
        if int(request.headers.get("content-length", 0)) > most:
            problem = (
                f"that is over {most >> 20} MB; send less, or put the file in the bot's folder"
            )
            return failure(problem, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        return await answer(request)

    app.middleware("http")(guard)

    @app.exception_handler(SlotwiseError)
    @app.exception_handler(Refusal)
    def refuse(_request: Request, error: Exception) -> Response:
        if isinstance(error, SeveralTables):
            return JSONResponse(
                {"error": str(error), "sheets": error.names}, HTTPStatus.BAD_REQUEST
            )
        return failure(str(error), _STATUSES.get(type(error), HTTPStatus.BAD_REQUEST))

    @app.exception_handler(RequestValidationError)
    def correct(_request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = next(each for each in reversed(first["loc"]) if isinstance(each, str))
        return failure(f"{field}: {first['msg']}", HTTPStatus.BAD_REQUEST)

    return app


def _building(draft: Draft, archive: Archive) -> APIRouter:
    router = APIRouter()

    @router.get("/draft")
    def show() -> Json:
        """A draft that does not load can still be undone or discarded."""
        with draft.opened():
            shown: Json = {"folder": draft.live.name, "suffixes": edits.SUFFIXES}
            try:
                shown["bot"] = outline_of(draft.bot()) if draft.has_bot else None
            except SlotwiseError as error:
                shown["problem"] = str(error)
            return shown | {
                "changed": draft.changed(),
                "edits": [each.title for each in draft.edits],
                "publications": [e.model_dump(include={"title", "at"}) for e in draft.publications],
                "can_roll_back": draft.can_roll_back,
            }

    @router.post("/edits")
    def edit(change: AnyEdit) -> str:
        with draft.opened():
            return change.apply(draft)

    @router.post("/files")
    async def upload(request: Request, given: Annotated[Upload, Query()]) -> str:
        def add(path: Path) -> str:
            with draft.opened():
                try:
                    return edits.add_file(draft, path, edits.Reading(**vars(given)))
                except SlotwiseError as error:
                    error.args = (str(error).replace(str(path), path.name),)
                    raise

        with (
            writing(Path(given.name), "check its name, and that the disk has room"),
            tempfile.TemporaryDirectory(prefix=".", dir=draft.folder) as scratch,
        ):
            with (path := Path(scratch, edits.checked_name(given.name))).open("wb") as file:
                async for chunk in request.stream():
                    file.write(chunk)
            return await run_in_threadpool(add, path)

    @router.post("/undo")
    def undo() -> str:
        with draft.opened():
            return draft.undo()

    @router.post("/discard")
    def discard() -> None:
        with draft.opened():
            draft.discard()

    @router.post("/chat")
    def chat(messages: Annotated[list[edits.Words], Body(max_length=MOST_MESSAGES)]) -> list[Json]:
        """The whole conversation each time, so that it is had again after an edit."""
        with draft.opened(), rehearsal.rehearsed(draft.bot()) as conversation:
            replies = map(conversation.say, messages)
            return [{"text": each.text, "buttons": each.buttons} for each in replies]

    @router.post("/suggestions")
    def suggest(misread: Misread) -> list[Any]:
        turns = (
            archive.exchanges(archive.find(misread.conversation)) if misread.conversation else []
        )
        states = (
            state for turn, state in rehearsal.turns_with_states(turns) if turn.seq == misread.seq
        )
        before: State | None = next(states, None)
        with draft.opened():
            return suggestions(draft.bot(), misread.message, before)

    @router.get("/preview")
    def preview() -> rehearsal.Preview:
        with draft.opened():
            return rehearsal.preview(draft, archive)

    @router.post("/publish")
    def publish(anyway: bool = False, overwrite: bool = False) -> list[str]:
        with draft.opened():
            return rehearsal.publish(draft, anyway=anyway, overwrite=overwrite)

    @router.post("/rollback")
    def roll_back() -> str:
        with draft.opened():
            return draft.roll_back()

    return router


def _watching(draft: Draft, archive: Archive) -> APIRouter:
    router, review = APIRouter(), Review(archive)

    def definition() -> Definition:
        with draft.opened():
            return draft.bot().definition

    @router.get("/review")
    def troubles(days: Days = 30) -> Json:
        reviewed = review.conversations(definition().schema.forms, days)
        ranked = sorted(reviewed, key=lambda each: -each.score)
        return {
            "groups": groups_of(reviewed)[:MOST_LISTED],
            "conversations": ranked[:MOST_LISTED],
            "taught": ScriptWriter(draft.folder / rehearsal.TAUGHT).names(),
        }

    @router.get("/overview")
    def overview(days: Days = 30) -> Json:
        own = definition()
        figures = figures_of(own, review.conversations(own.schema.forms, days), days)
        is_published = (draft.live / FILE_NAME).exists()
        return figures | {
            "tables": saved_tables(load_definition(draft.live)) if is_published else []
        }

    @router.get("/saved/{table}")
    def rows(table: str, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Any:
        return saved_rows(load_definition(draft.live), table, skip)

    @router.get("/saved/{table}/export")
    def export(table: str) -> Response:
        kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
        return Response(workbook_of(load_definition(draft.live), table), media_type=kind)

    return router


def _desk(inbox: Inbox, archive: Archive) -> APIRouter:
    """None of it needs the bot, so it works while a draft trains, or does not load."""
    router = APIRouter()

    @router.get("/inbox")
    def waiting() -> Json:
        there = [name for name, is_there in inbox.presence().items() if is_there]
        return {"hand_offs": inbox.waiting(), "people": there}

    @router.post("/inbox/presence")
    def attend(presence: Presence) -> None:
        inbox.attend(presence.person, is_there=presence.is_there)

    @router.get("/conversations/{conversation}")
    def transcript(conversation: str) -> Json:
        turns = [each for each in archive.exchanges(archive.find(conversation)) if each.reply]
        troubles = troubles_in(conversation, turns, (), is_idle=False)
        shown, titles = [], dict[str, str]()
        for turn, reply in ((each, each.reply or {}) for each in turns):
            said = turn.said.text if turn.said else None
            shown.append(
                {"seq": turn.seq, "said": said, "pressed": titles.get(said or "")}
                | {"text": reply["text"], "person": reply.get("person")}
                | {"signs": [each.sign for each in troubles if each.seq == turn.seq]}
            )
            titles = {each["payload"]: each["title"] for each in reply["buttons"]}
        return {"turns": shown, "state": (turns[-1].reply or {})["state"] if turns else {}}

    @router.post("/inbox/{conversation}/take-over")
    def take_over(conversation: str, by: Person) -> None:
        inbox.take_over(archive.find(conversation), by.person)

    @router.post("/inbox/{conversation}/messages")
    def write(conversation: str, message: PersonsMessage) -> None:
        inbox.write(archive.find(conversation), message.person, message.text, message.id)

    @router.post("/inbox/{conversation}/hand-back")
    def hand_back(conversation: str, by: Person) -> None:
        inbox.hand_back(archive.find(conversation), by.person)

    return router
