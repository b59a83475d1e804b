models:
  - name: stg_survey_answers
    description: One row for each survey answer in a population.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run on whose dates it is measured; null for all the cohort's humans.
      - name: source
        description: human, twin or twin_expected.
      - name: wave
        description: The evening.
      - name: participant_id
        description: The person.
      - name: survey
        description: t1, mid, t2, t3 or hindsight.
      - name: measure
        description: importance or self_rating.
      - name: attribute
        description: The attribute.
      - name: t1
        description: The answer at T1.
      - name: value
        description: The answer.
