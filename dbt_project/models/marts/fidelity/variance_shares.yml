models:
  - name: variance_shares
    description: One row for each population, attribute and source of variance.
    data_tests:
      - keeps_rules:
          name: variance_shares_keeps_its_rules
          arguments:
            key: [cohort_id, run_id, source, attribute, component]
            rules:
              - >-
                estimate is null or count(estimate) over (partition by cohort_id, run_id, source, attribute)
                < 3 or abs(sum(estimate) over (partition by cohort_id, run_id, source, attribute) - 1) <
                0.001
              - ci_low <= estimate and estimate <= ci_high
              - "(ci_low is null) = (reason is not null)"
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run on whose dates it is measured; null for all the cohort's humans.
      - name: source
        description: human or twin.
      - name: attribute
        description: The rating, or `decision`.
      - name: component
        description: rater, partner, or pair (the rest, noise included).
      - name: estimate
        description: Its share of the variance. Sampling error can take it below zero.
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
