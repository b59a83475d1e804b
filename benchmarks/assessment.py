"""How well made-up respondents' traits are recovered: a check of the scoring, not of validity in people.

Usage: python benchmarks/assessment.py [PEOPLE]
"""

import sys

from cognipair.scenarios.assessment.recovery import careless, logit, misread, recover
from cognipair.vocabulary import TRAITS

# Each respondent, with the share of its choices that depart from its best option.
CASES = [(chooser, departures) for departures in (0.1, 0.25, 0.4) for chooser in (logit, misread, careless)]
AT_RANDOM = careless, 0.75


def main(people: int = 1000) -> None:
    initials = " | ".join(trait[0].upper() for trait in TRAITS)
    print(f"| Respondent | Departures, set | As asked | {initials} | In 95% interval | Scenarios |")
    print("|---" * (len(TRAITS) + 5) + "|")
    for chooser, departures in (*CASES, AT_RANDOM):
        result = recover(chooser, departures, people)
        name = "random" if (chooser, departures) == AT_RANDOM else chooser.__name__
        correlations = " | ".join(f"{r:z.2f}" for r in result.correlations.values())
        noise = f"{departures:.0%} | {result.departures:.0%}"
        print(
            f"| {name} | {noise} | {correlations} | {result.coverage:.0%} | {result.mean_asked:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
