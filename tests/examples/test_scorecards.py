import shutil
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

EXAMPLE = Path(__file__).parents[2] / "examples" / "match"


def interval_by_hand(sides):
    """DeLong's terms from every pair of a yes and a no, summed for each person."""
    yes, no = (sides[sides["decision"] == decision] for decision in (1, 0))
    wins = (np.sign(np.subtract.outer(yes["p_yes"].to_numpy(), no["p_yes"].to_numpy())) + 1) / 2
    auc = wins.mean()
    terms = pd.concat(
        [
            yes.assign(term=(wins.mean(axis=1) - auc) / len(yes)),
            no.assign(term=(wins.mean(axis=0) - auc) / len(no)),
        ]
    )
    sums = terms.melt("term", ["rater_id", "partner_id"]).groupby("value")["term"].sum()
    margin = stats.t.ppf(0.975, len(sums) - 1) * np.sqrt((sums**2).sum())
    return auc, auc - margin, auc + margin


@pytest.mark.slow
def test_an_events_scorecards_go_through_the_whole_evaluation(cli, new_home, tmp_path):
    roster, sheet = shutil.copy(EXAMPLE / "roster.csv", tmp_path), tmp_path / "cards.csv"
    assert cli("match", roster, "--write-scorecards", sheet).wait() == 0
    # Made up: a yes goes with liking, and with nothing that a survey could know.
    cards = pd.read_csv(sheet)
    cards["liking"] = np.random.default_rng(0).integers(1, 11, len(cards))
    cards.assign(decision=cards["liking"] > 5).to_csv(sheet, index=False)
    process = cli("match", roster, "--scorecards", sheet, "--home", new_home.root, "--workers", 1)
    output = process.communicate()[0]
    assert process.returncode == 0, output
    assert "12 people, 27 dates" in output and "not between a woman and a man: 8." in output
    with duckdb.connect(new_home.warehouse, read_only=True) as database:
        aucs = dict(
            database.sql(
                "select evidence, estimate from leaderboard where metric = 'decision_auc'"
            ).fetchall()
        )
        of_survey = "inner join runs using (run_id) where evidence = 'survey'"
        sides = database.sql(
            "select rater_id, partner_id, p_yes, human_dates.decision from simulated_dates "
            f"inner join human_dates using (rater_id, partner_id) {of_survey}"
        ).df()
        (score,) = database.sql(
            "select estimate, ci_low, ci_high from single_event_scores "
            f"{of_survey} and metric = 'decision_auc'"
        ).fetchall()
    assert aucs["scorecard"] > 0.9 > 0.75 > aucs["survey"] == approx(score[0])
    assert score == approx(interval_by_hand(sides), abs=1e-4)
