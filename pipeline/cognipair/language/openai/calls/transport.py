"""One request over the wire. Only this layer holds the key, and nothing that it passes on contains it."""

import asyncio
import json
import os
from collections.abc import Callable
from typing import Any

import httpx2
import openai

from cognipair.language.openai.calls.dialect import Dialect
from cognipair.language.openai.calls.faults import diagnose, may_blame_a_parameter
from cognipair.language.openai.calls.logprobs import alternatives_at
from cognipair.language.openai.calls.request import (
    EMBEDDING,
    Adapted,
    Fault,
    Reply,
    Request,
    RunStopped,
    Usage,
)
from cognipair.language.openai.calls.vectors import Embedding
from cognipair.language.openai.settings import OPENAI_URL, Endpoint

# A shorter key is a placeholder for a local server, and may well be an ordinary word.
SHORTEST_SECRET = 8
QUOTED_CHARACTERS = 240
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError)
_FLAWS = {"length": "it was cut off at the token limit, so be briefer", "content_filter": "it was filtered"}


class Transport:
    def __init__(self, endpoint: Endpoint, notify: Callable[[str], None]) -> None:
        self._url, self._timeout, self._notify = endpoint.url, endpoint.timeout, notify
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not self._key and self._url == OPENAI_URL:
            raise RunStopped("Set OPENAI_API_KEY, or name another endpoint with --base-url.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise RunStopped("OPENAI_API_KEY holds characters that no key has. Set it again.")
        # The SDK's own retries would slip past the caps.
        self._sdk = openai.AsyncOpenAI(
            api_key=self._key or "none", base_url=self._url, max_retries=0, timeout=self._timeout
        )
        self._dialects: dict[str, Dialect] = {}

    async def close(self) -> None:
        await self._sdk.close()

    async def send(self, request: Request) -> Reply:
        dialect = self._dialects.setdefault(request.model, Dialect(request.model, self._notify))
        if request.purpose == EMBEDDING:
            path, body = "/embeddings", {"model": request.model, "input": request.messages[0][1]}
        else:
            path, body = "/chat/completions", dialect.body(request)
        response = await self._post(path, body)
        if isinstance(response, Fault):
            raise response
        text = (
            response.text.replace(self._key, "[key]") if len(self._key) >= SHORTEST_SECRET else response.text
        )
        if not response.is_success:
            said, status = _complaint(text), response.status_code
            if may_blame_a_parameter(status, said) and (name := dialect.adapt(body, said)):
                raise Adapted(f"{name} was rejected")
            raise diagnose(status, said, response.headers, self._url, request.model)
        try:
            return _reply(request, json.loads(text))
        except _MISSHAPEN:
            pass
        raise Fault(f"the endpoint sent something other than a reply: {_complaint(text)}", may_be_billed=True)

    async def _post(self, path: str, body: dict[str, Any]) -> httpx2.Response | Fault:
        """The SDK's errors end here: a traceback that led back to one could show the key."""
        try:
            # The SDK's timeout starts again with every byte.
            async with asyncio.timeout(self._timeout):
                return await self._sdk.post(path, body=body, cast_to=httpx2.Response)
        except openai.APIStatusError as error:
            return error.response
        except (TimeoutError, openai.APITimeoutError):
            return Fault(f"no reply within {self._timeout:g} s (endpoint.timeout)", may_be_billed=True)
        except openai.APIConnectionError as error:
            if isinstance(error.__cause__, httpx2.ConnectError):
                return Fault(
                    f"cannot connect to {self._url}", cure="Start the server, or correct --base-url."
                )
            return Fault("the connection was dropped", may_be_billed=True)


def _complaint(text: str) -> str:
    try:
        error = json.loads(text)["error"]
        text = (
            error if isinstance(error, str) else f"{error['message']} [{error.get('code') or error['type']}]"
        )
    except _MISSHAPEN:
        pass
    return "".join(filter(str.isprintable, " ".join(text.split())))[:QUOTED_CHARACTERS]


def _reply(request: Request, data: dict[str, Any]) -> Reply:
    if request.purpose == EMBEDDING:
        return Reply(Embedding.of(data["data"][0]["embedding"]).model_dump_json(), usage=_usage(data))
    choice = data["choices"][0]
    content = choice["message"].get("content") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part["type"] == "text")
    flaw = "it was a refusal" if choice["message"].get("refusal") else _FLAWS.get(choice.get("finish_reason"))
    tokens = (choice.get("logprobs") or {}).get("content")
    alternatives = alternatives_at(request.weighed, tokens) if request.weighed and tokens else None
    # JSON can carry half of a surrogate pair, which could not be stored.
    return Reply(content.encode(errors="replace").decode(), flaw, alternatives, _usage(data))


def _usage(data: dict[str, Any]) -> Usage | None:
    """None where the server does not count, which some say with zeros."""
    counts = data.get("usage") or {}
    if not counts.get("prompt_tokens"):
        return None
    cached = (counts.get("prompt_tokens_details") or {}).get("cached_tokens")
    return Usage(int(counts["prompt_tokens"]), int(counts.get("completion_tokens") or 0), int(cached or 0))
