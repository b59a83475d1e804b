import dagster as dg

from cognipair.defs.definitions import build_definitions
from cognipair.defs.execution import open_instance
from cognipair.defs.launchpad import config_fields
from cognipair.store.code import DBT_PROJECT
from cognipair.study import Study


def test_every_asset_is_described_grouped_and_leads_to_the_dashboards(launch_on):
    graph = build_definitions(launch_on()).resolve_asset_graph()
    keys = graph.get_all_asset_keys()
    assert (
        keys
        == graph.materializable_asset_keys
        == dg.AssetSelection.assets("dashboards").upstream().resolve(graph)
    )
    assert all(node.description and node.group_name != "default" for node in graph.asset_nodes)
    assert {path.stem for path in (DBT_PROJECT / "models").rglob("*.sql")} <= {key.path[-1] for key in keys}


def test_every_launchpad_field_is_described():
    def undescribed(fields):
        for name, field in fields.items():
            yield from [] if field.description else [name]
            inner = getattr(field.config_type, "inner_type", field.config_type)
            yield from undescribed(getattr(inner, "fields", {}))

    assert list(undescribed(config_fields(Study()))) == []


def test_the_warehouse_reports_scores_to_plot_and_the_dashboards_a_link(home_copy, small_build):
    with open_instance(home_copy) as instance:
        events = instance.get_latest_materialization_events(
            [dg.AssetKey("warehouse"), dg.AssetKey("dashboards")]
        )
    metadata = {key.path[0]: event.asset_materialization.metadata for key, event in events.items()}
    sql = "select estimate from leaderboard where contender = 'gnwt, survey' and metric = 'decision_auc'"
    assert [(metadata["warehouse"]["decision_auc: gnwt, survey (synthetic)"].value,)] == small_build.query(
        sql
    )
    assert metadata["dashboards"]["open"].value.endswith("dashboards/index.html")
