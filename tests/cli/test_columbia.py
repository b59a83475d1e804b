"""The default study on the real file, from an empty home."""

import pytest

pytestmark = pytest.mark.slow


def test_every_person_and_every_real_date_is_there(columbia_build):
    assert "Cohort: columbia" in columbia_build.output and "SYNTHETIC" not in columbia_build.output
    assert columbia_build.query("select count(*) from agent_profiles") == [(551,)]
    assert columbia_build.query("select count(*), count_if(is_match) / 2 from human_dates") == [(8368, 690)]


def test_each_arm_holds_the_same_dates_as_the_humans(columbia_build):
    counts = columbia_build.query("""
        select count(*), count(human_dates.decision)
        from simulated_dates left join human_dates using (wave, round, rater_id, partner_id)
        group by run_id""")
    assert counts == [(8368, 8368)] * 2


def test_every_utterance_has_its_traces(columbia_build):
    counts = columbia_build.query("""
        select count(*), count(traced.run_id)
        from utterances
        left join (select distinct run_id, encounter_id, utterance_index from cognitive_traces) as traced
            using (run_id, encounter_id, utterance_index)
        group by utterances.run_id""")
    assert counts == [(66944, 66944)] * 2
