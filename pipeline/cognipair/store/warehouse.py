"""The warehouse is built aside from the home's Parquet files, and swapped in once its tests pass."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from cognipair.errors import CognipairError
from cognipair.store.calls import calls_of
from cognipair.store.checks import record_checks
from cognipair.store.cohorts import CohortFolder
from cognipair.store.files import remove
from cognipair.store.home import Home
from cognipair.store.runs import Run, stored_runs
from cognipair.store.schema import raw_ddl, raw_tables
from cognipair.store.tables import PART_TABLES

_SETTINGS: dict = {"autoinstall_known_extensions": False, "memory_limit": "512MB"}


@contextmanager
def readable(path: Path) -> Iterator[Path]:
    """The warehouse, held open so that no session can lock it; or a copy, if one that may write has."""
    if not path.is_file():
        raise CognipairError(f"There is no {path} yet. `cognipair run` builds it.")
    try:
        held = duckdb.connect(path, read_only=True, config=_SETTINGS)
    except (duckdb.IOException, duckdb.ConnectionException) as error:
        if isinstance(error, duckdb.IOException) and "set lock" not in str(error):
            raise CognipairError(
                f"{path} is damaged. Run any study of this home to build it again."
            ) from None
        with TemporaryDirectory(prefix=".", suffix=".copy", dir=path.parent) as folder:
            yield Path(shutil.copy(path, folder))
    else:
        with held:
            yield path


@contextmanager
def connect(path: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """A reader's connection, which neither blocks a run nor is blocked by a user's session."""
    with readable(path) as file, duckdb.connect(file, read_only=True, config=_SETTINGS) as database:
        yield database


def load_raw(home: Home) -> None:
    """Start a fresh draft with every accepted part, and the cohorts that they belong to."""
    runs = [run for run in stored_runs(home) if run.accepted_parts(home)]
    if not runs:
        raise CognipairError(f"{home.root} has no finished run to build on. `cognipair run` makes one.")
    remove(home.build)
    home.build.mkdir()
    with duckdb.connect(home.draft, config=_SETTINGS) as database:
        database.execute(raw_ddl())
        for cohort_id in sorted({run.cohort_id for run in runs}):
            for table in raw_tables():
                _insert(database, table, cohort_id, CohortFolder(home, cohort_id).files(table))
        for run in runs:
            _load_run(database, home, run)


def _load_run(database: duckdb.DuckDBPyConnection, home: Home, run: Run) -> None:
    row, parts = run.row(), run.accepted_parts(home)
    if damaged := [part for part in parts if not part.is_intact()]:
        raise CognipairError(
            f"{damaged[0].path} is damaged. Run its study again, or `cognipair runs remove {run.run_id}`."
        )
    marks = ", ".join("?" * len(row))
    database.execute(f"insert into raw.runs ({', '.join(row)}) values ({marks})", list(row.values()))
    for table in PART_TABLES[run.scenario]:
        _insert(database, table, run.run_id, [part.file(table) for part in parts])
    _insert(database, "town_ratings", run.run_id, sorted(run.ratings(home).glob("*.parquet")))
    if row["engine"] == "openai":
        _insert(database, "recalibrated_forecasts", run.run_id, [run.recalibrated(home)])
    if row["engine"] == "openai" or run.ratings(home).exists():
        database.register("calls", calls_of(home, run))
        database.execute("insert into raw.model_calls by name select ? as run_id, * from calls", [run.run_id])


def _insert(database: duckdb.DuckDBPyConnection, table: str, owner_id: str, files: list[Path]) -> None:
    # An earlier version wrote fewer tables.
    if not (files := [file for file in files if file.exists()]):
        return
    owner = raw_tables()[table][0].name
    rows = f"select ? as {owner}, * from read_parquet(?, hive_partitioning = false)"
    try:
        database.execute(f"insert into raw.{table} by name {rows}", [owner_id, list(map(str, files))])
    except duckdb.Error as error:
        raise CognipairError(
            f"Cannot load {table} of {owner} {owner_id}: {str(error).splitlines()[0]} "
            "Run its study again, or remove its runs with `cognipair runs remove`."
        ) from None


def mark_tested(home: Home, manifest: dict, results: list[dict]) -> None:
    # Opening the file folds in any write-ahead log, which would not follow a rename.
    with duckdb.connect(home.draft, config=_SETTINGS) as database:
        record_checks(database, home, manifest, results)
        database.execute("checkpoint")
    home.draft.replace(home.tested)


def publish(home: Home) -> None:
    """Swap in the tested build, if one is waiting. An open reader keeps the file that it has."""
    if home.tested.exists():
        # The log of someone's writing session belongs to the old file.
        remove(home.warehouse.with_suffix(".duckdb.wal"))
        home.tested.replace(home.warehouse)
