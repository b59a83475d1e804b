models:
  - name: human_agent_correlations
    description: One row for each run, level, metric and attribute.
    data_tests:
      - keeps_rules:
          name: human_agent_correlations_keeps_its_rules
          arguments:
            key: [run_id, level, metric, attribute]
            rules:
              - estimate between -1 and 1
              - level != 'population' or n <= 6
              - ci_low <= estimate and estimate <= ci_high
              - "(ci_low is null) = (reason is not null)"
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
      - name: level
        description: date, person or population.
      - name: metric
        description: What is measured; see docs/evaluation.md.
      - name: attribute
        description: The attribute, or `all`.
      - name: estimate
        description: Pearson's r between twins and humans.
      - name: ci_low
        description: The lower end of its 95% interval, from a bootstrap over waves.
      - name: ci_high
        description: The upper end of that interval.
      - name: n
        description: The dates, people, answers or attributes correlated.
      - name: waves
        description: The waves behind it.
      - name: reason
        description: Why the estimate or its interval is null.
