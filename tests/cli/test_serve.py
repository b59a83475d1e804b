import shutil
from urllib.request import ProxyHandler, build_opener

import duckdb
import pytest
from playwright.sync_api import sync_playwright
from processes import PATIENCE_SECONDS, listening_addresses, serving, wait_for

from cognipair.defs.execution import open_instance


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=chromium, args=[loopback_only, "--disable-gpu"])
        page = browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield page
        browser.close()


def test_the_dashboards_are_served_on_loopback(cli, small_build):
    with serving(cli, "dashboard", "--serve", "--home", small_build.home.root) as (address, server):
        served = build_opener(ProxyHandler({})).open(address).read()
        assert listening_addresses(server) == {"127.0.0.1"}
    assert served == (small_build.home.dashboards / "index.html").read_bytes()


@pytest.mark.slow
def test_the_ui_lists_the_command_lines_run_and_materializes_everything(page, cli, home_copy, tmp_path):
    (study := tmp_path / "study.toml").write_text("people = 60\nseed = 1\nworkers = 2\n[[arms]]")
    with (
        serving(cli, "ui", study, "--home", home_copy.root) as (address, server),
        open_instance(home_copy) as instance,
    ):
        (first,) = instance.get_runs()
        page.goto(f"{address}/runs")
        page.get_by_role("link", name=first.run_id[:8]).wait_for()
        assert listening_addresses(server) == {"127.0.0.1"}

        page.goto(f"{address}/asset-groups")
        page.get_by_role("button", name="Materialize all").click()
        wait_for(lambda: instance.get_runs_count() == 2)
        # An open page would poll the server all the while.
        page.goto("about:blank")
        (run,) = wait_for(lambda: [run for run in instance.get_runs(limit=1) if run.is_finished])
        assert run.is_success
    with duckdb.connect(home_copy.warehouse, read_only=True) as database:
        assert database.sql("select seed from runs order by seed").fetchall() == [(0,), (0,), (1,)]
