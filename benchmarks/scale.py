"""Run one arm on multiples of the Columbia study's size, from an empty home to the dashboards.

python benchmarks/scale.py 1 10
python benchmarks/scale.py 100 --traces final [other options of `cognipair run`]

With --home, that home is used and kept. Give it one multiple, and a folder that holds no run yet.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from study import tree_memory

PEOPLE = 551
SAMPLE_SECONDS = 0.2
# The targets on two cores: 10 times the people against 1, and any size.
MOST_TIME_RATIO, MOST_MEMORY_RATIO, MOST_GIGABYTES = 11, 2, 6


class Measures(NamedTuple):
    simulation_seconds: float
    simulation_cpu: float
    seconds: float
    cpu: float
    gigabytes: float
    home_megabytes: float
    site_megabytes: float


def tree_cpu(root: psutil.Process) -> float:
    """Of the processes that are alive, and of the children that they have waited for."""
    total = 0.0
    with suppress(psutil.NoSuchProcess):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return total


def simulation_span(home: Path) -> tuple[float, float]:
    """When the step began and ended that plans, plays, writes and checks the waves."""
    from cognipair.defs.execution import open_instance
    from cognipair.store.home import Home

    with open_instance(Home(home)) as instance:
        (step,) = instance.get_run_step_stats(instance.get_runs(limit=1)[0].run_id, ["simulate"])
    assert step.start_time and step.end_time
    return step.start_time, step.end_time


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def measure(multiple: int, home: Path, options: list[str]) -> Measures:
    arguments = ["run", "--data=synthetic", f"--people={PEOPLE * multiple}", "--evidence=survey"]
    run = psutil.Popen([sys.executable, "-m", "cognipair.cli", *arguments, f"--home={home}", *options])
    samples = [(time.time(), 0.0, 0)]
    while run.poll() is None:
        samples.append((time.time(), tree_cpu(run), tree_memory(run)))
        time.sleep(SAMPLE_SECONDS)
    if run.returncode:
        raise subprocess.CalledProcessError(run.returncode, arguments)
    clock, cpu, memory = np.array(samples).T
    start, end = simulation_span(home)
    cpu_at_start, cpu_at_end = np.interp([start, end], clock, cpu)
    return Measures(
        *(end - start, cpu_at_end - cpu_at_start, clock[-1] - clock[0], cpu.max()),
        *(memory.max() / 1e9, megabytes(home), megabytes(home / "dashboards")),
    )


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__, allow_abbrev=False)
    parser.add_argument("multiples", nargs="+", type=int)
    parser.add_argument("--home", type=Path)
    given, options = parser.parse_known_args()
    found: dict[int, Measures] = {}
    for multiple in given.multiples:
        with tempfile.TemporaryDirectory() as scratch:
            m = found[multiple] = measure(multiple, given.home or Path(scratch), options)
        print(
            f"{multiple}x, {PEOPLE * multiple:,} people: simulation {m.simulation_seconds:.1f} s "
            f"({m.simulation_cpu:.1f} s of CPU), in all {m.seconds:.1f} s ({m.cpu:.1f} s of CPU), "
            f"peak {m.gigabytes:.2f} GB (target {MOST_GIGABYTES}), home {m.home_megabytes:,.0f} MB, "
            f"of which site {m.site_megabytes:.0f} MB",
            flush=True,
        )
    is_missed = any(m.gigabytes > MOST_GIGABYTES for m in found.values())
    if {1, 10} <= found.keys():
        ratio = Measures(*np.divide(found[10], found[1]))
        print(
            f"10x against 1x: {ratio.simulation_seconds:.1f} times the simulation time "
            f"(target {MOST_TIME_RATIO}; {ratio.simulation_cpu:.1f} times its CPU), "
            f"{ratio.gigabytes:.2f} times the memory (target {MOST_MEMORY_RATIO})"
        )
        is_missed |= ratio.simulation_seconds > MOST_TIME_RATIO or ratio.gigabytes > MOST_MEMORY_RATIO
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
