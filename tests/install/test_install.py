"""An install that is not this checkout: .ci/run names one from the wheel and one from the git URL."""

import json
import os
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import duckdb
import pytest
from processes import listening_addresses, serving, wait_for

pytestmark = pytest.mark.slow
INSTALLS = [Path(folder) for folder in os.environ.get("COGNIPAIR_TEST_INSTALLS", "").split()]
# Every Python process notes the hosts that it looks up or connects to.
WITNESS = """
import sys
def note(event, args):
    address = args[0] if event == "socket.getaddrinfo" else args[1] if event == "socket.connect" else None
    if event == "socket.connect" and not isinstance(address, tuple):
        return
    if host := address[0] if isinstance(address, tuple) else address:
        with open({log!r}, "a") as log:
            print(host, file=log)
sys.addaudithook(note)
"""
JOBS = "{ repositoriesOrError { ... on RepositoryConnection { nodes { jobs { name } } } } }"


def files_of(install):
    return {
        (file, file.stat().st_mtime_ns)
        for file in install.rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }


def jobs_at(address):
    query = json.dumps({"query": JOBS}).encode()
    request = Request(f"{address}/graphql", query, {"Content-Type": "application/json"})
    found = json.load(build_opener(ProxyHandler({})).open(request))["data"]["repositoriesOrError"]
    return [job["name"] for node in found.get("nodes", ()) for job in node["jobs"]]


@pytest.mark.skipif(not INSTALLS, reason="set COGNIPAIR_TEST_INSTALLS to environments that have cognipair")
@pytest.mark.parametrize("install", INSTALLS or [None], ids=lambda install: install and install.name)
def test_an_install_runs_a_wave_the_ui_and_the_pages_from_any_folder(install, tmp_path):
    (witness := tmp_path / "witness").mkdir()
    (log := tmp_path / "hosts").touch()
    (witness / "sitecustomize.py").write_text(WITNESS.format(log=str(log)))
    (folder := tmp_path / "my folder").mkdir()
    # No proxy either, which would hide where a request was going.
    kept = {name: value for name, value in os.environ.items() if name in ("PATH", "LANG", "TMPDIR")}
    environment = kept | {"HOME": str(folder), "PYTHONPATH": str(witness)}

    def start(*arguments):
        command = [install / "bin" / "cognipair", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **pipes)

    before = files_of(install)
    for arguments in (
        ["examples", "examples"],
        ["run", "--people", 60, "--waves", 1, "--evidence", "survey"],
    ):
        process = start(*arguments)
        output = process.communicate()[0]
        assert process.returncode == 0, output
    assert (folder / "examples" / "interview" / "job.toml").is_file()
    with duckdb.connect(folder / "cognipair-home" / "warehouse.duckdb", read_only=True) as database:
        assert database.sql("select waves, dates > 0 from runs").fetchall() == [(1, True)]
    with serving(start, "dashboard", "--serve") as (address, _):
        assert b"cognipair" in build_opener(ProxyHandler({})).open(address).read()
    with serving(start, "ui", "examples/studies/sweep.toml") as (address, server):
        assert "run_study" in wait_for(lambda: jobs_at(address))
        assert listening_addresses(server) == {"127.0.0.1"}
    assert files_of(install) == before
    assert {path.name for path in folder.iterdir()} == {"examples", "cognipair-home"}
    assert set(log.read_text().split()) <= {"127.0.0.1", "localhost"}
    # The witness was awake.
    lookup = "import socket; socket.getaddrinfo('127.0.0.2', 80)"
    subprocess.run([install / "bin" / "python", "-c", lookup], env=environment, check=True)
    assert log.read_text().endswith("127.0.0.2\n")
