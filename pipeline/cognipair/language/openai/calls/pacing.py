"""How many requests are in flight, and how fast they start."""

import asyncio
import time
from contextlib import suppress

from cognipair.language.openai.calls.request import Fault, Reply, Request, RunStopped, Send
from cognipair.language.openai.calls.slots import Slots
from cognipair.language.openai.settings import Endpoint


class Halt:
    """Once a run is stopped nothing more is sent, but what is in flight may land and be kept."""

    def __init__(self) -> None:
        self._reason: str | None = None
        self._stopped = asyncio.Event()

    def stop(self, reason: str) -> RunStopped:
        """The first reason stands."""
        self._reason = self._reason or reason
        self._stopped.set()
        return RunStopped(self._reason)

    async def sleep(self, seconds: float) -> None:
        if seconds > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), seconds)
        if self._reason:
            raise RunStopped(self._reason)


class Pacing:
    def __init__(self, send: Send, endpoint: Endpoint, halt: Halt) -> None:
        self._send, self._endpoint, self._halt = send, endpoint, halt
        self._slots = Slots(endpoint.concurrency)
        self._turn, self._scout = asyncio.Lock(), asyncio.Lock()
        self._next_start = 0.0
        self._proven: set[str] = set()

    async def send(self, request: Request) -> Reply:
        # Until a model has replied, requests go one at a time: a bad key or name then costs one call.
        if request.model not in self._proven:
            async with self._scout:
                if request.model not in self._proven:
                    return await self._send_in_turn(request)
        return await self._send_in_turn(request)

    async def _send_in_turn(self, request: Request) -> Reply:
        async with self._slots.taken(request.origin.backlog):
            async with self._turn:
                await self._halt.sleep(0)
                while (wait := self._next_start - time.monotonic()) > 0:
                    await self._halt.sleep(wait)
                self._next_start = time.monotonic() + self._gap_after(request)
            try:
                reply = await self._send(request)
            except Fault as fault:
                # Retry-After holds for everyone, or the others would only be turned away too.
                self._next_start = max(self._next_start, time.monotonic() + (fault.wait or 0))
                raise
            except RunStopped as stop:
                raise self._halt.stop(str(stop)) from None
        self._proven.add(request.model)
        return reply

    def _gap_after(self, request: Request) -> float:
        """Even spacing, as providers enforce a minute's limit over shorter spans. They count `max_tokens`."""
        requests, tokens = self._endpoint.requests_per_minute, self._endpoint.tokens_per_minute
        return 60 * max(
            1 / requests if requests else 0.0,
            (request.likely_prompt_tokens() + request.max_tokens) / tokens if tokens else 0.0,
        )
