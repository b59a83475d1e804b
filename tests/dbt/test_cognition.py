import pytest
from pytest import approx


@pytest.fixture(scope="module")
def traces(table):
    return table("cognitive_traces", run_id="plain")


@pytest.mark.parametrize("phase", ["introduction", "all"])
def test_module_activity_averages_over_cycles_and_broadcasts(row, traces, phase):
    rows = traces if phase == "all" else traces[traces["phase"] == phase]
    memory = rows[rows["module"] == "memory"]
    expected = {
        "salience": memory["salience"].mean(),
        "weight": 0.2,
        "broadcast_share": memory["is_broadcast"].sum() / rows["is_broadcast"].sum(),
    }
    for metric, value in expected.items():
        assert row("module_activity", run_id="plain", phase=phase, module="memory", metric=metric)[
            "estimate"
        ] == approx(value, abs=1e-6)


def test_broadcasts_are_split_by_thirds_of_the_modules_trait(table, row, traces):
    lowest = table("agent_profiles", cohort_id="main").nsmallest(14, "openness")["participant_id"]
    winners = traces[traces["is_broadcast"] & traces["agent_id"].isin(lowest)]["module"]
    figure = row("broadcasts_by_trait", run_id="plain", module="memory", trait_level="low")
    assert (figure["estimate"], figure["n"]) == approx(((winners == "memory").mean(), len(winners)), abs=1e-6)


def test_the_conflict_matrix_holds_mean_conflicts(row, traces):
    expected = traces.query("module == 'emotion'")["conflict_planning"].mean()
    assert row("module_conflicts", run_id="plain", module="emotion", other_module="planning")[
        "estimate"
    ] == approx(expected, abs=1e-6)


def test_thoughts_are_counted_by_their_last_cycle(table, traces):
    expected = traces.groupby(["encounter_id", "utterance_index"])["cycle"].max().value_counts(normalize=True)
    assert table("workspace_cycles", run_id="plain").set_index("cycles")["estimate"].to_dict() == approx(
        expected.to_dict(), abs=1e-6
    )


def test_trajectories_follow_speakers_by_how_the_date_ended(table):
    sides = table("simulated_dates", run_id="plain", decision=1, is_match=False)
    said = table("utterances", run_id="plain").merge(
        sides, left_on=["encounter_id", "speaker_id"], right_on=["encounter_id", "rater_id"]
    )
    expected = [
        sides["first_attraction"].mean(),
        *said.groupby(said["utterance_index"] // 2)["attraction"].mean(),
    ]
    path = table("relationship_trajectories", run_id="plain", outcome="was_turned_down", measure="attraction")
    assert path.sort_values("turn")["estimate"].tolist() == approx(expected, abs=1e-6)


def test_a_run_without_conversation_has_first_impressions_alone(table):
    assert set(table("relationship_trajectories", run_id="silent")["turn"]) == {0}


def test_mean_paths_run_from_the_first_date_to_the_last(table):
    question = {"run_id": "plain", "measure": "importance", "attribute": "fun"}
    expected = table("preference_paths", **question).groupby("dates_held")["expected"].mean()
    path = table("mean_preference_paths", **question).set_index("progress")["estimate"]
    assert path[[0, 50, 100]].tolist() == approx(expected.tolist(), abs=1e-6)
