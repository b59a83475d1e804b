models:
  - name: int_population_scores
    description: One row for each population figure and resample.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run on whose dates it is measured; null for all the cohort's humans.
      - name: source
        description: human or twin.
      - name: metric
        description: What is measured; see docs/evaluation.md.
      - name: survey
        description: t1, mid, t2, t3 or hindsight.
      - name: attribute
        description: The attribute.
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
