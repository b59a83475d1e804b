import os
import shutil
import signal
import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

import duckdb
import psutil
import pytest
from playwright.sync_api import sync_playwright

from cognipair.defs.execution import open_instance

PATIENCE_SECONDS = 400


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.5)
    return found


@contextmanager
def serving(cli, *arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = cli(*arguments, "--port", port)
    # A run's log is more than a pipe holds, and a full pipe would stop the run.
    output = []
    threading.Thread(target=output.extend, args=[server.stdout], daemon=True).start()

    def is_up():
        assert server.poll() is None, "".join(output)
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_for(is_up)
        yield f"http://127.0.0.1:{port}", psutil.Process(server.pid)
    finally:
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(server.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def listening_addresses(server):
    addresses = set()
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            addresses |= {link.laddr.ip for link in process.net_connections() if link.status == "LISTEN"}
    return addresses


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
