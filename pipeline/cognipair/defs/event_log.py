"""Dagster's SQLite event log, with its connections kept open.

The stock log opens the database, compiles its SQL and syncs the disk anew for each of a run's hundreds of
events. The files are the same, so the UI reads them with the stock class.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from dagster._core.storage.event_log import SqliteEventLogStorage
from sqlalchemy import Connection, Engine, create_engine, event

BUSY_SECONDS = 30


class PooledEventLog(SqliteEventLogStorage):
    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Any) -> "PooledEventLog":
        return cls(inst_data=inst_data, **config_value)

    @cached_property
    def _engines(self) -> dict[str, Engine]:
        return {}

    @contextmanager
    def _connect(self, shard: str) -> Iterator[Connection]:
        if shard not in self._engines:
            # The stock connection creates the tables.
            with super()._connect(shard) as first:
                engine = create_engine(first.engine.url, connect_args={"timeout": BUSY_SECONDS})
            event.listen(engine, "connect", _sync_at_checkpoints)
            self._engines[shard] = engine
        with self._engines[shard].begin() as connection:
            yield connection

    def dispose(self) -> None:
        for engine in self._engines.values():
            engine.dispose()
        super().dispose()


def _sync_at_checkpoints(connection: Any, _: Any) -> None:
    """With a write-ahead log, a power cut can then lose the last events, but not damage the file."""
    connection.execute("pragma synchronous = normal")
