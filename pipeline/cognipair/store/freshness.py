"""Whether the warehouse and the dashboards are what building them again would give."""

import hashlib
import json
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import cognipair_dashboards
from cognipair.language.openai.calls.ledger import Ledger
from cognipair.store.code import PACKAGE, metrics_version, source_files
from cognipair.store.files import digest, file_hash, write_text
from cognipair.store.home import Home
from cognipair.store.runs import stored_runs
from cognipair.store.schema import raw_ddl

_SITE_STAMP = ".stamp"
_BUILDERS = ("duckdb", "dbt-core", "dbt-duckdb")


def _hash(*things: object) -> str:
    return hashlib.sha256(json.dumps(things, default=str).encode()).hexdigest()


def _is_loaded(file: Path) -> bool:
    """A part's digest stands for its tables, and a run's row for its manifest."""
    is_in_part = file.parents[1].name in ("parts", "rejected")
    return file.name in ("digest", "accepted") if is_in_part else file.name != "manifest.json"


def ingredients(home: Home) -> str:
    """A hash of all that goes into the warehouse."""
    runs, calls = stored_runs(home), []
    if home.replies.exists():
        with closing(Ledger(home.replies)) as ledger:
            calls = [sum(1 for _ in ledger.rows(run.run_id)) for run in runs]
    stored = filter(_is_loaded, [*source_files(home.runs), *source_files(home.cohorts)])
    loader = digest(PACKAGE, source_files(PACKAGE / "store"))
    code = metrics_version(), raw_ddl(), loader, [version(name) for name in _BUILDERS]
    return _hash([run.row() for run in runs], calls, digest(home.root, stored), code)


def _stamp_of(database: Path, made_from: str) -> str:
    return _hash(made_from, file_hash(database))


def stamp_tested(home: Home, made_from: str) -> None:
    """Beside dbt's results, so that the next build clears both."""
    write_text(home.build / "stamp", _stamp_of(home.tested, made_from))


def is_warehouse_current(home: Home, made_from: str) -> bool:
    stamp = home.build / "stamp"
    is_published = stamp.is_file() and home.warehouse.is_file() and not home.tested.exists()
    return is_published and stamp.read_bytes() == _stamp_of(home.warehouse, made_from).encode()


def _site_stamp(site: Path, warehouse: Path) -> str:
    code = Path(cognipair_dashboards.__file__).parent
    drawn_with = digest(code, source_files(code)), version("plotly")
    return _hash(file_hash(warehouse), drawn_with, digest(site, source_files(site)))


def stamp_site(site: Path, warehouse: Path) -> None:
    write_text(site / _SITE_STAMP, _site_stamp(site, warehouse))


def is_site_current(site: Path, warehouse: Path) -> bool:
    stamp = site / _SITE_STAMP
    return stamp.is_file() and stamp.read_bytes() == _site_stamp(site, warehouse).encode()
