"""The layers, assembled. All who share one client share its caps and limits."""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path

from cognipair.errors import CognipairError
from cognipair.language.openai.calls.budget import Budget, Tally
from cognipair.language.openai.calls.cache import Cache
from cognipair.language.openai.calls.ledger import Ledger
from cognipair.language.openai.calls.pacing import Halt, Pacing
from cognipair.language.openai.calls.repair import Repair
from cognipair.language.openai.calls.request import Client
from cognipair.language.openai.calls.retry import Retry
from cognipair.language.openai.calls.store import ReplyStore
from cognipair.language.openai.settings import Endpoint


@asynccontextmanager
async def open_client(
    endpoint: Endpoint, folder: Path, tally: Tally | None = None, notify: Callable[[str], None] = print
) -> AsyncIterator[Client]:
    """`folder` keeps the replies and the ledger, and `tally` is kept up to date."""
    tally, halt, model = tally or Tally(), Halt(), None
    async with AsyncExitStack() as stack:
        store = stack.enter_context(closing(ReplyStore(folder)))
        ledger = stack.enter_context(closing(Ledger(folder)))
        if not endpoint.replay_only:
            # Importing the SDK takes a second that a replay has no need to spend.
            from cognipair.language.openai.calls.transport import Transport

            transport = Transport(endpoint, notify)
            stack.push_async_callback(transport.close)
            budget = Budget(transport.send, endpoint, ledger, tally)
            retry = Retry(Pacing(budget.send, endpoint, halt).send, endpoint, halt)
            model = Repair(retry.send, endpoint.repairs, store, ledger)
        try:
            yield Cache(model, store, ledger, tally, halt, retry=endpoint.retry_failed)
        except sqlite3.Error as error:
            raise CognipairError(
                f"Cannot keep replies in {folder}: {error}. Put that right and run again."
            ) from None
