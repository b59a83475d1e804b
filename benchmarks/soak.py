"""Kill a run at seeded random moments, and check what each kill leaves and what a rerun makes of it.

python benchmarks/soak.py [KILLS] [SEED]
"""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb

STUDY = ["--data", "synthetic", "--people", "120", "--evidence", "survey"]


def start(home: Path, *options: str) -> subprocess.Popen:
    command = [sys.executable, "-m", "cognipair.cli", "run", *STUDY, "--home", str(home), *options]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)


def finish(home: Path, *options: str) -> float:
    started = time.perf_counter()
    if start(home, *options).wait():
        sys.exit(f"The run in {home} failed.")
    return time.perf_counter() - started


def marts(home: Path) -> dict[str, tuple] | None:
    """A hash of every mart. Sums taken in parallel differ in their last bits, so numbers are rounded."""
    if not (warehouse := home / "warehouse.duckdb").exists():
        return None
    hashes = {}
    with duckdb.connect(warehouse, read_only=True) as database:
        for (name,) in database.sql("show tables").fetchall():
            table = database.table(name)
            cells = [
                f'round("{column}" + 1e-11, 7)::decimal(30, 7)' if kind == "DOUBLE" else f'"{column}"'
                for column, kind in zip(table.columns, table.types, strict=True)
                if column != "created_at"
            ]
            hashes[name] = table.aggregate(f"count(*), sum(hash({', '.join(cells)}))").fetchall()[0]
    return hashes


def manifests(home: Path) -> dict[str, dict]:
    files = home.glob("runs/*/manifest.json")
    return {file.parent.name: json.loads(file.read_bytes())["provenance"]["tables"] for file in files}


def pages(home: Path) -> set[Path]:
    site = home / "dashboards"
    return {file.relative_to(site) for file in site.rglob("*") if file.is_file() and file.stat().st_size}


def stage(home: Path, parts_before: int) -> str:
    if (home / "build" / "build.duckdb").exists():
        return "dbt"
    if (home / "build" / "tested.duckdb").exists() or any(home.glob(".*.draft/")):
        return "publishing"
    return f"{len(list(home.glob('runs/*/parts/wave-*'))) - parts_before} waves written"


def kill_a_run(before: Path, home: Path, seconds: float, rng: random.Random, is_group: bool) -> tuple:
    """The moment of the kill, and how long a run takes. One that finishes first does not count."""
    while True:
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(before, home)
        moment, started, run = rng.uniform(0, seconds), time.perf_counter(), start(home)
        try:
            if run.wait(moment):
                sys.exit(f"The run in {home} failed.")
        except subprocess.TimeoutExpired:
            (os.killpg if is_group else os.kill)(run.pid, signal.SIGKILL)
            run.wait()
            return moment, seconds
        seconds = time.perf_counter() - started


def main(kills: int = 20, seed: int = 0) -> int:
    rng, faults = random.Random(seed), 0
    with tempfile.TemporaryDirectory() as folder:
        # Half of the kills hit a new home, and half a home whose last good outputs are at stake.
        new, used, home = (Path(folder, name) for name in ("new", "used", "home"))
        new.mkdir()
        finish(used, "--seed", "1")
        cases = []
        for before in (new, used):
            after = shutil.copytree(before, before.with_suffix(".finished"))
            cases.append((before, after, finish(after)))
        for kill in range(kills):
            before, after, seconds = cases[kill % 2]
            is_group = rng.random() < 0.5
            moment, seconds = kill_a_run(before, home, seconds, rng, is_group)
            cases[kill % 2] = before, after, seconds
            where = stage(home, len(list(before.glob("runs/*/parts/wave-*"))))
            is_whole = marts(home) in (marts(before), marts(after))
            is_whole &= pages(home) in (pages(before), pages(after))
            finish(home)
            is_same = (manifests(home), marts(home)) == (manifests(after), marts(after))
            faults += not (is_whole and is_same)
            print(
                f"{kill + 1:2}: {'all processes' if is_group else 'the parent'} at {moment:.1f} s ({where}): "
                f"{'whole' if is_whole else 'BROKEN'}, then {'the same' if is_same else 'OTHER'} hashes",
                flush=True,
            )
    print(f"{kills - faults} of {kills} passed")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
