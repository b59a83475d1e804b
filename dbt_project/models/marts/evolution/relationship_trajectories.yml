models:
  - name: relationship_trajectories
    description: One row for each run, outcome, measure and turn.
    data_tests:
      - keeps_rules:
          name: relationship_trajectories_keeps_its_rules
          arguments:
            rules:
              - measure != 'attraction' or estimate between 0 and 1
              - ci_low <= estimate and estimate <= ci_high
              - "(ci_low is null) = (reason is not null)"
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
      - name: outcome
        description: >-
          How the date ended for the speaker, one of match, was_turned_down, turned_down and neither.
      - name: measure
        description: attraction, valence, arousal or warmth.
      - name: turn
        description: From 1; 0 is the first impression.
      - name: estimate
        description: The mean over speakers.
      - name: ci_low
        description: The lower end of its 95% interval, from a bootstrap over waves.
      - name: ci_high
        description: The upper end of that interval.
      - name: n
        description: The observations behind it.
      - name: waves
        description: The waves behind it.
      - name: reason
        description: Why the estimate or its interval is null.
