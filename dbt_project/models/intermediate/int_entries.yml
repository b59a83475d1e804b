models:
  - name: int_entries
    description: One row for each contender and sample that it is scored on.
    columns:
      - name: entry_id
        description: A contender on one sample of dates.
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: sample_id
        description: A hash of the dates scored. Compare scores only within one sample.
      - name: dates
        description: The number of dates.
      - name: run_id
        description: The run; null for a reference model.
      - name: contender
        description: An arm's label, or a reference model.
      - name: kind
        description: twin or reference.
      - name: evidence
        description: survey, evening or scorecard.
      - name: is_listed
        description: False if it is scored here only to be paired with another run.
      - name: is_survey_model
        description: Whether it is a reference model of later surveys.
