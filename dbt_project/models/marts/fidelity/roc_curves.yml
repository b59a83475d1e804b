models:
  - name: roc_curves
    description: >-
      One row for each point of a contender's ROC curve. A curve has about a hundred exact points.
    data_tests:
      - keeps_rules:
          name: roc_curves_keeps_its_rules
          arguments:
            rules:
              - >-
                true_positive_rate >= lag(true_positive_rate) over (partition by sample_id, contender,
                run_id, evidence, outcome order by threshold desc nulls first)
              - false_positive_rate between 0 and 1
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: sample_id
        description: A hash of the dates scored. Compare scores only within one sample.
      - name: contender
        description: An arm's label, or a reference model.
      - name: kind
        description: twin or reference.
      - name: run_id
        description: The run; null for a reference model.
      - name: evidence
        description: survey, evening or scorecard.
      - name: outcome
        description: decision or match; for a language model, also recalibrated_decision.
      - name: threshold
        description: Forecasts from this up are called yes; null at the origin.
      - name: false_positive_rate
        description: The share of real noes called yes.
      - name: true_positive_rate
        description: The share of real yeses called yes.
      - name: n
        description: The observations behind it.
