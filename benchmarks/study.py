"""Time a study from an empty home to the dashboards, and watch the memory of all its processes.

python benchmarks/study.py one-arm|default|rerun|paper|experiments [options of the command]
"""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

PAPER = Path(__file__).resolve().parents[1] / "studies" / "paper.toml"
# The arguments, and the targets in seconds and gigabytes on two cores.
CASES = {
    "one-arm": (["run", "--evidence", "survey"], 60, 2.0),
    "default": (["run"], 120, None),
    "rerun": (["run"], 15, None),
    "paper": (["run", str(PAPER)], 900, None),
    "experiments": (["experiment", "all"], 180, None),
}
SAMPLE_SECONDS = 0.1


def tree_memory(root: psutil.Process) -> int:
    """Resident bytes. Libraries that processes share count once for each, so this errs high."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
    return total


def main(case: str, options: list[str]) -> int:
    arguments, most_seconds, most_gigabytes = CASES[case]
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "cognipair.cli", *arguments, "--home", home, *options]
        if case == "rerun":
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        started, peak, cpu_before = time.perf_counter(), 0, sum(psutil.Process().cpu_times()[2:4])
        run = subprocess.Popen(command)
        while run.poll() is None:
            peak = max(peak, tree_memory(psutil.Process(run.pid)))
            time.sleep(SAMPLE_SECONDS)
        seconds = time.perf_counter() - started
        disk = sum(path.stat().st_size for path in Path(home).rglob("*") if path.is_file())
    if run.returncode:
        return run.returncode
    cpu = sum(psutil.Process().cpu_times()[2:4]) - cpu_before
    print(
        f"{case}: {seconds:.1f} s (target {most_seconds}), {cpu:.1f} s of CPU, "
        f"peak {peak / 1e9:.2f} GB (target {most_gigabytes or 'none'}), home {disk / 1e6:.0f} MB"
    )
    return int(seconds > most_seconds or peak / 1e9 > (most_gigabytes or float("inf")))


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in CASES:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2:]))
