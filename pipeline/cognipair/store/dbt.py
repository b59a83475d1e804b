"""Running dbt, in a process of its own, with all that it writes kept in the home."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from typing import Any

from cognipair.errors import CognipairError
from cognipair.store.code import DBT_PROJECT, metrics_version
from cognipair.store.files import remove, staged
from cognipair.store.home import Home

# dbt takes seconds to import, a quarter of them in the garbage collector. It then waits for a word to go.
# It ends with its parent, or it would go on writing where the next run builds.
_DBT = """
import gc, os, sys, threading, time
def watch(parent):
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)
threading.Thread(target=watch, args=[int(sys.argv.pop(1))], daemon=True).start()
gc.disable()
from dbt.cli.main import cli
import dbt.adapters.duckdb
gc.freeze()
gc.enable()
if sys.stdin.readline():
    cli()
"""


def _dbt(home: Home, target: Path, *arguments: str, first: Callable[[], None] = lambda: None) -> str:
    """Run a dbt command and return its complaints, if it fails. `first` is called while dbt starts."""
    # A user's settings for their own dbt projects must not steer this one.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    # Relative, because dbt parses everything again when this changes, as it would in a moved home.
    environment["COGNIPAIR_BUILD_DB"] = str(home.draft.relative_to(home.root))
    options = [f"--project-dir={DBT_PROJECT}", f"--profiles-dir={DBT_PROJECT}"]
    options += [f"--target-path={target}", f"--log-path={target}", "--log-level-file=info"]
    options += ["--quiet", "--no-use-colors", "--no-send-anonymous-usage-stats"]
    command = [sys.executable, "-P", "-c", _DBT, str(os.getpid()), *arguments, *options]
    pipes: dict[str, Any] = {"stdin": PIPE, "stdout": PIPE, "stderr": STDOUT}
    with Popen(command, cwd=home.root, env=environment, text=True, **pipes) as process:
        try:
            first()
            output, _ = process.communicate("go\n")
        finally:
            process.kill()
    return f"{output}(exit code {process.returncode})" if process.returncode else ""


def parse(home: Home) -> Path:
    """The manifest of the dbt project, parsed once for each version of its files."""
    manifest = home.cache / "dbt" / metrics_version() / "manifest.json"
    if not manifest.exists():
        home.create()
        with staged(manifest.parent) as draft:
            if complaints := _dbt(home, draft, "parse"):
                raise CognipairError(f"dbt cannot parse {DBT_PROJECT}:\n{complaints}")
    return manifest


def last_results(home: Home) -> list[dict[str, Any]]:
    try:
        return json.loads((home.build / "dbt" / "run_results.json").read_bytes())["results"]
    except (FileNotFoundError, ValueError):
        return []


def build(home: Home, load: Callable[[], None]) -> list[dict[str, Any]]:
    """Have `load` start the draft warehouse, build and test every model, and return each node's result."""
    target, parsed = home.build / "dbt", parse(home).with_name("partial_parse.msgpack")
    remove(target)
    complaints = _dbt(home, target, "build", f"--partial-parse-file-path={parsed}", first=load)
    if not (nodes := last_results(home)):
        raise CognipairError(f"dbt stopped before it built anything:\n{complaints}")
    if complaints and not any(node["status"] in ("error", "fail") for node in nodes):
        raise CognipairError(f"dbt did not finish:\n{complaints}")
    return nodes
