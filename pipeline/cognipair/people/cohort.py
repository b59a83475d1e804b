"""A set of people with their waves, and the human outcomes if there are any."""

from dataclasses import dataclass

import pandas as pd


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
