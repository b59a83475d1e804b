models:
  - name: replicate_spread
    description: One row for each arm, sample and metric.
    data_tests:
      - keeps_rules:
          name: replicate_spread_keeps_its_rules
          arguments:
            rules:
              - mean between lowest and highest
              - "(sd is null) = (reason is not null)"
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: sample_id
        description: A hash of the dates scored. Compare scores only within one sample.
      - name: contender
        description: An arm's label, or a reference model.
      - name: evidence
        description: survey, evening or scorecard.
      - name: code_version
        description: The version of the code that made the run.
      - name: metric
        description: What is measured; see docs/evaluation.md.
      - name: replicates
        description: The runs of the arm that have a score, whatever their seed.
      - name: mean
        description: Their mean.
      - name: sd
        description: Their standard deviation.
      - name: lowest
        description: The lowest.
      - name: highest
        description: The highest.
      - name: reason
        description: Why there is no spread.
