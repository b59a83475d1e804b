models:
  - name: int_pairings
    description: >-
      One row for each run and the run it is compared with. Every run is paired with itself, and with the
      plain gnwt arm that it differs from in one setting.
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
      - name: baseline_run_id
        description: The run compared with.
      - name: differs_in
        description: The one setting in which the two runs differ.
      - name: sample_id
        description: A hash of the dates that both held.
      - name: dates
        description: The number of dates.
