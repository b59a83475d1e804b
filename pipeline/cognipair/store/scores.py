"""The few scores that head a report, read from the published leaderboard."""

import pandas as pd

from cognipair.store.home import Home
from cognipair.store.warehouse import connect

HEADLINE_METRICS = ("decision_auc", "decision_accuracy", "match_auc", "match_accuracy")

_SCORES = """
    select cohort_id, cohort, sample_id, contender, run_id, evidence, metric, estimate, ci_low, ci_high
    from leaderboard
    inner join (select cohort_id, cohort from raw.cohorts) using (cohort_id)
    left join (select run_id, created_at from runs) using (run_id)
    where list_contains(?, metric)
    order by created_at, contender, evidence, metric
"""


def headline_scores(home: Home) -> pd.DataFrame:
    """Every run, oldest first, then every reference model."""
    with connect(home.warehouse) as database:
        return database.execute(_SCORES, [list(HEADLINE_METRICS)]).df()
