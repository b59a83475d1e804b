"""A set of people with their waves, and the human outcomes if there are any."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from cognipair.people.profile import Profile


@dataclass(frozen=True)
class Cohort:
    """Each frame has the columns of the table of its name in `sql/raw`, less `cohort_id`."""

    label: str
    cohort_id: str
    is_synthetic: bool
    participants: pd.DataFrame
    seating: pd.DataFrame
    human_dates: pd.DataFrame
    human_surveys: pd.DataFrame
    cleaning_log: pd.DataFrame
    # By participant id, where a roster gives them. Otherwise they are inferred from the answers.
    profiles: Mapping[int, Profile] | None = None
