"""What analysts open: the warehouse and the dashboards."""

from collections.abc import Iterable

import dagster as dg

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import table_of
from cognipair.store.files import staged
from cognipair.store.freshness import is_site_current, stamp_site
from cognipair.store.scores import headline_scores
from cognipair.store.warehouse import publish, readable
from cognipair_dashboards import build_site


def warehouse_asset(models: Iterable[dg.AssetKey]) -> dg.AssetsDefinition:
    @dg.asset(deps=models, group_name="outputs", kinds={"duckdb"})
    def warehouse(launch: dg.ResourceParam[Launch]) -> dg.MaterializeResult:
        """The tested build, swapped in as HOME/warehouse.duckdb. Its plots follow each arm's scores."""
        publish(launch.home)
        scores = headline_scores(launch.home)
        latest = scores.dropna(subset=["run_id", "estimate"]).drop_duplicates(
            ["cohort", "contender", "metric"], keep="last"
        )
        plotted = {
            f"{row.metric}: {row.contender} ({row.cohort})": float(row.estimate)
            for row in latest.itertuples()
        }
        path = dg.MetadataValue.path(launch.home.warehouse)
        shown = table_of(scores.drop(columns=["cohort_id", "sample_id"]))
        return dg.MaterializeResult(metadata={"path": path, "scores": shown, **plotted})

    return warehouse


@dg.asset(deps=["warehouse"], group_name="outputs", kinds={"plotly"})
def dashboards(launch: dg.ResourceParam[Launch]) -> dg.MaterializeResult:
    """The static site in HOME/dashboards, made from the warehouse alone. `cognipair dashboard` opens it."""
    launch.reporter.progress("Drawing the dashboards")
    home = launch.home
    if not (is_reused := is_site_current(home.dashboards, home.warehouse)):
        with staged(home.dashboards) as draft, readable(home.warehouse) as source:
            draft.mkdir()
            build_site(source, draft)
            stamp_site(draft, home.warehouse)
    index = home.dashboards / "index.html"
    pages = len(list(home.dashboards.rglob("*.html")))
    return dg.MaterializeResult(
        metadata={
            "open": dg.MetadataValue.url(index.as_uri()),
            "path": dg.MetadataValue.path(index),
            "pages": pages,
            "is_reused": is_reused,
        }
    )
