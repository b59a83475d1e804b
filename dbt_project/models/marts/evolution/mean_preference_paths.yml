models:
  - name: mean_preference_paths
    description: One row for each run, measure, attribute and tenth of the evening.
    data_tests:
      - keeps_rules:
          name: mean_preference_paths_keeps_its_rules
          arguments:
            rules:
              - n = max(n) over (partition by run_id, measure, attribute)
              - ci_low <= estimate and estimate <= ci_high
              - "(ci_low is null) = (reason is not null)"
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
      - name: measure
        description: importance or self_rating.
      - name: attribute
        description: The attribute.
      - name: progress
        description: The percentage of each twin's dates held.
      - name: estimate
        description: The twins' mean forecast answer.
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
