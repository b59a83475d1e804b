"""Each dbt model as an asset, and each dbt test as its check."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import dagster as dg
import duckdb
import pandas as pd
from dagster_dbt import DagsterDbtTranslator, DagsterDbtTranslatorSettings, dbt_assets
from dagster_dbt.asset_utils import get_asset_check_key_for_test

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import table_of
from cognipair.defs.stages import Events
from cognipair.defs.validation import SHOWN_ROWS, failure_message
from cognipair.errors import CognipairError
from cognipair.store import dbt, freshness, warehouse
from cognipair.store.home import Home

_TRANSLATOR = DagsterDbtTranslator(DagsterDbtTranslatorSettings(enable_source_tests_as_checks=False))


def _model_metadata(database: duckdb.DuckDBPyConnection, node: Mapping[str, Any]) -> dict[str, Any]:
    relation = database.table(f'"{node["schema"]}"."{node["alias"]}"')
    columns = [
        dg.TableColumn(name, str(sql_type).lower(), node["columns"].get(name, {}).get("description"))
        for name, sql_type in zip(relation.columns, relation.types, strict=True)
    ]
    metadata: dict[str, Any] = {"dagster/column_schema": dg.TableSchema(columns)}
    # Counting a view would run its query again.
    if node["config"]["materialized"] != "view":
        metadata["dagster/row_count"] = len(relation)
    return metadata


def _offending_rows(database: duckdb.DuckDBPyConnection, result: Mapping[str, Any]) -> pd.DataFrame:
    has_rows = result["status"] in ("fail", "warn")
    return database.sql(result["compiled_code"]).limit(SHOWN_ROWS).df() if has_rows else pd.DataFrame()


def _report(
    context: dg.AssetExecutionContext, built: Path, manifest: dict[str, Any], results: list[dict]
) -> Events:
    """dbt's results as Dagster's events. The first failure ends the step, after all are recorded."""
    problems = []
    with warehouse.connect(built) as database:
        for result in results:
            node_id, status = result["unique_id"], result["status"]
            node = manifest["nodes"][node_id]
            metadata = {"seconds": round(float(result["execution_time"]), 2)}
            check = get_asset_check_key_for_test(manifest, _TRANSLATOR, node_id, None)
            rows = _offending_rows(database, result)
            if status in ("error", "fail"):
                name = check.asset_key.path[-1] if check else node["name"]
                problems.append(failure_message(name, f"dbt says '{result['message']}'", rows))
            if (
                status == "success"
                and (key := _TRANSLATOR.get_asset_key(node)) in context.selected_asset_keys
            ):
                yield dg.MaterializeResult(asset_key=key, metadata=metadata | _model_metadata(database, node))
            elif status != "skipped" and check and check in context.selected_asset_check_keys:
                found = {"failures": result["message"], "offending_rows": table_of(rows)}
                yield dg.AssetCheckResult(
                    passed=status == "pass",
                    asset_key=check.asset_key,
                    check_name=check.name,
                    severity=dg.AssetCheckSeverity.WARN if status == "warn" else dg.AssetCheckSeverity.ERROR,
                    metadata=metadata if status == "pass" else metadata | found,
                )
    if problems:
        raise CognipairError(problems[0])


def model_assets(default_home: Home) -> dg.AssetsDefinition:
    manifest = json.loads(dbt.parse(default_home).read_bytes())

    @dbt_assets(manifest=manifest, dagster_dbt_translator=_TRANSLATOR)
    def build_models(context: dg.AssetExecutionContext, launch: dg.ResourceParam[Launch]) -> Events:
        """Load every run into a new database, then build and test all models, whichever are selected."""
        home, made_from = launch.home, freshness.ingredients(launch.home)
        if freshness.is_warehouse_current(home, made_from) and (results := dbt.last_results(home)):
            context.log.info("Nothing has changed since the last build, whose results these are.")
            yield from _report(context, home.warehouse, manifest, results)
            return
        launch.reporter.progress("Building and testing the warehouse")
        results = dbt.build(home, load=lambda: warehouse.load_raw(home))
        yield from _report(context, home.draft, manifest, results)
        warehouse.mark_tested(home, manifest, results)
        freshness.stamp_tested(home, made_from)

    return build_models
