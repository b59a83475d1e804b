"""The public Python surface: hold one date, with no pipeline and no files."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pandas as pd

from cognipair.arm import Arm
from cognipair.errors import CognipairError
from cognipair.evaluation.parameters import shipped_parameters
from cognipair.evaluation.planning import plan_wave
from cognipair.evaluation.rehearsal import rehearse
from cognipair.people.profile import Profile, Traits
from cognipair.people.profiles import load_profiles
from cognipair.people.synthetic import synthetic_cohort
from cognipair.scenarios.speed_dating.date import Date
from cognipair.scenarios.speed_dating.wave import simulate

__all__ = ["Arm", "CognipairError", "Profile", "Traits", "simulate_date"]

# Enough fictional people to tell what talk is usually like.
_UNDERSTUDIES = 12


def simulate_date(first: Profile, second: Profile, arm: Arm | None = None, *, seed: int = 0) -> Date:
    """One speed date on the built-in engine, with the shipped parameters."""
    arm = arm or Arm()
    if first.participant_id == second.participant_id:
        raise CognipairError(f"Both people have participant_id {first.participant_id}: give each their own.")
    if (arm.engine, arm.evidence) != ("builtin", "survey") or arm.control == "shuffled_profiles":
        raise CognipairError(
            "One date on its own takes the builtin engine, survey evidence and the people's own profiles: "
            "use `cognipair run` for other arms."
        )
    people = {person.participant_id: person for person in (first, second)}
    seating = pd.DataFrame(
        [
            {
                "wave": 1,
                "round": 1,
                "first_id": first.participant_id,
                "second_id": second.participant_id,
                "yes_budget": None,
            }
        ]
    )
    plan = plan_wave(seating, people, None, shipped_parameters(), arm, seed=seed, replicate=1)

    def play() -> Date:
        cues = rehearse(arm, list(load_profiles(synthetic_cohort(_UNDERSTUDIES)).values())).mean(axis=0)
        return simulate(replace(plan, usual_cues=tuple(cues.tolist()))).dates[0]

    # A notebook already runs an event loop on its main thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(play).result()
