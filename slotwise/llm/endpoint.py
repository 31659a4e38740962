"""A client of the chat completions API, as OpenAI, Ollama, vLLM and llama.cpp serve it.

Calls run on one event loop of their own. So a deadline can cut off an answer that trickles in, and
a server that awaits a call holds no thread for it.
"""

import asyncio
import threading
from collections.abc import Coroutine, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from typing import Annotated, Any, TypeVar

import httpx
from pydantic import BaseModel, Field, ValidationError

from slotwise.config.botfile import LlmSection
from slotwise.dialog.opinions import LlmOutcome
from slotwise.errors import SlotwiseError

MAX_ANSWER = 1_000_000  # bytes

# Fields that a server may refuse, each with the words by which its error says so.
_REFUSABLE = {
    "max_tokens": (b"max_completion_tokens",),
    "temperature": (b"temperature",),
    "response_format": (b"response_format", b"json_schema"),
}

T = TypeVar("T")
Answer = TypeVar("Answer", bound=BaseModel)
_Tokens = Annotated[int, Field(ge=0, lt=2**31)]


class LlmError(SlotwiseError):
    """It quotes nothing of the server's, which may repeat the key or what the user said."""

    def __init__(self, outcome: LlmOutcome, problem: str, retry_after: int = 0) -> None:
        super().__init__(f"the language model {problem}")
        self.outcome, self.retry_after = outcome, retry_after


@dataclass(frozen=True)
class ChatPrompt:
    messages: Sequence[tuple[str, str]]  # roles and texts
    schema: Mapping[str, Any]  # of the answer


@dataclass(frozen=True)
class Completion:
    text: str
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def parsed(self, shape: type[Answer]) -> Answer | None:
        """Without a schema, a model may think aloud first, or put its JSON in a code block."""
        text = self.text.rpartition("</think>")[2]
        try:
            return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
        except ValidationError:
            return None


class _ChatMessage(BaseModel):
    content: str | None = None  # None if the model refused


class _ChatChoice(BaseModel):
    message: _ChatMessage


class _Usage(BaseModel):
    prompt_tokens: _Tokens | None = None
    completion_tokens: _Tokens | None = None


class _ChatResponse(BaseModel):
    choices: list[_ChatChoice] = Field(min_length=1)
    usage: _Usage | None = None


def strict_object(**properties: Mapping[str, Any]) -> dict[str, Any]:
    """A JSON schema as OpenAI's strict mode wants it: each key required, and no other allowed."""
    closed = {"required": [*properties], "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def in_background(call: Coroutine[Any, Any, T]) -> Future[T]:
    return asyncio.run_coroutine_threadsafe(call, _loop())


class Endpoint:
    def __init__(self, settings: LlmSection) -> None:
        self._settings = settings
        try:
            base = httpx.URL(settings.url)
        except httpx.InvalidURL:
            raise SlotwiseError("the `url` of `llm` has no valid host; check it") from None
        self._url = base.copy_with(path=f"{base.path.rstrip('/')}/chat/completions")
        key = settings.key.get_secret_value() if settings.key else ""
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._refused: set[str] = set()
        _loop(), _client()  # now, so that no call's time goes on them

    async def complete(self, prompt: ChatPrompt, seconds: float) -> Completion:
        """Run it `in_background`. Whatever goes wrong is raised as an `LlmError`."""
        try:
            async with asyncio.timeout(seconds):
                return await self._negotiate(prompt)
        except TimeoutError:
            raise LlmError(LlmOutcome.TIMEOUT, "did not answer within its `timeout`") from None
        except (httpx.HTTPError, OverflowError, ExceptionGroup) as error:
            problem = f"could not be reached ({type(error).__name__}); check its `url`"
            raise LlmError(LlmOutcome.UNAVAILABLE, problem) from None

    async def _negotiate(self, prompt: ChatPrompt) -> Completion:
        """A field that the server refuses is left out from then on."""
        refused = set(self._refused)
        while True:
            response, body = await self._post(self._request(prompt, refused))
            if response.is_success:
                self._refused = refused
                return _completion(body)
            named = {name for name, signs in _REFUSABLE.items() if any(e in body for e in signs)}
            if response.status_code == HTTPStatus.TOO_MANY_REQUESTS or named <= refused:
                raise _failure(response)
            refused |= named

    def _request(self, prompt: ChatPrompt, refused: set[str]) -> dict[str, Any]:
        schema = {"name": "answer", "strict": True, "schema": prompt.schema}
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        fields = {
            "model": self._settings.model,
            "messages": [{"role": role, "content": text} for role, text in prompt.messages],
            "temperature": 0,
            "response_format": {"type": "json_schema", "json_schema": schema},
            limit: self._settings.max_tokens,
        }
        return {name: value for name, value in fields.items() if name not in refused}

    async def _post(self, request: Mapping[str, Any]) -> tuple[httpx.Response, bytes]:
        body = bytearray()
        async with _client().stream("POST", self._url, json=request, headers=self._headers) as sent:
            async for chunk in sent.aiter_bytes():
                body += chunk
                if len(body) > MAX_ANSWER:
                    raise LlmError(LlmOutcome.INVALID, "gave an answer that is far too long")
        return sent, bytes(body)


def _completion(body: bytes) -> Completion:
    try:
        response = _ChatResponse.model_validate_json(body)
    except ValidationError:
        raise LlmError(LlmOutcome.INVALID, "gave no chat completion; check its `url`") from None
    usage, text = response.usage or _Usage(), response.choices[0].message.content
    return Completion(text or "", usage.prompt_tokens or 0, usage.completion_tokens or 0)


def _failure(response: httpx.Response) -> LlmError:
    status, wait = response.status_code, response.headers.get("retry-after", "")
    seconds = int(wait) if wait.isdecimal() and len(wait) < 10 else 0
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return LlmError(LlmOutcome.RATE_LIMITED, "is rate-limited, or out of credit", seconds)
    advice = "see its own log" if response.is_server_error else "check its `url`, `model` and `key`"
    return LlmError(LlmOutcome.UNAVAILABLE, f"answered with status {status}; {advice}", seconds)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="slotwise-llm", daemon=True).start()
    return loop


@cache
def _client() -> httpx.AsyncClient:
    """One for the process, so that a bot that is reloaded leaves no connections behind."""
    return httpx.AsyncClient(timeout=None, trust_env=False)
