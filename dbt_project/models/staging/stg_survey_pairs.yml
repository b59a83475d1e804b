models:
  - name: stg_survey_pairs
    description: >-
      One row for each survey answer of a twin. It has the person's own answer and both T1 answers beside
      it.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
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
      - name: human_t1
        description: The person's answer at T1.
      - name: human
        description: The person's answer.
      - name: twin_t1
        description: The twin's answer at T1.
      - name: twin
        description: The twin's drawn answer.
      - name: twin_expected
        description: The forecast of the answer.
