"""Running dbt, in a process of its own, with all that it writes kept in the home."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from cognipair.errors import CognipairError
from cognipair.store.code import DBT_PROJECT, source_files
from cognipair.store.files import digest, remove, staged
from cognipair.store.home import Home

# Collecting garbage while its many classes load costs dbt a quarter of its start.
_DBT = "import gc; gc.disable(); from dbt.cli.main import cli; gc.freeze(); gc.enable(); cli()"


def _dbt(home: Home, target: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    # A user's settings for their own dbt projects must not steer this one.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    environment["COGNIPAIR_BUILD_DB"] = str(home.draft)
    folders = {
        "project-dir": DBT_PROJECT,
        "profiles-dir": DBT_PROJECT,
        "target-path": target,
        "log-path": target,
    }
    options = [f"--{option}={folder}" for option, folder in folders.items()]
    options += ["--quiet", "--no-use-colors", "--no-send-anonymous-usage-stats", "--log-level-file=info"]
    command = [sys.executable, "-P", "-c", _DBT, *arguments, *options]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def parse(home: Home) -> Path:
    """The manifest of the dbt project, parsed once for each version of its files."""
    version = digest(DBT_PROJECT, source_files(DBT_PROJECT, leave_out=("target", "logs")))
    manifest = home.cache / "dbt" / version / "manifest.json"
    if not manifest.exists():
        home.create()
        with staged(manifest.parent) as draft:
            if (outcome := _dbt(home, draft, "parse")).returncode:
                raise CognipairError(f"dbt cannot parse {DBT_PROJECT}:\n{outcome.stdout}{outcome.stderr}")
    return manifest


def build(home: Home) -> list[dict[str, Any]]:
    """Build and test every model in the draft warehouse, and return dbt's result for each node."""
    target, parsed = home.build / "dbt", parse(home).with_name("partial_parse.msgpack")
    remove(target)
    # Unit tests check the SQL, not the data: they belong to the test suite.
    options = ["--exclude-resource-type=unit_test", f"--partial-parse-file-path={parsed}"]
    outcome = _dbt(home, target, "build", *options)
    if not (results := target / "run_results.json").exists():
        raise CognipairError(f"dbt stopped before it built anything:\n{outcome.stdout}{outcome.stderr}")
    return json.loads(results.read_bytes())["results"]
