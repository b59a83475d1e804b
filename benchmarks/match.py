"""Time `cognipair match` from an empty home, on a roster of fictional people who are all open to anyone.

python benchmarks/match.py [PEOPLE]
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict
from pathlib import Path

from cognipair.people.profiles import load_profiles
from cognipair.people.synthetic import synthetic_cohort
from cognipair.vocabulary import ATTRIBUTES, SELF_ATTRIBUTES

TARGET_SECONDS, PEOPLE = 120, 200


def roster(size: int) -> list[dict]:
    """Nobody states a preference, so every pair is eligible: the most work that this many people can make."""
    people = []
    for number, profile in load_profiles(synthetic_cohort(size)).items():
        answers = asdict(profile) | {"id": str(number), "name": f"Guest {number}", "is_fictional": True}
        answers["importance"] = dict(zip(ATTRIBUTES, profile.importance, strict=True))
        answers["self_view"] = dict(zip(SELF_ATTRIBUTES, profile.self_view, strict=True))
        del answers["participant_id"]
        people.append(answers)
    return people


def main() -> int:
    size = int(sys.argv[1]) if len(sys.argv) > 1 else PEOPLE
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "roster.json")).write_text(json.dumps(roster(size)))
        command = [sys.executable, "-m", "cognipair.cli", "match", path, "--home", Path(folder, "home")]
        started = time.perf_counter()
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
        seconds, usage = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
        reports = len(list(Path(folder).glob("home/dashboards/reports/*/*.html")))
    print(*(line for line in output.splitlines() if line.startswith(("People", "Shortlisted"))), sep="\n")
    print(
        f"{reports} reports in {seconds:.0f} s (target {TARGET_SECONDS} for {PEOPLE} people), "
        f"{usage.ru_utime + usage.ru_stime:.0f} s of CPU"
    )
    return int(size <= PEOPLE and seconds > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
