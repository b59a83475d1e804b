"""A part is one run's tables for one wave: the unit of work, of resuming and of distribution."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from cognipair.store.files import digest, remove, staged, write_text

PART_TABLES = (
    "simulated_dates",
    "utterances",
    "cognitive_traces",
    "agent_surveys",
    "preference_paths",
    "failed_dates",
)


@dataclass(frozen=True)
class Part:
    """A worker writes it whole. It reaches the warehouse only once it is accepted."""

    path: Path

    @property
    def wave(self) -> int:
        return int(self.path.name.removeprefix("wave-"))

    def file(self, table: str) -> Path:
        return self.path / f"{table}.parquet"

    def write(self, tables: Mapping[str, pa.Table]) -> None:
        with staged(self.path) as draft:
            draft.mkdir()
            for table, rows in tables.items():
                pq.write_table(rows, draft / f"{table}.parquet", compression="zstd")
            (draft / "digest").write_text(digest(draft, draft.glob("*.parquet")))

    def read(self, table: str) -> pa.Table:
        return pq.ParquetFile(self.file(table)).read()

    def count(self, table: str) -> int:
        return pq.read_metadata(self.file(table)).num_rows

    def has_failures(self) -> bool:
        """Whether a model left a date or a T2 survey unanswered."""
        surveys = self.read("agent_surveys")["survey"].to_pylist()
        return self.count("failed_dates") > 0 or surveys.count("t2") < surveys.count("t1")

    def is_intact(self) -> bool:
        """Whether the files are there, and as they were written."""
        seal = self.path / "digest"
        return seal.is_file() and seal.read_bytes() == digest(self.path, self.path.glob("*.parquet")).encode()

    def is_accepted(self) -> bool:
        return (self.path / "accepted").exists()

    def accept(self) -> None:
        write_text(self.path / "accepted", "")

    def reject(self) -> None:
        """Set it aside for inspection, so that the next run simulates it again."""
        rejected = self.path.parents[1] / "rejected" / self.path.name
        rejected.parent.mkdir(exist_ok=True)
        remove(rejected)
        self.path.rename(rejected)
