models:
  - name: int_decision_scores
    description: >-
      One row for each entry, slice, metric and resample. It defines every metric of decisions and matches.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: entry_id
        description: A contender on one sample of dates.
      - name: breakdown
        description: all, gender or wave.
      - name: slice
        description: The rater's gender, or the wave.
      - name: waves
        description: The waves behind it.
      - name: resample
        description: The bootstrap resample; 0 is the data as it is.
      - name: multiplier
        description: Bootstrap standard deviations in half an interval.
      - name: n
        description: The observations behind it.
      - name: base_rate
        description: The share of real outcomes that are a yes or a match.
      - name: value
        description: The figure in this resample.
      - name: metric
        description: What is measured; see docs/evaluation.md.
      - name: statistic
        description: The kind of statistic, which sets its formula and its bounds.
