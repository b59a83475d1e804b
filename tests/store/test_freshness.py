import shutil

import pytest

from cognipair.store import freshness
from cognipair.store.runs import stored_runs


def is_current(home):
    return freshness.is_warehouse_current(home, freshness.ingredients(home))


def test_a_moved_home_has_nothing_to_build(home_copy):
    assert is_current(home_copy)
    assert freshness.is_site_current(home_copy.dashboards, home_copy.warehouse)


@pytest.mark.parametrize(
    "change",
    [
        lambda home, run: run.delete(home),
        lambda home, run: shutil.rmtree(run.part(home, 1).path),
        lambda home, run: run.model_copy(update={"label": "renamed"}).save(home),
        lambda home, run: next(home.cohorts.glob("*/human_dates/*")).write_bytes(b""),
        lambda home, run: home.warehouse.write_bytes(home.warehouse.read_bytes()[:-1]),
    ],
    ids=["run removed", "wave removed", "run renamed", "cohort changed", "warehouse cut short"],
)
def test_a_change_in_the_home_calls_for_a_new_warehouse(home_copy, change):
    change(home_copy, stored_runs(home_copy)[0])
    assert not is_current(home_copy)


def test_a_change_to_a_metric_calls_for_a_new_warehouse(home_copy, monkeypatch):
    monkeypatch.setattr(freshness, "metrics_version", lambda: "another")
    assert not is_current(home_copy)


def test_a_lost_page_calls_for_a_new_site(home_copy):
    (home_copy.dashboards / "fidelity.html").unlink()
    assert not freshness.is_site_current(home_copy.dashboards, home_copy.warehouse)
