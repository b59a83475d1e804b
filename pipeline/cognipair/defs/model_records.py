"""What only a run on a language model has: calls, failures, and forecasts that need rescaling."""

from collections.abc import Iterator

import dagster as dg
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import described, raw_key, table_of
from cognipair.defs.stages import Events, raw_assets
from cognipair.defs.suites import check_table
from cognipair.defs.validation import Verdict, stop_if_failed
from cognipair.errors import CognipairError
from cognipair.evaluation.recalibration import recalibrate
from cognipair.store.calls import calls_of
from cognipair.store.checks import keep_passed
from cognipair.store.files import staged
from cognipair.store.runs import Run
from cognipair.store.schema import arrow_schema

FAILED_SHARE = dg.AssetCheckSpec(
    "failed_share",
    asset=raw_key("failed_dates"),
    blocking=True,
    description="No run loses more than endpoint.max_failed_share of its dates or participants.",
)
_CALLS, _RESCALED = "model_calls", "recalibrated_forecasts"
_INPUTS = ("simulated_dates", "human_dates", "town_ratings")


def check_failed_share(launch: Launch) -> Iterator[dg.AssetCheckResult]:
    limit = launch.study.endpoint.max_failed_share
    worst, planned, label = pd.DataFrame({"reason": []}), 1, ""
    for run in launch.model_runs:
        sizes = launch.sizes[run.run_id]
        failed = [why for number in sizes for why in launch.scenario.failures(run.part(launch.home, number))]
        if len(failed) / sum(sizes.values()) > len(worst) / planned:
            worst, planned, label = pd.DataFrame({"reason": failed}), sum(sizes.values()), run.label
    is_few = len(worst) / planned <= limit
    metadata: dict = {
        "largest_share": len(worst) / planned,
        "limit": limit,
        "failures": table_of(worst.head(10)),
    }
    yield dg.AssetCheckResult(
        passed=is_few, asset_key=FAILED_SHARE.asset_key, check_name=FAILED_SHARE.name, metadata=metadata
    )
    if not is_few:
        raise CognipairError(
            f"{len(worst):,} of the {planned:,} {launch.scenario.unit} of '{label}' failed, which is more "
            f"than {limit:.0%}. The commonest reason: {worst['reason'].mode()[0]}\n"
            "Ask again with --retry-failed, or accept the loss with --max-failed-share. "
            "The warehouse and the dashboards are as they were."
        )


def _recalibrated(launch: Launch, run: Run) -> pd.DataFrame:
    sides = pa.concat_tables(part.read("simulated_dates") for part in run.accepted_parts(launch.home))
    return recalibrate(sides.to_pandas(), launch.cohort.human_dates)


@raw_assets([_CALLS, _RESCALED], "simulation", [raw_key(table) for table in _INPUTS])
def account_for_models(launch: dg.ResourceParam[Launch]) -> Events:
    """Check each model run's ledger, and rescale its forecasts on its other waves."""
    verdicts = {raw_key(table): Verdict() for table in (_CALLS, _RESCALED)}
    made = {table: [arrow_schema(table).empty_table()] for table in (_CALLS, _RESCALED)}
    cohort = launch.cohort if launch.is_dating else None
    for run in [
        run for _, run in launch.runs if run.settings["engine"] == "openai" or launch.study.town.judge
    ]:
        if not run.accepted_parts(launch.home):
            raise CognipairError(f"'{run.label}' has not been simulated yet. Materialize that first.")
        frames = {_CALLS: calls_of(launch.home, run).to_pandas()}
        frames |= {_RESCALED: _recalibrated(launch, run)} if cohort else {}
        verdicts |= {raw_key(table): check_table(table, rows, cohort) for table, rows in frames.items()}
        yield from stop_if_failed(verdicts)
        for table, frame in frames.items():
            keep_passed(run.folder(launch.home), table, verdicts[raw_key(table)].rules)
            made[table].append(pa.Table.from_pandas(frame, arrow_schema(table), preserve_index=False))
        if cohort:
            with staged(run.recalibrated(launch.home)) as draft:
                pq.write_table(made[_RESCALED][-1], draft)
    for table, pieces in made.items():
        key, rows = raw_key(table), sum(map(len, pieces))
        yield dg.MaterializeResult(asset_key=key, metadata=described(pieces[-1][:10].to_pandas(), rows))
        yield verdicts[key].result(key)
