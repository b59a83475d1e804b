"""The rules that stored data has passed. They end in the warehouse as `data_checks`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import duckdb

from cognipair.store.files import write_text
from cognipair.store.home import Home

# The run or cohort that was checked (None for all), the tool, the table and the rules.
Passed = tuple[str | None, str, str, list[str]]


def _rules(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8").splitlines() if file.exists() else []


def keep_passed(folder: Path, table: str, rules: Iterable[str]) -> None:
    """Note them in a run's or a cohort's folder, because its data is reused without being checked again."""
    file = folder / "checks" / f"{table}.txt"
    write_text(file, "\n".join(dict.fromkeys([*_rules(file), *rules])))


def _suites(home: Home, owners: Iterable[str]) -> Iterator[Passed]:
    for owner in owners:
        for folder in (home.cohorts / owner, home.runs / owner):
            for file in sorted(folder.glob("checks/[!.]*.txt")):
                yield owner, "great_expectations", file.stem, _rules(file)


def _dbt_tests(manifest: dict, results: list[dict]) -> Iterator[Passed]:
    for result in results:
        if result["status"] != "pass":
            continue
        test = manifest["nodes"][result["unique_id"]]
        given = test.get("test_metadata", {}).get("kwargs", {})
        rules = [f"one row for each {', '.join(given['key'])}"] if given.get("key") else []
        rules += [f"{column} is not null" for column in given.get("required", [])] + given.get("rules", [])
        table = manifest["nodes"].get(test.get("attached_node"), test)["name"]
        yield None, "dbt", table, rules or [test["name"]]


def record_checks(
    database: duckdb.DuckDBPyConnection, home: Home, manifest: dict, results: list[dict]
) -> None:
    """No dbt model can make this table, as it holds the results of dbt's own tests."""
    owners = database.execute("select run_id from raw.runs union select cohort_id from raw.runs").fetchall()
    passed = [*_suites(home, sorted(owner for (owner,) in owners)), *_dbt_tests(manifest, results)]
    database.execute(
        """create table data_checks as
        select row->>0 as owner_id, row->>1 as tool, row->>2 as table_name, (row->3)::varchar[] as rules
        from (select unnest(?::json::json[]) as row)""",
        [json.dumps(passed)],
    )
