models:
  - name: int_survey_scores
    description: One row for each entry, metric and resample. It defines every metric of survey forecasts.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: entry_id
        description: A contender on one sample of dates.
      - name: metric
        description: What is measured; see docs/evaluation.md.
      - name: statistic
        description: The kind of statistic, which sets its formula and its bounds.
      - name: waves
        description: The waves behind it.
      - name: resample
        description: The bootstrap resample; 0 is the data as it is.
      - name: multiplier
        description: Bootstrap standard deviations in half an interval.
      - name: n
        description: The observations behind it.
      - name: value
        description: The figure in this resample.
