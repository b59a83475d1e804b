"""The caps. A request is counted, at the most that it could cost, before it is sent."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field

from cognipair.language.openai.calls.ledger import Ledger
from cognipair.language.openai.calls.request import Fault, Reply, Request, RunStopped, Send, Usage
from cognipair.language.openai.settings import Endpoint

_CONTINUE = "Every reply is kept. Run the same command to go on with a fresh allowance, or raise the cap."


@dataclass
class Tally:
    """One launch so far."""

    calls: int = 0
    # With the worst case for any request whose cost the server did not tell.
    dollars: float = 0.0
    has_unknown_price: bool = False
    # Questions settled by the model and by the cache, by purpose.
    asked: Counter[str] = field(default_factory=Counter)
    recalled: Counter[str] = field(default_factory=Counter)

    def __str__(self) -> str:
        return f"{self.calls:,} calls, " + (
            "cost unknown" if self.has_unknown_price else dollars(self.dollars)
        )


def dollars(amount: float) -> str:
    return f"${amount:,.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


class Budget:
    def __init__(self, send: Send, endpoint: Endpoint, ledger: Ledger, tally: Tally) -> None:
        self._send, self._endpoint, self._ledger, self._tally = send, endpoint, ledger, tally
        self._held: list[float] = []
        self._settled = asyncio.Event()
        self._reached: str | None = None

    async def send(self, request: Request) -> Reply:
        self._endpoint.require_cap({request.model})
        price = self._endpoint.prices.get(request.model)
        worst = price.of(request.most_prompt_tokens(), request.max_tokens) if price else 0.0
        await self._admit(worst)
        receipt, start = self._ledger.enter(request), time.monotonic()
        self._tally.calls += 1
        self._tally.has_unknown_price |= price is None
        self._held.append(worst)
        usage, problem = None, "the run ended first"
        try:
            reply = await self._send(request)
            usage, problem, reply.receipt = reply.usage, "", receipt
            return reply
        except Fault as fault:
            usage, problem = None if fault.may_be_billed else Usage(0, 0), str(fault)
            raise
        except RunStopped as stop:
            usage, problem = Usage(0, 0), str(stop)
            raise
        finally:
            cost = None
            if price and usage:
                cost = price.of(usage.prompt_tokens, usage.completion_tokens, usage.cached_tokens)
            self._tally.dollars += worst if cost is None else cost
            self._held.remove(worst)
            self._settled.set()
            self._ledger.settle(receipt, problem or None, usage, cost, time.monotonic() - start)

    async def _admit(self, worst: float) -> None:
        """Requests in flight mostly cost less than is held for them, so wait for them before giving up."""
        tally, max_calls, max_cost = self._tally, self._endpoint.max_calls, self._endpoint.max_cost
        while self._reached is None:
            if max_calls is not None and tally.calls >= max_calls:
                self._reached = f"{max_calls:,} calls (--max-calls)"
            elif max_cost is None or tally.dollars + sum(self._held) + worst <= max_cost:
                return
            elif not self._held:
                self._reached = f"{dollars(max_cost)} (--max-cost)"
            else:
                self._settled.clear()
                await self._settled.wait()
        raise RunStopped(f"Stopped at the cap of {self._reached}. {_CONTINUE}")
