import duckdb
import pytest

from cognipair_dashboards.marts import Marts
from cognipair_dashboards.verdict import verdict


@pytest.fixture
def judge(site):
    """The verdict on the plain run, once the warehouse is changed. Temporary tables hide the real ones."""
    with duckdb.connect(site.warehouse, read_only=True) as database:
        for table in ("leaderboard", "paired_differences", "runs"):
            database.execute(f"create temp table {table} as from {site.warehouse.stem}.main.{table}")

        def run(*changes):
            for change in changes:
                database.execute(change)
            judged = verdict(next(run for run in Marts(database).runs() if run.id == site.plain))
            return judged["headline"], {finding["title"]: finding["detail"] for finding in judged["findings"]}

        yield run


def auc(low, high):
    score = f"estimate = {(low + high) / 2}, ci_low = {low}, ci_high = {high}"
    return f"update leaderboard set {score} where kind = 'twin'"


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [
        (0.86, 0.90, "a strong guide"),
        (0.71, 0.95, "a good guide"),
        (0.51, 0.95, "a modest guide"),
        (0.49, 0.95, "cannot be told from chance"),
        (0.30, 0.49, "worse than chance"),
    ],
)
def test_the_headline_claims_only_what_the_whole_interval_supports(judge, low, high, words):
    assert words in judge(auc(low, high))[0]


@pytest.mark.parametrize(
    ("outcome", "words"),
    [("better", "and better than"), ("unclear", "no clear lead"), ("worse", "but worse than")],
)
def test_the_twins_are_compared_with_the_best_reference(judge, outcome, words):
    headline, findings = judge(
        auc(0.6, 0.7),
        "update leaderboard set estimate = 0.99 where contender = 'gradient_boosting'",
        f"update paired_differences set verdict = if(baseline = 'gradient_boosting', '{outcome}', null)",
    )
    assert words in headline
    assert any("gradient boosting" in detail for detail in findings.values())


def test_a_wiring_that_scores_the_same_shows_that_the_workspace_brings_no_gain(judge):
    findings = judge()[1]
    assert "debate wiring" in findings["The workspace brings no measurable gain"]
    assert "The talk is untested here" in findings


def test_the_workspace_gains_what_its_rival_loses(judge):
    loses = "verdict = 'worse', estimate = -0.02, ci_low = -0.03, ci_high = -0.01"
    findings = judge(f"update paired_differences set {loses} where run_id = 'debate'")[1]
    assert "+0.0200 (+0.0100 to +0.0300)" in findings["The workspace improves the forecasts"]


def test_the_workspace_must_beat_every_rival(judge):
    findings = judge(
        "insert into paired_differences select * replace ('worse' as verdict) "
        "from paired_differences where differs_in = 'architecture'"
    )[1]
    assert "the toughest of 2" in findings["The workspace brings no measurable gain"]


def test_it_says_so_when_silent_twins_do_better(judge):
    findings = judge(
        "update runs set control = 'no_conversation' where run_id = 'debate'",
        "update paired_differences set differs_in = 'control', verdict = 'better' "
        "where differs_in = 'architecture'",
    )[1]
    assert "The talk brings no gain: it does harm" in findings
