models:
  - name: paired_differences
    description: >-
      One row for each run, baseline and metric. The baselines are each reference at the run's evidence
      level, and the plain gnwt arm that it differs from.
    data_tests:
      - keeps_rules:
          name: paired_differences_keeps_its_rules
          arguments:
            key: [run_id, baseline, baseline_run_id, metric]
            rules:
              - run_id != baseline_run_id
              - ci_low <= estimate and estimate <= ci_high
              - "(ci_low is null) = (reason is not null)"
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: sample_id
        description: A hash of the dates that both cover.
      - name: run_id
        description: The run.
      - name: contender
        description: An arm's label, or a reference model.
      - name: evidence
        description: survey, evening or scorecard.
      - name: baseline
        description: The reference model or arm compared with.
      - name: baseline_kind
        description: reference or twin.
      - name: baseline_run_id
        description: The run compared with.
      - name: differs_in
        description: The one setting in which the two runs differ.
      - name: metric
        description: What is measured; see docs/evaluation.md.
      - name: estimate
        description: The run's score less the baseline's.
      - name: ci_low
        description: The lower end of its 95% interval, from a bootstrap over waves.
      - name: ci_high
        description: The upper end of that interval.
      - name: n
        description: The observations behind it.
      - name: waves
        description: The waves behind it.
      - name: reason
        description: Why the estimate or its interval is null.
      - name: verdict
        description: better or worse if the interval leaves out zero, else unclear.
