models:
  - name: int_samples
    description: One row for each side of a date in a sample.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: sample_id
        description: A hash of the dates scored. Compare scores only within one sample.
      - name: wave
        description: The evening.
      - name: rater_id
        description: Who rates and decides.
      - name: partner_id
        description: Who is rated.
