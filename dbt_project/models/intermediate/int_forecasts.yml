models:
  - name: int_forecasts
    description: One row for each forecast of a decision or a match.
    data_tests:
      - keeps_rules:
          name: int_forecasts_keeps_its_rules
          arguments:
            rules:
              - forecast between 0 and 1
    columns:
      - name: entry_id
        description: A contender on one sample of dates.
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: wave
        description: The evening.
      - name: outcome
        description: decision or match; for a language model, also recalibrated_decision.
      - name: gender
        description: The rater's.
      - name: forecast
        description: The forecast chance.
      - name: observed
        description: "1 if it really happened; null without human outcomes."
      - name: block
        description: The wave's block in the bootstrap.
      - name: rank_score
        description: What AUC ranks by. It is the forecast, except for the base rate.
