import pytest
from pytest import approx


@pytest.mark.slow
def test_the_accuracy_that_match_reports_quote_is_what_the_pipeline_measures(columbia_build):
    rows = columbia_build.query(
        """select metric, [quoted.estimate, quoted.dates], [scores.estimate, runs.dates]
        from staging.twin_accuracy as quoted
        inner join runs using (cohort, engine, evidence)
        inner join leaderboard as scores using (run_id, metric)
        order by metric"""
    )
    assert [metric for metric, *_ in rows] == ["decision_auc", "match_auc"]
    for _, quoted, measured in rows:
        assert quoted == approx(measured, abs=0.0005)
