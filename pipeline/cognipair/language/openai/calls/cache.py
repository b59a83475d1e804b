"""Each question is put to the model once. After that its answer, or its failure, comes from the store."""

import asyncio
from dataclasses import replace
from weakref import WeakValueDictionary

from cognipair.language.engine import CallFailed
from cognipair.language.openai.calls.budget import Tally
from cognipair.language.openai.calls.ledger import Ledger
from cognipair.language.openai.calls.pacing import Halt
from cognipair.language.openai.calls.request import Answer, Client, F, Fault, Request
from cognipair.language.openai.calls.store import ReplyStore

# When this many encounters in a row get no reply at all, the endpoint is at fault and they are not.
OUTAGE = 4


class Cache:
    """Without a `model` to turn to, it only replays."""

    def __init__(
        self,
        model: Client | None,
        store: ReplyStore,
        ledger: Ledger,
        tally: Tally,
        halt: Halt,
        *,
        retry: bool,
    ) -> None:
        self._model, self._store, self._ledger, self._tally, self._halt = model, store, ledger, tally, halt
        self._retry = retry and model is not None
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._failed_now: set[str] = set()
        # The requests that got no reply since the last that did, with the encounter of each.
        self._unanswered: dict[str, str] = {}

    async def ask(self, request: Request[F]) -> Answer[F]:
        key = request.key
        # Two arms can ask the same thing at once. Both must get the answer that a replay will give.
        async with self._turns.setdefault(key, asyncio.Lock()):
            if answer := self._store.answer(request):
                self._ledger.enter(request, "cache_hit")
                self._tally.recalled[request.purpose] += 1
                return answer
            reason, times = self._store.failure(key)
            if reason and (not self._retry or key in self._failed_now):
                self._ledger.enter(request, "cached_failure")
                raise CallFailed(reason)
            return await self._ask_model(request, times)

    async def _ask_model(self, request: Request[F], failures: int) -> Answer[F]:
        if self._model is None:
            raise self._halt.stop(
                f"No reply is stored for a '{request.purpose}' call to {request.model}. Import the run's "
                "replies with `cognipair cache import`, and use its data, settings, seed and version of "
                "cognipair; or leave out --replay-only."
            )
        # A new seed for each retry, or a repeatable server would repeat its mistake.
        fresh = replace(request, attempt=(failures, 0))
        try:
            answer = await self._model.ask(fresh if failures else request)
        except CallFailed as failure:
            reason, self._unanswered = str(failure), {}
        except Fault as fault:
            reason = f"{request.purpose}: {fault}"
            self._unanswered[request.key] = request.origin.encounter_id or request.key
            if len(set(self._unanswered.values())) >= OUTAGE:
                self._store.excuse(self._unanswered)
                raise self._halt.stop(
                    f"{OUTAGE} calls in a row got no reply. The last was {reason}. Put that right and run "
                    "again: every reply is kept."
                ) from None
        else:
            self._store.keep_answer(request.key, answer)
            self._tally.asked[request.purpose] += 1
            self._unanswered = {}
            return answer
        self._store.keep_failure(request.key, reason, failures + 1)
        self._failed_now.add(request.key)
        raise CallFailed(reason)
