"""The public Python surface: twins, conversations and dates, with no pipeline. See docs/python.md."""

import asyncio
from dataclasses import replace
from os import PathLike
from pathlib import Path

import pandas as pd

from cognipair.arm import Arm
from cognipair.conversations import Conversation, Scenario, Twin, converse
from cognipair.errors import CognipairError
from cognipair.evaluation.parameters import shipped_parameters
from cognipair.evaluation.planning import plan_wave
from cognipair.evaluation.rehearsal import rehearse
from cognipair.event_loop import run_to_end
from cognipair.language.openai.settings import Endpoint
from cognipair.mind.modules.added import Impulse, Moment
from cognipair.people import roster
from cognipair.people.person import Person
from cognipair.people.profile import Profile, Traits
from cognipair.people.profiles import load_profiles
from cognipair.people.synthetic import synthetic_cohort
from cognipair.scenarios.environment import Environment
from cognipair.scenarios.speed_dating.date import Date
from cognipair.scenarios.speed_dating.wave import simulate

__all__ = [
    "Arm",
    "CognipairError",
    "Conversation",
    "Endpoint",
    "Environment",
    "Impulse",
    "Moment",
    "Person",
    "Profile",
    "Scenario",
    "Traits",
    "Twin",
    "converse",
    "read_roster",
    "simulate_date",
]

# Enough fictional people to tell what talk is usually like.
_UNDERSTUDIES = 12


def read_roster(path: str | PathLike[str]) -> roster.Roster:
    """The `people` of a CSV, xlsx or JSON roster, and `notes` on what was filled in."""
    return roster.read_roster(Path(path))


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

    # It starts loops of its own, so it cannot run on one.
    return run_to_end(asyncio.to_thread(play))
