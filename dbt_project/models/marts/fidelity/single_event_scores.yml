models:
  - name: single_event_scores
    description: >-
      One row for each run and AUC in a cohort of one wave, such as an organiser's own event. Its interval is over
      that evening's people, and leaves out how evenings differ.
    data_tests:
      - keeps_rules:
          name: single_event_scores_keeps_its_rules
          arguments:
            key: [run_id, metric]
            rules:
              - estimate between ci_low and ci_high
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
      - name: metric
        description: decision_auc or match_auc.
      - name: estimate
        description: The AUC. Null if everyone gave the same answer.
      - name: ci_low
        description: The low end of its 95% interval.
      - name: ci_high
        description: The high end.
      - name: base_rate
        description: The share of real yeses, or of real matches.
      - name: n
        description: The decisions, or the dates.
      - name: people
        description: The people in them.
