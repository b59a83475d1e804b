"""Trying again after a fault that may pass."""

from cognipair.language.openai.calls.pacing import Halt
from cognipair.language.openai.calls.request import Adapted, Fault, Reply, Request, Send
from cognipair.language.openai.settings import Endpoint
from cognipair.randomness import stream

LONGEST_BACKOFF = 60.0


class Retry:
    def __init__(self, send: Send, endpoint: Endpoint, halt: Halt) -> None:
        self._send, self._endpoint, self._halt = send, endpoint, halt

    async def send(self, request: Request) -> Reply:
        retries = 0
        while True:
            try:
                return await self._send(request)
            except Adapted:
                # There are only so many parameters to give up.
                continue
            except Fault as fault:
                if not fault.may_pass or retries == self._endpoint.retries:
                    if fault.cure:
                        raise self._halt.stop(
                            f"Gave up after {retries + 1} tries: {fault}. {fault.cure}"
                        ) from None
                    raise
            wait = min(LONGEST_BACKOFF, self._endpoint.backoff * 2**retries)
            await self._halt.sleep(wait * stream(request.key, retries).uniform(0.5, 1.0))
            retries += 1
