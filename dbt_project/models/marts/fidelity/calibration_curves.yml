models:
  - name: calibration_curves
    description: One row for each contender, outcome and tenth of the forecast scale.
    data_tests:
      - keeps_rules:
          name: calibration_curves_keeps_its_rules
          arguments:
            rules:
              - mean_forecast between bin / 10 and (bin + 1) / 10
              - estimate between 0 and 1
              - ci_low <= estimate and estimate <= ci_high
              - "(ci_low is null) = (reason is not null)"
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
      - name: bin
        description: From 0 (forecasts under 0.1) to 9.
      - name: mean_forecast
        description: The mean forecast in the bin.
      - name: estimate
        description: The share that really happened.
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
