models:
  - name: module_activity
    description: One row for each run, phase, module and metric.
    data_tests:
      - keeps_rules:
          name: module_activity_keeps_its_rules
          arguments:
            rules:
              - >-
                metric != 'broadcast_share' or abs(sum(estimate) over (partition by run_id, phase, metric) -
                1) < 0.001
              - estimate between 0 and 1
              - ci_low <= estimate and estimate <= ci_high
              - "(ci_low is null) = (reason is not null)"
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
      - name: phase
        description: The phase of the date, or `all`.
      - name: module
        description: The module of the mind.
      - name: metric
        description: salience, weight or broadcast_share.
      - name: estimate
        description: The mean over cycles, or the share of broadcasts won.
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
