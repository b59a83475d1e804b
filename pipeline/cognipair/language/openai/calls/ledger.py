"""A row for every request and every use of the cache. A request is entered before it is sent."""

from collections.abc import Iterator
from dataclasses import astuple
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from cognipair.language.openai.calls.database import open_database
from cognipair.language.openai.calls.request import Request, Usage

# A request stays `lost` if the process ends while it is in flight.
Outcome = Literal["answered", "invalid", "error", "lost", "cache_hit", "cached_failure"]

_TABLES = """
    create table if not exists calls (
        run_id text not null, key text not null, part integer not null, encounter_id text,
        purpose text not null, model text not null, started_at text not null, outcome text not null,
        problem text, prompt_tokens integer, completion_tokens integer, cached_tokens integer,
        cost_usd real, latency_seconds real
    );
    create index if not exists calls_by_run on calls (run_id)
"""


class Ledger:
    def __init__(self, folder: Path) -> None:
        self._database = open_database(folder / "calls.sqlite", _TABLES)

    def close(self) -> None:
        self._database.close()

    def enter(self, request: Request, outcome: Outcome = "lost") -> int:
        origin, now = request.origin, datetime.now(UTC).replace(tzinfo=None).isoformat()
        row = (origin.run_id, request.key, origin.part, origin.encounter_id, request.purpose, request.model)
        columns = "run_id, key, part, encounter_id, purpose, model, started_at, outcome"
        statement = f"insert into calls ({columns}) values (?, ?, ?, ?, ?, ?, ?, ?)"
        return self._database.execute(statement, (*row, now, outcome)).lastrowid or 0

    def settle(
        self, receipt: int, problem: str | None, usage: Usage | None, cost: float | None, seconds: float
    ) -> None:
        counts = astuple(usage) if usage else (None, None, None)
        self._database.execute(
            "update calls set outcome = ?, problem = ?, prompt_tokens = ?, completion_tokens = ?, "
            "cached_tokens = ?, cost_usd = ?, latency_seconds = ? where rowid = ?",
            ("error" if problem else "answered", problem, *counts, cost, seconds, receipt),
        )

    def reject(self, receipt: int, problem: str) -> None:
        statement = "update calls set outcome = 'invalid', problem = ? where rowid = ?"
        self._database.execute(statement, (problem, receipt))

    def refile(self, provisional_id: str, run_id: str) -> None:
        """For calls that were made before their run had an id, as in a chat."""
        self._database.execute("update calls set run_id = ? where run_id = ?", (run_id, provisional_id))

    def rows(self, run_id: str) -> Iterator[dict[str, Any]]:
        cursor = self._database.execute("select * from calls where run_id = ? order by rowid", (run_id,))
        names = [column[0] for column in cursor.description]
        return (dict(zip(names, row, strict=True)) for row in cursor)

    def habits(self, model: str) -> dict[str, tuple[float | None, float]]:
        """By purpose, the mean tokens and seconds of this model's replies so far."""
        rows = self._database.execute(
            "select purpose, avg(completion_tokens), avg(latency_seconds) from calls "
            "where model = ? and outcome = 'answered' group by purpose",
            (model,),
        )
        return {purpose: (tokens, seconds) for purpose, tokens, seconds in rows}
