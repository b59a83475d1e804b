"""Time `cognipair --help`."""

import statistics
import subprocess
import sys
import time

MOST_SECONDS, SAMPLES = 0.5, 9


def seconds() -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "cognipair.cli", "--help"], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


if __name__ == "__main__":
    median = statistics.median(seconds() for _ in range(SAMPLES))
    print(f"--help: {median:.2f} s (target {MOST_SECONDS}), the median of {SAMPLES}")
    sys.exit(median > MOST_SECONDS)
