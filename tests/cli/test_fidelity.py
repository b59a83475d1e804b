"""What the default study has to achieve on the real file, read from its warehouse."""

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("evidence", ["survey", "evening"])]


@pytest.fixture
def rows(columbia_build, evidence):
    """The rows of a query on one mart, for the run at this level of evidence."""
    ((run_id,),) = columbia_build.query("select run_id from runs where evidence = ?", evidence)
    return lambda sql: columbia_build.query(sql.replace("THIS_RUN", "run_id = ?"), run_id)


def gaps(rows, metric, gap, source="twin", survey="dates"):
    found = rows(f"""
        select {gap} from population_figures
        where THIS_RUN and source = '{source}' and metric = '{metric}' and survey = '{survey}'
    """)
    assert found
    return max(abs(value) for (value,) in found)


def test_forecasts_are_sharp_and_calibrated_but_not_suspiciously_so(rows, evidence):
    scores = dict(rows("select metric, estimate from leaderboard where THIS_RUN"))
    least, most = {"survey": (0.62, 0.66), "evening": (0.77, 0.81)}[evidence]
    assert least <= scores["decision_auc"] <= most
    assert scores["decision_calibration_error"] <= 0.03
    assert scores["t2_importance_rmse"] <= 6.1
    assert scores["t2_self_rating_rmse"] <= 1.03


def test_the_twins_are_a_believable_population(rows):
    for metric, most in {
        "yes_rate": 0.03,
        "match_rate": 0.03,
        "rating_mean": 0.3,
        "liking_correlation": 0.08,
    }.items():
        assert gaps(rows, metric, "estimate - human_estimate") <= most
    assert gaps(rows, "rating_sd", "estimate / human_estimate - 1") <= 0.2


@pytest.mark.parametrize("source", ["twin", "twin_expected"])
def test_preferences_move_from_t1_to_t2_as_the_humans_did(rows, source):
    assert gaps(rows, "importance_change", "estimate - human_estimate", source, "t2") <= 3
    assert gaps(rows, "self_rating_change", "estimate - human_estimate", source, "t2") <= 1.5


def test_each_module_has_its_share_of_broadcasts_and_more_where_its_trait_is_high(rows):
    shares = rows("""
        select count(*) / sum(count(*)) over () from cognitive_traces
        where THIS_RUN and is_broadcast group by module
    """)
    assert len(shares) == 5
    assert all(0.05 < share < 0.5 for (share,) in shares)
    rises = rows("""
        select max(estimate) filter (trait_level = 'high') > max(estimate) filter (trait_level = 'low')
        from broadcasts_by_trait where THIS_RUN group by module
    """)
    assert rises == [(True,)] * 5


def test_questions_are_answered_and_nobody_repeats_a_sentence(rows):
    ((answered,),) = rows("""
        select avg((answer is not distinct from topic)::int) from (
            select *, lead(answered_topic) over (partition by encounter_id order by utterance_index) as answer
            from utterances where THIS_RUN
        ) where is_question
    """)
    assert answered >= 0.95
    repeats = rows("""
        select encounter_id, speaker_id, sentence from (
            select *, trim(unnest(regexp_extract_all(text, '[^.?!]+[.?!]'))) as sentence
            from utterances where THIS_RUN
        ) where contains(sentence, ' ') group by all having count(*) > 1
    """)
    assert repeats == []
