models:
  - name: int_sliced_forecasts
    description: One row for each forecast and slice that it falls in.
    columns:
      - name: slice_id
        description: A hash of the entry, the outcome and the slice.
      - name: entry_id
        description: A contender on one sample of dates.
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: wave
        description: The evening.
      - name: outcome
        description: decision or match; for a language model, also recalibrated_decision.
      - name: forecast
        description: The forecast chance.
      - name: observed
        description: "1 if it really happened; null without human outcomes."
      - name: block
        description: The wave's block in the bootstrap.
      - name: rank_score
        description: What AUC ranks by. It is the forecast, except for the base rate.
      - name: breakdown
        description: all, gender or wave.
      - name: slice
        description: The rater's gender, or the wave.
