def test_the_warehouse_lists_the_rules_that_its_data_passed(small_build):
    passed = small_build.query("select owner_id, tool, table_name, unnest(rules) from data_checks")
    for run_id, cohort_id in small_build.query("select run_id, cohort_id from runs"):
        assert (run_id, "great_expectations", "simulated_dates", "p_yes must be from 0 to 1") in passed
        assert (cohort_id, "great_expectations", "calibration", "yes_rate must be from 0 to 1") in passed
        assert (cohort_id, "great_expectations", "human_dates", "decision must be one of 0, 1") in passed
    assert (None, "dbt", "leaderboard", "ci_low <= estimate and estimate <= ci_high") in passed
