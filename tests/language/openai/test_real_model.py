"""A real model drives the real pipeline. .ci/run starts one; elsewhere, name yours in the two variables."""

import os
from dataclasses import replace

import duckdb
import pytest
from pytest import approx

from cognipair.cli.estimate import estimates_of
from cognipair.defs.execution import execute
from cognipair.defs.launch import Launch, LogReporter
from cognipair.people.synthetic import synthetic_cohort
from cognipair.store.home import Home
from cognipair.study import Study

URL, MODEL = os.environ.get("COGNIPAIR_TEST_URL"), os.environ.get("COGNIPAIR_TEST_MODEL")
pytestmark = pytest.mark.skipif(
    not (URL and MODEL), reason="set COGNIPAIR_TEST_URL and COGNIPAIR_TEST_MODEL to a local model"
)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Two dates of four lines at each depth. Returns the estimates made beforehand, and a way to query."""
    arm = {"engine": "openai", "model": MODEL, "environment": {"utterances": 4}}
    endpoint = {"base_url": URL, "concurrency": 1, "timeout": 600, "repairs": 4, "max_failed_share": 0.5}
    study = Study(arms=[arm | {"depth": depth} for depth in ("lean", "full")], endpoint=endpoint)
    launch, whole = Launch(study, Home(tmp_path_factory.mktemp("real")), LogReporter()), synthetic_cohort(4)
    first_round = {name: getattr(whole, name).query("round == 1") for name in ("seating", "human_dates")}
    launch.cohort = replace(whole, **first_round)
    launch.home.create()
    estimates = {estimate.arm.depth: estimate.total() for _, estimate in estimates_of(launch)}
    execute(launch)
    with duckdb.connect(launch.home.warehouse, read_only=True) as database:
        yield estimates, lambda sql, *values: database.execute(sql, values).fetchall()


@pytest.mark.parametrize("depth", ["lean", "full"])
def test_dates_go_from_profiles_to_marts(run, depth):
    _, query = run
    ((run_id, held, failed),) = query("select run_id, dates, failed_dates from runs where depth = ?", depth)
    assert held >= 1 and held + failed == 2
    assert query("select count(*) from utterances where run_id = ?", run_id) == [(4 * held,)]
    sides = query("select p_yes, p_yes_source from simulated_dates where run_id = ?", run_id)
    assert any(0 < p_yes < 1 and source == "logprobs" for p_yes, source in sides)
    assert query("select n from leaderboard where run_id = ? and metric = 'decision_brier'", run_id) == [
        (2 * held,)
    ]
    purposes = {purpose for (purpose,) in query("select purpose from model_usage where run_id = ?", run_id)}
    assert purposes == {"utterance", "scorecard", "survey"} | (
        {"module", "integration"} if depth == "full" else set()
    )


def test_the_estimate_is_within_a_fifth_of_the_models_own_count(run):
    estimates, query = run
    ((failed, calls, tokens),) = query(
        "select max(failed_dates + failed_surveys), count(*), sum(prompt_tokens + completion_tokens) "
        "from raw.model_calls inner join runs using (run_id) where depth = 'lean' and outcome = 'answered'"
    )
    expected = estimates["lean"]
    assert failed or calls == expected.calls
    assert (expected.prompt_tokens + expected.completion_tokens) / expected.calls == approx(
        tokens / calls, rel=0.2
    )


def test_a_small_experiment_goes_from_events_to_marts(tmp_path):
    settings = {"names": ["door_in_the_face"], "variants": ["full"], "repeats": 1, "participants": 3}
    endpoint = {"base_url": URL, "concurrency": 1, "timeout": 600, "repairs": 4, "max_failed_share": 0.5}
    arms = [{"engine": "openai", "model": MODEL}]
    study = Study(scenario="experiment", experiment=settings, arms=arms, endpoint=endpoint)
    execute(launch := Launch(study, Home(tmp_path), LogReporter()))
    with duckdb.connect(launch.home.warehouse, read_only=True) as database:
        counts = database.sql("select n + left_out from experiment_results where measure = 'compliance'")
        assert counts.fetchall() == [(3,), (3,)]
        assert database.sql("select test from experiment_effects").fetchall() == [("fisher_exact",)]
        assert database.sql("select purpose, calls >= 6 from model_usage").fetchall() == [("choice", True)]
