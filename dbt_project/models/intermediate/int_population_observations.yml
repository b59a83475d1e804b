models:
  - name: int_population_observations
    description: One row for each observation behind a population figure. It defines every such figure.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run on whose dates it is measured; null for all the cohort's humans.
      - name: source
        description: human or twin.
      - name: wave
        description: The evening.
      - name: metric
        description: What is measured; see docs/evaluation.md.
      - name: statistic
        description: The kind of statistic, which sets its formula and its bounds.
      - name: x
        description: The first variable.
      - name: y
        description: The second, if the statistic has one.
      - name: attribute
        description: The attribute.
      - name: survey
        description: t1, mid, t2, t3 or hindsight.
